use crate::{Dir, Grid, Map, Pos};

const UNREACHED: u32 = u32::MAX;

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
    moves: Grid<u32>,
    /// The cells reached, nearest first. Those from `expanded` on still have neighbours to visit.
    reached: Vec<Pos>,
    expanded: usize,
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
        while self.expand() {}
    }

    /// The moves from `pos` to the nearest goal, or `None` if there is no way.
    #[must_use]
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<u32> {
        self.moves.get(pos).copied().filter(|&moves| moves != UNREACHED)
    }

    /// The first step of a shortest way from `pos`. Ties follow [`Dir::ALL`]. `None` on a goal, or with no way.
    #[must_use]
    pub fn downhill(&self, pos: Pos) -> Option<Dir> {
        let nearer = self.get(pos)?.checked_sub(1)?;
        self.map.neighbours(pos).find(|&(_, next)| self.get(next) == Some(nearer)).map(|(dir, _)| dir)
    }

    /// The route that [`downhill`](Self::downhill) takes from `pos`, both ends included.
    #[must_use]
    pub fn route_from(&self, pos: Pos) -> Option<Vec<Pos>> {
        self.get(pos)?;
        Some(std::iter::successors(Some(pos), |&at| self.map.step(at, self.downhill(at)?)).collect())
    }

    /// The cells from which a goal can be reached, nearest first.
    pub fn reached(&self) -> impl DoubleEndedIterator<Item = Pos> + ExactSizeIterator + '_ {
        self.reached.iter().copied()
    }

    pub(crate) fn unflooded(map: &Map) -> Self {
        let moves = Grid::new(map.width(), map.height(), UNREACHED);
        Self { map: map.clone(), moves, reached: Vec::new(), expanded: 0 }
    }

    pub(crate) fn map(&self) -> &Map {
        &self.map
    }

    /// Sets new goals without flooding: [`Self::flood_to`] then goes only as far as it is asked.
    pub(crate) fn restart(&mut self, goals: impl IntoIterator<Item = Pos>) {
        for pos in self.reached.drain(..) {
            self.moves[pos] = UNREACHED;
        }
        self.expanded = 0;
        for goal in goals {
            if self.map.is_open(goal) && self.moves[goal] == UNREACHED {
                self.moves[goal] = 0;
                self.reached.push(goal);
            }
        }
    }

    /// Floods until `pos` is reached, which also settles every nearer cell.
    pub(crate) fn flood_to(&mut self, pos: Pos) -> Option<u32> {
        while self.get(pos).is_none() && self.expand() {}
        self.get(pos)
    }

    #[inline]
    fn expand(&mut self) -> bool {
        let Some(&pos) = self.reached.get(self.expanded) else { return false };
        self.expanded += 1;
        let moves = self.moves[pos] + 1;
        for (_, next) in self.map.neighbours(pos) {
            if self.moves[next] == UNREACHED {
                self.moves[next] = moves;
                self.reached.push(next);
            }
        }
        true
    }
}
