//! What the player has picked up.

use crate::KeyColor;
use crate::games::Checksum;

/// A set of key colours.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct KeySet(u8);

impl KeySet {
    /// How many different sets there are.
    pub(super) const SETS: usize = 1 << KeyColor::ALL.len();
    pub(super) const NONE: Self = Self(0);
    pub(super) const ALL: Self = Self(Self::SETS as u8 - 1);

    pub(super) fn sets() -> impl Iterator<Item = Self> {
        (0..Self::SETS as u8).map(Self)
    }

    pub(super) const fn contains(self, color: KeyColor) -> bool {
        self.0 & (1 << color as u8) != 0
    }

    pub(super) const fn with(self, color: KeyColor) -> Self {
        Self(self.0 | 1 << color as u8)
    }

    /// Its place among the [`sets`](Self::sets).
    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }
}

/// Keys, and gems by their number in reading order.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Bag {
    pub(super) keys: KeySet,
    /// The first 64 gems, a bit each. They stand apart so that a search seldom allocates.
    first_gems: u64,
    later_gems: Vec<u64>,
}

impl Bag {
    pub(super) fn has_gem(&self, gem: usize) -> bool {
        let word = (gem / 64).checked_sub(1).map_or(Some(&self.first_gems), |word| self.later_gems.get(word));
        word.is_some_and(|word| word & (1 << (gem % 64)) != 0)
    }

    pub(super) fn add_gem(&mut self, gem: usize) {
        self.later_gems.resize(self.later_gems.len().max(gem / 64), 0);
        let word = (gem / 64).checked_sub(1).map_or(&mut self.first_gems, |word| &mut self.later_gems[word]);
        *word |= 1 << (gem % 64);
    }

    pub(super) fn count_gems(&self) -> usize {
        self.later_gems.iter().chain([&self.first_gems]).map(|word| word.count_ones() as usize).sum()
    }

    /// An empty bag adds nothing, so a maze with no key or gem has the checksums that it always had.
    pub(super) fn add_to(&self, sum: &mut Checksum) {
        if *self != Self::default() {
            sum.add(self.keys.0).add(self.first_gems);
            self.later_gems.iter().for_each(|&word| _ = sum.add(word));
        }
    }
}
