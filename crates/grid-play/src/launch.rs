//! A game that is about to be played, and its place among the levels.

use grid_core::bots::Strength;
use grid_core::games::{Course, Outcome, Setup};
use grid_core::{Game, Problems};

use crate::{Entry, LevelFlow, Playable, Playlist, PlaylistKind, Tally};

/// It comes from [`PlayRequest::resolve`](crate::PlayRequest::resolve).
#[derive(Debug, Clone)]
pub struct Launch {
    /// The name of its maze or course, for people.
    pub title: String,
    pub setup: Setup,
    pub playlist: Playlist,
    /// Which of its levels it starts on, from 1.
    pub level: u32,
    /// Whether it can be rewound. It then earns no score.
    pub is_practice: bool,
    /// The strength of the bot that is the second player, if one is.
    pub versus: Option<Strength>,
    /// With two players, the earlier games of their match.
    pub tally: Tally,
    /// Whether it is a daily challenge, which keeps its seed and ends with a line to share.
    pub is_daily: bool,
    /// Whether an option made its maze, in the place of the chosen one.
    pub is_maze_from_options: bool,
    /// What to tell the player as it starts.
    pub notes: Vec<String>,
}

impl Launch {
    pub(crate) fn new(mut playlist: Playlist, setup: Setup) -> Self {
        let (is_practice, versus, tally, is_daily, is_maze_from_options) = Default::default();
        let (title, level, notes) =
            (playlist.title.clone(), setup.level(), std::mem::take(&mut playlist.notes));
        Self {
            title,
            setup,
            playlist,
            level,
            is_practice,
            versus,
            tally,
            is_daily,
            is_maze_from_options,
            notes,
        }
    }

    fn has_separate_levels(&self) -> bool {
        self.playlist.spec.levels == LevelFlow::Separate
    }

    /// What its save is filed under. A level that is also a built-in maze counts as that, however it was reached.
    pub fn slot(&self) -> String {
        let Playlist { spec, id, progress_id, title, .. } = &self.playlist;
        let Some(course) = progress_id else { return id.as_ref().unwrap_or(title).clone() };
        let of_level = |entry| match entry {
            Entry::Maze { name, level_of, .. } if level_of == Some((course, self.level)) => Some(name),
            _ => None,
        };
        (spec.catalog)().into_iter().find_map(of_level).unwrap_or(course).to_owned()
    }

    /// The same game from `level`, or from the next one that can be played.
    pub fn at_level(mut self, level: u32) -> Self {
        let levels = &self.playlist;
        let (course, first, left_out);
        self.level = levels.playable_from(level).unwrap_or(level);
        match levels.get(self.level) {
            None => {
                let seed = levels.generator_seed.unwrap_or_default();
                (course, first, left_out) = match levels.generator {
                    Some(generate) => (generate(seed, self.level).into(), 1, 0..0),
                    None => (Course::Generated(seed), self.level, 0..0),
                };
            }
            Some(listed) if self.has_separate_levels() => {
                // Those before a pack's first playable level are passed over as that begins.
                let is_first = levels.kind == PlaylistKind::Pack && self.level == levels.first_level;
                let passed = if is_first { 1 } else { level }..self.level;
                (course, first, left_out) = (Vec::from_iter(listed.maze().cloned()).into(), 1, passed);
            }
            Some(_) => {
                let (numbers, mazes): (Vec<u32>, Vec<_>) =
                    levels.playable().map(|(number, maze)| (number, maze.clone())).unzip();
                let (laps, index) = ((self.level - 1) / levels.count(), (self.level - 1) % levels.count());
                first = laps * numbers.len() as u32 + numbers.partition_point(|&it| it <= index) as u32 + 1;
                (course, left_out) = (mazes.into(), 1..levels.count() + 1);
            }
        }
        if self.has_separate_levels() {
            self.title = levels.title_of(self.level);
        }
        let note = skipped_levels_note(left_out.filter_map(|number| levels.get(number)?.playable().err()));
        self.notes.extend(note);
        let setup = Setup::new(course, self.setup.seed()).with_rules(self.setup.rules().clone());
        Self { setup: setup.with_level(first).with_players(self.setup.players()), ..self }
    }

    /// The same game in a newer version of its file, from `level` or from wherever that has moved to.
    pub fn in_new_version(&self, playlist: Playlist, level: u32) -> Result<Self, Problems> {
        let moved = playlist.find(self.setup.course(), level).filter(|_| self.has_separate_levels());
        let last = if playlist.spec.levels == LevelFlow::Repeating { level } else { playlist.count() };
        let level = moved.unwrap_or(level.min(last));
        playlist.maze(level).map_err(Clone::clone)?;
        Ok(Self { title: playlist.title.clone(), playlist, ..self.clone() }.at_level(level))
    }

    /// The same game once more, with `seed` unless it must keep its own. After a game, a match starts afresh.
    pub fn again(mut self, seed: Option<u64>, is_finished: bool) -> Self {
        self.tally = if is_finished { Tally::default() } else { self.tally };
        match seed.filter(|_| !self.is_daily) {
            Some(seed) => Self { setup: self.setup.with_seed(seed), ..self },
            None => self,
        }
    }

    /// The number of the level that is `in_game` by the game's own count, which knows only those that can be played.
    pub fn number_of(&self, in_game: u32) -> u32 {
        let later = in_game.saturating_sub(self.setup.level());
        if self.has_separate_levels() || self.playlist.get(self.level).is_none() {
            return self.level + later;
        }
        let numbers: Vec<u32> = self.playlist.playable().map(|(number, _)| number).collect();
        let (index, count) = (in_game.saturating_sub(1), numbers.len().max(1) as u32);
        index / count * self.playlist.count() + numbers.get((index % count) as usize).unwrap_or(&1)
    }

    /// Which of the levels `game` has come to.
    pub fn level_reached(&self, game: &impl Game) -> u32 {
        self.number_of(game.level())
    }

    /// Whether one player has won `game` and there is another level, or a match goes on.
    pub fn has_next<P: Playable>(&self, game: &P::Game) -> bool {
        match self.tally_after::<P>(game) {
            Some(tally) => game.is_over() && tally.winner().is_none(),
            None => {
                let is_earned = game.outcome() == Outcome::Won && !self.has_added_clock();
                is_earned && self.playlist.playable_from(self.level_reached(game) + 1).is_some()
            }
        }
    }

    /// The game that follows `game`, if it [has one](Self::has_next).
    pub fn after<P: Playable>(&self, game: &P::Game) -> Option<Self> {
        self.has_next::<P>(game).then(|| match self.tally_after::<P>(game) {
            Some(tally) => Self {
                setup: self.setup.clone().with_seed(self.setup.seed().wrapping_add(1)),
                tally,
                ..self.clone()
            },
            None => self.clone().at_level(self.level_reached(game) + 1),
        })
    }

    /// Whether a flag or the menu has set a time limit. To last that long is not to win a level.
    pub fn has_added_clock(&self) -> bool {
        self.playlist.spec.own_setting(self.setup.rules(), "seconds").is_some()
    }

    /// How the match stands with `game`, if two play.
    pub fn tally_after<P: Playable>(&self, game: &P::Game) -> Option<Tally> {
        (self.setup.players() > 1).then(|| self.tally.with::<P>(game))
    }
}

fn skipped_levels_note<'a>(mut left_out: impl Iterator<Item = &'a Problems>) -> Option<String> {
    let cause = left_out.next()?.iter().next()?;
    Some(match left_out.count() {
        0 => format!("a level is left out: {cause}"),
        more => format!("{} levels are left out. The first is {cause}", more + 1),
    })
}
