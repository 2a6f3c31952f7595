use std::sync::Arc;

use crate::{Dir, Dirs, Grid, Pos};

/// What a cell of a [`Map`] is made of.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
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

/// Terrain, and the one [`step`](Map::step) that knows walls, doors and wrapping. Clones share their cells.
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
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Map {
    /// For each cell, its exits in the low four bits and its terrain above them.
    cells: Arc<Grid<u8>>,
    wrap: bool,
}

const FLOOR: u8 = 0x10;
const DOOR: u8 = 0x20;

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
        let ground = Grid::from_fn(width, height, |pos| match terrain(pos) {
            Terrain::Wall => 0,
            Terrain::Floor => FLOOR,
            Terrain::Door => DOOR,
        });
        let cells = Grid::from_fn(width, height, |pos| {
            let is_open = |&dir: &Dir| {
                let next = if wrap { wrapped(&ground, pos, dir) } else { pos.ahead(dir, 1) };
                next != pos && ground.get(next) == Some(&FLOOR)
            };
            match ground[pos] {
                FLOOR => FLOOR | Dir::ALL.into_iter().filter(is_open).collect::<Dirs>().bits(),
                closed => closed,
            }
        });
        Self { cells: Arc::new(cells), wrap }
    }

    /// The same terrain, where an open edge leads, or does not lead, to the opposite edge.
    #[must_use]
    pub fn with_wrap(&self, wrap: bool) -> Self {
        Self::build(self.width(), self.height(), wrap, |pos| self.terrain(pos))
    }

    /// The map as those who may pass doors see it: every door is floor.
    #[must_use]
    pub fn with_open_doors(&self) -> Self {
        if !self.cells.cells().contains(&DOOR) {
            return self.clone();
        }
        Self::build(self.width(), self.height(), self.wrap, |pos| match self.terrain(pos) {
            Terrain::Door => Terrain::Floor,
            other => other,
        })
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
        self.exits(pos).contains(dir).then(|| wrapped(&self.cells, pos, dir))
    }

    /// The steps that succeed from `pos` and where they lead, in the order of [`Dir::ALL`].
    #[inline]
    pub fn neighbours(&self, pos: Pos) -> impl Iterator<Item = (Dir, Pos)> + '_ {
        self.exits(pos).iter().map(move |dir| (dir, wrapped(&self.cells, pos, dir)))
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

    #[inline]
    fn cell(&self, pos: Pos) -> u8 {
        self.cells.get(pos).copied().unwrap_or(0)
    }
}

/// The cell next to `pos`, which is across the grid when `pos` is at that edge.
#[inline]
fn wrapped(grid: &Grid<u8>, pos: Pos, dir: Dir) -> Pos {
    let around = |at: i32, side: i32| match at {
        -1 => side - 1,
        _ if at == side => 0,
        _ => at,
    };
    let next = pos.ahead(dir, 1);
    Pos::new(around(next.x, grid.width()), around(next.y, grid.height()))
}
