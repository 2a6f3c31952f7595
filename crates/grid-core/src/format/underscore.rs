//! Thin walls drawn with `_` and `|`. A line holds a row of rooms and the walls below them, so it makes two of blocks.

use super::document::Draft;
use super::micromouse::marker;
use super::picture::{is_blank, quote};
use super::places::{Place, Places, RowPlaces};
use super::{Document, Format, Legend, clip, filled_lines};
use crate::{Grid, Pos, Problem, Problems, Tile};

pub(super) fn recognises(head: &str) -> bool {
    drawing(head).len() > 1
}

/// The top wall, below at most a short title, and the lines of rooms that follow it.
fn drawing(text: &str) -> Vec<(usize, &str)> {
    let is_top =
        |line: &str| line.matches('_').count() > 1 && line.chars().all(|c| is_blank(c) || "_.,".contains(c));
    let Some((top, _)) = filled_lines(text).take(8).find(|(_, line)| is_top(clip(line, 1 << 16))) else {
        return Vec::new();
    };
    let is_rooms = |line: &str| {
        let strokes = line.chars().filter(|&c| is_blank(c) || "_|.".contains(c)).count();
        line.contains(['|', '_']) && strokes * 2 > line.chars().count()
    };
    let lines: Vec<_> = filled_lines(text)
        .skip_while(|&(number, _)| number < top)
        .take_while(|(_, line)| is_rooms(line))
        .collect();
    if lines.iter().any(|(_, line)| line.contains('|')) { lines } else { Vec::new() }
}

pub(super) fn read(text: &str, legend: &Legend) -> Result<Document, Problems> {
    let lines = drawing(text);
    let bars = || {
        lines
            .iter()
            .flat_map(|(_, line)| line.chars().enumerate().filter(|&(_, c)| c == '|').map(|bar| bar.0))
    };
    let (left, right) = (bars().min().unwrap_or(0), bars().max().unwrap_or(0));
    let share = |pitch: usize| bars().filter(|bar| (bar - left) % pitch == 0).count();
    // A room is as wide as the bars allow. If only the side walls have any, it is narrow.
    let has_inner = bars().any(|bar| bar != left && bar != right);
    let pitch =
        (2..=5).max_by_key(|&pitch| (share(pitch), if has_inner { pitch } else { 5 - pitch })).unwrap_or(2);
    let (width, height) = ((right - left).div_ceil(pitch) * 2 + 1, lines.len() * 2 - 1);
    crate::grid::check_size(width as i64, height as i64)
        .map_err(|problem| Place::new(lines[0].0, 1).mark(problem))?;

    let is_post = |cell: Pos| cell.x % 2 == 0 && cell.y % 2 == 0;
    let tiles =
        Grid::from_fn(
            width as i32,
            height as i32,
            |cell| if is_post(cell) { Tile::Wall } else { Tile::Floor },
        );
    let mut draft = Draft::new(tiles, Places::default());
    for (index, &(number, line)) in lines.iter().enumerate() {
        let below = index as i32 * 2;
        let length = line.chars().count();
        let mut places = RowPlaces::new();
        (0..width)
            .for_each(|x| places.push(Place::new(number, 1 + length.min(left + x / 2 * pitch + x % 2))));
        draft.places.0.extend(std::iter::repeat_n(places, if index == 0 { 1 } else { 2 }));
        for (column, symbol) in line.chars().enumerate().filter(|&(_, c)| !is_blank(c) && !".,".contains(c)) {
            let offset = column.wrapping_sub(left).min(width * pitch);
            let x = (offset / pitch * 2 + usize::from(offset % pitch != 0)) as i32;
            let (y, tile) = match (x % 2, symbol) {
                (_, '_') => (below, Some(Tile::Wall)),
                (0, '|') => (below - 1, Some(Tile::Wall)),
                (_, _) => (below - 1, marker(symbol, legend)),
            };
            match tile.filter(|_| draft.tiles.get(Pos::new(x, y)).is_some()) {
                Some(tile) => draft.tiles[Pos::new(x, y)] = tile,
                None if symbol == '_' => {}
                None => draft.problems.push_with(|| {
                    Problem::error(format!("{} is out of place", quote(symbol)))
                        .with_help(
                            "line up each `|` with those above it; a room holds `_`, `S`, `E` or a space",
                        )
                        .with_place(number, column + 1)
                }),
            }
        }
    }
    draft.import(Format::Underscore)
}
