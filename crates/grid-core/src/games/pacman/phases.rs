//! From one phase to the next: pauses, lives and levels.

use std::sync::Arc;

use super::board::Board;
use super::dots::Dots;
use super::race::Race;
use super::release::{FIRST_EXTRA, Release};
use super::{Event, Ghost, Mode, Pacman, Phase, Player};
use crate::Rng;

impl Pacman {
    pub(super) const fn begin(&mut self, phase: Phase) {
        (self.phase, self.phase_ticks) = (phase, 0);
    }

    pub(super) fn end_pause(&mut self) {
        match self.phase {
            Phase::Ready => self.begin(Phase::Playing),
            Phase::GhostEaten => {
                // Ghosts that were eaten together have a freeze each.
                let mut eaten = self.ghosts.iter_mut().filter(|ghost| ghost.prize.is_some());
                if let Some(shown) = eaten.next() {
                    shown.prize = None;
                }
                let next = if eaten.next().is_some() { Phase::GhostEaten } else { Phase::Playing };
                self.begin(next);
            }
            Phase::Caught => self.begin(Phase::Dying),
            Phase::Dying if self.lives == 0 => self.end_run(),
            Phase::Dying => self.start_next_life(),
            Phase::Cleared => self.begin(Phase::Flashing),
            Phase::Flashing if Some(self.level) == self.last_level => self.end_run(),
            Phase::Flashing => self.start_next_level(),
            Phase::Playing | Phase::Over => {}
        }
    }

    /// A game in turns goes through the same phases, in no time.
    pub(super) fn skip_pauses(&mut self) {
        while self.board.mode == Mode::Turns && self.phase.length().is_some() {
            self.end_pause();
        }
    }

    /// Puts everybody at the start, and winds back the timers.
    pub(super) fn reset_actors(&mut self) {
        let counted = |index: usize| self.ghosts.get(index).filter(|_| index < FIRST_EXTRA);
        let seat_ghost = |(index, seat)| {
            let mut ghost = Ghost::new(seat);
            ghost.dots_counted = counted(index).map_or(0, |old| old.dots_counted);
            ghost
        };
        self.ghosts = self.board.seats.iter().enumerate().map(seat_ghost).collect();
        self.player = Player::new(self.board.start);
        self.ghost_rng = Rng::new(self.setup.seed());
        (self.waves, self.fright, self.release) = Default::default();
        (self.fruit, self.catcher) = (None, None);
        if !self.ghosts.is_empty() {
            self.release_if_free(0);
        }
        self.begin(Phase::Ready);
    }

    fn start_next_life(&mut self) {
        self.reset_actors();
        let elroy_rests = self.board.straggler.is_some_and(|straggler| self.is_waiting(straggler));
        self.release = Release { shared_dots: Some(0), idle_ticks: 0, elroy_rests };
        self.update_elroy();
    }

    fn start_next_level(&mut self) {
        self.level = self.level.saturating_add(1);
        let maze = self.setup.maze::<Self>(self.level);
        if maze != self.board.maze {
            self.board = Arc::new(Board::new(maze));
        }
        self.level_rules = self.board.level_rules(self.level);
        self.dots = Dots::new(&self.board.maze, self.board.dots);
        self.race = Race::on(&self.board.maze);
        self.events.push(Event::LevelStarted { level: self.level });
        self.ghosts.clear();
        self.reset_actors();
        self.update_elroy();
    }
}
