//! How a maze is won, for `solve`, `check`, `convert` and the editor.

use std::collections::HashSet;

use grid_core::games::maze::{Escape, Solution};
use grid_core::{Dir, Game, KeyColor, Maze, Pos, Problem, Tile};
use grid_play::WayOut;
use grid_play::draw::{palette, with_commas};

use crate::sprites::SPRITES;

/// In a puzzle, a win past the ghosts or, past that search's limit, the way that would win without them. In any other
/// maze, a shortest path that ignores them. The text warns of a way that may not be a shortest win.
pub fn solve(maze: &Maze) -> Result<(Solution, Option<String>), Problem> {
    let is_hunted = maze.is_puzzle() && maze.count(Tile::Ghost) > 0;
    match is_hunted.then(|| Solution::past_ghosts(maze, 0)) {
        Some(Err(problem)) if !problem.is_error() => {
            Ok((Solution::find(maze)?, Some(format!("{}. This way ignores them", problem.message()))))
        }
        hunted => hunted.unwrap_or_else(|| Solution::find(maze)).map(with_warning),
    }
}

pub fn with_warning(solution: Solution) -> (Solution, Option<String>) {
    let warning = solution.warning().map(|problem| problem.message().to_owned());
    (solution, warning)
}

pub fn find(maze: &Maze) -> Result<WayOut, Problem> {
    let (solution, warning) = solve(maze)?;
    let steps = solution.moves().len() as u64;
    let is_hunted = maze.count(Tile::Ghost) > 0;
    let par = match is_hunted || maze.settings().get("maze.par").is_some() {
        true => Escape::new(maze, 0).ok().and_then(|game| game.par()),
        false => solution.is_shortest().then_some(steps),
    };
    let summary = match par {
        None => format!("No par, and a way of {} steps", with_commas(steps)),
        Some(par) if is_hunted && steps > par => {
            format!("Par {}, but {steps} past the ghosts", with_commas(par))
        }
        Some(par) => format!("Par {}", with_commas(par)),
    };
    Ok(WayOut {
        cells: solution.cells().to_vec(),
        moves: solution.moves().to_vec(),
        summary,
        warning,
        arrow: |dir| SPRITES.step.in_color(palette::dim(palette::GREEN, 70)).frame(dir as usize),
    })
}

/// A note for each colour whose key, or one of whose locks, makes no difference to the shortest way out.
pub fn needless_locks(maze: &Maze) -> Vec<String> {
    let shortest = |maze: &Maze| solve(maze).ok().map(|(way, _)| way).filter(Solution::is_shortest);
    let Some(way) = maze.has(|tile| tile.lock().is_some()).then(|| shortest(maze)).flatten() else {
        return Vec::new();
    };
    let is_needless = |cells: &[Pos]| {
        let mut tiles = maze.tiles().clone();
        cells.iter().for_each(|&cell| tiles[cell] = Tile::Floor);
        let without = Maze::new(tiles, maze.settings().clone()).ok().and_then(|maze| shortest(&maze));
        without.is_some_and(|other| other.moves().len() == way.moves().len())
    };
    let passed: HashSet<Pos> = way.cells().iter().copied().collect();
    let note = |color: &KeyColor| {
        let keys: Vec<Pos> = maze.find(color.key()).collect();
        if keys.is_empty() || maze.count(color.lock()) == 0 {
            return None;
        }
        if is_needless(&keys) {
            return Some(format!("the solution does not need the {color} key"));
        }
        // Locks side by side are one wide door.
        let is_open_door = |cell: Pos| maze.tile(cell) == color.lock() && passed.contains(&cell);
        let is_used =
            |lock: Pos| is_open_door(lock) || Dir::ALL.iter().any(|&dir| is_open_door(lock.ahead(dir, 1)));
        let lock =
            maze.find(color.lock()).find(|&lock| !is_used(lock)).filter(|&lock| is_needless(&[lock]))?;
        Some(format!("the solution does not need the {color} lock at {lock}"))
    };
    KeyColor::ALL.iter().filter_map(note).collect()
}
