//! The cells where a shortest route may have to bend round a wall: the subgoals of Uras, Koenig and Hernández.
//!
//! Two cells are linked if the rectangle that they span holds no wall and no other corner. Some shortest route
//! between any two cells goes from link to link, and each link is walked along two sides of its rectangle.

use crate::path::bits::Stops;
use crate::{Dir, Map, Pos};

#[derive(Debug)]
pub(super) struct Corners {
    /// In reading order. A corner's number is its place here.
    pub(super) cells: Vec<Pos>,
    /// The number of the first corner of each row, and their count.
    row_starts: Vec<usize>,
    /// The walls and the corners.
    leftward: Stops,
    rightward: Stops,
}

impl Corners {
    pub(super) fn new(map: &Map) -> Self {
        let cells: Vec<Pos> = map.positions().filter(|&pos| is_corner(map, pos)).collect();
        let row_starts = (0..=map.height()).map(|y| cells.partition_point(|pos| pos.y < y)).collect();
        let [leftward, rightward] = [Dir::Left, Dir::Right].map(|dir| {
            let mut stops = Stops::new(map, dir, |pos| !map.is_open(pos));
            cells.iter().for_each(|&corner| stops.set(corner, true));
            stops
        });
        Self { cells, row_starts, leftward, rightward }
    }

    /// The number of the corner on a cell of the map.
    pub(super) fn at(&self, pos: Pos) -> Option<u32> {
        let (first, end) = (self.row_starts[pos.y as usize], self.row_starts[pos.y as usize + 1]);
        self.cells[first..end]
            .binary_search_by_key(&pos.x, |corner| corner.x)
            .ok()
            .map(|at| (first + at) as u32)
    }

    /// Gives each corner that is linked to `pos`, once.
    pub(super) fn for_each_link(&self, map: &Map, pos: Pos, mut visit: impl FnMut(u32)) {
        let mut meet = |stop: Pos| {
            if let Some(corner) = map.is_open(stop).then(|| self.at(stop)).flatten() {
                visit(corner);
            }
        };
        for (stops, dx) in [(&self.leftward, -1), (&self.rightward, 1)] {
            let first_row = 1 + stops.run(stops.bit(pos) + 1, usize::MAX);
            meet(Pos::new(pos.x + dx * first_row as i32, pos.y));
            for dy in [-1, 1] {
                // Each stop narrows the rectangles of the rows beyond it.
                let (mut width, mut y) = (first_row, pos.y + dy);
                while width > 0 && (0..map.height()).contains(&y) {
                    let run = stops.run(stops.bit(Pos::new(pos.x, y)), width);
                    // Both sides see the column of `pos`, and the right one reports it.
                    if run < width && (run > 0 || dx > 0) {
                        meet(Pos::new(pos.x + dx * run as i32, y));
                    }
                    (width, y) = (run, y + dy);
                }
            }
        }
    }
}

/// Whether a wall lies diagonally from `pos`, with floor on both sides of it.
fn is_corner(map: &Map, pos: Pos) -> bool {
    let exits = map.exits(pos);
    exits
        .iter()
        .any(|dir| exits.contains(dir.clockwise()) && !map.is_open(pos.next(dir).next(dir.clockwise())))
}
