use std::cmp::Reverse;

use grid_core::games::{Course, Outcome, Setup};
use grid_core::replay::Replay;

/// What makes one game better than another.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Ranking {
    #[default]
    Points,
    /// Fewer steps to a win, and then less time.
    Steps,
}

impl Ranking {
    /// How many games a table holds.
    pub const PLACES: usize = 10;

    /// Names the table of `setup`. Points compare across generated courses; steps only on one maze.
    pub fn key(self, setup: &Setup) -> u64 {
        match (self, setup.course()) {
            (Self::Points, Course::Generated(_)) => Setup::new(Course::Generated(0), 0)
                .with_rules(setup.rules().clone())
                .with_level(setup.level())
                .with_players(setup.players())
                .fingerprint(),
            _ => setup.fingerprint(),
        }
    }

    /// The points or steps with which `replay` enters a table, if it does. `steps` counts only for a game that is won.
    pub fn result_of(self, replay: &Replay, steps: u64) -> Option<u64> {
        let result = match self {
            Self::Points => replay.score(),
            Self::Steps if replay.outcome() == Outcome::Won => steps,
            Self::Steps => 0,
        };
        (result > 0 && !replay.is_helped() && replay.setup().players() == 1).then_some(result)
    }

    /// The better of two results, of which either may be missing.
    pub fn better(self, one: Option<u64>, other: Option<u64>) -> Option<u64> {
        one.into_iter().chain(other).min_by_key(|&result| self.order(result, 0))
    }

    /// What a result counts.
    pub const fn unit(self) -> &'static str {
        if matches!(self, Self::Steps) { "steps" } else { "points" }
    }

    /// A sort key that puts the better of two games first, given the points or steps and the time played.
    pub const fn order(self, result: u64, played_ms: u64) -> (Reverse<u64>, u64, u64) {
        match self {
            Self::Points => (Reverse(result), 0, 0),
            Self::Steps => (Reverse(0), result, played_ms),
        }
    }
}
