//! One game's folder. All that is done here waits for the disk.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, Once};

use grid_core::format::MAX_FILE_BYTES;
use grid_core::replay::Replay;

use super::files::{self, Flaw, Lock};
use super::notices::Notices;
use super::{GameId, Ranking};
use crate::message::shown_path;

/// A save is a replay and a little more.
const LARGEST_FILE: usize = MAX_FILE_BYTES + (1 << 20);

#[derive(Debug)]
pub(super) struct Folder {
    pub(super) root: PathBuf,
    pub(super) ranking: Ranking,
    pub(super) notices: Notices,
    /// The saves that are this program's for as long as it runs.
    pub(super) claims: Mutex<Vec<(GameId, Lock)>>,
    swept: Once,
}

impl Folder {
    pub(super) fn new(root: PathBuf, ranking: Ranking, notices: Notices) -> Self {
        Self { root, ranking, notices, claims: Mutex::default(), swept: Once::new() }
    }

    pub(super) fn scores(&self) -> PathBuf {
        self.root.join("scores")
    }

    pub(super) fn replays(&self) -> PathBuf {
        self.root.join("replays")
    }

    pub(super) fn saves(&self) -> PathBuf {
        self.root.join("saves")
    }

    pub(super) fn last_replay(&self) -> PathBuf {
        self.replays().join("last.toml")
    }

    pub(super) fn choices(&self) -> PathBuf {
        self.root.join("menu.toml")
    }

    /// To be held while changing a file that other programs may change too.
    pub(super) fn lock(&self) -> io::Result<Lock> {
        Lock::wait_for(&self.root.join("lock"))
    }

    pub(super) fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        self.swept.call_once(|| {
            for folder in [&self.root, &self.scores(), &self.replays(), &self.saves()] {
                files::sweep(folder);
            }
        });
        files::write(path, text)
    }

    /// What the file at `path` holds, or `None` if the path is free to be written: there is no file, or a
    /// damaged one has now been set aside. An error means that the file must be left alone.
    pub(super) fn load<T>(
        &self,
        path: &Path,
        lock: Option<&Lock>,
        parse: &dyn Fn(&[u8]) -> Result<T, Flaw>,
    ) -> io::Result<Option<T>> {
        let bytes = files::read(path, LARGEST_FILE).map_err(Flaw::Unreadable);
        let name = shown_path(path);
        let refuse = |cause: String| Err(io::Error::other(format!("{name} {cause}")));
        let stuck = |cause, error| refuse(format!("is damaged ({cause}) and cannot be set aside: {error}"));
        match bytes.and_then(|bytes| bytes.as_deref().map(parse).transpose()) {
            Ok(found) => Ok(found),
            Err(Flaw::Newer) => refuse("is from a newer release, and is left as it is".to_owned()),
            Err(Flaw::Unreadable(error)) => refuse(format!("cannot be read: {error}")),
            // Another program may be putting a sound file in its place.
            Err(Flaw::Damaged(cause)) if lock.is_none() => match self.lock() {
                Ok(lock) => self.load(path, Some(&lock), parse),
                Err(error) => stuck(cause, error),
            },
            Err(Flaw::Damaged(cause)) => match files::set_aside(path) {
                Ok(aside) => {
                    let aside = shown_path(&aside);
                    self.notices.post(format!("a damaged file was set aside as {aside} ({cause})"));
                    Ok(None)
                }
                Err(error) => stuck(cause, error),
            },
        }
    }

    /// What the file at `path` holds. The player is told of one that cannot be used.
    pub(super) fn read<T>(&self, path: &Path, parse: &dyn Fn(&[u8]) -> Result<T, Flaw>) -> Option<T> {
        self.load(path, None, parse).inspect_err(|error| self.notices.post(error.to_string())).ok()?
    }

    pub(super) fn keep_as_last(&self, replay: &Replay) -> io::Result<()> {
        let (text, lock) = (replay.to_string(), self.lock()?);
        self.load(&self.last_replay(), Some(&lock), &|bytes| Ok(Replay::read(bytes)?))?;
        self.write(&self.last_replay(), &text)
    }

    /// Tells the player if saving `what` failed. Returns whether it worked.
    pub(super) fn check(&self, what: &'static str, saved: io::Result<()>) -> bool {
        saved.inspect_err(|error| self.notices.unsaved(what, Some(&self.root), error)).is_ok()
    }
}
