//! The checks that more than one game makes of a maze.

use crate::path::{Distances, Reach};
use crate::{Maze, Pos, Problem, Problems, Tile};

/// The distances from the player's start, or a problem if there is no start.
pub(super) fn reach_from_start(maze: &Maze, problems: &mut Problems) -> Option<Reach> {
    let Some(start) = maze.start() else {
        problems.push(no_start());
        return None;
    };
    Some(Reach::new(maze.map(), [start]))
}

pub(super) fn no_start() -> Problem {
    Problem::error("the maze has no start").with_help("put a `P` where the player starts")
}

/// An error for each kind of portal of which there are not exactly two.
pub(super) fn check_portals(maze: &Maze, problems: &mut Problems) {
    for &portal in Tile::PORTALS {
        let (name, count) = (portal.name(), maze.count(portal));
        let (message, fix, cell) = match count {
            0 | 2 => continue,
            1 => (format!("this {name} has no twin"), "add a second one, or remove it", 0),
            _ => (
                format!("there are {count} of {name}"),
                "keep exactly two, or make another pair of the rest",
                2,
            ),
        };
        problems.push(
            maze.find(portal)
                .nth(cell)
                .into_iter()
                .fold(Problem::error(message).with_help(fix), Problem::with_cell),
        );
    }
}

/// A warning for each kind of puzzle tile, in a game that has no use for them.
pub(super) fn warn_of_puzzle_tiles(maze: &Maze, game: &str, problems: &mut Problems) {
    let puzzle_tiles = Tile::ALL.iter().filter(|tile| tile.is_puzzle());
    problems.push_each(puzzle_tiles.filter_map(|&tile| maze.find(tile).next()), |cell| {
        Problem::warning(format!("{game} ignores `{}`: it is plain floor here", maze.tile(cell).name()))
            .with_help("keys, locks, gems and ice work only in `maze`")
            .with_cell(cell)
    });
}

/// A warning for each of `look_alikes`: a tile of Pac-Man's that `game` has no use for, with the tile that it looks like.
pub(super) fn warn_of_look_alikes(
    maze: &Maze,
    game: &str,
    look_alikes: &[(Tile, Tile)],
    problems: &mut Problems,
) {
    for &(written, meant) in look_alikes {
        let Some(cell) = maze.find(written).next() else { continue };
        let cause =
            format!("{game} ignores `{}` ({}): it is plain floor here", written.symbol(), written.name());
        let fix = format!("did you mean `{}` ({})?", meant.symbol(), meant.name());
        problems.push(Problem::warning(cause).with_help(fix).with_cell(cell));
    }
}

/// A warning if the player can get where one of `needed`, which must all be in `reach`, is out of reach for good.
pub(super) fn warn_of_no_return(
    maze: &Maze,
    reach: &Reach,
    mut needed: impl Iterator<Item = Pos>,
    what: &str,
    problems: &mut Problems,
) {
    let Some(first) = needed.next().filter(|_| !maze.map().is_reversible()) else { return };
    let (to_first, from_first) = (Distances::to(maze.map(), [first]), Reach::new(maze.map(), [first]));
    let trap = reach.reached().find(|&cell| to_first.get(cell).is_none()).map(|trap| (trap, first));
    if let Some((trap, lost)) =
        trap.or_else(|| Some((first, needed.find(|&cell| from_first.get(cell).is_none())?)))
    {
        let problem = Problem::warning(format!("from here there is no way back to {what} at {lost}"));
        problems.push(problem.with_help("turn a one-way cell round, or open another way").with_cell(trap));
    }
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
