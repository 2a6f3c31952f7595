//! The table of settings. A new one is a new row, whose default keeps the old behaviour.

use super::choices::{Difficulty, Heading, Mode};
use super::{Kind, Setting, Value};
use crate::{Dir, chase};

/// A setting that the rules [read](super::Settings::read) as a `T`.
pub(crate) struct Key<T> {
    pub(crate) setting: Setting,
    pub(super) convert: Convert<T>,
}

/// Takes a value that the setting accepted, or else its default.
type Convert<T> = fn(Option<Value>) -> T;

macro_rules! table {
    ($($constant:ident: $type:ty = $key:literal $typed:expr, $about:literal;)*) => {
        $(pub(crate) const $constant: &Key<$type> =
            &Key { setting: Setting { key: $key, kind: $typed.0, about: $about }, convert: $typed.1 };)*
        pub(super) const ALL: &[&Setting] = &[$(&$constant.setting),*];
    };
}

/// Some words, the default first, and what each means.
macro_rules! choice {
    ($($word:literal => $meaning:expr),*) => {
        (Kind::Choice { options: &[$($word),*], or_rgb: false }, |value: Option<Value>| match value {
            $(Some(Value::Text(word)) if word == $word => $meaning,)*
            _ => unreachable!("a choice is one of its words"),
        })
    };
}

const fn flag(default: bool) -> (Kind, Convert<bool>) {
    (Kind::Flag { default: Some(default) }, |value| value == Some(Value::Flag(true)))
}

const fn number(min: u32, max: u32, default: u32) -> (Kind, Convert<u32>) {
    (Kind::Number { min, max, default: Some(default) }, |value| as_number(value).expect("it has a default"))
}

const fn optional_number(min: u32, max: u32) -> (Kind, Convert<Option<u32>>) {
    (Kind::Number { min, max, default: None }, as_number)
}

fn as_number(value: Option<Value>) -> Option<u32> {
    if let Value::Number(number) = value? { number.try_into().ok() } else { None }
}

const fn chasers(default: &'static [&'static str]) -> (Kind, Convert<Vec<chase::Kind>>) {
    (Kind::List { options: chase::Kind::NAMES, default }, |value| match value {
        Some(Value::List(names)) => names.iter().filter_map(|name| chase::Kind::from_name(name)).collect(),
        _ => unreachable!("a list has a default"),
    })
}

/// A setting that no rule reads.
const fn cosmetic(kind: Kind) -> (Kind, Convert<()>) {
    (kind, drop)
}

/// The generators pick from these by position, so a new one goes last.
pub(crate) const COLORS: [&str; 9] =
    ["blue", "cyan", "green", "yellow", "orange", "red", "pink", "purple", "gray"];

