//! Snake, for one player or two: one tick is one step.

mod body;
mod event;
mod field;
mod hazards;
mod rules;
mod start;
mod step;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;
use std::time::Duration;

pub use body::{Body, Segment};
pub use event::{Death, Event};
pub use rules::Rules;

use super::{Checksum, Course, Game, Input, Outcome, Setup};
use crate::{Maze, Pos, Problems, Rng, generate};
use field::Field;

/// A game of Snake.
///
/// ```
/// use grid_core::games::snake::{Death, Snake};
/// use grid_core::{Dir, Game, Maze, Pos};
///
/// let maze = Maze::from_picture("#########\n#...P...#\n#.......#\n#########")?;
/// let mut game = Snake::new(&maze, 7)?;
/// game.tick(None);
/// assert_eq!(game.snake().head(), Pos::new(5, 1));
/// game.tick(Dir::Up);
/// assert_eq!(game.snake().death(), Some(Death::Wall));
/// # Ok::<(), grid_core::Problems>(())
/// ```
#[derive(Debug, Clone)]
pub struct Snake {
    setup: Setup,
    maze: Maze,
    rules: Rules,
    rng: Rng,
    field: Field,
    snakes: Vec<Body>,
    /// The oldest first, as is `poison`.
    foods: Vec<Pos>,
    poison: Vec<Pos>,
    time_left: Option<Duration>,
    bonus: Option<Bonus>,
    eaten: u32,
    /// The foods of earlier boards.
    eaten_before: u32,
    level: u32,
    ticks: u64,
    outcome: Outcome,
    events: Vec<Event>,
}

/// Food that is worth more, does not make a snake grow, and soon goes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Bonus {
    cell: Pos,
    steps_left: u32,
    steps: u32,
}

impl Bonus {
    /// Where it lies.
    #[must_use]
    pub const fn cell(self) -> Pos {
        self.cell
    }

    /// The steps in which it can still be eaten, at least 1.
    #[must_use]
    pub const fn steps_left(self) -> u32 {
        self.steps_left
    }

    /// The steps that it had when it appeared.
    #[must_use]
    pub const fn steps(self) -> u32 {
        self.steps
    }
}

impl Snake {
    /// The first player's snake.
    #[must_use]
    #[inline]
    pub fn snake(&self) -> &Body {
        &self.snakes[0]
    }

    /// Each player's snake.
    #[must_use]
    #[inline]
    pub fn snakes(&self) -> &[Body] {
        &self.snakes
    }

    /// The part of a snake that lies on `pos`, in constant time. Where a snake crosses itself, the part nearest its head.
    #[must_use]
    #[inline]
    pub fn segment_at(&self, pos: Pos) -> Option<Segment> {
        let mark = self.field.mark(pos)?;
        Some(self.snakes[usize::from(mark.player)].segment(mark))
    }

    /// Where the food lies or, of several, the oldest. There is none once the last board is full or at its goal.
    #[must_use]
    pub const fn food(&self) -> Option<Pos> {
        self.foods.as_slice().first().copied()
    }

    /// Where all the foods lie, the oldest first.
    #[must_use]
    pub fn foods(&self) -> &[Pos] {
        &self.foods
    }

    /// Where poison lies, the oldest first.
    #[must_use]
    pub fn poison(&self) -> &[Pos] {
        &self.poison
    }

    /// What is left of this board's time, if it has a limit. Each step takes its [length](Game::tick_length) off it.
    #[must_use]
    pub const fn time_left(&self) -> Option<Duration> {
        self.time_left
    }

    /// The bonus, while there is one.
    #[must_use]
    pub const fn bonus(&self) -> Option<Bonus> {
        self.bonus
    }

    /// The foods that the players together have eaten on this board. Bonuses do not count.
    #[must_use]
    pub const fn eaten(&self) -> u32 {
        self.eaten
    }

    /// The foods eaten on all boards together.
    #[must_use]
    pub const fn eaten_in_all(&self) -> u32 {
        self.eaten_before.saturating_add(self.eaten)
    }

    /// The foods that finish this board, or `None` if it must be filled.
    #[must_use]
    pub const fn goal(&self) -> Option<u32> {
        self.rules.goal
    }

    /// The seconds that a front end counts down before the first step on this board. They are no ticks.
    #[must_use]
    pub const fn countdown(&self) -> u32 {
        self.rules.countdown
    }

    /// The number of boards in the course, or `None` if it is endless.
    #[must_use]
    pub fn boards(&self) -> Option<usize> {
        match self.setup.course() {
            Course::Mazes(mazes) => Some(mazes.len()),
            Course::Generated(_) => None,
        }
    }

    /// The rules of this board.
    #[must_use]
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The player who won, counted from 0. `None` during play, after a draw, and when a lone snake has died.
    #[must_use]
    pub fn winner(&self) -> Option<usize> {
        match self.outcome {
            Outcome::Won => Some(0),
            Outcome::Lost if self.snakes.len() > 1 => Some(1),
            _ => None,
        }
    }

