use std::sync::{Mutex, PoisonError};

use crate::path::Distances;
use crate::{Map, Pos};

/// One search from the player, shared by all the chasers of a turn: see [`View::with_scent`](super::View::with_scent).
///
/// It spreads only as far as it is asked, and starts again when the player has moved. It is only a cache,
/// so a clone starts empty.
#[derive(Debug, Default)]
pub struct Scent(Mutex<Option<Distances>>);

impl Scent {
    pub(super) fn distance(&self, map: &Map, player: Pos, from: Pos) -> Option<u32> {
        let mut cache = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        cache.take_if(|field| !field.map().is_same(map));
        let field = cache.get_or_insert_with(|| Distances::unflooded(map));
        if field.get(player) != Some(0) {
            field.restart([player]);
        }
        field.flood_to(from)
    }
}

impl Clone for Scent {
    fn clone(&self) -> Self {
        Self::default()
    }
}
