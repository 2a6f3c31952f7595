//! Hearing that a file has changed. The system says so, and nothing is polled.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

/// An editor saves in several steps, between which the file is empty or gone.
const QUIET: Duration = Duration::from_millis(80);

/// Wakes the loop from another thread, once there is a loop.
#[derive(Clone, Default)]
pub(crate) struct Waker(Arc<OnceLock<Box<dyn Fn() + Send + Sync>>>);

impl Waker {
    pub(crate) fn connect(&self, wake: impl Fn() + Send + Sync + 'static) {
        _ = self.0.set(Box::new(wake));
    }
}

impl fmt::Debug for Waker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Waker")
    }
}

#[derive(Debug)]
pub(crate) struct FileWatch {
    pub(crate) path: PathBuf,
    last_change: Arc<Mutex<Option<Instant>>>,
    /// There is none if the system refuses, as when the user has too many.
    _watcher: Option<RecommendedWatcher>,
}

impl FileWatch {
    /// Watches a file, or the files of a folder.
    pub(crate) fn new(path: &Path, waker: &Waker) -> Self {
        let last_change = Arc::<Mutex<_>>::default();
        let (noted, waker) = (Arc::clone(&last_change), waker.clone());
        let watch = || {
            let file = path.canonicalize().or_else(|_| std::path::absolute(path)).ok()?;
            // A save may put a new file in the place of the old, so it is the folder that is watched.
            let folder = if file.is_dir() { file.clone() } else { file.parent()?.to_owned() };
            let name = file.file_name().filter(|_| folder != file).map(ToOwned::to_owned);
            let hear = move |event: notify::Result<Event>| {
                let is_ours = |changed: &PathBuf| name.is_none() || changed.file_name() == name.as_deref();
                if event.is_ok_and(|event| !event.kind.is_access() && event.paths.iter().any(is_ours)) {
                    _ = noted.lock().map(|mut noted| *noted = Some(Instant::now()));
                    waker.0.get().into_iter().for_each(|wake| wake());
                }
            };
            let mut watcher = notify::recommended_watcher(hear).ok()?;
            watcher.watch(&folder, RecursiveMode::NonRecursive).ok().map(|()| watcher)
        };
        Self { path: path.to_owned(), last_change, _watcher: watch() }
    }

    /// When a change that has begun will be complete.
    pub(crate) fn deadline(&self) -> Option<Instant> {
        self.last_change.lock().ok()?.map(|then| then + QUIET)
    }

    /// Whether there has been a change since this was last true.
    pub(crate) fn take_change(&self, now: Instant) -> bool {
        self.last_change.lock().is_ok_and(|mut last| last.take_if(|then| *then + QUIET <= now).is_some())
    }
}
