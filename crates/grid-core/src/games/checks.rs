//! The checks that more than one game makes of a maze.

use crate::path::{Distances, Reach};
use crate::{Maze, Pos, Problem, Problems, Tile};

/// The distances from the player's start, or a problem if there is no start.
pub(super) fn reach_from_start(maze: &Maze, problems: &mut Problems) -> Option<Reach> {
    let Some(start) = maze.start() else {
        problems.push(Problem::error("the maze has no start").with_help("put a `P` where the player starts"));
        return None;
    };
    Some(Reach::new(maze.map(), [start]))
}

/// A problem for each of `cells` that the player cannot walk to.
pub(super) fn require_reachable(
    maze: &Maze,
    reach: &Reach,
    cells: impl Iterator<Item = Pos>,
    problems: &mut Problems,
) {
    problems.push_each(cells.filter(|&cell| reach.get(cell).is_none()), |cell| {
        Problem::error(format!("this {} is unreachable: the player has no way to it", maze.tile(cell).name()))
            .with_help("open a wall on the way, or remove it")
            .with_cell(cell)
    });
}

/// An error for each ghost whose door leads nowhere, and a warning for each that is walled in with no door.
pub(super) fn check_houses(maze: &Maze, reach: &Reach, problems: &mut Problems) {
    let shut_in: Vec<Pos> = maze.find(Tile::Ghost).filter(|&ghost| reach.get(ghost).is_none()).collect();
    if shut_in.is_empty() {
        return;
    }
    let open = maze.map().with_open_doors();
    let mut field = Distances::to(&open, reach.reached());
    let trapped: Vec<Pos> = shut_in.into_iter().filter(|&ghost| field.get(ghost).is_none()).collect();
    if trapped.is_empty() {
        return;
    }
    field.retarget(maze.find(Tile::Door));
    problems.push_each(trapped, |ghost| {
        let problem = if field.get(ghost).is_some() {
            Problem::error("this ghost's house has no way out")
                .with_help("its door `-` must lead to where the player walks")
        } else {
            Problem::warning("this ghost is walled in and has no way out")
                .with_help("put a door `-` in the wall if it is meant to hunt")
        };
        problem.with_cell(ghost)
    });
}
