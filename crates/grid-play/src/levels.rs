//! The levels of a course or a pack. Their numbers count from 1.

use std::sync::{Arc, OnceLock};

use grid_core::format::Document;
use grid_core::games::Course;
use grid_core::{Game, Maze, Problems, text};

/// The levels that a player goes through: some listed ones, and then perhaps generated ones without end.
#[derive(Debug, Clone, Default)]
pub struct Levels {
    /// The name by which they are found again. A lone maze has none.
    pub name: Option<String>,
    /// What their author says of them all.
    pub description: Option<String>,
    pub listed: Arc<[Level]>,
    pub generator_seed: Option<u64>,
}

/// A level that cannot be played keeps its number, and is passed over.
#[derive(Debug)]
pub struct Level {
    pub title: Option<String>,
    document: Result<Document, Problems>,
    /// Checking a puzzle takes a search, so it waits until the level is wanted.
    problems: OnceLock<Problems>,
}

impl Level {
    pub const fn unchecked(title: Option<String>, document: Result<Document, Problems>) -> Self {
        Self { title, document, problems: OnceLock::new() }
    }

    /// A maze that is known to be playable.
    pub fn checked(maze: Maze) -> Self {
        let title = maze.name().map(str::to_owned);
        Self { title, document: Ok(Document::new(maze)), problems: Problems::default().into() }
    }

    /// Its maze, if that could be read.
    pub fn maze(&self) -> Option<&Maze> {
        self.document.as_ref().ok().map(Document::maze)
    }

    pub fn playable<G: Game>(&self) -> Result<&Maze, &Problems> {
        let document = self.document.as_ref()?;
        let problems = self.problems.get_or_init(|| document.check(G::check));
        if problems.has_errors() { Err(problems) } else { Ok(document.maze()) }
    }
}

impl From<&Course> for Levels {
    fn from(course: &Course) -> Self {
        match course {
            Course::Mazes(mazes) => {
                Self { listed: mazes.iter().cloned().map(Level::checked).collect(), ..Self::default() }
            }
            Course::Generated(seed) => Self { generator_seed: Some(*seed), ..Self::default() },
            _ => Self::default(),
        }
    }
}

impl Levels {
    /// How many are listed.
    pub fn count(&self) -> u32 {
        self.listed.len() as u32
    }

    pub fn has(&self, number: u32) -> bool {
        number <= self.count() || self.generator_seed.is_some()
    }

    /// The listed level with this number. Where none are generated, the numbers past the last go round again.
    pub fn get(&self, number: u32) -> Option<&Level> {
        let index = number.checked_sub(1)?;
        let index = if self.has(number) { index } else { index.checked_rem(self.count())? };
        self.listed.get(index as usize)
    }

    /// What to call a level, safe to print.
    pub fn title(&self, number: u32) -> String {
        let title = self.get(number).and_then(|level| level.title.as_deref());
        title.map_or_else(|| format!("Level {number}"), |title| text::plain(title, 80))
    }

    /// The maze of a level, listed or generated.
    pub fn maze<G: Game>(&self, number: u32) -> Result<Maze, &Problems> {
        match self.get(number) {
            Some(level) => level.playable::<G>().cloned(),
            None => Ok(G::generate(self.generator_seed.unwrap_or_default(), number)),
        }
    }

    /// The first level from `number` on that can be played, without going round again.
    pub fn playable_from<G: Game>(&self, number: u32) -> Option<u32> {
        let is_playable = |&number: &u32| self.get(number).is_none_or(|level| level.playable::<G>().is_ok());
        (number..).take_while(|&number| self.has(number)).find(is_playable)
    }

    /// The listed levels that can be played, each with its number.
    pub(crate) fn playable<G: Game>(&self) -> impl Iterator<Item = (u32, &Maze)> {
        (1..).zip(&*self.listed).filter_map(|(number, level)| Some((number, level.playable::<G>().ok()?)))
    }
}
