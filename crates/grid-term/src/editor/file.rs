//! Where a maze came from, and writing it back.

use std::path::{Path, PathBuf};

use grid_core::format::{self, Document, Format, Legend, Pack};
use grid_core::{Grid, Maze, Pos, Problems, Settings, Tile, text};

use super::level;
use crate::catalog::{CatalogError, is_same_file};
use crate::message::shown_path;
use crate::store::write_atomically;
use crate::{Failure, PackSource, Source, Spec};

/// An open maze, with where it came from.
#[derive(Debug, Clone)]
pub(crate) struct OpenMaze {
    pub(super) maze: Maze,
    pub(super) origin: Origin,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Origin {
    /// Where it is saved. A built-in, generated or imported maze has no such place yet.
    pub(super) path: Option<PathBuf>,
    /// Which level of that file it is, from 0, if the file is a pack. It may be one past the last.
    pub(super) level: Option<usize>,
    /// Whether that file is one of a folder of levels, whose names may shift.
    pub(super) is_in_folder: bool,
    /// Whether no other file there was the same, so that it can be known by its contents.
    pub(super) is_unique: bool,
    /// What `--legend` says of that file. A save writes it into the file.
    pub(super) legend: Legend,
    /// What was last read from there or written there.
    pub(super) on_disk: Option<Vec<u8>>,
    /// The maze file whose comments and legend are kept. Those of a pack are in `on_disk`.
    pub(super) text: String,
    /// The maze as it was opened or last saved. Recovered work has none.
    pub(super) kept: Option<Document>,
    /// A name to offer at the first save.
    pub(super) suggestion: Option<String>,
    /// What had to be guessed in reading an import.
    pub(super) guesses: Vec<String>,
    /// The recovery file that it came from, which goes once it is no longer needed.
    pub(super) recovery: Option<PathBuf>,
}

impl Origin {
    /// The text of a version of its file, which needs no legend from outside.
    pub(super) fn text_of(&self, bytes: &[u8]) -> String {
        format::embed_legend(&as_text(bytes), &self.legend)
    }

    fn pack_of(&self, bytes: &[u8]) -> Option<Pack> {
        Pack::read_with(bytes, &self.legend).ok()
    }

    /// Its index in its file, now that this holds `found`.
    fn index_in(&self, found: &[u8]) -> Option<usize> {
        let opened = self.pack_of(self.on_disk.as_ref()?)?;
        level::find(&opened, self.level.unwrap_or(0), &self.pack_of(found)?)
    }

    /// The file of its folder that it has moved to, now that its own holds `found`.
    fn renamed_file(&self, found: &[u8]) -> Option<PathBuf> {
        let opened = self.on_disk.as_ref().filter(|opened| self.is_unique && *opened != found)?;
        level::renamed_file(self.path.as_ref()?, opened).filter(|_| self.index_in(found).is_none())
    }
}

/// Where a save goes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Destination {
    pub(super) path: PathBuf,
    /// The name that the maze gets on the way.
    pub(super) name: Option<String>,
}

/// Why a maze was not saved.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum SaveError {
    /// Its own file is no longer as it was read.
    Changed,
    /// So much so that the level is not to be found in its pack.
    LevelGone,
    /// Another maze is there.
    Taken,
    Failed(String),
}

impl OpenMaze {
    /// A maze that has no file.
    pub(super) fn new(maze: Maze) -> Self {
        let legend = Legend::for_schema(maze.settings().schema());
        Self { origin: Origin { kept: Some(Document::new(maze.clone())), legend, ..Origin::default() }, maze }
    }

    /// What `path`, its own file, now holds of it.
    pub(super) fn reloaded(&self, spec: Spec, path: &Path) -> Result<Self, CatalogError> {
        let origin = &self.origin;
        let found = Source::read(path).map(|found| found.bytes().to_vec()).unwrap_or_default();
        let (path, index) = match origin.renamed_file(&found) {
            Some(renamed) => (renamed, origin.level),
            None => (path.to_owned(), origin.index_in(&found).or(origin.level)),
        };
        let mut file = Self::read(spec, &path, index, &origin.legend)?;
        (file.origin.is_in_folder, file.origin.is_unique) = (origin.is_in_folder, origin.is_unique);
        Ok(file)
    }

    /// The maze in the file at `path` or, if that is a pack, its level with this `index`.
    pub(super) fn read(
        spec: Spec,
        path: &Path,
        index: Option<usize>,
        legend: &Legend,
    ) -> Result<Self, CatalogError> {
        let source = PackSource::read(spec, path, legend)?;
        if index.is_none() && source.is_several() {
            return Err(Failure::Input(format!("{} has become a pack", source.name())).into());
        }
        let level = source.level(index.unwrap_or(0) as u32 + 1)?;
        let to_error = |problems: &Problems| CatalogError::Problems {
            source: source.whole.clone(),
            problems: problems.clone(),
            game: None,
        };
        let document = level.document().map_err(to_error)?;
        let index = index.filter(|_| source.is_several());
        Ok(Self::of_file(document, source.whole.bytes(), Some(path), index, legend))
    }

