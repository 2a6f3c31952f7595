use std::fmt;
use std::ops::{Add, AddAssign, Mul, Sub, SubAssign};

use super::Dir;

/// A cell: `x` to the right and `y` down, from 0 at the top left. It may lie outside any map.
///
/// Its arithmetic stops at the ends of `i32`, and never overflows. With serde it is the pair `[x, y]`.
///
/// ```
/// use grid_core::{Dir, Pos};
///
/// let here = Pos::new(5, 5);
/// assert_eq!(here + Dir::Up.into(), Pos::new(5, 4));
/// assert_eq!(here + Pos::from(Dir::Left) * 2, here.ahead(Dir::Left, 2));
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "(i32, i32)", into = "(i32, i32)"))]
pub struct Pos {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

impl Pos {
    /// The cell in column `x` of row `y`.
    #[must_use]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The cell `cells` away in a straight line, whatever lies between. [`Map::step`](crate::Map::step) knows walls.
    #[must_use]
    pub const fn ahead(self, dir: Dir, cells: i32) -> Self {
        let (dx, dy) = dir.delta();
        const fn along(at: i32, sign: i32, cells: i32) -> i32 {
            if sign < 0 { at.saturating_sub(cells) } else { at.saturating_add(sign * cells) }
        }
        Self::new(along(self.x, dx, cells), along(self.y, dy, cells))
    }

    /// One [ahead](Self::ahead) of a cell of a map, which is too far from the ends of `i32` to need the care.
    #[inline]
    pub(crate) const fn next(self, dir: Dir) -> Self {
        let (dx, dy) = dir.delta();
        Self::new(self.x + dx, self.y + dy)
    }

    /// The square of the straight-line distance to `other`.
    #[must_use]
    pub const fn distance_squared(self, other: Self) -> u64 {
        let (dx, dy) = (self.x.abs_diff(other.x) as u64, self.y.abs_diff(other.y) as u64);
        (dx * dx).saturating_add(dy * dy)
    }

    /// The number of moves to `other` with nothing in the way and no wrapping.
    #[must_use]
    pub const fn manhattan(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).saturating_add(self.y.abs_diff(other.y))
    }

    /// The same in eight directions.
    #[must_use]
    pub const fn chebyshev(self, other: Self) -> u32 {
        let (dx, dy) = (self.x.abs_diff(other.x), self.y.abs_diff(other.y));
        if dx > dy { dx } else { dy }
    }
}

// A second `Add`, for `Dir`, would stop programs that write `pos + step.into()` from compiling.
impl Add for Pos {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x.saturating_add(other.x), self.y.saturating_add(other.y))
    }
}

impl Sub for Pos {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x.saturating_sub(other.x), self.y.saturating_sub(other.y))
    }
}

impl Mul<i32> for Pos {
    type Output = Self;

    fn mul(self, times: i32) -> Self {
        Self::new(self.x.saturating_mul(times), self.y.saturating_mul(times))
    }
}

impl AddAssign for Pos {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Pos {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl From<(i32, i32)> for Pos {
    fn from((x, y): (i32, i32)) -> Self {
        Self::new(x, y)
    }
}

/// One step.
impl From<Dir> for Pos {
    fn from(dir: Dir) -> Self {
        dir.delta().into()
    }
}

impl From<Pos> for (i32, i32) {
    fn from(pos: Pos) -> Self {
        (pos.x, pos.y)
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}
