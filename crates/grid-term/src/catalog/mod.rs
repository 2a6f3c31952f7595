//! Finding what a player names: a course, a built-in maze or pack, one in the user's folder, or a file.

mod folder;
mod pack;
mod report;
mod source;

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use chrono::Utc;
use grid_core::bots::Strength;
use grid_core::format::{Legend, Pack, to_toml};
use grid_core::text;
use grid_play::draw::stage;
use grid_play::{Entry, PlayRequest, Playlist, maze_key};
use ratatui::layout::Size;

pub(crate) use folder::UserFolder;
pub(crate) use pack::CatalogError;
pub use pack::PackSource;
pub(crate) use report::with_flags;
pub use source::Source;

use crate::message::{program_name, say};
use crate::store::{Places, Save};
use crate::{Failure, Spec};

/// Begins the [id](CatalogItem::id) of what lies in the user's folder.
const IN_USER_FOLDER: &str = "mazes/";
/// Before a built-in name, it rules out a file of that name.
const BUILT_IN: &str = "builtin:";
/// On the command line these are commands, and so reach no maze.
const COMMANDS: [&str; 18] = [
    "list",
    "show",
    "add",
    "remove",
    "share",
    "check",
    "sim",
    "env",
    "generate",
    "solve",
    "convert",
    "edit",
    "replay",
    "scores",
    "paths",
    "completions",
    "man",
    "help",
];

/// A seed that differs from run to run, and is short enough to note down.
pub(crate) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(0) % 1_000_000
}

/// A request for the game's default, on this day and in this `window`.
pub(crate) fn request(spec: Spec, seed: u64, window: Size) -> PlayRequest {
    PlayRequest {
        room: stage::room_for_cells(window),
        today: Utc::now().date_naive(),
        ..PlayRequest::new(spec, seed)
    }
}

/// The request that continues `save`, with its course or pack if that is still there.
pub(crate) fn request_of_save(spec: Spec, save: &Save) -> PlayRequest {
    let setup = save.replay.setup().clone();
    // A save of release 1 names no course, so its level is told by its maze.
    let by_maze = |entry| match entry {
        Entry::Maze { text, level_of: Some((course, level)), .. } => {
            let is_it = maze_key(spec.read_maze(text).ok()?) == maze_key(setup.course().clone());
            is_it.then(|| (course.to_owned(), level))
        }
        _ => None,
    };
    let mut game = save.game.clone();
    if game.course.is_none() {
        (game.course, game.level) = (spec.catalog)().into_iter().find_map(by_maze).unzip();
    }
    let (item, seed) = (game.course.as_deref().and_then(|id| CatalogItem::with_id(spec, id)), setup.seed());
    let playlist = item.and_then(|item| item.playlist(spec, seed, &Legend::new()).ok());
    PlayRequest { playlist, saved: Some((game, setup)), ..PlayRequest::new(spec, seed) }
}

/// Something that can be chosen.
#[derive(Debug, Clone)]
pub(crate) enum CatalogItem {
    BuiltIn(Entry),
    /// A file, or a folder of them.
    File(PathBuf),
}

impl CatalogItem {
    /// The game's own entries, then what is in the user's folder, each with the name that reaches it.
    pub(crate) fn all(spec: Spec, places: Option<&Places>) -> Vec<(Self, String)> {
        let (folder, entries) = (UserFolder::read(places, spec.name), (spec.catalog)());
        let file = |path: &PathBuf| {
            let is_other_file =
                |name: &str| is_file(name.as_ref()) || name.ends_with('/') && Path::new(name).is_dir();
            let is_taken = |name: &str| {
                entries.iter().any(|entry| entry.name().eq_ignore_ascii_case(name))
                    || name.starts_with('-')
                    || name.starts_with(BUILT_IN)
                    || COMMANDS.contains(&name)
                    || is_other_file(name) && !is_same_file(name.as_ref(), path)
            };
            (Self::File(path.clone()), folder.name_of(path, is_taken))
        };
        let built_in = entries.iter().map(|&entry| (Self::BuiltIn(entry), entry.name().to_owned()));
        built_in.chain(folder.entries.iter().map(file)).collect()
    }

    /// The name that reaches a file of the user's folder.
    pub(crate) fn name_in_folder(spec: Spec, file: &Path, places: Option<&Places>) -> Option<String> {
        let is_it = |item: &Self| matches!(item, Self::File(path) if path == file);
        Self::all(spec, places).into_iter().find(|(item, _)| is_it(item)).map(|(_, name)| name)
    }

