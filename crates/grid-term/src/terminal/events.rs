//! Waiting for input with no idle wake-ups.
//!
//! A thread that nobody joins reads the terminal. It feeds one channel with the thread that hears signals.

use std::collections::VecDeque;
use std::io;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use super::event::{Event, Signal};
use super::graphics::Reply;
#[cfg(unix)]
use super::unix::{read_terminal, watch_signals};
use super::watchdog::Watchdog;
#[cfg(windows)]
use super::windows::{read_terminal, watch_signals};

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
    /// What came while the first frame waited for replies.
    early: VecDeque<Event>,
}

impl Events {
    pub(super) fn start(watchdog: Watchdog) -> io::Result<Self> {
        let (channel, incoming) = mpsc::channel();
        let sender = Sender { channel, watchdog };
        let signals = sender.clone();
        watch_signals(move |event| signals.send(event))?;
        Ok(Self { incoming, sender, early: VecDeque::new() })
    }

    /// Waits up to `timeout` for the terminal's last reply.
    pub(super) fn start_reading(&mut self, timeout: Duration) -> io::Result<()> {
        let keys = self.sender.clone();
        thread::Builder::new().spawn(move || {
            let _ = std::panic::catch_unwind(|| read_terminal(|event| keys.send(event)));
            keys.send(Event::End(Signal::HangUp));
        })?;
        let deadline = Instant::now() + timeout;
        while !matches!(self.early.back(), Some(Event::Reply(Reply::Features(_))))
            && let Some(left) = deadline.checked_duration_since(Instant::now())
            && let Ok(event) = self.incoming.recv_timeout(left)
        {
            self.early.push_back(event);
        }
        Ok(())
    }

    /// The next event, or `None` once `deadline` has come and none is waiting.
    pub(super) fn next(&mut self, deadline: Option<Instant>) -> Option<Event> {
        let left = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
        self.early.pop_front().or_else(|| match left {
            // Even a wait of no time would spin and yield first.
            Some(Duration::ZERO) => self.incoming.try_recv().ok(),
            Some(left) => self.incoming.recv_timeout(left).ok(),
            None => self.incoming.recv().ok(),
        })
    }
}
