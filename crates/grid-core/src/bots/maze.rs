//! Players of [`Escape`].

use super::Bot;
use crate::games::maze::Escape;
use crate::{Dir, Game, Tile};

/// Walks a shortest way out or, past the solver's limit, any. In a hunted maze it plays ahead on copies of the game to find a way past the ghosts.
///
/// That search has a budget of ticks. If it finds nothing the bot makes straight for the exit. Where it finds
/// no way to that either, it presses nothing.
///
/// ```
/// use grid_core::bots::{Bot, maze::Best};
/// use grid_core::games::{Outcome, maze::Escape};
/// use grid_core::{Game, Maze};
///
/// let mut game = Escape::new(&Maze::from_picture("P   G E\n ##### \n       ")?, 0)?;
/// let mut bot = Best::new();
/// while let Some(dir) = bot.steer(&game) {
///     game.tick(dir);
/// }
/// assert_eq!(game.outcome(), Outcome::Won);
/// # Ok::<(), grid_core::Problems>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Best {
    /// The steps to come, last first, each with the checksum of the position that it is meant for.
    plan: Vec<(u64, Dir)>,
    /// The position from which it found no way out, so that it does not search again at every tick.
    gave_up_at: Option<u64>,
}

impl Best {
    /// A bot with no plan yet.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }
}

impl Bot<Escape> for Best {
    fn steer(&mut self, game: &Escape) -> Option<Dir> {
        let now = game.position_checksum();
        if game.is_over() || self.gave_up_at == Some(now) {
            return None;
        }
        if game.ghosts().is_empty() && !game.maze().has(Tile::is_puzzle) {
            return game.hint(1).pop();
        }
        if self.plan.last().is_none_or(|&(meant_for, _)| meant_for != now) {
            let moves = game.way_to_win().unwrap_or_else(|| game.hint(usize::MAX));
            self.plan = game.position_checksums(&moves).into_iter().zip(moves).rev().collect();
            self.gave_up_at = self.plan.is_empty().then_some(now);
        }
        self.plan.pop().map(|(_, dir)| dir)
    }
}
