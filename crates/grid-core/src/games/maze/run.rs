//! Running along a corridor to the next place where there is something to decide.

use super::{Board, Position};
use crate::chase::Scent;
use crate::games::Outcome;
use crate::{Dir, Map, Pos, Tile};

/// A run stops when a ghost is this many cells away, which leaves time to turn back.
const ALARM: u32 = 3;

pub(super) fn steps(board: &Board, mut position: Position, scent: &Scent, first: Dir) -> Vec<Dir> {
    let start = position.player();
    let mut steps = Vec::new();
    let mut next = Some(first);
    while let Some(dir) = next.filter(|_| position.outcome() == Outcome::Playing) {
        let from = position.player();
        // The first step is the player's own choice, wherever it leads.
        if !position.step(board, scent, dir) || (position.outcome() == Outcome::Lost && !steps.is_empty()) {
            break;
        }
        steps.push(dir);
        let here = position.player();
        let is_alarmed = position.ghosts().iter().any(|ghost| ghost.cell().manhattan(here) <= ALARM);
        // No two runs merge, so one that never stops is a ring through its start.
        let map = board.puzzle().map(position.bag().keys);
        let is_plain = |cell| is_plain(board.maze().tile(cell));
        let is_a_walk = map.step(from, dir) == Some(here) && is_plain(here);
        next = onward(map, from, here, dir).filter(|&dir| {
            here != start && !is_alarmed && is_a_walk && is_plain(map.step_or_stay(here, dir))
        });
    }
    steps
}

/// A run stops before a tile that is picked up or that carries the player on, since there may be no way back.
fn is_plain(tile: Tile) -> bool {
    let is_picked_up = tile.key().is_some() || tile == Tile::Gem;
    let carries_on = tile.is_portal() || tile.one_way().is_some() || tile == Tile::Ice;
    !is_picked_up && !carries_on
}

/// The one obvious way on, for a runner who came to `here` from `from` going `heading`.
fn onward(map: &Map, from: Pos, here: Pos, heading: Dir) -> Option<Dir> {
    let ways = map.exits(here).without(heading.opposite());
    // A side that was open a step ago is the width of a room, and no turning.
    let mut turnings = ways.without(heading).iter().filter(|&side| !map.exits(from).contains(side));
    match turnings.next() {
        None => ways.contains(heading).then_some(heading),
        Some(corner) => (ways.len() == 1).then_some(corner),
    }
}
