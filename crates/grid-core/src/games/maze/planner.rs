//! A way past the ghosts, found by playing ahead on copies of the game.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap, HashMap};

use super::bag::Bag;
use super::solver::{Aim, Failure, Solver};
use super::{Board, Position};
use crate::chase::Scent;
use crate::games::Outcome;
use crate::{Dir, Pos};

/// How long a search may take. The value divides its budget.
#[derive(Debug, Clone, Copy)]
pub(super) enum Effort {
    Full = 1,
    /// For a check, which is also made whenever a maze is opened.
    Brief = 10,
}

/// The moves of a win from `start`. `direct` is the way that the player would take alone, which is tried first.
pub(super) fn past_ghosts(
    board: &Board,
    start: &Position,
    direct: &[Dir],
    effort: Effort,
) -> Result<(Vec<Dir>, Aim), Failure> {
    if start.ghosts().is_empty() {
        return Ok((direct.to_vec(), Aim::Shortest));
    }
    // Each tick may flood the maze, and each is stored with all its ghosts.
    let area = board.maze().tiles().cells().len();
    let budget = (200_000_000 / area).min(1_000_000 / (start.ghosts().len() + 4)) / effort as usize;
    let (scent, solver) = (Scent::default(), Solver::new(board.puzzle()));
    let mut planner = Planner { board, start, scent, solver, rests: HashMap::new() };
    let tried = if let Effort::Full = effort { direct.len() } else { direct.len().min(budget) };
    match planner.outcome_of(&direct[..tried]) {
        Outcome::Won => return Ok((direct.to_vec(), Aim::Shortest)),
        Outcome::Playing => return Err(Failure::PastLimit),
        _ => {}
    }
    match planner.search(1, budget) {
        Err(Failure::PastLimit) => planner.search(4, budget).map(|moves| (moves, Aim::Any)),
        answer => answer.map(|moves| (moves, Aim::Shortest)),
    }
}

struct Planner<'a> {
    board: &'a Board,
    start: &'a Position,
    scent: Scent,
    solver: Solver<'a>,
    rests: HashMap<(Pos, Bag), Option<u64>>,
}

struct Node {
    position: Position,
    steps: u64,
    /// The node before this one, and the step from it.
    came_by: Option<(usize, Dir)>,
}

impl Planner<'_> {
    fn outcome_of(&self, moves: &[Dir]) -> Outcome {
        let (mut position, mut moves) = (self.start.clone(), moves.iter());
        while position.outcome() == Outcome::Playing
            && let Some(&dir) = moves.next()
        {
            position.step(self.board, &self.scent, dir);
        }
        position.outcome()
    }

    /// The steps that a win would still take with no ghost, or `None` if there is none.
    fn rest(&mut self, position: &Position) -> Result<Option<u64>, Failure> {
        if let Some(to_goal) = self.board.to_goal() {
            return Ok(to_goal.get(position.player()).map(u64::from));
        }
        let state = (position.player(), position.bag().clone());
        if let Some(&rest) = self.rests.get(&state) {
            return Ok(rest);
        }
        let rest = match self.solver.search(state.0, &state.1, Aim::Shortest) {
            Err(Failure::Impossible) => None,
            tour => Some(tour?.steps),
        };
        self.rests.insert(state, rest);
        Ok(rest)
    }

    /// A* over positions. With a `haste` of 1 the win has the fewest steps; with more, it is found sooner.
    fn search(&mut self, haste: u64, budget: usize) -> Result<Vec<Dir>, Failure> {
        let mut nodes = vec![Node { position: self.start.clone(), steps: 0, came_by: None }];
        let mut open = BinaryHeap::from([(Reverse(0), 0)]);
        let mut closed = BTreeSet::new();
        let mut ticks = 0;
        while let Some((_, at)) = open.pop() {
            if ticks >= budget {
                return Err(Failure::PastLimit);
            }
            if nodes[at].position.outcome() == Outcome::Won {
                let links = std::iter::successors(nodes[at].came_by, |&(before, _)| nodes[before].came_by);
                return Ok(links.map(|(_, dir)| dir).collect::<Vec<_>>().into_iter().rev().collect());
            }
            if !closed.insert(nodes[at].position.checksum()) {
                continue;
            }
            for dir in nodes[at].position.exits(self.board).iter() {
                let (mut position, steps) = (nodes[at].position.clone(), nodes[at].steps + 1);
                position.step(self.board, &self.scent, dir);
                ticks += 1;
                if position.outcome() != Outcome::Lost
                    && let Some(rest) = self.rest(&position)?
                {
                    open.push((Reverse(steps + haste * rest), nodes.len()));
                    nodes.push(Node { position, steps, came_by: Some((at, dir)) });
                }
            }
        }
        Err(Failure::Impossible)
    }
}
