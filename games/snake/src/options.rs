//! Snake's options, on the command line and in the menu.

use grid_core::games::snake::Rules;
use grid_play::MazeSize;
use grid_play::options::{GameOption, MenuRow, parse_size};

use crate::empty_board::{empty_size, has_open_edges, is_empty, wraps};

const MODE: MenuRow =
    MenuRow { can_mix: true, ..MenuRow::new("mode", "Mode", "classic", "Twists, which can be mixed") };
const SPEED: MenuRow = MenuRow {
    usual_on: Some(|board| Rules::new(board.settings()).speed().to_string()),
    ..MenuRow::new("speed", "Speed", "auto", "From 1, slow, to 9, fast")
};
const SIZE: MenuRow = MenuRow {
    applies: |board, has_levels| !has_levels && is_empty(board),
    usual_on: Some(|board| {
        empty_size(board).map(|(width, height)| format!("{width} x {height}")).unwrap_or_default()
    }),
    ..MenuRow::new("size", "Size", "auto", "Of a board with no obstacles")
};
const WRAP: MenuRow = MenuRow {
    applies: |board, has_levels| has_levels || is_empty(board) || has_open_edges(board),
    usual_on: Some(|board| if wraps(board) { "on" } else { "off" }.to_owned()),
    ..MenuRow::new("wrap", "Wrap", "auto", "An edge leads to the opposite")
};
const PLAYERS: MenuRow = MenuRow::new("players", "Players", "one", "Two play a match to three wins");

pub const ALL: &[GameOption] = &[
    GameOption::level("Start at this board of the campaign, or of the pack that is named"),
    GameOption::setting("foods", "N", "snake.foods", "Keep this many foods on the board")
        .in_menu(&MODE, &[("five foods", "five foods", "5")]),
    GameOption::switch("walls", "snake.walls", "true", "A wall appears for each food that is eaten")
        .in_menu(&MODE, &[("walls", "walls", "")]),
    GameOption::switch(
        "poison",
        "snake.poison",
        "12",
        "Poison lies round the food: it costs five points and two cells",
    )
    .in_menu(&MODE, &[("poison", "poison", "")]),
    GameOption::switch("sprint", "snake.seconds", "60", "Score what you can in one minute")
        .in_menu(&MODE, &[("sprint", "sprint", "")]),
    GameOption::DAILY,
    GameOption::setting("speed", "N", "snake.speed", "From 1, slow, to 9, fast")
        .in_menu_from_to(&SPEED, 1, 9),
    GameOption::new("size", "Play an empty board with this many free cells", |request, size| {
        parse_size(size).map(|(width, height)| request.size = Some(MazeSize::Cells(width, height)))
    })
    .taking("WxH")
    .not_with(&["maze", "fit", "level"])
    .in_menu(
        &SIZE,
        &[("12 x 10", "12 x 10", "12x10"), ("20 x 15", "20 x 15", "20x15"), ("40 x 30", "40 x 30", "40x30")],
    ),
    GameOption::new("fit", "Play an empty board that fills the window", |request, _| {
        request.size = Some(MazeSize::Window);
        Ok(())
    })
    .not_with(&["maze", "level"])
    .in_menu(&SIZE, &[("window", "window", "")]),
    GameOption::switch(
        "wrap",
        "wrap",
        "true",
        "An open edge leads to the opposite edge. An empty board then has no wall",
    )
    .in_menu(&WRAP, &[("on", "on", "")]),
    GameOption::switch("no-wrap", "wrap", "false", "An open edge is a wall")
        .in_menu(&WRAP, &[("off", "off", "")]),
    GameOption::switch("no-self-collision", "snake.self_collision", "false", "Let the snake cross itself"),
    GameOption::players(&PLAYERS),
    GameOption::versus(&PLAYERS),
];
