//! The levels of what is built in, and of what has come in a link.

use grid_core::format::Pack;
use grid_play::share::Shared;
use grid_play::{GameSpec, Playlist};

use crate::store::{Received, Store};
use crate::view::first_line;

/// The levels that `id` stands for, if they are still there.
pub(crate) fn playlist_of(spec: &'static GameSpec, id: &str, seed: u64, store: &Store) -> Option<Playlist> {
    match spec.entry(id) {
        Some(entry) => Playlist::built_in(spec, entry, seed).ok(),
        None => read_pack(spec, &Shared::read(&store.get::<Received>(id)?.code).ok()?, id).ok(),
    }
}

pub(crate) fn read_pack(spec: &'static GameSpec, shared: &Shared, id: &str) -> Result<Playlist, String> {
    let playlist = Pack::read(shared.file.as_bytes())
        .and_then(|pack| Playlist::of_pack(spec, &pack, Some(id.to_owned()), "Shared maze"));
    playlist.map_err(|problems| format!("the maze in this code cannot be played: {}", first_line(problems)))
}
