//! What can be seen from a cell, and straight lines.
//!
//! Sight is symmetric: of two clear cells, each sees the other or neither does. Where no edge wraps, a clear cell
//! is in a [`FieldOfView`] just when it is in range and a [`clear_line`] leads to it. A view crosses an edge that wraps,
//! and a line does not.

mod cone;
mod field;
#[cfg(test)]
mod tests;

pub use cone::Cone;
pub use field::FieldOfView;

use crate::Pos;

/// The cells of a straight line in eight directions, both ends included. The way back has the same cells.
///
/// ```
/// use grid_core::{Pos, sight};
///
/// let cells: Vec<Pos> = sight::line(Pos::new(0, 0), Pos::new(3, 1)).collect();
/// assert_eq!(cells, [(0, 0), (1, 0), (2, 1), (3, 1)].map(Pos::from));
/// ```
pub fn line(from: Pos, to: Pos) -> impl DoubleEndedIterator<Item = Pos> + Clone {
    leaning_line(from, to, 0)
}

/// A straight line from `from` to `to` whose cells between the ends are all clear, if there is one. It does not wrap.
///
/// Where a line runs just between two cells it may keep to either side, so this is not always [`line()`].
///
/// ```
/// use grid_core::{Maze, Pos, sight};
///
/// let maze = Maze::from_picture("P#E\n...")?;
/// let is_clear = |at| maze.map().is_open(at);
/// assert!(sight::clear_line(Pos::new(0, 0), Pos::new(2, 0), is_clear).is_none());
/// assert!(sight::clear_line(Pos::new(0, 0), Pos::new(2, 1), is_clear).is_some());
/// # Ok::<(), grid_core::Problems>(())
/// ```
pub fn clear_line(from: Pos, to: Pos, mut is_clear: impl FnMut(Pos) -> bool) -> Option<Vec<Pos>> {
    let mut lines = [0, 1].map(|lean| leaning_line(from, to, lean)).into_iter();
    lines
        .find(|line| line.clone().all(|pos| pos == from || pos == to || is_clear(pos)))
        .map(Iterator::collect)
}

/// Halfway between two cells it takes the lesser coordinate, or with a `lean` of 1 the greater.
fn leaning_line(from: Pos, to: Pos, lean: i128) -> impl DoubleEndedIterator<Item = Pos> + Clone {
    let steps = from.x.abs_diff(to.x).max(from.y.abs_diff(to.y));
    let whole = i128::from(steps.max(1));
    (0..=steps).map(move |step| {
        let between = |from: i32, to: i32| {
            let twice = 2 * (i128::from(to) - i128::from(from)) * i128::from(step);
            (i128::from(from) + (twice + whole - 1 + lean).div_euclid(2 * whole)) as i32
        };
        Pos::new(between(from.x, to.x), between(from.y, to.y))
    })
}
