//! Portals and one-way cells: the steps that cannot simply be walked back.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{FLOOR, Map, NEAR_PASSAGE, wrapped};
use crate::{Dir, Dirs, Grid, Pos};

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Passages {
    /// Each pair, both ways round.
    twins: BTreeMap<Pos, Pos>,
    one_ways: Option<Grid<Option<Dir>>>,
}

impl Map {
    /// The same map with these pairs of portals, in place of any that it had. A step onto one ends on its twin.
    ///
    /// A pair is ignored unless it is two cells of the map that no earlier pair has. A portal whose twin is no floor
    /// cannot be entered.
    ///
    /// ```
    /// use grid_core::{Dir, Map, Pos, Terrain};
    ///
    /// let (near, far) = (Pos::new(1, 0), Pos::new(7, 0));
    /// let map = Map::from_fn(9, 1, |_| Terrain::Floor).with_portals([(near, far)]);
    /// assert_eq!(map.step(Pos::new(0, 0), Dir::Right), Some(far));
    /// assert_eq!(map.step(far, Dir::Left), Some(Pos::new(6, 0)), "leaving one is an ordinary step");
    /// ```
    #[must_use]
    pub fn with_portals(&self, pairs: impl IntoIterator<Item = (Pos, Pos)>) -> Self {
        let mut twins = BTreeMap::new();
        for (one, other) in pairs {
            let is_free = |end| self.cells.contains(end) && !twins.contains_key(&end);
            if one != other && is_free(one) && is_free(other) {
                twins.extend([(one, other), (other, one)]);
            }
        }
        let one_ways = self.passages.as_ref().and_then(|passages| passages.one_ways.clone());
        self.with_passages(Passages { twins, one_ways })
    }

    /// The same map, where a cell for which `way` gives a direction is entered and left only in that direction.
    /// These replace any one-way cells that it had.
    ///
    /// ```
    /// use grid_core::{Dir, Map, Pos, Terrain};
    ///
    /// let map = Map::from_fn(3, 1, |_| Terrain::Floor).with_one_ways(|at| (at.x == 1).then_some(Dir::Right));
    /// assert_eq!(map.step(Pos::new(0, 0), Dir::Right), Some(Pos::new(1, 0)));
    /// assert_eq!(map.step(Pos::new(2, 0), Dir::Left), None);
    /// ```
    #[must_use]
    pub fn with_one_ways(&self, way: impl FnMut(Pos) -> Option<Dir>) -> Self {
        let ways = Grid::from_fn(self.width(), self.height(), way);
        let one_ways = ways.cells().iter().any(Option::is_some).then_some(ways);
        let twins = self.passages.as_ref().map(|passages| passages.twins.clone()).unwrap_or_default();
        self.with_passages(Passages { twins, one_ways })
    }

    /// The other end, if `pos` is a portal.
    #[must_use]
    pub fn twin(&self, pos: Pos) -> Option<Pos> {
        self.passages.as_ref()?.twins.get(&pos).copied()
    }

    /// Its direction, if `pos` is a one-way cell.
    #[must_use]
    pub fn one_way(&self, pos: Pos) -> Option<Dir> {
        *self.passages.as_ref()?.one_ways.as_ref()?.get(pos)?
    }

    /// Whether every step can be undone by the opposite one: there is no portal and no one-way cell.
    #[must_use]
    #[inline]
    pub const fn is_reversible(&self) -> bool {
        self.passages.is_none()
    }

    /// The cell from which a step toward `dir` ends on `pos`, if there is one.
    #[must_use]
    pub fn step_back(&self, pos: Pos, dir: Dir) -> Option<Pos> {
        let entered = self.is_open(pos).then(|| self.landing(pos))?;
        let from = wrapped(&self.cells, entered, dir.opposite());
        self.exits(from).contains(dir).then_some(from)
    }

    /// Whether `pos` is a portal or a one-way cell.
    #[inline]
    pub(crate) fn is_passage(&self, pos: Pos) -> bool {
        !self.is_reversible() && (self.twin(pos).is_some() || self.one_way(pos).is_some())
    }

    /// Where a step from a cell of the map would end, were its start and its end floor.
    #[inline]
    pub(crate) fn leads(&self, pos: Pos, dir: Dir) -> Option<Pos> {
        let next = self.adjacent(pos, dir)?;
        if self.is_reversible() {
            return Some(next);
        }
        let allows = |cell| self.one_way(cell).is_none_or(|way| way == dir);
        let end = self.landing(next);
        (allows(pos) && allows(next) && (end == next || self.is_open(next))).then_some(end)
    }

    /// Both ends of every pair of portals.
    pub(crate) fn portals(&self) -> impl Iterator<Item = Pos> + '_ {
        self.passages.iter().flat_map(|passages| passages.twins.keys().copied())
    }

    /// Where somebody who steps onto `pos` ends.
    #[cold]
    pub(super) fn landing(&self, pos: Pos) -> Pos {
        self.twin(pos).unwrap_or(pos)
    }

    fn with_passages(&self, passages: Passages) -> Self {
        let passages = (passages != Passages::default()).then(|| Arc::new(passages));
        Self { passages, ..self.clone() }.rebuilt(self.wrap, |pos| self.terrain(pos))
    }

    /// Closes the exits that the passages forbid, and flags the cells whose steps they change.
    pub(super) fn apply_passages(&mut self) {
        let Some(passages) = self.passages.clone() else { return };
        let one_ways = passages.one_ways.iter().flat_map(Grid::iter).filter(|(_, way)| way.is_some());
        for pos in one_ways.map(|(pos, _)| pos).chain(passages.twins.keys().copied()) {
            let allowed = self.one_way(pos).map_or(Dirs::ALL, |way| Dirs::NONE.with(way));
            let entries = if self.is_open(self.landing(pos)) { allowed } else { Dirs::NONE };
            let cells = Arc::make_mut(&mut self.cells);
            for dir in Dir::ALL {
                let before = wrapped(cells, pos, dir.opposite());
                restrict(&mut cells[before], dir, entries);
                restrict(&mut cells[pos], dir, allowed);
            }
        }
    }
}

/// Flags a floor cell, and closes its exit toward `dir` unless that is `allowed`.
fn restrict(cell: &mut u8, dir: Dir, allowed: Dirs) {
    if *cell & FLOOR != 0 {
        *cell = (*cell | NEAR_PASSAGE) & !(Dirs::NONE.with(dir).bits() & !allowed.bits());
    }
}
