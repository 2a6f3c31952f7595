//! All the places that a player can walk and slide to with the keys in hand.

use std::collections::VecDeque;

use crate::games::maze::bag::KeySet;
use crate::games::maze::puzzle::Puzzle;
use crate::{Dir, Grid, Pos};

/// A walk to a gem, to a new key or to the nearest goal.
#[derive(Debug, Clone, Copy)]
pub(super) struct Leg {
    pub(super) to: Pos,
    pub(super) steps: u32,
    /// The last of the earlier legs whose end this one passes.
    pub(super) via: Option<u32>,
}

#[derive(Debug)]
pub(super) struct Flood<'a> {
    puzzle: &'a Puzzle,
    is_seen: Grid<bool>,
    /// Each cell's offset, nearest first, with the place in this list of the cell before it.
    visits: Vec<(u32, u32)>,
    /// The cells that all floods so far have passed.
    pub(super) work: u64,
}

impl<'a> Flood<'a> {
    pub(super) fn new(puzzle: &'a Puzzle) -> Self {
        let is_seen = Grid::new(puzzle.maze.width(), puzzle.maze.height(), false);
        Self { puzzle, is_seen, visits: Vec::new(), work: 0 }
    }

    /// No leg passes a new key: an open lock no longer stops a slide, so a key may close ways as well as open them.
    pub(super) fn legs(&mut self, from: Pos, keys: KeySet) -> Vec<Leg> {
        self.spread(from, &[keys], keys, None)
    }

    /// Legs that are no longer than with any keys: each lock may let the player pass or stop a slide.
    pub(super) fn shortest_legs(&mut self, from: Pos) -> Vec<Leg> {
        self.spread(from, &[KeySet::NONE, KeySet::ALL], KeySet::ALL, None)
    }

    /// The steps of one of the [`legs`](Self::legs).
    pub(super) fn moves(&mut self, from: Pos, keys: KeySet, to: Pos) -> Vec<Dir> {
        self.spread(from, &[keys], keys, Some(to));
        let cell = |place: u32| self.is_seen.position(self.visits[place as usize].0 as usize);
        let mut moves = Vec::new();
        let mut place = self.visits.len() as u32 - 1;
        while place > 0 {
            let before = self.visits[place as usize].1;
            let leads_here =
                |&dir: &Dir| self.puzzle.slide(cell(before), dir, keys).last() == Some(cell(place));
            moves.extend(Dir::ALL.into_iter().find(leads_here));
            place = before;
        }
        moves.reverse();
        moves
    }

    /// Breadth first, sliding as each of `passes` would. It goes no further than `end` and the keys not `held`.
    fn spread(&mut self, from: Pos, passes: &[KeySet], held: KeySet, end: Option<Pos>) -> Vec<Leg> {
        let Self { puzzle, is_seen, visits, work } = self;
        visits.drain(..).for_each(|(offset, _)| is_seen.cells_mut()[offset as usize] = false);
        is_seen[from] = true;
        visits.push((is_seen.offset(from) as u32, 0));
        let (mut legs, mut has_goal) = (Vec::new(), false);
        // For each visit that is yet to be spread from, the last leg on the way to it.
        let mut vias = VecDeque::from([None]);
        let (mut place, mut steps, mut end_of_round) = (0, 0, 1);
        while place < visits.len() && end != Some(from) {
            if place == end_of_round {
                (steps, end_of_round) = (steps + 1, visits.len());
            }
            let cell = is_seen.position(visits[place].0 as usize);
            let is_new_key = puzzle.maze.tile(cell).key().is_some_and(|color| !held.contains(color));
            let is_first_goal = !has_goal && puzzle.is_goal(cell);
            has_goal |= is_first_goal;
            let mut via = vias.pop_front().flatten();
            if is_new_key || is_first_goal || puzzle.gem_at(cell).is_some() {
                legs.push(Leg { to: cell, steps, via });
                via = Some(legs.len() as u32 - 1);
            }
            for dir in puzzle.maze.map().exits(cell).iter().filter(|_| !is_new_key) {
                for &keys in passes {
                    let landing = puzzle.slide(cell, dir, keys).inspect(|_| *work += 1).last();
                    if let Some(next) = landing.filter(|&next| !is_seen[next]) {
                        is_seen[next] = true;
                        visits.push((is_seen.offset(next) as u32, place as u32));
                        vias.push_back(via);
                        if end == Some(next) {
                            return legs;
                        }
                    }
                }
            }
            place += 1;
        }
        legs
    }
}
