//! Which ghost starts where, and its way out of the house.

use crate::chase::Kind;
use crate::path::{Distances, Reach};
use crate::{Dir, Map, Maze, Pos, Tile};

/// Where one ghost starts.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Seat {
    pub(super) kind: Kind,
    pub(super) cell: Pos,
    /// The steps to the first cell outside the door. Empty for a ghost that is in no house.
    pub(super) way_out: Vec<Dir>,
}

/// Deals `kinds` to the maze's ghosts: first those outside, then by distance from the door, ties in reading order.
///
/// `open` is the maze's map with its doors open.
pub(super) fn seats(maze: &Maze, open: &Map, kinds: &[Kind]) -> Vec<Seat> {
    let to_outside = (maze.count(Tile::Door) > 0 && maze.count(Tile::Ghost) > 0)
        .then(|| Distances::to(open, Reach::new(maze.map(), maze.start()).reached()));
    let way_out = |cell: Pos| -> Option<Vec<Dir>> {
        let field = to_outside.as_ref()?;
        Some(field.route_from(cell)?.into_iter().filter_map(|at| field.downhill(at)).collect())
    };
    let mut ghosts: Vec<_> =
        maze.find(Tile::Ghost).map(|cell| (cell, way_out(cell).unwrap_or_default())).collect();
    ghosts.sort_by_key(|(_, way_out)| way_out.len());
    ghosts
        .into_iter()
        .zip(kinds.iter().cycle())
        .map(|((cell, way_out), &kind)| Seat { kind, cell, way_out })
        .collect()
}
