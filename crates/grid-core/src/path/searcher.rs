use crate::{Dir, Grid, Map, Pos};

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
    entered_by: Grid<Option<Dir>>,
    explored: Vec<Pos>,
    /// A step raises the estimated total by 0, 1 or 2, so three stacks do the work of a heap.
    open: [Vec<(Pos, Dir)>; 3],
}

impl Searcher {
    /// A searcher for `map`.
    #[must_use]
    pub fn new(map: &Map) -> Self {
        let entered_by = Grid::new(map.width(), map.height(), None);
        Self { map: map.clone(), entered_by, explored: Vec::new(), open: Default::default() }
    }

    /// A shortest route, both ends included, or `None` if there is none. Which of several is not specified.
    pub fn path(&mut self, from: Pos, to: Pos) -> Option<Vec<Pos>> {
        self.path_traced(from, to, |_| {})
    }

    /// As [`path`](Self::path), and calls `visit` once for each cell as it is explored.
    pub fn path_traced(&mut self, from: Pos, to: Pos, mut visit: impl FnMut(Pos)) -> Option<Vec<Pos>> {
        if !self.map.is_open(from) || !self.map.is_open(to) {
            return None;
        }
        for pos in self.explored.drain(..) {
            self.entered_by[pos] = None;
        }
        self.open.iter_mut().for_each(Vec::clear);
        self.open[0].push((from, Dir::Up));
        while self.open.iter().any(|stack| !stack.is_empty()) {
            while let Some((pos, dir)) = self.open[0].pop() {
                if self.entered_by[pos].is_some() {
                    continue;
                }
                self.entered_by[pos] = Some(dir);
                self.explored.push(pos);
                visit(pos);
                if pos == to {
                    return Some(self.retrace(from, to));
                }
                let estimate = self.estimate(pos, to);
                for (dir, next) in self.map.neighbours(pos) {
                    if self.entered_by[next].is_none() {
                        let detour = self.estimate(next, to) + 1 - estimate;
                        self.open[detour as usize].push((next, dir));
                    }
                }
            }
            self.open.rotate_left(1);
        }
        None
    }

    fn estimate(&self, from: Pos, to: Pos) -> u32 {
        let gap = |gap: u32, side: i32| if self.map.wraps() { gap.min(side as u32 - gap) } else { gap };
        gap(from.x.abs_diff(to.x), self.map.width()) + gap(from.y.abs_diff(to.y), self.map.height())
    }

    fn retrace(&self, from: Pos, to: Pos) -> Vec<Pos> {
        let back = |&at: &Pos| self.map.step(at, self.entered_by[at]?.opposite()).filter(|_| at != from);
        let mut route: Vec<Pos> = std::iter::successors(Some(to), back).collect();
        route.reverse();
        route
    }
}
