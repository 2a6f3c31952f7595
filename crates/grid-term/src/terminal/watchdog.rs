//! Keeps long work from freezing the program, whatever the work is.
//!
//! The loop computes on the thread that takes the events. While it is busy, this thread shows for how long, and
//! ends the program if the player asks for that and the loop does not answer. It sleeps while the loop does.

use std::io::{self, Write};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::event::{Event, Signal};
use super::key::Key;
use super::modes;
use super::output::Output;

const CHECK_EVERY: Duration = Duration::from_millis(100);
/// How long the loop has to answer a request to end.
const GRACE: Duration = Duration::from_millis(700);
const PROGRESS_AFTER: Duration = Duration::from_secs(1);

/// Keeps unsaved work, and returns what to say of that.
type Keep = Box<dyn FnOnce() -> String + Send>;
static RESCUE: Mutex<Option<Keep>> = Mutex::new(None);

/// While it lives, long work may be cut short although there is unsaved work.
#[derive(Debug)]
pub(crate) struct Rescue(());

impl Rescue {
    pub(crate) fn by(keep: impl FnOnce() -> String + Send + 'static) -> Self {
        *rescue() = Some(Box::new(keep));
        Self(())
    }
}

impl Drop for Rescue {
    fn drop(&mut self) {
        *rescue() = None;
    }
}

fn rescue() -> MutexGuard<'static, Option<Keep>> {
    RESCUE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What the loop's thread is doing.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Phase {
    /// Waiting for an event, however long.
    #[default]
    Asleep,
    /// Waiting for a deadline, or writing to the terminal.
    Awake,
    Busy(Instant),
    /// Finishing its writes, at the end of the program.
    Closing,
}

#[derive(Debug, Default)]
struct State {
    phase: Phase,
    /// The keys that end the program, besides Ctrl-C. `None` while ending would lose work.
    quit_keys: Option<Vec<char>>,
    /// Whether a [`Rescue`] can keep that work.
    can_rescue: bool,
    /// A request to end that the loop has not taken: since when, the event, and the exit status for it.
    request: Option<(Instant, Event, u8)>,
    /// The seconds of work that are on the screen.
    shown_seconds: Option<u64>,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Watchdog(Arc<(Mutex<State>, Condvar)>);

impl Watchdog {
    /// `before_exit` is called if it ends the program.
    pub(super) fn start(before_exit: fn()) -> io::Result<Self> {
        let watchdog = Self::default();
        let own = watchdog.clone();
        thread::Builder::new().spawn(move || {
            // The lock stays held, so that the loop cannot draw again.
            let (_state, status, keep) = own.watch();
            let notice = keep.map(|keep| keep());
            before_exit();
            let _ = modes::restore(&mut Output::open(), Duration::ZERO);
            if let Some(notice) = notice {
                crate::message::say(&format!("note: {notice}"));
            }
            std::process::exit(status.into());
        })?;
        Ok(watchdog)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn set_phase(&self, phase: Phase) {
        let mut state = self.state();
        if phase == Phase::Closing && state.phase != phase {
            (state.request, state.quit_keys) = (None, Some(Vec::new()));
        }
        if std::mem::replace(&mut state.phase, phase) == Phase::Asleep && phase != Phase::Asleep {
            self.0.1.notify_one();
        }
    }

    pub(super) fn set_quit_keys(&self, keys: Option<Vec<char>>) {
        self.state().quit_keys = keys;
    }

    /// Whether progress has been written over the last frame since this was last asked.
    pub(super) fn take_overwritten(&self) -> bool {
        self.state().shown_seconds.take().is_some()
    }

    /// `event` is on its way to the loop.
    pub(super) fn notice(&self, event: &Event) {
        let mut state = self.state();
        let status = match *event {
            // A hang-up is reported more than once, and the writes must still finish.
            Event::End(Signal::HangUp) if state.phase == Phase::Closing => return,
            Event::End(signal) => signal.exit_status(),
            Event::Key(key) => match key.as_command() {
                Key::Ctrl('c') => Signal::Interrupt.exit_status(),
                Key::Char(key) if state.quit_keys.as_ref().is_some_and(|keys| keys.contains(&key)) => 0,
                _ => return,
            },
            _ => return,
        };
        state.request = Some((
            state.request.as_ref().map_or_else(Instant::now, |request| request.0),
            event.clone(),
            status,
        ));
    }

    /// The loop has taken `event`, or found none waiting, and now works on that.
    pub(super) fn begin_work(&self, event: Option<&Event>) {
        self.state().request.take_if(|(_, asked, _)| event.is_none_or(|event| event == asked));
        self.set_phase(Phase::Busy(Instant::now()));
    }

    /// Returns when the program must end, with its exit status and what must be done first.
    fn watch(&self) -> (MutexGuard<'_, State>, u8, Option<Keep>) {
        let mut state = self.state();
        loop {
            state = match state.phase {
                Phase::Asleep => self.0.1.wait(state).unwrap_or_else(PoisonError::into_inner),
                _ => self.0.1.wait_timeout(state, CHECK_EVERY).unwrap_or_else(PoisonError::into_inner).0,
            };
            let mut keep = rescue();
            state.can_rescue = keep.is_some();
            if let Some(status) = state.overdue(Instant::now()) {
                return (state, status, keep.take());
            }
            state.show_progress();
        }
    }
}

impl State {
    const fn may_end(&self) -> bool {
        self.quit_keys.is_some() || self.can_rescue
    }

