//! The game that Continue would resume.

use std::cell::OnceCell;

use grid_core::replay::Recorder;
use grid_play::{Launch, Round};

use crate::Cabinet;
use crate::bots::BotPlayers;
use crate::store::Store;

pub(super) struct SavedGame<C: Cabinet> {
    pub(super) summary: String,
    /// Played to where it stands when it is first looked at.
    round: OnceCell<Option<Round<C>>>,
}

impl<C: Cabinet> SavedGame<C> {
    pub(super) fn find(store: &mut Store) -> Option<Self> {
        store.look_for_save();
        Some(Self { summary: store.saved_game()?.to_owned(), round: OnceCell::new() })
    }

    /// `None` if it cannot be read. Continuing it then says why.
    pub(super) fn round(&self, store: &Store) -> Option<&Round<C>> {
        let load = || {
            let save = store.peek_save()?;
            let launch = Launch::new(&save.title, save.replay.setup().clone());
            let bots = BotPlayers::<C>::new(&launch, None);
            Some(Round::resume(launch, &save.replay, Recorder::resume(&save.replay).ok()?, bots))
        };
        self.round.get_or_init(load).as_ref()
    }
}
