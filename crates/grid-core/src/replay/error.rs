use std::error::Error;
use std::fmt;

use crate::{Problems, text};

/// Why a replay cannot be read, or is not what it claims. Its text is safe to print, whatever the file held.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReplayError {
    /// A later release wrote the file. It may well be sound, so leave it alone.
    #[non_exhaustive]
    Newer {
        /// What this release does not know.
        unknown: String,
    },
    /// The file is cut off, edited, past a limit, or no replay at all.
    #[non_exhaustive]
    Damaged {
        /// What is wrong.
        cause: String,
    },
    /// It is a replay of another game.
    #[non_exhaustive]
    WrongGame {
        /// Its game.
        found: String,
        /// The game that was to play it.
        wanted: &'static str,
    },
    /// The game cannot start on its setup.
    Unplayable(Problems),
    /// Played again, the game goes otherwise than it was recorded.
    #[non_exhaustive]
    Drift {
        /// The last tick at which the two were seen to agree, or 0.
        agreed: u64,
        /// The first tick at which they were seen to differ.
        tick: u64,
    },
    /// The game goes as it was recorded, but the replay claims another result.
    #[non_exhaustive]
    FalseClaim {
        /// `outcome`, `score` or `level`.
        what: &'static str,
        /// What the replay says.
        claimed: String,
        /// What playing it gives.
        found: String,
    },
}

impl ReplayError {
    /// Whether the file is from a later release, as opposed to damaged.
    #[must_use]
    pub const fn is_newer(&self) -> bool {
        matches!(self, Self::Newer { .. })
    }
}

impl fmt::Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Newer { unknown } => {
                write!(f, "the replay is from a newer release: this one does not know {unknown}")
            }
            Self::Damaged { cause } => f.write_str(cause),
            Self::WrongGame { found, wanted } => {
                write!(f, "it is a replay of {}, not of {wanted}", text::plain(found, 40))
            }
            Self::Unplayable(problems) => write!(f, "the replay's game cannot start: {problems}"),
            Self::Drift { agreed, tick } => {
                write!(
                    f,
                    "the game drifts from its recording by tick {tick} (they last agree at tick {agreed})"
                )
            }
            Self::FalseClaim { what, claimed, found } => {
                write!(f, "the replay claims {what} {claimed}, but its moves give {what} {found}")
            }
        }
    }
}

impl Error for ReplayError {}
