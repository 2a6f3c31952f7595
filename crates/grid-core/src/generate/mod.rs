//! Mazes from a seed, one algorithm a module.

mod pacman;
mod snake;

pub use pacman::{pacman, pacman_sized};
pub(crate) use snake::snake_level;
pub use snake::{empty_board, snake};
