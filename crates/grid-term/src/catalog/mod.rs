//! Finding what a player names: a course, a built-in maze or pack, one in the user's folder, or a file.

mod folder;
mod offer;
mod other_game;
mod pack;
mod report;
mod source;
mod standing;

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use grid_core::bots::Strength;
use grid_core::format::{Legend, Pack, to_toml};
use grid_core::{Game, Maze, text};
use grid_play::{Level, Levels};

pub(crate) use folder::UserFolder;
pub(crate) use offer::{Offer, OfferKind};
pub use pack::PackSource;
pub(crate) use pack::Refusal;
pub use source::Source;
pub(crate) use standing::Standing;

use crate::message::{program_name, say};
use crate::store::{Places, Save, maze_key};
use crate::{Cabinet, Entry, Failure, Launch, LaunchRequest};

/// Begins the [id](CatalogItem::id) of what lies in the user's folder.
const IN_USER_FOLDER: &str = "mazes/";
/// Before a built-in name, it rules out a file of that name.
const BUILT_IN: &str = "builtin:";
/// On the command line these are commands, and so reach no maze.
const COMMANDS: [&str; 16] = [
    "list",
    "show",
    "add",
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
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(0) % 1_000_000
}

/// The game on the course, pack or maze called `name`.
pub fn choose<C: Cabinet>(name: impl AsRef<Path>, seed: u64) -> Result<Launch, Failure> {
    Ok(Offer::of::<C>(&CatalogItem::find::<C>(name.as_ref())?, seed)?.launch::<C>(seed))
}

/// `launch` from the `level` that a flag asks for, if one does.
pub fn start_at<C: Cabinet>(launch: Launch, level: Option<u32>) -> Result<Launch, Failure> {
    let (Some(level), levels) = (level, &launch.levels) else { return Ok(launch) };
    if !levels.has(level) && !C::REPEATS_LEVELS {
        return Err(Failure::Usage(format!("there is no level {level}: the last is {}", levels.count())));
    }
    if let Some(Err(problems)) = levels.get(level).map(Level::playable::<C::Game>) {
        return Err(problems.clone().into());
    }
    Ok(launch.at_level::<C>(level))
}

/// The game of `save`, in its place among the levels if those are still there.
pub(crate) fn launch_of_save<C: Cabinet>(save: &Save) -> Launch {
    let alone = Launch {
        versus: save.versus,
        tally: save.tally,
        is_daily: save.is_daily,
        slot: save.slot.clone(),
        ..Launch::new(&save.title, save.replay.setup().clone())
    };
    let own = maze_key(alone.setup.course().clone());
    let is_own = |maze: &Maze| maze_key(maze.clone()) == own;
    // A save of release 1 names no course, so its level is told by its maze.
    let by_maze = |entry| match entry {
        Entry::Maze { text, level_of: Some((course, level)), .. } => {
            is_own(&text.parse().ok()?).then(|| (course.to_owned(), level))
        }
        _ => None,
    };
    let Some((name, level)) = save.place.clone().or_else(|| C::catalog().into_iter().find_map(by_maze))
    else {
        return alone;
    };
    let seed = alone.levels.generator_seed.unwrap_or(alone.setup.seed());
    let offer = CatalogItem::with_id::<C>(&name).and_then(|item| Offer::of::<C>(&item, seed).ok());
    // With the pack gone or renamed, a win is still noted, and follows its level.
    let named = Launch { levels: Levels { name: Some(name), ..alone.levels.clone() }, ..alone.clone() };
    let Some(Offer { levels, .. }) = offer else { return named };
    let levels = Levels { generator_seed: alone.levels.generator_seed.or(levels.generator_seed), ..levels };
    // The author of a pack may have changed it since.
    if C::IS_ONE_LEVEL_A_GAME {
        let holds_it = |&number: &u32| levels.get(number).and_then(Level::maze).is_some_and(is_own);
        let level = [level]
            .into_iter()
            .chain(1..=levels.count())
            .find(holds_it)
            .filter(|&it| levels.has(it))
            .unwrap_or(level);
        return Launch { levels, level, ..alone };
    }
    let placed = Launch { levels, level, ..alone.clone() };
    if maze_key(placed.clone().at_level::<C>(level).setup.course().clone()) == own {
        return placed;
    }
    named
}

