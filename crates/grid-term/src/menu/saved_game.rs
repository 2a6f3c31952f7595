//! The games that Continue offers.

use std::cell::RefCell;

use grid_core::replay::Recorder;
use grid_play::{Launch, NoBots, Round};

use crate::Cabinet;
use crate::store::{GameId, SaveSummary, Store};

pub(super) struct SavedGames<C: Cabinet> {
    /// The newest first.
    pub(super) list: Vec<SaveSummary>,
    /// The one that was last looked at, played to where it stands.
    shown: RefCell<Option<(GameId, Option<Round<C>>)>>,
}

impl<C: Cabinet> SavedGames<C> {
    pub(super) fn find(store: &Store) -> Self {
        Self { list: store.saved_games(), shown: RefCell::default() }
    }

    /// Passes a saved game to `show`, if it can be read. If not, continuing it says why.
    pub(super) fn look_at(&self, id: GameId, store: &Store, show: impl FnOnce(&Round<C>)) {
        let load = || {
            let save = store.peek_save(id)?;
            let launch = Launch::new(&save.title, save.replay.setup().clone());
            Some(Round::resume(launch, &save.replay, Recorder::resume(&save.replay).ok()?, NoBots))
        };
        let mut shown = self.shown.borrow_mut();
        shown.take_if(|(other, _)| *other != id);
        shown.get_or_insert_with(|| (id, load())).1.as_ref().map(show);
    }
}
