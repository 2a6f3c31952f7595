//! Players of [`Escape`].

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use super::Bot;
use crate::chase::Scent;
use crate::games::Outcome;
use crate::games::maze::{Board, Escape, Position};
use crate::{Dir, Game};

/// Walks a shortest way out. In a hunted maze it plays ahead on copies of the game to find a way past the ghosts.
///
/// That search has a budget of ticks. If it finds nothing the bot makes straight for the exit, so a game always ends.
///
/// ```
/// use grid_core::bots::{Bot, maze::Best};
/// use grid_core::games::{Outcome, maze::Escape};
/// use grid_core::{Game, Maze};
///
/// let mut game = Escape::new(&Maze::from_picture("P   G E\n ##### \n       ")?, 0)?;
/// let mut bot = Best::new();
/// while let Some(dir) = bot.steer(&game) {
///     game.tick(dir);
/// }
/// assert_eq!(game.outcome(), Outcome::Won);
/// # Ok::<(), grid_core::Problems>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Best {
    /// The steps to come, last first, each with the checksum of the position that it is meant for.
    plan: Vec<(u64, Dir)>,
}

impl Best {
    /// A bot with no plan yet.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }
}

impl Bot<Escape> for Best {
    fn steer(&mut self, game: &Escape) -> Option<Dir> {
        let (board, position) = game.parts();
        if game.is_over() {
            return None;
        }
        if game.ghosts().is_empty() {
            return board.to_goal().downhill(game.player());
        }
        if self.plan.last().is_none_or(|&(meant_for, _)| meant_for != position.checksum()) {
            self.plan = Planner { board, start: position, scent: Scent::default() }.plan(budget(game));
        }
        self.plan.pop().map(|(_, dir)| dir)
    }
}

/// The ticks that one search may play. Each may flood the maze, and each is stored with all its ghosts.
fn budget(game: &Escape) -> usize {
    let area = game.maze().width() as usize * game.maze().height() as usize;
    (200_000_000 / area).min(1_000_000 / (game.ghosts().len() + 4))
}

struct Planner<'a> {
    board: &'a Board,
    start: &'a Position,
    scent: Scent,
}

struct Node {
    position: Position,
    steps: u32,
    /// The node before this one, and the step from it.
    came_by: Option<(usize, Dir)>,
}

impl Planner<'_> {
    fn plan(&self, budget: usize) -> Vec<(u64, Dir)> {
        let (direct, outcome) = self.direct();
        if outcome == Outcome::Won {
            return direct;
        }
        self.search(1, budget).or_else(|| self.search(4, budget)).unwrap_or(direct)
    }

    /// The shortest way out, as far as the ghosts allow, and how it ends.
    fn direct(&self) -> (Vec<(u64, Dir)>, Outcome) {
        let (mut plan, mut position) = (Vec::new(), self.start.clone());
        while position.outcome() == Outcome::Playing
            && let Some(dir) = self.board.to_goal().downhill(position.player())
        {
            plan.push((position.checksum(), dir));
            position.step(self.board, &self.scent, dir);
        }
        plan.reverse();
        (plan, position.outcome())
    }

    /// A* over positions. With a `haste` of 1 the win has the fewest steps; with more, it is found sooner.
    fn search(&self, haste: u32, budget: usize) -> Option<Vec<(u64, Dir)>> {
        let mut nodes = vec![Node { position: self.start.clone(), steps: 0, came_by: None }];
        let mut open = BinaryHeap::from([(Reverse(0), 0)]);
        let mut closed = BTreeSet::new();
        let mut ticks = 0;
        while let Some((_, at)) = open.pop().filter(|_| ticks < budget) {
            if nodes[at].position.outcome() == Outcome::Won {
                let links = std::iter::successors(nodes[at].came_by, |&(before, _)| nodes[before].came_by);
                return Some(links.map(|(before, dir)| (nodes[before].position.checksum(), dir)).collect());
            }
            if !closed.insert(nodes[at].position.checksum()) {
                continue;
            }
            for dir in self.board.maze().map().exits(nodes[at].position.player()).iter() {
                let (mut position, steps) = (nodes[at].position.clone(), nodes[at].steps + 1);
                position.step(self.board, &self.scent, dir);
                ticks += 1;
                if position.outcome() != Outcome::Lost {
                    let rest = self.board.to_goal().get(position.player())?;
                    open.push((Reverse(steps + haste * rest), nodes.len()));
                    nodes.push(Node { position, steps, came_by: Some((at, dir)) });
                }
            }
        }
        None
    }
}
