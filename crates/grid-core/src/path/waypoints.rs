//! A route pulled straight.

use super::{Route, Walker};
use crate::{Map, Pos};

impl Route {
    /// Some of its cells, both ends included, to be joined by straight lines at any angle.
    ///
    /// Along a line that takes the place of several steps, the walker's whole square overlaps no wall or blocked
    /// cell, and no cell dearer than the cheapest that those steps enter. A step through a portal or a tunnel stays.
    ///
    /// ```
    /// use grid_core::path::{Searcher, Trip, Walker};
    /// use grid_core::{Map, Pos, Terrain};
    ///
    /// let (map, walker) = (Map::from_fn(9, 9, |_| Terrain::Floor), Walker::four_way());
    /// let (from, to) = (Pos::new(0, 0), Pos::new(8, 3));
    /// let route = Searcher::new(&map).route(&walker, &Trip::new(from, to)).unwrap();
    /// assert_eq!(route.waypoints(&map, &walker), [from, to]);
    /// ```
    #[must_use]
    pub fn waypoints<C: Fn(Pos) -> Option<u32>>(&self, map: &Map, walker: &Walker<C>) -> Vec<Pos> {
        let ground = walker.ground(map);
        let entry = |pos| ground.entry(pos).filter(|_| !map.is_passage(pos));
        let can_skip = |stretch: &[Pos]| {
            let (from, to) = (stretch[0], stretch[stretch.len() - 1]);
            let step = |pair: &[Pos]| entry(pair[1]).filter(|_| pair[0].chebyshev(pair[1]) == 1);
            let cheapest = stretch.windows(2).map(step).min().flatten();
            let is_clear = |pos| pos == from || entry(pos).is_some_and(|cost| Some(cost) <= cheapest);
            !map.is_passage(from) && swept(from, to).all(is_clear)
        };
        let (mut waypoints, mut rest) = (self.cells[..1].to_vec(), &self.cells[..]);
        while rest.len() > 1 {
            // Strides that double and then halve keep the time near that of walking the route.
            let (mut steps, mut stride, mut is_growing) = (1, 1, true);
            while stride > 0 && steps < rest.len() - 1 {
                let further = (steps + stride).min(rest.len() - 1);
                let is_straight = can_skip(&rest[..=further]);
                steps = if is_straight { further } else { steps };
                is_growing &= is_straight;
                stride = if is_growing { stride * 2 } else { stride / 2 };
            }
            waypoints.push(rest[steps]);
            rest = &rest[steps..];
        }
        waypoints
    }
}

/// The cells that a square of one cell overlaps as it slides from `from` to `to`.
fn swept(from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
    let is_upright = from.x.abs_diff(to.x) < from.y.abs_diff(to.y);
    let turned = move |pos: Pos| if is_upright { Pos::new(pos.y, pos.x) } else { pos };
    let way = turned(to - from);
    let (long, short) = (i64::from(way.x.abs()), i64::from(way.y.abs()));
    (0..=long).flat_map(move |along| {
        let middle = along * short / long.max(1);
        let is_near = move |&across: &i64| (along * short - across * long).abs() < long + short;
        ((middle - 1).max(0)..=(middle + 2).min(short)).filter(is_near).map(move |across| {
            from + turned(Pos::new(along as i32 * way.x.signum(), across as i32 * way.y.signum()))
        })
    })
}
