//! Pac-Man's mazes.

use crate::BuiltIn;

/// The real-time mazes, in playing order.
pub const ARCADE: &[BuiltIn] = folder!("pacman": "classic", "orbit", "clover", "express", "cascade", "butterfly", "hourglass", "citadel");

/// The mazes that are played turn by turn.
pub const TURNS: &[BuiltIn] = folder!("pacman": "tutorial", "pursuit");

/// The real-time mazes with portals and one-way cells.
pub const PASSAGES: &[BuiltIn] = folder!("pacman": "warp", "gyratory");
