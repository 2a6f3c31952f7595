//! What one press, drag and release paints.

use grid_core::{Dir, Grid, Maze, Pos, Problems, Tile};

use super::Area;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::editor) enum Tool {
    Pen,
    Line,
    Rectangle,
    /// A filled rectangle.
    Block,
    Fill,
    /// Paints nothing: it marks out a rectangle to move or copy.
    Select,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::editor) enum Mirror {
    Off,
    LeftRight,
    TopBottom,
    Both,
}

impl Mirror {
    pub(in crate::editor) const fn next(self) -> Self {
        match self {
            Self::Off => Self::LeftRight,
            Self::LeftRight => Self::TopBottom,
            Self::TopBottom => Self::Both,
            Self::Both => Self::Off,
        }
    }

    /// `cell` and its reflections, the farthest first. On an axis they repeat.
    pub(in crate::editor) fn images(self, cell: Pos, maze: &Maze) -> impl Iterator<Item = Pos> + use<> {
        let far = Pos::new(maze.width() - 1 - cell.x, maze.height() - 1 - cell.y);
        let images = [
            (cell, true),
            (far, self == Self::Both),
            (Pos::new(far.x, cell.y), matches!(self, Self::LeftRight | Self::Both)),
            (Pos::new(cell.x, far.y), matches!(self, Self::TopBottom | Self::Both)),
        ];
        images.into_iter().filter_map(|(image, is_on)| is_on.then_some(image))
    }
}

#[derive(Debug, Clone, Copy)]
pub(in crate::editor) struct Brush {
    pub(in crate::editor) tile: Tile,
    pub(in crate::editor) tool: Tool,
    pub(in crate::editor) mirror: Mirror,
    /// The tiles that the game has a use for. The others look like floor, and so are filled as floor.
    pub(in crate::editor) palette: &'static [Tile],
    /// How many starts the game has a use for.
    pub(in crate::editor) players: usize,
}

#[derive(Debug)]
pub(in crate::editor) struct Stroke {
    brush: Brush,
    /// Where it has been. Never empty.
    path: Vec<Pos>,
}

impl Stroke {
    pub(super) fn new(brush: Brush, cell: Pos) -> Self {
        Self { brush, path: vec![cell] }
    }

    pub(super) fn first(&self) -> Pos {
        self.path[0]
    }

    fn last(&self) -> Pos {
        self.path[self.path.len() - 1]
    }

    /// Returns whether `cell` is a new place.
    pub(super) fn extend(&mut self, cell: Pos) -> bool {
        let has_moved = cell != self.last();
        self.path.extend(has_moved.then_some(cell));
        has_moved
    }

    /// `maze` with this stroke on it.
    pub(super) fn on(&self, maze: &Maze) -> Result<Maze, Problems> {
        let mut tiles = maze.tiles().clone();
        if self.brush.tool == Tool::Select {
            return Ok(maze.clone());
        } else if self.brush.tile == Tile::Player {
            self.move_start(maze, &mut tiles);
        } else {
            for cell in self.cells(maze) {
                for image in self.brush.mirror.images(cell, maze) {
                    tiles[image] = reflected(self.brush.tile, cell, image);
                }
            }
        }
        Maze::new(tiles, maze.settings().clone())
    }

    /// A start is carried, whatever the tool: the nearest one goes to where the stroke ends.
    fn move_start(&self, maze: &Maze, tiles: &mut Grid<Tile>) {
        let places: Vec<Pos> = self.brush.mirror.images(self.last(), maze).take(self.brush.players).collect();
        for &place in &places {
            let left = maze.find(Tile::Player).filter(|&start| tiles[start] == Tile::Player);
            if let Some(nearest) = left.min_by_key(|start| start.distance_squared(place)) {
                tiles[nearest] = Tile::Floor;
            }
        }
        places.into_iter().for_each(|place| tiles[place] = Tile::Player);
    }

    fn cells(&self, maze: &Maze) -> Vec<Pos> {
        let (from, to) = (self.first(), self.last());
        match self.brush.tool {
            // There are only two of a portal, so a stroke places one.
            _ if self.brush.tile.is_portal() => vec![to],
            Tool::Pen => self.path.windows(2).flat_map(|pair| line(pair[0], pair[1])).chain([from]).collect(),
            Tool::Line => line(from, to),
            Tool::Rectangle => {
                let corners = [Pos::new(from.x, to.y), Pos::new(to.x, from.y)];
                corners
                    .into_iter()
                    .flat_map(|corner| [line(from, corner), line(corner, to)])
                    .flatten()
                    .collect()
            }
            Tool::Block | Tool::Select => Area::between(from, to).cells().collect(),
            Tool::Fill => area(maze, to, self.brush.palette),
        }
    }
}

/// `tile` as it looks at `image`, a reflection of `cell`: a one-way cell may point the other way.
fn reflected(tile: Tile, cell: Pos, image: Pos) -> Tile {
    let is_flipped = |way: &Dir| if way.is_horizontal() { image.x != cell.x } else { image.y != cell.y };
    let way = tile.one_way().filter(is_flipped).map(Dir::opposite);
    Tile::ALL.iter().copied().find(|other| way.is_some() && other.one_way() == way).unwrap_or(tile)
}

/// Both ends and the cells between. Each shares a side with the next, so a corridor drawn aslant can be walked.
fn line(from: Pos, to: Pos) -> Vec<Pos> {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let (mut across, mut down) = (0, 0);
    let mut cells = vec![from];
    for _ in 0..from.manhattan(to) {
        if (2 * across + 1) * dy.abs() < (2 * down + 1) * dx.abs() {
            across += 1;
        } else {
            down += 1;
        }
        cells.push(Pos::new(from.x + across * dx.signum(), from.y + down * dy.signum()));
    }
    cells
}

/// The cells that look like `seed` and join it.
fn area(maze: &Maze, seed: Pos, palette: &[Tile]) -> Vec<Pos> {
    let look = |tile: Tile| {
        if palette.contains(&tile) || tile.terrain() != Tile::Floor.terrain() { tile } else { Tile::Floor }
    };
    let wanted = look(maze.tile(seed));
    let mut is_left = Grid::from_fn(maze.width(), maze.height(), |cell| look(maze.tile(cell)) == wanted);
    is_left[seed] = false;
    let (mut cells, mut done) = (vec![seed], 0);
    while let Some(&cell) = cells.get(done) {
        let neighbours = Dir::ALL.into_iter().map(|dir| cell.ahead(dir, 1));
        cells.extend(neighbours.filter(|&next| is_left.get_mut(next).is_some_and(std::mem::take)));
        done += 1;
    }
    cells
}
