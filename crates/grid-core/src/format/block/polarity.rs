//! Which of `1` and `0` is the wall. Most programs say `1`, and many say `0`.

use super::ends::around;
use super::symbol_guesses::SURE_WALL_PERCENT;
use crate::format::regions::regions;
use crate::path::Reach;
use crate::{Grid, Map, Pos, Problem, Terrain, Tile};

const WALLS: [&str; 3] = ["wall", "obstacle", "block"];
const FLOORS: [&str; 7] = ["path", "floor", "open", "free", "empty", "passage", "walkable"];

/// Whether `1` is the wall, by the last words such as `0 = wall` in the file.
pub(super) fn stated(text: &str) -> Option<bool> {
    let text = around(text).to_lowercase();
    text.rmatch_indices('=').find_map(|(at, _)| {
        let digit =
            text[..at].trim_end_matches(' ').rsplit(|c: char| !c.is_alphanumeric() && c != '_').next()?;
        let is_one = ["0", "1"].iter().position(|known| *known == digit)? == 1;
        let is_among = |words: &[&str]| {
            words.iter().any(|word| text[at + 1..].trim_start_matches(' ').starts_with(word))
        };
        (is_among(&WALLS) || is_among(&FLOORS)).then(|| is_one == is_among(&WALLS))
    })
}

/// Refuses `tiles` unless they make a better maze as they are than with `wall` and `floor` swapped.
pub(super) fn check(tiles: &Grid<Tile>, [wall, floor]: [&str; 2]) -> Result<(), Problem> {
    let terrain = |cell, solid| if tiles[cell] == solid { Terrain::Wall } else { Terrain::Floor };
    let map =
        |solid| Map::from_fn(tiles.width(), tiles.height(), |cell| terrain(cell, solid)).with_wrap(false);
    let (usual, swapped) = (map(Tile::Wall), map(Tile::Floor));
    let find = |tile| tiles.iter().find(|(_, found)| **found == tile).map(|(cell, _)| cell);
    let joins_ends = |map: &Map| {
        find(Tile::Exit).is_some_and(|exit| Reach::new(map, find(Tile::Player)).get(exit).is_some())
    };
    let (pieces, other_pieces) = (regions(&usual).count(), regions(&swapped).count());
    let is_usual = match () {
        () if other_pieces == 1 && is_walled_by_floor(tiles) => false,
        () if joins_ends(&usual) || joins_ends(&swapped) => joins_ends(&usual),
        () => pieces == 1 || pieces < other_pieces,
    };
    if is_usual {
        return Ok(());
    }
    let legend = |wall, floor| format!("{wall}=wall,{floor}=floor");
    Err(Problem::error(format!("either `{wall}` or `{floor}` could be the wall"))
        .with_legends("add", &[legend(wall, floor), legend(floor, wall)]))
}

/// Whether floor runs all round the edge, and what it holds is too full for a field with a few obstacles.
fn is_walled_by_floor(tiles: &Grid<Tile>) -> bool {
    let is_edge =
        |cell: Pos| cell.x == 0 || cell.y == 0 || cell.x == tiles.width() - 1 || cell.y == tiles.height() - 1;
    let floor_share = |on_edge: bool| {
        let cells = || tiles.iter().filter(|&(cell, _)| is_edge(cell) == on_edge);
        (cells().filter(|(_, tile)| **tile == Tile::Floor).count() * 100).checked_div(cells().count())
    };
    floor_share(true) >= Some(SURE_WALL_PERCENT) && floor_share(false).is_some_and(|share| share <= 50)
}
