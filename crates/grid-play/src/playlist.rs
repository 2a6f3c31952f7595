//! The levels of a maze, a pack or a course. Their numbers count from 1.

use std::sync::{Arc, OnceLock};

use grid_core::format::{Document, Pack};
use grid_core::games::Course;
use grid_core::{Maze, Problems, text};

use crate::catalog::Generator;
use crate::{Entry, GameSpec};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PlaylistKind {
    Maze,
    Course,
    Pack,
}

/// What a player goes through: some listed levels, and then perhaps generated ones without end.
#[derive(Debug, Clone)]
pub struct Playlist {
    pub spec: &'static GameSpec,
    pub kind: PlaylistKind,
    /// What saved data calls it.
    pub id: Option<String>,
    /// The id of the course or pack under which its wins are filed. A lone maze has none.
    pub progress_id: Option<String>,
    /// Safe to print.
    pub title: String,
    pub author: Option<String>,
    pub description: Option<String>,
    /// For whoever wins its last level.
    pub ending: Option<String>,
    pub listed: Arc<[PlaylistLevel]>,
    pub generator_seed: Option<u64>,
    /// What makes the generated levels, if not the game's own generator.
    pub generator: Option<Generator>,
    /// The level that a new player starts on.
    pub first_level: u32,
    /// On what had to be guessed in reading it.
    pub notes: Vec<String>,
}

/// A level that cannot be played keeps its number, and is passed over.
#[derive(Debug)]
pub struct PlaylistLevel {
    title: Option<String>,
    document: Result<Document, Problems>,
    check: fn(&Maze) -> Problems,
    /// Checking a puzzle takes a search, so it waits until the level is wanted.
    problems: OnceLock<Problems>,
}

impl PlaylistLevel {
    /// A maze that is known to be playable.
    fn checked(title: Option<&str>, maze: Maze) -> Self {
        let title = title.or(maze.name()).map(str::to_owned);
        let (check, problems) = (|_: &Maze| Problems::default(), Problems::default().into());
        Self { title, document: Ok(Document::new(maze)), check, problems }
    }

    /// Its maze, if that could be read.
    pub fn maze(&self) -> Option<&Maze> {
        self.document.as_ref().ok().map(Document::maze)
    }

    pub fn playable(&self) -> Result<&Maze, &Problems> {
        let document = self.document.as_ref()?;
        let problems = self.problems.get_or_init(|| document.check(self.check));
        if problems.has_errors() { Err(problems) } else { Ok(document.maze()) }
    }
}

impl Playlist {
    fn new(spec: &'static GameSpec, title: &str, listed: Arc<[PlaylistLevel]>) -> Self {
        let (id, progress_id, author, description, ending, generator_seed, generator, notes) =
            Default::default();
        let (kind, title) = (PlaylistKind::Maze, title.to_owned());
        Self {
            spec,
            kind,
            id,
            progress_id,
            title,
            author,
            description,
            ending,
            listed,
            generator_seed,
            generator,
            first_level: 1,
            notes,
        }
    }

    /// One maze that is known to be playable.
    pub fn of_maze(spec: &'static GameSpec, title: &str, maze: Maze) -> Self {
        Self::new(spec, title, Arc::new([PlaylistLevel::checked(Some(title), maze)]))
    }

    /// The mazes of a game that has been played.
    pub(crate) fn of_course(spec: &'static GameSpec, title: &str, course: &Course) -> Self {
        let (mazes, generator_seed) = match course {
            Course::Mazes(mazes) => (&mazes[..], None),
            Course::Generated(seed) => (&[][..], Some(*seed)),
            _ => (&[][..], None),
        };
        let listed = mazes.iter().map(|maze| PlaylistLevel::checked(None, maze.clone())).collect();
        Self { generator_seed, ..Self::new(spec, title, listed) }
    }

    pub fn built_in(spec: &'static GameSpec, entry: Entry, seed: u64) -> Result<Self, Problems> {
        let id = Some(entry.name().to_owned());
        match entry {
            Entry::Course { title, files, generator_seed, generator, first_level, .. } => {
                let listed =
                    files.iter().map(|file| Ok(PlaylistLevel::checked(None, spec.read_maze(file.text)?)));
                let course = Self::new(spec, title, listed.collect::<Result<_, Problems>>()?);
                let generator_seed = generator_seed.map(|of| of(seed));
                Ok(Self {
                    kind: PlaylistKind::Course,
                    progress_id: id.clone(),
                    id,
                    generator_seed,
                    generator,
                    first_level,
                    ..course
                })
            }
            Entry::Maze { level_of: Some((course, level)), .. } => {
                let course = Self::built_in(spec, spec.entry(course).expect("the catalog has it"), seed)?;
                let author = course.get(level).and_then(|level| level.maze()?.author()).map(str::to_owned);
                let (kind, title) = (PlaylistKind::Maze, course.title_of(level));
                Ok(Self { kind, id, title, author, first_level: level, ..course })
            }
            Entry::Maze { name, text, .. } | Entry::Pack { name, text } => Self::of_pack(
                spec,
                &Pack::read_with(text.as_bytes(), &spec.legend(&Default::default()))?,
                id,
                name,
            ),
        }
    }

