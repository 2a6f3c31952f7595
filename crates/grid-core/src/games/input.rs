use super::{Button, Keys};
use crate::Dir;

/// What the players press in one tick: for each, some [`Keys`].
///
/// ```
/// use grid_core::{Dir, games::Input};
///
/// let both = Input::from(Dir::Up).with(1, Some(Dir::Left));
/// assert_eq!((both.get(0), both.get(1)), (Some(Dir::Up), Some(Dir::Left)));
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Input([Keys; Input::MAX_PLAYERS]);

impl Input {
    /// Not public, so that it can rise.
    pub(crate) const MAX_PLAYERS: usize = 2;

    /// The one of four directions that `player` presses, counted from 0.
    #[must_use]
    #[inline]
    pub fn get(self, player: usize) -> Option<Dir> {
        self.keys(player).dir()
    }

    /// All that `player` presses.
    #[must_use]
    #[inline]
    pub fn keys(self, player: usize) -> Keys {
        self.0.get(player).copied().unwrap_or_default()
    }

    /// The same, with `player` pressing `key`. A player that no game has is ignored.
    #[must_use]
    #[inline]
    pub const fn with(self, player: usize, key: Option<Dir>) -> Self {
        self.with_keys(player, Keys::of(key))
    }

    /// As [`with`](Self::with), for a diagonal or buttons.
    #[must_use]
    #[inline]
    pub const fn with_keys(mut self, player: usize, keys: Keys) -> Self {
        if player < Self::MAX_PLAYERS {
            self.0[player] = keys;
        }
        self
    }

    /// The keys of the first `players` alone.
    #[inline]
    pub(crate) fn of_first(self, players: usize) -> Self {
        Self(std::array::from_fn(|player| if player < players { self.0[player] } else { Keys::NONE }))
    }
}

impl From<Option<Dir>> for Input {
    #[inline]
    fn from(key: Option<Dir>) -> Self {
        Self::default().with(0, key)
    }
}

impl From<Keys> for Input {
    #[inline]
    fn from(keys: Keys) -> Self {
        Self::default().with_keys(0, keys)
    }
}

impl From<Button> for Input {
    fn from(button: Button) -> Self {
        Keys::from(button).into()
    }
}

impl From<Dir> for Input {
    fn from(dir: Dir) -> Self {
        Some(dir).into()
    }
}
