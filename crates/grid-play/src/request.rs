//! What a player asks for, by flags, the menu, a save or the editor, and the one function that makes a game of it.

use chrono::NaiveDate;
use grid_core::bots::Strength;
use grid_core::games::Setup;
use grid_core::settings::{Kind, Setting, Value};
use grid_core::{Maze, Problem, Problems, Settings};

use crate::{GameSpec, Launch, LevelFlow, Playlist, PlaylistLevel, SavedGame, daily, maze_key};

#[derive(Debug, Clone)]
pub struct PlayRequest {
    pub spec: &'static GameSpec,
    /// What was named or chosen. Without it the game picks.
    pub playlist: Option<Playlist>,
    pub level: Option<u32>,
    pub seed: u64,
    pub is_seed_given: bool,
    /// What the options set.
    pub rules: Settings,
    /// Settings that replace those too, and change nothing else.
    pub overrides: Settings,
    /// Without it, the first maze says how many play.
    pub players: Option<usize>,
    /// The strength of the bot, if that is the second player.
    pub versus: Option<Strength>,
    pub is_practice: bool,
    pub daily: Option<NaiveDate>,
    /// The size of a [custom maze](GameSpec::custom_maze).
    pub size: Option<MazeSize>,
    pub is_from_menu: bool,
    /// A game that has begun. It keeps its setup, and only its place in the `playlist` is looked for.
    pub saved: Option<(SavedGame, Setup)>,
    /// The most cells that fit in the window, across and down.
    pub room: (i32, i32),
    /// In UTC.
    pub today: NaiveDate,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MazeSize {
    Cells(i32, i32),
    Window,
}

#[derive(Debug)]
pub enum RequestError {
    /// The request makes no sense.
    Usage(String),
    Unplayable(Problems),
}

impl std::fmt::Display for RequestError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Usage(cause) => f.write_str(cause),
            Self::Unplayable(problems) => problems.fmt(f),
        }
    }
}

impl From<Problem> for RequestError {
    fn from(problem: Problem) -> Self {
        Self::Usage(problem.to_string())
    }
}

impl PlayRequest {
    /// For the game's default, with no option.
    pub fn new(spec: &'static GameSpec, seed: u64) -> Self {
        Self {
            spec,
            playlist: None,
            level: None,
            seed,
            is_seed_given: false,
            rules: Settings::new().with_schema(spec.schema),
            overrides: Settings::new().with_schema(spec.schema),
            players: None,
            versus: None,
            is_practice: false,
            daily: None,
            size: None,
            is_from_menu: false,
            saved: None,
            room: (0, 0),
            today: NaiveDate::default(),
        }
    }

    /// For one maze that is known to be playable.
    pub fn of_maze(spec: &'static GameSpec, title: &str, maze: Maze, seed: u64) -> Self {
        Self { playlist: Some(Playlist::of_maze(spec, title, maze)), ..Self::new(spec, seed) }
    }

    /// Adds the override `KEY=VALUE`. A key of the game's own section needs no section.
    pub fn add_override(&mut self, assignment: &str) -> Result<(), Problem> {
        let (key, value) = assignment.split_once('=').ok_or_else(|| Problem::error("write KEY=VALUE"))?;
        let (game, key) = (self.spec.name, key.trim());
        let setting =
            self.spec.schema.setting(&format!("{game}.{key}")).or_else(|_| self.spec.schema.setting(key))?;
        if let Some((owner, _)) = setting.key().split_once('.').filter(|(owner, _)| *owner != game) {
            return Err(Problem::error(format!("that is a setting of {owner}, and this is {game}")));
        }
        self.overrides.set(setting.key(), typed_value(setting, value))
    }

