use std::sync::Arc;

use super::markers::Hints;
use super::places::Places;
use super::{Format, edges, gaps, markers};
use crate::settings::keys;
use crate::{Grid, Maze, Pos, Problem, Problems, Schema, Settings, Tile};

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
    notes: Vec<String>,
    hints: Hints,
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
            notes: Vec::new(),
            hints: Hints::default(),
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

    /// What the reader had to guess, such as which symbol is the wall. Each is a warning of [`check`](Self::check)
    /// too. The start and the exit are told by [`with_missing_markers`](Self::with_missing_markers).
    #[must_use]
    pub const fn guesses(&self) -> &Problems {
        &self.warnings
    }

    /// What is wrong with the maze for any game, and what `game` finds, which is usually a
    /// [`Game::check`](crate::Game::check). A problem of the whole maze is placed at the start of the map.
    pub fn check(&self, game: impl FnOnce(&Maze) -> Problems) -> Problems {
        let mut problems = self.warnings.clone();
        problems.merge(game(&self.maze), |problem| self.places.locate(self.format.reword(problem)));
        problems.merge(edges::check(&self.maze, &self.places), |problem| self.places.locate(problem));
        problems.map(|problem| problem.with_level(self.level))
    }

    pub(super) fn with_schema(self, schema: Schema) -> Result<Self, Problems> {
        let maze = Maze::new(self.maze.tiles().clone(), self.maze.settings().clone().with_schema(schema));
        Ok(Self {
            maze: maze.map_err(|problems| problems.map(|problem| self.places.locate(problem)))?,
            ..self
        })
    }

    pub(super) fn with_warnings(mut self, warnings: Problems) -> Self {
        self.warnings.merge(warnings, |problem| problem);
        self
    }

    /// The same maze as the level of a pack with this number, which its problems then name.
    pub(super) fn numbered(self, level: usize) -> Self {
        Self { level: Some(level), ..self }
    }

    /// An import whose edges wrap, if the only gaps in its outer wall face each other, as Pac-Man's tunnels do.
    /// [`with_missing_markers`](Self::with_missing_markers), which comes next, has a note on it.
    #[must_use]
    pub fn with_tunnels(&self) -> Self {
        let mut document = self.clone();
        if self.format != Format::Toml
            && !self.maze.map().wraps()
            && let Some((near, far)) = gaps::first_tunnel(&self.maze, &self.places)
        {
            let wrap = Settings::new().with(keys::WRAP.setting.key(), true).expect("it is a flag");
            document.maze = self.maze.with_settings(&wrap);
            document
                .notes
                .push(format!("the gaps at {near} and {far} face each other, so they are a tunnel"));
        }
        document
    }

    /// An import made ready to play: with a start if it has none and, if `needs_exit`, with an exit if it has no
    /// [goal](Maze::goals). They are the gaps in the outer wall, or else far apart. An exit goes only on bare floor, so
    /// there may be none. A note tells of each that no marker in the file shows. A TOML maze stays as its author made it.
    #[must_use]
    pub fn with_missing_markers(&self, needs_exit: bool) -> (Self, Vec<String>) {
        if self.format == Format::Toml {
            return (self.clone(), Vec::new());
        }
        let needs_exit = needs_exit && self.maze.settings().schema().tiles().any(|tile| tile == Tile::Exit);
        let (maze, picked) =
            markers::add_missing(&self.maze, needs_exit, self.hints, self.format, &self.places);
        let notes = self.notes.iter().cloned().chain(picked).collect();
        (Self { maze, notes: Vec::new(), hints: Hints::default(), ..self.clone() }, notes)
    }
}

/// What a reader has made of a map so far.
pub(super) struct Draft {
    pub tiles: Grid<Tile>,
    pub places: Places,
    pub problems: Problems,
    /// How a start or an exit was found that the map does not mark.
    pub notes: Vec<String>,
    pub hints: Hints,
}

impl Draft {
    pub fn new(tiles: Grid<Tile>, places: Places) -> Self {
        Self { tiles, places, problems: Problems::default(), notes: Vec::new(), hints: Hints::default() }
    }

    /// Puts the player where the format's own programs do, if the file has none.
    pub fn start_by_convention(&mut self, cell: Pos) {
        if !self.tiles.cells().contains(&Tile::Player) && self.tiles.get(cell) == Some(&Tile::Floor) {
            self.tiles[cell] = Tile::Player;
            self.hints.conventional_start = Some(cell);
        }
    }

    /// A warning for each blank line that cuts through both side walls.
    pub fn warn_of_blank_rows(&mut self) {
        let right = self.tiles.width() - 1;
        let is_walled = |y| [0, right].iter().all(|&x| self.tiles.get(Pos::new(x, y)) == Some(&Tile::Wall));
        let blank = (0..).zip(self.tiles.rows()).filter(|&(y, row)| {
            self.places.is_padding(Pos::new(right, y))
                && is_walled(y - 1)
                && row.iter().all(|&tile| tile == Tile::Floor)
        });
        self.problems.push_each(blank, |(y, _)| {
            Problem::warning("this row is blank, so it is floor from edge to edge")
                .with_help("delete the line if it is not part of the maze")
                .with_cell(Pos::new(0, y))
        });
    }

    /// The document of an import. Its `wrap` is set, so that it survives a conversion.
    pub fn import(self, format: Format) -> Result<Document, Problems> {
        let settings = Settings::new().with(keys::WRAP.setting.key(), format == Format::Pacman4Console)?;
        self.finish(format, settings)
    }

    pub fn finish(self, format: Format, settings: Settings) -> Result<Document, Problems> {
        let Self { tiles, places, problems: found, notes, hints } = self;
        let mut problems = found.map(|problem| places.locate(problem));
        match Maze::new(tiles, settings) {
            Ok(maze) if !problems.has_errors() => {
                return Ok(Document {
                    maze,
                    format,
                    places: Arc::new(places),
                    warnings: problems,
                    level: None,
                    notes,
                    hints,
                });
            }
            Ok(_) => {}
            Err(found) => problems.merge(found, |problem| places.locate(problem)),
        }
        Err(problems)
    }
}
