use std::fmt;

use super::Cost;
use super::cost::STRAIGHT;
use super::ground::Ground;
use super::steps::Steps;
use crate::{Map, Pos};

/// How somebody moves: in which directions, and what each cell costs to enter.
///
/// A step costs its length times the cost of the cell where it ends. To a diagonal step, a portal or a
/// one-way cell is a wall. A walker is cheap to make, so make one for each query.
///
/// ```
/// use grid_core::{Pos, path::Walker};
///
/// let (swamp, troll) = (Pos::new(2, 0), Pos::new(3, 1));
/// let walker = Walker::eight_way().cutting_corners().with_costs(|at| match at {
///     _ if at == troll => None,
///     _ if at == swamp => Some(5),
///     _ => Some(1),
/// });
/// ```
#[derive(Clone, Copy)]
pub struct Walker<C = fn(Pos) -> Option<u32>> {
    pub(super) steps: Steps,
    pub(super) costs: Option<C>,
}

impl Walker {
    /// Steps up, left, down and right. Every cell of floor costs 1.
    #[must_use]
    pub const fn four_way() -> Self {
        Self { steps: Steps::FOUR, costs: None }
    }

    /// Also steps diagonally, for the root of two, where both cells beside the step are free.
    #[must_use]
    pub const fn eight_way() -> Self {
        Self { steps: Steps::EIGHT, costs: None }
    }
}

impl<C> Walker<C> {
    /// A diagonal step needs only its own end free, and so may also pass between two walls.
    #[must_use]
    pub const fn cutting_corners(mut self) -> Self {
        self.steps.cuts_corners = true;
        self
    }

    /// A cell that its [costs](Self::with_costs) block holds a unit, which a diagonal step may pass beside. A wall
    /// still fills its corners.
    #[must_use]
    pub const fn passing_units(mut self) -> Self {
        self.steps.passes_units = true;
        self
    }

    /// It covers a square of so many cells a side, and its place is the top left one, in a trip too.
    ///
    /// All that it covers must be free, so its costs should not block its own cells. A step costs what the dearest of
    /// them does. It fits into no portal or one-way cell.
    #[must_use]
    pub const fn with_size(mut self, side: u8) -> Self {
        self.steps.size = if side == 0 { 1 } else { side };
        self
    }

    /// A diagonal step is as long as a straight one, as where every move takes a turn.
    #[must_use]
    pub const fn with_equal_steps(mut self) -> Self {
        if self.steps.has_diagonals() {
            self.steps.diagonal = STRAIGHT;
        }
        self
    }

    /// `costs` gives what a cell costs to enter, or `None` if it is blocked like a wall. 0 counts as 1.
    ///
    /// It is asked only about the map's floor, perhaps several times, and must keep to its answer during a query.
    #[must_use]
    pub fn with_costs<D: Fn(Pos) -> Option<u32>>(self, costs: D) -> Walker<D> {
        Walker { steps: self.steps, costs: Some(costs) }
    }
}

impl<C: Fn(Pos) -> Option<u32>> Walker<C> {
    /// Where each step from `pos` leads, and what it costs. Straight steps come first, in the order of
    /// [`Dir::ALL`](crate::Dir::ALL).
    #[must_use]
    pub fn steps_from(&self, map: &Map, pos: Pos) -> Vec<(Pos, Cost)> {
        if !map.contains(pos) {
            return Vec::new();
        }
        let mut steps = Vec::new();
        self.ground(map).for_each_step(pos, |next, cost| steps.push((next, Cost(cost))));
        let straight = crate::Dir::ALL.map(|dir| map.leads(pos, dir));
        steps.sort_by_key(|&(next, _)| !straight.contains(&Some(next)));
        steps
    }

    /// Whether a step may end on `pos`.
    #[must_use]
    pub fn can_enter(&self, map: &Map, pos: Pos) -> bool {
        self.ground(map).entry(pos).is_some()
    }

    pub(super) fn ground<'a>(&'a self, map: &'a Map) -> Ground<'a, impl Fn(Pos) -> Option<u32>> {
        Ground { map, steps: self.steps, costs: move |pos| self.cost(map, pos) }
    }

    /// What it costs to come to stand on a cell of floor.
    #[inline]
    pub(super) fn cost(&self, map: &Map, pos: Pos) -> Option<u32> {
        if self.steps.size == 1 {
            return self.cell_cost(pos);
        }
        let cost = |cell| (map.is_open(cell) && !map.is_passage(cell)).then(|| self.cell_cost(cell))?;
        self.steps.covered(map, pos).try_fold(1, |dearest, cell| Some(cost(cell)?.max(dearest)))
    }

    #[inline]
    pub(super) fn cell_cost(&self, pos: Pos) -> Option<u32> {
        self.costs.as_ref().map_or(Some(1), |costs| costs(pos))
    }
}

/// A [`Walker`] whose costs are behind a pointer.
pub type DynWalker<'a> = Walker<&'a dyn Fn(Pos) -> Option<u32>>;

/// Any [`Walker`], for what cannot be generic, such as a [`Chaser`](crate::chase::Chaser). Pass `&walker`.
pub trait AnyWalker {
    /// The same walker.
    fn as_dyn(&self) -> DynWalker<'_>;
}

impl<C: Fn(Pos) -> Option<u32>> AnyWalker for Walker<C> {
    fn as_dyn(&self) -> DynWalker<'_> {
        Walker { steps: self.steps, costs: self.costs.as_ref().map(|costs| costs as _) }
    }
}

impl<C> fmt::Debug for Walker<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Walker").field("steps", &self.steps).finish_non_exhaustive()
    }
}
