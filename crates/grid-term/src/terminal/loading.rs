//! What the watchdog does, for the time before a game takes the terminal: a slow load is shown, and `q` ends it.

use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// A quicker load leaves the terminal untouched.
const SHOWN_AFTER: Duration = Duration::from_millis(700);
const CHECK_EVERY: Duration = Duration::from_millis(50);

static WATCHER: Mutex<Option<(Sender<()>, JoinHandle<()>)>> = Mutex::new(None);

/// Lasts until it is dropped or the terminal is taken.
#[derive(Debug)]
#[must_use]
pub struct Loading(());

impl Loading {
    pub fn start() -> Self {
        let (done, wait) = mpsc::channel();
        if io::stdout().is_terminal()
            && let Ok(mut watcher) = WATCHER.lock()
        {
            *watcher = thread::Builder::new().spawn(move || watch(&wait)).ok().map(|thread| (done, thread));
        }
        Self(())
    }
}

impl Drop for Loading {
    fn drop(&mut self) {
        finish();
    }
}

/// Returns when the terminal is as it was.
pub(super) fn finish() {
    if let Some((done, thread)) = WATCHER.lock().ok().and_then(|mut watcher| watcher.take()) {
        drop(done);
        let _ = thread.join();
    }
}

fn watch(done: &Receiver<()>) {
    let (began, goes_on) = (Instant::now(), |time| done.recv_timeout(time) == Err(RecvTimeoutError::Timeout));
    if !goes_on(SHOWN_AFTER) {
        return;
    }
    // Somebody may be typing the maze itself.
    drop(io::stdin().lock());
    #[cfg(unix)]
    let keyboard = super::unix::QuitListener::start().ok();
    #[cfg(unix)]
    let asked_to_end = || keyboard.as_ref()?.exit_status();
    #[cfg(not(unix))]
    let asked_to_end = || None;
    let show = |line: &str| _ = write!(io::stdout(), "\r{line}\x1b[K").and_then(|()| io::stdout().flush());
    let mut shown_seconds = None;
    while asked_to_end().is_none() && goes_on(CHECK_EVERY) {
        let seconds = began.elapsed().as_secs().max(1);
        if shown_seconds.replace(seconds) != Some(seconds) {
            show(&format!("Loading: {seconds} s  ctrl-c quits"));
        }
    }
    show("");
    if let Some(status) = asked_to_end() {
        #[cfg(unix)]
        drop(keyboard);
        std::process::exit(status);
    }
}