impl LaunchRequest {
    /// What was chosen, or else the entry of `C` called `name`.
    pub fn or_entry<C: Cabinet>(self, name: &str) -> Result<Launch, Failure> {
        self.chosen.map_or_else(|| choose::<C>(name, self.seed), Ok)
    }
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
    pub(crate) fn all<C: Cabinet>(places: Option<&Places>) -> Vec<(Self, String)> {
        let (folder, entries) = (UserFolder::read(places, C::Game::NAME), C::catalog());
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
    pub(crate) fn name_in_folder<C: Cabinet>(file: &Path, places: Option<&Places>) -> Option<String> {
        let is_it = |item: &Self| matches!(item, Self::File(path) if path == file);
        Self::all::<C>(places).into_iter().find(|(item, _)| is_it(item)).map(|(_, name)| name)
    }

    pub(crate) fn built_in<C: Cabinet>(name: &str) -> Option<Self> {
        C::catalog().into_iter().find(|entry| entry.name().eq_ignore_ascii_case(name)).map(Self::BuiltIn)
    }

    /// A built-in name comes first, so that it means the same in every folder; `./NAME` is the file.
    pub(crate) fn find<C: Cabinet>(wanted: &Path) -> Result<Self, Failure> {
        let typed = wanted.to_string_lossy();
        if let Some(built_in) = Self::built_in::<C>(typed.strip_prefix(BUILT_IN).unwrap_or(&typed)) {
            return Ok(built_in);
        }
        if typed == "-" || is_file(wanted) || typed.ends_with('/') && wanted.is_dir() {
            return Ok(Self::File(wanted.to_owned()));
        }
        match UserFolder::read(Places::find().as_ref(), C::Game::NAME).find(&typed) {
            Some(path) => Ok(Self::File(path.to_owned())),
            None if wanted.extension().is_some() || wanted.components().count() > 1 || wanted.exists() => {
                Ok(Self::File(wanted.to_owned()))
            }
            None => Err(unknown::<C>(&typed)),
        }
    }

    /// As [`Self::find`], for a command that is about files: there, a name that could be either is refused.
    pub(crate) fn find_only<C: Cabinet>(wanted: &Path) -> Result<Self, Failure> {
        Self::refuse_ambiguous::<C>(wanted)?;
        Self::find::<C>(wanted)
    }

    pub(crate) fn refuse_ambiguous<C: Cabinet>(wanted: &Path) -> Result<(), Failure> {
        let name = wanted.to_string_lossy();
        if Self::built_in::<C>(&name).is_none() || !(is_file(wanted) || pack::has_levels(wanted)) {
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

    pub(crate) fn with_id<C: Cabinet>(id: &str) -> Option<Self> {
        let path = match id.strip_prefix(IN_USER_FOLDER) {
            Some(name) => Places::find()?.maze(C::Game::NAME, name),
            None if Path::new(id).is_absolute() => id.into(),
            None => return Self::built_in::<C>(id),
        };
        (path.is_file() || path.is_dir()).then_some(Self::File(path))
    }

    /// Its built-in name, or that of its file without the ending.
    pub(crate) fn stem(&self) -> String {
        match self {
            Self::BuiltIn(entry) => entry.name().to_owned(),
            Self::File(path) => folder::stem(path),
        }
    }

    /// Its files, with `level` as the one that is wanted. Of a course with no end, that is the maze for seed 0.
    pub(crate) fn read<C: Cabinet>(&self, level: Option<u32>) -> Result<PackSource, Refusal> {
        self.read_with::<C>(level, &Legend::new())
    }

    /// The same, with a legend for a file.
    pub(crate) fn read_with<C: Cabinet>(
        &self,
        level: Option<u32>,
        legend: &Legend,
    ) -> Result<PackSource, Refusal> {
        let source = match self {
            Self::File(path) => PackSource::read_with(path, legend)?,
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
                let text = Pack::from_files(numbered).and_then(|pack| pack.with_name(title).to_toml());
                PackSource::of_file(Source::from_text(name, text.map_err(Failure::from)?), legend)?
            }
            Self::BuiltIn(Entry::Maze { name, text, .. } | Entry::Pack { name, text }) => {
                PackSource::of_file(Source::from_text(name, *text), &Legend::new())?
            }
            Self::BuiltIn(Entry::Course { name, .. }) => {
                let launch = start_at::<C>(Offer::of::<C>(self, 0)?.launch::<C>(0), level)?;
                let game = C::Game::start(&launch.setup).map_err(Failure::from)?;
                let source = PackSource::of_file(Source::from_text(name, to_toml(game.maze())), legend)?;
                let note = format!("the levels of {name} have no end, and this is the one that it starts on");
                return Ok(PackSource { notes: Vec::from_iter(level.is_none().then_some(note)), ..source });
            }
        };
        Ok(PackSource { wanted: level, ..source })
    }

    /// The same, saying what is left out.
    pub(crate) fn read_aloud<C: Cabinet>(
        &self,
        level: Option<u32>,
        legend: &Legend,
    ) -> Result<PackSource, Failure> {
        let mut source = self.read_with::<C>(level, legend)?;
        source.notes.drain(..).for_each(|note| say(&format!("note: {note}")));
        Ok(source)
    }
}

impl PackSource {
    /// The maze or pack that `name` stands for, with `level` as the one that is wanted. `-` is standard input.
    pub fn find<C: Cabinet>(name: &Path, level: Option<u32>, legend: &Legend) -> Result<Self, Failure> {
        CatalogItem::find_only::<C>(name)?.read_aloud::<C>(level, legend)
    }
}

fn is_file(path: &Path) -> bool {
    path.symlink_metadata().is_ok_and(|found| !found.is_dir())
}

pub(crate) fn is_same_file(one: &Path, other: &Path) -> bool {
    let whole = |path: &Path| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
    whole(one) == whole(other)
}

fn unknown<C: Cabinet>(typed: &str) -> Failure {
    let items = CatalogItem::all::<C>(Places::find().as_ref());
    let strength = Strength::ALL.iter().map(|strength| strength.name()).find(|name| *name == typed);
    let with_ending = text::plain(&format!("{typed}.toml"), 80);
    let guess = Some(with_ending.as_str())
        .filter(|file| Path::new(file).is_file())
        .or_else(|| text::nearest(typed, items.iter().map(|(_, name)| name.as_str())))
        .map(|nearest| format!("did you mean `{nearest}`? "))
        .or_else(|| strength.map(|name| format!("for the bot's strength, write --versus={name}. ")))
        .unwrap_or_default();
    let (typed, program) = (text::plain(typed, 80), program_name(C::Game::NAME));
    Failure::Input(format!(
        "there is no maze or file called `{typed}`\n  help: {guess}`{program} list` shows the mazes, and `{program} --help` the commands"
    ))
}
