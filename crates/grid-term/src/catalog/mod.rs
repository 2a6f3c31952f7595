//! Finding what a player names: a course, a built-in maze, one in the user's folder, or a file.

mod pack;
mod report;
mod source;

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use grid_core::games::Setup;
use grid_core::{Game, Maze, Problems, Tile, text};
use grid_play::Levels;

pub use pack::PackSource;
pub(crate) use pack::Refusal;
pub use source::Source;

use crate::store::{Places, Save};
use crate::{Cabinet, Entry, Failure, Launch, LaunchRequest};

/// A seed that differs from run to run, and is short enough to note down.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(0) % 1_000_000
}

/// The game on the course or maze called `name`.
pub fn choose<C: Cabinet>(name: impl AsRef<Path>, seed: u64) -> Result<Launch, Failure> {
    CatalogItem::find::<C>(name.as_ref())?.launch::<C>(seed)
}

/// The game of `save`, in its place among the levels if those are still there.
pub(crate) fn launch_of_save<C: Cabinet>(save: &Save) -> Launch {
    let alone = Launch { is_versus: save.is_versus, ..Launch::new(&save.title, save.replay.setup().clone()) };
    let seed = alone.levels.generator_seed.unwrap_or(alone.setup.seed());
    // A save of release 1 names no course, so its level is told by its maze.
    let by_maze = |entry| match entry {
        Entry::Maze { text, level_of: Some((course, level)), .. } => {
            (*alone.levels.mazes == [text.parse::<Maze>().ok()?]).then(|| (course.to_owned(), level))
        }
        _ => None,
    };
    let place = save.place.clone().or_else(|| C::catalog().into_iter().find_map(by_maze));
    let Some((Ok(course), level)) = place.map(|(name, level)| (choose::<C>(name, seed), level)) else {
        return alone;
    };
    let generator_seed = alone.levels.generator_seed.or(course.levels.generator_seed);
    Launch { levels: Levels { generator_seed, ..course.levels }, level, ..alone }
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
    File(PathBuf),
}

impl CatalogItem {
    /// The game's own entries, then the user's folder.
    pub(crate) fn all<C: Cabinet>() -> Vec<Self> {
        Self::all_at::<C>(Places::find().as_ref())
    }

    /// The same, for the user whose folders are `places`.
    pub(crate) fn all_at<C: Cabinet>(places: Option<&Places>) -> Vec<Self> {
        let files = user_files(places).into_iter().map(Self::File);
        C::catalog().into_iter().map(Self::BuiltIn).chain(files).collect()
    }

    /// A built-in name comes first, so that it means the same in every folder; `./NAME` is the file.
    pub(crate) fn find<C: Cabinet>(wanted: &Path) -> Result<Self, Failure> {
        let typed = wanted.to_string_lossy();
        let is_named = |item: &Self| item.name().eq_ignore_ascii_case(&typed);
        if let Some(built_in) = C::catalog().into_iter().map(Self::BuiltIn).find(is_named) {
            return Ok(built_in);
        }
        let is_file = |path: &Path| path.symlink_metadata().is_ok_and(|found| !found.is_dir());
        if typed == "-" || is_file(wanted) {
            return Ok(Self::File(wanted.to_owned()));
        }
        let files = user_files(Places::find().as_ref());
        let by_file_name = files.iter().find(|file| file.file_name() == Some(wanted.as_os_str())).cloned();
        let in_folder =
            by_file_name.map(Self::File).or_else(|| files.into_iter().map(Self::File).find(is_named));
        match in_folder {
            Some(item) => Ok(item),
            None if wanted.extension().is_some() || wanted.components().count() > 1 || wanted.exists() => {
                Ok(Self::File(wanted.to_owned()))
            }
            None => Err(unknown::<C>(&typed)),
        }
    }

    /// What `--maze` takes.
    pub(crate) fn name(&self) -> String {
        match self {
            Self::BuiltIn(Entry::Maze { name, .. } | Entry::Course { name, .. }) => (*name).to_owned(),
            Self::File(path) => text::plain(&path.file_stem().unwrap_or_default().to_string_lossy(), 80),
        }
    }

