//! A rectangle of tiles that is carried about before it is put down: a copy, a moved part, or a stamp.

use grid_core::{Grid, Maze, Pos, Problems, Tile};

/// With its corridor all round, so that the door leads somewhere wherever it is put.
const GHOST_HOUSE: &str = "    G    \n ###-### \n #G G G# \n ####### \n         ";

/// A rectangle of cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::editor) struct Area {
    first: Pos,
    last: Pos,
}

impl Area {
    pub(in crate::editor) fn between(one: Pos, other: Pos) -> Self {
        let first = Pos::new(one.x.min(other.x), one.y.min(other.y));
        Self { first, last: Pos::new(one.x.max(other.x), one.y.max(other.y)) }
    }

    pub(in crate::editor) fn contains(self, cell: Pos) -> bool {
        (self.first.x..=self.last.x).contains(&cell.x) && (self.first.y..=self.last.y).contains(&cell.y)
    }

    pub(in crate::editor) const fn corners(self) -> [Pos; 4] {
        [self.first, Pos::new(self.last.x, self.first.y), Pos::new(self.first.x, self.last.y), self.last]
    }

    pub(super) fn cells(self) -> impl Iterator<Item = Pos> {
        (self.first.y..=self.last.y)
            .flat_map(move |y| (self.first.x..=self.last.x).map(move |x| Pos::new(x, y)))
    }
}

#[derive(Debug, Clone)]
pub(in crate::editor) struct Clip {
    tiles: Grid<Tile>,
    /// The cell of `tiles` that is under the cursor.
    grip: Pos,
    /// Where it was lifted from, which becomes floor. A copy has no such place.
    hole: Option<Area>,
}

impl Clip {
    /// The part of `maze` in `area`, held at the cell nearest to `cursor`, to be put down somewhere else.
    pub(in crate::editor) fn lifted(maze: &Maze, area: Area, cursor: Pos) -> Self {
        let Area { first, last } = area;
        let (width, height) = (last.x - first.x + 1, last.y - first.y + 1);
        let tiles = Grid::from_fn(width, height, |at| maze.tile(Pos::new(first.x + at.x, first.y + at.y)));
        let grip =
            Pos::new((cursor.x - first.x).clamp(0, width - 1), (cursor.y - first.y).clamp(0, height - 1));
        Self { tiles, grip, hole: Some(area) }
    }

    /// As [`lifted`](Self::lifted), but the part stays where it is too.
    pub(in crate::editor) fn copied(maze: &Maze, area: Area, cursor: Pos) -> Self {
        Self { hole: None, ..Self::lifted(maze, area, cursor) }
    }

    pub(in crate::editor) fn ghost_house() -> Self {
        let tiles = Maze::from_picture(GHOST_HOUSE).expect("it is in the default legend").tiles().clone();
        Self { grip: Pos::new(tiles.width() / 2, tiles.height() / 2), tiles, hole: None }
    }

    pub(in crate::editor) const fn is_copy(&self) -> bool {
        self.hole.is_none()
    }

    /// What it covers with the cursor on `cell`. It keeps within the maze as far as it fits, so nothing falls off.
    pub(in crate::editor) fn area_at(&self, cell: Pos, maze: &Maze) -> Area {
        let (width, height) = (self.tiles.width(), self.tiles.height());
        let x = (cell.x - self.grip.x).min(maze.width() - width).max(0);
        let y = (cell.y - self.grip.y).min(maze.height() - height).max(0);
        let last = Pos::new((x + width).min(maze.width()) - 1, (y + height).min(maze.height()) - 1);
        Area { first: Pos::new(x, y), last }
    }

    /// `maze` with this put down at `cell`. A copy adds no start, and nothing covers one.
    pub(super) fn on(&self, maze: &Maze, cell: Pos) -> Result<Maze, Problems> {
        let (mut tiles, area) = (maze.tiles().clone(), self.area_at(cell, maze));
        self.hole.into_iter().flat_map(Area::cells).for_each(|at| tiles[at] = Tile::Floor);
        for at in area.cells() {
            tiles[at] = match self.tiles[Pos::new(at.x - area.first.x, at.y - area.first.y)] {
                _ if tiles[at] == Tile::Player => Tile::Player,
                Tile::Player if self.is_copy() => Tile::Floor,
                tile => tile,
            };
        }
        Maze::new(tiles, maze.settings().clone())
    }
}
