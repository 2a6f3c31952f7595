//! What the player sees and remembers.

use std::cmp::Ordering;

use super::cells::CellSet;
use crate::{Map, Pos};

/// How far a line of sight reaches, in cells.
const RADIUS: i32 = 7;

/// What the player knows of a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Sight {
    /// Never seen.
    Unknown,
    /// Seen before, but not now: its walls are known, and a ghost there is not.
    Remembered,
    /// In sight.
    Visible,
}

#[derive(Debug, Clone)]
pub(super) struct Fog {
    eye: Pos,
    visible: CellSet,
    seen: CellSet,
}

impl Fog {
    pub(super) fn new(map: &Map, eye: Pos) -> Self {
        let mut fog = Self { eye, visible: CellSet::new(map), seen: CellSet::new(map) };
        fog.look_from(map, eye);
        fog
    }

    pub(super) fn sight(&self, pos: Pos) -> Sight {
        match (self.visible.contains(pos), self.seen.contains(pos)) {
            (true, _) => Sight::Visible,
            (false, true) => Sight::Remembered,
            (false, false) => Sight::Unknown,
        }
    }

    pub(super) fn look_from(&mut self, map: &Map, eye: Pos) {
        for cell in square(self.eye, RADIUS + 1).filter_map(|pos| map.cell_at(pos)) {
            self.visible.remove(cell);
        }
        self.eye = eye;
        // Half a cell more than the radius makes a rounder disc.
        let is_in_range = |pos: &Pos| pos.distance_squared(eye) <= (RADIUS * (RADIUS + 1)) as u64;
        for lit in square(eye, RADIUS).filter(is_in_range).filter(|&pos| is_clear_line(map, eye, pos)) {
            // A lit cell shows its walls and its openings, but not the floor behind a corner.
            let shown = square(lit, 1).filter(|&pos| pos.manhattan(lit) < 2 || !is_open(map, pos));
            for cell in shown.filter_map(|pos| map.cell_at(pos)) {
                self.visible.insert(cell);
                self.seen.insert(cell);
            }
        }
    }
}

fn square(centre: Pos, reach: i32) -> impl Iterator<Item = Pos> {
    (-reach..=reach)
        .flat_map(move |dy| (-reach..=reach).map(move |dx| Pos::new(centre.x + dx, centre.y + dy)))
}

fn is_open(map: &Map, pos: Pos) -> bool {
    map.cell_at(pos).is_some_and(|cell| map.is_open(cell))
}

/// Whether the line between two centres crosses only floor. It passes a corner if either side of it is open.
fn is_clear_line(map: &Map, from: Pos, to: Pos) -> bool {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let is_open_at =
        |x: i32, y: i32| is_open(map, Pos::new(from.x + x * dx.signum(), from.y + y * dy.signum()));
    let (mut x, mut y) = (0, 0);
    while (x, y) != (dx.abs(), dy.abs()) {
        match ((2 * x + 1) * dy.abs()).cmp(&((2 * y + 1) * dx.abs())) {
            Ordering::Less => x += 1,
            Ordering::Greater => y += 1,
            Ordering::Equal if is_open_at(x + 1, y) || is_open_at(x, y + 1) => (x, y) = (x + 1, y + 1),
            Ordering::Equal => return false,
        }
        if !is_open_at(x, y) {
            return false;
        }
    }
    true
}