    /// The exit status of a request that has waited too long.
    fn overdue(&self, now: Instant) -> Option<u8> {
        let &(asked, _, status) = self.request.as_ref().filter(|_| self.may_end())?;
        let since = match self.phase {
            // Keys before the quit key are played in full, as long as each is quick.
            Phase::Busy(began) if status == 0 => asked.max(began),
            Phase::Busy(_) | Phase::Closing => asked,
            Phase::Asleep | Phase::Awake => return None,
        };
        (now >= since + GRACE).then_some(status)
    }

    fn show_progress(&mut self) {
        let Phase::Busy(began) = self.phase else { return };
        let seconds = began.elapsed().as_secs();
        if began.elapsed() >= PROGRESS_AFTER && self.shown_seconds.replace(seconds) != Some(seconds) {
            let hint = if self.may_end() { "  ctrl-c quits" } else { "" };
            let mut out = Output::open();
            let _ = write!(out, "\x1b[999;1H\x1b[0;7m\x1b[2K Working: {seconds} s{hint} \x1b[0m");
            let _ = out.send();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The status with which `event` ends a program that stays in `phase` for a second.
    fn status(phase: Phase, quit_keys: Option<&str>, event: Event) -> Option<u8> {
        let watchdog = Watchdog::default();
        watchdog.set_quit_keys(quit_keys.map(|keys| keys.chars().collect()));
        watchdog.set_phase(phase);
        let before = Instant::now();
        watchdog.notice(&event);
        assert_eq!(watchdog.state().overdue(before), None);
        watchdog.state().overdue(Instant::now() + Duration::from_secs(1))
    }

    #[test]
    fn a_busy_loop_is_ended_only_on_request_and_never_at_the_cost_of_work() {
        let (busy, key) = (Phase::Busy(Instant::now()), |key| Event::Key(Key::Char(key)));
        assert_eq!(status(busy, Some("qx"), key('Q')), Some(0));
        assert_eq!(status(busy, Some(""), Event::Key(Key::Ctrl('c'))), Some(130));
        assert_eq!(status(busy, Some(""), Event::End(Signal::Terminate)), Some(143));
        assert_eq!(status(busy, Some("qx"), key('w')), None);
        assert_eq!(status(Phase::Awake, Some("qx"), key('q')), None);
        assert_eq!(status(busy, None, Event::End(Signal::Terminate)), None);
    }

    #[test]
    fn a_request_that_the_loop_took_is_forgotten() {
        let (watchdog, quit) = (Watchdog::default(), Event::Key(Key::Char('q')));
        watchdog.set_quit_keys(Some(vec!['q']));
        watchdog.notice(&quit);
        for (taken, status) in [(Event::Resize, Some(0)), (quit, None)] {
            watchdog.begin_work(Some(&taken));
            assert_eq!(watchdog.state().overdue(Instant::now() + Duration::from_secs(1)), status);
        }
    }

    #[test]
    fn the_last_writes_yield_to_an_interrupt_but_not_to_a_hang_up() {
        assert_eq!(status(Phase::Closing, None, Event::End(Signal::Interrupt)), Some(130));
        assert_eq!(status(Phase::Closing, None, Event::End(Signal::HangUp)), None);
    }
}
