use super::bounded::BoundedSearch;
use super::marks::Marks;
use super::wrapping::WrappingSearch;
use crate::{Map, Pos};

/// An A* search that keeps its buffers, so that a query costs what it explores and not the size of the map.
///
/// ```
/// use grid_core::{Maze, Pos, path::Searcher};
///
/// let maze = Maze::from_picture("P#E\n...")?;
/// let mut searcher = Searcher::new(maze.map());
/// assert_eq!(searcher.path(Pos::new(0, 0), Pos::new(0, 1)), Some(vec![Pos::new(0, 0), Pos::new(0, 1)]));
/// assert_eq!(searcher.path(Pos::new(0, 0), Pos::new(1, 0)), None);
/// # Ok::<(), grid_core::Problems>(())
/// ```
#[derive(Debug, Clone)]
pub struct Searcher {
    map: Map,
    marks: Marks,
    search: Search,
}

#[derive(Debug, Clone)]
enum Search {
    Bounded(BoundedSearch),
    Wrapping(WrappingSearch),
}

impl Searcher {
    /// A searcher for `map`.
    #[must_use]
    pub fn new(map: &Map) -> Self {
        let search = if map.has_tunnels() || !map.is_reversible() {
            Search::Wrapping(WrappingSearch::default())
        } else {
            Search::Bounded(BoundedSearch::default())
        };
        Self { map: map.clone(), marks: Marks::new(map), search }
    }

    /// A shortest route, both ends included, or `None` if there is none. Which of several is not specified.
    pub fn path(&mut self, from: Pos, to: Pos) -> Option<Vec<Pos>> {
        self.path_traced(from, to, |_| {})
    }

    /// As [`path`](Self::path), and calls `visit` once for each cell as it is explored.
    pub fn path_traced(&mut self, from: Pos, to: Pos, visit: impl FnMut(Pos)) -> Option<Vec<Pos>> {
        if !self.map.is_open(from) || !self.map.is_open(to) {
            return None;
        }
        let claims = self.marks.begin();
        match &mut self.search {
            Search::Bounded(search) => search.run(claims, from, to, visit),
            Search::Wrapping(search) => search.run(&self.map, claims, from, to, visit),
        }
    }
}