    pub(crate) fn built_in(spec: Spec, name: &str) -> Option<Self> {
        spec.entry(name).map(Self::BuiltIn)
    }

    /// A built-in name comes first, so that it means the same in every folder; `./NAME` is the file.
    pub(crate) fn find(spec: Spec, wanted: &Path) -> Result<Self, Failure> {
        let typed = wanted.to_string_lossy();
        if let Some(built_in) = Self::built_in(spec, typed.strip_prefix(BUILT_IN).unwrap_or(&typed)) {
            return Ok(built_in);
        }
        if typed == "-"
            || Source::is_code(wanted)
            || is_file(wanted)
            || typed.ends_with('/') && wanted.is_dir()
        {
            return Ok(Self::File(wanted.to_owned()));
        }
        match UserFolder::read(Places::find().as_ref(), spec.name).find(&typed) {
            Some(path) => Ok(Self::File(path.to_owned())),
            None if wanted.extension().is_some() || wanted.components().count() > 1 || wanted.exists() => {
                Ok(Self::File(wanted.to_owned()))
            }
            None => Err(unknown(spec, &typed)),
        }
    }

    /// As [`Self::find`], for a command that is about files: there, a name that could be either is refused.
    pub(crate) fn find_unambiguous(spec: Spec, wanted: &Path) -> Result<Self, Failure> {
        Self::refuse_ambiguous(spec, wanted)?;
        Self::find(spec, wanted)
    }

    pub(crate) fn refuse_ambiguous(spec: Spec, wanted: &Path) -> Result<(), Failure> {
        let name = wanted.to_string_lossy();
        if Self::built_in(spec, &name).is_none() || !(is_file(wanted) || pack::has_levels(wanted)) {
            return Ok(());
        }
        let kind = if wanted.is_dir() { "folder" } else { "file" };
        Err(Failure::Input(format!(
            "`{name}` is both built in and a {kind} here\n  help: write ./{name} for the {kind}, or {BUILT_IN}{name} for the other"
        )))
    }

    /// Whether `file` is read with it, or would be once it is written.
    pub(crate) fn includes(&self, file: &Path) -> bool {
        let Self::File(path) = self else { return false };
        if path == Path::new("-") {
            return file.is_file() && is_same_file("/dev/stdin".as_ref(), file);
        }
        let is_inside = std::path::absolute(file)
            .is_ok_and(|file| file.parent().is_some_and(|at| is_same_file(at, path)));
        let is_linked = |entry: &PathBuf| pack::is_a_level(entry) && is_same_file(entry, file);
        is_same_file(path, file)
            || is_inside && pack::is_a_level(file)
            || pack::visible_entries(path).is_ok_and(|entries| entries.iter().any(is_linked))
    }

    /// What saved data calls it. Unlike a name, it depends on no other file. What came through a pipe has none.
    pub(crate) fn id(&self) -> Option<String> {
        let path = match self {
            Self::BuiltIn(entry) => return Some(entry.name().to_owned()),
            Self::File(path) if path != Path::new("-") && (path.is_file() || path.is_dir()) => path,
            Self::File(_) => return None,
        };
        let path = std::path::absolute(path).ok()?;
        let is_among = |(places, at): (Places, &Path)| {
            let game = at.parent().map(pack::file_name).unwrap_or_default();
            [places.mazes(), places.own_mazes(&game)].iter().any(|mazes| is_same_file(mazes, at))
        };
        if Places::find().zip(path.parent()).is_some_and(is_among) {
            return Some(format!("{IN_USER_FOLDER}{}", pack::file_name(&path)));
        }
        Some(path.canonicalize().ok()?.to_string_lossy().into_owned())
    }

    pub(crate) fn with_id(spec: Spec, id: &str) -> Option<Self> {
        let path = match id.strip_prefix(IN_USER_FOLDER) {
            Some(name) => Places::find()?.maze(spec.name, name),
            None if Path::new(id).is_absolute() => id.into(),
            None => return Self::built_in(spec, id),
        };
        (path.is_file() || path.is_dir()).then_some(Self::File(path))
    }

    /// Its built-in name, or that of its file without the ending.
    pub(crate) fn stem(&self) -> String {
        match self {
            Self::BuiltIn(entry) => entry.name().to_owned(),
            Self::File(path) if Source::is_code(path) => "Shared".to_owned(),
            Self::File(path) => folder::stem(path),
        }
    }

