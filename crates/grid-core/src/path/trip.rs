use super::Cost;
use crate::Pos;

/// Where a [route](super::Searcher::route) starts, where it may end, and how far to look.
///
/// ```
/// use grid_core::{Pos, path::Trip};
///
/// let (orc, hero) = (Pos::new(1, 1), Pos::new(9, 4));
/// let attack = Trip::new(orc, hero).ending_beside().or_nearest().with_cell_budget(500);
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Trip {
    pub(super) from: Pos,
    pub(super) goals: Vec<Pos>,
    pub(super) ends_beside: bool,
    pub(super) takes_nearest: bool,
    pub(super) cost_budget: Option<Cost>,
    pub(super) cell_budget: Option<usize>,
}

impl Trip {
    /// From any cell of the map, even a wall or a blocked one, to `goal`.
    #[must_use]
    pub fn new(from: Pos, goal: Pos) -> Self {
        Self::to_any(from, [goal])
    }

    /// To whichever of `goals` is cheapest to reach.
    #[must_use]
    pub fn to_any(from: Pos, goals: impl IntoIterator<Item = Pos>) -> Self {
        let goals = goals.into_iter().collect();
        Self { from, goals, ends_beside: false, takes_nearest: false, cost_budget: None, cell_budget: None }
    }

    /// Ends one step short of standing on the goal, which may then be a wall or blocked.
    #[must_use]
    pub fn ending_beside(self) -> Self {
        Self { ends_beside: true, ..self }
    }

    /// If no goal is reached, ends on the explored cell that is nearest to one, walls aside. Of several, the cheapest.
    #[must_use]
    pub fn or_nearest(self) -> Self {
        Self { takes_nearest: true, ..self }
    }

    /// Takes no route that costs more than this.
    #[must_use]
    pub fn with_cost_budget(self, cost: impl Into<Cost>) -> Self {
        Self { cost_budget: Some(cost.into()), ..self }
    }

    /// Gives up after exploring this many cells beyond the start, which bounds the time that a query takes.
    #[must_use]
    pub fn with_cell_budget(self, cells: usize) -> Self {
        Self { cell_budget: Some(cells), ..self }
    }

    /// The goal, if there is one only and the trip asks for no more than a way to it.
    pub(super) fn plain_goal(&self) -> Option<Pos> {
        let is_plain = !self.ends_beside && self.cost_budget.is_none() && self.cell_budget.is_none();
        (is_plain && self.goals.len() == 1).then(|| self.goals[0])
    }
}

/// The cheapest way that a search found.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Route {
    pub(super) cells: Vec<Pos>,
    pub(super) cost: Cost,
    pub(super) arrives: bool,
}

impl Route {
    /// One that arrives, by straight steps that each cost 1.
    pub(super) fn of_steps(cells: Vec<Pos>) -> Self {
        Self { cost: Cost::from(cells.len() as u32 - 1), cells, arrives: true }
    }

    /// Its cells, both ends included.
    #[must_use]
    pub fn cells(&self) -> &[Pos] {
        &self.cells
    }

    /// Its cells, to keep.
    #[must_use]
    pub fn into_cells(self) -> Vec<Pos> {
        self.cells
    }

    /// Where its first step leads, or `None` if it ends where it starts.
    #[must_use]
    pub fn first_step(&self) -> Option<Pos> {
        self.cells.get(1).copied()
    }

    /// What its steps cost together.
    #[must_use]
    pub const fn cost(&self) -> Cost {
        self.cost
    }

    /// False if it only goes [as near as it can](Trip::or_nearest).
    #[must_use]
    pub const fn arrives(&self) -> bool {
        self.arrives
    }
}
