//! A block with one character a cell, perhaps with a space after each.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::cells::Cells;
use super::line::{Line, has_words, numbers};
use crate::format::Legend;
use crate::format::picture::{Frame, is_blank, is_space};
use crate::format::places::{Place, RowPlaces};
use crate::{Pos, Problem};

/// The picture in `text`, less the titles and numbers above and below it. `lines` are those of `text`.
pub(super) fn find(
    text: &str,
    start: Place,
    lines: &[Line<'_>],
    legend: &Legend,
) -> Option<Result<Cells, Problem>> {
    let length = |line: &Line<'_>| line.sample().trim().chars().count();
    let width = length(lines.get(lines.len() / 2)?);
    let is_row = |line: &Line<'_>| {
        let typed = line.sample().trim();
        let is_full = length(line) == width && !typed.contains(' ') && lines.len() > 1;
        let is_named = typed.chars().all(|c| is_space(c) || legend.of_char(c).is_some());
        let is_walled = typed.starts_with(['#', '|', '%', '*']) && typed.ends_with(['#', '|', '%', '*']);
        is_full
            || is_named
            || is_walled
            || !has_words(typed) && numbers(typed).is_none() && !is_setting(typed)
    };
    let below_titles = lines.iter().position(|line| !is_title(line.sample()));
    let top =
        below_titles.filter(|&top| is_top_wall(lines[top].sample())).or(lines.iter().position(is_row))?;
    let bottom = lines.iter().rposition(is_row).unwrap_or(top).max(top);
    let is_ruled =
        |edge: usize, inner: usize| bottom > top + 2 && is_rule(&lines[edge], &lines[inner], legend);
    let (top, bottom) = (
        top + usize::from(is_ruled(top, top + 1)),
        bottom - usize::from(is_ruled(bottom, bottom.saturating_sub(1))),
    );
    let is_heading = |line: &&Line<'_>| is_title(line.sample()) && has_words(line.sample()) && !is_row(line);
    if let Some(heading) = lines[top..bottom].iter().skip(1).find(is_heading) {
        let problem = Problem::error("a line of words stands between the rows of the maze").with_help(
            "delete it or, if it starts another maze, give each a file of its own in one folder, which is a pack",
        );
        return Some(Err(heading.place.mark(problem)));
    }

    let offset = |line: &Line<'_>| line.text.as_ptr().addr() - text.as_ptr().addr();
    let picture = &text[offset(&lines[top])..offset(&lines[bottom]) + lines[bottom].text.len()];
    let first = start.after(&text[..offset(&lines[top])]);
    let read = |frame: Frame<'_>| {
        let places = frame.places(first).0.into_iter().map(|row| row.at(0).unwrap_or(first));
        let rows: Vec<Line<'_>> =
            places.zip(&frame.rows).map(|(place, &row)| Line { place, text: row.into() }).collect();
        read(&rows, frame.width)
    };
    Some(Frame::trimmed(picture).map_err(|problem| first.mark(problem)).and_then(read))
}

