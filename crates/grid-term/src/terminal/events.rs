//! Waiting for input with no idle wake-ups.
//!
//! crossterm's reader can block past its timeout and spins on a closed terminal, so it gets a thread that
//! nobody joins. That thread, and on Unix those for signals and hang-ups, feed one channel.

use std::collections::VecDeque;
use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::{self as raw, KeyModifiers};

use super::Key;
use super::event::{Event, Signal};
use super::sequences::Sequences;
use super::watchdog::Watchdog;

/// Where the threads that listen send what they hear. The watchdog hears it too.
#[derive(Debug, Clone)]
pub(super) struct Sender {
    channel: mpsc::Sender<Event>,
    watchdog: Watchdog,
}

impl Sender {
    /// It never waits, so that Ctrl-C is heard behind any number of keys. It outlives the loop, for the same reason.
    pub(super) fn send(&self, event: Event) {
        self.watchdog.notice(&event);
        let _ = self.channel.send(event);
    }
}

#[derive(Debug)]
pub(super) struct Events {
    incoming: Receiver<Event>,
    pub(super) sender: Sender,
    sequences: Sequences,
    ready: VecDeque<Event>,
}

impl Events {
    pub(super) fn start(watchdog: Watchdog) -> io::Result<Self> {
        let (channel, incoming) = mpsc::channel();
        let sender = Sender { channel, watchdog };
        #[cfg(unix)]
        {
            let (signals, hang_ups) = (sender.clone(), sender.clone());
            super::unix::watch_signals(move |event| signals.send(event))?;
            super::unix::watch_hang_up(move |event| hang_ups.send(event))?;
        }
        #[cfg(windows)]
        {
            let signals = sender.clone();
            super::windows::watch_console(move |event| signals.send(event))?;
        }
        Ok(Self { incoming, sender, sequences: Sequences::default(), ready: VecDeque::new() })
    }

    /// Waits up to `timeout` for the terminal's last reply, and then leaves the reading to crossterm.
    /// That drops every reply but the terminal's name.
    #[cfg_attr(not(unix), expect(unused_variables, reason = "only Unix reads replies"))]
    pub(super) fn start_reading(&mut self, timeout: Duration) -> io::Result<()> {
        #[cfg(unix)]
        {
            let deadline = Instant::now() + timeout;
            while !matches!(self.ready.back(), Some(Event::Reply(super::graphics::Reply::Features { .. })))
                && let Some(key) = super::early_keys::next(deadline)
            {
                self.ready.extend(self.sequences.feed(key, Instant::now()));
            }
            self.ready.iter().for_each(|event| self.sender.watchdog.notice(event));
        }
        let keys = self.sender.clone();
        thread::Builder::new().spawn(move || {
            let _ = std::panic::catch_unwind(|| read_terminal(&keys));
            keys.send(Event::End(Signal::HangUp));
        })?;
        Ok(())
    }

    /// The next event, or `None` once `deadline` has come and none is waiting.
    pub(super) fn next(&mut self, deadline: Option<Instant>) -> Option<Event> {
        loop {
            if let Some(event) = self.ready.pop_front() {
                return Some(event);
            }
            let held_until = self.sequences.deadline();
            let soonest = deadline.into_iter().chain(held_until).min();
            let received = match soonest.map(|soonest| soonest.saturating_duration_since(Instant::now())) {
                // Even a wait of no time would spin and yield first.
                Some(Duration::ZERO) => self.incoming.try_recv().or(Err(RecvTimeoutError::Timeout)),
                Some(left) => self.incoming.recv_timeout(left),
                None => self.incoming.recv().map_err(RecvTimeoutError::from),
            };
            match received {
                Ok(Event::Key(key)) => {
                    self.ready.extend(self.sequences.feed(key, Instant::now()));
                }
                Ok(event) => return Some(event),
                Err(RecvTimeoutError::Disconnected) => return Some(Event::End(Signal::HangUp)),
                Err(RecvTimeoutError::Timeout) if soonest == held_until => {
                    self.ready.extend(self.sequences.time_out());
                }
                Err(RecvTimeoutError::Timeout) => return None,
            }
        }
    }
}

/// Returns when the terminal has gone.
fn read_terminal(events: &Sender) -> Option<()> {
    loop {
        let event = match raw::read().ok()? {
            raw::Event::Key(press) => {
                let Some(key) = Key::from_event(press) else { continue };
                // Esc and the next key in one read look like that key with Alt.
                if cfg!(unix)
                    && press.modifiers.contains(KeyModifiers::ALT)
                    && matches!(key, Key::Char(_) | Key::Enter)
                {
                    events.send(Event::Key(Key::Esc));
                }
                Event::Key(key)
            }
            raw::Event::Mouse(mouse) => Event::Mouse(mouse),
            raw::Event::Paste(text) => Event::Paste(text),
            raw::Event::Resize(..) if cfg!(not(unix)) => Event::Resize,
            raw::Event::FocusLost => Event::FocusLost,
            raw::Event::FocusGained => Event::FocusGained,
            raw::Event::Resize(..) => continue,
        };
        events.send(event);
    }
}
