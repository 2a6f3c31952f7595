//! Pac-Man, by the arcade's rules or turn by turn, on any maze.
//!
//! ```
//! use grid_core::games::pacman::{Event, Pacman};
//! use grid_core::{Dir, Game, Maze};
//!
//! let mut game = Pacman::new(&Maze::from_picture("#P..o#")?, 7)?;
//! assert_eq!(game.dots().map(|cell| cell.x).collect::<Vec<_>>(), [2, 3, 4]);
//! while !game.tick(Dir::Right).iter().any(|event| matches!(event, Event::LevelCleared { .. })) {}
//! assert_eq!((game.score(), game.dots_left()), (70, 0));
//! # Ok::<(), grid_core::Problems>(())
//! ```
//!
//! # Where the rules depart from the arcade's
//!
//! | In the arcade | Here |
//! |---|---|
//! | The stick is held | The last key counts as held, because most terminals report no key release |
//! | A ghost and the player who swap cells pass through each other | They collide |
//! | Counts assume 244 dots | Every count of dots is scaled to the maze's dots, and stays at least 1 |
//! | Eyes steer for the door by sight | They take a shortest path, so that they get home on any maze |
//! | Actors start between two cells, and speeds follow bit patterns | They start in the middle of a cell, and a counter gives the same average speeds |
//! | Frightened ghosts follow a fixed sequence | They have the same odds, drawn from the game's seed |
//! | There are four ghosts | Each further ghost waits for 30 more dots. With no Blinky, Inky goes by his own cell. A ghost's place in the list, not its name, says when it leaves. With no fourth ghost in a house, the rules wait for the last that is in one |
//! | There is one house | Each ghost returns to its own seat, and one that starts outside borrows the first. With no house it revives where it started, once the player is more than two steps away |
//! | Level 256 is broken | Levels go on, all like level 21 |

mod board;
mod clocks;
mod dots;
mod duel;
mod event;
mod fruit;
mod ghost;
mod level;
mod mode;
mod phases;
mod play;
mod race;
mod release;
mod state;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

pub use event::{Eaten, Event};
pub use fruit::Fruit;
pub use ghost::{Ghost, GhostState};
pub use mode::{Mode, Phase};

use self::board::Board;
use self::clocks::{Fright, Waves};
use self::dots::Dots;
use self::duel::Duel;
use self::level::LevelRules;
use self::race::Race;
use self::release::Release;
use super::{Checksum, Game, Input, Outcome, Setup, checks};
use crate::chase::Chaser;
use crate::movement::{Spot, Stride};
use crate::settings::keys;
use crate::{Dir, Maze, Pos, Problem, Problems, Rng, Tile};

const TICK: Duration = Duration::from_nanos(16_666_667);
const FRUIT_STREAM: u64 = 1;

/// A library user's chasers, by ghost.
type Chasers = BTreeMap<usize, Arc<dyn Chaser>>;

/// A game of Pac-Man. Most of its controls are those of [`Game`]; the [module](self) has an example.
///
/// With two players, [`Game::player`] is the cell of Pac-Man, whoever is the [runner](Self::runner).
#[derive(Debug, Clone)]
pub struct Pacman {
    setup: Arc<Setup>,
    chasers: Arc<Chasers>,
    last_level: Option<u32>,
    ticks: u64,
    score: u64,
    eaten: Eaten,
    lives: u32,
    has_had_extra_life: bool,
    fruit_rng: Rng,
    phase: Phase,
    phase_ticks: u32,
    events: Vec<Event>,
    duel: Option<Duel>,

    // These start again with each level.
    level: u32,
    board: Arc<Board>,
    level_rules: LevelRules,
    dots: Dots,
    race: Option<Race>,

    // These start again with each life.
    player: Player,
    ghosts: Vec<Ghost>,
    ghost_rng: Rng,
    waves: Waves,
    fright: Fright,
    release: Release,
    /// Its cell, and its ticks left.
    fruit: Option<(Pos, u32)>,
    catcher: Option<usize>,
}

#[derive(Debug, Clone)]
struct Player {
    spot: Spot,
    heading: Dir,
    wanted: Option<Dir>,
    stride: Stride,
    halted_rounds: u32,
}

impl Player {
    fn new(start: Pos) -> Self {
        let stride = Stride::default();
        Self { spot: Spot::centre(start), heading: Dir::Left, wanted: None, stride, halted_rounds: 0 }
    }
}

impl Game for Pacman {
    type Event = Event;

    const NAME: &'static str = "pacman";

    fn check(maze: &Maze) -> Problems {
        let mut problems = Problems::default();
        let reach = checks::reach_from_start(maze, &mut problems);
        if maze.count(Tile::Dot) + maze.count(Tile::Pellet) == 0 {
            problems.push(Problem::error("the maze has no dots").with_help("put a `.` or an `o` to eat"));
        }
        checks::check_portals(maze, &mut problems);
        checks::warn_of_puzzle_tiles(maze, Self::NAME, &mut problems);
        if let Some(reach) = reach {
            let dots = || maze.find(Tile::Dot).chain(maze.find(Tile::Pellet));
            checks::require_reachable(maze, &reach, dots(), &mut problems);
            let reachable_dots = dots().filter(|&dot| reach.get(dot).is_some());
            checks::warn_of_no_return(maze, &reach, reachable_dots, "the dot", &mut problems);
            checks::check_houses(maze, &reach, &mut problems);
            problems.push_each(maze.find(Tile::Fruit).filter(|&cell| reach.get(cell).is_none()), |cell| {
                Problem::warning("this fruit is unreachable: the player has no way to it")
                    .with_help("open a wall on the way, or move it")
                    .with_cell(cell)
            });
        }
        problems
    }

