//! Who met whom.

use crate::{Dir, Map, Pos};

/// Where somebody was before a round of moves, and where they are after it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Move {
    /// The cell before.
    pub from: Pos,
    /// The cell after. The same as `from` for one who stood still.
    pub to: Pos,
}

impl Move {
    /// A move between two cells.
    #[must_use]
    pub const fn new(from: Pos, to: Pos) -> Self {
        Self { from, to }
    }

    /// Whether the two ended on one cell, swapped cells or crossed on diagonal steps. Nobody slips through anybody.
    ///
    /// On a map with portals, or with diagonal steps across an edge, use [`meets_on`](Self::meets_on).
    ///
    /// ```
    /// use grid_core::{Pos, collision::Move};
    ///
    /// let [a, b, c] = [0, 1, 2].map(|x| Pos::new(x, 0));
    /// assert!(Move::new(a, b).meets(Move::new(c, b)), "an odd gap");
    /// assert!(Move::new(a, b).meets(Move::new(b, a)), "an even gap");
    /// assert!(!Move::new(a, b).meets(Move::new(b, c)), "following is no hit");
    /// ```
    #[must_use]
    #[inline]
    pub fn meets(self, other: Self) -> bool {
        let is_diagonal = self.from.x.abs_diff(self.to.x) == 1 && self.from.y.abs_diff(self.to.y) == 1;
        self.joins_or_swaps(other) || (is_diagonal && self.crosses(other))
    }

    /// As [`meets`](Self::meets), for two steps on `map`. One who steps onto a portal also meets who stands on it,
    /// and diagonals also cross on an edge that wraps.
    ///
    /// ```
    /// use grid_core::{Map, Pos, Terrain, collision::Move};
    ///
    /// let [start, near, far] = [0, 1, 7].map(|x| Pos::new(x, 0));
    /// let map = Map::from_fn(9, 1, |_| Terrain::Floor).with_portals([(near, far)]);
    /// assert!(Move::new(start, far).meets_on(&map, Move::new(near, near)));
    /// ```
    #[must_use]
    pub fn meets_on(self, map: &Map, other: Self) -> bool {
        let portal = |step: Self| map.twin(step.to).filter(|_| step.from != step.to);
        let is_beside = |cell| {
            map.contains(self.from) && Dir::ALL.iter().any(|&dir| map.adjacent(self.from, dir) == Some(cell))
        };
        let is_diagonal = is_beside(other.from) && is_beside(other.to) && map.twin(self.to).is_none();
        self.meeting(portal(self), other, portal(other)).is_some() || (is_diagonal && self.crosses(other))
    }

    /// The cells that the two were on when they met, if their straight steps did. Each comes with the portal that it
    /// stepped onto, if any.
    #[inline]
    pub(crate) fn meeting(
        self,
        portal: Option<Pos>,
        other: Self,
        others_portal: Option<Pos>,
    ) -> Option<(Pos, Pos)> {
        let met = |one: Option<Pos>, two: Option<Pos>| {
            let ends = one.zip(two)?;
            Self::new(self.from, ends.0).joins_or_swaps(Self::new(other.from, ends.1)).then_some(ends)
        };
        met(Some(self.to), Some(other.to))
            .or_else(|| met(portal, Some(other.to)))
            .or_else(|| met(Some(self.to), others_portal))
            .or_else(|| met(portal, others_portal))
    }

    #[inline]
    fn joins_or_swaps(self, other: Self) -> bool {
        self.to == other.to || (self.to == other.from && self.from == other.to)
    }

    /// Whether the two are the diagonals of one rectangle.
    #[inline]
    fn crosses(self, other: Self) -> bool {
        let corners = (Pos::new(self.from.x, self.to.y), Pos::new(self.to.x, self.from.y));
        corners == (other.from, other.to) || corners == (other.to, other.from)
    }
}
