//! Where everybody stands, and how one step changes that.

use super::bag::Bag;
use super::puzzle::Puzzle;
use crate::chase::{Kind, Scent, View};
use crate::games::house::{self, Seat};
use crate::games::{Checksum, Outcome};
use crate::movement::Stride;
use crate::path::Distances;
use crate::settings::keys;
use crate::{Dir, Dirs, Map, Maze, Pos, Rng, Tile};

/// All that follows from the maze alone.
#[derive(Debug)]
pub(super) struct Board {
    puzzle: Puzzle,
    with_open_doors: Map,
    seats: Vec<Seat>,
    ghost_speed: u32,
    meets_on_portals: bool,
    to_goal: Option<Distances>,
}

impl Board {
    pub(super) fn new(maze: Maze, meets_on_portals: bool) -> Self {
        let is_hunted = maze.count(Tile::Ghost) > 0;
        let with_open_doors = if is_hunted { maze.map().with_open_doors() } else { maze.map().clone() };
        let seats = house::seats(&maze, &with_open_doors, &maze.settings().read(keys::MAZE_GHOSTS));
        let ghost_speed = maze.settings().read(keys::MAZE_GHOST_SPEED);
        let to_goal = (!maze.has(Tile::is_puzzle)).then(|| Distances::to(maze.map(), maze.goals()));
        Self { puzzle: Puzzle::new(&maze), with_open_doors, seats, ghost_speed, meets_on_portals, to_goal }
    }

    pub(super) const fn maze(&self) -> &Maze {
        &self.puzzle.maze
    }

    pub(super) const fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The portal on which a step that ends on `cell` can meet somebody.
    fn portal_to(&self, cell: Pos) -> Option<Pos> {
        self.maze().map().twin(cell).filter(|_| self.meets_on_portals)
    }

    /// The way out from every cell, unless keys, gems or ice make that a matter for the solver.
    pub(super) const fn to_goal(&self) -> Option<&Distances> {
        self.to_goal.as_ref()
    }
}

/// A ghost of a hunted maze.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Ghost {
    kind: Kind,
    cell: Pos,
    heading: Option<Dir>,
    /// How many steps of the way out of its house it has taken.
    steps_out: u32,
}

impl Ghost {
    /// How it hunts.
    #[must_use]
    pub const fn kind(&self) -> Kind {
        self.kind
    }

    /// Where it stands.
    #[must_use]
    pub const fn cell(&self) -> Pos {
        self.cell
    }

    /// The way of its last step, if it has moved.
    #[must_use]
    pub const fn heading(&self) -> Option<Dir> {
        self.heading
    }
}

#[derive(Debug, Clone)]
pub(super) struct Position {
    player: Pos,
    heading: Dir,
    bag: Bag,
    ghosts: Vec<Ghost>,
    stride: Stride,
    rng: Rng,
    outcome: Outcome,
}

impl Position {
    pub(super) fn new(board: &Board, start: Pos, seed: u64) -> Self {
        let seated = |seat: &Seat| Ghost { kind: seat.kind, cell: seat.cell, heading: None, steps_out: 0 };
        Self {
            player: start,
            heading: board.maze().map().exits(start).iter().next().unwrap_or(Dir::Right),
            bag: Bag::default(),
            ghosts: board.seats.iter().map(seated).collect(),
            stride: Stride::default(),
            rng: Rng::new(seed),
            outcome: Outcome::Playing,
        }
    }

    pub(super) const fn player(&self) -> Pos {
        self.player
    }

    pub(super) const fn heading(&self) -> Dir {
        self.heading
    }

    pub(super) const fn bag(&self) -> &Bag {
        &self.bag
    }

    /// The directions in which the player can step.
    pub(super) fn exits(&self, board: &Board) -> Dirs {
        let is_open = |&dir: &Dir| board.puzzle.slide(self.player, dir, self.bag.keys).next().is_some();
        Dir::ALL.into_iter().filter(is_open).collect()
    }

    pub(super) fn ghosts(&self) -> &[Ghost] {
        &self.ghosts
    }

    pub(super) const fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The first ghost on the player's cell.
    pub(super) fn captor(&self) -> Option<usize> {
        self.ghosts.iter().position(|ghost| ghost.cell == self.player)
    }

    /// Moves the player and then the ghosts, so nobody swaps places. Returns false, and moves nobody, at a wall.
    pub(super) fn step(&mut self, board: &Board, scent: &Scent, dir: Dir) -> bool {
        let landings = board.puzzle.slide(self.player, dir, self.bag.keys);
        let mut slide = landings.flat_map(|cell| board.portal_to(cell).into_iter().chain([cell]));
        let Some(next) = slide.next() else { return false };
        (self.player, self.heading) = (next, dir);
        while self.captor().is_none()
            && let Some(next) = slide.next()
        {
            self.player = next;
        }
        if self.captor().is_none() {
            board.puzzle.take(self.player, &mut self.bag);
            if board.puzzle.is_won(self.player, &self.bag) {
                self.outcome = Outcome::Won;
            } else if !self.ghosts.is_empty() && self.stride.advance(board.ghost_speed, 100) {
                self.move_ghosts(board, scent);
            }
        }
        if self.captor().is_some() {
            self.outcome = Outcome::Lost;
        }
        true
    }

    fn move_ghosts(&mut self, board: &Board, scent: &Scent) {
        let leader = self.ghosts.iter().find(|ghost| ghost.kind == Kind::Blinky).map(Ghost::cell);
        let map = board.puzzle.map(self.bag.keys);
        for (ghost, seat) in self.ghosts.iter_mut().zip(&board.seats) {
            let dir = if let Some(&dir) = seat.way_out.get(ghost.steps_out as usize) {
                if board.puzzle.is_shut(board.with_open_doors.step_or_stay(ghost.cell, dir), self.bag.keys) {
                    continue;
                }
                ghost.steps_out += 1;
                Some(dir)
            } else {
                let mut view = View::new(map, ghost.cell, self.player)
                    .never_stopping()
                    .with_player_heading(self.heading)
                    .with_leader(leader.unwrap_or(ghost.cell))
                    .with_scent(scent);
                if let Some(heading) = ghost.heading {
                    view = view.with_heading(heading);
                }
                ghost.kind.chaser().choose(&view, &mut self.rng)
            };
            if let Some(next) = dir.and_then(|dir| board.with_open_doors.step(ghost.cell, dir)) {
                let catch = board.portal_to(next).filter(|&portal| portal == self.player);
                (ghost.cell, ghost.heading) = (catch.unwrap_or(next), dir);
            }
        }
    }

    /// Two positions with one checksum have the same future. The player's heading plays no part in it.
    pub(super) fn checksum(&self) -> u64 {
        let mut sum = Checksum::new();
        sum.add_pos(self.player).add(self.stride.carried()).add(self.rng.clone().word());
        for ghost in &self.ghosts {
            sum.add_pos(ghost.cell).add(ghost.heading.map_or(4, |dir| dir as u8)).add(ghost.steps_out);
        }
        self.bag.add_to(&mut sum);
        sum.finish()
    }
}