    fn generate(seed: u64, level: u32) -> Maze {
        // A long stride, so that the later levels of one seed are not the first levels of the next seeds.
        const STRIDE: u64 = 0x9e37_79b9_7f4a_7c15;
        crate::generate::pacman(seed.wrapping_add(STRIDE.wrapping_mul(level.saturating_sub(1).into())))
    }

    fn start(setup: &Setup) -> Result<Self, Problems> {
        setup.check::<Self>(Input::MAX_PLAYERS)?;
        if setup.players() > 1 {
            duel::check(setup)?;
        }
        Ok(Self::on_board(Arc::new(setup.clone()), Arc::new(Board::new(setup.maze::<Self>(setup.level())))))
    }

    #[inline]
    fn tick(&mut self, input: impl Into<Input>) -> &[Event] {
        let input = input.into();
        let key = self.duel.as_mut().map_or(input.get(0), |duel| duel.deal(input));
        self.step(key);
        &self.events
    }

    fn events(&self) -> &[Event] {
        &self.events
    }

    #[inline]
    fn maze(&self) -> &Maze {
        &self.board.maze
    }

    #[inline]
    fn player(&self) -> Pos {
        self.player.spot.cell()
    }

    fn level(&self) -> u32 {
        self.level
    }

    fn score(&self) -> u64 {
        self.score_of(0)
    }

    fn ticks(&self) -> u64 {
        self.ticks
    }

    #[inline]
    fn outcome(&self) -> Outcome {
        match (self.phase, self.duel) {
            (Phase::Over, Some(duel)) => duel.outcome(self.score),
            (Phase::Over, None) if self.lives == 0 => Outcome::Lost,
            (Phase::Over, None) => Outcome::Won,
            _ => Outcome::Playing,
        }
    }

    fn tick_length(&self) -> Option<Duration> {
        (self.board.mode == Mode::Arcade).then_some(TICK)
    }

    fn checksum(&self) -> u64 {
        let mut sum = Checksum::new();
        sum.add(self.ticks).add(self.score).add(self.level).add(self.lives);
        sum.add(self.phase as u8).add(self.phase_ticks).add(self.waves.passed).add(self.waves.ticks);
        sum.add(self.fright.ticks_left).add(self.fruit.map_or(0, |(_, ticks_left)| ticks_left));
        sum.add(self.ghost_rng.clone().word());
        add_place(&mut sum, self.player.spot, self.player.heading);
        self.ghosts.iter().for_each(|ghost| ghost.add_to(&mut sum));
        self.dots.eaten.iter().for_each(|&word| _ = sum.add(word));
        if let Some(race) = self.race {
            sum.add(race.ticks_left);
        }
        sum.finish()
    }
}

impl Pacman {
    /// The game at its start. `board` is that of the first level.
    fn on_board(setup: Arc<Setup>, board: Arc<Board>) -> Self {
        let (level, duel) = (setup.level(), (setup.players() > 1).then(Duel::default));
        let settings = board.maze.settings();
        // A run of a game for two is one life on one level.
        let one = duel.map(|_| 1);
        let levels = one.or(settings.read(keys::PACMAN_LEVELS)).or((board.mode == Mode::Turns).then_some(1));
        let mut game = Self {
            chasers: Arc::default(),
            last_level: levels.map(|levels| level + levels - 1),
            ticks: 0,
            score: 0,
            eaten: Eaten::default(),
            lives: one.unwrap_or(settings.read(keys::PACMAN_LIVES)),
            has_had_extra_life: duel.is_some(),
            fruit_rng: Rng::with_stream(setup.seed(), FRUIT_STREAM),
            phase: Phase::Ready,
            phase_ticks: 0,
            events: Vec::new(),
            level,
            level_rules: board.level_rules(level),
            dots: Dots::new(&board.maze, board.dots),
            player: Player::new(board.start),
            ghosts: Vec::new(),
            ghost_rng: Rng::new(setup.seed()),
            waves: Waves::default(),
            fright: Fright::default(),
            release: Release::default(),
            fruit: None,
            catcher: None,
            race: Race::on(&board.maze),
            duel,
            board,
            setup,
        };
        game.reset_actors();
        game.update_elroy();
        game.skip_pauses();
        game.events.clear();
        game
    }

    fn step(&mut self, key: Option<Dir>) {
        self.events.clear();
        if self.phase == Phase::Over {
            return;
        }
        self.ticks += 1;
        self.phase_ticks = self.phase_ticks.saturating_add(1);
        self.player.wanted = key.or(self.player.wanted);
        match (self.board.mode, self.phase) {
            (Mode::Turns, _) => key.into_iter().for_each(|key| self.play_turn(key)),
            (Mode::Arcade, Phase::Playing) => {
                self.play_tick();
                self.end_if_overtaken();
            }
            (Mode::Arcade, pause) => {
                if pause == Phase::GhostEaten {
                    self.move_older_eyes();
                }
                if pause.length() == Some(self.phase_ticks) {
                    self.end_pause();
                    self.skip_pauses();
                }
            }
        }
    }
}

fn add_place(sum: &mut Checksum, spot: Spot, heading: Dir) {
    let (dx, dy) = spot.offset();
    sum.add_pos(spot.cell()).add(dx as u32).add(dy as u32).add(heading as u8);
}
