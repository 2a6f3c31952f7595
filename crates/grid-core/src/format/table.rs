//! Tables of `1`, `0`, `x` and `y`, as people type them and spreadsheets save them.

use super::document::Draft;
use super::picture::is_space;
use super::places::{Place, Places, RowPlaces};
use super::{Document, Format, clip, filled_lines};
use crate::{Grid, Maze, Pos, Problem, Problems, Tile, text};

/// Where the player starts in a table with no `x`.
const START: Pos = Pos::new(1, 2);
/// How much of a line tells a row from a title.
const SAMPLE_BYTES: usize = 4096;
const SEPARATORS: [char; 4] = ['\t', ',', ';', '|'];

/// What the cells of a kind of table mean.
pub(super) struct Dialect {
    pub tile: fn(char) -> Option<Tile>,
    pub advice: &'static str,
}

const DIALECT: Dialect = Dialect {
    tile: |symbol| match symbol {
        '1' => Some(Tile::Wall),
        '0' => Some(Tile::Floor),
        'x' | 'X' => Some(Tile::Player),
        'y' | 'Y' => Some(Tile::Exit),
        _ => None,
    },
    advice: "use `1` for a wall, `0` for a path, `x` for the player or `y` for the goal",
};

pub(super) fn recognises(head: &str) -> bool {
    let rows = filled_lines(head).filter(|(_, line)| Style::of(line, &DIALECT).is_some()).count();
    let others =
        filled_lines(head).filter(|(_, line)| !line.chars().all(is_gap)).count().saturating_sub(rows);
    rows > 0 && (rows >= others || rows >= 2 && !head.contains("##") && !head.contains("%%"))
}

pub(super) fn read(text: &str) -> Result<Document, Problems> {
    let mut draft = read_cells(text, &DIALECT)?;
    if !draft.tiles.cells().contains(&Tile::Player) && draft.tiles.get(START) == Some(&Tile::Floor) {
        draft.tiles[START] = Tile::Player;
    }
    draft.import(Format::Table)
}

/// Titles above the table and notes below it are skipped, and so are empty rows and columns.
pub(super) fn read_cells(text: &str, dialect: &Dialect) -> Result<Draft, Problem> {
    let lines = filled_lines(text).filter(|(_, line)| !line.chars().all(is_gap) && !is_rule(line));
    let (top, style) =
        lines.clone().find_map(|(number, line)| Some((number, Style::of(line, dialect)?))).ok_or_else(
            || Place::START.mark(Problem::error("the table has no rows").with_help(dialect.advice)),
        )?;
    let mut rows: Vec<(usize, &str)> = lines.filter(|&(number, _)| number >= top).collect();
    let start = Place::new(top, 1);
    if rows.first().is_some_and(|(_, line)| has_several_lists(clip(line, 8 * SAMPLE_BYTES))) {
        let problem = Problem::error("this line holds several rows");
        return Err(start.mark(problem.with_help("put each row on a line of its own")));
    }
    let first_length = rows.first().map_or(0, |(_, line)| style.cells(line).count());
    Maze::check_size(first_length as i64, 1).map_err(|problem| start.mark(problem))?;
    let is_row = |line| {
        style.is_row(line, dialect) || style.cells(line).take(first_length + 1).count() == first_length
    };
    rows.truncate(rows.iter().rposition(|&(_, line)| is_row(line)).map_or(0, |last| last + 1));
    Maze::check_size(first_length as i64, rows.len() as i64).map_err(|problem| start.mark(problem))?;

    // The first row may be the one with the slip. A row with an empty cell is sure to be too short.
    let sample = rows
        .iter()
        .take(5)
        .map(|&(_, line)| line)
        .filter(|line| empty_cell(clip(line, SAMPLE_BYTES)).is_none());
    let mut lengths: Vec<usize> =
        sample.map(|line| style.cells(line).take(Maze::MAX_SIDE as usize).count()).collect();
    lengths.sort_unstable();
    let width = lengths.get(lengths.len() / 2).copied().unwrap_or(first_length);
    let tiles = Grid::new(width as i32, rows.len() as i32, Tile::Floor);
    let mut draft = Draft { tiles, places: Places::default(), problems: Problems::default() };
    for (y, &(number, line)) in (0..).zip(&rows) {
        let mut places = RowPlaces::new();
        let mut cells = style.cells(line);
        for (x, (column, cell)) in (0..width as i32).zip(&mut cells) {
            let place = Place::new(number, column);
            places.push(place);
            match tile_of(cell, dialect) {
                Some(tile) => draft.tiles[Pos::new(x, y)] = tile,
                None => draft.problems.push_with(|| {
                    let problem = Problem::error(format!("unknown cell `{}`", text::plain(cell, 20)));
                    place.mark(problem.with_help(dialect.advice))
                }),
            }
        }
        if let Some((column, _)) = cells.next() {
            let problem = Problem::error(format!(
                "this row has {} cells, but others have {width}",
                width + 1 + cells.count()
            ));
            draft
                .problems
                .push(problem.with_help("make every row the same length").with_place(number, column));
        } else if places.len() < width {
            draft.problems.push_with(|| short_row(number, line, places.len(), width, dialect));
        }
        draft.places.0.push(places);
    }
    Ok(draft)
}

