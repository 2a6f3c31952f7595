//! Snake's boards.

use crate::BuiltIn;

/// The board that is played when none is named.
pub const DEFAULT: &[BuiltIn] = folder!("snake": "garden");

/// The three classic games.
pub const CLASSIC: &[BuiltIn] = folder!("snake": "walled", "wraparound", "open");

/// The boards with obstacles and a goal, easiest first.
pub const CAMPAIGN: &[BuiltIn] = folder!(
    "snake": "pillars", "rails", "frame", "compass", "orchard", "waves",
    "diamond", "chambers", "islands", "switchback", "keep", "vortex",
);

/// The boards with portals and one-way cells, each with a goal, easiest first.
pub const PASSAGES: &[BuiltIn] = folder!("snake": "airlock", "quarters", "whirlpool", "rapids");