/// `text` less any words to the right of its rows, as in `#### ####  exit`. `None` if it has none.
pub(super) fn without_notes(text: &str, lines: &[Line<'_>]) -> Option<String> {
    let mut plain: Vec<&str> =
        lines.iter().take(100).map(|line| line.text.trim_end()).filter(|line| !has_words(line)).collect();
    plain.sort_by_cached_key(|line| line.chars().count());
    let usual = plain.get(plain.len() / 2)?;
    let (width, wall) = (usual.chars().count(), usual.chars().next_back()?);
    let cut = |line: &str| {
        let (row, note) = line.split_at(line.char_indices().nth(width)?.0);
        (row.ends_with(wall) && note.starts_with(is_blank) && has_words(note) && !has_words(row))
            .then_some(row.len())
    };
    let has_notes =
        width >= 3 && lines.iter().any(|line| line.text.len() > usual.len() && cut(&line.text).is_some());
    has_notes
        .then(|| text.lines().flat_map(|line| [&line[..cut(line).unwrap_or(line.len())], "\n"]).collect())
}

/// Rows whose quotes show where they start and end.
pub(super) fn of_rows(rows: &[Line<'_>]) -> Result<Cells, Problem> {
    read(rows, rows.iter().map(|row| row.text.chars().count()).max().unwrap_or(0))
}

fn read(rows: &[Line<'_>], columns: usize) -> Result<Cells, Problem> {
    if let Some(width) = wide_cells(rows) {
        return read_wide(rows, width);
    }
    let step = spacing(rows);
    let width = columns.div_ceil(step);
    let mut cells = Cells::new(width, rows.len(), rows.first().map_or(Place::START, |row| row.place))?;
    for (y, row) in (0..).zip(rows) {
        for (x, symbol) in (0..width as i32).zip(row.text.chars().step_by(step)) {
            cells.set(Pos::new(x, y), symbol.encode_utf8(&mut [0; 4]));
        }
        cells.places.0.push(RowPlaces::spaced(row.place, row.text.chars().count().div_ceil(step), step));
    }
    Ok(cells)
}

/// The cells of each row, if the rows line up only when two spaces count as one wide character, such as an emoji.
fn wide_cells(rows: &[Line<'_>]) -> Option<usize> {
    let first = &rows
        .first()
        .filter(|row| row.text.chars().next().and_then(UnicodeWidthChar::width) == Some(2))?
        .text;
    let (columns, length) = (first.width(), first.chars().count());
    let lines_up = rows.iter().all(|row| row.text.width() == columns);
    (lines_up && rows.iter().any(|row| row.text.chars().count() != length)).then_some(columns.div_ceil(2))
}

fn read_wide(rows: &[Line<'_>], width: usize) -> Result<Cells, Problem> {
    let mut cells = Cells::new(width, rows.len(), rows[0].place)?;
    for (y, row) in (0..).zip(rows) {
        let (mut places, mut column) = (RowPlaces::new(), 0);
        for (index, symbol) in row.text.chars().enumerate() {
            let columns = symbol.width().unwrap_or(0);
            // A narrow marker may stand in either half of its cell.
            if columns > 0 && column / 2 < width && (column % 2 == 0 || !is_space(symbol)) {
                cells.set(Pos::new((column / 2) as i32, y), symbol.encode_utf8(&mut [0; 4]));
                if places.len() == column / 2 {
                    places.push(row.place.right(index));
                }
            }
            column += columns;
        }
        cells.places.0.push(places);
    }
    Ok(cells)
}

/// Whether `line` is an underline or a divider, and no wall of the picture that `row` belongs to.
fn is_rule(line: &Line<'_>, row: &Line<'_>, legend: &Legend) -> bool {
    ['-', '='].into_iter().any(|dash| {
        line.sample().trim().chars().all(|c| c == dash)
            && !row.sample().contains([dash, '|'])
            && legend.of_char(dash).is_none()
    })
}

/// The columns from one cell to the next: more than one if every row is blank in between.
pub(super) fn spacing(rows: &[Line<'_>]) -> usize {
    let fits = |&step: &usize| {
        let is_cell = |(column, c): (usize, char)| column % step == 0 || is_blank(c);
        let has_neighbours = |row: &&Line<'_>| {
            let cells: Vec<bool> = row.sample().chars().step_by(step).map(|c| !is_blank(c)).collect();
            cells.windows(3).any(|three| three == [true; 3])
        };
        rows.iter().all(|row| row.text.chars().enumerate().all(is_cell))
            && rows.iter().filter(has_neighbours).nth(1).is_some()
    };
    (2..=4).find(fits).unwrap_or(1)
}

/// Such as `n = 7`, `w: 9`, or `9x7` with anything after it.
fn is_setting(line: &str) -> bool {
    let starts_with_size = line.split_once('x').is_some_and(|(width, rest)| {
        width.parse::<u8>().is_ok_and(|side| side > 2)
            && !width.starts_with('0')
            && rest.starts_with(|c: char| c.is_ascii_digit())
    });
    starts_with_size
        || line.split_once(['=', ':']).is_some_and(|(key, value)| {
            key.trim().chars().all(char::is_alphabetic) && !key.is_empty() && numbers(value).is_some()
        })
}

fn is_top_wall(line: &str) -> bool {
    let walls = line.matches('#').count();
    walls >= 3 && walls * 2 > line.trim().chars().count()
}

/// Whether most of a line, after any comment sign, is letters that no picture uses, and not all the same one. That is
/// enough for a title if a top wall follows.
fn is_title(line: &str) -> bool {
    let line = line.trim();
    let words = line.trim_start_matches('#');
    let is_walled = line.ends_with('#') || words.len() < line.len() && !words.starts_with(is_blank);
    let foreign: Vec<char> =
        words.chars().filter(|&c| c.is_alphanumeric() && !"oPGFESCAB".contains(c)).collect();
    !is_walled
        && foreign.len() * 2 > words.chars().filter(|c| !c.is_whitespace()).count()
        && foreign.iter().any(|&c| c != foreign[0])
}
