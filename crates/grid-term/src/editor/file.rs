//! Where a maze came from, and writing it back.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use grid_core::format::{self, Document, Format};
use grid_core::{Grid, Maze, Pos, Settings, Tile, text};

use crate::catalog::CatalogItem;
use crate::message::shown_path;
use crate::store::write_atomically;
use crate::{Cabinet, Failure, Source};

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
    /// What was last read from there or written there.
    pub(super) on_disk: Option<Vec<u8>>,
    /// The maze file whose comments and legend are kept.
    pub(super) text: String,
    /// The maze as it was opened or last saved. Recovered work has none.
    pub(super) kept: Option<Document>,
    /// A name to offer at the first save.
    pub(super) suggestion: Option<String>,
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

    /// What `edit` opens for `wanted`. A bare name that is not known is a new maze in `folder`.
    pub(crate) fn find<C: Cabinet>(wanted: &Path, folder: Option<&Path>) -> Result<Self, Failure> {
        let path = match (CatalogItem::find::<C>(wanted), folder) {
            (Ok(CatalogItem::File(path)), _) => path,
            (Ok(built_in), _) => return Self::of_offer::<C>(&built_in),
            (Err(_), Some(folder)) => folder.join(wanted).with_extension("toml"),
            (Err(_), None) => wanted.to_owned(),
        };
        let on_disk = match path.metadata() {
            Err(error) if error.kind() == ErrorKind::NotFound && path != Path::new("-") => None,
            Ok(found) if found.is_file() && found.len() == 0 => Some(Vec::new()),
            _ => return Self::read(&path),
        };
        let mut file = Self::new(blank(C::ABOUT.tiles));
        (file.origin.path, file.origin.on_disk) = (Some(path), on_disk);
        Ok(file)
    }

    pub(super) fn of_offer<C: Cabinet>(offer: &CatalogItem) -> Result<Self, Failure> {
        if let CatalogItem::File(path) = offer {
            return Self::read(path);
        }
        let mut file = Self::of_source(&offer.source::<C>()?)?;
        file.origin.suggestion = Some(format!("My {}", file.maze.name().unwrap_or(&offer.name())));
        Ok(file)
    }

    pub(super) fn read(path: &Path) -> Result<Self, Failure> {
        let source = Source::read(path)?;
        let mut file = Self::of_source(&source)?;
        if path != Path::new("-") && path.is_file() {
            if file.is_import() {
                file.origin.suggestion = path.file_stem().map(|stem| stem.to_string_lossy().into_owned());
            } else {
                (file.origin.path, file.origin.on_disk) =
                    (Some(path.to_owned()), Some(source.bytes().into()));
            }
        }
        Ok(file)
    }

    fn of_source(source: &Source) -> Result<Self, Failure> {
        let document = source.document()?;
        let text = if document.format() == Format::Toml { as_text(source.bytes()) } else { String::new() };
        Ok(Self {
            maze: document.maze().clone(),
            origin: Origin { text, kept: Some(document), ..Origin::default() },
        })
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
        text::plain(name.unwrap_or("Untitled"), 60)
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
        let mut text = self.to_toml();
        if !is_as_read && !found.is_empty() {
            match format::read(&found).map(|document| document.format()) {
                Ok(Format::Toml) if is_own => text = format::rewrite(&as_text(&found), &self.maze),
                Ok(Format::Toml) => {}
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

pub(super) fn is_same_file(one: &Path, other: &Path) -> bool {
    let whole = |path: &Path| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
    whole(one) == whole(other)
}

/// UTF-8 is taken as it is, with its byte order mark and line ends.
fn as_text(bytes: &[u8]) -> String {
    match std::str::from_utf8(bytes) {
        Ok(text) if !text.contains('\0') => text.to_owned(),
        _ => format::decode(bytes).unwrap_or_default().to_string(),
    }
}