    /// `stem` stands in for a title. It is refused only if no level can be played, with the problems of the first.
    pub fn of_pack(
        spec: &'static GameSpec,
        pack: &Pack,
        id: Option<String>,
        stem: &str,
    ) -> Result<Self, Problems> {
        let (pack, notes) = spec.pack_with_markers(pack);
        let title = text::plain(pack.name().unwrap_or(stem), 80);
        let level = |level: &grid_core::format::Level| PlaylistLevel {
            title: Some(if pack.is_one_maze() { title.clone() } else { level.title() }),
            document: level.document().cloned().map_err(Clone::clone),
            check: spec.check,
            problems: OnceLock::new(),
        };
        let mut playlist = Self::new(spec, &title, pack.levels().iter().map(level).collect());
        let first_fault = || playlist.faults().next().cloned().unwrap_or_default();
        playlist.first_level = playlist.playable_from(1).ok_or_else(first_fault)?;
        if !pack.is_one_maze() {
            (playlist.kind, playlist.progress_id) = (PlaylistKind::Pack, id.clone());
            playlist.description = pack.description().map(str::to_owned);
            playlist.ending = pack.ending().map(str::to_owned);
        }
        Ok(Self { id, author: pack.author().map(str::to_owned), notes, ..playlist })
    }

    /// How many are listed.
    pub fn count(&self) -> u32 {
        self.listed.len() as u32
    }

    /// Whether its levels are the same at every visit, so that a player goes on from those that they have won.
    pub fn is_fixed(&self) -> bool {
        self.count() > 0 || self.generator.is_some()
    }

    /// Whether it is a pack or a course that can be won to its end.
    pub fn has_last_level(&self) -> bool {
        let is_finite = self.generator_seed.is_none() && self.spec.levels != crate::LevelFlow::Repeating;
        self.kind == PlaylistKind::Pack || self.kind == PlaylistKind::Course && is_finite
    }

    /// Whether the same levels are listed in both.
    pub fn has_mazes_of(&self, other: &Self) -> bool {
        self.listed.iter().map(PlaylistLevel::maze).eq(other.listed.iter().map(PlaylistLevel::maze))
    }

    /// The number of the listed level that plays as `course` does, `likely` if that one does.
    pub(crate) fn find(&self, course: &Course, likely: u32) -> Option<u32> {
        let key = crate::maze_key(course.clone());
        let holds_it = |&number: &u32| {
            let maze = self.get(number).filter(|_| self.has(number)).and_then(PlaylistLevel::maze);
            maze.is_some_and(|maze| crate::maze_key(maze.clone()) == key)
        };
        [likely].into_iter().chain(1..=self.count()).find(holds_it)
    }

    pub fn has(&self, number: u32) -> bool {
        number <= self.count() || self.generator_seed.is_some()
    }

    /// The listed level with this number. Where none are generated, the numbers past the last go round again.
    pub fn get(&self, number: u32) -> Option<&PlaylistLevel> {
        let index = number.checked_sub(1)?;
        let index = if self.has(number) { index } else { index.checked_rem(self.count())? };
        self.listed.get(index as usize)
    }

    /// What to call a level, safe to print.
    pub fn title_of(&self, number: u32) -> String {
        let title = self.get(number).and_then(|level| level.title.as_deref());
        title.map_or_else(|| format!("Level {number}"), |title| text::plain(title, 80))
    }

    /// The maze of a level, listed or generated.
    pub fn maze(&self, number: u32) -> Result<Maze, &Problems> {
        match self.get(number) {
            Some(level) => level.playable().cloned(),
            None => Ok(self.generator.unwrap_or(self.spec.generate)(
                self.generator_seed.unwrap_or_default(),
                number,
            )),
        }
    }

    /// The first level from `number` on that can be played, without going round again.
    pub fn playable_from(&self, number: u32) -> Option<u32> {
        let is_playable = |&number: &u32| self.get(number).is_none_or(|level| level.playable().is_ok());
        (number..).take_while(|&number| self.has(number)).find(is_playable)
    }

    /// The listed levels that can be played, each with its number.
    pub(crate) fn playable(&self) -> impl Iterator<Item = (u32, &Maze)> {
        (1..).zip(&*self.listed).filter_map(|(number, level)| Some((number, level.playable().ok()?)))
    }

    /// The problems of each level that cannot be played.
    pub fn faults(&self) -> impl Iterator<Item = &Problems> {
        self.listed.iter().filter_map(|level| level.playable().err())
    }
}
