//! Recorded games: a [`Setup`] and each player's [`Moves`] are all that it takes to play one again.
//!
//! A [`Recorder`] makes a [`Replay`] as a game is played, and can rewind and resume it. A [`Playback`] shows one.
//!
//! ```
//! # #[cfg(feature = "games")] {
//! use grid_core::games::{Setup, snake::Snake};
//! use grid_core::replay::{Moves, Recorder};
//! use grid_core::{Game, generate};
//!
//! let mut recorder = Recorder::<Snake>::start(&Setup::new(generate::empty_board(9, 9, false)?, 7))?;
//! for key in "R3 D2 .4".parse::<Moves>()?.iter() {
//!     recorder.tick(key);
//! }
//! let again: Snake = recorder.replay().verify()?;
//! assert_eq!((again.ticks(), again.player()), (9, recorder.game().player()));
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
#[cfg(feature = "formats")]
mod file;
mod limits;
mod moves;
mod playback;
mod recorder;
mod snapshots;
#[cfg(all(test, feature = "games"))]
mod tests;

pub use error::ReplayError;
pub use moves::{Moves, ParseMovesError};
pub use playback::Playback;
pub use recorder::Recorder;

use crate::Game;
use crate::games::{Input, Outcome, Setup};

/// The ticks between two checksums.
const CHECK_EVERY: u64 = 256;

/// A recorded game, finished or not, which plays on any machine with nothing else.
///
/// With the `formats` feature, `to_string` gives its file and `Replay::read` reads one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Replay {
    game: String,
    setup: Setup,
    /// One for each player, all of one length.
    moves: Vec<Moves>,
    /// The game's checksum after each [`CHECK_EVERY`] ticks.
    checks: Vec<u32>,
    claim: Claim,
    played_ms: u64,
    is_helped: bool,
}

/// How the game stood after the last recorded tick.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Claim {
    outcome: Outcome,
    score: u64,
    level: u32,
    check: u32,
}

impl Claim {
    fn of(game: &impl Game) -> Self {
        Self { outcome: game.outcome(), score: game.score(), level: game.level(), check: check(game) }
    }
}

/// The game's checksum, folded to keep files short.
fn check(game: &impl Game) -> u32 {
    let sum = game.checksum();
    (sum >> 32) as u32 ^ sum as u32
}

impl Replay {
    /// The size of the largest file. It holds the longest game on any course that a [`Recorder`] takes.
    pub const MAX_FILE_BYTES: usize = 256 << 20;

    /// The [`Game::NAME`] of its game.
    #[must_use]
    pub fn game(&self) -> &str {
        &self.game
    }

    /// The course, the rules and the seed.
    #[must_use]
    pub const fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The keys of each player.
    #[must_use]
    pub fn moves(&self) -> &[Moves] {
        &self.moves
    }

    /// The ticks recorded.
    #[must_use]
    pub fn ticks(&self) -> u64 {
        self.moves[0].len()
    }

    /// The outcome that it claims. [`verify`](Self::verify) tests the claims.
    #[must_use]
    pub const fn outcome(&self) -> Outcome {
        self.claim.outcome
    }

    /// The score that it claims for the first player.
    #[must_use]
    pub const fn score(&self) -> u64 {
        self.claim.score
    }

    /// The level on which it claims to end.
    #[must_use]
    pub const fn level(&self) -> u32 {
        self.claim.level
    }

    /// With a note of the time played, which nothing can verify.
    #[must_use]
    pub fn with_played_ms(self, played_ms: u64) -> Self {
        Self { played_ms, ..self }
    }

    /// The milliseconds played, as noted, or 0.
    #[must_use]
    pub const fn played_ms(&self) -> u64 {
        self.played_ms
    }

    /// With a note of whether the player had help, such as a hint or a rewind, which nothing can verify.
    #[must_use]
    pub fn with_helped(self, is_helped: bool) -> Self {
        Self { is_helped, ..self }
    }

    /// Whether it is noted that the player had help.
    #[must_use]
    pub const fn is_helped(&self) -> bool {
        self.is_helped
    }

    /// Plays it through, and returns the game after the last tick.
    ///
    /// # Errors
    /// If it is not a game of `G` that can start, drifts from its checksums, or ends otherwise than it claims.
    pub fn verify<G: Game>(&self) -> Result<G, ReplayError> {
        self.play_through(self.start()?, |_, _| {})
    }

    fn start<G: Game>(&self) -> Result<G, ReplayError> {
        if self.game != G::NAME {
            return Err(ReplayError::WrongGame { found: self.game.clone(), wanted: G::NAME });
        }
        G::start(&self.setup).map_err(ReplayError::Unplayable)
    }

    /// The keys that follow `position` ticks.
    fn input(&self, position: u64) -> Input {
        let keys = self.moves.iter().map(|moves| moves.get(position)).enumerate();
        keys.fold(Input::default(), |input, (player, key)| input.with_keys(player, key))
    }

    /// Verifies it from `game`, its start, and shows `visit` each position after that.
    fn play_through<G: Game>(&self, mut game: G, mut visit: impl FnMut(u64, &G)) -> Result<G, ReplayError> {
        let mut agreed = 0;
        for tick in 1..=self.ticks() {
            if game.is_over() {
                return Err(ReplayError::Drift { agreed, tick });
            }
            game.tick(self.input(tick - 1));
            if tick.is_multiple_of(CHECK_EVERY) {
                if check(&game) != self.checks[(agreed / CHECK_EVERY) as usize] {
                    return Err(ReplayError::Drift { agreed, tick });
                }
                agreed = tick;
            }
            visit(tick, &game);
        }
        let (claimed, found) = (self.claim, Claim::of(&game));
        if claimed.check != found.check {
            return Err(ReplayError::Drift { agreed, tick: self.ticks() });
        }
        let compare = |what, claimed: String, found: String| match claimed == found {
            true => Ok(()),
            false => Err(ReplayError::FalseClaim { what, claimed, found }),
        };
        compare("outcome", claimed.outcome.name().into(), found.outcome.name().into())?;
        compare("score", claimed.score.to_string(), found.score.to_string())?;
        compare("level", claimed.level.to_string(), found.level.to_string())?;
        Ok(game)
    }
}
