use crate::Dir;

/// What the players press in one tick: for each a direction, or no key.
///
/// ```
/// use grid_core::{Dir, games::Input};
///
/// let both = Input::from(Dir::Up).with(1, Some(Dir::Left));
/// assert_eq!((both.get(0), both.get(1)), (Some(Dir::Up), Some(Dir::Left)));
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Input([Option<Dir>; Input::MAX_PLAYERS]);

impl Input {
    /// Not public, so that it can rise.
    pub(crate) const MAX_PLAYERS: usize = 2;

    /// What `player` presses, counted from 0.
    #[must_use]
    #[inline]
    pub fn get(self, player: usize) -> Option<Dir> {
        self.0.get(player).copied().flatten()
    }

    /// The same, with `player` pressing `key`. A player that no game has is ignored.
    #[must_use]
    pub const fn with(mut self, player: usize, key: Option<Dir>) -> Self {
        if player < Self::MAX_PLAYERS {
            self.0[player] = key;
        }
        self
    }

    /// The keys of the first `players` alone.
    #[inline]
    pub(crate) fn of_first(self, players: usize) -> Self {
        Self(std::array::from_fn(|player| self.0[player].filter(|_| player < players)))
    }
}

impl From<Option<Dir>> for Input {
    #[inline]
    fn from(key: Option<Dir>) -> Self {
        Self::default().with(0, key)
    }
}

impl From<Dir> for Input {
    fn from(dir: Dir) -> Self {
        Some(dir).into()
    }
}
