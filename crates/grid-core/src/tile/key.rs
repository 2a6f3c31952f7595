use std::fmt;

use super::Tile;

/// The colour of a key, and of the locks that it opens.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum KeyColor {
    /// `r` and `R`.
    Red,
    /// `n` and `N`, since `G` is a ghost.
    Green,
    /// `b` and `B`.
    Blue,
    /// `y` and `Y`.
    Yellow,
}

impl KeyColor {
    /// Every colour.
    pub const ALL: &[Self] = &[Self::Red, Self::Green, Self::Blue, Self::Yellow];

    /// `red`, `green`, `blue` or `yellow`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        ["red", "green", "blue", "yellow"][self as usize]
    }

    /// The key of this colour.
    #[must_use]
    pub const fn key(self) -> Tile {
        [Tile::KeyRed, Tile::KeyGreen, Tile::KeyBlue, Tile::KeyYellow][self as usize]
    }

    /// The lock of this colour.
    #[must_use]
    pub const fn lock(self) -> Tile {
        [Tile::LockRed, Tile::LockGreen, Tile::LockBlue, Tile::LockYellow][self as usize]
    }
}

impl fmt::Display for KeyColor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
