//! A* for any walker, guided by the costs between every cell and a few far ones (Goldberg and Harrelson's ALT).
//!
//! A way from a cell to the goal costs at least how much further the cell is from a landmark than the goal is, and
//! at least how much further a landmark is from the goal than from the cell. These bounds never overestimate a step,
//! so routes are exactly cheapest.

use std::sync::Arc;

use crate::path::cost::{DIAGONAL, STRAIGHT, UNREACHED};
use crate::path::fixed::CachedGround;
use crate::path::frontier::Frontier;
use crate::path::spread::{expand, retrace};
use crate::path::{Cost, Route, Walker, both_ends, ground};
use crate::{Grid, Map, Pos};

const LANDMARKS: usize = 16;
/// For a landmark with no way. A way that is too dear to count is one less, which only weakens the bound.
const NO_WAY: i32 = i32::MAX;

/// The cost from a cell to each landmark, and then from each landmark to it, negated.
#[derive(Debug, Clone, Copy)]
#[repr(align(64))]
struct LandmarkCosts([i32; 2 * LANDMARKS]);

impl LandmarkCosts {
    /// The least that a way from here to `goal` can cost.
    #[inline(always)]
    fn lower_bound(&self, goal: &Self) -> i32 {
        self.0.iter().zip(&goal.0).fold(0, |gap, (here, there)| gap.max(here.wrapping_sub(*there)))
    }
}

#[derive(Debug)]
struct Landmarks {
    fixed: CachedGround,
    is_flat: bool,
    /// What the costs count in. Every step costs a multiple of it.
    unit: i64,
    costs: Grid<LandmarkCosts>,
}

#[derive(Debug, Clone)]
pub(super) struct LandmarkSearch {
    landmarks: Arc<Landmarks>,
    frontiers: Box<[Frontier; 2]>,
}

impl LandmarkSearch {
    pub(super) fn new<C: Fn(Pos) -> Option<u32>>(map: &Map, walker: &Walker<C>) -> Self {
        let unknown =
            LandmarkCosts(std::array::from_fn(|lane| if lane < LANDMARKS { NO_WAY } else { -NO_WAY }));
        let mut landmarks = Landmarks {
            fixed: CachedGround::new(map, walker),
            is_flat: ground::is_flat(map),
            unit: if walker.steps.diagonal == DIAGONAL { 1 } else { STRAIGHT },
            costs: Grid::new(map.width(), map.height(), unknown),
        };
        let mut frontier = Frontier::new(map);
        // Each landmark is the cell that is furthest from all those before it.
        let mut gaps = Grid::new(map.width(), map.height(), UNREACHED);
        let mut next = landmarks.edge_of_largest_region(&mut frontier);
        for lane in 0..LANDMARKS {
            let Some(landmark) = next.take() else { break };
            let in_units = |cost: i64| (cost / landmarks.unit).min(i64::from(NO_WAY - 1)) as i32;
            landmarks.flood::<true>(&mut frontier, landmark);
            for pos in map.positions().filter(|&pos| frontier.cost(pos) != UNREACHED) {
                landmarks.costs[pos].0[lane] = in_units(frontier.cost(pos));
            }
            landmarks.flood::<false>(&mut frontier, landmark);
            let mut widest = 0;
            for pos in map.positions().filter(|&pos| frontier.cost(pos) != UNREACHED) {
                landmarks.costs[pos].0[LANDMARKS + lane] = -in_units(frontier.cost(pos));
                gaps[pos] = gaps[pos].min(frontier.cost(pos));
                if gaps[pos] > widest {
                    (widest, next) = (gaps[pos], Some(pos));
                }
            }
        }
        Self { landmarks: Arc::new(landmarks), frontiers: Box::new([frontier, Frontier::new(map)]) }
    }

    pub(super) fn route(&mut self, from: Pos, to: Pos) -> Option<Route> {
        let (landmarks, [frontier, back]) = (&*self.landmarks, &mut *self.frontiers);
        let (ground, start, goal) =
            (landmarks.fixed.ground(), landmarks.costs.get(from)?, landmarks.costs.get(to)?);
        if from != to && ground.entry(to).is_none() {
            return None;
        }
        if from != to && landmarks.is_flat && ground.entry(from).is_some() {
            return both_ends::guided(frontier, back, &ground, from, to, |pos| {
                let here = &landmarks.costs[pos];
                (i64::from(here.lower_bound(goal)) - i64::from(start.lower_bound(here))) * landmarks.unit
            });
        }
        frontier.start(from, 0);
        loop {
            let (pos, cost, _) = frontier.explore()?;
            if pos == to {
                return Some(Route {
                    cells: retrace(frontier, &ground, to),
                    cost: Cost(cost),
                    arrives: true,
                });
            }
            expand::<false, _>(frontier, &ground, landmarks.is_flat, (pos, cost), UNREACHED, |pos| {
                i64::from(landmarks.costs[pos].lower_bound(goal)) * landmarks.unit
            });
        }
    }
}

impl Landmarks {
    fn flood<const IS_BACKWARD: bool>(&self, frontier: &mut Frontier, source: Pos) {
        frontier.start(source, 0);
        while let Some((pos, cost, _)) = frontier.explore() {
            expand::<IS_BACKWARD, _>(
                frontier,
                &self.fixed.ground(),
                self.is_flat,
                (pos, cost),
                UNREACHED,
                |_| 0,
            );
        }
    }

    /// A far cell of the largest region, where the landmarks do most good.
    fn edge_of_largest_region(&self, frontier: &mut Frontier) -> Option<Pos> {
        let mut is_unseen = self.fixed.entries.map(Option::is_some);
        // One-way cells let regions overlap, and this keeps them from being flooded again and again.
        let (mut work_left, mut largest) = (2 * is_unseen.cells().len(), (0, None));
        for pos in is_unseen.positions() {
            if is_unseen[pos] && work_left > 0 {
                self.flood::<false>(frontier, pos);
                let region = frontier.explored();
                region.iter().for_each(|&pos| is_unseen[pos] = false);
                (work_left, largest) = (
                    work_left.saturating_sub(region.len()),
                    largest.max((region.len(), region.last().copied())),
                );
            }
        }
        largest.1
    }
}