    /// Its file. For a course, that of the first maze for seed 0.
    pub(crate) fn source<C: Cabinet>(&self) -> Result<Source, Failure> {
        match self {
            Self::BuiltIn(Entry::Maze { name, text, .. }) => Ok(Source::from_text(name, *text)),
            Self::BuiltIn(Entry::Course { name, .. }) => {
                let game = C::Game::start(&self.launch::<C>(0)?.setup)?;
                Ok(Source::from_text(name, grid_core::format::to_toml(game.maze())))
            }
            Self::File(path) => Source::read(path),
        }
    }

    pub(crate) fn read<C: Cabinet>(&self) -> Result<PackSource, Refusal> {
        match self {
            Self::File(path) => PackSource::read(path),
            Self::BuiltIn(_) => PackSource::of_file(self.source::<C>()?),
        }
    }

    pub(crate) fn launch<C: Cabinet>(&self, seed: u64) -> Result<Launch, Failure> {
        if let Self::BuiltIn(Entry::Maze { level_of: Some((course, level)), .. }) = *self {
            return Ok(choose::<C>(course, seed)?.at_level::<C>(level));
        }
        if let Self::BuiltIn(Entry::Course { name, title, files, generator_seed, first_level, .. }) = *self {
            let mazes = files.iter().map(|file| file.text.parse()).collect::<Result<_, Problems>>()?;
            let levels =
                Levels { name: Some(name.into()), mazes, generator_seed: generator_seed.map(|of| of(seed)) };
            let launch = Launch { levels, ..Launch::new(title, Setup::new(Vec::new(), seed)) };
            return Ok(Launch { title: title.into(), ..launch.at_level::<C>(first_level) });
        }
        let source = self.source::<C>()?;
        let (maze, notes) = source.playable::<C>().map_err(|problems| source.refusal(&problems))?;
        Ok(Launch { notes, ..Launch::new(self.title_of(&maze), Setup::new(maze, seed)) })
    }

    /// Its maze as `C` would play it or, for a list, the first reason why it cannot be played.
    pub(crate) fn maze_or_cause<C: Cabinet>(&self) -> Result<Maze, String> {
        let source = self.source::<C>().map_err(Failure::into_message)?;
        let first = |problems: Problems| problems.iter().next().map(ToString::to_string).unwrap_or_default();
        source.playable::<C>().map(|(maze, _)| maze).map_err(first)
    }

    /// What to call its `maze`, which need not have a name.
    pub(crate) fn title_of(&self, maze: &Maze) -> String {
        maze.name().map_or_else(|| self.name(), |name| text::plain(name, 80))
    }
}

impl PackSource {
    /// The maze or pack that `wanted` names. `-` is standard input.
    pub fn find<C: Cabinet>(wanted: &Path) -> Result<Self, Failure> {
        Ok(CatalogItem::find::<C>(wanted)?.read::<C>()?)
    }
}

impl Source {
    /// The file of the maze that `wanted` names. `-` is standard input.
    pub fn find<C: Cabinet>(wanted: &Path) -> Result<Self, Failure> {
        CatalogItem::find::<C>(wanted)?.source::<C>()
    }

    /// The maze as `C` would play it, and notes on any marker that had to be picked for an import.
    pub(crate) fn playable<C: Cabinet>(&self) -> Result<(Maze, Vec<String>), Problems> {
        let (document, notes) = self.parse()?.with_missing_markers(C::ABOUT.tiles.contains(&Tile::Exit));
        let problems = document.check(C::Game::check);
        if problems.has_errors() { Err(problems) } else { Ok((document.maze().clone(), notes)) }
    }
}

fn unknown<C: Cabinet>(typed: &str) -> Failure {
    let names: Vec<String> = CatalogItem::all::<C>().iter().map(CatalogItem::name).collect();
    let with_ending = text::plain(&format!("{typed}.toml"), 80);
    let guess = Some(with_ending.as_str())
        .filter(|file| Path::new(file).is_file())
        .or_else(|| text::nearest(typed, names.iter().map(String::as_str)))
        .map(|nearest| format!("did you mean `{nearest}`? "))
        .unwrap_or_default();
    let (typed, program) = (text::plain(typed, 80), C::Game::NAME);
    Failure::Input(format!(
        "there is no maze or file called `{typed}`\n  help: {guess}`{program} list` shows the mazes, and `{program} --help` the commands"
    ))
}

fn user_files(places: Option<&Places>) -> Vec<PathBuf> {
    let entries = places.and_then(|places| pack::maze_entries(&places.mazes()).ok());
    entries.into_iter().flatten().filter(|path| path.is_file()).collect()
}
