//! What an A* search with costs remembers: the cheapest way to each cell so far, and which cell to explore next.

use super::cost::UNREACHED;
use super::queue::Queue;
use crate::{Map, Pos};

/// As if it had been explored, and found out of reach.
const WALL: i64 = !UNREACHED;
const STRETCH: usize = 16;

#[derive(Debug, Clone)]
pub(super) struct Frontier {
    /// The map inside a border of walls. A cell that waits holds its cost, and an explored one the complement of
    /// that. So one comparison tells whether a way to a cell is worth a look.
    costs: Vec<i64>,
    stride: usize,
    /// For each stretch of cells, the last search that reached one. Unlike the costs, it fits the processor's cache.
    visits: Vec<u8>,
    search: u8,
    queue: Queue<Pos>,
    explored: Vec<Pos>,
    /// The start of the last search, if that was a wall.
    walled_start: Option<usize>,
}

impl Frontier {
    pub(super) fn new(map: &Map) -> Self {
        let stride = map.width() as usize + 1;
        let costs = vec![WALL; stride * (map.height() as usize + 2) + 1];
        let visits = vec![0; costs.len().div_ceil(STRETCH)];
        let mut frontier = Self {
            costs,
            stride,
            visits,
            search: 0,
            queue: Queue::new(),
            explored: Vec::new(),
            walled_start: None,
        };
        for pos in map.positions().filter(|&pos| map.is_open(pos)) {
            let index = frontier.index(pos);
            frontier.costs[index] = UNREACHED;
        }
        frontier
    }

    pub(super) fn set(&mut self, pos: Pos, is_wall: bool) {
        self.forget();
        let index = self.index(pos);
        self.costs[index] = if is_wall { WALL } else { UNREACHED };
    }

    pub(super) fn start(&mut self, from: Pos, estimate: i64) {
        self.forget();
        let index = self.index(from);
        self.walled_start = (self.costs[index] == WALL).then_some(index);
        self.search = self.search.wrapping_add(1);
        (self.costs[index], self.visits[index / STRETCH]) = (0, self.search);
        self.queue.push(estimate, from);
    }

    /// Undoes the last search, in less time than that took.
    fn forget(&mut self) {
        let mut free = |pos| self.costs[index(self.stride, pos)] = UNREACHED;
        self.explored.drain(..).for_each(&mut free);
        self.queue.clear(free);
        if let Some(index) = self.walled_start.take() {
            self.costs[index] = WALL;
        }
    }

    /// Notes a way to `pos` if it is the cheapest so far, and tells whether it is.
    #[inline(always)]
    pub(super) fn offer(&mut self, pos: Pos, cost: i64, estimate: impl Fn(Pos) -> i64) -> bool {
        let index = self.index(pos);
        let is_cheaper = cost < self.costs[index];
        if is_cheaper {
            (self.costs[index], self.visits[index / STRETCH]) = (cost, self.search);
            self.queue.push(cost.saturating_add(estimate(pos)), pos);
        }
        is_cheaper
    }

    /// The next cell to explore, with its cost, which is now final, and that with the estimate of the rest.
    #[inline(always)]
    pub(super) fn explore(&mut self) -> Option<(Pos, i64, i64)> {
        loop {
            let (whole, pos) = self.queue.pop()?;
            let best = &mut self.costs[index(self.stride, pos)];
            let cost = *best;
            if cost >= 0 {
                *best = !cost;
                self.explored.push(pos);
                return Some((pos, cost, whole));
            }
        }
    }

    /// For each of the nine cells round `pos`, by row and column: only a way that costs less is worth offering.
    #[inline(always)]
    pub(super) fn bounds_around(&self, pos: Pos) -> [&[i64; 3]; 3] {
        let row = |centre: usize| self.costs[centre - 1..].first_chunk().expect("the map has a border");
        let centre = self.index(pos);
        [row(centre - self.stride), row(centre), row(centre + self.stride)]
    }

    /// The length of the queue.
    pub(super) const fn waiting(&self) -> usize {
        self.queue.len()
    }

    pub(super) fn explored(&self) -> &[Pos] {
        &self.explored
    }

    /// If not, it certainly has no way to `pos`.
    #[inline]
    pub(super) fn may_have_reached(&self, pos: Pos) -> bool {
        self.visits[self.index(pos) / STRETCH] == self.search
    }

    /// The cost of the cheapest way to `pos` so far, or [`UNREACHED`].
    #[inline]
    pub(super) fn cost(&self, pos: Pos) -> i64 {
        let cost = self.costs[self.index(pos)];
        cost.max(!cost)
    }

    #[inline]
    const fn index(&self, pos: Pos) -> usize {
        index(self.stride, pos)
    }
}

#[inline]
const fn index(stride: usize, pos: Pos) -> usize {
    (pos.y + 1) as usize * stride + (pos.x + 1) as usize
}
