use super::snapshots::Snapshots;
use super::{Replay, ReplayError};
use crate::Game;

/// A [`Replay`] being watched: tick by tick, or seeking either way.
///
/// It plays the moves as they stand. [`Replay::verify`] tells whether they give the game that was recorded.
#[derive(Debug, Clone)]
pub struct Playback<G> {
    replay: Replay,
    game: G,
    position: u64,
    snapshots: Snapshots<G>,
}

impl<G: Game> Playback<G> {
    /// The replay's game before its first tick.
    ///
    /// # Errors
    /// If it is not a game of `G` that can start.
    pub fn new(replay: &Replay) -> Result<Self, ReplayError> {
        let game = replay.start()?;
        Ok(Self { replay: replay.clone(), snapshots: Snapshots::new(&game), game, position: 0 })
    }

    /// What is being watched.
    #[must_use]
    pub const fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The game at this position.
    #[must_use]
    pub const fn game(&self) -> &G {
        &self.game
    }

    /// The ticks played, from 0 to [`Replay::ticks`].
    #[must_use]
    pub const fn position(&self) -> u64 {
        self.position
    }

    /// Plays the next tick and returns its events, or `None` at the end.
    pub fn step(&mut self) -> Option<&[G::Event]> {
        if self.position == self.replay.ticks() {
            return None;
        }
        self.seek(self.position + 1);
        Some(self.game.events())
    }

    /// Goes to the position after `tick` ticks, or to the end if there are fewer.
    pub fn seek(&mut self, tick: u64) {
        let target = tick.min(self.replay.ticks());
        self.snapshots.seek(&self.replay, &mut self.game, self.position, target);
        self.position = target;
    }
}
