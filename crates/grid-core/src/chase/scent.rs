use std::sync::{Mutex, PoisonError};

use crate::path::Distances;
use crate::{Dir, Map, Pos};

/// One search from the player, shared by all the chasers of a turn: see [`View::with_scent`](super::View::with_scent).
///
/// It spreads only as far as it is asked, and starts again when the player has moved. It is only a cache,
/// so a clone starts empty.
#[derive(Debug, Default)]
pub struct Scent(Mutex<Option<Distances>>);

impl Scent {
    pub(super) fn distance(&self, map: &Map, player: Pos, from: Pos) -> Option<u32> {
        self.with_field(map, player, |field| field.flood_to(from))
    }

    /// The steps of a shortest walk from `from` to `source`, and none if there is no way. Ties follow [`Dir::ALL`].
    pub(crate) fn steps(&self, map: &Map, source: Pos, from: Pos) -> Vec<Dir> {
        self.with_field(map, source, |field| {
            field.flood_to(from);
            field.route_from(from).into_iter().flatten().filter_map(|at| field.downhill(at)).collect()
        })
    }

    fn with_field<T>(&self, map: &Map, source: Pos, read: impl FnOnce(&mut Distances) -> T) -> T {
        let mut cache = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        cache.take_if(|field| !field.map().is_same(map));
        let field = cache.get_or_insert_with(|| Distances::unflooded(map));
        if field.get(source) != Some(0) {
            field.restart([source]);
        }
        read(field)
    }
}

impl Clone for Scent {
    fn clone(&self) -> Self {
        Self::default()
    }
}
