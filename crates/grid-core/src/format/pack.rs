//! Mazes that are played one after another.

use super::places::Place;
use super::toml::{Budget, File, MAX_LEVELS, defaults, pack_to_toml, too_many_levels};
use super::{Document, Legend, is_png, read_file};
use crate::settings::keys;
use crate::{Maze, Problem, Problems, Settings};

/// Levels in the order of play: a TOML file with a `[[level]]` table for each, a folder's files, or a single maze.
///
/// A level that cannot be read keeps its place, and costs no other level.
///
/// ```
/// use grid_core::format::Pack;
///
/// let pack = Pack::read(b"name = 'Two'\n[[level]]\nmap = 'P?E'\n[[level]]\nmap = 'P E'")?;
/// let [first, second] = pack.levels() else { unreachable!() };
/// assert!(first.document().unwrap_err().to_string().starts_with("level 1, line 3, column 9: unknown tile"));
/// assert_eq!((pack.name(), second.document().unwrap().maze().width()), (Some("Two"), 3));
/// # Ok::<(), grid_core::Problems>(())
/// ```
#[derive(Debug, Clone)]
pub struct Pack {
    top: Settings,
    warnings: Problems,
    levels: Vec<Level>,
    is_one_maze: bool,
}

/// One level of a [`Pack`].
#[derive(Debug, Clone)]
pub struct Level {
    document: Result<Document, Problems>,
    number: usize,
    file: Option<String>,
    /// `None` if it is the whole file.
    index_in_file: Option<usize>,
}

impl Pack {
    /// Reads a pack file, or a maze in any [`Format`](super::Format) as a pack of one level.
    ///
    /// # Errors
    /// As for [`read`](super::read), or if the keys above a pack's levels cannot be read.
    pub fn read(bytes: &[u8]) -> Result<Self, Problems> {
        Self::read_with(bytes, &Legend::new())
    }

    /// As [`read`](Self::read), with the meanings that `legend` gives to the file's symbols.
    ///
    /// # Errors
    /// As for [`read`](Self::read).
    pub fn read_with(bytes: &[u8], legend: &Legend) -> Result<Self, Problems> {
        Ok(match read_file(bytes, legend)? {
            File::Maze(document) => Self {
                top: document.maze().settings().clone(),
                warnings: Problems::default(),
                levels: vec![Level { document: Ok(document), number: 1, file: None, index_in_file: None }],
                is_one_maze: true,
            },
            File::Pack(pack) => {
                let level = |(index, document)| Level::new(document, index + 1, None, Some(index));
                let levels = pack.levels.into_iter().enumerate().map(level).collect();
                Self { top: pack.top, warnings: pack.warnings, levels, is_one_maze: false }
            }
        })
    }

    /// The pack of a folder's files, each given by its name and its bytes. A file that is a pack adds all its levels.
    ///
    /// They are put in name order as a file manager does it: letter case is ignored, and `2` comes before `10`.
    ///
    /// # Errors
    /// If there is no file, or there are too many levels.
    pub fn from_files(
        files: impl IntoIterator<Item = (impl Into<String>, impl AsRef<[u8]>)>,
    ) -> Result<Self, Problems> {
        Self::from_files_with(files, &Legend::new())
    }

    /// As [`from_files`](Self::from_files), with the meanings that `legend` gives to the files' symbols.
    ///
    /// # Errors
    /// As for [`from_files`](Self::from_files).
    pub fn from_files_with(
        files: impl IntoIterator<Item = (impl Into<String>, impl AsRef<[u8]>)>,
        legend: &Legend,
    ) -> Result<Self, Problems> {
        let mut files: Vec<(String, _)> =
            files.into_iter().map(|(name, bytes)| (name.into(), bytes)).collect();
        files.sort_by_cached_key(|(name, _)| (name_order(stem(name)), name.clone()));
        let (mut levels, mut budget) = (Vec::new(), Budget::new());
        // A picture has no symbols, so it refuses a legend only if no other file can take it.
        let (has_text, no_legend) =
            (files.iter().any(|(_, bytes)| !is_png(bytes.as_ref())), Legend::for_schema(legend.schema()));
        for (name, bytes) in files {
            let legend = if has_text && is_png(bytes.as_ref()) { &no_legend } else { legend };
            let file = budget
                .check(Place::START)
                .map_err(Problems::from)
                .and_then(|()| read_file(bytes.as_ref(), legend));
            let documents = match file {
                Ok(File::Pack(pack)) => {
                    let mut warnings = pack.warnings;
                    let mut warned = |level: Document| level.with_warnings(std::mem::take(&mut warnings));
                    (0..).map(Some).zip(pack.levels.into_iter().map(|level| level.map(&mut warned))).collect()
                }
                Ok(File::Maze(document)) => vec![(None, Ok(document))],
                Err(problems) => vec![(None, Err(problems))],
            };
            for (index, document) in documents {
                budget.spend(document.as_ref().map_or(0, |level| level.maze().tiles().cells().len()));
                levels.push(Level::new(document, levels.len() + 1, Some(name.clone()), index));
            }
            if levels.len() > MAX_LEVELS {
                return Err(too_many_levels().into());
            }
        }
        if levels.is_empty() {
            return Err(Problem::error("the pack has no level")
                .with_help("put a maze file in its folder")
                .into());
        }
        Ok(Self {
            top: Settings::new().with_schema(legend.schema()),
            warnings: Problems::default(),
            levels,
            is_one_maze: false,
        })
    }

