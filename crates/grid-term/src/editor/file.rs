//! Where a maze came from, and writing it back.

use std::path::{Path, PathBuf};

use grid_core::format::{self, Document, Format, Pack};
use grid_core::{Grid, Maze, Pos, Settings, Tile, text};

use crate::catalog::is_same_file;
use crate::message::shown_path;
use crate::store::write_atomically;
use crate::{Failure, PackSource, Source};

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
    /// Another maze is there.
    Taken,
    Failed(String),
}

impl OpenMaze {
    /// A maze that has no file.
    pub(super) fn new(maze: Maze) -> Self {
        Self { origin: Origin { kept: Some(Document::new(maze.clone())), ..Origin::default() }, maze }
    }

    /// The maze in the file at `path` or, if that is a pack, its level with this `index`.
    pub(super) fn read(path: &Path, index: Option<usize>) -> Result<Self, Failure> {
        let source = PackSource::read(path)?;
        if index.is_none() && source.is_several() {
            return Err(Failure::Input(format!("{} has become a pack", source.name())));
        }
        let level = source.level(index.unwrap_or(0) as u32 + 1)?;
        let document = level.document().map_err(|problems| source.refusal(problems))?;
        Ok(Self::of_file(document, source.whole.bytes(), Some(path), index.filter(|_| source.is_several())))
    }

    /// `document` is all that a file holds in its `bytes`, or else the level at `index`.
    pub(super) fn of_file(
        document: &Document,
        bytes: &[u8],
        path: Option<&Path>,
        index: Option<usize>,
    ) -> Self {
        let path = path.filter(|path| *path != Path::new("-") && path.is_file());
        let mut origin = Origin { kept: Some(document.clone()), ..Origin::default() };
        if document.format() != Format::Toml {
            origin.suggestion =
                path.and_then(Path::file_stem).map(|stem| stem.to_string_lossy().into_owned());
        } else if let Some(path) = path {
            (origin.path, origin.on_disk, origin.level) = (Some(path.to_owned()), Some(bytes.into()), index);
        }
        if document.format() == Format::Toml && index.is_none() {
            origin.text = as_text(bytes);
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
        if let Some(index) = self.origin.level.filter(|_| is_own) {
            return match is_as_read || may_replace {
                true => self.save_level(path, index, found).map_err(failed),
                false => Err(SaveError::Changed),
            };
        }
        let mut text = self.to_toml();
        if !is_as_read && !found.is_empty() {
            match format::read(&found).map(|document| document.format()) {
                Ok(Format::Toml) if is_own => text = format::rewrite(&as_text(&found), &self.maze),
                Ok(Format::Toml) => {}
                Err(_) if Pack::read(&found).is_ok() => {
                    return Err(failed("it is a pack, so it is left as it is".to_owned()));
                }
                // A slip made in a text editor does not make the file somebody else's.
                Err(_) if is_own => {}
                _ => return Err(failed("it is not a TOML maze, so it is left as it is".to_owned())),
            }
            if !may_replace {
                return Err(if is_own { SaveError::Changed } else { SaveError::Taken });
            }
        }
        // The same bytes, in whatever encoding they came.
        let bytes = if is_as_read && as_text(&found) == text { found } else { text.clone().into_bytes() };
        let kept = format::read(&bytes).ok().filter(|kept| *kept.maze() == self.maze);
        let kept = kept.ok_or_else(|| failed("the file would not hold this maze".to_owned()))?;
        write_atomically(path, &bytes).map_err(|error| failed(error.to_string()))?;
        Ok(Origin {
            path: Some(path.to_owned()),
            on_disk: Some(bytes),
            text,
            kept: Some(kept),
            ..Origin::default()
        })
    }

    /// Changes one level of the pack that was `found` at `path`, and leaves all else in it as it is.
    fn save_level(&self, path: &Path, index: usize, found: Vec<u8>) -> Result<Origin, String> {
        let old = if found.is_empty() { self.origin.on_disk.clone().unwrap_or_default() } else { found };
        let old_text = as_text(&old);
        let text =
            format::rewrite_level(&old_text, index, &self.maze).map_err(|problems| problems.to_string())?;
        let bytes = if text == old_text { old } else { text.into_bytes() };
        let kept =
            Pack::read(&bytes).ok().and_then(|pack| pack.levels().get(index)?.document().ok().cloned());
        // Its settings may have gained those that the pack gives to every level.
        let kept = kept.filter(|kept| kept.maze().tiles() == self.maze.tiles());
        let kept = kept.ok_or("the file would not hold this maze")?;
        write_atomically(path, &bytes).map_err(|error| error.to_string())?;
        let (path, on_disk) = (Some(path.to_owned()), Some(bytes));
        Ok(Origin { path, level: Some(index), on_disk, kept: Some(kept), ..Origin::default() })
    }
}

/// Odd, so that a mirror has a middle cell.
const BLANK_SIZE: (i32, i32) = (25, 17);

/// A wall round empty floor, with a start and, if `palette` has one, an exit.
pub(super) fn blank(palette: &[Tile]) -> Maze {
    let (width, height) = BLANK_SIZE;
    let is_edge = |cell: Pos| cell.x % (width - 1) == 0 || cell.y % (height - 1) == 0;
    let mut tiles = Grid::from_fn(width, height, |cell| if is_edge(cell) { Tile::Wall } else { Tile::Floor });
    if palette.contains(&Tile::Exit) {
        tiles[Pos::new(1, 1)] = Tile::Player;
        tiles[Pos::new(width - 2, height - 2)] = Tile::Exit;
    } else {
        tiles[Pos::new(width / 2, height - 4)] = Tile::Player;
    }
    Maze::new(tiles, Settings::new()).expect("it is within the limits")
}

/// UTF-8 is taken as it is, with its byte order mark and line ends.
fn as_text(bytes: &[u8]) -> String {
    match std::str::from_utf8(bytes) {
        Ok(text) if !text.contains('\0') => text.to_owned(),
        _ => format::decode(bytes).unwrap_or_default().to_string(),
    }
}
