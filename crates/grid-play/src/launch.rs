//! A game that is about to be played, and its place among the levels.

use std::sync::Arc;

use grid_core::games::{Course, Outcome, Setup};
use grid_core::settings::Value;
use grid_core::{Game, Maze, Problem, text};

use crate::Playable;

/// The levels that a player goes through: some mazes, and then perhaps generated ones without end.
#[derive(Debug, Clone, Default)]
pub struct Levels {
    /// The name by which they are found again. A lone maze has none.
    pub name: Option<String>,
    pub mazes: Arc<[Maze]>,
    pub generator_seed: Option<u64>,
}

#[derive(Debug, Clone)]
pub struct Launch {
    /// The name of its maze or course, for people.
    pub title: String,
    pub setup: Setup,
    pub levels: Levels,
    /// Which of the `levels` it starts on, from 1.
    pub level: u32,
    /// Whether it can be rewound. It then earns no score.
    pub is_practice: bool,
    /// Whether the second player is the `best` bot.
    pub is_versus: bool,
    /// What to tell the player as it starts.
    pub notes: Vec<String>,
}

impl Launch {
    /// An ordinary game, with no levels beyond those of `setup`.
    pub fn new(title: impl Into<String>, setup: Setup) -> Self {
        let levels = match setup.course() {
            Course::Mazes(mazes) => Levels { mazes: mazes.clone(), ..Levels::default() },
            Course::Generated(seed) => Levels { generator_seed: Some(*seed), ..Levels::default() },
            _ => Levels::default(),
        };
        let (title, level) = (title.into(), setup.level());
        Self { title, setup, levels, level, is_practice: false, is_versus: false, notes: Vec::new() }
    }

    /// The same game from `level`, which counts from 1.
    pub fn at_level<P: Playable>(self, level: u32) -> Self {
        let Levels { mazes, generator_seed, .. } = &self.levels;
        let listed = mazes.get(level as usize - 1);
        let (course, first) = match (listed, *generator_seed) {
            (Some(maze), _) if P::IS_ONE_LEVEL_A_GAME => (maze.clone().into(), 1),
            (None, Some(seed)) => (Course::Generated(seed), level),
            _ => (Course::Mazes(mazes.clone()), level),
        };
        let title = match listed.and_then(Maze::name) {
            _ if !P::IS_ONE_LEVEL_A_GAME => self.title,
            Some(name) => text::plain(name, 80),
            None => format!("Level {level}"),
        };
        let setup = Setup::new(course, self.setup.seed()).with_rules(self.setup.rules().clone());
        Self { title, setup: setup.with_level(first).with_players(self.setup.players()), level, ..self }
    }

    /// Which of the levels `game` has come to.
    pub fn level_reached(&self, game: &impl Game) -> u32 {
        self.level + game.level().saturating_sub(self.setup.level())
    }

    /// The game that follows `game`, if one player has won that and there is another level.
    pub fn after<P: Playable>(&self, game: &P::Game) -> Option<Self> {
        let next = self.level_reached(game) + 1;
        let exists = next as usize <= self.levels.mazes.len() || self.levels.generator_seed.is_some();
        let is_earned = game.outcome() == Outcome::Won && self.setup.players() == 1;
        (exists && is_earned).then(|| self.clone().at_level::<P>(next))
    }

    /// Replaces the setting `key` of every maze, if a flag gave a `value`.
    pub fn set(&mut self, key: &str, value: Option<impl Into<Value>>) -> Result<(), Problem> {
        if let Some(value) = value {
            self.setup = self.setup.clone().with_rules(self.setup.rules().clone().with(key, value)?);
        }
        Ok(())
    }
}
