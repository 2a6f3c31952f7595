mod corners;
mod graph;
mod landmarks;
mod search;

use self::landmarks::LandmarkSearch;
use self::search::CornerSearch;
use super::steps::Steps;
use super::{Route, Searcher, Trip, Walker, ground};
use crate::{Map, Pos};

const NEGLIGIBLE_WORK: usize = 10_000;

/// A map that has been studied once, for many cheapest routes where walls and costs stay as they are.
///
/// Clones share what was prepared, so give each thread its own.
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
    Landmarks(LandmarkSearch),
    /// Where studying would not pay.
    Cells(Searcher, Walker),
}

impl PreparedMap {
    /// Studies `map` for four directions with no costs, which takes about as long as some dozens of floods. One with a
    /// tunnel, a portal or a one-way cell is not studied: it is searched as by a [`Searcher`].
    #[must_use]
    pub fn new(map: &Map) -> Self {
        let mut searcher = Searcher::new(map);
        if !map.is_flat() {
            return Self(PreparedKind::Cells(searcher, Walker::four_way()));
        }
        // Among scattered rocks nearly every cell is a corner, and the plain search does less work.
        let (mut search, mut explored) = (CornerSearch::new(map), 0_usize);
        for (from, to) in search.sample() {
            search.path(map, from, to);
            searcher.path_traced(from, to, |_| explored += 1);
        }
        let is_plain_quicker = search.work > explored.max(NEGLIGIBLE_WORK);
        Self(if is_plain_quicker {
            PreparedKind::Cells(searcher, Walker::four_way())
        } else {
            PreparedKind::Corners(map.clone(), search)
        })
    }

    /// Studies `map` for `walker`, whose costs are asked now and never again. With costs that takes as long as 33
    /// floods, and 150 bytes a cell.
    ///
    /// ```
    /// use grid_core::path::{PreparedMap, Walker};
    /// use grid_core::{Map, Pos, Terrain};
    ///
    /// let map = Map::from_fn(20, 10, |_| Terrain::Floor);
    /// let walker = Walker::eight_way().with_costs(|at| Some(if at.x == 5 { 4 } else { 1 }));
    /// let route = PreparedMap::for_walker(&map, &walker).route(Pos::new(0, 0), Pos::new(9, 0)).unwrap();
    /// assert_eq!(route.cost().rounded(), 12);
    /// ```
    #[must_use]
    pub fn for_walker<C: Fn(Pos) -> Option<u32>>(map: &Map, walker: &Walker<C>) -> Self {
        match (walker.steps, &walker.costs) {
            (Steps::FOUR, None) => Self::new(map),
            (Steps::EIGHT, None) if ground::is_flat(map) => {
                Self(PreparedKind::Cells(Searcher::new(map), Walker::eight_way()))
            }
            _ => Self(PreparedKind::Landmarks(LandmarkSearch::new(map, walker))),
        }
    }

    /// The cheapest route, or `None` if there is none. Which of several is not specified.
    pub fn route(&mut self, from: Pos, to: Pos) -> Option<Route> {
        match &mut self.0 {
            PreparedKind::Corners(map, search) => {
                let cells = if map.is_open(from) {
                    search.path(map, from, to)?
                } else {
                    out_of_wall(map, search, from, to)?
                };
                Some(Route::of_steps(cells))
            }
            PreparedKind::Landmarks(search) => search.route(from, to),
            PreparedKind::Cells(searcher, walker) => searcher.route(walker, &Trip::new(from, to)),
        }
    }

    /// Its cells, both ends included.
    pub fn path(&mut self, from: Pos, to: Pos) -> Option<Vec<Pos>> {
        self.route(from, to).map(Route::into_cells)
    }
}

fn out_of_wall(map: &Map, search: &mut CornerSearch, from: Pos, to: Pos) -> Option<Vec<Pos>> {
    let onward = map.ways_out_of_wall(from).filter_map(|(_, next)| search.path(map, next, to));
    let rest = onward.min_by_key(Vec::len).or((from == to && map.contains(from)).then(Vec::new))?;
    Some([from].into_iter().chain(rest).collect())
}
