use std::num::NonZeroU32;

use super::Walker;
use super::ground::Ground;
use super::steps::Steps;
use crate::{Grid, Map, Pos};

/// A map and a walker that has been asked once about every cell.
#[derive(Debug, Clone)]
pub(super) struct CachedGround {
    pub(super) map: Map,
    steps: Steps,
    /// What each cell costs to enter.
    pub(super) entries: Grid<Option<NonZeroU32>>,
}

impl CachedGround {
    pub(super) fn new<C: Fn(Pos) -> Option<u32>>(map: &Map, walker: &Walker<C>) -> Self {
        let entry = |pos| NonZeroU32::new(map.is_open(pos).then(|| walker.cost(map, pos))??.max(1));
        Self {
            map: map.clone(),
            steps: walker.steps,
            entries: Grid::from_fn(map.width(), map.height(), entry),
        }
    }

    pub(super) fn ground(&self) -> Ground<'_, impl Fn(Pos) -> Option<u32>> {
        Ground { map: &self.map, steps: self.steps, costs: |pos| self.entries[pos].map(NonZeroU32::get) }
    }
}
