use super::Replay;
use crate::Game;

/// The most states that are kept.
const MOST: usize = 64;
/// The most cells that they may cover together, because a state can be as large as its maze.
const MOST_CELLS: usize = 1 << 21;

/// Evenly spaced states of a game, from which any position is soon reached. The spacing grows with the game.
#[derive(Debug, Clone)]
pub(super) struct Snapshots<G> {
    /// The state after `index * spacing` ticks.
    states: Vec<G>,
    spacing: u64,
}

impl<G: Game> Snapshots<G> {
    pub(super) fn new(start: &G) -> Self {
        Self { states: vec![start.clone()], spacing: 128 }
    }

    /// Keeps `game`, the state after `position` ticks, if it is the next one due.
    #[inline]
    pub(super) fn offer(&mut self, position: u64, game: &G) {
        if position != self.states.len() as u64 * self.spacing {
            return;
        }
        self.states.push(game.clone());
        let cells = game.maze().width() as usize * game.maze().height() as usize;
        while self.states.len() > (MOST_CELLS / cells).clamp(2, MOST) {
            self.states = std::mem::take(&mut self.states).into_iter().step_by(2).collect();
            self.spacing *= 2;
        }
    }

    /// Brings `game` from one position of `replay` to another, by the shorter way.
    pub(super) fn seek(&mut self, replay: &Replay, game: &mut G, mut from: u64, to: u64) {
        let index = (to / self.spacing).min(self.states.len() as u64 - 1);
        if !(index * self.spacing..=to).contains(&from) {
            game.clone_from(&self.states[index as usize]);
            from = index * self.spacing;
        }
        for position in from..to {
            game.tick(replay.input(position));
            self.offer(position + 1, game);
        }
    }

    /// Drops the states after `position`.
    pub(super) fn truncate(&mut self, position: u64) {
        self.states.truncate((position / self.spacing) as usize + 1);
    }

    #[cfg(test)]
    pub(super) fn len(&self) -> usize {
        self.states.len()
    }
}
