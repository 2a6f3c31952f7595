use std::fs::{self, File, TryLockError};
use std::io;
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use super::files::refuse_special_file;
use crate::message::shown_path;

/// How long one attempt waits.
const ATTEMPT: Duration = Duration::from_millis(250);
/// No write takes this long, so a program that has had the lock for longer is stopped or stuck.
const LONGEST_HOLD: Duration = Duration::from_millis(1200);
const LONGEST_WAIT: Duration = Duration::from_secs(20);

/// A lock between programs. It ends when this is dropped or the program dies.
#[derive(Debug)]
pub(super) struct Lock {
    file: File,
}

impl Lock {
    /// Waits while the lock passes from program to program. If one keeps it, `may_wait` decides.
    pub(super) fn wait_for(path: &Path, may_wait: impl Fn() -> bool) -> io::Result<Self> {
        let start = Instant::now();
        loop {
            if let Some(lock) = Self::within(ATTEMPT, path)? {
                let _ = lock.file.set_modified(SystemTime::now());
                return Ok(lock);
            }
            let held_for = fs::metadata(path).ok().and_then(|file| file.modified().ok()?.elapsed().ok());
            let is_stuck = held_for.is_none_or(|time| time > LONGEST_HOLD);
            if (is_stuck && !may_wait()) || start.elapsed() > LONGEST_WAIT {
                return Err(io::Error::other("another program has it locked"));
            }
        }
    }

    /// `None` if another program has it all that time.
    pub(super) fn within(timeout: Duration, path: &Path) -> io::Result<Option<Self>> {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        refuse_special_file(path)
            .map_err(|error| io::Error::other(format!("{}: {error}", shown_path(path))))?;
        let file = File::options().create(true).write(true).truncate(false).open(path)?;
        let start = Instant::now();
        // Any other failure is a file system that has no locks, where saving without one beats not saving.
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            if start.elapsed() >= timeout {
                return Ok(None);
            }
            thread::sleep(Duration::from_millis(3));
        }
        Ok(Some(Self { file }))
    }

    /// Whether a running program has it. Asking creates nothing.
    pub(super) fn is_held(path: &Path) -> bool {
        path.is_file()
            && File::open(path)
                .is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }
}
