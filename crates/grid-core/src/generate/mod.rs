//! Mazes from a seed, one algorithm a module.

mod maze;
#[cfg(feature = "games")]
mod pacman;
#[cfg(feature = "games")]
mod snake;

pub use maze::{Algorithm, MazeOptions, maze};
#[cfg(feature = "games")]
pub use pacman::{pacman, pacman_sized};
#[cfg(feature = "games")]
pub(crate) use snake::snake_level;
#[cfg(feature = "games")]
pub use snake::{empty_board, snake};

pub(crate) use maze::maze_level;
