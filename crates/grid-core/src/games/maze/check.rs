//! What stops a maze from being played, and what its author should know.

use super::Solution;
use super::planner::Effort;
use crate::games::checks;
use crate::settings::keys;
use crate::{KeyColor, Maze, Problem, Problems, Tile};

/// All that [`check`] finds without playing against the ghosts, and so every error.
pub(super) fn check_alone(maze: &Maze) -> Problems {
    let mut problems = Problems::default();
    let reach = checks::reach_from_start(maze, &mut problems);
    checks::check_portals(maze, &mut problems);
    let look_alikes = [(Tile::NoUp, Tile::OneWayUp), (Tile::Slow, Tile::Ice)];
    checks::warn_of_look_alikes(maze, "maze", &look_alikes, &mut problems);
    if maze.goals().next().is_none() {
        problems.push(Problem::error("the maze has no exit").with_help("put an `E` where the way out is"));
    }
    if let Some(reach) = reach {
        checks::require_reachable(maze, &reach, maze.goals().chain(maze.find(Tile::Gem)), &mut problems);
        checks::check_houses(maze, &reach, &mut problems);
    }
    if !problems.has_errors() && maze.has(Tile::is_puzzle) {
        check_puzzle(maze, &mut problems);
    }
    problems
}

pub(super) fn check(maze: &Maze) -> Problems {
    let mut problems = check_alone(maze);
    if !problems.has_errors()
        && maze.count(Tile::Ghost) > 0
        && let Err(problem) = Solution::with_effort(maze, 0, Effort::Brief)
        && problems.iter().all(|known| *known != problem)
    {
        problems.push(problem);
    }
    problems
}

fn check_puzzle(maze: &Maze, problems: &mut Problems) {
    match Solution::find(maze) {
        Err(problem) => return problems.push(problem),
        Ok(solution) => {
            if let Some(warning) =
                solution.warning().filter(|_| maze.settings().read(keys::MAZE_PAR).is_none())
            {
                problems.push(warning.with_help("use fewer gems, or set `maze.par`, to give it a par"));
            }
        }
    }
    for color in KeyColor::ALL {
        let (message, fix, cell) = match (maze.find(color.key()).next(), maze.find(color.lock()).next()) {
            (Some(key), None) => (format!("the {color} key opens no lock"), color.lock(), key),
            (None, Some(lock)) => (format!("the {color} lock has no key"), color.key(), lock),
            _ => continue,
        };
        let fix = format!("add a `{}` ({}), or remove it", fix.symbol(), fix.name());
        problems.push(Problem::warning(message).with_help(fix).with_cell(cell));
    }
}
