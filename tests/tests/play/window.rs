//! Windows that are small, and windows that change.

use grid_arcade_tests::{GAMES, Home, key};

use crate::{A_WHILE, Panel, furnished_home, maze_file};

/// A snake that dies on its third step, after 30 ms.
fn home_with_a_short_game() -> Home {
    let home = Home::new();
    let settings = "[snake]\nlength = 1\nheading = 'right'\nstep_ms = 10";
    home.write("short.toml", maze_file("#####\n#P..#\n#...#\n#####", settings));
    home
}

#[test]
fn play_halts_behind_a_notice_in_a_window_that_is_too_small() {
    let home = home_with_a_short_game();
    let mut game = home.command("snake short.toml --record game.replay").size(20, 5).start();
    game.wait_for("too small").watch(A_WHILE).quit();
    assert!(!home.path().join("game.replay").exists(), "ticks were played");
}

#[test]
fn a_game_that_was_halted_goes_on_when_the_window_grows() {
    let home = furnished_home();
    let mut game = home.start("maze room.toml");
    game.send(key::RIGHT).wait_for_figure("STEPS", 1);
    game.resize(20, 5).wait_for("too small");
    game.resize(80, 24).wait_for_no("too small").wait_for_figure("STEPS", 1);
    if game.screen().contains("PAUSED") {
        game.send("p");
    }
    game.send(key::arrows("RDD")).wait_for("YOU WIN").quit();
}

#[test]
#[cfg(unix)]
fn a_window_of_nothing_is_survived() {
    for (columns, rows) in [(0, 0), (1, 1), (80, 0), (0, 24), (2, 50)] {
        let home = Home::new();
        let mut game = home.command("pacman classic").size(columns, rows).spawn();
        game.wait_until("the terminal to be taken", grid_arcade_tests::Screen::is_alternate);
        game.resize(80, 24).wait_for("SCORE").quit();
    }
}

#[test]
fn every_screen_is_drawn_at_every_size() {
    let sizes = [(32, 12), (33, 40), (200, 12), (47, 13), (64, 21), (79, 23), (140, 46)];
    for game in GAMES {
        for keys in ["", "?", "\rdp", "\rdp?"] {
            let home = Home::new();
            let mut session = home.start(game);
            session.send(keys);
            for (columns, rows) in sizes {
                // The notice between two sizes shows that each was drawn.
                session.resize(20, 5).wait_for("too small");
                session.resize(columns, rows).wait_for_no("too small");
            }
            session.quit();
        }
    }
}

#[test]
fn the_drawing_takes_the_richest_form_that_fits() {
    let home = Home::new();
    let mut game = home.command("pacman tutorial").size(140, 46).start();
    let (small_dots, half_blocks) = ("▘ ▘ ▘", "▄▄▄");
    game.wait_for("▘").wait_for_no(small_dots);
    game.resize(80, 24).wait_for(small_dots);
    game.resize(44, 14).wait_for_no("▘").wait_for(half_blocks).wait_for("SCORE");
    game.quit();
}
