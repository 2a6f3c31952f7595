use std::fmt;

use crate::{Dir, Dirs, Pos};

/// A key that is no direction. What it does is the game's affair.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is its letter")]
pub enum Button {
    A,
    B,
    C,
    X,
    Y,
    Z,
}

impl Button {
    const LETTERS: [char; 6] = ['A', 'B', 'C', 'X', 'Y', 'Z'];
}

/// What one player presses in one tick: one of eight directions or none, and any buttons.
///
/// As text it is `.`, a direction's letter, or letters in brackets.
///
/// ```
/// use grid_core::games::{Button, Keys};
/// use grid_core::{Dir, Pos};
///
/// let keys = Keys::toward(Pos::new(-1, -1)).with(Button::A);
/// assert_eq!((keys.step(), keys.dir(), keys.has(Button::A)), (Pos::new(-1, -1), None, true));
/// assert_eq!([keys, Dir::Up.into(), Button::X.into()].map(|keys| keys.to_string()), ["(ULA)", "U", "(X)"]);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Keys {
    /// Never two opposite ones.
    dirs: Dirs,
    buttons: u8,
}

impl Keys {
    /// No key.
    pub const NONE: Self = Self::of(None);

    #[inline]
    pub(crate) const fn of(dir: Option<Dir>) -> Self {
        Self { dirs: if let Some(dir) = dir { Dirs::NONE.with(dir) } else { Dirs::NONE }, buttons: 0 }
    }

    /// The direction that has the signs of `offset`.
    #[must_use]
    pub fn toward(offset: Pos) -> Self {
        let is_along = |dir: &Dir| dir.delta().0 * offset.x.signum() + dir.delta().1 * offset.y.signum() > 0;
        Self { dirs: Dir::ALL.into_iter().filter(is_along).collect(), buttons: 0 }
    }

    /// The same, and `button`.
    #[must_use]
    pub const fn with(self, button: Button) -> Self {
        Self { buttons: self.buttons | 1 << button as u8, ..self }
    }

    /// Whether `button` is pressed.
    #[must_use]
    pub const fn has(self, button: Button) -> bool {
        self.buttons >> button as u8 & 1 == 1
    }

    /// The direction, unless there is none or it is diagonal.
    #[must_use]
    #[inline]
    pub fn dir(self) -> Option<Dir> {
        self.dirs.iter().next().filter(|_| self.dirs.bits().is_power_of_two())
    }

    /// The direction as an offset, whose `x` and `y` are each -1, 0 or 1.
    #[must_use]
    pub fn step(self) -> Pos {
        self.dirs.iter().fold(Pos::default(), |step, dir| step + dir.into())
    }

    /// Whether it needs no brackets.
    #[inline]
    pub(crate) fn is_plain(self) -> bool {
        self == Self::of(self.dir())
    }

    /// The same with the key of a capital `letter`, unless there is none or it is against another.
    pub(crate) fn with_letter(self, letter: char) -> Option<Self> {
        if let Some(button) = Button::LETTERS.iter().position(|&it| it == letter) {
            return Some(Self { buttons: self.buttons | 1 << button, ..self });
        }
        let dir =
            Dir::ALL.into_iter().find(|dir| dir.letter() == letter && !self.dirs.contains(dir.opposite()))?;
        Some(Self { dirs: self.dirs.with(dir), ..self })
    }
}

impl From<Option<Dir>> for Keys {
    #[inline]
    fn from(dir: Option<Dir>) -> Self {
        Self::of(dir)
    }
}

impl From<Dir> for Keys {
    fn from(dir: Dir) -> Self {
        Self::of(Some(dir))
    }
}

impl From<Button> for Keys {
    fn from(button: Button) -> Self {
        Self::NONE.with(button)
    }
}

impl fmt::Display for Keys {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_plain() {
            return write!(f, "{}", self.dir().map_or('.', Dir::letter));
        }
        let buttons = Button::LETTERS.into_iter().zip(0..).filter(|(_, bit)| self.buttons >> bit & 1 == 1);
        write!(f, "({})", String::from_iter(self.dirs.iter().map(Dir::letter).chain(buttons.map(|it| it.0))))
    }
}

impl fmt::Debug for Keys {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Keys({self})")
    }
}
