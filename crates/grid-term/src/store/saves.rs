//! Games that can be continued.
//!
//! Each has a file of its own, and a lock that its program holds for as long as it runs. So two programs
//! never write, offer or replace each other's.

use std::path::{Path, PathBuf};
use std::sync::{MutexGuard, PoisonError};
use std::time::Duration;
use std::{fmt, fs, io};

use grid_core::replay::Replay;
use grid_core::text;
use grid_play::SavedGame;
use serde::{Deserialize, Serialize};

use super::GameId;
use super::files::{self, LoadError};
use super::folder::{Folder, LARGEST_FILE};
use super::id::number_of;
use super::lock::Lock;
use super::scores::{Score, Table};

/// All but the replay lies within this many bytes of the start, and the menu reads no more.
const HEAD_BYTES: usize = 2048;
/// A menu that asks whether a save is free holds its lock for a moment.
const CLAIM_TIMEOUT: Duration = Duration::from_millis(30);

/// A game in progress, with all that is needed to continue it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Save {
    pub(crate) id: GameId,
    pub(crate) game: SavedGame,
    pub(crate) replay: Replay,
}

#[derive(Serialize, Deserialize)]
struct SaveFile {
    #[serde(flatten)]
    game: SavedGame,
    /// Last, so that the menu can stop reading before it.
    #[serde(default)]
    replay: String,
}

/// What a list shows of a save.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct SaveSummary {
    pub(crate) id: GameId,
    pub(crate) slot: String,
    pub(crate) title: String,
    pub(crate) progress: String,
}

impl SaveSummary {
    fn new(id: GameId, game: &SavedGame) -> Self {
        let (title, progress) = (text::plain(&game.title, 80), text::plain(&game.progress, 80));
        Self { id, slot: game.slot().to_owned(), title, progress }
    }
}

impl fmt::Display for SaveSummary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.title, self.progress)
    }
}

impl Save {
    pub(super) fn parse(id: GameId, bytes: &[u8], schema: grid_core::Schema) -> Result<Self, LoadError> {
        let SaveFile { game, replay } = files::parse(bytes)?;
        let game = SavedGame { title: text::plain(&game.title, 80), ..game };
        Ok(Self { id, game, replay: Replay::read_with(replay.as_bytes(), schema)? })
    }

    pub(super) fn to_toml(&self) -> io::Result<String> {
        files::to_toml(&SaveFile { game: self.game.clone(), replay: self.replay.to_string() })
    }

    pub(super) fn summary(&self) -> SaveSummary {
        SaveSummary::new(self.id, &self.game)
    }
}

fn summary_from_head(id: GameId, path: &Path) -> Option<SaveSummary> {
    let head = files::read(path, HEAD_BYTES).ok()??;
    let head = String::from_utf8_lossy(&head);
    let file: SaveFile = files::parse(head[..=head.find("\nreplay = ")?].as_bytes()).ok()?;
    Some(SaveSummary::new(id, &file.game))
}

impl Folder {
    fn save_file(&self, id: GameId) -> PathBuf {
        self.saves().join(format!("{id}.toml"))
    }

    fn lock_file(&self, id: GameId) -> PathBuf {
        self.saves().join(format!("{id}.lock"))
    }

    fn claims(&self) -> MutexGuard<'_, Vec<(GameId, Lock)>> {
        self.claims.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn has_claimed(&self, id: GameId) -> bool {
        self.claims().iter().any(|(claimed, _)| *claimed == id)
    }

    /// Makes a save this program's. Returns `false` if it is another's.
    fn claim(&self, id: GameId) -> io::Result<bool> {
        if !self.has_claimed(id) {
            let Some(lock) = Lock::within(CLAIM_TIMEOUT, &self.lock_file(id))? else { return Ok(false) };
            self.claims().push((id, lock));
        }
        Ok(true)
    }

    fn release(&self, id: GameId) {
        self.claims().retain(|(claimed, _)| *claimed != id);
        if !self.save_file(id).exists() {
            let _ = fs::remove_file(self.lock_file(id));
        }
    }

    /// The saves that no running program has, other than those `skipped`, the newest first.
    pub(super) fn free_saves(&self, skipped: &[GameId]) -> Vec<SaveSummary> {
        let summary = |path: &PathBuf| {
            let id = GameId(number_of(path)?);
            if skipped.contains(&id) || Lock::is_held(&self.lock_file(id)) {
                return None;
            }
            let from_whole =
                || Some(self.read(path, &|bytes| Save::parse(id, bytes, self.schema))?.summary());
            summary_from_head(id, path).or_else(from_whole)
        };
        files::newest_first(&self.saves(), "toml").iter().filter_map(summary).collect()
    }

    /// What is wrong with it is told only when it is taken.
    pub(super) fn peek_save(&self, id: GameId) -> Option<Save> {
        Save::parse(id, &files::read(&self.save_file(id), LARGEST_FILE).ok()??, self.schema).ok()
    }

    /// Claims a save, and returns what `resume` makes of it. The player is told why if that fails.
    pub(super) fn take_save<T>(
        &self,
        id: GameId,
        resume: impl Fn(Save) -> Result<T, LoadError>,
    ) -> Option<T> {
        // Where no lock can be made nothing can be written either, and the game may as well be played.
        if !self.claim(id).unwrap_or(true) {
            self.notices.post("that game is being played in another window".to_owned());
            return None;
        }
        if !self.save_file(id).exists() {
            self.notices.post("that game was ended in another window".to_owned());
        }
        let resumed = self.read(&self.save_file(id), &|bytes| resume(Save::parse(id, bytes, self.schema)?));
        if resumed.is_none() {
            self.release(id);
        }
        resumed
    }

    pub(super) fn write_save(&self, save: &Save) -> io::Result<()> {
        if !self.claim(save.id)? {
            return Err(io::Error::other("it is being played in another window"));
        }
        self.write(&self.save_file(save.id), &save.to_toml()?).inspect_err(|_| {
            if !self.save_file(save.id).exists() {
                self.release(save.id);
            }
        })
    }

    /// Removes a save if it is this program's.
    pub(super) fn remove_save(&self, id: GameId) {
        if self.has_claimed(id) {
            let _ = fs::remove_file(self.save_file(id));
            self.release(id);
        }
    }

    /// Ends a saved game, unless another program has it. Its file is removed once its score is stored.
    pub(super) fn abandon_save(&self, id: GameId, name: &str) {
        if !self.claim(id).unwrap_or(false) {
            return;
        }
        let is_safe = |save: Save| {
            Score::of(&save, 0, self.ranking, name).is_none_or(|score| {
                let table = Table::empty(&save.game.title, save.replay.setup(), self.ranking);
                self.check("the score", self.add_score(table, score, &save.replay))
            })
        };
        if self.read(&self.save_file(id), &|bytes| Save::parse(id, bytes, self.schema)).is_some_and(is_safe) {
            self.remove_save(id);
        } else {
            self.release(id);
        }
    }
}
