//! When ghosts leave the house. A ghost's place in the list gives it its part: Blinky's, Pinky's, Inky's or Clyde's.

use super::board::is_in_house;
use super::{Event, GhostState, Pacman};

/// The first place in the list that the arcade has no ghost for.
pub(super) const FIRST_EXTRA: usize = 4;

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Release {
    /// The dots since a death, while they count in place of each ghost's own.
    pub(super) shared_dots: Option<u32>,
    pub(super) idle_ticks: u32,
    /// After a death Elroy rests until the straggler is released.
    pub(super) elroy_rests: bool,
}

impl Pacman {
    pub(super) fn count_dot_for_release(&mut self) {
        self.release.idle_ticks = 0;
        if let Some(dots) = &mut self.release.shared_dots {
            *dots += 1;
        }
        if let Some(first) = self.first_waiting().filter(|&first| self.counts_own_dots(first)) {
            self.ghosts[first].dots_counted += 1;
        }
    }

    pub(super) fn release_ghosts(&mut self, ticks: u32) {
        self.release.idle_ticks += ticks;
        let is_idle = self.release.idle_ticks >= self.level_rules.idle_ticks;
        if is_idle {
            self.release.idle_ticks = 0;
        }
        let Some(first) = self.first_waiting() else { return };
        let has_counted =
            self.ghosts[first].dots_counted >= self.level_rules.own_dots[first.min(FIRST_EXTRA)];
        if is_idle || (has_counted && self.counts_own_dots(first)) {
            self.release(first);
        }
        // On a small maze these counts may coincide, so none of them excludes another.
        let [second, third, end] =
            self.level_rules.shared_dots.map(|dots| self.release.shared_dots == Some(dots));
        if second {
            self.release(1);
        }
        if third {
            self.release(2);
        }
        if end && self.board.straggler.is_some_and(|straggler| self.is_waiting(straggler)) {
            self.release.shared_dots = None;
        }
    }

    /// Frees the ghost if it is one that never waits: the first, and any that starts outside.
    pub(super) fn release_if_free(&mut self, ghost: usize) {
        if ghost == 0 || !is_in_house(&self.board.seats[ghost]) {
            self.release(ghost);
        }
    }

    pub(super) fn is_waiting(&self, ghost: usize) -> bool {
        self.ghosts.get(ghost).is_some_and(|ghost| ghost.state == GhostState::Waiting)
    }

    pub(super) fn update_elroy(&mut self) {
        if let Some(leader) = self.board.leader {
            let stages = self.level_rules.elroy_dots.iter().filter(|&&dots| self.dots.left <= dots);
            self.ghosts[leader].elroy = if self.release.elroy_rests { 0 } else { stages.count() as u8 };
        }
    }

    fn release(&mut self, ghost: usize) {
        if !self.is_waiting(ghost) {
            return;
        }
        self.ghosts[ghost].enter(GhostState::Leaving);
        self.events.push(Event::GhostReleased { ghost });
        if self.board.straggler == Some(ghost) {
            self.release.elroy_rests = false;
            self.update_elroy();
        }
    }

    fn first_waiting(&self) -> Option<usize> {
        self.ghosts.iter().position(|ghost| ghost.state == GhostState::Waiting)
    }

    fn counts_own_dots(&self, ghost: usize) -> bool {
        self.release.shared_dots.is_none() || ghost >= FIRST_EXTRA
    }
}
