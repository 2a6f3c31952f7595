use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use super::{Cost, Route, Walker};
use crate::{Map, Pos};

/// The cells that a walker can come to within a budget, as a tactics game shows them. Its time and memory follow the
/// range, and not the map.
///
/// ```
/// use grid_core::path::{Cost, MovementRange, Walker};
/// use grid_core::{Map, Pos, Terrain};
///
/// let map = Map::from_fn(9, 9, |_| Terrain::Floor);
/// let range = MovementRange::new(&map, &Walker::four_way(), Pos::new(4, 4), 2);
/// assert_eq!(range.cells().len(), 13);
/// assert_eq!(range.get(Pos::new(5, 5)), Some(Cost::from(2)));
/// ```
#[derive(Debug, Clone)]
pub struct MovementRange {
    cells: Vec<(Pos, Cost)>,
    /// The cost of each cell, and the cell before it.
    ways: BTreeMap<Pos, (Cost, Option<Pos>)>,
}

impl MovementRange {
    /// All that `walker` can come to from `from` for at most `budget`, with `from` itself.
    pub fn new<C: Fn(Pos) -> Option<u32>>(
        map: &Map,
        walker: &Walker<C>,
        from: Pos,
        budget: impl Into<Cost>,
    ) -> Self {
        let (ground, budget, start) =
            (walker.ground(map), budget.into(), Some(from).filter(|&from| map.contains(from)));
        let mut ways = BTreeMap::from_iter(start.map(|from| (from, (Cost::default(), None))));
        let mut queue = BinaryHeap::from_iter(start.map(|from| Reverse((Cost::default(), from))));
        let mut cells = Vec::new();
        while let Some(Reverse((cost, pos))) = queue.pop() {
            if cost > ways[&pos].0 {
                continue;
            }
            cells.push((pos, cost));
            ground.for_each_step(pos, |next, step| {
                let cost = cost + Cost(step);
                if cost <= budget && ways.get(&next).is_none_or(|known| cost < known.0) {
                    ways.insert(next, (cost, Some(pos)));
                    queue.push(Reverse((cost, next)));
                }
            });
        }
        Self { cells, ways }
    }

    /// Each cell in range with the cost of the cheapest way to it, the cheapest first.
    #[must_use]
    pub fn cells(&self) -> &[(Pos, Cost)] {
        &self.cells
    }

    /// The cost of the cheapest way to `pos`, if that is in range.
    #[must_use]
    pub fn get(&self, pos: Pos) -> Option<Cost> {
        self.ways.get(&pos).map(|way| way.0)
    }

    /// That way.
    #[must_use]
    pub fn route_to(&self, pos: Pos) -> Option<Route> {
        let cost = self.get(pos)?;
        let mut cells: Vec<Pos> = std::iter::successors(Some(pos), |at| self.ways[at].1).collect();
        cells.reverse();
        Some(Route { cells, cost, arrives: true })
    }
}
