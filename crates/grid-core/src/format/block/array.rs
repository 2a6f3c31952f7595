//! Arrays and strings, as JSON, Python, JavaScript and their kin write them.

use std::ops::Range;

use super::flat;
use super::line::{Line, has_words};
use super::tokens::{Token, tokens, unescaped};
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
        let starts_value =
            text[last_end..range.start].contains('\n') || last_end == 0 || text[..last_end].ends_with('=');
        last_end = range.end;
        let list = open.last_mut()?;
        match token {
            Token::Open if is_too_deep => return None,
            Token::Open => open.push(List { start: range.end, ..List::default() }),
            Token::Close if is_outside => {}
            Token::Close => close(text, &mut open, range.start, &mut best),
            Token::Colon => list.has_keys = true,
            Token::Text if is_picture(&text[range.clone()]) => {
                let mut run = Run::default();
                run.push(range.clone(), range.len());
                best.offer(Token::Text, run);
            }
            // Outside brackets, strings side by side are the cells of a spreadsheet.
            Token::String if is_row(&text[range.clone()]) && (starts_value || !is_outside) => {
                list.items += 1;
                list.strings.push(range.clone(), range.len());
            }
            Token::String if is_outside => list.strings = Run::default(),
            Token::Word if is_outside && !joins_rows(&text[range]) => best.offer_rows_of(list),
            _ => list.items += 1,
        }
    }
    while open.len() > 1 {
        close(text, &mut open, text.len(), &mut best);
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
fn close(text: &str, open: &mut Vec<List>, end: usize, best: &mut Best) {
    let is_outermost = open.len() == 2;
    let (Some(mut list), Some(outer)) = (open.pop(), open.last_mut()) else { return };
    outer.has_lists = true;
    match (&list.strings.rows[..], list.has_lists || list.has_keys) {
        // `list("#.#")` or `{"row": "#.#"}`
        ([row], _) if !list.has_lists && list.items <= 1 + usize::from(list.has_keys) => {
            outer.strings.push(row.clone(), row.len());
        }
        // `append([1, 0, 1])`
        ([], true) if is_outermost && list.items == 0 && list.lists.rows.len() == 1 => {
            outer.lists.push(list.lists.rows[0].clone(), list.lists.cells);
        }
        (strings, false) if strings.len() < list.items.min(Maze::MAX_SIDE as usize) => {
            // Lists of one or two above the rows are a size or a title's remark.
            if outer.lists.width < 3 {
                outer.lists = Run::default();
            }
            let is_alone = (is_outermost || outer.has_keys) && outer.lists.rows.is_empty();
            if let Some(rows) = is_alone.then(|| flat::rows(text, list.start..end, list.items)).flatten() {
                let width = list.items / rows.len();
                best.offer(Token::Open, Run { rows, cells: list.items, width });
            }
            outer.lists.push(list.start..end, list.items);
        }
        _ => best.offer_rows_of(&mut list),
    }
}

fn joins_rows(word: &str) -> bool {
    word == "+"
        || word.rsplit_once('.').is_some_and(|(_, method)| matches!(method, "append" | "push" | "add"))
}

fn is_row(string: &str) -> bool {
    string.chars().nth(2).is_some() && !has_words(string) && !matches!(string, "0.0" | "1.0")
}

fn is_picture(string: &str) -> bool {
    let lines = clip(string, HEAD_BYTES).lines().filter(|line| !line.trim().is_empty());
    let rows = lines.clone().filter(|line| !has_words(line)).count();
    rows >= 2 && rows * 2 > lines.count()
}
