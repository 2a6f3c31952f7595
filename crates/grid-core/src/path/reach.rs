use super::Distances;
use crate::{Map, Pos};

/// The number of moves from the nearest of some starts to every cell.
///
/// It differs from [`Distances`] to those cells only where portals or one-way cells make the way back another way.
///
/// ```
/// use grid_core::path::{Distances, Reach};
/// use grid_core::{Maze, Pos};
///
/// let maze = Maze::from_picture("P>E")?;
/// assert_eq!(Reach::new(maze.map(), maze.start()).get(Pos::new(2, 0)), Some(2));
/// assert_eq!(Distances::to(maze.map(), maze.start()).get(Pos::new(2, 0)), None);
/// # Ok::<(), grid_core::Problems>(())
/// ```
#[derive(Debug, Clone)]
pub struct Reach(Distances);

impl Reach {
    /// Floods `map` from `starts`. A start may be a wall.
    pub fn new(map: &Map, starts: impl IntoIterator<Item = Pos>) -> Self {
        let mut reach = Self(Distances::forward(map));
        reach.restart(starts);
        reach
    }

    /// Floods again from other starts, in the same memory.
    pub fn restart(&mut self, starts: impl IntoIterator<Item = Pos>) {
        self.0.retarget(starts);
    }

    /// The moves from the nearest start to `pos`, or `None` if there is no way.
    #[must_use]
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<u32> {
        self.0.get(pos)
    }

    /// The cells that can be walked to, nearest first.
    pub fn reached(&self) -> impl DoubleEndedIterator<Item = Pos> + ExactSizeIterator + '_ {
        self.0.reached()
    }
}