fn short_row(number: usize, line: &str, length: usize, width: usize, dialect: &Dialect) -> Problem {
    let (offset, problem) = match empty_cell(line) {
        Some(offset) => (offset, Problem::error("this cell is empty").with_help(dialect.advice)),
        None => {
            let problem = Problem::error(format!("this row has {length} cells, but others have {width}"));
            let help = "make every row the same length, with no cell left empty";
            (line.trim_end_matches(is_gap).len(), problem.with_help(help))
        }
    };
    Place::new(number, 1).after(&line[..offset]).mark(problem)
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

/// One character, or a digit that a program has given decimals or an exponent.
#[inline]
fn tile_of(cell: &str, dialect: &Dialect) -> Option<Tile> {
    match cell.as_bytes() {
        [symbol] => (dialect.tile)(char::from(*symbol)),
        [digit @ b'0'..=b'9', b'.' | b',' | b'e' | b'E', rest @ ..]
            if rest.iter().all(|c| b"0eE+".contains(c)) =>
        {
            (dialect.tile)(char::from(*digit))
        }
        _ => None,
    }
}

/// What may stand between cells: separators, quotes, and the brackets of an array in a program.
#[inline]
const fn is_gap(c: char) -> bool {
    matches!(c, '\t' | ',' | ';' | '|' | '"' | '\'' | '[' | ']' | '{' | '}') || is_space(c)
}

/// A line such as `[[1, 1], [1, 0]]`.
fn has_several_lists(line: &str) -> bool {
    line.split_once([']', '}']).is_some_and(|(_, rest)| rest.contains(['[', '{']))
}

/// A line such as `---|---`, which only divides the table.
fn is_rule(line: &str) -> bool {
    line.chars().all(|c| is_gap(c) || matches!(c, '-' | '=' | '+' | ':')) && line.contains(['-', '='])
}

/// How a row is cut into cells.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    Separated,
    /// `1,0;0,0`: the comma belongs to the number.
    DecimalComma,
    /// `1001`: every character is a cell.
    Packed,
}

impl Style {
    /// `None` if the line is no row of a table.
    fn of(line: &str, dialect: &Dialect) -> Option<Self> {
        let line = clip(line, SAMPLE_BYTES);
        let style = match () {
            () if line.matches(",0;").chain(line.matches(",0\t")).count() > 1 => Self::DecimalComma,
            () if line.trim_matches(is_gap).contains(is_gap) => Self::Separated,
            () => Self::Packed,
        };
        style.is_row(line, dialect).then_some(style)
    }

    /// Whether most of the cells make sense, so that a row with a slip in it is not taken for a title.
    fn is_row(self, line: &str, dialect: &Dialect) -> bool {
        let line = clip(line, SAMPLE_BYTES);
        let cells = self.cells(line).take(64);
        let known = cells.clone().filter(|(_, cell)| tile_of(cell, dialect).is_some()).count();
        known > 1 && known * 2 > cells.count() && line.contains(|c: char| c.is_ascii_digit())
    }

    /// The cells that are not empty, each with its column.
    fn cells(self, line: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
        let is_gap = move |c| is_gap(c) && (c != ',' || self != Self::DecimalComma);
        let mut symbols = (1..).zip(line.char_indices());
        std::iter::from_fn(move || {
            let (column, (start, first)) = symbols.find(|&(_, (_, c))| !is_gap(c))?;
            let end = match self {
                Self::Packed => start + first.len_utf8(),
                _ => symbols.find(|&(_, (_, c))| is_gap(c)).map_or(line.len(), |(_, (end, _))| end),
            };
            Some((column, &line[start..end]))
        })
    }
}
