//! A shortest way through a puzzle, with no ghost in it: A* over the order in which keys and gems are taken.
//!
//! Par, and so the score in a stored replay, rests on what [`Solver::search`] finds within its limit. A change must
//! give the same lengths for either aim, and pass the limit on the same puzzles.

mod estimate;
mod flood;
mod sweep;

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::rc::Rc;

use self::estimate::Estimate;
use self::flood::{Flood, Leg};
use super::bag::{Bag, KeySet};
use super::puzzle::Puzzle;
use crate::path::Distances;
use crate::{Dir, Pos, Tile};

/// The trial steps of one search, before those that it gets for the size of the maze.
pub(super) const LIMIT: u64 = 20_000_000;
const LIMIT_A_CELL: u64 = 16;
/// What it costs to queue a leg, in trial steps. This bounds the memory too.
const LEG_COST: u64 = 16;

fn limit_for(puzzle: &Puzzle) -> u64 {
    LIMIT + LIMIT_A_CELL * puzzle.maze.tiles().cells().len() as u64
}

/// Why a search has no result.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Failure {
    Impossible,
    PastLimit,
}

/// What a search is after.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    Shortest,
    /// Any win: it goes for the nearest gem first.
    Any,
}

/// A win, as the cells where its legs end.
#[derive(Debug)]
pub(super) struct Tour {
    stops: Vec<Pos>,
    pub(super) steps: u64,
}

/// Keeps what it has learnt of the puzzle for the next search. The limit is for all its searches together.
#[derive(Debug)]
pub(super) struct Solver<'a> {
    puzzle: &'a Puzzle,
    flood: Flood<'a>,
    legs: HashMap<(Pos, KeySet), Rc<[Leg]>>,
    estimate: Estimate,
    work: u64,
    limit: u64,
}

impl<'a> Solver<'a> {
    pub(super) fn new(puzzle: &'a Puzzle) -> Self {
        Self::with_limit(puzzle, limit_for(puzzle))
    }

    pub(super) fn with_limit(puzzle: &'a Puzzle, limit: u64) -> Self {
        Self {
            puzzle,
            flood: Flood::new(puzzle),
            legs: HashMap::new(),
            estimate: Estimate::default(),
            work: 0,
            limit,
        }
    }

    /// The moves of a shortest win or, past the limit, of any win that a sweep or a second search finds.
    pub(super) fn solve(puzzle: &Puzzle, from: Pos, bag: &Bag) -> Result<(Vec<Dir>, Aim), Failure> {
        // With nothing to take or slide on, a plain flood finds the same moves several times as fast.
        if !puzzle.maze.has(Tile::is_puzzle) {
            let mut to_goal = Distances::unflooded(puzzle.maze.map());
            to_goal.restart(puzzle.goals().iter().copied());
            to_goal.flood_to(from).ok_or(Failure::Impossible)?;
            return Ok((to_goal.moves_from(from).collect(), Aim::Shortest));
        }
        let attempt = |aim| {
            let mut solver = Solver::new(puzzle);
            solver.search(from, bag, aim).map(|tour| (solver.moves(from, bag, &tour), aim))
        };
        match attempt(Aim::Shortest) {
            Err(Failure::PastLimit) => match sweep::moves(puzzle, from, bag, limit_for(puzzle)) {
                Some(moves) => Ok((moves, Aim::Any)),
                None => attempt(Aim::Any),
            },
            answer => answer,
        }
    }

    pub(super) fn search(&mut self, from: Pos, bag: &Bag, aim: Aim) -> Result<Tour, Failure> {
        let puzzle = self.puzzle;
        // The places that have been searched from, each with its bag and the node before it.
        let mut nodes: Vec<(Pos, Bag, Option<u32>)> = Vec::new();
        let mut fewest_steps = HashMap::new();
        // Of two legs with one rank, the one further along goes first.
        let mut open = BinaryHeap::from([(Reverse(0), 0, None, from)]);
        while let Some((_, steps, before, cell)) = open.pop() {
            let mut bag = before.map_or(bag, |before: u32| &nodes[before as usize].1).clone();
            puzzle.take(cell, &mut bag);
            if puzzle.is_won(cell, &bag) {
                let earlier = std::iter::successors(before, |&node| nodes[node as usize].2);
                let stops = [cell].into_iter().chain(earlier.map(|node| nodes[node as usize].0));
                return Ok(Tour { stops: stops.collect::<Vec<_>>().into_iter().rev().collect(), steps });
            }
            // The estimate drops at a key, so a shorter way to a place can still turn up later.
            let fewest = fewest_steps.entry((cell, bag.clone())).or_insert(u64::MAX);
            if steps >= *fewest {
                continue;
            }
            *fewest = if aim == Aim::Shortest { steps } else { 0 };
            let gems_left = puzzle.gems_left(&bag) as u64;
            let Some(rest) = (if aim == Aim::Shortest { self.rest(&bag)? } else { Some(0) }) else {
                continue;
            };
            let legs = self.legs(cell, bag.keys);
            self.spend((1 + legs.len() as u64) * LEG_COST)?;
            // A leg that passes a gem still to take is as good as the leg to that gem and one from there.
            let mut meets_a_gem: Vec<bool> = Vec::with_capacity(legs.len());
            for leg in legs.iter() {
                let is_needless = leg.via.is_some_and(|via| meets_a_gem[via as usize]);
                let tile = puzzle.tile_at(leg.to, &bag);
                let is_gem = puzzle.gem_at(leg.to).is_some() && tile == Tile::Gem;
                meets_a_gem.push(is_needless || is_gem);
                let is_end = gems_left == 0 && puzzle.is_goal(leg.to);
                let is_wanted = !is_needless && (is_gem || is_end || tile.key().is_some());
                let gems_left = gems_left - u64::from(is_gem);
                let steps = steps + u64::from(leg.steps);
                let rank = if aim == Aim::Shortest { steps + rest } else { (gems_left << 36) + steps };
                open.extend(is_wanted.then_some((Reverse(rank), steps, Some(nodes.len() as u32), leg.to)));
            }
            nodes.push((cell, bag, before));
        }
        Err(Failure::Impossible)
    }

    fn moves(&mut self, from: Pos, bag: &Bag, tour: &Tour) -> Vec<Dir> {
        let (mut at, mut bag, mut moves) = (from, bag.clone(), Vec::new());
        for &stop in &tour.stops {
            moves.extend(self.flood.moves(at, bag.keys, stop));
            at = stop;
            self.puzzle.take(at, &mut bag);
        }
        moves
    }

    fn legs(&mut self, from: Pos, keys: KeySet) -> Rc<[Leg]> {
        self.legs.entry((from, keys)).or_insert_with(|| self.flood.legs(from, keys).into()).clone()
    }

    fn rest(&mut self, bag: &Bag) -> Result<Option<u64>, Failure> {
        let gems = &self.puzzle.gems;
        while let Some(&gem) = gems.get(self.estimate.len()) {
            self.spend(gems.len() as u64)?;
            self.estimate.push(self.puzzle, &self.flood.shortest_legs(gem));
        }
        self.spend((self.puzzle.gems_left(bag) as u64).pow(2) / 8)?;
        Ok(self.estimate.rest(bag))
    }

    fn spend(&mut self, work: u64) -> Result<(), Failure> {
        self.work += work;
        if self.work + self.flood.work > self.limit { Err(Failure::PastLimit) } else { Ok(()) }
    }
}