    /// The game at the start of `level`.
    fn on_level(setup: &Setup, level: u32, mut rng: Rng) -> Self {
        let maze = setup.maze::<Self>(level);
        let rules = Rules::new(maze.settings());
        let (field, snakes) = start::lay_out(&maze, &rules, setup.players(), &mut rng);
        let mut game = Self {
            setup: setup.clone(),
            maze,
            time_left: rules.time,
            rules,
            rng,
            field,
            snakes,
            foods: Vec::new(),
            poison: Vec::new(),
            bonus: None,
            eaten: 0,
            eaten_before: 0,
            level,
            ticks: 0,
            outcome: Outcome::Playing,
            events: Vec::with_capacity(8),
        };
        game.restock();
        game
    }

    /// Ends the game with no crash. `alone` is what that means for a lone snake.
    fn end_on_points(&mut self, alone: Outcome) {
        self.outcome = match &self.snakes[..] {
            [first, second] => outcome_of(first.score.cmp(&second.score)),
            _ => alone,
        };
    }

    fn step_against_the_clock(&mut self, input: Input, time_left: Duration) {
        self.time_left = Some(time_left.saturating_sub(self.rules.step_length(self.eaten)));
        self.step(input);
        if self.time_left == Some(Duration::ZERO) && !self.is_over() {
            self.events.push(Event::TimeUp);
            match self.goal() {
                Some(_) => self.end_on_points(Outcome::Lost),
                None => self.finish_board(),
            }
        }
    }

    fn finish_board(&mut self) {
        self.events.push(Event::BoardFinished { level: self.level });
        if self.boards().is_some_and(|boards| (self.level as usize).is_multiple_of(boards)) {
            self.bonus = None;
            return self.end_on_points(Outcome::Won);
        }
        let next = Self::on_level(&self.setup, self.level.saturating_add(1), self.rng.clone());
        let finished = std::mem::replace(self, next);
        for (snake, before) in self.snakes.iter_mut().zip(&finished.snakes) {
            snake.score = before.score;
        }
        (self.ticks, self.eaten_before) = (finished.ticks, finished.eaten_in_all());
        self.events = finished.events;
        self.events.push(Event::BoardStarted { level: self.level });
    }
}

/// The outcome for the first player, from how they compare with the second.
const fn outcome_of(comparison: Ordering) -> Outcome {
    match comparison {
        Ordering::Greater => Outcome::Won,
        Ordering::Less => Outcome::Lost,
        Ordering::Equal => Outcome::Draw,
    }
}

impl Game for Snake {
    type Event = Event;

    const NAME: &'static str = "snake";

    fn check(maze: &Maze) -> Problems {
        start::check(maze, 1)
    }

    fn generate(seed: u64, level: u32) -> Maze {
        generate::snake_level(seed, level)
    }

    fn start(setup: &Setup) -> Result<Self, Problems> {
        setup.check::<Self>(Input::MAX_PLAYERS)?;
        if let (Course::Mazes(mazes), players @ 2..) = (setup.course(), setup.players()) {
            for maze in mazes.iter() {
                start::check(&maze.with_settings(setup.rules()), players).into_result()?;
            }
        }
        Ok(Self::on_level(setup, setup.level(), Rng::new(setup.seed())))
    }

    fn tick(&mut self, input: impl Into<Input>) -> &[Event] {
        self.events.clear();
        if !self.is_over() {
            self.ticks += 1;
            match self.time_left {
                Some(time_left) => self.step_against_the_clock(input.into(), time_left),
                None => self.step(input.into()),
            }
        }
        &self.events
    }

    fn events(&self) -> &[Event] {
        &self.events
    }

    fn maze(&self) -> &Maze {
        &self.maze
    }

    fn player(&self) -> Pos {
        self.snake().head()
    }

    fn level(&self) -> u32 {
        self.level
    }

    fn score(&self) -> u64 {
        self.snake().score
    }

    fn ticks(&self) -> u64 {
        self.ticks
    }

    fn outcome(&self) -> Outcome {
        self.outcome
    }

    fn tick_length(&self) -> Option<Duration> {
        Some(self.rules.step_length(self.eaten))
    }

    fn checksum(&self) -> u64 {
        let nowhere = Pos::new(-1, -1);
        let mut sum = Checksum::new();
        sum.add(self.ticks).add(self.level).add(self.eaten).add(self.outcome as u8);
        sum.add(self.rng.clone().word()).add_pos(self.food().unwrap_or(nowhere));
        sum.add_pos(self.bonus.map_or(nowhere, Bonus::cell)).add(self.bonus.map_or(0, Bonus::steps_left));
        for snake in &self.snakes {
            sum.add(snake.score).add(snake.length() as u64).add(snake.owed() as u64);
            sum.add(snake.heading() as u8).add_pos(snake.head()).add_pos(snake.tail());
        }
        for &cell in self.foods.iter().skip(1).chain(&self.poison) {
            sum.add_pos(cell);
        }
        sum.finish()
    }
}
