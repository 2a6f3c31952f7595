//! One line of play: its steps from cell to cell, and what it is worth.

use crate::games::pacman::{Event, Ghost, Mode, Pacman};
use crate::path::Distances;
use crate::{Dir, Dirs, Game, Pos, Tile};

/// How long a step lasts when it is spent standing before a wall.
const WAIT_TICKS: u32 = 8;
/// The steps between two reversals, at least, so that the player never trembles.
const STEADY_STEPS: u32 = 3;

// Worths and costs, in the arcade's points.
/// More than a dot scores, because it also brings the next level nearer.
const DOT: i64 = 40;
const LOOSE_END: i64 = 35;
/// What a step earns on average, and so what finishing the level a step sooner is worth.
const STEP: i64 = 30;
/// Beyond its points: the first fruits would hardly pay for the way, but a good player takes them.
const FRUIT: i64 = 400;
/// Against the clock: the dots, the pellets and the fruit that it brings.
const REFILL: i64 = 2500;
const REVERSAL: i64 = 40;
const WAIT: i64 = 20;
const PELLET_STAKE: i64 = 2000;
const PELLET_STAKE_A_TICK: i64 = 10;
const DEATH: i64 = 1_000_000;
/// For each step since the catch: a later one leaves more time to find a way out.
const STEP_DEAD: i64 = 1000;

/// How a life, a level or the game ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Ending {
    Caught,
    Cleared,
    TimeUp,
}

/// Holds `key` until the player is in another cell or has waited a while, and shows `notice` each event.
pub(super) fn step(game: &mut Pacman, key: Dir, mut notice: impl FnMut(&Pacman, Event)) -> Option<Ending> {
    let (from, is_turn) = (game.player(), game.mode() == Mode::Turns);
    // A portal beside its twin leads back to the same cell.
    let is_wait = game.maze().map().step_or_stay(from, key) == from;
    for ticks in 1.. {
        game.tick(key);
        for &event in game.events() {
            notice(game, event);
            match event {
                Event::Caught { .. } => return Some(Ending::Caught),
                Event::LevelCleared { .. } => return Some(Ending::Cleared),
                Event::TimeUp => return Some(Ending::TimeUp),
                _ => {}
            }
        }
        if is_turn || game.player() != from || (is_wait && ticks == WAIT_TICKS) {
            break;
        }
    }
    wait_out_pause(game);
    None
}

pub(super) fn wait_out_pause(game: &mut Pacman) {
    while game.phase().length().is_some() {
        game.tick(None);
    }
}

/// Lines that agree in this have much the same future, so the search needs few of them.
pub(super) type Situation = (Option<Ending>, Pos, Dir, bool);

#[derive(Debug, Clone)]
pub(super) struct Line {
    pub(super) game: Pacman,
    pub(super) ending: Option<Ending>,
    /// The keys that lead here from the present, two bits each and the first lowest.
    keys: u128,
    gains: i64,
    /// What the pellet in effect was charged. It counts only once the fright is over and has had its chance to pay.
    stake: i64,
    steps_since_reversal: u32,
}

impl Line {
    pub(super) const MOST_STEPS: u32 = u128::BITS / 2;

    pub(super) fn new(game: &Pacman) -> Self {
        let ending = game.is_over().then_some(Ending::Caught);
        Self { game: game.clone(), ending, keys: 0, gains: 0, stake: 0, steps_since_reversal: STEADY_STEPS }
    }

    pub(super) const fn first_key(&self) -> Dir {
        Dir::ALL[(self.keys & 0b11) as usize]
    }

    pub(super) const fn drop_first_key(&mut self) {
        self.keys >>= 2;
    }

    /// The keys worth trying next. One that leads into a wall waits there.
    pub(super) fn choices(&self) -> Dirs {
        let (exits, heading) = (self.game.maze().map().exits(self.game.player()), self.game.heading());
        if self.ending.is_some() {
            return Dirs::NONE.with(heading);
        }
        let may_reverse =
            self.steps_since_reversal >= STEADY_STEPS || exits.len() == 1 || self.game.mode() == Mode::Turns;
        if may_reverse { exits } else { exits.without(heading.opposite()) }.with(heading)
    }

