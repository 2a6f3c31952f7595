//! Changes to a maze as a whole.

use grid_core::path::Reach;
use grid_core::{Grid, Maze, Pos, Problems, Tile};

/// Grows or shrinks at the right and the bottom. An outer wall there moves along, with its tunnels, and pushes
/// the start and the exit before it.
pub(super) fn resized(maze: &Maze, width: i32, height: i32) -> Result<Maze, Problems> {
    let (right, bottom) = (maze.width() - 1, maze.height() - 1);
    let is_walled = |edge: &mut dyn Iterator<Item = Pos>| {
        edge.map(|cell| if maze.tile(cell) == Tile::Wall { 1 } else { -1 }).sum::<i32>() > 0
    };
    let column = |x| is_walled(&mut (0..=bottom).map(|y| Pos::new(x, y)));
    let row = |y| is_walled(&mut (0..=right).map(|x| Pos::new(x, y)));
    let across = Axis { old: maze.width(), new: width, walls: [column(0), right > 0 && column(right)] };
    let down = Axis { old: maze.height(), new: height, walls: [row(0), bottom > 0 && row(bottom)] };
    let mut tiles =
        Grid::from_fn(width, height, |cell| match across.source(cell.x).zip(down.source(cell.y)) {
            Some(source) => maze.tile(source.into()),
            None if across.is_wall(cell.x) || down.is_wall(cell.y) => Tile::Wall,
            None => Tile::Floor,
        });
    for marker in [Tile::Player, Tile::Exit] {
        let is_lost = tiles.iter().all(|(_, &tile)| tile != marker);
        let old = maze.find(marker).next().filter(|_| is_lost);
        let place = old.and_then(|old| tiles.get_mut(Pos::new(across.inside(old.x), down.inside(old.y))));
        if let Some(tile) = place.filter(|tile| **tile != Tile::Player) {
            *tile = marker;
        }
    }
    Maze::new(tiles, maze.settings().clone())
}

struct Axis {
    old: i32,
    new: i32,
    /// Whether the first and the last line are outer walls.
    walls: [bool; 2],
}

impl Axis {
    /// The old line that goes to `at`.
    fn source(&self, at: i32) -> Option<i32> {
        if self.walls[1] && at == self.new - 1 {
            return Some(self.old - 1);
        }
        (at < self.old - i32::from(self.walls[1])).then_some(at)
    }

    fn inside(&self, at: i32) -> i32 {
        at.min(self.new - 1 - i32::from(self.walls[1]))
    }

    const fn is_wall(&self, at: i32) -> bool {
        (self.walls[0] && at == 0) || (self.walls[1] && at == self.new - 1)
    }
}

pub(super) fn dotted(maze: &Maze) -> Result<Maze, Problems> {
    let mut tiles = maze.tiles().clone();
    let reach = Reach::new(maze.map(), maze.start());
    reach.reached().filter(|&cell| maze.tile(cell) == Tile::Floor).for_each(|cell| tiles[cell] = Tile::Dot);
    Maze::new(tiles, maze.settings().clone())
}
