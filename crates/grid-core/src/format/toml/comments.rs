//! Comments that a change has left with no place.

use std::collections::BTreeMap;

use toml_parser::lexer::TokenKind;

/// The comments of `old` that `new` lacks, each on a line.
fn lost(old: &str, new: &str) -> String {
    let mut kept = BTreeMap::<&str, usize>::new();
    comments(new).for_each(|comment| *kept.entry(comment).or_default() += 1);
    let is_lost =
        |comment: &&str| kept.get_mut(*comment).filter(|left| **left > 0).map(|left| *left -= 1).is_none();
    comments(old).filter(is_lost).flat_map(|comment| [comment, "\n"]).collect()
}

/// `new`, and below it the comments of `old` that it lacks.
pub(super) fn restored(old: &str, new: String) -> String {
    match lost(old, &new) {
        lost if lost.is_empty() => new,
        lost => format!("{}\n{lost}", new.trim_end_matches('\n')),
    }
}

fn comments(text: &str) -> impl Iterator<Item = &str> {
    let tokens = toml_parser::Source::new(text).lex().filter(|token| token.kind() == TokenKind::Comment);
    tokens.map(|token| text[token.span().start()..token.span().end()].trim_end())
}
