//! Mazes from a seed, one algorithm a module.

mod maze;
mod pacman;
mod snake;

pub use maze::{Algorithm, MazeOptions, maze};
pub use pacman::{pacman, pacman_sized};
pub(crate) use snake::snake_level;
pub use snake::{empty_board, snake};

pub(crate) use maze::maze_level;
