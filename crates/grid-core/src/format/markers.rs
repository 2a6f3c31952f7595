//! A start and an exit for an import that has none.

use crate::path::{Distances, Reach};
use crate::{Grid, Maze, Pos, Tile};

pub(super) fn add_missing(maze: &Maze, needs_exit: bool) -> (Maze, Vec<String>) {
    let lacks_exit = needs_exit && maze.goals().next().is_none();
    let mut added = Vec::new();
    if maze.start().is_none() || lacks_exit {
        let mut field = Distances::unflooded(maze.map());
        let start = maze.start().or_else(|| pick_start(maze, needs_exit, &mut field));
        added.extend(start.filter(|_| maze.start().is_none()).map(|start| (start, Tile::Player, "start")));
        if lacks_exit {
            let exit =
                Reach::new(maze.map(), start).reached().skip(1).rev().find(|&cell| is_plain(maze, cell));
            added.extend(exit.map(|exit| (exit, Tile::Exit, "exit")));
        }
    }
    if added.is_empty() {
        return (maze.clone(), Vec::new());
    }
    let mut tiles = maze.tiles().clone();
    added.iter().for_each(|&(cell, tile, _)| tiles[cell] = tile);
    let notes = added.iter().map(|(cell, _, what)| format!("the file has no {what}: using {cell}")).collect();
    (Maze::new(tiles, maze.settings().clone()).expect("the size and the ghosts are as they were"), notes)
}

/// As far as can be from a goal that is needed. Otherwise in the largest region, far from any ghost.
fn pick_start(maze: &Maze, needs_exit: bool, field: &mut Distances) -> Option<Pos> {
    if needs_exit {
        field.retarget(maze.goals());
        if let Some(start) = best_cell(maze, field.reached().skip(maze.goals().count()).rev()) {
            return Some(start);
        }
    }
    let corner = largest_region(maze, field)?;
    field.retarget([corner]);
    let ghosts: Vec<Pos> = maze.find(Tile::Ghost).filter(|&ghost| field.get(ghost).is_some()).collect();
    if ghosts.is_empty() {
        return best_cell(maze, field.reached());
    }
    field.retarget(ghosts);
    best_cell(maze, field.reached().rev())
}

/// The first cell of the largest region, in reading order.
fn largest_region(maze: &Maze, field: &mut Distances) -> Option<Pos> {
    let mut seen = Grid::new(maze.width(), maze.height(), false);
    let (mut largest, mut size) = (None, 0);
    for cell in maze.map().positions() {
        if maze.map().is_open(cell) && !seen[cell] {
            field.retarget([cell]);
            field.reached().for_each(|reached| seen[reached] = true);
            if field.reached().len() > size {
                (largest, size) = (Some(cell), field.reached().len());
            }
        }
    }
    largest
}

/// The first of `cells` that is empty or, failing that, holds a dot.
fn best_cell(maze: &Maze, cells: impl Iterator<Item = Pos>) -> Option<Pos> {
    cells.filter(|&cell| is_plain(maze, cell)).min_by_key(|&cell| maze.tile(cell) != Tile::Floor)
}

fn is_plain(maze: &Maze, cell: Pos) -> bool {
    matches!(maze.tile(cell), Tile::Floor | Tile::Dot)
}
