//! How a maze is won, for `solve`, `check`, `convert` and the editor.

use grid_core::games::maze::{Escape, Solution};
use grid_core::{Game, Maze, Problem, Tile};
use grid_play::draw::{palette, with_commas};
use grid_term::WayOut;

use crate::view::SPRITES;

/// In a puzzle, a win past the ghosts or, with a warning, the way that would win without them. In any other maze,
/// a shortest path that ignores them.
pub fn solve(maze: &Maze) -> Result<(Solution, Option<Problem>), Problem> {
    let is_hunted = maze.is_puzzle() && maze.count(Tile::Ghost) > 0;
    match is_hunted.then(|| Solution::past_ghosts(maze, 0)) {
        Some(Ok(solution)) => Ok((solution, None)),
        unsolved => Ok((Solution::find(maze)?, unsolved.and_then(Result::err))),
    }
}

pub fn find(maze: &Maze) -> Option<WayOut> {
    let (solution, _) = solve(maze).ok()?;
    let steps = solution.moves().len() as u64;
    let is_plain = maze.count(Tile::Ghost) == 0 && maze.settings().get("maze.par").is_none();
    let par = if is_plain { steps } else { Escape::new(maze, 0).map_or(steps, |game| game.par()) };
    let detour = if steps > par { format!(", but {steps} past the ghosts") } else { String::new() };
    Some(WayOut {
        cells: solution.cells().to_vec(),
        moves: solution.moves().to_vec(),
        summary: format!("Par {}{detour}", with_commas(par)),
        arrow: |dir| SPRITES.step.in_color(palette::dim(palette::GREEN, 70)).frame(dir as usize),
    })
}