    /// Takes `key` as the step at `place`, counted from the present. Returns the ticks that it played.
    pub(super) fn extend(&mut self, key: Dir, place: u32, is_hungry: bool) -> u64 {
        self.keys |= (key as u128) << (2 * place);
        if let Some(ending) = self.ending {
            self.gains += match ending {
                Ending::Caught => -STEP_DEAD,
                Ending::Cleared => STEP,
                Ending::TimeUp => 0,
            };
            return 0;
        }
        let (from, start) = (self.game.player(), self.game.ticks());
        let is_reversal = key == self.game.heading().opposite();
        let in_arcade_points = if self.game.mode() == Mode::Turns { 10 } else { 1 };
        let (gains, stake) = (&mut self.gains, &mut self.stake);
        self.ending = step(&mut self.game, key, |game, event| match event {
            Event::DotEaten { cell, .. } => *gains += dot_worth(game, cell),
            Event::PelletEaten { cell, .. } => {
                *stake = if is_hungry { 0 } else { pellet_stake(game) };
                *gains += dot_worth(game, cell) - *stake;
            }
            Event::FruitEaten { points, .. } => *gains += i64::from(points) * in_arcade_points + FRUIT,
            Event::HalfRefilled { .. } => *gains += REFILL,
            Event::Caught { .. } => *gains -= DEATH,
            _ => *gains += i64::from(event.points()) * in_arcade_points,
        });
        self.steps_since_reversal = if is_reversal { 0 } else { self.steps_since_reversal + 1 };
        self.gains -= i64::from(is_reversal) * REVERSAL + i64::from(self.game.player() == from) * WAIT;
        self.game.ticks() - start
    }

    pub(super) fn situation(&self) -> Situation {
        (self.ending, self.game.player(), self.game.heading(), self.game.fright_ticks_left() > 0)
    }

    /// `hunger` is the way to the dots and their number, while none is in sight.
    pub(super) fn worth(&self, hunger: Option<(&Distances, u32)>) -> i64 {
        let is_hunting = self.ending.is_none() && self.game.ghosts().iter().any(Ghost::is_frightened);
        let walk = hunger
            .filter(|&(_, dots_left)| self.ending.is_none() && self.game.dots_left() == dots_left)
            .and_then(|(to_dots, _)| to_dots.get(self.game.player()));
        self.gains + i64::from(is_hunting) * self.stake - i64::from(walk.unwrap_or(0)) * DOT
    }
}

/// Finishing a run of dots is worth more than cutting one in two, which leaves a piece to come back for.
fn dot_worth(game: &Pacman, cell: Pos) -> i64 {
    let beside = game.maze().map().neighbours(cell).filter(|&(_, next)| game.dot_at(next).is_some()).count();
    DOT + LOOSE_END * (1 - beside.min(2) as i64)
}

/// What a pellet might have earned later. That is less when the fright is short or the level nearly done.
fn pellet_stake(game: &Pacman) -> i64 {
    let (maze, ticks) = (game.maze(), i64::from(game.fright_ticks_left() * game.mode().tick_worth()));
    // Against the clock, a pellet that is saved holds up the refill of its half.
    let in_the_half = game.dots_left_by_half().map(|halves| halves[0].min(halves[1]));
    let dots_left = i64::from(in_the_half.unwrap_or(game.dots_left())) - maze.count(Tile::Pellet) as i64;
    let full = (ticks * PELLET_STAKE_A_TICK).min(PELLET_STAKE) * game.ghosts().len().min(4) as i64 / 4;
    let half_the_dots = maze.count(Tile::Dot) as i64 / 2 + 1;
    full * dots_left.clamp(0, half_the_dots) / half_the_dots
}
