use super::bag::Bag;
use super::obstacle::{obstacle, plain_obstacle};
use super::planner::{self, Effort};
use super::puzzle::Puzzle;
use super::solver::{self, Aim, Failure, Solver};
use super::{Board, Position};
use crate::{Dir, Maze, Pos, Problem};

/// A way to win a maze, by the rules of all its tiles.
///
/// ```
/// use grid_core::games::maze::Solution;
/// use grid_core::{Dir, Maze};
///
/// let solution = Solution::find(&Maze::from_picture("rP:::RE")?).unwrap();
/// assert_eq!(solution.moves(), [Dir::Left, Dir::Right, Dir::Right, Dir::Right]);
///
/// let unsolved = Solution::find(&Maze::from_picture("PRrE")?).unwrap_err();
/// assert_eq!(unsolved.message(), "the red key is behind the red lock");
/// # Ok::<(), grid_core::Problems>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Solution {
    moves: Vec<Dir>,
    cells: Vec<Pos>,
    is_shortest: bool,
}

impl Solution {
    /// A shortest way from the start to a goal, with every gem. It takes no notice of ghosts.
    ///
    /// The search tries 20 million steps, and 16 more for each cell of the maze. Past that limit it looks for any
    /// win, nearest gem first.
    ///
    /// # Errors
    /// An [error](Problem::is_error) that says what is in the way, or a warning if it found no win within the limit.
    pub fn find(maze: &Maze) -> Result<Self, Problem> {
        Self::between(maze, start_of(maze)?, None)
    }

    /// As [`find`](Self::find), but from another cell. With `to`, that cell is the only goal and no gem is needed.
    ///
    /// # Errors
    /// As for [`find`](Self::find).
    pub fn between(maze: &Maze, from: Pos, to: Option<Pos>) -> Result<Self, Problem> {
        if !maze.map().is_open(from) {
            return Err(Problem::error(format!("cell {from} is no floor")));
        }
        let puzzle = to.map_or_else(|| Puzzle::new(maze), |to| Puzzle::to_cell(maze, to));
        match Solver::solve(&puzzle, from, &Bag::default()) {
            Ok((moves, aim)) => Ok(Self::new(&puzzle, from, moves, aim)),
            Err(Failure::Impossible) => Err(obstacle(&puzzle, from)),
            Err(Failure::PastLimit) => Err(plain_obstacle(&puzzle, from).unwrap_or_else(|| {
                past_limit("no way to win was found")
                    .with_help("it may have none: use fewer gems or keys to be sure")
            })),
        }
    }

    /// A win that gets past the maze's ghosts too, in the game with this `seed`. Only random ghosts depend on that.
    ///
    /// This search plays ahead for a number of steps that shrinks as the maze grows.
    ///
    /// # Errors
    /// As for [`find`](Self::find), or an error if the ghosts catch the player on every way, or a warning if the
    /// search passed its limit first.
    pub fn past_ghosts(maze: &Maze, seed: u64) -> Result<Self, Problem> {
        Self::with_effort(maze, seed, Effort::Full)
    }

    pub(super) fn with_effort(maze: &Maze, seed: u64, effort: Effort) -> Result<Self, Problem> {
        let (alone, start) = (Self::find(maze)?, start_of(maze)?);
        let board = Board::new(maze.clone(), true);
        let position = Position::new(&board, start, seed);
        match planner::past_ghosts(&board, &position, &alone.moves, effort) {
            Ok((moves, _)) if moves == alone.moves => Ok(alone),
            Ok((moves, aim)) => Ok(Self::new(board.puzzle(), start, moves, aim)),
            Err(failure) => {
                let message = match failure {
                    Failure::Impossible => "no win was found: the ghosts catch the player on every way",
                    Failure::PastLimit => "no win past the ghosts was found within the search's limit",
                };
                let fix = "add a loop to lead them round, or lower `maze.ghost_speed`";
                // A check lets the maze be played even so: random ghosts go otherwise with another seed.
                let problem = match (failure, effort) {
                    (Failure::Impossible, Effort::Full) => Problem::error(message),
                    _ => Problem::warning(message),
                };
                Err(problem.with_help(fix).with_cell(start))
            }
        }
    }

    /// The keys to press. A slide is one.
    #[must_use]
    pub fn moves(&self) -> &[Dir] {
        &self.moves
    }

    /// Every cell on the way, both ends included. A portal comes before its twin.
    #[must_use]
    pub fn cells(&self) -> &[Pos] {
        &self.cells
    }

    /// False if the search passed its limit before it could rule out a shorter way.
    #[must_use]
    pub const fn is_shortest(&self) -> bool {
        self.is_shortest
    }

    /// A warning that names the limit, unless it [is a shortest way](Self::is_shortest).
    #[must_use]
    pub fn warning(&self) -> Option<Problem> {
        (!self.is_shortest).then(|| past_limit("it can be won, but no shortest way was found"))
    }

    fn new(puzzle: &Puzzle, from: Pos, moves: Vec<Dir>, aim: Aim) -> Self {
        let (mut cells, mut bag) = (vec![from], Bag::default());
        for &dir in &moves {
            let at = cells[cells.len() - 1];
            puzzle.take(at, &mut bag);
            cells.extend(puzzle.as_seen(puzzle.slide(at, dir, bag.keys)));
        }
        Self { moves, cells, is_shortest: aim == Aim::Shortest }
    }
}

fn past_limit(what: &str) -> Problem {
    Problem::warning(format!(
        "{what} within the search's limit of {} million steps",
        solver::LIMIT / 1_000_000
    ))
}

fn start_of(maze: &Maze) -> Result<Pos, Problem> {
    maze.start().ok_or_else(crate::games::checks::no_start)
}
