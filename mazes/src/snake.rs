//! Snake's boards.

use crate::BuiltIn;

/// The board that is played when none is named.
pub const DEFAULT: &[BuiltIn] = folder!("snake": "garden");

/// The three classic games.
pub const CLASSIC: &[BuiltIn] = folder!("snake": "walled", "wraparound", "open");
