use grid_arcade_tests::{Home, json, key, shared};

use crate::{Panel, figure, maze_file, recorded};

/// The first game that the original program recorded: it ends with 7 points, at (4, 14).
const FATAL_WALK: &str = "UUUURDRR";

#[test]
fn the_tutorial_from_the_menu_to_game_over_and_again() {
    let home = Home::new();
    let mut game = home.start("pacman --record game.replay");
    game.choose("Maze").wait_for("Tutorial").choose("Tutorial").wait_for_figure("SCORE", 0);
    game.send(key::arrows(FATAL_WALK)).wait_for("GAME OVER").wait_for("Caught by Greedy");
    game.wait_for_figure("SCORE", 7);
    game.send(key::ENTER).wait_for_no("GAME OVER").wait_for_figure("SCORE", 0);
    game.quit();
    assert_eq!(recorded(&home, "pacman")["player"], json!([4, 14]));
}

#[test]
fn a_players_own_maze_in_turns_is_won_twice() {
    let home = Home::new();
    home.write("own.toml", maze_file("######\n#P..##\n###.##\n######", "[pacman]\nmode = 'turns'"));
    let mut game = home.start("pacman own.toml");
    for _ in 0..2 {
        game.send(key::arrows("RRD")).wait_for("YOU WIN").wait_for_figure("SCORE", 3);
        game.send(key::ENTER).wait_for_no("YOU WIN").wait_for_figure("SCORE", 0);
    }
    game.quit();
}

#[test]
fn arcade_mode_runs_by_the_clock_and_a_ghost_ends_it() {
    let home = Home::new();
    home.write("own.toml", maze_file("#########\n#G  .P .#\n#########", "[pacman]\nlives = 1"));
    let mut game = home.start("pacman own.toml");
    game.wait_for("GAME OVER").wait_for("Caught by Blinky").wait_for_figure("SCORE", 10);
    game.send(key::ENTER.to_owned() + "p").wait_for("PAUSED").wait_for_figure("SCORE", 0);
    game.quit();
}

#[test]
fn a_turn_pressed_before_the_junction_is_remembered() {
    let home = Home::new();
    home.write("own.toml", maze_file("########\n#.######\n#     P#\n########", "[pacman]\nlevels = 1"));
    let mut game = home.start("pacman own.toml");
    game.send(key::UP).wait_for_figure("SCORE", 10).wait_for("YOU WIN");
    game.quit();
}

#[test]
fn the_demo_plays_by_itself() {
    let home = Home::new();
    let mut game = home.start("pacman");
    game.choose("Watch a demo").wait_for("DEMO");
    game.wait_until("points", |screen| figure(screen, "SCORE") >= Some(30));
    game.quit();
}

#[test]
fn practice_shows_the_ghosts_plans() {
    let home = Home::new();
    let mut game = home.start("pacman classic --practice --ascii");
    game.wait_for("PRACTICE");
    assert!(!game.screen().contains("Blinky"), "{game:?}");
    game.send("t").wait_for("Blinky").wait_for("scatter").wait_for("[B]");
    game.send("t").wait_for_no("Blinky").wait_for_no("[B]");
    game.quit();
}

#[test]
fn practice_rewinds_across_a_death() {
    let home = Home::new();
    let mut game = home.start("pacman tutorial --practice --record game.replay");
    game.send(key::arrows(FATAL_WALK)).wait_for("GAME OVER");
    game.send(key::BACKSPACE.repeat(6)).wait_for_no("GAME OVER").wait_for_figure("SCORE", 2);
    game.send(key::arrows("DDR")).wait_for_figure("SCORE", 3);
    game.quit();
    let end = recorded(&home, "pacman");
    assert_eq!([&end["outcome"], &end["player"]], [&json!("playing"), &json!([2, 18])]);
}

#[test]
fn an_ordinary_game_does_not_rewind() {
    let home = Home::new();
    let mut game = home.start("pacman tutorial");
    game.send(key::arrows("UU")).send(key::BACKSPACE).send(key::UP).wait_for_figure("SCORE", 3);
    game.quit();
}

#[test]
#[ignore = "reads ../shared"]
fn the_berkeley_layouts_with_capsules_play() {
    for name in ["capsule", "small", "medium", "original"] {
        let (home, file) = (Home::new(), shared(&format!("mazes/berkeley/{name}Classic.lay")));
        let mut game = home.command("pacman --bot best --seed 1").arg(file).start();
        game.wait_until("points", |screen| figure(screen, "SCORE") >= Some(20));
        game.quit();
    }
}
