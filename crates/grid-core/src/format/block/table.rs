//! A block whose cells have separators between them, or are digits: as spreadsheets save it and programs print it.

use std::collections::{BTreeMap, BTreeSet};

use super::cells::Cells;
use super::line::{Line, SAMPLE_BYTES, has_words, numbers};
use super::tokens;
use crate::format::legend::usual_form;
use crate::format::picture::is_space;
use crate::format::places::RowPlaces;
use crate::format::{Legend, clip};
use crate::{Pos, Problem};

const SEPARATORS: [char; 4] = ['\t', ',', ';', '|'];
/// How many lines decide the style and the width.
const SAMPLE_LINES: usize = 500;

/// How a row is cut into cells.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    /// Numbers, with any run of separators between them.
    Separated,
    /// `1,0;0,0`: the comma belongs to the number.
    DecimalComma,
    /// `1001`: every character is a cell.
    Packed,
    /// `#,,#`: each separator ends a cell, which may be empty. So many empty columns come first.
    Fields(char, usize),
    /// The items of a list in a program.
    Items,
}

pub(super) fn has_numbers(lines: &[Line<'_>]) -> bool {
    Style::of(lines, &Legend::new()).is_some_and(|style| !matches!(style, Style::Fields(..)))
}

/// The table among `lines`. Titles above it and notes below it are skipped, and so are empty rows and columns.
pub(super) fn find(lines: &[Line<'_>], legend: &Legend) -> Option<Result<Cells, Problem>> {
    let style = Style::of(lines, legend)?;
    if let Style::Fields(separator, _) = style {
        let is_row = |line: &&Line<'_>| {
            let cells = || style.cells(line.sample()).map(|(_, cell)| cell).filter(|cell| !cell.is_empty());
            let is_size = numbers(&line.text).is_some_and(|all| all.len() < 3);
            cells().filter(|cell| is_short(cell)).count() * 2 > cells().count()
                && !is_size
                && !is_sequence(cells(), 4)
        };
        let rows = between(lines.iter().collect(), is_row)?;
        let empty = |row: &&Line<'_>| style.cells(&row.text).position(|(_, cell)| !cell.is_empty());
        let style = Style::Fields(separator, rows.iter().filter_map(empty).min().unwrap_or(0));
        let width = rows.iter().map(|row| style.cells(&row.text).count()).max().unwrap_or(0);
        return Some(read(&rows, style, width, 0));
    }
    let lines = lines.iter().filter(|line| !is_divider(&line.text));
    let lines: Vec<_> =
        lines.map(|line| Line { place: line.place, text: without_note(&line.text).into() }).collect();
    let lines: Vec<&Line<'_>> = lines.iter().collect();
    let sample = || lines.iter().copied().take(SAMPLE_LINES).filter(|line| style.could_be_row(line.sample()));
    let width = usual_width(sample(), style);
    let is_full = |line: &Line<'_>| style.cells(&line.text).take(width + 1).count() == width;
    let usual: BTreeSet<&str> =
        sample().filter(|line| is_full(line)).flat_map(|line| style.sample(line.sample())).collect();
    // A row with a slip in it must not be taken for a title.
    let is_row = |line: &&Line<'_>| {
        let cells = || style.sample(line.sample());
        let is_place = width > 3
            && numbers(&line.text).is_some_and(|_| cells().count() < 3 && empty_cell(&line.text).is_none());
        let is_usual = cells().filter(|cell| usual.contains(cell)).count() * 2 > cells().count();
        let is_size = style == Style::Packed
            && line.sample().trim_matches(is_gap).contains(is_gap)
            && numbers(&line.text).is_some();
        style.could_be_row(line.sample())
            && !is_sequence(cells(), 4)
            && !line.sample().contains('=')
            && !is_size
            && (is_full(line) || is_usual && !is_place && !has_words(line.sample()))
    };
    let rows = between(lines.clone(), is_row)?;
    let labels = rows.iter().take(SAMPLE_LINES).filter_map(|row| Some(style.cells(&row.text).next()?.1));
    let mut above = lines.iter().take_while(|line| line.place.line < rows[0].place.line);
    let least = if above.any(|line| is_sequence(style.sample(line.sample()), 4)) { 2 } else { 4 };
    let skipped = usize::from(style != Style::Packed && width > 2 && is_sequence(labels, least));
    Some(read(&rows, style, width - skipped, skipped))
}

