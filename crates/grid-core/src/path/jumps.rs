//! Jump point search (Harabor and Grastien), for eight directions with no corner cut on a flat map where all floor
//! costs the same.
//!
//! Of all equally short routes it follows only those that take their diagonal steps first. Such a route turns only
//! just past the end of a wall, so the search scans for those cells, many at a read, and queues nothing in between.

use super::bits::{Stops, WINDOW};
use super::cost::{DIAGONAL, STRAIGHT};
use super::frontier::Frontier;
use super::steps::Steps;
use super::{Cost, Route};
use crate::{Dir, Grid, Map, Pos};

/// A diagonal scan pauses after so many cells, or a near goal in a vast hall would wait for the whole hall.
const LONGEST_DIAGONAL: i32 = 8;

#[derive(Debug, Clone)]
pub(super) struct JumpSearch {
    /// As scans toward each of [`Dir::ALL`] meet them.
    walls: [Stops; 4],
    /// For each cell that a jump has reached, where that began.
    origins: Grid<Pos>,
}

impl JumpSearch {
    pub(super) fn new(map: &Map) -> Self {
        let walls = Dir::ALL.map(|dir| Stops::new(map, dir, |pos| !map.is_open(pos)));
        Self { walls, origins: Grid::new(map.width(), map.height(), Pos::default()) }
    }

    pub(super) fn set(&mut self, pos: Pos, is_wall: bool) {
        self.walls.iter_mut().for_each(|stops| stops.set(pos, is_wall));
    }

    pub(super) fn run(&mut self, frontier: &mut Frontier, map: &Map, from: Pos, goal: Pos) -> Option<Route> {
        frontier.start(from, distance(from, goal));
        while let Some((pos, cost, _)) = frontier.explore() {
            if pos == goal {
                return Some(Route { cells: self.retrace(from, goal), cost: Cost(cost), arrives: true });
            }
            let parent = (pos != from).then(|| self.origins[pos]);
            Jumps { frontier, map, search: self, goal, origin: pos, cost }.explore(parent);
        }
        None
    }

    /// A jump goes diagonally first, so the way back along it goes straight first.
    fn retrace(&self, from: Pos, goal: Pos) -> Vec<Pos> {
        let (mut cells, mut pos) = (vec![goal], goal);
        while pos != from {
            let origin = self.origins[pos];
            let (dx, dy) = (pos.x - origin.x, pos.y - origin.y);
            let after =
                |steps: i32| Pos::new(origin.x + dx.clamp(-steps, steps), origin.y + dy.clamp(-steps, steps));
            cells.extend((0..dx.abs().max(dy.abs())).rev().map(after));
            pos = origin;
        }
        cells.reverse();
        cells
    }

    /// How far one can go from `pos` before a wall or up to a cell just past the end of one, and whether it is that.
    #[inline(always)]
    fn scan(&self, pos: Pos, dir: Dir) -> (i32, bool) {
        let walls = &self.walls[dir as usize];
        let start = walls.bit(pos);
        let mut bit = start;
        loop {
            let ahead = walls.window(bit + 1);
            let ends = |side: u64| side & !(side >> 1);
            let turns = ends(walls.window(bit - walls.stride)) | ends(walls.window(bit + walls.stride));
            let free = (ahead | turns).trailing_zeros() as usize;
            if free < WINDOW {
                let is_turn = ahead >> free & 1 == 0;
                return ((bit - start + free) as i32 + i32::from(is_turn), is_turn);
            }
            bit += WINDOW;
        }
    }
}

/// The jumps from one cell.
struct Jumps<'a> {
    frontier: &'a mut Frontier,
    map: &'a Map,
    search: &'a mut JumpSearch,
    goal: Pos,
    origin: Pos,
    cost: i64,
}

impl Jumps<'_> {
    fn explore(&mut self, parent: Option<Pos>) {
        let pos = self.origin;
        let Some(parent) = parent else {
            for dir in Dir::ALL {
                self.straight(pos, self.cost, dir);
                self.diagonal(dir, dir.clockwise());
            }
            return;
        };
        let (dx, dy) = (pos.x - parent.x, pos.y - parent.y);
        let sideways = if dx < 0 { Dir::Left } else { Dir::Right };
        let upright = if dy < 0 { Dir::Up } else { Dir::Down };
        if dx.abs() == dy.abs() {
            self.straight(pos, self.cost, sideways);
            self.straight(pos, self.cost, upright);
            return self.diagonal(sideways, upright);
        }
        let heading = if dx.abs() > dy.abs() { sideways } else { upright };
        self.straight(pos, self.cost, heading);
        let (exits, behind) = (self.map.exits(pos), self.map.exits(pos.next(heading.opposite())));
        for side in [heading.clockwise(), heading.counter_clockwise()] {
            if exits.contains(side) && !behind.contains(side) {
                self.straight(pos, self.cost, side);
                self.diagonal(heading, side);
            }
        }
    }

    #[inline(always)]
    fn straight(&mut self, from: Pos, cost: i64, dir: Dir) {
        let ((dx, dy), (mut cells, mut is_wanted)) = (dir.delta(), self.search.scan(from, dir));
        let (to_x, to_y) = (self.goal.x - from.x, self.goal.y - from.y);
        if to_x * dy == to_y * dx && (1..=cells).contains(&(to_x * dx + to_y * dy)) {
            (cells, is_wanted) = (to_x * dx + to_y * dy, true);
        }
        if is_wanted {
            self.offer(
                Pos::new(from.x + dx * cells, from.y + dy * cells),
                cost + i64::from(cells) * STRAIGHT,
            );
        }
    }

    fn diagonal(&mut self, one: Dir, other: Dir) {
        let (mut pos, mut cost) = (self.origin, self.cost);
        for step in 1..=LONGEST_DIAGONAL {
            let (exits, next) = (self.map.exits(pos), pos.next(one).next(other));
            if !(exits.contains(one) && exits.contains(other) && self.map.is_open(next)) {
                return;
            }
            (pos, cost) = (next, cost + DIAGONAL);
            if pos == self.goal || step == LONGEST_DIAGONAL {
                return self.offer(pos, cost);
            }
            self.straight(pos, cost, one);
            self.straight(pos, cost, other);
        }
    }

    #[inline]
    fn offer(&mut self, pos: Pos, cost: i64) {
        if self.frontier.offer(pos, cost, |pos| distance(pos, self.goal)) {
            self.search.origins[pos] = self.origin;
        }
    }
}

#[inline]
fn distance(from: Pos, to: Pos) -> i64 {
    Steps::EIGHT.length(from.x.abs_diff(to.x), from.y.abs_diff(to.y))
}
