//! Words for the user.

use std::io::{self, Write};
use std::path::Path;

use grid_core::text;
use grid_play::draw::widgets;

/// Writes a line to standard error. If that is closed, there is nobody left to tell.
pub fn say(message: &str) {
    let _ = writeln!(io::stderr().lock(), "{message}");
}

/// A path as harmless text.
pub(crate) fn shown_path(path: &Path) -> String {
    text::plain(&path.to_string_lossy(), 300)
}

/// An author's words as harmless lines of `width`. If there are more than `most`, the last ends in an ellipsis.
pub(crate) fn wrap_words(words: &str, width: u16, most: usize) -> Vec<String> {
    let rows: Vec<&str> = words.lines().map(str::trim).collect();
    // As in Markdown, only an empty line ends a paragraph.
    let paragraphs = rows.split(|row| row.is_empty()).filter(|rows| !rows.is_empty()).take(most + 1);
    let wrap = |rows: &[&str]| -> Vec<String> {
        let paragraph = text::plain(&rows.join(" ").replace('\t', " "), 2 * usize::from(width) * (most + 1));
        widgets::wrap(&paragraph, width.max(2) - 1)
    };
    let mut lines: Vec<String> = paragraphs.flat_map(wrap).collect();
    if lines.len() > most {
        lines.truncate(most);
        if let Some(last) = lines.last_mut() {
            last.push('…');
        }
    }
    lines
}
