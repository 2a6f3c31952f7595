//! Words for the user.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use grid_core::{Problems, text};
use grid_play::draw::widgets;

/// Writes a line to standard error. If that is closed, there is nobody left to tell.
pub fn say(message: &str) {
    let _ = writeln!(io::stderr().lock(), "{message}");
}

/// A path as harmless text.
pub(crate) fn shown_path(path: &Path) -> String {
    text::plain(&path.to_string_lossy(), 300)
}

pub(crate) fn first_problem(problems: &Problems) -> String {
    problems.iter().next().map(ToString::to_string).unwrap_or_default()
}

/// The name that the program was started by. Installed under another, it must not speak of whatever has its `usual` one.
pub(crate) fn program_name(usual: &str) -> String {
    let path = PathBuf::from(std::env::args_os().next().filter(|_| !cfg!(test)).unwrap_or_default());
    let is_plain = |name: &&str| name.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
    path.file_stem().and_then(|name| name.to_str()).filter(is_plain).unwrap_or(usual).to_owned()
}

/// A command that can be pasted into a shell, of the program whose usual name is `game`.
pub(crate) fn command(game: &str, arguments: &[&str]) -> String {
    let quoted = |&word: &&str| match word {
        _ if word
            .chars()
            .all(|c| c.is_alphanumeric() || std::path::is_separator(c) || "-_.:".contains(c)) =>
        {
            word.into()
        }
        // cmd knows only double quotes, and PowerShell looks inside those.
        _ if cfg!(windows) && word.contains(['$', '`', '%']) => format!("'{}'", word.replace('\'', "''")),
        _ if cfg!(windows) => format!("\"{word}\""),
        _ => shlex::try_quote(word).unwrap_or_default().into_owned(),
    };
    [program_name(game)].into_iter().chain(arguments.iter().map(quoted)).collect::<Vec<_>>().join(" ")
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
