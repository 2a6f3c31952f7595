//! Find the way out, turn by turn. One game is one maze.

mod bag;
mod cells;
mod check;
mod fog;
mod generator;
mod obstacle;
mod planner;
mod position;
mod puzzle;
mod run;
mod solution;
mod solver;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Duration;

pub use fog::Sight;
pub use generator::{Difficulty, generate_puzzle};
pub use position::Ghost;
pub use solution::Solution;

use self::bag::{Bag, KeySet};
use self::cells::CellSet;
use self::fog::Fog;
use self::planner::Effort;
use self::position::{Board, Position};
use self::solver::{Aim, Failure, Solver};
use super::{Checksum, Game, Input, Outcome, Setup};
use crate::chase::Scent;
use crate::settings::keys;
use crate::{Dir, Dirs, KeyColor, Maze, Pos, Problems, Tile, generate};

/// Something that happened in a tick of [`Escape`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(tag = "event", rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Event {
    /// The player took a step: one cell, or more on ice or through a portal.
    #[non_exhaustive]
    Stepped {
        /// The new cell.
        cell: Pos,
    },
    /// A wall, a lock or a one-way cell was in the way, and nothing moved.
    #[non_exhaustive]
    Bumped {
        /// The key that was pressed.
        dir: Dir,
    },
    /// The player reached a way out.
    #[non_exhaustive]
    Escaped,
    /// The player and a ghost met.
    #[non_exhaustive]
    Caught {
        /// Its place in [`Escape::ghosts`].
        ghost: usize,
    },
    /// The step ended on a portal, and so on its twin.
    #[non_exhaustive]
    Teleported {
        /// The portal that was stepped on.
        from: Pos,
        /// Its twin.
        to: Pos,
    },
    /// The player picked up a key, and its locks are open.
    #[non_exhaustive]
    KeyTaken {
        /// Where it lay.
        cell: Pos,
        /// Its colour.
        color: KeyColor,
    },
    /// The player picked up a gem.
    #[non_exhaustive]
    GemTaken {
        /// Where it lay.
        cell: Pos,
        /// How many are still to take. At 0 the exit opens.
        left: usize,
    },
}

/// A walk from the start to any of the maze's [goals](Maze::goals), with all its gems and past its ghosts.
///
/// ```
/// use grid_core::games::{Outcome, maze::Escape};
/// use grid_core::{Dir, Game, Maze};
///
/// let mut game = Escape::new(&Maze::from_picture("P#E\n   ")?, 0)?;
/// game.tick(Dir::Right);
/// assert_eq!(game.steps(), 0, "a bump is no step");
/// for dir in game.run(Dir::Down) {
///     game.tick(dir);
/// }
/// assert_eq!((game.outcome(), game.steps(), game.stars()), (Outcome::Won, 4, Some(3)));
/// # Ok::<(), grid_core::Problems>(())
/// ```
#[derive(Debug, Clone)]
pub struct Escape {
    board: Arc<Board>,
    position: Position,
    scent: Scent,
    trail: CellSet,
    last_path: Vec<Pos>,
    fog: Option<Fog>,
    level: u32,
    par: Option<u64>,
    /// The steps of a win that scores [`Self::PAR_SCORE`], or `None` if any win does.
    scored_against: Option<u64>,
    steps: u64,
    ticks: u64,
    events: Vec<Event>,
}

impl Escape {
    /// The score for a win in exactly [`par`](Self::par) steps. Twice the steps score half as much.
    pub const PAR_SCORE: u64 = 1000;

    /// The moves made. A bump into a wall is none.
    #[must_use]
    pub const fn steps(&self) -> u64 {
        self.steps
    }

    /// The steps of a shortest way out, or the maze's `maze.par` if that is more. A puzzle past
    /// [the search's limit](Solution::find) has no par, unless it sets one.
    #[must_use]
    pub const fn par(&self) -> Option<u64> {
        self.par
    }

    /// The rating of a win: 3 within a fifth over par, 2 within twice par, and otherwise 1. With no par there is none.
    #[must_use]
    pub fn stars(&self) -> Option<u8> {
        let par = self.par?;
        let (is_close, is_fair) = (self.steps * 5 <= par * 6, self.steps <= par * 2);
        (self.outcome() == Outcome::Won).then_some(1 + u8::from(is_fair) + u8::from(is_close))
    }

    /// The way of the player's last step, or before the first step the first open way.
    #[must_use]
    pub const fn heading(&self) -> Dir {
        self.position.heading()
    }

    /// The ghosts, in the order in which `maze.ghosts` is dealt.
    #[must_use]
    pub fn ghosts(&self) -> &[Ghost] {
        self.position.ghosts()
    }

