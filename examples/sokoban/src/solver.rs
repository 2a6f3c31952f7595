//! A breadth-first search for the fewest steps, and a bot that follows it.

use std::collections::HashSet;

use grid_core::bots::Bot;
use grid_core::{Dir, Game};

use crate::rules::Sokoban;

/// The crates of all the positions that one search may explore.
const LIMIT: usize = 1_000_000;

/// The steps of a shortest win, the last first, or why there are none.
pub fn solve(game: &Sokoban) -> Result<Vec<Dir>, &'static str> {
    let (maze, crates) = (game.maze(), game.position.crates.len());
    // Each with the place in this list of the one before it, and the step from there.
    let mut found = vec![(game.position.clone(), None)];
    let mut seen = HashSet::from([game.position.clone()]);
    for index in 0..LIMIT / crates {
        let position = found.get(index).ok_or("it cannot be won")?.0.clone();
        if position.crates_home(maze) == crates {
            let steps = std::iter::successors(found[index].1, |&(before, _): &(usize, Dir)| found[before].1);
            return Ok(steps.map(|(_, dir)| dir).collect());
        }
        for dir in Dir::ALL {
            let mut next = position.clone();
            if next.step(maze, dir).is_some() && !next.is_stuck(maze) && seen.insert(next.clone()) {
                found.push((next, Some((index, dir))));
            }
        }
    }
    Err("it is too large to tell whether it can be won")
}

#[derive(Default)]
pub struct Best(Option<Vec<Dir>>);

impl Bot<Sokoban> for Best {
    fn steer(&mut self, game: &Sokoban) -> Option<Dir> {
        self.0.get_or_insert_with(|| solve(game).unwrap_or_default()).pop()
    }
}
