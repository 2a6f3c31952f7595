mod dir;
mod picture;
mod pos;
#[cfg(test)]
mod tests;

use std::ops::{Index, IndexMut};

pub use dir::{Dir, Dirs};
pub(crate) use picture::{MAX_SIDE, check_size};
pub use pos::Pos;

/// A rectangle of values, one for each cell.
///
/// Indexing outside it panics, as with a slice; [`Grid::get`] does not.
///
/// ```
/// use grid_core::{Grid, Pos};
///
/// let mut visits = Grid::new(3, 2, 0);
/// visits[Pos::new(2, 1)] += 1;
/// assert_eq!(visits.get(Pos::new(2, 1)), Some(&1));
/// assert_eq!(visits.get(Pos::new(3, 1)), None);
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    width: i32,
    height: i32,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `value` in every cell. A negative side counts as 0.
    pub fn new(width: i32, height: i32, value: T) -> Self
    where
        T: Clone,
    {
        let (width, height) = (width.max(0), height.max(0));
        Self { width, height, cells: vec![value; width as usize * height as usize] }
    }

    /// A grid filled by calling `value` for each cell, in reading order. A negative side counts as 0.
    pub fn from_fn(width: i32, height: i32, mut value: impl FnMut(Pos) -> T) -> Self {
        let (width, height) = (width.max(0), height.max(0));
        let mut cells = Vec::with_capacity(width as usize * height as usize);
        for y in 0..height {
            cells.extend((0..width).map(|x| value(Pos::new(x, y))));
        }
        Self { width, height, cells }
    }

    /// A grid of `cells` in reading order, or `None` if their number does not fit the sides.
    #[must_use]
    pub fn from_vec(width: i32, height: i32, cells: Vec<T>) -> Option<Self> {
        let count = usize::try_from(width).ok()?.checked_mul(usize::try_from(height).ok()?)?;
        (cells.len() == count).then_some(Self { width, height, cells })
    }

    /// The number of columns.
    #[must_use]
    pub const fn width(&self) -> i32 {
        self.width
    }

    /// The number of rows.
    #[must_use]
    pub const fn height(&self) -> i32 {
        self.height
    }

    /// Whether `pos` is one of the cells.
    #[must_use]
    pub const fn contains(&self, pos: Pos) -> bool {
        (pos.x as u32) < self.width as u32 && (pos.y as u32) < self.height as u32
    }

    /// The value at `pos`, or `None` outside the grid.
    #[must_use]
    pub fn get(&self, pos: Pos) -> Option<&T> {
        self.contains(pos).then(|| &self.cells[self.offset(pos)])
    }

    /// The value at `pos`, to change, or `None` outside the grid.
    pub fn get_mut(&mut self, pos: Pos) -> Option<&mut T> {
        let offset = self.contains(pos).then(|| self.offset(pos))?;
        Some(&mut self.cells[offset])
    }

    /// Every position, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = Pos> + use<T> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Pos::new(x, y)))
    }

    /// Every position with its value, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, &T)> {
        self.positions().zip(&self.cells)
    }

    /// Every position with its value, to change, in reading order.
    pub fn iter_mut(&mut self) -> impl Iterator<Item = (Pos, &mut T)> {
        self.positions().zip(&mut self.cells)
    }

    /// A grid of the same size, with what `change` makes of each value.
    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { width: self.width, height: self.height, cells: self.cells.iter().map(change).collect() }
    }

    /// Puts `value` in every cell.
    pub fn fill(&mut self, value: T)
    where
        T: Clone,
    {
        self.cells.fill(value);
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(self.width.max(1) as usize)
    }

    /// The place of `pos` in reading order.
    pub(crate) const fn offset(&self, pos: Pos) -> usize {
        pos.y as usize * self.width as usize + pos.x as usize
    }

    /// The position at a place in reading order.
    pub(crate) const fn position(&self, offset: usize) -> Pos {
        Pos::new((offset % self.width as usize) as i32, (offset / self.width as usize) as i32)
    }

    pub(crate) fn cells(&self) -> &[T] {
        &self.cells
    }

    pub(crate) fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, pos: Pos) -> &T {
        self.get(pos).expect("the position is outside the grid")
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    #[track_caller]
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        self.get_mut(pos).expect("the position is outside the grid")
    }
}