    /// Whether the player has stood on `pos`.
    #[must_use]
    pub fn has_visited(&self, pos: Pos) -> bool {
        self.trail.contains(pos)
    }

    /// Whether `maze.fog` is on.
    #[must_use]
    pub const fn has_fog(&self) -> bool {
        self.fog.is_some()
    }

    /// What the player knows of `pos`. Without fog, everything is in sight.
    #[must_use]
    pub fn sight(&self, pos: Pos) -> Sight {
        self.fog.as_ref().map_or(Sight::Visible, |fog| fog.sight(pos))
    }

    /// Whether the player has picked up the key of this colour.
    #[must_use]
    pub const fn has_key(&self, color: KeyColor) -> bool {
        self.position.bag().keys.contains(color)
    }

    /// The gems still to take. The exit is open when there is none.
    #[must_use]
    pub fn gems_left(&self) -> usize {
        self.board.puzzle().gems_left(self.position.bag())
    }

    /// The tile at `pos` as it is now: a gem that is taken is floor, and so are the keys and locks of a colour that
    /// is held.
    #[must_use]
    pub fn tile_at(&self, pos: Pos) -> Tile {
        self.board.puzzle().tile_at(pos, self.position.bag())
    }

    /// The directions in which a step succeeds now.
    #[must_use]
    pub fn exits(&self) -> Dirs {
        self.position.exits(&self.board)
    }

    /// The cells that the last tick took the player through, both ends included: more than two on ice, or through
    /// a portal, which comes before its twin. Empty if the player did not move.
    #[must_use]
    pub fn last_path(&self) -> &[Pos] {
        &self.last_path
    }

    /// The next steps of a shortest way out, at most `most` of them, or none if no way is found.
    /// It takes no notice of ghosts. Past [the search's limit](Solution::find) the way may be longer.
    #[must_use]
    pub fn hint(&self, most: usize) -> Vec<Dir> {
        let at = self.player();
        match self.board.to_goal() {
            _ if self.is_over() => Vec::new(),
            Some(to_goal) => to_goal.moves_from(at).take(most).collect(),
            None => {
                let found = Solver::solve(self.board.puzzle(), at, self.position.bag());
                found.into_iter().flat_map(|(moves, _)| moves).take(most).collect()
            }
        }
    }

    /// The steps of a win from here that gets past the ghosts, if [the search](Solution::past_ghosts) finds one.
    #[must_use]
    pub fn way_to_win(&self) -> Option<Vec<Dir>> {
        let direct = Some(self.hint(usize::MAX)).filter(|moves| !moves.is_empty())?;
        planner::past_ghosts(&self.board, &self.position, &direct, Effort::Full).ok().map(|(moves, _)| moves)
    }

    /// Whether ice or one-way cells have left the player with no way to win, even with no ghost.
    /// The search is short enough for every step, and in doubt the answer is no.
    #[must_use]
    pub fn is_stuck(&self) -> bool {
        const LIMIT: u64 = 200_000;
        match self.board.to_goal() {
            _ if self.is_over() => false,
            Some(to_goal) => to_goal.get(self.player()).is_none(),
            None if self.maze().tiles().cells().len() as u64 > LIMIT => false,
            None => {
                let mut solver = Solver::with_limit(self.board.puzzle(), LIMIT);
                solver.search(self.player(), self.position.bag(), Aim::Any).err() == Some(Failure::Impossible)
            }
        }
    }

    /// The steps that set off toward `dir` and follow a corridor round its corners, to the next junction, dead
    /// end or goal. In a room they go straight on, to a wall or a new opening. They stop when a ghost is near,
    /// and before a portal, a one-way cell, ice or anything to pick up.
    ///
    /// Nothing is played: [`tick`](Game::tick) each of them. With a wall in the way there is none.
    #[must_use]
    pub fn run(&self, dir: Dir) -> Vec<Dir> {
        run::steps(&self.board, self.position.clone(), &self.scent, dir)
    }

    /// A digest of all that decides the game from here.
    pub(crate) fn position_checksum(&self) -> u64 {
        self.position.checksum()
    }

    /// The [`position_checksum`](Self::position_checksum) before each of `moves`, as far as the game lasts.
    pub(crate) fn position_checksums(&self, moves: &[Dir]) -> Vec<u64> {
        let mut position = self.position.clone();
        let before = |&dir: &Dir| {
            let checksum = (position.outcome() == Outcome::Playing).then(|| position.checksum())?;
            position.step(&self.board, &self.scent, dir);
            Some(checksum)
        };
        moves.iter().map_while(before).collect()
    }

