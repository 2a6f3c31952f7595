use std::sync::{Mutex, PoisonError};

use super::routes::Routes;
use crate::path::{Distances, Searcher};
use crate::{Dir, Map, Pos};

/// On a smaller map a flood is too quick to be worth avoiding.
const LARGE_AREA: usize = 64 * 64;

/// One search from the player, shared by all the chasers of a turn: see [`View::with_scent`](super::View::with_scent).
///
/// It spreads only as far as it is asked, and starts again when the player has moved. On a large map it also keeps
/// the routes of [`AStar`](super::AStar) from turn to turn, so keep one for a whole chase. It is only a cache, so a
/// clone starts empty.
#[derive(Debug, Default)]
pub struct Scent {
    field: Mutex<Option<Distances>>,
    routes: Mutex<Option<Box<Routes>>>,
    searcher: Mutex<Option<Box<Searcher>>>,
}

impl Scent {
    /// As [`Routes::first_step`].
    pub(super) fn known_step(&self, map: &Map, ghost: Pos, player: Pos) -> Option<Option<Dir>> {
        if map.width() as usize * map.height() as usize <= LARGE_AREA {
            return None;
        }
        let mut routes = self.routes.lock().unwrap_or_else(PoisonError::into_inner);
        routes.get_or_insert_with(|| Box::new(Routes::new(map, player))).first_step(map, ghost, player)
    }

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

    pub(super) fn with_searcher<T>(&self, map: &Map, search: impl FnOnce(&mut Searcher) -> T) -> T {
        let mut cache = self.searcher.lock().unwrap_or_else(PoisonError::into_inner);
        cache.take_if(|searcher| !searcher.map().is_same(map));
        search(cache.get_or_insert_with(|| Box::new(Searcher::new(map))))
    }

    fn with_field<T>(&self, map: &Map, source: Pos, read: impl FnOnce(&mut Distances) -> T) -> T {
        let mut cache = self.field.lock().unwrap_or_else(PoisonError::into_inner);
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
