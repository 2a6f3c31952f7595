//! A maze, a pack file or a folder of mazes, with the files that it was read from.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use grid_core::format::{Document, Legend, Level, MAX_FILE_BYTES, Pack};
use grid_core::{Problems, text};
use grid_play::Playlist;

use super::{Source, with_flags};
use crate::message::{say, shown_path};
use crate::{Failure, Spec};

/// More notes than this would fill the screen.
const MAX_NOTES: usize = 4;
/// Files with these endings lie beside mazes, and are none.
const OTHER_ENDINGS: [&str; 15] = [
    "~", "#", ".bak", ".orig", ".swp", ".svg", ".scen", ".jpg", ".jpeg", ".gif", ".pdf", ".zip", ".md",
    ".db", ".ini",
];
const OTHER_STEMS: [&str; 4] = ["readme", "license", "licence", "copying"];

#[derive(Debug)]
pub struct PackSource {
    pub(crate) pack: Pack,
    /// Its one file. That of a folder is empty, and only gives the name.
    pub(crate) whole: Source,
    /// A folder's files, by name.
    pub(crate) files: BTreeMap<String, Source>,
    /// The one level that was asked for.
    pub(crate) wanted: Option<u32>,
    /// On what is there, and is not among the levels.
    pub(crate) notes: Vec<String>,
}

impl PackSource {
    pub(crate) fn of_file(whole: Source, legend: &Legend) -> Result<Self, CatalogError> {
        match Pack::read_with(whole.bytes(), legend) {
            Ok(pack) => Ok(Self { pack, whole, files: BTreeMap::new(), wanted: None, notes: Vec::new() }),
            Err(problems) => Err(CatalogError::Problems { source: whole, problems, game: None }),
        }
    }

    /// The same, with advice for `spec`, unless it came as another game's code.
    pub(crate) fn of_game(spec: Spec, whole: Source, legend: &Legend) -> Result<Self, CatalogError> {
        if let Some(game) = whole.code.as_ref().map(|code| &code.game).filter(|&game| game != spec.name) {
            return Err(Failure::Input(format!("this code is for another game: give it to `{game}`")).into());
        }
        Self::of_file(whole, &spec.legend(legend))
    }

    /// Reads a file, a folder, or standard input for `-`.
    pub(crate) fn read(spec: Spec, path: &Path, legend: &Legend) -> Result<Self, CatalogError> {
        if path == Path::new("-") || !path.is_dir() {
            return Self::of_game(spec, Source::read(path)?, legend);
        }
        let legend = &spec.legend(legend);
        let whole = Source::from_text(&shown_path(path), "");
        let unreadable = |cause: String| Failure::Input(format!("cannot read {}: {cause}", whole.name()));
        let (mut files, mut size) = (BTreeMap::new(), 0);
        let entries = visible_entries(path).map_err(|error| unreadable(error.to_string()))?;
        let (levels, others): (Vec<_>, Vec<_>) = entries.into_iter().partition(|entry| is_a_level(entry));
        let others: Vec<_> = others.iter().map(|other| file_name(other)).collect();
        let note =
            format!("in {}, these are not levels: {}", whole.name(), text::plain(&others.join(", "), 300));
        let notes = Vec::from_iter((!others.is_empty()).then_some(note));
        for file in &levels {
            let source = Source::read(file)?;
            size += source.bytes().len();
            if size > MAX_FILE_BYTES {
                let cause = format!("its files hold more than {} MiB together", MAX_FILE_BYTES >> 20);
                return Err(unreadable(cause).into());
            }
            files.insert(file_name(file), source);
        }
        let title = file_name(&path.canonicalize().unwrap_or_else(|_| path.to_owned()));
        match Pack::from_files_with(files.iter().map(|(name, source)| (name, source.bytes())), legend) {
            Ok(pack) => Ok(Self { pack: pack.with_name(&title), whole, files, wanted: None, notes }),
            Err(problems) => Err(CatalogError::Problems { source: whole, problems, game: None }),
        }
    }

    /// It is refused only if none of its levels can be played.
    pub(crate) fn playlist(
        &self,
        spec: Spec,
        id: Option<String>,
        stem: &str,
    ) -> Result<Playlist, CatalogError> {
        let playlist = Playlist::of_pack(spec, &self.pack, id, stem).map_err(|problems| {
            let first = &self.pack.levels()[0];
            let game = first
                .document()
                .ok()
                .and_then(|it| (spec.other_game)(spec.with_markers(it).0.maze(), spec.name));
            CatalogError::Problems { source: self.source_of(first).clone(), problems, game }
        })?;
        let guesses =
            self.pack.levels().iter().filter_map(|level| level.document().ok()).map(Document::guesses);
        let guesses = guesses.chain([self.pack.warnings()]).flat_map(Problems::iter).take(MAX_NOTES / 2);
        let notes = guesses
            .map(|guess| with_flags(guess).to_string())
            .chain(playlist.notes)
            .take(MAX_NOTES)
            .collect();
        Ok(Playlist { notes, ..playlist })
    }

