//! Thin walls between posts, as micromouse contests record them. Each post, wall and cell becomes one block.

use super::document::Draft;
use super::picture::{is_blank, is_space, quote};
use super::places::{Place, Places, RowPlaces};
use super::{Document, Format, Legend, clip, filled_lines};
use crate::{Grid, Pos, Problem, Problems, Tile};

const POSTS: [char; 3] = ['o', '+', '.'];

pub(super) fn recognises(head: &str) -> bool {
    top_wall(head).is_some()
}

/// The line of the top wall, below at most a short title, and the distance from post to post.
fn top_wall(text: &str) -> Option<(usize, usize)> {
    let lines = filled_lines(text).map(|(number, line)| (number, clip(line, 1 << 16).trim_matches(is_blank)));
    let (number, line) =
        lines.take(8).take_while(|(_, line)| !line.starts_with("##")).find(|(_, line)| {
            line.starts_with(POSTS)
                && line.contains('-')
                && line.chars().all(|c| c == '-' || is_space(c) || POSTS.contains(&c))
        })?;
    let post = line.chars().next()?;
    let pitch = 1 + line.chars().skip(1).position(|c| c == post)?;
    let is_regular = line.chars().enumerate().all(|(column, c)| (c == post) == (column % pitch == 0));
    // A lone room with a thin outline is a bare map.
    let is_room = post == '+' && line.chars().count() == pitch + 1;
    let has_cells =
        filled_lines(text).find(|&(next, _)| next > number).is_some_and(|(_, next)| next.contains('|'));
    ((2..=5).contains(&pitch) && (is_regular || pitch == 4) && has_cells && !is_room)
        .then_some((number, pitch))
}

pub(super) fn read(text: &str, legend: &Legend) -> Result<Document, Problems> {
    let (top, pitch) = top_wall(text).unwrap_or((1, 4));
    let mut lines: Vec<(usize, &str)> = filled_lines(text).filter(|&(number, _)| number >= top).collect();
    let is_drawing = |line: &str| line.trim_start().starts_with(['|', '+']) || line.contains("--");
    lines.truncate(lines.iter().rposition(|(_, line)| is_drawing(line)).map_or(0, |last| last + 1));
    let first = lines.first().map_or("", |(_, line)| line.trim_ascii_end().trim_end_matches(is_blank));
    let indent = first.chars().take_while(|&c| is_blank(c)).count();
    let columns = first.chars().count() - indent;
    let (width, height) = (columns.saturating_sub(1).div_ceil(pitch) * 2 + 1, lines.len());
    crate::grid::check_size(width as i64, height as i64)
        .map_err(|problem| Place::new(top, 1).mark(problem))?;

    let tiles = Grid::new(width as i32, height as i32, Tile::Floor);
    let mut draft = Draft::new(tiles, Places::default());
    for (y, &(number, line)) in lines.iter().enumerate() {
        read_line(&mut draft, y, line.chars().skip(indent), Place::new(number, indent + 1), pitch, legend);
    }
    if let Some(&(number, _)) = lines.last().filter(|_| height % 2 == 0) {
        let problem = Problem::error("the maze ends without its bottom wall");
        draft
            .problems
            .push(problem.with_help("lines of posts and lines of cells take turns").with_place(number, 1));
    }
    draft.start_by_convention(Pos::new(1, height as i32 - 2));
    draft.import(Format::Micromouse)
}

fn read_line(
    draft: &mut Draft,
    y: usize,
    mut symbols: impl Iterator<Item = char>,
    start: Place,
    pitch: usize,
    legend: &Legend,
) {
    let mut places = RowPlaces::new();
    let mut end = start;
    for x in 0..draft.tiles.width() as usize {
        let cell = Pos::new(x as i32, y as i32);
        let (first, span) = if x % 2 == 0 { (x / 2 * pitch, 1) } else { (x / 2 * pitch + 1, pitch - 1) };
        let mut place = end;
        for (offset, symbol) in symbols.by_ref().take(span).enumerate() {
            let here = start.right(first + offset);
            end = here.right(1);
            if offset == span / 2 {
                place = here;
            }
            match block(x, y, symbol, legend) {
                Ok(Tile::Floor) => {}
                Ok(tile) => draft.tiles[cell] = tile,
                Err(expected) => draft.problems.push_with(|| {
                    here.mark(
                        Problem::error(format!("{} is out of place", quote(symbol))).with_help(expected),
                    )
                }),
            }
        }
        if x % 2 == 0 && y.is_multiple_of(2) {
            draft.tiles[cell] = Tile::Wall;
        }
        places.push(place);
    }
    if symbols.any(|symbol| !is_blank(symbol)) {
        let problem = Problem::error("this line is longer than the top wall");
        draft.problems.push(end.mark(problem.with_help("end it at the last post")));
    }
    draft.places.0.push(places);
}

/// What `symbol` makes of a block, or what belongs there. A `.` is a wall of unknown state, and counts as open.
fn block(x: usize, y: usize, symbol: char, legend: &Legend) -> Result<Tile, &'static str> {
    match (x % 2, y % 2, symbol) {
        (1, 1, '.') => Ok(legend.of_char('.').unwrap_or(Tile::Floor)),
        (_, _, symbol) if symbol == '.' || is_space(symbol) => Ok(Tile::Floor),
        (0, 0, 'o' | '+' | '-' | '|') | (1, 0, '-') | (0, 1, '|') => Ok(Tile::Wall),
        (0, 0, _) => Err("a post belongs here: `o` or `+`"),
        (1, 0, _) => marker(symbol, legend).ok_or("between two posts, write `---` or spaces"),
        (0, _, _) => marker(symbol, legend).ok_or("between two cells, write `|` or a space"),
        _ => marker(symbol, legend).ok_or("a cell holds `S`, `G` or spaces; a legend can add more"),
    }
}

/// What a letter stands for in a drawing of thin walls.
pub(super) fn marker(symbol: char, legend: &Legend) -> Option<Tile> {
    legend.of_char(symbol).or(match symbol.to_ascii_uppercase() {
        'S' | 'P' => Some(Tile::Player),
        'G' | 'E' | 'F' => Some(Tile::Exit),
        '*' => Some(Tile::Floor),
        _ => None,
    })
}
