use std::time::Duration;

use grid_core::Game;
use grid_core::replay::{Playback, Replay, ReplayError};

use super::Reel;
use super::play::TURN;
use crate::draw::{Look, Scene, Stat};
use crate::{Cabinet, View};

/// A recorded game, to be watched.
pub(crate) struct ReplayReel<C: Cabinet> {
    playback: Playback<C::Game>,
    view: C::View,
    ticks: u64,
    played: Duration,
}

impl<C: Cabinet> ReplayReel<C> {
    pub(crate) fn new(replay: &Replay) -> Result<Self, ReplayError> {
        let (ticks, played) = (replay.ticks(), Duration::from_millis(replay.played_ms()));
        Ok(Self { playback: Playback::new(replay)?, view: C::View::default(), ticks, played })
    }
}

impl<C: Cabinet> Reel for ReplayReel<C> {
    fn last(&self) -> u64 {
        self.ticks
    }

    fn position(&self) -> u64 {
        self.playback.position()
    }

    fn seek(&mut self, position: u64) {
        // Effects follow events, so a short way forward is played tick by tick.
        if !(self.position()..self.position() + 100).contains(&position) {
            self.playback.seek(position);
            self.view = C::View::default();
        }
        for _ in self.position()..position {
            self.playback.step();
            self.view.observe(self.playback.game());
        }
    }

    fn frame_length(&self) -> Duration {
        self.playback.game().tick_length().unwrap_or(TURN)
    }

    fn scene(&self, look: Look) -> Scene<'_> {
        self.view.scene(self.playback.game(), look)
    }

    fn stats(&self) -> Vec<Stat> {
        // The file holds only the whole time.
        let played = self.played.mul_f64(self.position() as f64 / self.ticks.max(1) as f64);
        self.view.stats(self.playback.game(), played)
    }
}
