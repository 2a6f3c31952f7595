//! Gaps in the outer wall of an import: its ways in and out, or its tunnels.

use super::places::Places;
use super::regions::largest_region;
use crate::path::Reach;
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

/// The first pair of gaps that face each other, if the outer wall has no other opening that the player can reach.
pub(super) fn first_tunnel(maze: &Maze, places: &Places) -> Option<(Pos, Pos)> {
    let (right, bottom) = (maze.width() - 1, maze.height() - 1);
    let map = maze.map().with_wrap(true);
    let reach = Reach::new(&map, maze.start().or_else(|| Some(largest_region(&map)?.0)));
    let openings: Vec<(Pos, Pos)> = super::edges::facing_cells(maze)
        .filter(|&(near, far)| reach.get(near).or(reach.get(far)).is_some())
        .collect();
    // Both ends are padding only in a blank line.
    let is_tunnel = |&(near, far): &(Pos, Pos)| {
        map.is_open(near) && map.is_open(far) && !(places.is_padding(near) && places.is_padding(far))
    };
    let has_wall = right.min(bottom) > 1 && openings.len() * 3 <= (right + bottom) as usize;
    openings.first().copied().filter(|_| has_wall && openings.iter().all(is_tunnel))
}
