//! The mazes to find the way out of.

use crate::BuiltIn;

/// The three classic levels, easiest first.
pub const LEVELS: &[BuiltIn] = folder!("maze": "level1", "level2", "level3");

/// The mazes with ghosts, easiest first.
pub const HUNTED: &[BuiltIn] = folder!("maze": "courtyard", "crypt");

/// The puzzles, as one pack of levels.
pub const CAMPAIGN: BuiltIn = folder!("maze": "campaign")[0];
