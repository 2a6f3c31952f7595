//! A long replay in parts, since the parser takes about 100 bytes for each word and sign that it is given.

use std::ops::Range;

use toml_parser::lexer::TokenKind;

/// A part ends at the first maze after this many words and signs.
const USUAL_TOKENS: usize = 100_000;
/// Room for the tallest maze and the longest lists, in that maze and in the rules.
const MAX_TOKENS: usize = 1_000_000;
const MAX_WORD_BYTES: usize = 1000;

/// Adjoining runs of `[[maze]]` tables to be parsed on their own, before what is left: in most files, none.
/// `None` if a part is too large to parse.
pub(super) fn runs_of_mazes(text: &str) -> Option<Vec<Range<usize>>> {
    let (mut runs, mut start) = (Vec::new(), None);
    let (mut tokens, mut before) = (0, TokenKind::Newline);
    for token in toml_parser::Source::new(text).lex() {
        let (at, kind) = (token.span().start(), token.kind());
        if before == TokenKind::Newline && text[at..].starts_with("[[maze]]") {
            let from = *start.get_or_insert(at);
            if tokens > USUAL_TOKENS && from < at {
                runs.push(from..at);
                (start, tokens) = (Some(at), 0);
            }
        }
        (tokens, before) = (tokens + 1, kind);
        if tokens > MAX_TOKENS || (kind == TokenKind::Atom && token.span().len() > MAX_WORD_BYTES) {
            return None;
        }
    }
    Some(runs)
}
