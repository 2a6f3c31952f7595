//! The words, brackets and strings of a program.

use std::borrow::Cow;
use std::ops::Range;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Token {
    Open,
    Close,
    Colon,
    Word,
    String,
    Text,
}

/// The tokens of code, less commas and comments. A string's range is inside its quotes.
pub(super) fn tokens(text: &str) -> impl Iterator<Item = (Token, Range<usize>)> + Clone {
    let mut at = 0;
    std::iter::from_fn(move || {
        loop {
            let rest = text[at..].trim_start_matches(|c: char| c.is_whitespace() || c == ',' || c == ';');
            let start = text.len() - rest.len();
            let until =
                |skip: usize, end: &str| rest[skip..].find(end).map_or(rest.len(), |found| skip + found);
            let (token, quotes, length) = match rest.as_bytes() {
                [] => return None,
                [b'[' | b'{' | b'(', ..] => (Some(Token::Open), 0, 1),
                [b']' | b'}' | b')', ..] => (Some(Token::Close), 0, 1),
                [b':', ..] => (Some(Token::Colon), 0, 1),
                [b'#'] | [b'#', b',' | b']', ..] => (Some(Token::Word), 0, 1),
                [b'#', ..] | [b'/', b'/', ..] => (None, 0, until(1, "\n")),
                [b'/', b'*', ..] => (None, 2, until(2, "*/")),
                [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..] => {
                    (Some(Token::Text), 3, until(3, &rest[..3]))
                }
                [b'`', ..] => (Some(Token::Text), 1, until(1, "`")),
                [b'"' | b'\'', ..] => match closing_quote(rest.as_bytes()) {
                    Some(end) => (Some(Token::String), 1, end),
                    None => (None, 0, until(1, "\n")),
                },
                _ => {
                    let end = rest.find(|c: char| c.is_whitespace() || ",;:[]{}()\"'`".contains(c));
                    (Some(Token::Word), 0, end.unwrap_or(rest.len()))
                }
            };
            at = text.len().min(start + length + quotes);
            if let Some(token) = token {
                return Some((token, start + quotes..start + length));
            }
        }
    })
}

fn closing_quote(string: &[u8]) -> Option<usize> {
    let mut at = 1;
    while *string.get(at).filter(|&&byte| byte != b'\n')? != string[0] {
        at += if string[at] == b'\\' { 2 } else { 1 };
    }
    Some(at)
}

/// The cells of one list, each with its offset.
pub(super) fn items(list: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    tokens(list).map(|(_, range)| (range.start, &list[range]))
}

/// What a string with escapes stands for.
pub(super) fn unescaped(string: &str) -> Cow<'_, str> {
    if !string.contains('\\') {
        return string.into();
    }
    let (mut text, mut rest) = (String::new(), string);
    while let Some((before, escape)) = rest.split_once('\\') {
        let code = escape.strip_prefix('u').and_then(|code| u32::from_str_radix(code.get(..4)?, 16).ok());
        let (symbol, length) = match (code.and_then(char::from_u32), escape.chars().next()) {
            (Some(symbol), _) => (Some(symbol).filter(|&symbol| symbol != '\n'), 5),
            (_, Some('n' | 'r')) => (None, 1),
            (_, symbol) => (symbol, symbol.map_or(0, char::len_utf8)),
        };
        text.extend(before.chars().chain(symbol));
        rest = &escape[length..];
    }
    (text + rest).into()
}
