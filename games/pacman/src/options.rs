//! Pac-Man's options, on the command line and in the menu.

use grid_core::Tile;
use grid_core::settings::Value;
use grid_play::options::{GameOption, MenuRow};

const MODE: MenuRow = MenuRow::new("mode", "Mode", "classic", "Clock is a race of three minutes");
const PLAYERS: MenuRow = MenuRow {
    applies: |maze, _| {
        maze.count(Tile::Ghost) > 0 && maze.settings().get("pacman.mode") != Some(&Value::from("turns"))
    },
    ..MenuRow::new("players", "Players", "one", "One steers a ghost, then swaps")
};
const DIFFICULTY: MenuRow = MenuRow::new(
    "difficulty",
    "Difficulty",
    "arcade",
    "How fast the ghosts are, and how long they stay blue",
);
const LEVEL: MenuRow = MenuRow::new("level", "Level", "1", "Start later, and faster");
const PRACTICE: MenuRow =
    MenuRow::new("practice", "Practice", "off", "See what the ghosts plan, and rewind. Earns no score");

pub const ALL: &[GameOption] = &[
    GameOption::switch(
        "clock",
        "pacman.seconds",
        "180",
        "Score what you can in three minutes: each cleared half refills, and the pace rises",
    )
    .in_menu(&MODE, &[("clock", "clock", "")]),
    GameOption::DAILY,
    GameOption::players(&PLAYERS),
    GameOption::versus(&PLAYERS),
    GameOption::setting(
        "difficulty",
        "DIFFICULTY",
        "pacman.difficulty",
        "Scale the ghosts' speed and the length of their fright",
    )
    .in_menu(&DIFFICULTY, &[("easy", "easy", "easy"), ("hard", "hard", "hard")]),
    // Later levels are no faster.
    GameOption::level("Start at this level").in_menu_from_to(&LEVEL, 2, 21),
    GameOption::setting(
        "ghosts",
        "LIST",
        "pacman.ghosts",
        "Who hunts, with commas between. A short list repeats",
    ),
    GameOption::new(
        "practice",
        "Play for no score: t shows what the ghosts plan, and Backspace rewinds",
        |request, _| {
            request.is_practice = true;
            Ok(())
        },
    )
    .in_menu(&PRACTICE, &[("on", "on", "")]),
];
