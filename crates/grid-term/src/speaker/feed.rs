//! What the game and the sound thread share. Its lock is never held while talking to the system.

use std::error::Error;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use grid_play::sound::Mixer;

/// After a failure, the first sound that comes this much later tries again.
const RETRY: Duration = Duration::from_secs(3);
/// A device that has asked for nothing in this time is not worth waiting for.
const STALLED: Duration = Duration::from_millis(50);

/// Plays a feed, and returns only when that fails.
pub(super) type Device = fn(&Arc<Feed>) -> Result<(), Box<dyn Error>>;

#[derive(Debug, Default)]
pub(super) struct Feed {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Debug, Default)]
struct State {
    mixer: Mixer,
    /// When the device last took samples, unless it rests.
    filled: Option<Instant>,
    failed: Option<Instant>,
}

impl Feed {
    pub(super) fn start(device: Device) -> Arc<Self> {
        let feed = Arc::new(Self::default());
        let theirs = Arc::clone(&feed);
        let work = move || {
            loop {
                // Whatever the cause, all that the player needs to know is that there is no sound.
                let _ = device(&theirs);
                theirs.fail();
                theirs.wait_for_sound();
            }
        };
        if thread::Builder::new().name("sound".to_owned()).spawn(work).is_err() {
            feed.fail();
        }
        feed
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn fail(&self) {
        *self.state() = State { failed: Some(Instant::now()), ..State::default() };
    }

    pub(super) fn has_failed(&self) -> bool {
        self.state().failed.is_some()
    }

    pub(super) fn change(&self, change: impl FnOnce(&mut Mixer)) {
        let mut state = self.state();
        if state.failed.is_none_or(|failed| failed.elapsed() > RETRY) {
            let was_silent = state.mixer.is_silent();
            change(&mut state.mixer);
            if was_silent && !state.mixer.is_silent() {
                self.changed.notify_all();
            }
        }
    }

    /// The device rests, with no wake-up, until there is something to play.
    pub(super) fn wait_for_sound(&self) {
        let mut state = self.state();
        state.filled = None;
        self.changed.notify_all();
        drop(self.changed.wait_while(state, |state| state.mixer.is_silent()));
    }

    pub(super) fn wait_for_rest(&self, longest: Duration) {
        let is_playing = |state: &mut State| state.filled.is_some_and(|filled| filled.elapsed() < STALLED);
        drop(self.changed.wait_timeout_while(self.state(), longest, is_playing));
    }

    /// Overwrites `samples` with what comes next, and returns whether any sound was playing.
    #[cfg_attr(not(any(target_os = "linux", windows, target_os = "macos")), expect(dead_code))]
    pub(super) fn fill(&self, samples: &mut [f32], rate: u32) -> bool {
        let mut state = self.state();
        let is_playing = !state.mixer.is_silent();
        state.mixer.fill(samples, rate);
        (state.filled, state.failed) = (Some(Instant::now()), None);
        is_playing
    }
}
