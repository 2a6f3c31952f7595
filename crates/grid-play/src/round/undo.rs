//! Taking back what has been played.

use std::time::Duration;

use grid_core::Game;
use grid_core::games::Outcome;

use super::{Controls, Round, State};
use crate::sound::SOUNDS;
use crate::{Playable, View};

impl<P: Playable> Round<P> {
    /// Whether [`Action::Undo`](crate::Action::Undo) has anything to take back.
    pub fn can_undo(&self) -> bool {
        let is_open = self.game().outcome() != Outcome::Won && !self.is_watched();
        self.launch.is_practice || self.spec().has_undo() && is_open && P::steps(self.game()) > 0
    }

    /// The steps before and after each run. A replay does not tell a run from single steps.
    pub fn runs(&self) -> &[[u64; 2]] {
        &self.runs
    }

    /// With the [runs](Self::runs) of the game that it continues.
    pub fn with_runs(self, runs: Vec<[u64; 2]>) -> Self {
        Self { runs, ..self }
    }

    /// Takes back the last step or run, and any bumps since.
    pub(super) fn undo(&mut self, now: Duration) {
        while !self.controls.run.is_empty() {
            self.tick(now);
        }
        if !self.can_undo() {
            return;
        }
        let steps = P::steps(self.game());
        let run = self.runs.iter().rfind(|&&[start, end]| start < steps && end == steps);
        let target = run.map_or(steps - 1, |&[start, _]| start);
        while P::steps(self.game()) > target {
            self.recorder.rewind(P::steps(self.game()) - target);
        }
        self.runs.retain(|&[_, end]| end <= target);
        self.cues.push(SOUNDS.undo);
        self.after_rewind();
        self.count_down(0, now);
    }

    /// Goes back a second, or one turn.
    pub(super) fn rewind(&mut self) {
        let ticks = self.game().tick_length().map_or(1, |tick| (1.0 / tick.as_secs_f64()).round() as u64);
        self.recorder.rewind(ticks);
        self.after_rewind();
    }

    fn after_rewind(&mut self) {
        self.bots.reset();
        self.view.jump_to(self.recorder.game());
        (self.controls, self.bot_delay, self.state) = (Controls::default(), None, State::Waiting);
        (self.last_tick, self.revision) = (None, self.revision + 1);
    }
}
