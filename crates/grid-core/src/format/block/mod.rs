//! A block of cells, as people type it and programs print it: a picture, a table or an array, perhaps with lines of
//! words and numbers around it. First the block is found, and then its symbols get their meaning.

mod array;
mod cells;
mod drawing;
mod ends;
mod flat;
mod line;
mod polarity;
mod symbol_guesses;
mod table;
mod tokens;

use super::document::Draft;
use super::places::Place;
use super::{Document, Format, HEAD_BYTES, Legend, clip, foreign};
use crate::{Pos, Problem, Problems};
use array::Rows;
use cells::Cells;
use line::Line;

/// Where the player starts in a table with no `x`.
const TABLE_START: Pos = Pos::new(1, 2);

/// Whether the text holds a table of numbers, whatever stands above it.
pub(super) fn has_number_table(head: &str) -> bool {
    table::has_numbers(&Line::all(head, Place::START))
}

/// Whether the text is a picture with a space after each cell.
pub(super) fn is_spaced(head: &str) -> bool {
    drawing::spacing(&Line::all(head, Place::START)) > 1
}

pub(super) fn read(text: &str, legend: &Legend) -> Result<Document, Problems> {
    let cells = find(text, legend)?;
    let meanings = symbol_guesses::meanings(&cells, legend, polarity::stated(text));
    let (format, start, has_dots_for_floor) = (meanings.format, cells.start(), meanings.has_dots_for_floor);
    let ambiguous_symbols = meanings.ambiguous_symbols;
    let mut draft: Draft = cells.into_draft(meanings).map_err(|fault| match fault {
        cells::Fault::NoMaze(cause) => start.mark(foreign::no_maze(text, &cause)).into(),
        cells::Fault::Problems(problems) => problems,
    })?;
    draft.hints.has_dots_for_floor = has_dots_for_floor;
    if format == Format::Bare {
        draft.warn_of_blank_rows();
    }
    ends::mark(&mut draft, text);
    if let Some(symbols) = ambiguous_symbols {
        polarity::check(&draft.tiles, symbols).map_err(|problem| start.mark(problem))?;
    }
    if format == Format::Table && legend.is_empty() {
        draft.start_by_convention(TABLE_START);
    }
    draft.import(format)
}

fn find(text: &str, legend: &Legend) -> Result<Cells, Problem> {
    let Some(found) = array::find(text) else {
        let cells = in_text(text, Place::START, legend)?;
        // Its lines would be refused for their brackets and names, as if those were tiles.
        if foreign::is_code(clip(text, HEAD_BYTES)) && legend.is_empty() && cells.count("=") > 0 {
            return Err(cells
                .start()
                .mark(foreign::no_maze(text, "has no one array or string with the whole maze")));
        }
        return Ok(cells);
    };
    let mut cells = match &found.rows {
        Rows::Lists(rows) => table::of_lists(rows),
        Rows::Strings(rows) => table::find(rows, legend).unwrap_or_else(|| drawing::of_rows(rows)),
        Rows::Text(string) => in_text(&string.text, string.place, legend),
    }?;
    if found.has_rivals {
        let problem =
            Problem::warning("the file holds several blocks that could be the maze, and this one was read");
        cells
            .problems
            .push(cells.start().mark(problem.with_help("put the one you want in a file of its own")));
    }
    Ok(cells)
}

fn in_text(text: &str, start: Place, legend: &Legend) -> Result<Cells, Problem> {
    let lines = Line::all(text, start);
    let picture = || match drawing::without_notes(text, &lines) {
        Some(text) => drawing::find(&text, start, &Line::all(&text, start), legend),
        None => drawing::find(text, start, &lines, legend),
    };
    let mut cells = table::find(&lines, legend).or_else(picture).unwrap_or_else(|| {
        Err(lines
            .first()
            .map_or(start, |line| line.place)
            .mark(foreign::no_maze(text, "has no block of cells")))
    })?;
    let rows = cells.places.lines();
    let above = lines.iter().rfind(|line| line.place.line < *rows.start());
    let below = lines.iter().find(|line| line.place.line > *rows.end());
    for line in above.into_iter().chain(below) {
        if line.has_row_and_words(cells.size().0 as usize, |symbol| cells.count(symbol) > 0) {
            let problem = Problem::error("this line holds a row of the maze, and words too");
            cells.problems.push(line.place.mark(problem.with_help("put the words on a line of their own")));
        }
    }
    Ok(cells)
}
