use std::sync::Arc;

use super::{Game, Input};
use crate::{Maze, Problem, Problems, Settings};

/// The mazes that a game runs on, one for each level.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Course {
    /// These, in order, and then from the first again if the game goes on.
    Mazes(Arc<[Maze]>),
    /// What [`Game::generate`] makes of this seed. That is version 1 of the generators for ever: a new generator
    /// is a new variant.
    Generated(u64),
}

impl Course {
    /// What replays and fingerprints hold for [`Course::Generated`]. It never changes.
    pub(crate) const GENERATOR_VERSION: u32 = 1;
}

impl From<Maze> for Course {
    fn from(maze: Maze) -> Self {
        Self::Mazes(Arc::new([maze]))
    }
}

impl From<Vec<Maze>> for Course {
    fn from(mazes: Vec<Maze>) -> Self {
        Self::Mazes(mazes.into())
    }
}

/// All that decides a game, apart from the inputs.
///
/// ```
/// use grid_core::games::Setup;
/// use grid_core::{Maze, Settings};
///
/// let maze = Maze::from_picture("P..G")?;
/// let setup = Setup::new(maze, 7).with_level(5).with_rules(Settings::new().with("pacman.lives", 1)?);
/// assert_eq!((setup.seed(), setup.level(), setup.players()), (7, 5, 1));
/// # Ok::<(), grid_core::Problems>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Setup {
    course: Course,
    rules: Arc<Settings>,
    seed: u64,
    level: u32,
    players: usize,
    rules_version: u32,
}

impl Setup {
    /// The highest level that a game can start on.
    pub const MAX_LEVEL: u32 = 1_000_000;

    /// The newest [version of the rules](Self::with_rules_version), which a new setup has.
    pub const RULES_VERSION: u32 = 2;

    /// One player from level 1, by each maze's own rules.
    pub fn new(course: impl Into<Course>, seed: u64) -> Self {
        Self {
            course: course.into(),
            rules: Arc::default(),
            seed,
            level: 1,
            players: 1,
            rules_version: Self::RULES_VERSION,
        }
    }

    /// Settings that replace those of every maze of the course.
    #[must_use]
    pub fn with_rules(self, rules: Settings) -> Self {
        Self { rules: Arc::new(rules), ..self }
    }

    /// Another seed. A generated course keeps its own.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The first level, which is held between 1 and [`Setup::MAX_LEVEL`].
    #[must_use]
    pub fn with_level(self, level: u32) -> Self {
        Self { level: level.clamp(1, Self::MAX_LEVEL), ..self }
    }

    /// The number of players.
    #[must_use]
    pub fn with_players(self, players: usize) -> Self {
        Self { players, ..self }
    }

    /// The version of our games' rules, which is held between 1 and [`Setup::RULES_VERSION`]. A replay names its own.
    ///
    /// In version 1, whoever steps onto a portal passes through who stands on it, and a win in Maze that has no
    /// [par](super::maze::Escape::par) is scored against a guess.
    #[must_use]
    pub fn with_rules_version(self, version: u32) -> Self {
        Self { rules_version: version.clamp(1, Self::RULES_VERSION), ..self }
    }

    /// The version of the rules.
    #[must_use]
    pub const fn rules_version(&self) -> u32 {
        self.rules_version
    }

    /// Whether one who steps onto a portal meets who stands on it.
    pub(super) const fn meets_on_portals(&self) -> bool {
        self.rules_version >= 2
    }

    /// The mazes.
    #[must_use]
    pub const fn course(&self) -> &Course {
        &self.course
    }

    /// The settings that replace the mazes' own.
    #[must_use]
    pub fn rules(&self) -> &Settings {
        &self.rules
    }

    /// The seed of all that the rules leave to chance.
    #[must_use]
    pub const fn seed(&self) -> u64 {
        self.seed
    }

    /// The first level.
    #[must_use]
    pub const fn level(&self) -> u32 {
        self.level
    }

    /// The number of players.
    #[must_use]
    pub const fn players(&self) -> usize {
        self.players
    }

    /// The maze of `level`, counted from 1, with the rules applied.
    ///
    /// # Panics
    /// If the course has no maze, which [`check`](Self::check) refuses.
    #[must_use]
    pub fn maze<G: Game>(&self, level: u32) -> Maze {
        let level = level.max(1);
        match &self.course {
            Course::Mazes(mazes) => mazes[(level as usize - 1) % mazes.len()].with_settings(&self.rules),
            Course::Generated(seed) => G::generate(*seed, level).with_settings(&self.rules),
        }
    }

    /// Checks every maze now, so that no later level can fail.
    ///
    /// # Errors
    /// If [`Game::check`] finds an error, there is no maze, or the players are none or more than `most_players`.
    pub fn check<G: Game>(&self, most_players: usize) -> Result<(), Problems> {
        self.check_with::<G>(most_players, G::check)
    }

    pub(crate) fn check_players<G: Game>(&self, most: usize) -> Result<(), Problem> {
        if (1..=most.min(Input::MAX_PLAYERS)).contains(&self.players) {
            return Ok(());
        }
        Err(Problem::error(format!("{} cannot have {} players", G::NAME, self.players)))
    }

    /// For a game that has a quicker way than [`Game::check`] to find a maze's errors.
    pub(super) fn check_with<G: Game>(
        &self,
        most_players: usize,
        check: fn(&Maze) -> Problems,
    ) -> Result<(), Problems> {
        self.check_players::<G>(most_players)?;
        match &self.course {
            Course::Mazes(mazes) if mazes.is_empty() => Err(Problem::error("the course has no maze").into()),
            Course::Mazes(mazes) => {
                mazes.iter().try_for_each(|maze| check(&maze.with_settings(&self.rules)).into_result())
            }
            Course::Generated(_) => Ok(()),
        }
    }
}
