//! A player for both parts of a game for two.

use std::collections::VecDeque;

use super::Best;
use crate::bots::{Bot, Strength};
use crate::games::pacman::{Ghost, GhostState, Pacman, Phase};
use crate::path::{Distances, Reach};
use crate::{Dir, Game, Grid, Pos, Rng};

/// Its draws are apart from the game's own.
const STREAM: u64 = u64::MAX / 4;

/// One player of a game for two, of a chosen [`Strength`]: Pac-Man on its own run, and the ghost on the other.
/// As Pac-Man the strongest is [`Best`].
#[derive(Debug, Clone)]
pub struct Rival {
    player: usize,
    strength: Strength,
    best: Best,
    rng: Rng,
    /// The cell for which it last chose a key.
    decided: Option<Pos>,
}

impl Rival {
    /// A bot that plays as `player`, counted from 0. It presses nothing in a game with no such player.
    #[must_use]
    pub fn new(player: usize, strength: Strength) -> Self {
        Self { player, strength, best: Best::new(), rng: Rng::new(0), decided: None }
    }

    /// The steps from which it sees a ghost coming, and the percentage of cells in which it picks a way by chance.
    const fn wits(&self) -> (u32, u32) {
        if matches!(self.strength, Strength::Easy) { (4, 10) } else { (7, 2) }
    }

    /// As the ghost, the percentage of exits that it picks by chance.
    const fn wrong_turns(&self) -> u32 {
        match self.strength {
            Strength::Easy => 50,
            Strength::Normal => 15,
            Strength::Hard => 0,
        }
    }

    /// As Pac-Man: toward the nearest meal that it comes to before any ghost in sight, or else as far as it can get.
    fn run(&mut self, game: &Pacman) -> Option<Dir> {
        let (map, start, (sight, lapses)) = (game.maze().map(), game.player(), self.wits());
        if self.rng.chance(lapses) {
            let onward: Vec<Dir> = map.exits(start).without(game.heading().opposite()).iter().collect();
            return self.rng.pick(&onward).copied();
        }
        let to_player = Distances::to(map, [start]);
        let in_sight = |is_blue: bool| -> Vec<Pos> {
            let ghosts = game.ghosts().iter().filter(|ghost| ghost.state() == GhostState::Hunting);
            let cells = ghosts.filter(|ghost| ghost.is_frightened() == is_blue).map(Ghost::cell);
            cells.filter(|&cell| to_player.get(cell).is_some_and(|steps| steps <= sight)).collect()
        };
        let (danger, prey) = (Reach::new(map, in_sight(false)), in_sight(true));
        let mut is_seen = Grid::new(map.width(), map.height(), false);
        is_seen[start] = true;
        let mut queue: VecDeque<_> = map.neighbours(start).map(|(dir, cell)| (cell, 1, dir)).collect();
        let mut farthest = None;
        while let Some((cell, steps, first)) = queue.pop_front() {
            let is_guarded = |cell| danger.get(cell).is_some_and(|theirs| theirs <= steps + 1);
            let is_lost = is_guarded(cell) || map.twin(cell).is_some_and(is_guarded);
            if is_lost || std::mem::replace(&mut is_seen[cell], true) {
                continue;
            }
            if prey.contains(&cell) || prey.is_empty() && game.dot_at(cell).is_some() {
                return Some(first);
            }
            farthest = Some(first);
            queue.extend(map.neighbours(cell).map(|(_, next)| (next, steps + 1, first)));
        }
        farthest
    }

    /// As the ghost: the exit to take from `junction`.
    fn hunt(&mut self, game: &Pacman, ghost: &Ghost, junction: Pos) -> Option<Dir> {
        let (map, player) = (game.maze().map(), game.player());
        let exits: Vec<Dir> = game.steered_exits(junction, ghost.heading()).iter().collect();
        if self.rng.chance(self.wrong_turns()) {
            return self.rng.pick(&exits).copied();
        }
        // It cannot turn back, so no way leads through the junction again.
        let to_player = (self.strength == Strength::Hard)
            .then(|| Distances::to(&map.with_walls(|cell| cell == junction), [player]));
        let distance = |dir: &Dir| {
            let cell = map.step_or_stay(junction, *dir);
            let cell = if map.twin(cell) == Some(player) { player } else { cell };
            to_player.as_ref().map_or(cell.manhattan(player), |steps| steps.get(cell).unwrap_or(u32::MAX))
        };
        if ghost.is_frightened() {
            exits.into_iter().max_by_key(distance)
        } else {
            exits.into_iter().min_by_key(distance)
        }
    }
}

impl Bot<Pacman> for Rival {
    fn steer(&mut self, game: &Pacman) -> Option<Dir> {
        let is_runner = game.runner() == self.player;
        if is_runner && self.strength == Strength::Hard {
            return self.best.steer(game);
        }
        if game.phase() != Phase::Playing || self.player >= game.players() {
            self.decided = None;
            return None;
        }
        self.rng =
            Rng::with_stream(game.seed().wrapping_add(game.ticks() << 24), STREAM + self.player as u64);
        if is_runner {
            // Standing at a wall, or in turns, it must look again.
            let is_moving = game.tick_length().is_some()
                && game.maze().map().exits(game.player()).contains(game.heading());
            let is_decided = self.decided.replace(game.player()) == Some(game.player());
            return if is_decided && is_moving { None } else { self.run(game) };
        }
        // A ghost turns in the middle of a cell, which it comes to a few ticks after it has entered.
        let ghost = game.ghosts().first()?;
        let is_decided = self.decided.replace(ghost.cell()) == Some(ghost.cell());
        if is_decided { None } else { self.hunt(game, ghost, ghost.cell()) }
    }
}
