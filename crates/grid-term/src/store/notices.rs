use std::fmt;
use std::io;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::message::shown_path;

/// What the store has to tell the player, from whichever thread.
#[derive(Clone, Default)]
pub(super) struct Notices(Arc<Mutex<Queue>>);

#[derive(Default)]
struct Queue {
    waiting: Vec<String>,
    /// The kinds of thing that could not be saved.
    unsaved: Vec<&'static str>,
    wake: Option<Box<dyn Fn() + Send>>,
}

impl Notices {
    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn post(&self, notice: String) {
        let mut queue = self.queue();
        queue.waiting.push(notice);
        if let Some(wake) = &queue.wake {
            wake();
        }
    }

    /// Says that `what` was not saved, once for each kind of thing, whatever the place and the cause.
    pub(super) fn unsaved(&self, what: &'static str, place: Option<&Path>, cause: &io::Error) {
        if !self.queue().unsaved.contains(&what) {
            self.queue().unsaved.push(what);
            let place = place.map(|place| format!(" in {}", shown_path(place))).unwrap_or_default();
            self.post(format!("cannot save {what}{place}: {cause}"));
        }
    }

    pub(super) fn take(&self) -> Vec<String> {
        std::mem::take(&mut self.queue().waiting)
    }

    pub(super) fn wake_with(&self, wake: impl Fn() + Send + 'static) {
        self.queue().wake = Some(Box::new(wake));
    }
}

impl fmt::Debug for Notices {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(&self.queue().waiting).finish()
    }
}
