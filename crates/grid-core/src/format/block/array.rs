//! Arrays and strings, as JSON, Python, JavaScript and their kin write them.

use std::borrow::Cow;
use std::ops::Range;

use super::line::{Line, has_words};
use crate::Maze;
use crate::format::places::Place;
use crate::format::{HEAD_BYTES, clip};

const MAX_DEPTH: usize = 64;

pub(super) enum Rows<'a> {
    /// The inside of each list of cells.
    Lists(Vec<Line<'a>>),
    /// A string for each row.
    Strings(Vec<Line<'a>>),
    /// One string of many lines.
    Text(Line<'a>),
}

pub(super) struct Found<'a> {
    pub rows: Rows<'a>,
    /// Whether the file has another block of about the same size.
    pub has_rivals: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Token {
    Open,
    Close,
    Colon,
    Word,
    String,
    Text,
}

/// The tokens of code, less commas and comments. A string's range is inside its quotes.
fn tokens(text: &str) -> impl Iterator<Item = (Token, Range<usize>)> + Clone {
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

/// Rows that follow each other.
#[derive(Default)]
struct Run {
    rows: Vec<Range<usize>>,
    cells: usize,
    width: usize,
}

impl Run {
    fn push(&mut self, row: Range<usize>, cells: usize) {
        // One row past the limit is enough to be refused.
        if self.rows.len() <= Maze::MAX_SIDE as usize {
            self.rows.push(row);
        }
        self.cells += cells;
        self.width = self.width.max(cells);
    }
}

/// What has been seen inside a pair of brackets.
#[derive(Default)]
struct List {
    start: usize,
    items: usize,
    has_lists: bool,
    has_keys: bool,
    lists: Run,
    strings: Run,
}

/// The first of the largest blocks so far.
#[derive(Default)]
struct Best {
    block: Option<(Token, Run)>,
    has_rivals: bool,
}

impl Best {
    /// Pairs are taken for coordinates, and no maze.
    fn offer(&mut self, kind: Token, run: Run) {
        if run.width < 3 || run.rows.len() < 2 && kind != Token::Text {
            return;
        }
        match &self.block {
            Some((_, best)) if run.cells <= best.cells * 2 => self.has_rivals |= run.cells * 2 >= best.cells,
            _ => *self = Self { block: Some((kind, run)), has_rivals: false },
        }
    }

    fn offer_rows_of(&mut self, list: &mut List) {
        self.offer(Token::Open, std::mem::take(&mut list.lists));
        self.offer(Token::String, std::mem::take(&mut list.strings));
    }
}

pub(super) fn find(text: &str) -> Option<Found<'_>> {
    if !clip(text, HEAD_BYTES).contains(['[', '{', '(', '"', '\'', '`']) {
        return None;
    }
    let (mut open, mut best) = (vec![List::default()], Best::default());
    let mut last_end = 0;
    for (token, range) in tokens(text) {
        let (is_outside, is_too_deep) = (open.len() == 1, open.len() > MAX_DEPTH);
        let starts_line = text[last_end..range.start].contains('\n') || last_end == 0;
        last_end = range.end;
        let list = open.last_mut()?;
        match token {
            Token::Open if is_too_deep => return None,
            Token::Open => open.push(List { start: range.end, ..List::default() }),
            Token::Close if is_outside => {}
            Token::Close => close(&mut open, range.start, &mut best),
            Token::Colon => list.has_keys = true,
            Token::Text if is_picture(&text[range.clone()]) => {
                let mut run = Run::default();
                run.push(range.clone(), range.len());
                best.offer(Token::Text, run);
            }
            // Outside brackets, strings side by side are the cells of a spreadsheet.
            Token::String if is_row(&text[range.clone()]) && (starts_line || !is_outside) => {
                list.items += 1;
                list.strings.push(range.clone(), range.len());
            }
            Token::String if is_outside => list.strings = Run::default(),
            Token::Word if is_outside && &text[range] != "+" => best.offer_rows_of(list),
            _ => list.items += 1,
        }
    }
    while open.len() > 1 {
        close(&mut open, text.len(), &mut best);
    }
    best.offer_rows_of(&mut open[0]);
    let (kind, run) = best.block?;
    let (mut offset, mut place) = (0, Place::START);
    let mut lines = run.rows.into_iter().map(|row| {
        (offset, place) = (row.start, place.after(&text[offset..row.start]));
        Line { place, text: if kind == Token::String { unescaped(&text[row]) } else { text[row].into() } }
    });
    let rows = match kind {
        Token::Text => Rows::Text(lines.next()?),
        Token::String => Rows::Strings(lines.collect()),
        _ => Rows::Lists(lines.collect()),
    };
    Some(Found { rows, has_rivals: best.has_rivals })
}

/// Ends the innermost list, which may be a row of the one around it.
fn close(open: &mut Vec<List>, end: usize, best: &mut Best) {
    let (Some(mut list), Some(outer)) = (open.pop(), open.last_mut()) else { return };
    outer.has_lists = true;
    match (&list.strings.rows[..], list.has_lists || list.has_keys) {
        // `list("#.#")` or `{"row": "#.#"}`
        ([row], _) if !list.has_lists && list.items <= 1 + usize::from(list.has_keys) => {
            outer.strings.push(row.clone(), row.len());
        }
        (strings, false) if strings.len() < list.items.min(Maze::MAX_SIDE as usize) => {
            // Lists of one or two above the rows are a size or a title's remark.
            if outer.lists.width < 3 {
                outer.lists = Run::default();
            }
            outer.lists.push(list.start..end, list.items);
        }
        _ => best.offer_rows_of(&mut list),
    }
}

fn is_row(string: &str) -> bool {
    string.chars().nth(2).is_some() && !has_words(string) && !matches!(string, "0.0" | "1.0")
}

fn is_picture(string: &str) -> bool {
    let lines = clip(string, HEAD_BYTES).lines().filter(|line| !line.trim().is_empty());
    let rows = lines.clone().filter(|line| !has_words(line)).count();
    rows >= 2 && rows * 2 > lines.count()
}
