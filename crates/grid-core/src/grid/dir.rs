use std::fmt;
use std::str::FromStr;

use crate::{Problem, text};

/// One of the four directions. With serde it is its lower-case name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
pub enum Dir {
    /// Toward smaller `y`.
    Up,
    /// Toward smaller `x`.
    Left,
    /// Toward greater `y`.
    Down,
    /// Toward greater `x`.
    Right,
}

impl Dir {
    /// All four, in the order that breaks ties. `dir as usize` is the place in this list.
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Down, Self::Right];

    /// The change in `x` and `y` of one step.
    #[must_use]
    pub const fn delta(self) -> (i32, i32) {
        [(0, -1), (-1, 0), (0, 1), (1, 0)][self as usize]
    }

    /// The way back.
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// A quarter turn to the right.
    #[must_use]
    pub const fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 3) % 4]
    }

    /// A quarter turn to the left.
    #[must_use]
    pub const fn counter_clockwise(self) -> Self {
        self.clockwise().opposite()
    }

    /// Whether this is left or right.
    #[must_use]
    pub const fn is_horizontal(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }

    /// `up`, `left`, `down` or `right`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        ["up", "left", "down", "right"][self as usize]
    }

    /// `U`, `L`, `D` or `R`.
    #[must_use]
    pub const fn letter(self) -> char {
        ['U', 'L', 'D', 'R'][self as usize]
    }
}

impl fmt::Display for Dir {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads its [name](Dir::name) or its [letter](Dir::letter), in either case.
impl FromStr for Dir {
    type Err = Problem;

    fn from_str(typed: &str) -> Result<Self, Problem> {
        let is_it = |dir: &Self| {
            [dir.name(), &dir.name()[..1]].iter().any(|it| it.eq_ignore_ascii_case(typed.trim()))
        };
        Self::ALL.into_iter().find(is_it).ok_or_else(|| {
            Problem::error(format!("`{}` is no direction", text::plain(typed, 40)))
                .with_help("use up, left, down or right")
        })
    }
}

/// A set of directions, such as the ways out of a cell.
///
/// ```
/// use grid_core::{Dir, Dirs};
///
/// let onward = Dirs::ALL.without(Dir::Left);
/// assert_eq!(onward.iter().collect::<Vec<_>>(), [Dir::Up, Dir::Down, Dir::Right]);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Dirs(u8);

impl Dirs {
    /// No direction.
    pub const NONE: Self = Self(0);
    /// Every direction.
    pub const ALL: Self = Self(0b1111);

    /// The set held in the low four bits, one for each of [`Dir::ALL`].
    pub(crate) const fn from_bits(bits: u8) -> Self {
        Self(bits & Self::ALL.0)
    }

    pub(crate) const fn bits(self) -> u8 {
        self.0
    }

    /// Whether `dir` is in the set.
    #[must_use]
    pub const fn contains(self, dir: Dir) -> bool {
        self.0 & (1 << dir as u8) != 0
    }

    /// The set with `dir` added.
    #[must_use]
    pub const fn with(self, dir: Dir) -> Self {
        Self(self.0 | 1 << dir as u8)
    }

    /// The set with `dir` taken out.
    #[must_use]
    pub const fn without(self, dir: Dir) -> Self {
        Self(self.0 & !(1 << dir as u8))
    }

    /// How many directions there are.
    #[must_use]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there is none.
    #[must_use]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The directions, in the order of [`Dir::ALL`].
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Dir> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let dir = *Dir::ALL.get(rest.trailing_zeros() as usize)?;
            rest &= rest - 1;
            Some(dir)
        })
    }
}

impl FromIterator<Dir> for Dirs {
    fn from_iter<I: IntoIterator<Item = Dir>>(dirs: I) -> Self {
        dirs.into_iter().fold(Self::NONE, Self::with)
    }
}

impl fmt::Debug for Dirs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
