//! The games that Continue offers.

use std::cell::RefCell;

use grid_play::Snapshot;

use crate::shell::Context;
use crate::store::{GameId, SaveSummary, Store};

pub(super) struct SavedGames {
    /// The newest first.
    pub(super) list: Vec<SaveSummary>,
    /// The one that was last looked at, played to where it stands.
    shown: RefCell<Option<(GameId, Loaded)>>,
}

type Loaded = Option<Box<dyn Snapshot>>;

impl SavedGames {
    pub(super) fn find(store: &Store) -> Self {
        Self { list: store.saved_games(), shown: RefCell::default() }
    }

    /// Passes a saved game to `show`, if it can be read. If not, continuing it says why.
    pub(super) fn look_at(&self, id: GameId, context: &Context, show: impl FnOnce(&dyn Snapshot)) {
        let load = || (context.spec.end_of)(&context.store.peek_save(id)?.replay);
        let mut shown = self.shown.borrow_mut();
        shown.take_if(|(other, _)| *other != id);
        shown.get_or_insert_with(|| (id, load())).1.as_deref().map(show);
    }
}
