pub use crate::settings::choices::Mode;

impl Mode {
    /// The arcade ticks that one tick takes off a timer. A turn is worth the time of one cell on level 1.
    pub(crate) const fn tick_worth(self) -> u32 {
        match self {
            Self::Arcade => 1,
            Self::Turns => 8,
        }
    }

    /// The speed, in percent, of one who moves in every round.
    pub(super) const fn full_speed(self) -> u32 {
        match self {
            Self::Arcade => 160,
            Self::Turns => 100,
        }
    }

    pub(super) const fn points(self, in_arcade: u32) -> u32 {
        match self {
            Self::Arcade => in_arcade,
            Self::Turns => in_arcade / 10,
        }
    }
}

/// What the game is doing. A game in [turns](Mode::Turns) is only ever playing or over.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Phase {
    /// The wait before each level and life.
    Ready,
    /// Everybody moves.
    Playing,
    /// Frozen, while an eaten ghost's [points](super::Ghost::prize) show. Only older eyes move.
    GhostEaten,
    /// Frozen, just after a ghost caught the player.
    Caught,
    /// The animation that follows [`Caught`](Self::Caught).
    Dying,
    /// Frozen, just after the last dot.
    Cleared,
    /// The flashing of the maze that follows [`Cleared`](Self::Cleared).
    Flashing,
    /// Won or lost.
    Over,
}

impl Phase {
    /// The ticks that it lasts, if it is a pause.
    #[must_use]
    pub const fn length(self) -> Option<u32> {
        match self {
            Self::Ready | Self::Cleared => Some(120),
            Self::GhostEaten | Self::Caught => Some(60),
            Self::Dying => Some(150),
            Self::Flashing => Some(96),
            Self::Playing | Self::Over => None,
        }
    }
}
