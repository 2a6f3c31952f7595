//! The ways in and out of a maze that marks neither.

use super::places::Places;
use crate::{Dir, Maze, Pos, Tile};

/// A cell of each gap in the outer wall that holds no start or exit, in reading order. There are none if more than a
/// quarter of the edge is open, since that is no wall.
pub(super) fn in_outer_wall(maze: &Maze, places: &Places) -> Vec<Pos> {
    let (right, bottom) = (maze.width() - 1, maze.height() - 1);
    let side = |inward: Dir, cells: &mut dyn Iterator<Item = Pos>| {
        cells.map(|cell| (cell, inward)).collect::<Vec<_>>()
    };
    let sides = [
        side(Dir::Down, &mut (1..right).map(|x| Pos::new(x, 0))),
        side(Dir::Right, &mut (1..bottom).map(|y| Pos::new(0, y))),
        side(Dir::Left, &mut (1..bottom).map(|y| Pos::new(right, y))),
        side(Dir::Up, &mut (1..right).map(|x| Pos::new(x, bottom))),
    ];
    let is_open = |&(cell, _): &(Pos, Dir)| maze.map().is_open(cell);
    if sides.iter().flatten().filter(|cell| is_open(cell)).count() * 2 > (right + bottom) as usize {
        return Vec::new();
    }
    let is_plain = |&(cell, _): &(Pos, Dir)| matches!(maze.tile(cell), Tile::Floor | Tile::Dot);
    let runs = sides.iter().flat_map(|side| side.chunk_by(|a, b| is_open(a) == is_open(b)));
    let middle = |run: &[(Pos, Dir)]| {
        let ways: Vec<_> =
            run.iter().filter(|&&(cell, inward)| maze.map().step(cell, inward).is_some()).collect();
        ways.get(ways.len().saturating_sub(1) / 2).map(|&&(cell, _)| cell)
    };
    let mut gaps: Vec<Pos> = runs.filter(|run| run.iter().all(is_plain)).filter_map(middle).collect();
    gaps.sort_by_key(|cell| (cell.y, cell.x));
    // An editor may strip a gap from the end of a row, but several short rows and no other gap are slips.
    if gaps.len() > 1 && gaps.iter().all(|&gap| places.is_padding(gap)) { Vec::new() } else { gaps }
}
