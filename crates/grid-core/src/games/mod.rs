//! The rules of the three games: plain `Clone` state, and a [`tick`](Game::tick) that reports what happened.
//!
//! Rules use integers and the seeded generator only, so a [`Setup`] and the inputs decide a game on every platform.

mod checks;
mod checksum;
mod fingerprint;
mod house;
mod input;
pub mod maze;
pub mod pacman;
mod setup;
pub mod snake;

use std::fmt::Debug;
use std::time::Duration;

pub use input::Input;
pub use setup::{Course, Setup};

pub(crate) use checksum::Checksum;

use crate::{Maze, Pos, Problems};

mod sealed {
    pub trait Sealed {}
}

/// What our three games have in common. It is sealed, so that it can grow.
pub trait Game: Clone + Debug + Send + Sync + sealed::Sealed + 'static {
    /// Something that happened in a tick.
    type Event: Copy + Debug + Eq + Send + Sync;

    /// `pacman`, `snake` or `maze`, which is also its section of the maze file.
    const NAME: &'static str;

    /// What stops this game from playing `maze`, and warnings.
    fn check(maze: &Maze) -> Problems;

    /// The maze of a [generated course](Course::Generated) at `level`, counted from 1.
    fn generate(seed: u64, level: u32) -> Maze;

    /// A new game.
    ///
    /// # Errors
    /// If [`check`](Self::check) finds an error in a maze of the course, or the game has no room for the players.
    fn start(setup: &Setup) -> Result<Self, Problems>;

    /// A new game on one maze, by that maze's rules.
    ///
    /// # Errors
    /// If [`check`](Self::check) finds an error.
    fn new(maze: &Maze, seed: u64) -> Result<Self, Problems> {
        Self::start(&Setup::new(maze.clone(), seed))
    }

    /// Plays one tick, with a [`Dir`](crate::Dir), an `Option<Dir>` or an [`Input`]. A game that is over stays as it is.
    fn tick(&mut self, input: impl Into<Input>) -> &[Self::Event];

    /// What the last tick reported.
    fn events(&self) -> &[Self::Event];

    /// The maze that is being played, with the setup's rules applied.
    fn maze(&self) -> &Maze;

    /// The first player's cell.
    fn player(&self) -> Pos;

    /// The level, from 1.
    fn level(&self) -> u32;

    /// The first player's score.
    fn score(&self) -> u64;

    /// The ticks played.
    fn ticks(&self) -> u64;

    /// How it stands, for the first player.
    fn outcome(&self) -> Outcome;

    /// Whether it has ended.
    fn is_over(&self) -> bool {
        self.outcome() != Outcome::Playing
    }

    /// How long the next tick lasts in real time, or `None` where the world waits for the player.
    fn tick_length(&self) -> Option<Duration>;

    /// A digest of the state that is the same on every platform and in every release, to tell when two games drift apart.
    fn checksum(&self) -> u64;
}

/// How a game stands, for the first player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Outcome {
    /// Not over.
    Playing,
    /// Won.
    Won,
    /// Lost.
    Lost,
    /// Two players, and neither won.
    Draw,
}

impl Outcome {
    /// `playing`, `won`, `lost` or `draw`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        ["playing", "won", "lost", "draw"][self as usize]
    }
}
