//! The rules of the three games: plain `Clone` state, and a [`tick`](Game::tick) that reports what happened.
//!
//! Rules use integers and the seeded generator only, so a [`Setup`] and the inputs decide a game on every platform.

#[cfg(feature = "games")]
mod checks;
mod checksum;
mod fingerprint;
#[cfg(feature = "games")]
mod house;
mod input;
mod keys;
#[cfg(feature = "games")]
pub mod maze;
#[cfg(feature = "games")]
mod other_game;
#[cfg(feature = "games")]
pub mod pacman;
mod setup;
#[cfg(feature = "games")]
pub mod snake;

use std::fmt::Debug;
use std::time::Duration;

pub use checksum::Checksum;
pub use input::Input;
pub use keys::{Button, Keys};
#[cfg(feature = "games")]
pub use other_game::other_game;
pub use setup::{Course, Setup};

use crate::{Maze, Pos, Problems, Schema};

/// The rules of a game: our three, or your own, which then gets [replays and rewinding](crate::replay) and [bots](crate::bots).
///
/// The [`Setup`] and the inputs must decide everything, so draw only from an [`Rng`](crate::Rng) that is part of the
/// state. `examples/own_game.rs` is a whole game. A method that is added in a later release will have a default.
pub trait Game: Clone + Debug + Send + Sync + 'static {
    /// Something that happened in a tick.
    type Event: Copy + Debug + Eq + Send + Sync;

    /// Its name in replays, of at most 40 characters. Ours are `pacman`, `snake` and `maze`.
    const NAME: &'static str;

    /// The tiles and settings that it adds to ours.
    const SCHEMA: Schema = Schema::NONE;

    /// What stops this game from playing `maze`, and warnings.
    fn check(_maze: &Maze) -> Problems {
        Problems::default()
    }

    /// The maze of a [generated course](Course::Generated) at `level`, counted from 1. By default, the Maze game's.
    fn generate(seed: u64, level: u32) -> Maze {
        crate::generate::maze_level(seed, level)
    }

    /// A new game. [`Setup::check`] and [`Setup::maze`] are the usual first steps.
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

    /// Plays one tick, with a [`Dir`](crate::Dir), an `Option<Dir>`, [`Keys`] or an [`Input`]. A game that is over stays as it is.
    fn tick(&mut self, input: impl Into<Input>) -> &[Self::Event];

    /// What the last tick reported.
    fn events(&self) -> &[Self::Event];

    /// The maze that is being played, with the setup's rules applied.
    fn maze(&self) -> &Maze;

    /// The first player's cell.
    fn player(&self) -> Pos;

    /// The level, from 1.
    fn level(&self) -> u32 {
        1
    }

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
    fn tick_length(&self) -> Option<Duration> {
        None
    }

    /// A [digest](Checksum) of the state that is the same on every platform and in every release, to tell when two games drift apart.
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
