use std::fmt;

use super::cost::{DIAGONAL, STRAIGHT};
use crate::Pos;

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
    #[inline]
    pub(super) fn cost(&self, pos: Pos) -> Option<u32> {
        self.costs.as_ref().map_or(Some(1), |costs| costs(pos))
    }
}

impl<C> fmt::Debug for Walker<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Walker").field("steps", &self.steps).finish_non_exhaustive()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Steps {
    /// The length of the way to a diagonal neighbour, which in four directions is two steps.
    pub(super) diagonal: i64,
    pub(super) cuts_corners: bool,
}

impl Steps {
    pub(super) const FOUR: Self = Self { diagonal: 2 * STRAIGHT, cuts_corners: false };
    pub(super) const EIGHT: Self = Self { diagonal: DIAGONAL, cuts_corners: false };

    #[inline]
    pub(super) const fn has_diagonals(self) -> bool {
        self.diagonal != Self::FOUR.diagonal
    }

    /// The length of the way over so many columns and rows, with nothing in between.
    #[inline]
    pub(super) fn length(self, columns: u32, rows: u32) -> i64 {
        i64::from(columns.max(rows)) * STRAIGHT + i64::from(columns.min(rows)) * (self.diagonal - STRAIGHT)
    }
}
