mod change;
mod passages;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use self::passages::Passages;
use crate::{Dir, Dirs, Grid, Pos};

/// What a cell of a [`Map`] is made of.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Terrain {
    /// Nobody passes.
    Wall,
    /// Anybody passes.
    Floor,
    /// A wall, except on the map that [`Map::with_open_doors`] gives.
    Door,
}

/// Terrain, and the one [`step`](Map::step) that knows walls, doors, wrapping, [portals](Map::with_portals) and
/// [one-way cells](Map::with_one_ways). Clones share their cells.
///
/// ```
/// use grid_core::{Dir, Map, Pos, Terrain};
///
/// let level = [[0, 1, 0], [0, 0, 0]];
/// let terrain = |at: Pos| if level[at.y as usize][at.x as usize] == 1 { Terrain::Wall } else { Terrain::Floor };
/// let map = Map::from_fn(3, 2, terrain);
///
/// let corner = Pos::new(0, 0);
/// assert_eq!(map.step(corner, Dir::Right), None);
/// assert_eq!(map.step(corner, Dir::Left), None);
/// assert_eq!(map.with_wrap(true).step(corner, Dir::Left), Some(Pos::new(2, 0)));
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Map {
    /// For each cell, its exits in the low four bits and its terrain above them.
    cells: Arc<Grid<u8>>,
    wrap: bool,
    passages: Option<Arc<Passages>>,
}

const FLOOR: u8 = 0x10;
const DOOR: u8 = 0x20;
/// One of the cell's exits leads across the map's edge.
const TUNNEL: u8 = 0x40;
/// The cell is a portal or a one-way cell, or lies beside one.
const NEAR_PASSAGE: u8 = 0x80;

impl Map {
    /// A map that does not wrap, filled by calling `terrain` for each cell.
    pub fn from_fn(width: i32, height: i32, terrain: impl FnMut(Pos) -> Terrain) -> Self {
        Self::build(width, height, false, terrain)
    }

    pub(crate) fn build(
        width: i32,
        height: i32,
        wrap: bool,
        mut terrain: impl FnMut(Pos) -> Terrain,
    ) -> Self {
        let mut cells = Grid::from_fn(width, height, |pos| bare_cell(terrain(pos)));
        let (width, height) = (cells.width() as usize, cells.height() as usize);
        let flat = cells.cells_mut();
        for y in 0..height {
            let row = &mut flat[y * width..][..width];
            (1..width).for_each(|x| join(row, x - 1, x, Dir::Right, 0));
            if wrap && width > 1 {
                join(row, width - 1, 0, Dir::Right, TUNNEL);
            }
        }
        (width..flat.len()).for_each(|below| join(flat, below - width, below, Dir::Down, 0));
        if wrap && height > 1 {
            (0..width).for_each(|x| join(flat, (height - 1) * width + x, x, Dir::Down, TUNNEL));
        }
        Self { cells: Arc::new(cells), wrap, passages: None }
    }

    /// A map of the same size, with the same portals and one-way cells.
    fn rebuilt(&self, wrap: bool, terrain: impl FnMut(Pos) -> Terrain) -> Self {
        let mut map = Self::build(self.width(), self.height(), wrap, terrain);
        map.passages = self.passages.clone();
        map.apply_passages();
        map
    }

    /// The same terrain, where an open edge leads, or does not lead, to the opposite edge.
    #[must_use]
    pub fn with_wrap(&self, wrap: bool) -> Self {
        self.rebuilt(wrap, |pos| self.terrain(pos))
    }

    /// The map as those who may pass doors see it: every door is floor.
    #[must_use]
    pub fn with_open_doors(&self) -> Self {
        if !self.cells.cells().contains(&DOOR) {
            return self.clone();
        }
        self.rebuilt(self.wrap, |pos| match self.terrain(pos) {
            Terrain::Door => Terrain::Floor,
            other => other,
        })
    }

    /// The same map, with more walls: wherever `is_blocked` says so. Paths on it go round danger, or round others.
    #[must_use]
    pub fn with_walls(&self, mut is_blocked: impl FnMut(Pos) -> bool) -> Self {
        let terrain = |pos| if is_blocked(pos) { Terrain::Wall } else { self.terrain(pos) };
        self.rebuilt(self.wrap, terrain)
    }