    /// Its levels as the game plays them, with a legend for a file.
    pub(crate) fn playlist(&self, spec: Spec, seed: u64, legend: &Legend) -> Result<Playlist, CatalogError> {
        match self {
            Self::BuiltIn(entry) if legend.is_empty() => {
                Ok(Playlist::built_in(spec, *entry, seed).map_err(Failure::from)?)
            }
            _ => self.read(spec, None, legend)?.playlist(spec, self.id(), &self.stem()),
        }
    }

    /// Its files, with `level` as the one that is wanted. Of a course with no end, that is the maze for seed 0.
    pub(crate) fn read(
        &self,
        spec: Spec,
        level: Option<u32>,
        legend: &Legend,
    ) -> Result<PackSource, CatalogError> {
        let source = match self {
            Self::File(path) => PackSource::read(spec, path, legend)?,
            Self::BuiltIn(entry) if !legend.is_empty() => {
                return Err(Failure::Usage(format!(
                    "--legend needs a maze file, and {} is built in",
                    entry.name()
                ))
                .into());
            }
            Self::BuiltIn(Entry::Course { name, title, files, generator_seed: None, .. })
                if level.is_none_or(|level| level as usize <= files.len()) =>
            {
                let numbered = files.iter().enumerate().map(|(index, file)| (index.to_string(), file.text));
                let text = Pack::from_files_with(numbered, &spec.legend(legend))
                    .and_then(|pack| pack.with_name(title).to_toml());
                PackSource::of_game(spec, Source::from_text(name, text.map_err(Failure::from)?), legend)?
            }
            Self::BuiltIn(Entry::Maze { name, text, .. } | Entry::Pack { name, text }) => {
                PackSource::of_game(spec, Source::from_text(name, *text), legend)?
            }
            Self::BuiltIn(Entry::Course { name, .. }) => {
                let request = PlayRequest {
                    playlist: Some(self.playlist(spec, 0, legend)?),
                    level,
                    ..PlayRequest::new(spec, 0)
                };
                let launch = request.resolve().map_err(Failure::from)?;
                let maze =
                    launch.playlist.maze(launch.level).map_err(|problems| Failure::from(problems.clone()))?;
                let source = PackSource::of_game(spec, Source::from_text(name, to_toml(&maze)), legend)?;
                let note = format!("the levels of {name} have no end, and this is the one that it starts on");
                return Ok(PackSource { notes: Vec::from_iter(level.is_none().then_some(note)), ..source });
            }
        };
        Ok(PackSource { wanted: level, ..source })
    }

    /// The same, saying what is left out.
    pub(crate) fn read_and_print_notes(
        &self,
        spec: Spec,
        level: Option<u32>,
        legend: &Legend,
    ) -> Result<PackSource, Failure> {
        let mut source = self.read(spec, level, legend)?;
        source.notes.drain(..).for_each(|note| say(&format!("note: {note}")));
        Ok(source)
    }
}

impl PackSource {
    /// The maze or pack that `name` stands for, with `level` as the one that is wanted. `-` is standard input.
    pub fn find(
        spec: &'static crate::GameSpec,
        name: &Path,
        level: Option<u32>,
        legend: &Legend,
    ) -> Result<Self, Failure> {
        CatalogItem::find_unambiguous(spec, name)?.read_and_print_notes(spec, level, legend)
    }
}

fn is_file(path: &Path) -> bool {
    path.symlink_metadata().is_ok_and(|found| !found.is_dir())
}

pub(crate) fn is_same_file(one: &Path, other: &Path) -> bool {
    let whole = |path: &Path| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
    whole(one) == whole(other)
}

fn unknown(spec: Spec, typed: &str) -> Failure {
    let items = CatalogItem::all(spec, Places::find().as_ref());
    let strength = Strength::ALL.iter().map(|strength| strength.name()).find(|name| *name == typed);
    let with_ending = text::plain(&format!("{typed}.toml"), 80);
    let guess = Some(with_ending.as_str())
        .filter(|file| Path::new(file).is_file())
        .or_else(|| text::nearest(typed, items.iter().map(|(_, name)| name.as_str())))
        .map(|nearest| format!("did you mean `{nearest}`? "))
        .or_else(|| strength.map(|name| format!("for the bot's strength, write --versus={name}. ")))
        .unwrap_or_default();
    let (typed, program) = (text::plain(typed, 80), program_name(spec.name));
    Failure::Input(format!(
        "there is no maze or file called `{typed}`\n  help: {guess}`{program} list` shows the mazes, and `{program} --help` the commands"
    ))
}