    /// `document` is all that a file holds in its `bytes`, or else the level at `index`.
    pub(super) fn of_file(
        document: &Document,
        bytes: &[u8],
        path: Option<&Path>,
        index: Option<usize>,
        legend: &Legend,
    ) -> Self {
        let path = path.filter(|path| *path != Path::new("-") && path.is_file());
        let legend = legend.clone().with_schema(document.maze().settings().schema());
        let mut origin = Origin { kept: Some(document.clone()), legend, ..Origin::default() };
        if document.format() != Format::Toml {
            origin.suggestion =
                path.and_then(Path::file_stem).map(|stem| stem.to_string_lossy().into_owned());
        } else if let Some(path) = path {
            (origin.path, origin.on_disk, origin.level) = (Some(path.to_owned()), Some(bytes.into()), index);
        }
        if document.format() == Format::Toml && index.is_none() {
            origin.text = origin.text_of(bytes);
        }
        Self { maze: document.maze().clone(), origin }
    }

    pub(super) fn is_import(&self) -> bool {
        self.origin.kept.as_ref().is_some_and(|kept| kept.format() != Format::Toml)
    }

    /// Whether leaving now would lose work.
    pub(super) fn is_changed(&self) -> bool {
        self.origin.kept.as_ref().is_none_or(|kept| *kept.maze() != self.maze)
    }

    /// Whether its file is no longer as it was read or written.
    pub(super) fn is_stale(&self) -> bool {
        let file = self.origin.path.as_deref().zip(self.origin.on_disk.as_deref());
        file.is_some_and(|(path, known)| Source::read(path).is_ok_and(|found| found.bytes() != known))
    }

    /// Whether a file was named for it that holds no maze yet.
    pub(super) fn awaits_its_file(&self) -> bool {
        self.origin.path.is_some() && self.origin.on_disk.as_ref().is_none_or(Vec::is_empty)
    }

    /// What to call it, safe to print.
    pub(super) fn title(&self) -> String {
        let file = self.origin.path.as_deref().and_then(Path::file_name).map(|name| name.to_string_lossy());
        let name = self.maze.name().or(file.as_deref()).or(self.origin.suggestion.as_deref());
        let name = text::plain(name.unwrap_or("Untitled"), 60);
        self.origin.level.map(|index| format!("Level {}: {name}", index + 1)).unwrap_or(name)
    }

    /// Its maze file.
    pub(super) fn to_toml(&self) -> String {
        format::rewrite(&self.origin.text, &self.maze)
    }

    /// Writes it to `path`, and returns its new origin. With `may_replace` it goes over another maze file, or
    /// over changes to its own, but never over an import or over what is no maze.
    pub(super) fn save(&self, path: &Path, may_replace: bool) -> Result<Origin, SaveError> {
        let failed = |cause: String| SaveError::Failed(format!("cannot write {}: {cause}", shown_path(path)));
        let is_own = self.origin.path.as_deref().is_some_and(|own| is_same_file(own, path));
        let found = match path.metadata() {
            Ok(found) if !found.is_file() => return Err(failed("it is no ordinary file".to_owned())),
            Ok(_) => Source::read(path)
                .map_err(|failure| SaveError::Failed(failure.into_message()))?
                .bytes()
                .into(),
            Err(_) => Vec::new(),
        };
        let is_as_read = is_own && self.origin.on_disk.as_ref() == Some(&found);
        if is_own && !is_as_read && self.origin.is_in_folder {
            // The file of this name may now be another level.
            let is_gone =
                || self.origin.level.is_none() && !found.is_empty() && self.origin.index_in(&found).is_none();
            let moved = match self.origin.renamed_file(&found) {
                Some(renamed) => Some((renamed, self.origin.on_disk.clone(), SaveError::Changed)),
                None => is_gone().then(|| (level::free_file_after(path), None, SaveError::LevelGone)),
            };
            if let Some((path, on_disk, error)) = moved {
                let origin = Origin { path: Some(path.clone()), on_disk, ..self.origin.clone() };
                return if may_replace {
                    Self { origin, maze: self.maze.clone() }.save(&path, false)
                } else {
                    Err(error)
                };
            }
        }
        let level = self.origin.level.filter(|_| is_own);
        let (text, level) = match level {
            Some(index) => {
                let found =
                    if found.is_empty() { self.origin.on_disk.as_ref().unwrap_or(&found) } else { &found };
                if !is_as_read && !may_replace {
                    return Err(if self.origin.index_in(found).is_some() {
                        SaveError::Changed
                    } else {
                        SaveError::LevelGone
                    });
                }
                let (text, index) = self.pack_with_level(index, found).map_err(failed)?;
                (text, Some(index))
            }
            None if is_as_read || found.is_empty() => (self.to_toml(), None),
            None => {
                let text = self.over_other_text(&found, is_own).map_err(|cause| failed(cause.to_owned()))?;
                if !may_replace {
                    return Err(if is_own { SaveError::Changed } else { SaveError::Taken });
                }
                (text, None)
            }
        };
        // The same bytes, in whatever encoding they came.
        let bytes = if as_text(&found) == text { found } else { text.clone().into_bytes() };
        let legend = Legend::for_schema(self.maze.settings().schema());
        let kept = Pack::read_with(&bytes, &legend).ok();
        let kept = kept.and_then(|pack| pack.levels().get(level.unwrap_or(0))?.document().ok().cloned());
        // The settings of a level follow those of its pack.
        let is_same = |kept: &Maze| {
            if level.is_some() { kept.tiles() == self.maze.tiles() } else { *kept == self.maze }
        };
        let kept = kept.filter(|kept| is_same(kept.maze()));
        let kept = kept.ok_or_else(|| failed("the file would not hold this maze".to_owned()))?;
        write_atomically(path, &bytes).map_err(|error| failed(error.to_string()))?;
        Ok(Origin {
            path: Some(path.to_owned()),
            level,
            is_in_folder: is_own && self.origin.is_in_folder,
            is_unique: is_own && self.origin.is_unique,
            legend,
            on_disk: Some(bytes),
            text: if level.is_none() { text } else { String::new() },
            kept: Some(kept),
            ..Origin::default()
        })
    }

