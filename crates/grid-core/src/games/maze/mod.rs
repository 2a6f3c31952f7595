//! Find the way out, turn by turn. One game is one maze.

mod cells;
mod fog;
mod position;
mod run;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Duration;

pub use fog::Sight;
pub use position::Ghost;

pub(crate) use position::{Board, Position};

use self::cells::CellSet;
use self::fog::Fog;
use super::{Checksum, Game, Input, Outcome, Setup, checks, sealed};
use crate::chase::Scent;
use crate::settings::keys;
use crate::{Dir, Maze, Pos, Problem, Problems, generate};

/// Something that happened in a tick of [`Escape`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(tag = "event", rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Event {
    /// The player moved one cell.
    #[non_exhaustive]
    Stepped {
        /// The new cell.
        cell: Pos,
    },
    /// A wall was in the way, and nothing moved.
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
}

/// A walk from the start to any of the maze's [goals](Maze::goals), past its ghosts if it has any.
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
    fog: Option<Fog>,
    level: u32,
    par: u64,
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

    /// The steps of a shortest way out, or the maze's `maze.par` if that is more.
    #[must_use]
    pub const fn par(&self) -> u64 {
        self.par
    }

    /// The rating of a win: 3 within a fifth over par, 2 within twice par, and otherwise 1.
    #[must_use]
    pub fn stars(&self) -> Option<u8> {
        let (is_close, is_fair) = (self.steps * 5 <= self.par * 6, self.steps <= self.par * 2);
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

    /// The next steps of a shortest way out, at most `most` of them. It takes no notice of ghosts.
    #[must_use]
    pub fn hint(&self, most: usize) -> Vec<Dir> {
        let mut at = self.player();
        let next_step = || {
            let dir = self.board.to_goal().downhill(at)?;
            at = self.maze().map().step(at, dir)?;
            Some(dir)
        };
        std::iter::from_fn(next_step).take(if self.is_over() { 0 } else { most }).collect()
    }

    /// The steps that set off toward `dir` and follow a corridor round its corners, to the next junction, dead
    /// end or goal. In a room they go straight on, to a wall or a new opening. They stop when a ghost is near.
    ///
    /// Nothing is played: [`tick`](Game::tick) each of them. With a wall in the way there is none.
    #[must_use]
    pub fn run(&self, dir: Dir) -> Vec<Dir> {
        run::steps(&self.board, self.position.clone(), &self.scent, dir)
    }

    /// All that decides the game from here, for a search that has no use for the trail and the fog.
    pub(crate) fn parts(&self) -> (&Board, &Position) {
        (&self.board, &self.position)
    }

    fn step(&mut self, dir: Dir) {
        if !self.position.step(&self.board, &self.scent, dir) {
            self.events.push(Event::Bumped { dir });
            return;
        }
        let to = self.player();
        self.steps += 1;
        self.trail.insert(to);
        if let Some(fog) = &mut self.fog {
            fog.look_from(self.board.maze().map(), to);
        }
        self.events.push(Event::Stepped { cell: to });
        if let Some(ghost) = self.position.captor() {
            self.events.push(Event::Caught { ghost });
        } else if self.outcome() == Outcome::Won {
            self.events.push(Event::Escaped);
        }
    }
}

impl sealed::Sealed for Escape {}

impl Game for Escape {
    type Event = Event;

    const NAME: &'static str = "maze";

    fn check(maze: &Maze) -> Problems {
        let mut problems = Problems::default();
        let reach = checks::reach_from_start(maze, &mut problems);
        if maze.goals().next().is_none() {
            problems
                .push(Problem::error("the maze has no exit").with_help("put an `E` where the way out is"));
        }
        if let Some(reach) = reach {
            checks::require_reachable(maze, &reach, maze.goals(), &mut problems);
            checks::check_houses(maze, &reach, &mut problems);
        }
        problems
    }

    /// The endless levels, which follow the three classic ones: level 4 is 27 x 21, and they grow up to level 33.
    fn generate(seed: u64, level: u32) -> Maze {
        generate::maze_level(seed, level)
    }

    fn start(setup: &Setup) -> Result<Self, Problems> {
        setup.check::<Self>(1)?;
        let maze = setup.maze::<Self>(setup.level());
        let start = maze.start().expect("a checked maze has a start");
        let board = Board::new(maze);
        let maze = board.maze();
        let shortest = board.to_goal().get(start).expect("a checked maze has a way out");
        let mut trail = CellSet::new(maze.map());
        trail.insert(start);
        Ok(Self {
            position: Position::new(&board, start, setup.seed()),
            scent: Scent::default(),
            trail,
            fog: maze.settings().read(keys::MAZE_FOG).then(|| Fog::new(maze.map(), start)),
            level: setup.level(),
            par: shortest.max(maze.settings().read(keys::MAZE_PAR).unwrap_or(0)).into(),
            steps: 0,
            ticks: 0,
            events: Vec::with_capacity(2),
            board: Arc::new(board),
        })
    }

    fn tick(&mut self, input: impl Into<Input>) -> &[Event] {
        self.events.clear();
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

    /// [`Escape::PAR_SCORE`] times par over the steps for a win, and at least 1. Otherwise 0.
    fn score(&self) -> u64 {
        if self.outcome() == Outcome::Won { (Self::PAR_SCORE * self.par / self.steps).max(1) } else { 0 }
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