    fn step(&mut self, dir: Dir) {
        let (from, keys, gems_left) = (self.player(), self.position.bag().keys, self.gems_left());
        if !self.position.step(&self.board, &self.scent, dir) {
            self.events.push(Event::Bumped { dir });
            return;
        }
        let (puzzle, to) = (self.board.puzzle(), self.player());
        self.steps += 1;
        // A ghost may have cut the slide short.
        let passed = puzzle.as_seen(puzzle.slide(from, dir, keys)).take_while(|&cell| cell != to);
        self.last_path.extend([from].into_iter().chain(passed).chain([to]));
        for &cell in &self.last_path[1..] {
            self.trail.insert(cell);
            if let Some(fog) = &mut self.fog {
                fog.look_from(puzzle.map(self.position.bag().keys), cell);
            }
        }
        self.events.push(Event::Stepped { cell: to });
        let portal = puzzle.maze.map().twin(to).filter(|portal| self.last_path[1..].contains(portal));
        self.events.extend(portal.map(|from| Event::Teleported { from, to }));
        if let Some(color) = puzzle.maze.tile(to).key().filter(|_| self.position.bag().keys != keys) {
            self.events.push(Event::KeyTaken { cell: to, color });
        } else if self.gems_left() < gems_left {
            self.events.push(Event::GemTaken { cell: to, left: gems_left - 1 });
        }
        if let Some(ghost) = self.position.captor() {
            self.events.push(Event::Caught { ghost });
        } else if self.outcome() == Outcome::Won {
            self.events.push(Event::Escaped);
        }
    }
}

impl Game for Escape {
    type Event = Event;

    const NAME: &'static str = "maze";

    fn check(maze: &Maze) -> Problems {
        check::check(maze)
    }

    /// The endless levels, which follow the three classic ones: level 4 is 27 x 21, and they grow up to level 33.
    fn generate(seed: u64, level: u32) -> Maze {
        generate::maze_level(seed, level)
    }

    fn start(setup: &Setup) -> Result<Self, Problems> {
        setup.check_with::<Self>(1, check::check_alone)?;
        let maze = setup.maze::<Self>(setup.level());
        let start = maze.start().expect("a checked maze has a start");
        let board = Board::new(maze, setup.meets_on_portals());
        let maze = board.maze();
        let steps_to_win =
            |aim| Some(Solver::new(board.puzzle()).search(start, &Bag::default(), aim).ok()?.steps);
        let shortest = match board.to_goal() {
            Some(to_goal) => to_goal.get(start).map(u64::from),
            None => steps_to_win(Aim::Shortest),
        };
        let own_par = maze.settings().read(keys::MAZE_PAR).map(u64::from);
        let par = shortest.max(own_par);
        // The scores in replays of the first rules rest on this guess.
        let guess = (shortest.is_none() && setup.rules_version() == 1)
            .then(|| steps_to_win(Aim::Any).unwrap_or(maze.map().count_open() as u64));
        let mut trail = CellSet::new(maze.map());
        trail.insert(start);
        Ok(Self {
            position: Position::new(&board, start, setup.seed()),
            scent: Scent::default(),
            trail,
            last_path: Vec::new(),
            fog: maze
                .settings()
                .read(keys::MAZE_FOG)
                .then(|| Fog::new(board.puzzle().map(KeySet::NONE), start)),
            level: setup.level(),
            par,
            scored_against: par.max(guess),
            steps: 0,
            ticks: 0,
            events: Vec::with_capacity(2),
            board: Arc::new(board),
        })
    }

    fn tick(&mut self, input: impl Into<Input>) -> &[Event] {
        self.events.clear();
        self.last_path.clear();
        if !self.is_over() {
            self.ticks += 1;
            if let Some(dir) = input.into().get(0) {
                self.step(dir);
            }
        }
        &self.events
    }

    fn events(&self) -> &[Event] {
        &self.events
    }

    fn maze(&self) -> &Maze {
        self.board.maze()
    }

    fn player(&self) -> Pos {
        self.position.player()
    }

    fn level(&self) -> u32 {
        self.level
    }

    /// [`Escape::PAR_SCORE`] times par over the steps for a win, and at least 1. A win with no par scores in full.
    fn score(&self) -> u64 {
        let of_win = |par: u64| (Self::PAR_SCORE * par / self.steps).max(1);
        if self.outcome() == Outcome::Won { self.scored_against.map_or(Self::PAR_SCORE, of_win) } else { 0 }
    }

    fn ticks(&self) -> u64 {
        self.ticks
    }

    fn outcome(&self) -> Outcome {
        self.position.outcome()
    }

    fn tick_length(&self) -> Option<Duration> {
        None
    }

    fn checksum(&self) -> u64 {
        Checksum::new().add(self.ticks).add(self.steps).add(self.position.checksum()).finish()
    }
}