    pub fn resolve(mut self) -> Result<Launch, RequestError> {
        if let Some((saved, setup)) = self.saved.take() {
            return Ok(self.place(saved, setup));
        }
        let (spec, playlist_from_options) = (self.spec, self.playlist_from_options()?);
        let is_maze_from_options = playlist_from_options.is_some();
        let (playlist, usual_level) = match playlist_from_options.or(self.playlist.clone()) {
            Some(playlist) => (playlist, None),
            None => {
                let (name, level) = (spec.default_entry)(&self).unzip();
                let entry = name.map_or_else(|| (spec.catalog)().into_iter().next(), |name| spec.entry(name));
                let entry = entry.ok_or_else(|| Problem::error("name a maze"))?;
                (Playlist::built_in(spec, entry, self.seed).map_err(RequestError::Unplayable)?, level)
            }
        };
        if let Some(level) = self.level {
            if !playlist.has(level) && spec.levels != LevelFlow::Repeating {
                return Err(RequestError::Usage(format!(
                    "there is no level {level}: the last is {}",
                    playlist.count()
                )));
            }
            if let Some(Err(problems)) = playlist.get(level).map(PlaylistLevel::playable) {
                return Err(RequestError::Unplayable(problems.clone()));
            }
        }
        let level = self.level.or(usual_level).unwrap_or(playlist.first_level);

        let number = |settings| match spec.own_setting(settings, "players") {
            Some(&Value::Number(players)) => Some(players as usize),
            _ => None,
        };
        let of_maze =
            playlist.get(level).and_then(PlaylistLevel::maze).and_then(|maze| number(maze.settings()));
        let players =
            number(&self.overrides).or(self.versus.map(|_| 2)).or(self.players).or(of_maze).unwrap_or(1);
        if self.versus.is_some() && players < 2 {
            return Err(Problem::error("a match against the bot needs two players").into());
        }
        for (setting, value) in self.overrides.iter() {
            self.rules.set(setting.key(), value.clone())?;
        }
        let seed = self.daily.map_or(self.seed, daily::seed);
        let launch = Launch {
            is_practice: self.is_practice,
            versus: self.versus,
            is_daily: self.daily.is_some(),
            is_maze_from_options,
            ..Launch::new(playlist, Setup::new(Vec::new(), seed).with_rules(self.rules).with_players(players))
        };
        Ok(launch.at_level(level))
    }

    /// What the options put in the place of the chosen maze.
    fn playlist_from_options(&self) -> Result<Option<Playlist>, Problem> {
        let Some(date) = self.daily else { return (self.spec.custom_maze)(self) };
        let has_rules = self.rules.iter().chain(self.overrides.iter()).next().is_some();
        let has_players = self.players.is_some() || self.versus.is_some();
        if has_rules || has_players || self.level.is_some() || self.size.is_some() || self.is_practice {
            return Err(Problem::error(
                "the daily challenge is the same for everybody, so no flag can change its rules",
            ));
        }
        daily::playlist(self.spec, date).map(Some)
    }

    /// A saved game in its place among the levels, if those are still there. Their author may have changed them since.
    fn place(self, saved: SavedGame, setup: Setup) -> Launch {
        // With the pack gone or renamed, a win is still noted, and follows its level.
        let own = Playlist::of_course(self.spec, &saved.title, setup.course());
        let own = Playlist { id: Some(saved.slot().to_owned()), progress_id: saved.course, ..own };
        let versus = saved.versus.then_some(saved.strength.unwrap_or(Strength::Hard));
        let (tally, is_daily) = (saved.tally.unwrap_or_default(), saved.daily == Some(true));
        let alone = Launch { versus, tally, is_daily, ..Launch::new(own, setup) };
        let (Some(found), Some(level @ 1..)) = (self.playlist, saved.level) else { return alone };
        let playlist = Playlist {
            generator_seed: alone.playlist.generator_seed.or(found.generator_seed),
            notes: Vec::new(),
            ..found
        };
        if self.spec.levels == LevelFlow::Separate {
            let level = playlist.find(alone.setup.course(), level).unwrap_or(level);
            return Launch { level, playlist, ..alone };
        }
        let key = maze_key(alone.setup.course().clone());
        let placed = Launch { playlist, level, ..alone.clone() };
        if maze_key(placed.clone().at_level(level).setup.course().clone()) == key { placed } else { alone }
    }
}

/// A value of `setting` as it is typed, with no need for quotes or brackets.
pub(crate) fn typed_value(setting: &Setting, text: &str) -> Value {
    let word = |word: &str| word.trim().trim_matches(['"', '\'']).to_owned();
    let typed = match setting.kind() {
        Kind::Flag { .. } => word(text).to_lowercase().parse().ok().map(Value::Flag),
        Kind::Number { .. } => word(text).parse().ok().map(Value::Number),
        Kind::List { .. } => {
            Some(Value::List(text.trim().trim_matches(['[', ']']).split(',').map(word).collect()))
        }
        _ => None,
    };
    typed.unwrap_or_else(|| Value::Text(word(text)))
}
