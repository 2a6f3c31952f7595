//! How games start, explain themselves and end.

use grid_arcade_tests::Home;
use grid_arcade_tests::key::{ENTER, ESC, arrows};

use crate::{A_WHILE, maze_file};

#[test]
fn snake_waits_for_a_key_however_it_is_started() {
    let home = Home::new();
    home.write("lane.toml", maze_file("######\n#P   #\n######", "[snake]\nlength = 1\nstep_ms = 10"));
    let mut game = home.start("snake lane.toml");
    for again in [ENTER, "r"] {
        assert!(game.wait_for("PRESS A KEY").watch(A_WHILE).screen().contains("PRESS A KEY"));
        game.send(arrows("R")).wait_for("play again").send(again);
    }
    assert!(home.start("snake --daily").watch(A_WHILE).screen().contains("PRESS A KEY"));
    home.start("snake lane.toml --bot best").wait_for("play again");
}

#[test]
fn a_result_says_what_was_eaten_the_best_and_the_place() {
    let home = Home::new();
    let settings = "[pacman]\nmode = 'turns'\nlives = 1";
    home.write("lane.toml", maze_file("###########\n#G P......#\n###########", settings));
    let mut game = home.start("pacman lane.toml");
    game.send(arrows("RRRRRR")).wait_for("YOU WIN").wait_for("Ate 6 dots").wait_for("New best").send(ENTER);
    game.wait_for_no("YOU WIN")
        .send(arrows("RLL"))
        .wait_for("GAME OVER")
        .wait_for("Ate 1 dot")
        .wait_for("Rank 2");
    assert!(game.screen().contains("Best 6"), "{game:?}");
}

#[test]
fn help_tells_of_the_twists_and_the_tiles_in_hand() {
    let home = Home::new();
    let mut menu = home.start("snake");
    menu.wait_for("(own)");
    assert!(!menu.screen().contains("auto"), "{menu:?}");
    menu.choose("Mode")
        .choose("[ ] walls")
        .choose("[ ] poison")
        .send(ESC)
        .wait_for("▶ Mode")
        .wait_for("walls, poison");
    menu.choose("Play").send("?").wait_for("raises a wall").wait_for("poison: costs");
    assert!(!menu.screen().contains("portal"), "{menu:?}");
    home.start("snake").wait_for("Settings");

    home.write("rink.toml", maze_file("#P:1#1E#", ""));
    let mut game = home.start("maze rink.toml");
    game.send("?").wait_for("portal to its twin").wait_for("ice: you slide");
    assert!(!game.screen().contains("lock"), "{game:?}");
}

#[test]
fn the_daily_has_a_row_with_its_best_and_its_streak_and_a_line_to_share() {
    let home = Home::new();
    let solved = home.run("maze sim --daily --bot best --record best.replay --json").succeeds().json();
    let replay = grid_core::replay::Replay::read(home.read("best.replay").as_bytes()).unwrap();
    let moves: String = replay.moves()[0].iter().flatten().map(grid_core::Dir::letter).collect();
    let mut menu = home.start("maze");
    menu.wait_for("new today")
        .choose("Daily")
        .send(arrows(&moves))
        .wait_for("YOU WIN")
        .wait_for("Maze Daily 20");
    menu.send(ESC).wait_for(&format!("best {}, streak 1", solved["steps"])).quit();
    home.start("maze").wait_for("streak 1");
}

#[test]
fn a_demo_does_not_give_away_a_level_that_is_not_won() {
    let home = Home::new();
    let mut menu = home.start("maze");
    menu.choose("Watch a demo").wait_for("DEMO");
    assert!(!menu.screen().contains("Latchkey"), "{menu:?}");
}