pub(super) fn of_lists(rows: &[Line<'_>]) -> Result<Cells, Problem> {
    read(&rows.iter().collect::<Vec<_>>(), Style::Items, usual_width(rows.iter(), Style::Items), 0)
}

/// The line less any words that follow a row of numbers, as in `1,0,0,1 # top`.
fn without_note(line: &str) -> &str {
    let Some(word) = line.split(|c: char| !c.is_alphabetic()).find(|word| word.len() > 2 && has_words(word))
    else {
        return line;
    };
    let before = &line[..word.as_ptr().addr() - line.as_ptr().addr()];
    let row = &before[..before.find(['#', '/', '<', '%', '(']).or(before.find("--")).unwrap_or(before.len())];
    let is_row = |style: Style| {
        style.is_numbers(row) && style.sample(row).count() > 2 && style.sample(row).all(is_short)
    };
    let is_packed =
        !row.trim_matches(is_gap).contains(is_gap) && row.chars().all(|c| is_gap(c) || "01xyXY".contains(c));
    let has_row = if is_packed { is_row(Style::Packed) } else { is_row(Style::Separated) };
    if has_row && row.ends_with(is_gap) && !row.contains(['=', ':']) { row } else { line }
}

/// From the first row to the last.
fn between<T>(mut lines: Vec<T>, is_row: impl Fn(&T) -> bool) -> Option<Vec<T>> {
    lines.truncate(lines.iter().rposition(&is_row)? + 1);
    Some(lines.split_off(lines.iter().position(is_row)?))
}

/// The length of the rows that hold most cells together. The first row may be the one with the slip.
fn usual_width<'a>(rows: impl Iterator<Item = &'a Line<'a>>, style: Style) -> usize {
    let mut cells = BTreeMap::<usize, usize>::new();
    for length in rows.take(50).map(|row| style.cells(&row.text).count()) {
        *cells.entry(length).or_default() += length;
    }
    cells.into_iter().max_by_key(|&(_, cells)| cells).map_or(0, |(length, _)| length)
}

/// The cells of `rows`, less the first `skipped` of each.
fn read(rows: &[&Line<'_>], style: Style, width: usize, skipped: usize) -> Result<Cells, Problem> {
    let mut cells = Cells::new(width, rows.len(), rows[0].place)?;
    cells.is_spaced = style == Style::Separated && !rows[0].sample().contains([',', ';', '|']);
    for (y, row) in (0..).zip(rows) {
        let is_plain = row.text.is_ascii() && !row.text.contains('\n');
        let (mut known, mut place) = (0, row.place);
        let mut typed = style.cells(&row.text).skip(skipped).map(|(offset, cell)| {
            place = if is_plain { row.place.right(offset) } else { place.after(&row.text[known..offset]) };
            known = offset;
            (place, cell)
        });
        let mut places = RowPlaces::new();
        for (x, (place, cell)) in (0..width as i32).zip(&mut typed) {
            places.push(place);
            match style {
                Style::Items if cell.starts_with('\\') => cells.set(Pos::new(x, y), &tokens::unescaped(cell)),
                _ => cells.set(Pos::new(x, y), cell),
            }
        }
        if let Some((place, _)) = typed.next() {
            let length = width + 1 + typed.count();
            let problem = Problem::error(format!("this row has {length} cells, but others have {width}"));
            cells.problems.push(place.mark(problem.with_help("make every row the same length")));
        } else if places.len() < width && !matches!(style, Style::Fields(..)) {
            cells.problems.push_with(|| short_row(row, places.len(), width, style));
        }
        cells.places.0.push(places);
    }
    Ok(cells)
}

fn short_row(row: &Line<'_>, length: usize, width: usize, style: Style) -> Problem {
    let (offset, problem) = match empty_cell(&row.text).filter(|_| style != Style::Items) {
        Some(offset) => {
            let help = "fill it in or, if every empty cell is floor, add";
            (offset, Problem::error("this cell is empty").with_legends(help, &["space=floor".to_owned()]))
        }
        None => {
            let problem = Problem::error(format!("this row has {length} cells, but others have {width}"));
            let help = "make every row the same length, with no cell left empty";
            (row.text.trim_end().trim_end_matches(is_gap).len(), problem.with_help(help))
        }
    };
    row.place.after(&row.text[..offset]).mark(problem)
}

/// The offset of the first empty cell between two that are filled.
fn empty_cell(line: &str) -> Option<usize> {
    let filled = line.trim_end_matches(is_gap);
    let mut offset = filled.len() - filled.trim_start_matches(is_gap).len();
    for field in filled[offset..].split(SEPARATORS) {
        if field.chars().all(is_gap) {
            return Some(offset);
        }
        offset += field.len() + 1;
    }
    None
}

/// What may stand between numbers: separators, quotes and brackets.
#[inline]
const fn is_gap(c: char) -> bool {
    matches!(c, '\t' | ',' | ';' | '|' | '"' | '\'' | '[' | ']' | '{' | '}') || is_space(c)
}

/// An empty row, or a line such as `---|---`.
fn is_divider(line: &str) -> bool {
    line.chars().all(|c| is_gap(c) || matches!(c, '-' | '=' | '+' | ':'))
}

fn is_number(cell: &str) -> bool {
    let cell = usual_form(cell);
    cell.len() <= 3 && cell.parse::<i16>().is_ok() || matches!(cell, "true" | "false")
}

fn is_short(cell: &str) -> bool {
    cell.chars().nth(1).is_none() || is_number(cell)
}

/// Whether the cells count up, as the labels of rows or columns do: `A B C`, or `0 1 2 3`. From 0 or 1
/// that may be chance, unless there are at `least` so many.
fn is_sequence<'a>(cells: impl Iterator<Item = &'a str>, least: usize) -> bool {
    let rank = |cell: &str| cell.parse::<u32>().ok().or(cell.parse::<char>().ok().map(u32::from));
    let ranks: Option<Vec<u32>> = cells.take(26).map(rank).collect();
    ranks.is_some_and(|ranks| {
        ranks.len() >= if ranks.first() < Some(&2) { least } else { 3 }
            && ranks.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]))
    })
}

