//! A copy of the browser's storage.
//!
//! Every save, score, win and maze has a key of its own, and no value is ever read, changed and written back. So two
//! tabs cannot overwrite each other's.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use grid_core::games::Setup;
use grid_play::{GameSpec, Progress, Ranking, SavedGame};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Save {
    pub(crate) game: SavedGame,
    pub(crate) replay: String,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Score {
    pub(crate) result: u64,
    pub(crate) played_ms: u64,
    pub(crate) date: String,
}

/// A maze or pack that came in a link.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Received {
    pub(crate) title: String,
    pub(crate) code: String,
}

#[derive(Debug, Default)]
pub(crate) struct Store {
    items: BTreeMap<String, String>,
    /// What the page has yet to store, or to remove.
    pub(crate) writes: Vec<(String, Option<String>)>,
}

impl Store {
    pub(crate) fn apply_change(&mut self, key: String, value: Option<String>) {
        match value {
            Some(value) => self.items.insert(key, value),
            None => self.items.remove(&key),
        };
    }

    pub(crate) fn get<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        serde_json::from_str(self.items.get(key)?).ok()
    }

    /// All that can be read of one kind, by key.
    pub(crate) fn all<T: DeserializeOwned>(&self, spec: &GameSpec, kind: &str) -> Vec<(String, T)> {
        let start = format!("{}/{kind}/", spec.name);
        let keys =
            self.items.range(start.clone()..).map(|(key, _)| key).take_while(|key| key.starts_with(&start));
        keys.filter_map(|key| Some((key.clone(), self.get(key)?))).collect()
    }

    pub(crate) fn put(&mut self, key: &str, value: &impl Serialize) {
        self.write(key, serde_json::to_string(value).ok());
    }

    pub(crate) fn remove(&mut self, key: &str) {
        self.write(key, None);
    }

    fn write(&mut self, key: &str, value: Option<String>) {
        if self.items.get(key) != value.as_ref() {
            self.apply_change(key.to_owned(), value.clone());
            self.writes.push((key.to_owned(), value));
        }
    }

    pub(crate) fn progress(&self, spec: &GameSpec) -> Progress {
        let mut progress = Progress::default();
        self.all(spec, "progress").iter().for_each(|(_, part)| progress.merge(part, spec.ranking));
        progress
    }

    pub(crate) fn add_progress(&mut self, spec: &GameSpec, part: &Progress) {
        self.put(&key_by_content(spec, "progress", &serde_json::to_string(part).unwrap_or_default()), part);
    }

    /// The table of `setup`, the best first.
    pub(crate) fn scores(&self, spec: &GameSpec, setup: &Setup) -> Vec<(String, Score)> {
        let mut scores: Vec<(String, Score)> = self.all(spec, &table(spec, setup));
        scores.sort_by_key(|(_, score)| spec.ranking.order(score.result, score.played_ms));
        scores
    }

    /// Returns its place, from 1, if it has earned one.
    pub(crate) fn add_score(
        &mut self,
        spec: &GameSpec,
        setup: &Setup,
        id: &str,
        score: &Score,
    ) -> Option<usize> {
        let key = format!("{}/{}/{id}", spec.name, table(spec, setup));
        self.put(&key, score);
        let scores = self.scores(spec, setup);
        scores.iter().skip(Ranking::PLACES).for_each(|(dropped, _)| self.remove(dropped));
        scores.iter().take(Ranking::PLACES).position(|(other, _)| *other == key).map(|index| index + 1)
    }
}

fn table(spec: &GameSpec, setup: &Setup) -> String {
    format!("score/{:016x}", spec.ranking.key(setup))
}

/// The same thing is stored once. Nothing looks a key up by its hash, so that may change between releases.
pub(crate) fn key_by_content(spec: &GameSpec, kind: &str, content: &str) -> String {
    let mut hasher = DefaultHasher::new();
    content.hash(&mut hasher);
    format!("{}/{kind}/{:016x}", spec.name, hasher.finish())
}
