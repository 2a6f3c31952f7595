//! Helpers for messages that repeat what somebody typed. They serve our own programs, and are no part of the API.

/// `text` as one harmless line of at most `limit` characters: control and direction codes become `?`.
///
/// ```
/// assert_eq!(grid_core::text::plain("\x1b[2Jhello", 7), "?[2J...");
/// ```
#[must_use]
pub fn plain(text: &str, limit: usize) -> String {
    let harmless = text.chars().map(|c| if is_control(c) { '?' } else { c });
    if text.chars().nth(limit).is_none() {
        return harmless.collect();
    }
    harmless.take(limit.saturating_sub(3)).chain("...".chars()).take(limit).collect()
}

pub(crate) fn is_control(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        || matches!(c, '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}

/// The known word that `typed` most resembles, if any is close.
///
/// ```
/// assert_eq!(grid_core::text::nearest("clasic", ["tutorial", "classic"]), Some("classic"));
/// assert_eq!(grid_core::text::nearest("zebra", ["tutorial", "classic"]), None);
/// ```
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = plain(typed, 60).to_lowercase();
    known
        .into_iter()
        .map(|word| (strsim::damerau_levenshtein(&typed, &word.to_lowercase()), word))
        .filter(|&(edits, word)| {
            edits * 2 <= word.len().max(typed.len()) || (typed.len() >= 3 && word.starts_with(&typed))
        })
        .min_by_key(|&(edits, _)| edits)
        .map(|(_, word)| word)
}

/// A TOML string that is also safe to print on a terminal.
pub fn quoted(text: &str) -> String {
    let mut string = String::from('"');
    for c in text.chars() {
        match c {
            '"' | '\\' => string.extend(['\\', c]),
            _ if is_control(c) => string.push_str(&format!("\\u{:04X}", u32::from(c))),
            _ => string.push(c),
        }
    }
    string + "\""
}
