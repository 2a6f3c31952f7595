//! The autopilot of Pac-Man.
//!
//! [`Best`] steers with the four keys, as a player does, but it knows what no player can. It plays copies of the game, the
//! random generator included, so it sees every turn that each ghost will take, frightened or not, and the tick on which the fright
//! and the fruit will end. Its timing is exact too.
//!
//! It keeps about a hundred lines of play, spread over the maze and 64 cells long, and follows the richest. It saves a pellet until
//! it can catch several ghosts with it, and avoids leaving stray dots. If it finds no safe way to any dot in some 300 steps, it walks
//! at the nearest one whatever guards it, so that every level ends. Its effort is counted in ticks, so a seed gives the same game
//! on any machine. With many ghosts or a large maze it keeps fewer lines.

mod beam;
mod line;
mod rival;
#[cfg(test)]
mod tests;

pub use rival::Rival;

use self::beam::Beam;
use self::line::Line;
use super::Bot;
use crate::games::pacman::{Mode, Pacman};
use crate::path::Distances;
use crate::{Dir, Game};

/// The steps, beyond the walk to the nearest dot, that it spends on looking for a safe way there.
const PATIENCE: u32 = 300;

/// Plays clones of the game some sixty cells ahead, and follows the best line of play that it finds.
///
/// The clones tell it what no player knows: every turn that a ghost will take, frightened or not. Its effort is
/// counted in ticks, so it plays the same game on any machine. It may be handed another game, or a rewound one,
/// at any tick. In a game for two it plays Pac-Man only, and expects the steered ghost to come straight at it.
///
/// ```
/// use grid_core::bots::{Bot, pacman::Best};
/// use grid_core::games::pacman::Pacman;
/// use grid_core::{Game, Maze};
///
/// let maze = Maze::from_picture("#######\n#P....#\n#.###.#\n#....G#\n#######")?;
/// let (mut game, mut bot) = (Pacman::new(&maze, 1)?, Best::new());
/// while game.level() == 1 {
///     game.tick(bot.steer(&game));
/// }
/// assert_eq!(game.lives(), 3);
/// # Ok::<(), grid_core::Problems>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Best {
    plan: Option<Lookahead>,
}

#[derive(Debug, Clone)]
struct Lookahead {
    /// The tick at which it expects to be asked next.
    asked_at: u64,
    /// The game as it will be at the next decision.
    root: Pacman,
    beam: Beam,
    steps_since_dot: u32,
    hunger: Option<Hunger>,
}

/// No dot is in sight, or none has been eaten for long.
#[derive(Debug, Clone)]
struct Hunger {
    to_dots: Distances,
    steps_left: u32,
}

impl Best {
    /// A bot that has seen no game yet.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }
}

impl Bot<Pacman> for Best {
    fn steer(&mut self, game: &Pacman) -> Option<Dir> {
        self.plan.take_if(|plan| !plan.foresaw(game));
        if game.is_over() {
            return None;
        }
        let plan = self.plan.get_or_insert_with(|| Lookahead::new(game.forecast()));
        plan.asked_at += 1;
        plan.think();
        if game.ticks() < plan.root.ticks() {
            return None;
        }
        let key = plan.decide();
        let is_held = game.mode() == Mode::Arcade && game.wanted().unwrap_or(game.heading()) == key;
        (!is_held).then_some(key)
    }
}

impl Lookahead {
    fn new(mut root: Pacman) -> Self {
        let asked_at = root.ticks();
        line::wait_out_pause(&mut root);
        Self { asked_at, beam: Beam::new(&root), root, steps_since_dot: 0, hunger: None }
    }

    fn foresaw(&self, game: &Pacman) -> bool {
        game.ticks() == self.asked_at
            && (game.ticks() < self.root.ticks() || game.checksum() == self.root.checksum())
    }

    fn think(&mut self) {
        self.beam.think(self.hunger.as_ref().map(|hunger| &hunger.to_dots));
    }

    /// Picks the key of the next step, and moves the plan on by that step.
    fn decide(&mut self) -> Dir {
        let gets_hungry = self.hunger.is_none()
            && (self.steps_since_dot > Line::MOST_STEPS || self.beam.finds_no_dot(&self.root));
        if gets_hungry {
            self.hunger = Some(Hunger::new(&self.root));
        }
        // In a doomed search the safe lines may have lost to richer ones. A new search can find them again.
        if gets_hungry || self.beam.is_doomed() {
            self.beam = Beam::new(&self.root);
            self.think();
        }
        // A guarded dot is worth a life in the end: otherwise the game would never finish.
        let charge = self.hunger.as_mut().and_then(|hunger| hunger.charge(&self.root));
        let key = charge.unwrap_or_else(|| self.beam.take_first_key());

        let dots_left = self.root.dots_left();
        let ending = line::step(&mut self.root, key, |_, _| {});
        line::wait_out_pause(&mut self.root);
        self.steps_since_dot += 1;
        if ending.is_some() || self.root.dots_left() != dots_left {
            (self.hunger, self.steps_since_dot) = (None, 0);
        }
        if ending.is_some() || charge.is_some() {
            self.beam = Beam::new(&self.root);
        }
        key
    }
}

impl Hunger {
    fn new(game: &Pacman) -> Self {
        let map = game.maze().map();
        let to_dots = Distances::to(map, map.positions().filter(|&cell| game.dot_at(cell).is_some()));
        Self { steps_left: to_dots.get(game.player()).unwrap_or(0) + PATIENCE, to_dots }
    }

    /// Counts a step. Once patience has run out, gives the way to the nearest dot, whatever is in it.
    fn charge(&mut self, game: &Pacman) -> Option<Dir> {
        self.steps_left = self.steps_left.saturating_sub(1);
        self.to_dots.downhill(game.player()).filter(|_| self.steps_left == 0)
    }
}
