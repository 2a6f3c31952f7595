//! Mazes from a seed, one algorithm a module.

mod pacman;

pub use pacman::{pacman, pacman_sized};
