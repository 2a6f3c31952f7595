//! The table of settings. A new one is a new row, whose default keeps the old behaviour.

use super::{Kind, Setting};
use crate::chase;

macro_rules! table {
    ($($constant:ident $key:literal $kind:expr, $about:literal;)*) => {
        $(pub(crate) const $constant: &Setting = &Setting { key: $key, kind: $kind, about: $about };)*
        pub(super) const ALL: &[&Setting] = &[$($constant),*];
    };
}

const fn flag(default: bool) -> Kind {
    Kind::Flag { default: Some(default) }
}

const fn number(min: u32, max: u32, default: u32) -> Kind {
    Kind::Number { min, max, default: Some(default) }
}

const fn optional_number(min: u32, max: u32) -> Kind {
    Kind::Number { min, max, default: None }
}

const fn choice(options: &'static [&'static str]) -> Kind {
    Kind::Choice { options, or_rgb: false }
}

const fn chasers(default: &'static [&'static str]) -> Kind {
    Kind::List { options: chase::Kind::NAMES, default }
}

const COLORS: &[&str] = &["blue", "cyan", "green", "yellow", "orange", "red", "pink", "purple", "gray"];

table! {
    NAME "name" Kind::Text, "The maze's title.";
    AUTHOR "author" Kind::Text, "Who made it.";
    DESCRIPTION "description" Kind::Text, "A few words that are shown before play.";
    WRAP "wrap" Kind::Flag { default: None },
        "An open edge leads to the opposite edge. The default is true, unless the maze has an exit.";
    COLOR "color" Kind::Choice { options: COLORS, or_rgb: true }, "The colour of the walls.";
    FLOOR_COLOR "floor_color" Kind::Rgb, "The colour of the floor.";

    PACMAN_MODE "pacman.mode" choice(&["arcade", "turns"]),
        "In real time, or with the world moving only when the player does.";
    PACMAN_LIVES "pacman.lives" number(1, 99, 3), "Lives at the start.";
    PACMAN_GHOSTS "pacman.ghosts" chasers(&["blinky", "pinky", "inky", "clyde"]),
        "How the ghosts hunt: first those outside the house, then by distance from the door. A short list repeats.";
    PACMAN_DIFFICULTY "pacman.difficulty" choice(&["arcade", "easy", "hard"]),
        "Scales the ghosts' speed and the length of their fright.";
    PACMAN_LEVELS "pacman.levels" optional_number(1, 1000),
        "Levels to clear to win. Without it an arcade game is endless, and a game in turns has one level.";

    SNAKE_LENGTH "snake.length" number(1, 1_000_000, 4), "The snake's length at the start.";
    SNAKE_HEADING "snake.heading" choice(&["auto", "up", "left", "down", "right", "sideways"]),
        "The way it starts. `auto` is right, or the longest clear run if that is short; `sideways` is left or right by chance.";
    SNAKE_STEP_MS "snake.step_ms" number(10, 5000, 100), "Milliseconds a step.";
    SNAKE_SPEED "snake.speed" optional_number(1, 9), "From 1, slow, to 9, fast. It replaces `step_ms`.";
    SNAKE_SPEED_UP "snake.speed_up" number(0, 50, 0),
        "Percent of the first speed that each food adds, up to twice that speed.";
    SNAKE_GROWTH "snake.growth" number(1, 1000, 1), "Cells gained for each food.";
    SNAKE_SELF_COLLISION "snake.self_collision" flag(true), "Running into itself is fatal.";
    SNAKE_TAIL_IS_SOLID "snake.tail_is_solid" flag(false), "The cell that the tail is leaving is fatal too.";
    SNAKE_FOOD_APART "snake.food_apart" flag(false),
        "Food does not touch a snake, diagonals included, while such a cell is left.";
    SNAKE_BONUS_EVERY "snake.bonus_every" optional_number(1, 1000), "A timed bonus appears after each so many foods.";
    SNAKE_BONUS_STEPS "snake.bonus_steps" number(1, 10_000, 40), "Steps that a bonus stays.";
    SNAKE_BONUS_POINTS "snake.bonus_points" number(1, 1000, 5), "Points for a bonus.";
    SNAKE_GOAL "snake.goal" optional_number(1, 1_000_000),
        "Foods that finish the board. Without it the snake must fill the board.";
    SNAKE_COUNTDOWN "snake.countdown" number(0, 9, 0), "Seconds counted down before the first step.";

    MAZE_FOG "maze.fog" flag(false), "Shows only what is in sight or remembered.";
    MAZE_GHOSTS "maze.ghosts" chasers(&["astar"]), "How the ghosts hunt, in the same order as in Pac-Man.";
    MAZE_GHOST_SPEED "maze.ghost_speed" number(1, 100, 50), "Steps that a ghost takes for each 100 of the player's.";
    MAZE_PAR "maze.par" optional_number(1, 1_000_000),
        "The steps that a win is rated against, where ghosts make that more than the shortest way out.";
}
