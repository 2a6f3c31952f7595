use std::time::Instant;

use grid_arcade_tests::{Home, Screen, Session, Value, json, key};

use crate::{A_WHILE, Panel, furnished_home, maze_file, recorded};

/// The player is at (4, 2).
const YARD: &str = "\
##########
#........#
#...P....#
#........#
#........#
#........#
#........#
##########";

/// The players are at (2, 2) and (8, 2).
const ARENA: &str = "\
###########
#.........#
#.P.....P.#
#.........#
#.........#
#.........#
###########";

/// Starts `map` with a long countdown, during which keys can be queued at leisure.
fn start(home: &Home, map: &str, settings: &str, flags: &str) -> Session {
    home.write("own.toml", maze_file(map, &format!("[snake]\nstep_ms = 10\ncountdown = 9\n{settings}")));
    let mut game = home.start(&format!("snake own.toml --seed 1 --record game.replay {flags}"));
    game.send(key::ENTER);
    game
}

/// Pausing and going on ends the countdown.
const GO: &str = "pp";

/// Where a snake that heads right dies, if `keys` are all pressed before its first step.
fn end_after(keys: &str) -> Value {
    let home = Home::new();
    let mut game = start(&home, YARD, "length = 3\nheading = 'right'", "");
    game.send(key::arrows(keys) + GO).wait_for("hit the wall").quit();
    recorded(&home, "snake")["player"].clone()
}

#[test]
fn two_turns_within_one_tick_both_apply() {
    assert_eq!(end_after("DL"), json!([1, 3]));
}

#[test]
fn the_opposite_direction_and_the_current_one_take_no_place_in_the_queue() {
    assert_eq!(end_after("L"), json!([8, 2]));
    assert_eq!(end_after("LRLRDDUUL"), json!([1, 3]));
}

#[test]
fn of_a_burst_of_turns_three_wait() {
    // Down, right, and down to the wall. Two turns would end at (8, 3), and four at (8, 4).
    assert_eq!(end_after("DRDRDRDR"), json!([5, 6]));
}

#[test]
fn a_held_key_does_not_speed_the_snake_up() {
    let home = furnished_home();
    let started = Instant::now();
    let mut game = home.start("snake endless.toml --record game.replay");
    game.send(key::RIGHT.repeat(3000)).wait_for_change().watch(A_WHILE).quit();
    let most = started.elapsed().as_millis() as u64 / 20;
    let ticks = recorded(&home, "snake")["ticks"].as_u64().unwrap();
    assert!(ticks <= most, "{ticks} ticks in the time for {most}");
}

#[test]
fn the_default_board_from_the_menu_to_game_over_and_again() {
    let home = Home::new();
    let mut game = home.start("snake");
    game.send(key::ENTER).send(key::UP).wait_for("GAME OVER").wait_for("hit the wall");
    game.send(key::ENTER.repeat(2) + "p").wait_for("PAUSED").wait_for_figure("SCORE", 0);
    game.quit();
}

#[test]
fn running_into_itself_is_named_as_the_cause() {
    let home = Home::new();
    let mut game = start(&home, YARD, "length = 4\nheading = 'right'\ntail_is_solid = true", "");
    game.send(key::arrows("DLU") + GO).wait_for("GAME OVER").wait_for("You ran into").wait_for("yourself");
    game.quit();
}

#[test]
fn filling_a_players_own_board_wins_twice() {
    let home = Home::new();
    let mut game = start(&home, "######\n P....\n######", "length = 2\nheading = 'right'", "");
    for _ in 0..2 {
        game.send(GO).wait_for("YOU WIN").wait_for("You filled the").wait_for_figure("LENGTH", 6);
        game.send(key::ENTER.repeat(2)).wait_for_no("YOU WIN").wait_for_figure("LENGTH", 2);
    }
    game.quit();
}

#[test]
fn two_players_have_their_own_keys() {
    let home = Home::new();
    let mut game = start(&home, ARENA, "length = 2", "--players 2");
    game.send(format!("w{}{GO}", key::DOWN)).wait_for("PLAYER 2 WINS").wait_for("Player 1 hit");
    game.send(key::ENTER).wait_for_no("WINS");
    game.send(format!("s{}{GO}", key::UP)).wait_for("PLAYER 1 WINS").wait_for("Player 2 hit");
    game.send("qy").ends_with(0);
}

#[test]
fn two_players_who_crash_head_on_draw() {
    let home = Home::new();
    let mut game = start(&home, ARENA, "length = 2", "--players 2");
    game.send(GO).wait_for("DRAW").wait_for("head-on");
    game.send("qy").ends_with(0);
}

#[test]
fn with_two_players_a_quit_key_pauses_and_asks() {
    let home = Home::new();
    let mut game = start(&home, ARENA, "length = 2", "--players 2");
    game.send("xqx\r").wait_for("QUIT?").send("n").wait_for_no("QUIT?").wait_for("PAUSED");
    game.send("q").wait_for("QUIT?").send("y").ends_with(0);
}

#[test]
fn against_the_bot_the_arrows_steer_player_one() {
    let home = Home::new();
    let mut game = start(&home, ARENA, "length = 2", "--versus");
    game.send(key::UP).send(GO).wait_for("PLAYER 2 WINS").wait_for("Player 1 hit");
    game.quit();
    assert_eq!(recorded(&home, "snake")["player"], json!([2, 1]));
}

#[test]
fn the_menu_starts_a_game_for_two() {
    let home = Home::new();
    let mut game = home.start("snake");
    game.select("Players").send(key::RIGHT).wait_for("two").choose("Play").wait_for("PLAYER 2");
    game.send("qy").ends_with(0);
}

#[test]
fn the_classic_boards_can_be_played() {
    for board in ["walled", "wraparound", "open"] {
        let home = Home::new();
        let mut game = home.start(&format!("snake {board} --seed 1 --record game.replay"));
        game.send(key::DOWN.to_owned() + "p").wait_for("PAUSED").send("p").wait_for_no("PAUSED");
        let picture = |screen: &Screen| screen.cells().cloned().collect::<Vec<_>>();
        let before = picture(game.screen());
        game.wait_until("a step", |screen| picture(screen) != before || screen.contains("GAME OVER")).quit();
        let start = home.run(&format!("snake sim {board} --seed 1 --moves . --json")).succeeds().json();
        assert_ne!(recorded(&home, "snake")["player"][1], start["player"][1], "the row on {board}");
    }
}

#[test]
fn a_snake_that_starts_near_a_wall_gets_a_countdown() {
    let home = Home::new();
    home.write("own.toml", maze_file("#####\n#P..#\n#####", "[snake]\nlength = 1\nstep_ms = 10"));
    let mut game = home.start("snake own.toml --ascii");
    game.send(key::ENTER).wait_for("|  1  |").wait_for("play again").quit();
}
