use super::Bot;
use crate::{Dir, Game, Pos, Rng};

/// The baseline for any game: in each new cell it takes a random open exit, and turns back only at a dead end.
#[derive(Debug, Clone)]
pub struct Random {
    rng: Rng,
    last: Option<(Pos, Dir)>,
}

impl Random {
    /// Keeps its draws apart from those of a game with the same seed.
    const STREAM: u64 = u64::MAX / 2;

    /// A bot whose choices follow from `seed`.
    #[must_use]
    pub fn new(seed: u64) -> Self {
        Self { rng: Rng::with_stream(seed, Self::STREAM), last: None }
    }
}

impl<G: Game> Bot<G> for Random {
    fn steer(&mut self, game: &G) -> Option<Dir> {
        let cell = game.player();
        let exits = game.maze().map().exits(cell);
        let onward = match self.last {
            Some((chosen_in, dir)) if chosen_in == cell && exits.contains(dir) => return Some(dir),
            Some((_, dir)) if exits.len() > 1 => exits.without(dir.opposite()),
            _ => exits,
        };
        let dir = self.rng.pick_dir(onward)?;
        self.last = Some((cell, dir));
        Some(dir)
    }
}
