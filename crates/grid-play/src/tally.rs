//! A match: games for two, until one of them has won three.

use grid_core::Game;
use grid_core::games::Outcome;
use serde::{Deserialize, Serialize};

use crate::Playable;

/// What the finished games of a match have come to, for each player.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub wins: [u32; 2],
    pub points: [u64; 2],
    /// The most points in one game.
    pub best: [u64; 2],
}

impl Tally {
    const WINS_NEEDED: u32 = 3;

    /// With `game` counted, if it is over. A draw counts only for its points.
    pub fn with<P: Playable>(mut self, game: &P::Game) -> Self {
        if !game.is_over() {
            return self;
        }
        for (player, winning) in [Outcome::Won, Outcome::Lost].into_iter().enumerate() {
            let points = P::points(game, player);
            self.wins[player] = self.wins[player].saturating_add((game.outcome() == winning).into());
            self.points[player] = self.points[player].saturating_add(points);
            self.best[player] = self.best[player].max(points);
        }
        self
    }

    /// Who has won the match, counted from 0.
    pub fn winner(self) -> Option<usize> {
        self.wins.iter().position(|&wins| wins >= Self::WINS_NEEDED)
    }
}
