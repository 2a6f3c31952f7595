//! The steps that one walker can take on one map, and what they cost.

use super::cost::STRAIGHT;
use super::steps::Steps;
use crate::{Dir, Map, Pos};

const DIAGONALS: [(Dir, Dir); 4] =
    [(Dir::Up, Dir::Left), (Dir::Up, Dir::Right), (Dir::Down, Dir::Left), (Dir::Down, Dir::Right)];

pub(super) struct Ground<'a, C> {
    pub(super) map: &'a Map,
    pub(super) steps: Steps,
    pub(super) costs: C,
}

/// Whether no step of any walker crosses an edge or meets a passage. It looks along the edges to tell.
///
/// This asks more than [`Map::is_flat`], as a step that is diagonal, or starts on a wall, crosses with no tunnel.
pub(super) fn is_flat(map: &Map) -> bool {
    let (right, bottom) = (map.width() - 1, map.height() - 1);
    let rows = (0..=right).flat_map(|x| [Pos::new(x, 0), Pos::new(x, bottom)]);
    let columns = (0..=bottom).flat_map(|y| [Pos::new(0, y), Pos::new(right, y)]);
    map.is_reversible() && !(map.wraps() && rows.chain(columns).any(|pos| map.is_open(pos)))
}

impl<C: Fn(Pos) -> Option<u32>> Ground<'_, C> {
    /// What entering `pos` costs for each unit of length, or `None` if it cannot be entered.
    #[inline(always)]
    pub(super) fn entry(&self, pos: Pos) -> Option<i64> {
        if self.map.is_open(pos) { self.floor_entry(pos) } else { None }
    }

    /// The same for a cell that is known to be floor.
    #[inline(always)]
    pub(super) fn floor_entry(&self, pos: Pos) -> Option<i64> {
        (self.costs)(pos).map(|cost| i64::from(cost.max(1)))
    }

    /// Whether the two cells beside a diagonal step let it pass, portals and one-way cells aside.
    #[inline(always)]
    pub(super) fn has_room(&self, from: Pos, to: Pos) -> bool {
        let is_free = |x, y| {
            self.entry(Pos::new(x, y)).is_some() || (self.steps.passes_units && self.fits(Pos::new(x, y)))
        };
        self.steps.cuts_corners || (is_free(from.x, to.y) && is_free(to.x, from.y))
    }

    #[inline(never)]
    fn fits(&self, pos: Pos) -> bool {
        self.steps.covered(self.map, pos).all(|cell| self.map.is_open(cell) && !self.map.is_passage(cell))
    }

    /// Gives the end and the cost of each step from `pos`, whatever `pos` is made of. Straight steps come last.
    #[inline]
    pub(super) fn for_each_step(&self, pos: Pos, mut visit: impl FnMut(Pos, i64)) {
        let mut step = |next: Pos, length: i64| {
            if let Some(entry) = self.entry(next) {
                visit(next, entry * length);
            }
        };
        self.for_each_diagonal(pos, |next| step(next, self.steps.diagonal));
        Dir::ALL.into_iter().filter_map(|dir| self.map.leads(pos, dir)).for_each(|next| step(next, STRAIGHT));
    }

    /// Gives the start and the length of each step that ends on `pos`, whatever the two are made of.
    #[inline]
    pub(super) fn for_each_step_into(&self, pos: Pos, mut visit: impl FnMut(Pos, i64)) {
        let entered = self.map.twin(pos).unwrap_or(pos);
        for dir in Dir::ALL {
            let before = self.map.adjacent(entered, dir.opposite());
            if let Some(before) = before.filter(|&before| self.map.leads(before, dir) == Some(pos)) {
                visit(before, STRAIGHT);
            }
        }
        self.for_each_diagonal(pos, |before| visit(before, self.steps.diagonal));
    }

    /// Gives each cell from which a step enters `pos`, with the cost of that step.
    #[inline]
    pub(super) fn for_each_step_back(&self, pos: Pos, mut visit: impl FnMut(Pos, i64)) {
        if let Some(entry) = self.entry(pos) {
            self.for_each_step_into(pos, |before, length| visit(before, entry * length));
        }
    }

    /// Gives the cells that a diagonal step joins to `pos`, whatever the two are made of. Such a step goes both ways.
    #[inline]
    fn for_each_diagonal(&self, pos: Pos, mut visit: impl FnMut(Pos)) {
        if !self.steps.has_diagonals() || self.map.is_passage(pos) {
            return;
        }
        for (upright, sideways) in DIAGONALS {
            let (Some(one), Some(other)) =
                (self.map.adjacent(pos, upright), self.map.adjacent(pos, sideways))
            else {
                continue;
            };
            let next = Pos::new(other.x, one.y);
            let brushes_a_passage = self.map.is_passage(one) || self.map.is_passage(other);
            let has_room = self.has_room(pos, next) && (self.steps.cuts_corners || !brushes_a_passage);
            if has_room && !self.map.is_passage(next) {
                visit(next);
            }
        }
    }
}
