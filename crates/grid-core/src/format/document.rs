use std::fmt;
use std::sync::Arc;

use super::places::Places;
use super::{edges, markers};
use crate::settings::keys;
use crate::{Grid, Maze, Problem, Problems, Settings, Tile};

/// A kind of maze file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Our own maze file.
    Toml,
    /// A picture and nothing else.
    Bare,
    /// A table of `1`, `0`, `x` and `y`.
    Table,
    /// A `.lay` file of the Berkeley Pac-Man projects.
    Berkeley,
    /// A `.map` file of the Moving AI benchmarks.
    MovingAi,
    /// Thin walls between posts, as in micromouse contests.
    Micromouse,
    /// A `.dat` level of pacman4console.
    Pacman4Console,
}

impl Format {
    /// `toml`, `bare`, `table`, `berkeley`, `movingai`, `micromouse` or `pacman4console`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        ["toml", "bare", "table", "berkeley", "movingai", "micromouse", "pacman4console"][self as usize]
    }

    /// Advice that is worded for the default legend, with this format's own characters.
    fn reword(self, problem: Problem) -> Problem {
        let words: &[(&str, &str)] = match self {
            Self::Table => &[("a `P`", "an `x`"), ("an `E`", "a `y`")],
            Self::Micromouse => &[("a `P`", "an `S`"), ("an `E`", "a `G`")],
            Self::Berkeley => &[("an `E`", "one `.`")],
            Self::Pacman4Console => &[("`P`", "`9`"), ("`.`", "`2`"), ("`-`", "`4`")],
            _ => &[],
        };
        let Some(help) = problem.help() else { return problem };
        let help = words.iter().fold(help.to_owned(), |help, (ours, theirs)| help.replace(ours, theirs));
        problem.with_help(help)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A maze that knows where in its file each cell was written. Clones are cheap.
///
/// ```
/// use grid_core::{Problems, format};
///
/// let document = format::read(b"map = '''\n####\n P.#\n####\n'''")?;
/// // To hear from a game too, pass its `Game::check`.
/// let problems = document.check(|_| Problems::default());
/// let tunnel = problems.iter().next().unwrap();
/// assert_eq!((tunnel.message(), tunnel.place()), ("this tunnel has no far end", Some((3, 1))));
/// # Ok::<(), Problems>(())
/// ```
#[derive(Debug, Clone)]
pub struct Document {
    maze: Maze,
    format: Format,
    places: Arc<Places>,
    pub(super) warnings: Problems,
    level: Option<usize>,
}

impl Document {
    /// A maze that has no file yet, counted as TOML. Its problems have a [cell](Problem::cell) but no place.
    #[must_use]
    pub fn new(maze: Maze) -> Self {
        Self {
            maze,
            format: Format::Toml,
            places: Arc::default(),
            warnings: Problems::default(),
            level: None,
        }
    }

    /// The maze as the file has it. No marker is added, but for a format's conventional start.
    #[must_use]
    pub const fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The format of the file.
    #[must_use]
    pub const fn format(&self) -> Format {
        self.format
    }

    /// What is wrong with the maze for any game, and what `game` finds, which is usually a
    /// [`Game::check`](crate::Game::check). A problem of the whole maze is placed at the start of the map.
    pub fn check(&self, game: impl FnOnce(&Maze) -> Problems) -> Problems {
        let mut problems = self.warnings.clone();
        problems.merge(game(&self.maze), |problem| self.places.locate(self.format.reword(problem)));
        problems.merge(edges::check(&self.maze, &self.places), |problem| self.places.locate(problem));
        problems.map(|problem| problem.with_level(self.level))
    }

    pub(super) fn with_warnings(mut self, warnings: Problems) -> Self {
        self.warnings.merge(warnings, |problem| problem);
        self
    }

    /// The same maze as the level of a pack with this number, which its problems then name.
    pub(super) fn numbered(self, level: usize) -> Self {
        Self { level: Some(level), ..self }
    }

    /// An import made ready to play: with a start if it has none and, if `needs_exit`, with an exit far from the
    /// start if it has no [goal](Maze::goals). A note tells of each. A TOML maze stays as its author made it.
    #[must_use]
    pub fn with_missing_markers(&self, needs_exit: bool) -> (Self, Vec<String>) {
        if self.format == Format::Toml {
            return (self.clone(), Vec::new());
        }
        let (maze, notes) = markers::add_missing(&self.maze, needs_exit);
        (Self { maze, ..self.clone() }, notes)
    }
}

/// What a reader has made of a map so far.
pub(super) struct Draft {
    pub tiles: Grid<Tile>,
    pub places: Places,
    pub problems: Problems,
}

impl Draft {
    /// The document of an import. Its `wrap` is set, so that it survives a conversion.
    pub fn import(self, format: Format) -> Result<Document, Problems> {
        let settings = Settings::new().with(keys::WRAP.setting.key(), format == Format::Pacman4Console)?;
        self.finish(format, settings)
    }

    pub fn finish(self, format: Format, settings: Settings) -> Result<Document, Problems> {
        let Self { tiles, places, problems: found } = self;
        let mut problems = found.map(|problem| places.locate(problem));
        match Maze::new(tiles, settings) {
            Ok(maze) if !problems.has_errors() => {
                return Ok(Document {
                    maze,
                    format,
                    places: Arc::new(places),
                    warnings: problems,
                    level: None,
                });
            }
            Ok(_) => {}
            Err(refusal) => problems.merge(refusal, |problem| places.locate(problem)),
        }
        Err(problems)
    }
}
