use crate::{Dir, Grid, Map, Pos};

/// Zero, so that memory which a flood never reaches is never touched.
const UNREACHED: u32 = 0;

/// The number of moves from every cell to the nearest of some goals. One field serves any number of walkers.
///
/// ```
/// use grid_core::{Dir, Maze, Pos, path::Distances};
///
/// let maze = Maze::from_picture("G#E\n...")?;
/// let field = Distances::to(maze.map(), [Pos::new(2, 0)]);
/// assert_eq!(field.get(Pos::new(0, 0)), Some(4));
/// assert_eq!(field.downhill(Pos::new(0, 0)), Some(Dir::Down));
/// # Ok::<(), grid_core::Problems>(())
/// ```
#[derive(Debug, Clone)]
pub struct Distances {
    map: Map,
    /// For each cell, the length of its route with both ends counted: one more than its moves.
    lengths: Grid<u32>,
    /// The offsets of the cells reached, nearest first. Those from `expanded` on still have neighbours to visit.
    reached: Vec<u32>,
    expanded: usize,
    /// False only inside a [`Reach`](super::Reach), whose flood follows the steps.
    is_backward: bool,
}

impl Distances {
    /// Floods `map` from `goals`. Goals that are not floor are ignored.
    pub fn to(map: &Map, goals: impl IntoIterator<Item = Pos>) -> Self {
        let mut field = Self::unflooded(map);
        field.retarget(goals);
        field
    }

    /// Floods again from other goals, in the same memory.
    pub fn retarget(&mut self, goals: impl IntoIterator<Item = Pos>) {
        self.restart(goals);
        self.flood_while(|_| true);
    }

    /// The moves from `pos` to the nearest goal, or `None` if there is no way. Only floor has a number, though
    /// [`downhill`](Self::downhill) leads out of a wall.
    #[must_use]
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<u32> {
        self.lengths.get(pos)?.checked_sub(1)
    }

    /// The first step of a shortest way from `pos`. Ties follow [`Dir::ALL`]. `None` on a goal, or with no way.
    #[must_use]
    pub fn downhill(&self, pos: Pos) -> Option<Dir> {
        let Some(moves) = self.get(pos) else { return self.way_out_of_wall(pos).map(|(_, dir)| dir) };
        let nearer = moves.checked_sub(1)?;
        self.map.neighbours(pos).find(|&(_, next)| self.get(next) == Some(nearer)).map(|(dir, _)| dir)
    }

    /// The route that [`downhill`](Self::downhill) takes from `pos`, both ends included.
    #[must_use]
    pub fn route_from(&self, pos: Pos) -> Option<Vec<Pos>> {
        let mut route = Vec::with_capacity(
            self.get(pos).or_else(|| Some(self.way_out_of_wall(pos)?.0 + 1))? as usize + 1,
        );
        route.extend(std::iter::successors(Some(pos), |&at| self.map.leads(at, self.downhill(at)?)));
        Some(route)
    }

    /// The moves that are left after the best step out of a wall, and that step.
    fn way_out_of_wall(&self, pos: Pos) -> Option<(u32, Dir)> {
        self.map.ways_out_of_wall(pos).filter_map(|(dir, next)| Some((self.get(next)?, dir))).min()
    }

    /// The steps of [that route](Self::route_from).
    pub(crate) fn moves_from(&self, mut pos: Pos) -> impl Iterator<Item = Dir> + '_ {
        std::iter::from_fn(move || {
            let dir = self.downhill(pos)?;
            pos = self.map.step(pos, dir)?;
            Some(dir)
        })
    }

    /// The cells from which a goal can be reached, nearest first.
    pub fn reached(&self) -> impl DoubleEndedIterator<Item = Pos> + ExactSizeIterator + '_ {
        self.reached.iter().map(|&offset| self.lengths.position(offset as usize))
    }

    /// A field with no goal. It has room for any flood, so that none allocates.
    pub(crate) fn unflooded(map: &Map) -> Self {
        let lengths = Grid::new(map.width(), map.height(), UNREACHED);
        let reached = Vec::with_capacity(map.count_open());
        Self { map: map.clone(), lengths, reached, expanded: 0, is_backward: true }
    }

    pub(super) fn forward(map: &Map) -> Self {
        Self { is_backward: false, ..Self::unflooded(map) }
    }

    pub(crate) fn map(&self) -> &Map {
        &self.map
    }

    /// Sets new goals without flooding: [`Self::flood_to`] then goes only as far as it is asked.
    pub(crate) fn restart(&mut self, goals: impl IntoIterator<Item = Pos>) {
        let lengths = self.lengths.cells_mut();
        // Past a sixteenth of the map, one sweep is quicker than scattered writes.
        if self.reached.len() > lengths.len() / 16 {
            lengths.fill(UNREACHED);
        } else {
            self.reached.iter().for_each(|&offset| lengths[offset as usize] = UNREACHED);
        }
        self.reached.clear();
        self.expanded = 0;
        let mut beside_walls = Vec::new();
        for goal in goals {
            if self.map.is_open(goal) {
                self.reach(goal, 1);
            } else if !self.is_backward && self.map.contains(goal) {
                self.reach(goal, 1);
                beside_walls.extend(self.map.ways_out_of_wall(goal));
            }
        }
        beside_walls.into_iter().for_each(|(_, pos)| self.reach(pos, 2));
    }

    #[inline]
    fn reach(&mut self, pos: Pos, length: u32) {
        if self.lengths[pos] == UNREACHED {
            self.lengths[pos] = length;
            self.reached.push(self.lengths.offset(pos) as u32);
        }
    }

    /// Floods until `pos` is reached, which also settles every nearer cell.
    pub(crate) fn flood_to(&mut self, pos: Pos) -> Option<u32> {
        if self.map.is_open(pos) {
            let offset = self.lengths.offset(pos);
            self.flood_while(|lengths| lengths[offset] == UNREACHED);
        }
        self.get(pos)
    }

    #[inline]
    fn flood_while(&mut self, goes_on: impl Fn(&[u32]) -> bool) {
        // Locals stay in registers, where fields would be read again after every write.
        let (mut reached, mut expanded) = (std::mem::take(&mut self.reached), self.expanded);
        let lengths = self.lengths.cells_mut();
        while expanded < reached.len() && goes_on(lengths) {
            let at = reached[expanded] as usize;
            expanded += 1;
            let length = lengths[at] + 1;
            self.map.for_each_neighbour(at, self.is_backward, |next| {
                if lengths[next] == UNREACHED {
                    lengths[next] = length;
                    reached.push(next as u32);
                }
            });
        }
        (self.reached, self.expanded) = (reached, expanded);
    }
}
