use std::time::Duration;

use crate::Settings;
use crate::settings::choices::Heading;
use crate::settings::keys;

/// The milliseconds of a step at speeds 1 to 9.
const STEP_MS_BY_SPEED: [u32; 9] = [250, 200, 160, 125, 100, 80, 65, 50, 40];

/// The `[snake]` settings of a board.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rules {
    pub(super) length: u32,
    pub(super) heading: Heading,
    pub(super) food_apart: bool,
    pub(super) bonus_every: Option<u32>,
    pub(super) bonus_steps: u32,
    pub(super) bonus_points: u32,
    pub(super) goal: Option<u32>,
    pub(super) countdown: u32,
    pub(super) foods: usize,
    pub(super) walls: bool,
    pub(super) poison: usize,
    pub(super) time: Option<Duration>,
    step_ms: u32,
    speed_up: u32,
    growth: u32,
    self_collision: bool,
    tail_is_solid: bool,
}

impl Rules {
    /// Those of a board with these `settings`.
    #[must_use]
    pub fn new(settings: &Settings) -> Self {
        Self {
            length: settings.read(keys::SNAKE_LENGTH),
            heading: settings.read(keys::SNAKE_HEADING),
            food_apart: settings.read(keys::SNAKE_FOOD_APART),
            bonus_every: settings.read(keys::SNAKE_BONUS_EVERY),
            bonus_steps: settings.read(keys::SNAKE_BONUS_STEPS),
            bonus_points: settings.read(keys::SNAKE_BONUS_POINTS),
            goal: settings.read(keys::SNAKE_GOAL),
            countdown: settings.read(keys::SNAKE_COUNTDOWN),
            foods: settings.read(keys::SNAKE_FOODS) as usize,
            walls: settings.read(keys::SNAKE_WALLS),
            poison: settings.read(keys::SNAKE_POISON) as usize,
            time: settings.read(keys::SNAKE_SECONDS).map(|seconds| Duration::from_secs(seconds.into())),
            step_ms: match settings.read(keys::SNAKE_SPEED) {
                Some(speed) => STEP_MS_BY_SPEED[speed as usize - 1],
                None => settings.read(keys::SNAKE_STEP_MS),
            },
            speed_up: settings.read(keys::SNAKE_SPEED_UP),
            growth: settings.read(keys::SNAKE_GROWTH),
            self_collision: settings.read(keys::SNAKE_SELF_COLLISION),
            tail_is_solid: settings.read(keys::SNAKE_TAIL_IS_SOLID),
        }
    }

    /// The cells gained for each food: one on the tick of eating, and one on each tick after it.
    #[must_use]
    pub const fn growth(&self) -> usize {
        self.growth as usize
    }

    /// Whether running into its own body kills a snake. The other snake's always does.
    #[must_use]
    pub const fn self_collision(&self) -> bool {
        self.self_collision
    }

    /// Whether the cell that a tail is leaving is fatal too.
    #[must_use]
    pub const fn tail_is_solid(&self) -> bool {
        self.tail_is_solid
    }

    /// The foods on the board at once.
    #[must_use]
    pub const fn foods(&self) -> usize {
        self.foods
    }

    /// Whether each food that is eaten raises a wall.
    #[must_use]
    pub const fn has_walls(&self) -> bool {
        self.walls
    }

    /// Whether poison lies round the food.
    #[must_use]
    pub const fn has_poison(&self) -> bool {
        self.poison > 0
    }

    /// Whether timed bonuses appear.
    #[must_use]
    pub const fn has_bonus(&self) -> bool {
        self.bonus_every.is_some()
    }

    /// How long the board's clock runs, if it has one.
    #[must_use]
    pub const fn time_limit(&self) -> Option<Duration> {
        self.time
    }

    /// Whether the board stays as it is, with one food and no clock, so that a plan for all of it holds.
    pub(crate) const fn is_plain(&self) -> bool {
        self.foods == 1 && !self.walls && self.poison == 0 && self.time.is_none()
    }

    /// The `snake.speed`, from 1 to 9, that is nearest to the pace at the start.
    #[must_use]
    pub fn speed(&self) -> u32 {
        (1..)
            .zip(STEP_MS_BY_SPEED)
            .min_by_key(|&(_, step_ms)| step_ms.abs_diff(self.step_ms))
            .map_or(1, |it| it.0)
    }

    pub(super) fn step_length(&self, eaten: u32) -> Duration {
        let percent = 100 + self.speed_up.saturating_mul(eaten).min(100);
        Duration::from_micros(u64::from(self.step_ms) * 100_000 / u64::from(percent))
    }
}
