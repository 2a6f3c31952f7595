mod corners;
mod graph;
mod search;

use self::search::CornerSearch;
use super::Searcher;
use crate::{Map, Pos};

const NEGLIGIBLE_WORK: usize = 10_000;

/// A map that has been studied once, for many shortest routes in four directions on walls that stay.
///
/// Clones share what was prepared, so give each thread its own. A map with a tunnel, a portal or a one-way cell is
/// not studied: it is searched as by a [`Searcher`].
///
/// ```
/// use grid_core::{Maze, Pos, path::PreparedMap};
///
/// let maze = Maze::from_picture("P#E\n...")?;
/// let mut prepared = PreparedMap::new(maze.map());
/// assert_eq!(prepared.path(Pos::new(0, 0), Pos::new(2, 0)).map(|cells| cells.len()), Some(5));
/// # Ok::<(), grid_core::Problems>(())
/// ```
#[derive(Debug, Clone)]
pub struct PreparedMap(PreparedKind);

#[derive(Debug, Clone)]
enum PreparedKind {
    Corners(Map, CornerSearch),
    Cells(Searcher),
}

impl PreparedMap {
    /// Studies `map`, which takes about as long as some dozens of floods.
    #[must_use]
    pub fn new(map: &Map) -> Self {
        let mut searcher = Searcher::new(map);
        if !map.is_flat() {
            return Self(PreparedKind::Cells(searcher));
        }
        // Among scattered rocks nearly every cell is a corner, and the plain search does less work.
        let (mut search, mut explored) = (CornerSearch::new(map), 0_usize);
        for (from, to) in search.sample() {
            search.path(map, from, to);
            searcher.path_traced(from, to, |_| explored += 1);
        }
        let is_plain_quicker = search.work > explored.max(NEGLIGIBLE_WORK);
        Self(if is_plain_quicker {
            PreparedKind::Cells(searcher)
        } else {
            PreparedKind::Corners(map.clone(), search)
        })
    }

    /// A shortest route, both ends included, or `None` if there is none. Which of several is not specified.
    pub fn path(&mut self, from: Pos, to: Pos) -> Option<Vec<Pos>> {
        match &mut self.0 {
            PreparedKind::Corners(map, search) => search.path(map, from, to),
            PreparedKind::Cells(searcher) => searcher.path(from, to),
        }
    }
}
