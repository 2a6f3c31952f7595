//! The shape of a walker and of its steps.

use super::cost::{DIAGONAL, STRAIGHT};
use crate::{Map, Pos};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Steps {
    /// The length of the way to a diagonal neighbour, which in four directions is two steps.
    pub(super) diagonal: i64,
    pub(super) cuts_corners: bool,
    pub(super) passes_units: bool,
    pub(super) size: u8,
}

impl Steps {
    pub(super) const FOUR: Self =
        Self { diagonal: 2 * STRAIGHT, cuts_corners: false, passes_units: false, size: 1 };
    pub(super) const EIGHT: Self = Self { diagonal: DIAGONAL, ..Self::FOUR };

    #[inline]
    pub(super) const fn has_diagonals(self) -> bool {
        self.diagonal != Self::FOUR.diagonal
    }

    /// The cells under a walker whose place is `pos`.
    pub(super) fn covered(self, map: &Map, pos: Pos) -> impl Iterator<Item = Pos> {
        let side = i32::from(self.size);
        (0..side * side).map(move |index| map.wrapped(pos + Pos::new(index % side, index / side)))
    }

    /// The length of the way over so many columns and rows, with nothing in between.
    #[inline]
    pub(super) fn length(self, columns: u32, rows: u32) -> i64 {
        i64::from(columns.max(rows)) * STRAIGHT + i64::from(columns.min(rows)) * (self.diagonal - STRAIGHT)
    }
}
