//! The ten best games of each course and set of rules.

use std::path::PathBuf;
use std::{fs, io};

use grid_core::games::{Course, Setup};
use grid_core::replay::Replay;
use grid_core::text;
use grid_play::Ranking;
use serde::{Deserialize, Serialize};

use super::files::{self, LoadError};
use super::folder::Folder;
use super::id::number_of;
use super::{GameId, Save};

pub(crate) const LONGEST_NAME: usize = 12;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Score {
    pub(crate) game: GameId,
    pub(crate) name: String,
    pub(crate) date: String,
    /// Points or steps.
    pub(crate) result: u64,
    pub(crate) level: u32,
    pub(crate) played_ms: u64,
}

impl Score {
    /// What `game` has earned today, if anything.
    pub(super) fn of(game: &Save, steps: u64, ranking: Ranking, name: &str) -> Option<Self> {
        let replay = &game.replay;
        ranking.result_of(replay, steps).map(|result| Self {
            game: game.id,
            name: name.to_owned(),
            date: chrono::Local::now().date_naive().to_string(),
            result,
            level: replay.level(),
            played_ms: replay.played_ms(),
        })
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Table {
    /// It names the file.
    #[serde(skip)]
    pub(crate) key: u64,
    pub(crate) course: String,
    /// What was changed of the course's own rules, in words.
    pub(crate) rules: String,
    /// The best first.
    #[serde(rename = "score")]
    pub(crate) scores: Vec<Score>,
}

impl Table {
    pub(super) fn empty(course: &str, setup: &Setup, ranking: Ranking) -> Self {
        let level = (setup.level() > 1).then(|| format!("level {}", setup.level()));
        let seed = match setup.course() {
            Course::Generated(seed @ 1..) if ranking == Ranking::Steps => Some(format!("seed {seed}")),
            _ => None,
        };
        let changes = setup.rules().iter().map(|(setting, value)| {
            format!("{} {value}", setting.key().rsplit('.').next().unwrap_or_default())
        });
        let rules = level.into_iter().chain(seed).chain(changes).collect::<Vec<_>>().join(", ");
        Self { key: ranking.key(setup), course: course.to_owned(), rules, scores: Vec::new() }
    }

    pub(super) fn parse(key: u64, bytes: &[u8], ranking: Ranking) -> Result<Self, LoadError> {
        let Self { course, rules, mut scores, .. } = files::parse(bytes)?;
        for score in &mut scores {
            (score.name, score.date) = (text::plain(&score.name, LONGEST_NAME), text::plain(&score.date, 10));
        }
        scores.sort_by_key(|score| ranking.order(score.result, score.played_ms));
        Ok(Self { key, course: text::plain(&course, 80), rules: text::plain(&rules, 200), scores })
    }

    /// The course, with any rules of its own.
    pub(crate) fn title(&self) -> String {
        if self.rules.is_empty() { self.course.clone() } else { format!("{} ({})", self.course, self.rules) }
    }

    /// The place of `game`, from 1.
    pub(super) fn rank(&self, game: GameId) -> Option<usize> {
        self.scores.iter().position(|score| score.game == game).map(|index| index + 1)
    }

    /// Puts `score` below its equals, and returns those that drop out. A game has one place, for its best result.
    pub(super) fn enter(&mut self, score: Score, ranking: Ranking) -> Vec<Score> {
        let order = ranking.order(score.result, score.played_ms);
        let stays_ahead = |other: &Score| ranking.order(other.result, other.played_ms) <= order;
        self.scores.retain(|other| other.game != score.game || stays_ahead(other));
        if self.rank(score.game).is_none() {
            self.scores.insert(self.scores.partition_point(stays_ahead), score);
        }
        self.scores.split_off(self.scores.len().min(Ranking::PLACES))
    }
}

impl Folder {
    fn table_file(&self, key: u64) -> PathBuf {
        self.scores().join(format!("{key:016x}.toml"))
    }

    pub(super) fn replay_file(&self, game: GameId) -> PathBuf {
        self.replays().join(format!("{game}.toml"))
    }

    pub(super) fn table(&self, key: u64) -> Option<Table> {
        self.read(&self.table_file(key), &|bytes| Table::parse(key, bytes, self.ranking))
    }

    /// The last changed first.
    pub(super) fn tables(&self) -> Vec<Table> {
        let files = files::newest_first(&self.scores(), "toml");
        let tables = files.iter().filter_map(|file| self.table(number_of(file)?));
        tables.filter(|table| !table.scores.is_empty()).collect()
    }

    /// Enters `score` in its table, for which `empty` stands in if there is none yet.
    pub(super) fn add_score(&self, empty: Table, score: Score, replay: &Replay) -> io::Result<()> {
        let (key, path, lock) = (empty.key, self.table_file(empty.key), self.lock()?);
        let stored = self.load(&path, Some(&lock), &|bytes| Table::parse(key, bytes, self.ranking))?;
        let mut table = stored.unwrap_or(empty);
        let dropped = table.enter(score.clone(), self.ranking);
        if !table.scores.contains(&score) {
            return Ok(());
        }
        // The score comes first: the disk may have room for only one of them.
        self.write(&path, &files::to_toml(&table)?)?;
        for score in dropped {
            let _ = fs::remove_file(self.replay_file(score.game));
        }
        self.check("the replay", self.write(&self.replay_file(score.game), &replay.to_string()));
        Ok(())
    }

    pub(super) fn rename_score(&self, key: u64, game: GameId, name: &str) -> io::Result<()> {
        let (path, lock) = (self.table_file(key), self.lock()?);
        let stored = self.load(&path, Some(&lock), &|bytes| Table::parse(key, bytes, self.ranking))?;
        let Some((rank, mut table)) = stored.and_then(|table| Some((table.rank(game)?, table))) else {
            return Ok(());
        };
        name.clone_into(&mut table.scores[rank - 1].name);
        self.write(&path, &files::to_toml(&table)?)
    }
}