table! {
    NAME: () = "name" cosmetic(Kind::Text), "The maze's title.";
    AUTHOR: () = "author" cosmetic(Kind::Text), "Who made it.";
    DESCRIPTION: () = "description" cosmetic(Kind::Text), "A few words that are shown before play.";
    ENDING: () = "ending" cosmetic(Kind::Text), "A few words that are shown once it is won.";
    WRAP: Option<bool> = "wrap"
        (Kind::Flag { default: None }, |value: Option<Value>| value.map(|value| value == Value::Flag(true))),
        "An open edge leads to the opposite edge. The default is true, unless the maze has an exit.";
    COLOR: () = "color" cosmetic(Kind::Choice { options: &COLORS, or_rgb: true }), "The colour of the walls.";
    FLOOR_COLOR: () = "floor_color" cosmetic(Kind::Rgb), "The colour of the floor.";

    PACMAN_MODE: Mode = "pacman.mode" choice!("arcade" => Mode::Arcade, "turns" => Mode::Turns),
        "In real time, or with the world moving only when the player does.";
    PACMAN_LIVES: u32 = "pacman.lives" number(1, 99, 3), "Lives at the start.";
    PACMAN_GHOSTS: Vec<chase::Kind> = "pacman.ghosts" chasers(&["blinky", "pinky", "inky", "clyde"]),
        "How the ghosts hunt: first those outside the house, then by distance from the door. A short list repeats.";
    PACMAN_DIFFICULTY: Difficulty = "pacman.difficulty" choice!(
        "arcade" => Difficulty { ghost_speed: 100, fright_time: 100 },
        "easy" => Difficulty { ghost_speed: 80, fright_time: 150 },
        "hard" => Difficulty { ghost_speed: 110, fright_time: 50 }
    ), "Scales the ghosts' speed and the length of their fright.";
    PACMAN_LEVELS: Option<u32> = "pacman.levels" optional_number(1, 1000),
        "Levels to clear to win. Without it an arcade game is endless, and a game in turns has one level.";
    PACMAN_SECONDS: Option<u32> = "pacman.seconds" optional_number(1, 3600),
        "Plays against a clock of so many seconds: each cleared half of the maze refills, and the pace rises with the score.";
    PACMAN_PLAYERS: u32 = "pacman.players" number(1, 2, 1),
        "With 2, `pacman` starts a game for two unless told otherwise: one steers a ghost, and then they swap.";

    SNAKE_LENGTH: u32 = "snake.length" number(1, 1_000_000, 4), "The snake's length at the start.";
    SNAKE_HEADING: Heading = "snake.heading" choice!(
        "auto" => Heading::Auto, "up" => Heading::Fixed(Dir::Up), "left" => Heading::Fixed(Dir::Left),
        "down" => Heading::Fixed(Dir::Down), "right" => Heading::Fixed(Dir::Right), "sideways" => Heading::Sideways
    ), "The way it starts. `auto` is right, or the longest clear run if that is short; `sideways` is left or right by chance.";
    SNAKE_STEP_MS: u32 = "snake.step_ms" number(10, 5000, 100), "Milliseconds a step.";
    SNAKE_SPEED: Option<u32> = "snake.speed" optional_number(1, 9), "From 1, slow, to 9, fast. It replaces `step_ms`.";
    SNAKE_SPEED_UP: u32 = "snake.speed_up" number(0, 50, 0),
        "Percent of the first speed that each food adds, up to twice that speed.";
    SNAKE_GROWTH: u32 = "snake.growth" number(1, 1000, 1), "Cells gained for each food.";
    SNAKE_SELF_COLLISION: bool = "snake.self_collision" flag(true), "Running into itself is fatal.";
    SNAKE_TAIL_IS_SOLID: bool = "snake.tail_is_solid" flag(false), "The cell that the tail is leaving is fatal too.";
    SNAKE_FOOD_APART: bool = "snake.food_apart" flag(false),
        "Food does not touch a snake, diagonals included, while such a cell is left.";
    SNAKE_BONUS_EVERY: Option<u32> = "snake.bonus_every" optional_number(1, 1000), "A timed bonus appears after each so many foods.";
    SNAKE_BONUS_STEPS: u32 = "snake.bonus_steps" number(1, 10_000, 40), "Steps that a bonus stays.";
    SNAKE_BONUS_POINTS: u32 = "snake.bonus_points" number(1, 1000, 5), "Points for a bonus.";
    SNAKE_GOAL: Option<u32> = "snake.goal" optional_number(1, 1_000_000),
        "Foods that finish the board. Without it the snake must fill the board.";
    SNAKE_COUNTDOWN: u32 = "snake.countdown" number(0, 9, 0), "Seconds counted down before the first step.";
    SNAKE_FOODS: u32 = "snake.foods" number(1, 99, 1), "Foods on the board at once.";
    SNAKE_WALLS: bool = "snake.walls" flag(false), "A wall appears for each food eaten, where it seals nothing off.";
    SNAKE_POISON: u32 = "snake.poison" number(0, 99, 0), "The most pieces of poison on the board. Up to three come with each food.";
    SNAKE_SECONDS: Option<u32> = "snake.seconds" optional_number(1, 3600),
        "Seconds after which the board is finished or, if its goal is not reached, lost.";
    SNAKE_PLAYERS: u32 = "snake.players" number(1, 2, 1), "With 2, `snake` starts a game for two unless told otherwise.";

    MAZE_FOG: bool = "maze.fog" flag(false), "Shows only what is in sight or remembered.";
    MAZE_GHOSTS: Vec<chase::Kind> = "maze.ghosts" chasers(&["astar"]), "How the ghosts hunt, in the same order as in Pac-Man.";
    MAZE_GHOST_SPEED: u32 = "maze.ghost_speed" number(1, 100, 50), "Steps that a ghost takes for each 100 of the player's.";
    MAZE_PAR: Option<u32> = "maze.par" optional_number(1, 1_000_000),
        "The steps that a win is rated against, where ghosts make that more than the shortest way out.";
}
