use std::fmt;
use std::io;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::message::shown_path;

/// What the store has to tell the player, from whichever thread.
#[derive(Clone, Default)]
pub(super) struct Notices(Arc<Mutex<Board>>);

#[derive(Default)]
struct Board {
    waiting: Vec<String>,
    /// The kinds of thing that could not be saved.
    unsaved: Vec<&'static str>,
    wake: Option<Box<dyn Fn() + Send>>,
}

impl Notices {
    fn board(&self) -> MutexGuard<'_, Board> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn post(&self, notice: String) {
        let mut board = self.board();
        board.waiting.push(notice);
        board.wake.iter().for_each(|wake| wake());
    }

    /// Says that `what` was not saved, once for each kind of thing, whatever the place and the cause.
    pub(super) fn unsaved(&self, what: &'static str, place: Option<&Path>, cause: &io::Error) {
        if !self.board().unsaved.contains(&what) {
            self.board().unsaved.push(what);
            let place = place.map(|place| format!(" in {}", shown_path(place))).unwrap_or_default();
            self.post(format!("cannot save {what}{place}: {cause}"));
        }
    }

    pub(super) fn take(&self) -> Vec<String> {
        std::mem::take(&mut self.board().waiting)
    }

    pub(super) fn wake_with(&self, wake: impl Fn() + Send + 'static) {
        self.board().wake = Some(Box::new(wake));
    }
}

impl fmt::Debug for Notices {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(&self.board().waiting).finish()
    }
}
