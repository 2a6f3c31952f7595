//! Gamepads. A thread of its own listens to them, and only a change that matters wakes the loop.

mod controls;
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(any(windows, target_os = "macos"), path = "native.rs")]
#[cfg_attr(not(any(target_os = "linux", windows, target_os = "macos")), path = "absent.rs")]
mod device;
#[cfg(test)]
mod tests;

use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use grid_core::Dir;

pub(crate) use controls::Button;
use controls::{Change, Controls};

/// A held direction repeats like a held key, for the menus and the games of turns.
const REPEAT_DELAY: Duration = Duration::from_millis(280);
const REPEAT: Duration = Duration::from_millis(90);
/// What was pressed while the program was stopped arrives within this time of its going on.
const BACKLOG: Duration = Duration::from_millis(200);

/// What the pads ask of the program.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum PadEvent {
    Pressed { player: usize, button: Button },
    Unplugged,
}

#[derive(Debug, Default)]
pub(crate) struct Pads {
    /// Each comes with its pad's number.
    changes: Option<Receiver<(usize, Change)>>,
    /// For each pad, the direction that it holds and when that repeats.
    held: Vec<(usize, Dir, Instant)>,
    is_unfocused: bool,
    deaf_until: Option<Instant>,
}

impl Pads {
    pub(crate) const fn is_started(&self) -> bool {
        self.changes.is_some()
    }

    /// Starts to listen. `wake` is called when there is something to [take](Self::take).
    pub(crate) fn start(&mut self, wake: impl Fn() + Send + 'static) {
        let (sender, changes) = mpsc::channel();
        self.changes = Some(changes);
        let controls = Controls::new(move |pad, change| {
            let _ = sender.send((pad, change));
            wake();
        });
        // If pads cannot be had, the keyboard still works.
        let _ = std::thread::Builder::new().name("pads".to_owned()).spawn(|| drop(device::listen(controls)));
    }

    /// A pad knows no window, so it must not play a game that is behind another.
    pub(crate) fn set_focus(&mut self, has_focus: bool) {
        self.is_unfocused = !has_focus;
    }

    /// Forgets what was pressed while the program was stopped.
    pub(crate) fn resume(&mut self, now: Instant) {
        self.held.clear();
        self.deaf_until = Some(now + BACKLOG);
    }

    /// When a held direction next repeats.
    pub(crate) fn deadline(&self) -> Option<Instant> {
        self.held.iter().map(|&(_, _, due)| due).min()
    }

    /// What has happened by `now`, which is nothing unless pads are wanted.
    pub(crate) fn take(&mut self, is_wanted: bool, now: Instant) -> Vec<PadEvent> {
        let pressed = |pad: usize, button| PadEvent::Pressed { player: pad % 2, button };
        let mut events = Vec::new();
        for (pad, change) in self.changes.iter().flat_map(Receiver::try_iter) {
            self.held.retain(|held| held.0 != pad || matches!(change, Change::Pressed(_)));
            match change {
                Change::Steered(Some(dir)) => {
                    self.held.push((pad, dir, now + REPEAT_DELAY));
                    events.push(pressed(pad, Button::Steer(dir)));
                }
                Change::Steered(None) => {}
                Change::Pressed(button) => events.push(pressed(pad, button)),
                Change::Unplugged => events.push(PadEvent::Unplugged),
            }
        }
        for (pad, dir, due) in self.held.iter_mut().filter(|held| held.2 <= now) {
            *due = now + REPEAT;
            events.push(pressed(*pad, Button::Steer(*dir)));
        }
        if !is_wanted || self.is_unfocused || self.deaf_until.is_some_and(|until| now < until) {
            self.held.clear();
            events.clear();
        }
        events
    }
}
