use super::bounded::BoundedSearch;
use super::frontier::Frontier;
use super::ground::{self, Ground};
use super::jumps::JumpSearch;
use super::marks::Marks;
use super::steps::Steps;
use super::wrapping::WrappingSearch;
use super::{DynWalker, Route, Trip, Walker, both_ends, weighted};
use crate::{Map, Pos, Terrain};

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
    search: SearchMemory,
    /// [`ground::is_flat`], or false if it ever was.
    is_flat: bool,
    /// These are made by the first route that needs them.
    frontiers: [Option<Box<Frontier>>; 2],
    jumps: Option<Box<JumpSearch>>,
}

#[derive(Debug, Clone)]
enum SearchMemory {
    Bounded(BoundedSearch),
    Wrapping(WrappingSearch),
}

impl SearchMemory {
    #[inline]
    fn run(
        &mut self,
        map: &Map,
        marks: &mut Marks,
        from: Pos,
        to: Pos,
        visit: impl FnMut(Pos),
    ) -> Option<Vec<Pos>> {
        match self {
            Self::Bounded(search) => search.run(marks.begin(), from, to, visit),
            Self::Wrapping(search) => search.run(map, marks.begin(), from, to, visit),
        }
    }
}

impl Searcher {
    /// A searcher for `map`.
    #[must_use]
    pub fn new(map: &Map) -> Self {
        let search = if map.is_flat() {
            SearchMemory::Bounded(BoundedSearch::default())
        } else {
            SearchMemory::Wrapping(WrappingSearch::default())
        };
        let is_flat = ground::is_flat(map);
        Self {
            map: map.clone(),
            marks: Marks::new(map),
            search,
            is_flat,
            frontiers: [None, None],
            jumps: None,
        }
    }

    /// The map that it searches.
    #[must_use]
    pub const fn map(&self) -> &Map {
        &self.map
    }

    /// Changes a cell of its map, as [`Map::set`] does and at that cost.
    pub fn set(&mut self, pos: Pos, terrain: Terrain) {
        if !self.map.contains(pos) {
            return;
        }
        self.map.set(pos, terrain);
        let is_wall = !self.map.is_open(pos);
        self.marks.set(pos, is_wall);
        for frontier in self.frontiers.iter_mut().flatten() {
            frontier.set(pos, is_wall);
        }
        if let Some(jumps) = &mut self.jumps {
            jumps.set(pos, is_wall);
        }
        let is_on_edge =
            [0, self.map.width() - 1].contains(&pos.x) || [0, self.map.height() - 1].contains(&pos.y);
        self.is_flat &= is_wall || !(is_on_edge && self.map.wraps());
        if self.map.is_tunnel(pos) {
            self.search = SearchMemory::Wrapping(WrappingSearch::default());
        }
    }

    /// The cheapest route for `walker` on `trip`, or `None` if there is none. Which of several is not specified, but
    /// is the same on every platform.
    ///
    /// ```
    /// use grid_core::path::{Searcher, Trip, Walker};
    /// use grid_core::{Map, Pos, Terrain};
    ///
    /// let mut searcher = Searcher::new(&Map::from_fn(5, 3, |_| Terrain::Floor));
    /// let (orc, other_orc, hero) = (Pos::new(0, 1), Pos::new(2, 1), Pos::new(4, 1));
    /// let walker = Walker::eight_way().with_costs(|at| (![orc, other_orc, hero].contains(&at)).then_some(1));
    /// let route = searcher.route(&walker, &Trip::new(orc, hero).ending_beside()).unwrap();
    /// assert_eq!(format!("{:.2}", route.cost()), "3.41");
    /// ```
    pub fn route<C: Fn(Pos) -> Option<u32>>(&mut self, walker: &Walker<C>, trip: &Trip) -> Option<Route> {
        if walker.steps.size == 1 {
            return self.search(walker, trip);
        }
        // Folding the walker's size into its costs lets the search treat it as one cell.
        let map = self.map.clone();
        self.search(&DynWalker { steps: walker.steps, costs: Some(&|pos| walker.cost(&map, pos)) }, trip)
    }

    fn search<C: Fn(Pos) -> Option<u32>>(&mut self, walker: &Walker<C>, trip: &Trip) -> Option<Route> {
        if !self.map.contains(trip.from) {
            return None;
        }
        let ground = Ground { map: &self.map, steps: walker.steps, costs: |pos| walker.cell_cost(pos) };
        let new_frontier = || Box::new(Frontier::new(&self.map));
        let goal =
            trip.plain_goal().filter(|&goal| self.map.is_open(trip.from) && ground.entry(goal).is_some());
        let quick = match (goal, walker.steps, &walker.costs) {
            (Some(goal), Steps::FOUR, None) => {
                let cells = self.search.run(&self.map, &mut self.marks, trip.from, goal, |_| {});
                Some(cells.map(Route::of_steps))
            }
            (Some(goal), Steps::EIGHT, None) if self.is_flat => {
                let jumps = self.jumps.get_or_insert_with(|| Box::new(JumpSearch::new(&self.map)));
                Some(jumps.run(
                    self.frontiers[0].get_or_insert_with(new_frontier),
                    &self.map,
                    trip.from,
                    goal,
                ))
            }
            (Some(goal), ..) if self.is_flat => {
                let [ahead, back] = self.frontiers.each_mut().map(|it| it.get_or_insert_with(new_frontier));
                Some(both_ends::search(ahead, back, &ground, trip.from, goal))
            }
            _ => None,
        };
        quick.filter(|route| route.is_some() || !trip.takes_nearest).unwrap_or_else(|| {
            weighted::search(self.frontiers[0].get_or_insert_with(new_frontier), &ground, self.is_flat, trip)
        })
    }

    /// A shortest route in four directions, both ends included, or `None` if there is none. Which of several is not specified.
    pub fn path(&mut self, from: Pos, to: Pos) -> Option<Vec<Pos>> {
        self.path_traced(from, to, |_| {})
    }

    /// As [`path`](Self::path), and calls `visit` once for each cell as it is explored, unless it starts in a wall.
    pub fn path_traced(&mut self, from: Pos, to: Pos, visit: impl FnMut(Pos)) -> Option<Vec<Pos>> {
        if !self.map.is_open(from) {
            return self.route(&Walker::four_way(), &Trip::new(from, to)).map(Route::into_cells);
        }
        self.map.is_open(to).then(|| self.search.run(&self.map, &mut self.marks, from, to, visit))?
    }
}
