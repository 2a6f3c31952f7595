//! Locks across the way out, each with its key somewhere before it.

use crate::path::{Distances, Reach};
use crate::{Grid, KeyColor, Maze, Pos, Problem, Tile};

/// The tiles of `maze`, which has one way between any two cells, with `count` locks and their keys.
pub(super) fn add(maze: &Maze, count: usize) -> Result<Grid<Tile>, Problem> {
    let to_exit = Distances::to(maze.map(), maze.goals());
    let route = maze.start().and_then(|start| to_exit.route_from(start)).unwrap_or_default();
    // A lock goes between two rooms, and not before the first room in which a key can lie.
    let gaps = route.len().saturating_sub(3) / 2;
    if gaps < count {
        return Err(
            Problem::error(format!("this maze is too small for {count} keys")).with_help("make it larger")
        );
    }
    // For each cell of the route, the far end of the side passages that leave it, and their length.
    let off_route = Reach::new(maze.map(), route.iter().copied());
    let from_start = Reach::new(maze.map(), maze.start());
    let mut dead_ends: Vec<(u32, Pos)> = route.iter().map(|&cell| (0, cell)).collect();
    for cell in off_route.reached() {
        let depth = off_route.get(cell).unwrap_or(0);
        dead_ends[(from_start.get(cell).unwrap_or(0) - depth) as usize] = (depth, cell);
    }

    let mut tiles = maze.tiles().clone();
    let mut last_lock = 0;
    for (nth, color) in (1..=count).zip(KeyColor::ALL) {
        let lock = 3 + 2 * (nth * gaps / (count + 1));
        // A key in the part that the last lock opened is preferred, since it gives that lock a point.
        let worth = |&place: &usize| dead_ends[place].0 * if place > last_lock { 3 } else { 1 };
        let free = (0..lock).filter(|&place| tiles[dead_ends[place].1] == Tile::Floor);
        let key = dead_ends[free.max_by_key(worth).expect("the room before a lock is free")].1;
        (tiles[key], tiles[route[lock]], last_lock) = (color.key(), color.lock(), lock);
    }
    Ok(tiles)
}

/// Opens the walls of `locked` that are open in `braided`, but none that would lead round a lock.
pub(super) fn braid(locked: &mut Grid<Tile>, braided: &Grid<Tile>, maze: &Maze) {
    let shut = maze.map().with_walls(|cell| locked[cell].lock().is_some());
    let mut zones = Grid::new(maze.width(), maze.height(), None);
    for cell in shut.positions() {
        if shut.is_open(cell) && zones[cell].is_none() {
            Reach::new(&shut, [cell]).reached().for_each(|reached| zones[reached] = Some(cell));
        }
    }
    for cell in shut.positions().filter(|&cell| braided[cell] != Tile::Wall && maze.tile(cell) == Tile::Wall)
    {
        let (dx, dy) = if cell.x % 2 == 0 { (1, 0) } else { (0, 1) };
        if zones[Pos::new(cell.x - dx, cell.y - dy)] == zones[Pos::new(cell.x + dx, cell.y + dy)] {
            locked[cell] = Tile::Floor;
        }
    }
}