impl Style {
    /// `None` if the lines are a picture, or no block at all.
    fn of(lines: &[Line<'_>], legend: &Legend) -> Option<Self> {
        let lines = lines.iter().filter(|line| !is_divider(line.sample())).take(SAMPLE_LINES);
        let sample = lines.map(|line| without_note(line.sample()));
        let sample: Vec<&str> =
            sample.filter(|line| !has_words(line) || Self::Separated.is_numbers(line)).collect();
        let size = |lines: &[&str]| lines.iter().map(|line| Self::Packed.sample(line).count()).sum::<usize>();
        let has_gap = |line: &str| line.trim_matches(is_gap).contains(is_gap);

        let (packed, others): (Vec<&str>, Vec<&str>) =
            sample.iter().partition(|line| !has_gap(line) && Self::Packed.is_numbers(line));
        let has_both = ['0', '1'].iter().all(|&digit| packed.iter().any(|line| line.contains(digit)));
        if size(&packed) > size(&others) && (has_both || others.is_empty()) {
            return Some(Self::Packed);
        }
        let (rows, others): (Vec<&str>, Vec<&str>) =
            sample.iter().partition(|line| Self::Separated.could_be_row(line));
        let wide = rows.iter().filter(|line| Self::Separated.sample(line).count() > 2).count();
        let has_walls = others.iter().any(|line| line.contains("##") || line.contains("%%"));
        if size(&rows) <= size(&others) && (wide < others.len().max(2) || has_walls) {
            return None;
        }
        let most = |is_such: &dyn Fn(&str) -> bool| {
            rows.iter().filter(|line| is_such(line)).count() * 2 > rows.len()
        };
        let separator =
            ['\t', ';', ','].into_iter().find(|&c| most(&|line| line.trim_matches(is_gap).contains(c)));
        if !most(&|line| Self::Separated.is_numbers(line)) || separator.is_some() && legend.get(" ").is_some()
        {
            return separator.map(|separator| Self::Fields(separator, 0));
        }
        // In a picture with a digit for its wall, that digit also stands in long runs.
        let is_wall = |line: &&str| {
            line.split_whitespace().any(|run| run.len() > 4 && run.bytes().all(|c| c.is_ascii_digit()))
        };
        match () {
            () if separator.is_none() && others.iter().filter(|line| is_wall(line)).count() > 1 => None,
            () if rows.iter().any(|row| row.matches(",0;").chain(row.matches(",0\t")).count() > 1) => {
                Some(Self::DecimalComma)
            }
            () => Some(Self::Separated),
        }
    }

    /// The first cells of a line, in their usual form.
    fn sample(self, line: &str) -> impl Iterator<Item = &str> {
        self.cells(clip(line, SAMPLE_BYTES)).take(64).map(|(_, cell)| usual_form(cell))
    }

    fn could_be_row(self, line: &str) -> bool {
        let short = self.sample(line).filter(|cell| is_short(cell)).count();
        let is_title = self == Self::Packed && has_words(line) && !self.is_numbers(line);
        short > 1 && short * 2 > self.sample(line).count() && !is_title
    }

    /// Whether most of its cells are numbers, or the `x` and `y` that stand among them.
    fn is_numbers(self, line: &str) -> bool {
        let known = self
            .sample(line)
            .filter(|cell| is_number(cell) || matches!(*cell, "x" | "y" | "X" | "Y"))
            .count();
        known > 1 && known * 2 > self.sample(line).count() && self.sample(line).any(is_number)
    }

    /// The cells of a line, each with its offset.
    fn cells(self, line: &str) -> Box<dyn Iterator<Item = (usize, &str)> + '_> {
        match self {
            Self::Items => Box::new(tokens::items(line)),
            Self::Fields(separator, skipped) => {
                let filled = line.trim_end_matches(|c| c == separator || is_space(c));
                let fields =
                    filled.split(separator).filter(move |_| !filled.is_empty()).scan(0, |next, field| {
                        let offset = std::mem::replace(next, *next + field.len() + 1);
                        Some((offset, field.trim().trim_matches('"').trim()))
                    });
                Box::new(fields.skip(skipped))
            }
            _ => {
                let is_gap = move |c| is_gap(c) && (c != ',' || self != Self::DecimalComma);
                let mut symbols = line.char_indices();
                Box::new(std::iter::from_fn(move || {
                    let (start, first) = symbols.find(|&(_, c)| !is_gap(c))?;
                    let end = match self {
                        Self::Packed => start + first.len_utf8(),
                        _ => symbols.find(|&(_, c)| is_gap(c)).map_or(line.len(), |(end, _)| end),
                    };
                    Some((start, &line[start..end]))
                }))
            }
        }
    }
}