    /// The same pack with this title, such as the name of its folder.
    #[must_use]
    pub fn with_name(mut self, name: &str) -> Self {
        self.top.set(keys::NAME.setting.key(), name).expect("a name is any text");
        self
    }

    /// Its title as the file gives it, control codes and all.
    #[must_use]
    pub fn name(&self) -> Option<&str> {
        self.top.text(&keys::NAME.setting)
    }

    /// Who made it, as the file gives it.
    #[must_use]
    pub fn author(&self) -> Option<&str> {
        self.top.text(&keys::AUTHOR.setting)
    }

    /// Its author's words about it, as the file gives them.
    #[must_use]
    pub fn description(&self) -> Option<&str> {
        self.top.text(&keys::DESCRIPTION.setting)
    }

    /// Its author's words for whoever wins its last level, as the file gives them.
    #[must_use]
    pub fn ending(&self) -> Option<&str> {
        self.top.text(&keys::ENDING.setting)
    }

    /// All that is set above its levels.
    #[must_use]
    pub const fn settings(&self) -> &Settings {
        &self.top
    }

    /// The settings above its levels, which each of them gets unless it has its own.
    #[must_use]
    pub fn level_defaults(&self) -> Settings {
        defaults(&self.top)
    }

    /// Its levels. There is at least one.
    #[must_use]
    pub fn levels(&self) -> &[Level] {
        &self.levels
    }

    /// Whether it was read from a file that is a maze and no pack.
    #[must_use]
    pub const fn is_one_maze(&self) -> bool {
        self.is_one_maze
    }

    /// What looks like a slip in the file, and is no level's own. A level's come from [`Document::check`].
    #[must_use]
    pub const fn warnings(&self) -> &Problems {
        &self.warnings
    }

    /// Each level as [`Document::with_tunnels`] gives it.
    #[must_use]
    pub fn with_tunnels(&self) -> Self {
        let mut pack = self.clone();
        for document in pack.levels.iter_mut().filter_map(|level| level.document.as_mut().ok()) {
            *document = document.with_tunnels();
        }
        pack
    }

    /// Each level as [`Document::with_missing_markers`] gives it, with all the notes.
    #[must_use]
    pub fn with_missing_markers(&self, needs_exit: bool) -> (Self, Vec<String>) {
        let (mut pack, mut notes) = (self.clone(), Vec::new());
        for level in &mut pack.levels {
            let Ok(document) = &mut level.document else { continue };
            let (ready, picked) = document.with_missing_markers(needs_exit);
            *document = ready;
            let prefix = if self.is_one_maze { String::new() } else { format!("level {}: ", level.number) };
            notes.extend(picked.iter().map(|note| format!("{prefix}{note}")));
        }
        (pack, notes)
    }

    /// The pack as one file, in the default legend. A level from a folder that has no name takes that of its file.
    ///
    /// # Errors
    /// Those of the first level that cannot be read.
    pub fn to_toml(&self) -> Result<String, Problems> {
        let named = |level: &Level| {
            let maze = level.document.as_ref().map_err(Clone::clone)?.maze();
            let Some(stem) = level.stem().filter(|_| maze.name().is_none()) else { return Ok(maze.clone()) };
            Ok(maze.with_settings(&Settings::new().with(keys::NAME.setting.key(), stem)?))
        };
        let mazes: Vec<Maze> = self.levels.iter().map(named).collect::<Result<_, Problems>>()?;
        Ok(pack_to_toml(&self.top, &mazes))
    }
}

impl Level {
    fn new(
        document: Result<Document, Problems>,
        number: usize,
        file: Option<String>,
        index_in_file: Option<usize>,
    ) -> Self {
        let document = document
            .map(|document| document.numbered(number))
            .map_err(|problems| problems.map(|problem| problem.with_level(Some(number))));
        Self { document, number, file, index_in_file }
    }

    /// Its maze, with what it gets from the top of its pack.
    ///
    /// # Errors
    /// If it cannot be read. The places are in the pack's file, or else in the level's own [`file`](Self::file).
    pub const fn document(&self) -> Result<&Document, &Problems> {
        self.document.as_ref()
    }

    /// Its maze's name, or else its file's, or else "Level" and its number. It may hold control codes.
    #[must_use]
    pub fn title(&self) -> String {
        let name = self.document.as_ref().ok().and_then(|document| document.maze().name());
        name.or(self.stem()).map_or_else(|| format!("Level {}", self.number), str::to_owned)
    }

    /// The name of its file, in a pack that was made [from files](Pack::from_files).
    #[must_use]
    pub fn file(&self) -> Option<&str> {
        self.file.as_deref()
    }

    /// Which level of its file it is, from 0, as [`rewrite_level`](super::rewrite_level) takes it.
    #[must_use]
    pub fn index_in_file(&self) -> usize {
        self.index_in_file.unwrap_or(0)
    }

    fn stem(&self) -> Option<&str> {
        self.file().filter(|_| self.index_in_file.is_none()).map(stem)
    }
}

fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// The name in lower case with each number padded, so that plain order is the order that people expect.
fn name_order(name: &str) -> String {
    let symbols: Vec<char> = name.to_lowercase().chars().collect();
    let padded = |run: &[char]| {
        let text = String::from_iter(run);
        if run[0].is_ascii_digit() { format!("{text:0>20}") } else { text }
    };
    symbols.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(padded).collect()
}
