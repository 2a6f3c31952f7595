//! Who met whom.

use crate::Pos;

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

    /// Whether the two ended on one cell or swapped cells. Nobody slips through anybody.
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
        self.to == other.to || (self.to == other.from && self.from == other.to)
    }
}
