//! What the rules read where a setting is one of some words.

use crate::Dir;

/// How time passes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Mode {
    /// Sixty ticks a second, with movement between cells.
    Arcade,
    /// The world moves one cell when the player does. There are no pauses, and points are a tenth of the arcade's.
    Turns,
}

/// The way that the first snake starts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Heading {
    Auto,
    Sideways,
    Fixed(Dir),
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Difficulty {
    /// In percent of the arcade's, as is `fright_time`.
    pub(crate) ghost_speed: u32,
    pub(crate) fright_time: u32,
}
