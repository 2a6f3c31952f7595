//! Maps, movement, collision and ghost chasing for games on a grid.
// The games that use the rest of the crate are being added.
#![allow(dead_code, unused_imports)]

pub mod bots;
pub mod chase;
pub mod collision;
#[cfg(feature = "formats")]
pub mod format;
pub mod games;
pub mod generate;
mod grid;
mod map;
mod maze;
pub mod movement;
pub mod path;
mod problem;
mod random;
pub mod replay;
pub mod settings;
pub mod text;

pub use games::Game;
pub use grid::{Dir, Dirs, Grid, Pos};
pub use map::{Map, Terrain};
pub use maze::{Maze, Tile};
pub use problem::{Problem, Problems};
pub use random::Rng;
pub use settings::Settings;