    /// Its maze file, in the place of one that holds `found`.
    fn over_other_text(&self, found: &[u8], is_own: bool) -> Result<String, &'static str> {
        match format::read_with(found, &self.origin.legend).map(|document| document.format()) {
            Ok(Format::Toml) if is_own => Ok(format::rewrite(&self.origin.text_of(found), &self.maze)),
            Ok(Format::Toml) => Ok(self.to_toml()),
            Err(_) if self.origin.pack_of(found).is_some() => Err("it is a pack, so it is left as it is"),
            // A slip made in a text editor does not make the file somebody else's.
            Err(_) if is_own => Ok(self.to_toml()),
            _ => Err("it is not a TOML maze, so it is left as it is"),
        }
    }

    /// The pack that was `found`, with this level where it now is, or else at the end, and that index.
    /// All else in the pack stays as it is.
    fn pack_with_level(&self, opened_at: usize, found: &[u8]) -> Result<(String, usize), String> {
        let origin = &self.origin;
        let pack = Pack::read_with(found, &origin.legend).map_err(|problems| problems.to_string())?;
        let opened = origin.on_disk.as_ref().and_then(|bytes| origin.pack_of(bytes));
        let index = opened.as_ref().and_then(|opened| level::find(opened, opened_at, &pack));
        let settings = |pack: &Pack, index: Option<usize>| {
            let maze = index.and_then(|index| level::maze_at(pack, index));
            maze.map_or_else(|| pack.level_defaults(), |maze| maze.settings().clone())
        };
        let before = opened.map(|opened| settings(&opened, index.and(Some(opened_at)))).unwrap_or_default();
        let maze = level::with_settings_of(&self.maze, &before, &settings(&pack, index));
        let index = index.unwrap_or(pack.levels().len());
        let rewrite =
            |text: &str| format::rewrite_level(text, index, &maze).map_err(|problems| problems.to_string());
        let text = rewrite(&origin.text_of(found))?;
        // A new level comes with all the settings of its pack, and this one may have given some up.
        Ok((if index == pack.levels().len() { rewrite(&text)? } else { text }, index))
    }
}

/// Odd, so that a mirror has a middle cell.
const BLANK_SIZE: (i32, i32) = (25, 17);

/// A wall round empty floor, with a start and, if `palette` has one, an exit.
pub(super) fn blank(palette: &[Tile], schema: grid_core::Schema) -> Maze {
    let (width, height) = BLANK_SIZE;
    let is_edge = |cell: Pos| cell.x % (width - 1) == 0 || cell.y % (height - 1) == 0;
    let mut tiles = Grid::from_fn(width, height, |cell| if is_edge(cell) { Tile::Wall } else { Tile::Floor });
    if palette.contains(&Tile::Exit) {
        tiles[Pos::new(1, 1)] = Tile::Player;
        tiles[Pos::new(width - 2, height - 2)] = Tile::Exit;
    } else {
        tiles[Pos::new(width / 2, height - 4)] = Tile::Player;
    }
    Maze::new(tiles, Settings::new().with_schema(schema)).expect("it is within the limits")
}

/// UTF-8 is taken as it is, with its byte order mark and line ends.
pub(super) fn as_text(bytes: &[u8]) -> String {
    match std::str::from_utf8(bytes) {
        Ok(text) if !text.contains('\0') => text.to_owned(),
        _ => format::decode(bytes).unwrap_or_default().to_string(),
    }
}
