//! Shortest paths and distance fields, in four directions through tunnels, portals and one-way cells.
//!
//! For one route use [`shortest_path`], for many a [`Searcher`], and for many walkers with one goal, or
//! one walker with many goals, [`Distances`]. [`Reach`] tells where a walker can go.

mod bounded;
mod distances;
mod marks;
mod reach;
mod searcher;
#[cfg(test)]
mod tests;
mod wrapping;

pub use distances::Distances;
pub use reach::Reach;
pub use searcher::Searcher;

use crate::{Map, Pos};

/// A shortest route, both ends included, or `None` if there is none.
///
/// ```
/// use grid_core::{Maze, Pos, path::shortest_path};
///
/// let maze = Maze::from_picture("P#E\n...")?;
/// let route = shortest_path(maze.map(), Pos::new(0, 0), Pos::new(2, 0));
/// assert_eq!(route.map(|cells| cells.len() - 1), Some(4));
/// # Ok::<(), grid_core::Problems>(())
/// ```
#[must_use]
pub fn shortest_path(map: &Map, from: Pos, to: Pos) -> Option<Vec<Pos>> {
    Searcher::new(map).path(from, to)
}
