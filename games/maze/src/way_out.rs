//! How a maze is won, for `solve`, `check`, `convert` and the editor.

use std::collections::HashSet;

use grid_core::games::maze::{Escape, Solution};
use grid_core::{Dir, Game, KeyColor, Maze, Pos, Problem, Tile};
use grid_play::WayOut;
use grid_play::draw::{palette, with_commas};

use crate::view::SPRITES;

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

/// A note for each colour whose key, or one of whose locks, the way out does without.
pub fn needless_locks(maze: &Maze) -> Vec<String> {
    let Some((way, _)) = maze.has(|tile| tile.lock().is_some()).then(|| solve(maze).ok()).flatten() else {
        return Vec::new();
    };
    let note = |color: &KeyColor| {
        let passed: HashSet<Pos> =
            way.cells().iter().copied().filter(|&at| maze.tile(at) == color.lock()).collect();
        // Locks side by side are one wide door.
        let is_used =
            |lock: &Pos| Dir::ALL.iter().any(|&dir| (0..=1).any(|by| passed.contains(&lock.ahead(dir, by))));
        let lock =
            maze.find(color.lock()).find(|lock| !is_used(lock)).filter(|_| maze.count(color.key()) > 0)?;
        Some(match passed.is_empty() {
            true => format!(
                "the solution does not need the {color} key: it goes round the {color} lock at {lock}"
            ),
            false => format!("the solution does not need the {color} lock at {lock}"),
        })
    };
    KeyColor::ALL.iter().filter_map(note).collect()
}