    /// Its path or built-in name, safe to print.
    pub(crate) fn name(&self) -> &str {
        self.whole.name()
    }

    pub(crate) fn is_folder(&self) -> bool {
        !self.files.is_empty()
    }

    /// Whether it stands for the levels of a pack, and not for one maze.
    pub(crate) const fn is_several(&self) -> bool {
        !self.pack.is_one_maze() && self.wanted.is_none()
    }

    /// The file that holds `level`.
    pub(crate) fn source_of(&self, level: &Level) -> &Source {
        level.file().and_then(|file| self.files.get(file)).unwrap_or(&self.whole)
    }

    /// The failure that shows `problems` in the file of their level.
    pub(crate) fn failure(&self, problems: &Problems) -> Failure {
        let level = problems.iter().find_map(|problem| self.pack.levels().get(problem.level()? - 1));
        level.map_or(&self.whole, |level| self.source_of(level)).failure(problems)
    }

    /// The level with this `number`, from 1.
    pub(crate) fn level(&self, number: u32) -> Result<&Level, Failure> {
        let levels = self.pack.levels();
        levels.get(number as usize - 1).ok_or_else(|| {
            Failure::Usage(format!("there is no level {number}: {} has {}", self.name(), levels.len()))
        })
    }

    /// One maze, whether or not a game can play it, with its file. Of a pack it is the first, unless another is wanted.
    pub fn into_maze(mut self) -> Result<(Source, Document), Failure> {
        let count = self.pack.levels().len();
        if self.wanted.is_none() && count > 1 {
            say(&format!(
                "note: {} has {count} levels, and this is the first: --level N takes another",
                self.name()
            ));
        }
        let level = self.level(self.wanted.unwrap_or(1))?;
        let document = level.document().map_err(|problems| self.failure(problems))?.clone();
        let file = level.file().map(str::to_owned).and_then(|file| self.files.remove(&file));
        Ok((file.unwrap_or(self.whole), document))
    }
}

/// Why there is nothing to play.
#[derive(Debug)]
pub(crate) enum CatalogError {
    Failed(Failure),
    /// `game` is another program that can play it.
    Problems {
        source: Source,
        problems: Problems,
        game: Option<&'static str>,
    },
}

impl CatalogError {
    /// The first cause, on one line.
    pub(crate) fn cause(&self) -> String {
        match self {
            Self::Failed(Failure::Input(cause) | Failure::Report(cause) | Failure::Usage(cause)) => {
                cause.clone()
            }
            Self::Failed(_) => "it cannot be read".to_owned(),
            Self::Problems { problems, .. } => {
                problems.iter().next().map(|problem| with_flags(problem).to_string()).unwrap_or_default()
            }
        }
    }

    pub(crate) const fn game(&self) -> Option<&'static str> {
        match self {
            Self::Problems { game, .. } => *game,
            Self::Failed(_) => None,
        }
    }
}

impl From<Failure> for CatalogError {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

impl From<CatalogError> for Failure {
    fn from(error: CatalogError) -> Self {
        match error {
            CatalogError::Failed(failure) => failure,
            CatalogError::Problems { source, problems, .. } => source.failure(&problems),
        }
    }
}

/// The files and folders in `folder` that are not hidden, by name.
pub(super) fn visible_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut entries = folder.read_dir()?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    entries.retain(|entry| !file_name(entry).starts_with('.'));
    entries.sort();
    Ok(entries)
}

/// Whether `entry`, which need not exist, is a level of the folder that it lies in. A broken link is, and gives an error.
pub(super) fn is_a_level(entry: &Path) -> bool {
    is_offered(entry) && !is_a_note(entry) && entry.metadata().ok().is_none_or(|found| found.is_file())
}

pub(super) fn has_levels(folder: &Path) -> bool {
    visible_entries(folder).is_ok_and(|entries| entries.iter().any(|entry| is_a_level(entry)))
}

/// Whether it may be a maze: it is not hidden, no editor's backup, and nothing else by its ending.
pub(super) fn is_offered(path: &Path) -> bool {
    let name = file_name(path).to_lowercase();
    !name.starts_with('.') && !OTHER_ENDINGS.iter().any(|ending| name.ends_with(ending))
}

/// Whether it is one of the texts that people send along with their levels.
fn is_a_note(file: &Path) -> bool {
    let is_other =
        OTHER_STEMS.iter().any(|other| file.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case(other)));
    is_other && file.extension().is_none_or(|ending| ending != "toml")
}

pub(super) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
