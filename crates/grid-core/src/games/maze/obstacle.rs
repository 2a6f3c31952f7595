//! What is in the way in a puzzle that cannot be won, in its author's terms.

use super::bag::KeySet;
use super::puzzle::Puzzle;
use crate::path::Distances;
use crate::{Grid, KeyColor, Pos, Problem, Tile};

/// The cells that may be searched in all for a gem that is a trap.
const TRAP_SEARCH_CELLS: usize = 2_000_000;

/// Where a player can come to stand, whatever becomes of the gems.
struct Survey<'a> {
    puzzle: &'a Puzzle,
    /// For each cell, a bit for each set of keys with which it is reached.
    stands: Grid<u16>,
}

impl<'a> Survey<'a> {
    fn new(puzzle: &'a Puzzle, starts: impl IntoIterator<Item = (Pos, KeySet)>) -> Self {
        let mut stands = Grid::new(puzzle.maze.width(), puzzle.maze.height(), 0_u16);
        let mut open: Vec<_> = starts.into_iter().collect();
        while let Some((cell, keys)) = open.pop() {
            let keys = puzzle.maze.tile(cell).key().map_or(keys, |color| keys.with(color));
            if stands[cell] & (1 << keys.index()) == 0 {
                stands[cell] |= 1 << keys.index();
                let exits = puzzle.maze.map().exits(cell).iter();
                open.extend(exits.filter_map(|dir| Some((puzzle.slide(cell, dir, keys).last()?, keys))));
            }
        }
        Self { puzzle, stands }
    }

    fn reaches(&self, cells: impl IntoIterator<Item = Pos>) -> bool {
        cells.into_iter().any(|cell| self.stands.get(cell).is_some_and(|&sets| sets != 0))
    }

    /// Whether the player, once on `cell`, can no longer get to a goal.
    fn is_trap(&self, cell: Pos) -> bool {
        let sets = KeySet::sets().filter(|keys| self.stands[cell] & (1 << keys.index()) != 0);
        !Self::new(self.puzzle, sets.map(|keys| (cell, keys))).reaches(self.puzzle.goals().iter().copied())
    }
}

/// Why no walk from `start` wins, if that shows without trying the gems in every order.
pub(super) fn plain_obstacle(puzzle: &Puzzle, start: Pos) -> Option<Problem> {
    let survey = Survey::new(puzzle, [(start, KeySet::NONE)]);
    if let Some(&gem) = puzzle.gems.iter().find(|&&gem| !survey.reaches([gem])) {
        return Some(trace(&survey, start, "this gem", vec![gem]));
    }
    if !survey.reaches(puzzle.goals().iter().copied()) {
        return Some(trace(&survey, start, "the exit", puzzle.goals().to_vec()));
    }
    let mut gems = puzzle.gems.iter().take(TRAP_SEARCH_CELLS / survey.stands.cells().len());
    let &trap = gems.find(|&&gem| survey.is_trap(gem))?;
    let problem = Problem::error("there is no way from this gem to the exit");
    Some(problem.with_help("give the player a way on from it, or move it").with_cell(trap))
}

/// Why no walk from `start` wins, in a puzzle where none does.
pub(super) fn obstacle(puzzle: &Puzzle, start: Pos) -> Problem {
    plain_obstacle(puzzle, start).unwrap_or_else(|| {
        Problem::error("each gem can be reached, but no one walk takes them all and then the exit")
            .with_help("look for two gems that each lie past a point of no return")
            .with_cell(puzzle.gems.first().copied().unwrap_or(start))
    })
}

/// Follows the locks from `cells`, which are out of reach, to their keys, until it comes to the cause.
fn trace(survey: &Survey, start: Pos, name: &str, mut cells: Vec<Pos>) -> Problem {
    let maze = &survey.puzzle.maze;
    let is_missing = |color: &KeyColor| !survey.reaches(maze.find(color.key()));
    let missing: Vec<KeyColor> = KeyColor::ALL.iter().copied().filter(is_missing).collect();
    let mut name = name.to_owned();
    // Each lock that is in the way, and the words for what it hides.
    let mut chain: Vec<(KeyColor, String)> = Vec::new();
    let (cause, fix, cell) = loop {
        let cell = cells.first().copied().unwrap_or(start);
        let route_past = |shut: &[KeyColor]| {
            let map =
                maze.map().with_walls(|at| maze.tile(at).lock().is_some_and(|color| shut.contains(&color)));
            Distances::to(&map, cells.iter().copied()).route_from(start)
        };
        let Some(route) = route_past(&[]) else {
            break (
                format!("{name} is unreachable: the player has no way to it"),
                "open a wall on the way",
                cell,
            );
        };
        if route_past(&missing).is_some() {
            break no_way_in_play(survey, &name, &route, cell);
        }
        // A lock that every way passes says more than the first on one way, and most of all if it closes a circle.
        let mut on_route = route.iter().filter_map(|&at| Some((maze.tile(at).lock()?, at)));
        let mut suspects = chain.iter().rev().map(|link| &link.0).chain(&missing);
        let decisive = suspects.find(|&&color| route_past(&[color]).is_none());
        let (color, lock) = on_route
            .find(|(color, _)| decisive.map_or(missing.contains(color), |decisive| decisive == color))
            .expect("a way that the missing keys close has one of their locks");
        let circle = chain.iter().position(|link| link.0 == color);
        chain.push((color, format!("{name} is behind the {color} lock")));
        if let Some(first) = circle {
            let links: Vec<String> = chain.drain(first + 1..).map(|link| link.1).collect();
            break (links.join(", and "), "move the key, or open another way to it", cell);
        }
        (name, cells) = (format!("the {color} key"), maze.find(color.key()).collect());
        if cells.is_empty() {
            break (format!("the {color} lock has no key"), "add the key, or remove the lock", lock);
        }
    };
    // The place shown is the cause's, so the gem at the start of a chain is no longer "this".
    let links = chain.iter().map(|link| link.1.replace("this gem", "a gem") + "; ");
    Problem::error(cause).with_help(links.collect::<String>() + fix).with_cell(cell)
}

/// The cause where the map has a way that no lost key closes, and yet the player cannot take it.
fn no_way_in_play(survey: &Survey, name: &str, route: &[Pos], cell: Pos) -> (String, &'static str, Pos) {
    let maze = &survey.puzzle.maze;
    let last_stand = route.iter().rposition(|&at| survey.reaches([at])).unwrap_or(0);
    match route.get(last_stand + 1).and_then(|&next| Some((maze.tile(next).lock()?, next))) {
        Some((color, lock)) => (
            format!("{name} is behind the {color} lock, and no way leads from the {color} key to that lock"),
            "give the player a way back from the key",
            lock,
        ),
        None if maze.count(Tile::Ice) > 0 => (
            format!("no slide on the ice leads to {name}"),
            "add a wall or a cell of floor for the player to stop at",
            cell,
        ),
        None => {
            (format!("no way leads to {name} with the keys that it needs"), "open another way to it", cell)
        }
    }
}