    /// The number of columns.
    #[must_use]
    #[inline]
    pub fn width(&self) -> i32 {
        self.cells.width()
    }

    /// The number of rows.
    #[must_use]
    #[inline]
    pub fn height(&self) -> i32 {
        self.cells.height()
    }

    /// Whether an open edge leads to the opposite edge.
    #[must_use]
    pub const fn wraps(&self) -> bool {
        self.wrap
    }

    /// Every position, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = Pos> + use<> {
        self.cells.positions()
    }

    /// Whether `pos` is one of its cells.
    #[must_use]
    #[inline]
    pub fn contains(&self, pos: Pos) -> bool {
        self.cells.contains(pos)
    }

    /// The terrain at `pos`. All that lies outside the map is wall.
    #[must_use]
    #[inline]
    pub fn terrain(&self, pos: Pos) -> Terrain {
        match self.cell(pos) & (FLOOR | DOOR) {
            FLOOR => Terrain::Floor,
            DOOR => Terrain::Door,
            _ => Terrain::Wall,
        }
    }

    /// Whether `pos` is floor.
    #[must_use]
    #[inline]
    pub fn is_open(&self, pos: Pos) -> bool {
        self.cell(pos) & FLOOR != 0
    }

    /// The directions in which a step from `pos` succeeds. Only floor has any.
    #[must_use]
    #[inline]
    pub fn exits(&self, pos: Pos) -> Dirs {
        Dirs::from_bits(self.cell(pos))
    }

    /// Where a step from `pos` leads, or `None` if the way is closed.
    #[must_use]
    #[inline]
    pub fn step(&self, pos: Pos, dir: Dir) -> Option<Pos> {
        self.exits(pos).contains(dir).then(|| self.beyond(pos, dir))
    }

    /// Where somebody on `pos` is after trying `dir`: still there if the way is closed, or `dir` is `None`.
    #[must_use]
    #[inline]
    pub fn step_or_stay(&self, pos: Pos, dir: impl Into<Option<Dir>>) -> Pos {
        dir.into().and_then(|dir| self.step(pos, dir)).unwrap_or(pos)
    }

    /// The cells straight ahead of `pos`, through tunnels and portals, up to a wall or until they come round to `pos` again.
    pub fn ray(&self, pos: Pos, dir: Dir) -> impl Iterator<Item = Pos> + '_ {
        std::iter::successors(self.step(pos, dir), move |&at| self.step(at, dir))
            .take_while(move |&at| at != pos)
    }

    /// The steps that succeed from `pos` and where they lead, in the order of [`Dir::ALL`].
    #[inline]
    pub fn neighbours(&self, pos: Pos) -> impl Iterator<Item = (Dir, Pos)> + '_ {
        self.exits(pos).iter().map(move |dir| (dir, self.beyond(pos, dir)))
    }

    /// The step that leads from `from` to `to`, if one does.
    #[must_use]
    pub fn direction(&self, from: Pos, to: Pos) -> Option<Dir> {
        self.neighbours(from).find(|&(_, next)| next == to).map(|(dir, _)| dir)
    }

    /// Whether both are clones of one map, which is quicker to tell than equality.
    pub(crate) fn is_same(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.cells, &other.cells)
    }

    /// The cell of the map beside one of its cells, across an edge if that wraps, whatever the two are made of.
    #[inline]
    pub(crate) fn adjacent(&self, pos: Pos, dir: Dir) -> Option<Pos> {
        let across = || Some(wrapped(&self.cells, pos, dir)).filter(|&next| self.wrap && next != pos);
        Some(pos.next(dir)).filter(|&next| self.contains(next)).or_else(across)
    }

    /// The cell that `pos` is if the edges wrap, and otherwise `pos`.
    #[inline]
    pub(crate) fn wrapped(&self, pos: Pos) -> Pos {
        if self.contains(pos) || !self.wrap {
            return pos;
        }
        Pos::new(pos.x.rem_euclid(self.width().max(1)), pos.y.rem_euclid(self.height().max(1)))
    }

    /// The same, unless that is off the map.
    #[inline]
    pub(crate) fn cell_at(&self, pos: Pos) -> Option<Pos> {
        Some(self.wrapped(pos)).filter(|&pos| self.contains(pos))
    }

    /// The floor that a step from a cell that is no floor leads to.
    pub(crate) fn ways_out_of_wall(&self, pos: Pos) -> impl Iterator<Item = (Dir, Pos)> {
        let is_wall = self.contains(pos) && !self.is_open(pos);
        let steps = Dir::ALL
            .into_iter()
            .filter(move |_| is_wall)
            .filter_map(move |dir| Some((dir, self.leads(pos, dir)?)));
        steps.filter(|&(_, next)| self.is_open(next))
    }

    /// Whether one of the cell's exits leads across an edge.
    pub(crate) fn is_tunnel(&self, pos: Pos) -> bool {
        self.cell(pos) & TUNNEL != 0
    }

    /// Whether every step goes to the next cell and can be undone. It looks along the edges to tell.
    pub(crate) fn is_flat(&self) -> bool {
        let top = (0..self.width()).map(|x| Pos::new(x, 0));
        let left = (0..self.height()).map(|y| Pos::new(0, y));
        self.is_reversible() && !(self.wrap && top.chain(left).any(|pos| self.is_tunnel(pos)))
    }

    /// The number of floor cells.
    pub(crate) fn count_open(&self) -> usize {
        self.cells.cells().iter().filter(|&&cell| cell & FLOOR != 0).count()
    }

    /// The cells one step from `at` or, if `is_backward`, those that lead to it. Cells are numbered in reading order.
    #[inline]
    pub(crate) fn for_each_neighbour(&self, at: usize, is_backward: bool, mut visit: impl FnMut(usize)) {
        let (cell, width) = (self.cells.cells()[at], self.width() as usize);
        let exits = Dirs::from_bits(cell);
        if cell & (TUNNEL | NEAR_PASSAGE) != 0 {
            self.unusual_neighbours(at, is_backward).into_iter().flatten().for_each(visit);
            return;
        }
        let around = [at.wrapping_sub(width), at.wrapping_sub(1), at + width, at + 1];
        for dir in Dir::ALL {
            if exits.contains(dir) {
                visit(around[dir as usize]);
            }
        }
    }

    #[inline(never)]
    fn unusual_neighbours(&self, at: usize, is_backward: bool) -> [Option<usize>; 4] {
        let pos = self.cells.position(at);
        let next =
            |dir: Dir| if is_backward { self.step_back(pos, dir.opposite()) } else { self.step(pos, dir) };
        Dir::ALL.map(|dir| next(dir).map(|next| self.cells.offset(next)))
    }

    /// Where the exit of `pos` toward `dir` leads.
    #[inline]
    fn beyond(&self, pos: Pos, dir: Dir) -> Pos {
        let next = wrapped(&self.cells, pos, dir);
        if self.is_reversible() { next } else { self.landing(next) }
    }

    #[inline]
    fn cell(&self, pos: Pos) -> u8 {
        self.cells.get(pos).copied().unwrap_or(0)
    }
}

/// A cell with no exits yet.
#[inline]
const fn bare_cell(terrain: Terrain) -> u8 {
    match terrain {
        Terrain::Wall => 0,
        Terrain::Floor => FLOOR,
        Terrain::Door => DOOR,
    }
}

/// If both cells are floor, opens the way between them and sets `flags` on both. `to` lies toward `dir`.
#[inline]
fn join(cells: &mut [u8], from: usize, to: usize, dir: Dir, flags: u8) {
    let both_open = u8::from(cells[from] & cells[to] & FLOOR != 0);
    cells[from] |= both_open * (Dirs::NONE.with(dir).bits() | flags);
    cells[to] |= both_open * (Dirs::NONE.with(dir.opposite()).bits() | flags);
}

/// The cell next to `pos`, which is across the grid when `pos` is at that edge.
#[inline]
fn wrapped(grid: &Grid<u8>, pos: Pos, dir: Dir) -> Pos {
    let around = |at: i32, side: i32| match at {
        -1 => side - 1,
        _ if at == side => 0,
        _ => at,
    };
    let next = pos.next(dir);
    Pos::new(around(next.x, grid.width()), around(next.y, grid.height()))
}
