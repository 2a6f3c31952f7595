//! Two players: each has one run as Pac-Man while the other steers the first ghost, and the higher score wins.

use std::cmp::Ordering;

use super::ghost::{STEERED, Senses, Steering, lawful_exits};
use super::{Event, Mode, Pacman, Phase};
use crate::games::{Input, Outcome, Setup};
use crate::settings::keys;
use crate::{Dir, Dirs, Pos, Problem, Problems, Tile};

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Duel {
    /// What the first player scored, once that run is over.
    pub(super) first_score: Option<u64>,
    pub(super) steering: Steering,
}

impl Duel {
    pub(super) fn runner(self) -> usize {
        usize::from(self.first_score.is_some())
    }

    /// Takes the ghost's key, and returns Pac-Man's.
    pub(super) fn deal(&mut self, input: Input) -> Option<Dir> {
        if self.steering == Steering::Guessed {
            return input.get(0);
        }
        self.steering = input.get(1 - self.runner()).map_or(self.steering, Steering::Held);
        input.get(self.runner())
    }

    pub(super) fn outcome(self, second_score: u64) -> Outcome {
        match self.first_score.unwrap_or(0).cmp(&second_score) {
            Ordering::Greater => Outcome::Won,
            Ordering::Less => Outcome::Lost,
            Ordering::Equal => Outcome::Draw,
        }
    }
}

impl Senses<'_> {
    pub(super) fn steered_in(self, duel: Option<Duel>) -> Self {
        Self { steering: duel.filter(|_| self.index == STEERED).map(|duel| duel.steering), ..self }
    }
}

/// Whether two can play the first level of `setup`, which is the only one that they see.
pub(super) fn check(setup: &Setup) -> Result<(), Problems> {
    let maze = setup.maze::<Pacman>(setup.level());
    let problem = if maze.settings().read(keys::PACMAN_MODE) == Mode::Turns {
        Problem::error("two players cannot play in turns")
            .with_help("choose a maze that is played in real time")
    } else if maze.count(Tile::Ghost) == 0 {
        Problem::error("the maze has no ghost for the second player").with_help("put a `G` in it")
    } else {
        return Ok(());
    };
    Err(problem.into())
}

impl Pacman {
    /// The player who is Pac-Man now, counted from 0. With two players, the other steers the first ghost.
    #[must_use]
    pub fn runner(&self) -> usize {
        self.duel.map_or(0, Duel::runner)
    }

    /// The number of players.
    #[must_use]
    pub fn players(&self) -> usize {
        self.setup.players()
    }

    /// The points of `player`, counted from 0.
    #[must_use]
    pub fn score_of(&self, player: usize) -> u64 {
        match player {
            _ if player == self.runner() => self.score,
            0 => self.duel.and_then(|duel| duel.first_score).unwrap_or(0),
            _ => 0,
        }
    }

    /// For a bot's own draws, so that it does not play every game of a match alike.
    pub(crate) fn seed(&self) -> u64 {
        self.setup.seed()
    }

    /// A copy for a bot that is Pac-Man to look ahead in. The first player's keys steer him, and nobody's the ghost.
    pub(crate) fn forecast(&self) -> Self {
        let duel = self.duel.map(|_| Duel { first_score: None, steering: Steering::Guessed });
        Self { duel, ..self.clone() }
    }

    /// The exits that the steered ghost may take from `cell`, to which it comes going `heading`.
    pub(crate) fn steered_exits(&self, cell: Pos, heading: Dir) -> Dirs {
        lawful_exits(&self.board, cell, heading, self.ghosts[STEERED].frightened)
    }

    /// The second run ends as soon as it has won.
    #[inline]
    pub(super) fn end_if_overtaken(&mut self) {
        if self.duel.and_then(|duel| duel.first_score).is_some_and(|first| self.score > first) {
            self.begin(Phase::Over);
        }
    }

    /// Ends the game or, after the first of two runs, sets the level up again for the second.
    pub(super) fn end_run(&mut self) {
        if self.duel.is_none() || self.runner() == 1 {
            return self.begin(Phase::Over);
        }
        let duel = Some(Duel { first_score: Some(self.score), steering: Steering::NoKey });
        let (ticks, events) = (self.ticks, std::mem::take(&mut self.events));
        let fresh = Self::on_board(self.setup.clone(), self.board.clone());
        *self = Self { duel, ticks, events, chasers: self.chasers.clone(), ..fresh };
        self.events.push(Event::Swapped);
    }
}
