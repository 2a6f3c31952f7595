//! Cutting a pack into its levels before it is parsed, so that a slip in one of them harms no other.

use super::keys::usual_spelling;
use super::syntax;
use crate::format::picture::is_blank;
use crate::format::places::Place;

/// The text from one `[[level]]` to the next.
pub(super) struct Part<'a> {
    pub text: &'a str,
    pub offset: usize,
    pub start: Place,
}

pub(super) fn is_level_key(key: &str) -> bool {
    matches!(usual_spelling(key).as_str(), "level" | "levels")
}

/// Whether `line` starts a section that is the pack's wherever it stands, such as `[legend]`.
pub(super) fn is_stray_section(line: &str) -> bool {
    let name = line.trim_start().strip_prefix('[').map(|name| name.trim_start_matches('['));
    name.and_then(|name| name.split(['.', ']']).next()).is_some_and(|name| !is_level_key(name))
}

/// The text above the first level, and the levels. A single maze is all above.
pub(super) fn at_levels(text: &str) -> (&str, Vec<Part<'_>>) {
    let mut cuts = Vec::new();
    let (mut offset, mut outside_strings, mut has_level) = (0, 0, false);
    for line in text.split_inclusive('\n') {
        if let Some(name) = header(line).filter(|_| offset >= outside_strings) {
            match end_of_open_string(text, outside_strings, offset) {
                Some(end) => outside_strings = end,
                None => {
                    cuts.push(offset);
                    outside_strings = offset;
                    has_level |= is_level_key(name);
                }
            }
        }
        offset += line.len();
    }
    if !has_level {
        return (text, Vec::new());
    }
    cuts.push(text.len());
    let top = &text[..cuts[0]];
    let mut next = Place::START.after(top);
    let parts = cuts.windows(2).map(|cut| {
        let part = Part { text: &text[cut[0]..cut[1]], offset: cut[0], start: next };
        next = next.after(part.text);
        part
    });
    (top, parts.collect())
}

/// The name in a line that is meant to start a level, even if it is misspelt or lacks a bracket.
fn header(line: &str) -> Option<&str> {
    let inside = line.trim_start_matches(is_blank).strip_prefix('[')?;
    let name = inside.trim_start_matches('[').split([']', '#']).next()?.trim().trim_matches(['"', '\'']);
    let is_table = inside.starts_with('[') || usual_spelling(name).starts_with("level");
    (is_table && name.starts_with(char::is_alphabetic) && !name.contains(['.', ','])).then_some(name)
}

/// Where a string ends that starts after `from` and is open at `at`. Quotes that follow a `=` end nothing: they open
/// another level's string, and this one was never closed.
fn end_of_open_string(text: &str, from: usize, at: usize) -> Option<usize> {
    let (_, quotes) = syntax::open_string(&syntax::mend(&text[from..at], Place::START).ok()?)?;
    let end = at + text[at..].find(quotes)?;
    (!text[..end].trim_end_matches(is_blank).ends_with('=')).then_some(end + quotes.len())
}
