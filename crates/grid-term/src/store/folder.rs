//! One game's folder. Every method blocks on the disk.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, Once};

use grid_core::replay::Replay;

use super::files::{self, LoadError};
use super::lock::Lock;
use super::notices::Notices;
use super::{GameId, Ranking};
use crate::message::shown_path;

/// A save is a little more than a replay as a string, in which each byte may need an escape.
pub(super) const LARGEST_FILE: usize = 2 * Replay::MAX_FILE_BYTES + (1 << 20);

type Parser<'a, T> = &'a dyn Fn(&[u8]) -> Result<T, LoadError>;

#[derive(Debug)]
pub(super) struct Folder {
    pub(super) root: PathBuf,
    pub(super) ranking: Ranking,
    pub(super) schema: grid_core::Schema,
    pub(super) notices: Notices,
    /// The locks on the saves that this program is playing.
    pub(super) claims: Mutex<Vec<(GameId, Lock)>>,
    /// Whether the player is waiting for the writes to end.
    pub(super) is_awaited: AtomicBool,
    swept: Once,
}

impl Folder {
    pub(super) fn new(root: PathBuf, ranking: Ranking, schema: grid_core::Schema, notices: Notices) -> Self {
        Self {
            root,
            ranking,
            schema,
            notices,
            claims: Mutex::default(),
            is_awaited: false.into(),
            swept: Once::new(),
        }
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

    pub(super) fn progress(&self) -> PathBuf {
        self.root.join("progress.toml")
    }

    pub(super) fn choices(&self) -> PathBuf {
        self.root.join("menu.toml")
    }

    fn lock_path(&self) -> PathBuf {
        self.root.join("lock")
    }

    /// To be held while changing a file that other programs may change too.
    pub(super) fn lock(&self) -> io::Result<Lock> {
        let path = self.lock_path();
        Lock::wait_for(&path, || {
            let may_wait = !self.is_awaited.load(Ordering::SeqCst);
            if may_wait {
                self.notices
                    .post(format!("saving waits for another program, which holds {}", shown_path(&path)));
            }
            may_wait
        })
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
        parse: Parser<T>,
    ) -> io::Result<Option<T>> {
        let bytes = files::read(path, LARGEST_FILE).map_err(LoadError::Unreadable);
        let name = shown_path(path);
        let refuse = |cause: String| Err(io::Error::other(format!("{name} {cause}")));
        let stuck = |cause, error| refuse(format!("is damaged ({cause}) and cannot be set aside: {error}"));
        match bytes.and_then(|bytes| bytes.as_deref().map(parse).transpose()) {
            Ok(found) => Ok(found),
            Err(LoadError::Newer) => refuse("is from a newer release, and is left as it is".to_owned()),
            Err(LoadError::Unreadable(error)) => refuse(format!("cannot be read: {error}")),
            // Another program may be putting a sound file in its place.
            Err(LoadError::Damaged(cause)) if lock.is_none() => {
                match Lock::wait_for(&self.lock_path(), || false) {
                    Ok(lock) => self.load(path, Some(&lock), parse),
                    Err(error) => stuck(cause, error),
                }
            }
            Err(LoadError::Damaged(cause)) => match files::set_aside(path) {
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
    pub(super) fn read<T>(&self, path: &Path, parse: Parser<T>) -> Option<T> {
        self.load(path, None, parse).inspect_err(|error| self.notices.post(error.to_string())).ok()?
    }

    /// Writes `text` to `path`, unless `parse` finds a file there that must be left alone.
    pub(super) fn replace<T>(&self, path: &Path, text: &str, parse: Parser<T>) -> io::Result<()> {
        let lock = self.lock()?;
        self.load(path, Some(&lock), parse)?;
        self.write(path, text)
    }

    /// Tells the player if saving `what` failed. Returns whether it worked.
    pub(super) fn check(&self, what: &'static str, saved: io::Result<()>) -> bool {
        saved.inspect_err(|error| self.notices.unsaved(what, Some(&self.root), error)).is_ok()
    }
}
