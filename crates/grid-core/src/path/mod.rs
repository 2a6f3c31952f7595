//! Shortest routes and fields, through tunnels, portals and one-way cells.
//!
//! | For | In four directions, with all floor alike | For any [`Walker`]: with costs, or in eight directions |
//! |---|---|---|
//! | a route | [`shortest_path`], or for many [`Searcher::path`] | [`Searcher::route`] of a [`Trip`] |
//! | very many routes on walls that stay | [`PreparedMap::new`] | [`PreparedMap::for_walker`] |
//! | many walkers with the same goals | [`Distances`] | [`CostField`], also to flee by |
//! | where a walker can go | [`Reach`] | [`MovementRange`] |
//! | a route at any angle | | [`Route::waypoints`] |
//!
//! All follow one rule: a walker may leave a wall or a blocked cell, and never enter one.

mod bits;
mod both_ends;
mod bounded;
mod cost;
mod distances;
mod field;
mod fixed;
mod frontier;
mod ground;
mod jumps;
mod marks;
mod prepared;
mod queue;
mod range;
mod reach;
#[cfg(test)]
mod route_tests;
mod searcher;
mod spread;
mod steps;
#[cfg(test)]
mod tests;
mod trip;
mod walker;
mod waypoints;
mod weighted;
mod wrapping;

pub use cost::Cost;
pub use distances::Distances;
pub use field::CostField;
pub use prepared::PreparedMap;
pub use range::MovementRange;
pub use reach::Reach;
pub use searcher::Searcher;
pub use trip::{Route, Trip};
pub use walker::{AnyWalker, DynWalker, Walker};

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
