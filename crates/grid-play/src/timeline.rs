use std::time::Duration;

use grid_core::Game;
use grid_core::replay::{Playback, Replay, ReplayError};

use crate::draw::{Scene, Stat};
use crate::round::TURN;
use crate::{Cue, Moment, Playable, View};

/// A sequence of frames that can be wound both ways, such as a replay.
pub trait Timeline {
    /// The number of the last frame. The first is 0.
    fn last(&self) -> u64;
    /// The frame in hand.
    fn position(&self) -> u64;
    /// Goes to a frame, which is at most the last.
    fn seek(&mut self, position: u64);
    /// How long the frame in hand lasts at normal speed.
    fn frame_length(&self) -> Duration;
    fn scene(&self, moment: Moment) -> Scene<'_>;
    fn stats(&self) -> Vec<Stat>;
    /// How long things go on moving after a frame has begun, at normal speed.
    fn motion_length(&self) -> Duration {
        Duration::ZERO
    }
    /// The sounds with which the frame in hand begins, and the one that goes round.
    fn sounds(&self) -> (Vec<Cue>, Option<Cue>) {
        (Vec::new(), None)
    }
}

/// A recorded game, to be watched.
pub(crate) struct ReplayTimeline<P: Playable> {
    playback: Playback<P::Game>,
    view: P::View,
    ticks: u64,
    played: Duration,
}

impl<P: Playable> ReplayTimeline<P> {
    pub(crate) fn new(replay: &Replay) -> Result<Self, ReplayError> {
        let (ticks, played) = (replay.ticks(), Duration::from_millis(replay.played_ms()));
        Ok(Self { playback: Playback::new(replay)?, view: P::View::default(), ticks, played })
    }
}

impl<P: Playable> Timeline for ReplayTimeline<P> {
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
            self.view = P::View::default();
            self.view.jump_to(self.playback.game());
        }
        for _ in self.position()..position {
            self.playback.step();
            self.view.observe(self.playback.game());
        }
    }

    fn frame_length(&self) -> Duration {
        self.playback.game().tick_length().unwrap_or(TURN)
    }

    fn scene(&self, moment: Moment) -> Scene<'_> {
        self.view.scene(self.playback.game(), moment)
    }

    fn motion_length(&self) -> Duration {
        self.view.motion_length(self.playback.game())
    }

    fn sounds(&self) -> (Vec<Cue>, Option<Cue>) {
        (P::cues(self.playback.game()), P::background(self.playback.game()))
    }

    fn stats(&self) -> Vec<Stat> {
        // The file holds only the whole time.
        let played = self.played.mul_f64(self.position() as f64 / self.ticks.max(1) as f64);
        self.view.stats(self.playback.game(), played)
    }
}
