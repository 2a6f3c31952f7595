//! Whole screens as text, in `tests/golden`. `UPDATE_GOLDEN=1 cargo test golden` writes them anew.

use std::fs;
use std::path::Path;

use grid_arcade_tests::{Home, Session, key};

use crate::Panel;

#[track_caller]
fn assert_golden(name: &str, session: &Session) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("golden/{name}.txt"));
    let shown = format!("{}\n", session.screen().text().trim_end());
    if std::env::var_os("UPDATE_GOLDEN").is_some_and(|wish| wish == "1") {
        fs::write(&path, &shown).unwrap();
    }
    let kept = fs::read_to_string(&path).unwrap_or_default();
    assert!(
        shown == kept,
        "{name} has changed. If that is meant, run this test with UPDATE_GOLDEN=1.\n--- was\n{kept}--- is\n{shown}"
    );
}

#[test]
fn the_menu() {
    assert_golden("menu", &Home::new().start("maze --ascii"));
}

#[test]
fn a_game_from_play_to_its_end() {
    let home = Home::new();
    let mut game = home.start("pacman tutorial --form text --seed 1");
    assert_golden("play", game.send(key::arrows("UUUU")).wait_for_figure("SCORE", 4));
    assert_golden("pause", game.send("p").wait_for("PAUSED"));
    assert_golden("help", game.send("?").wait_for("hjkl"));
    game.send(key::ESC).wait_for_no("hjkl").send("p");
    assert_golden("game-over", game.send(key::arrows("RDRR")).wait_for("GAME OVER"));
}

#[test]
fn the_arcade_in_ascii() {
    assert_golden("ascii", &Home::new().start("pacman classic --seed 1 --ascii"));
}

#[test]
fn the_camera_with_its_arrow_toward_food_that_is_out_of_view() {
    let home = Home::new();
    let board = home.run("snake show walled --toml").succeeds().stdout;
    home.write("slow.toml", board.replace("step_ms = 70", "step_ms = 5000"));
    assert_golden("camera", &home.command("snake slow.toml --seed 4").env("NO_COLOR", "1").start());
}

#[test]
fn the_minimap_of_a_maze_that_scrolls() {
    let home = Home::new();
    home.write("large.toml", home.run("maze generate --size 61x61 --seed 1").succeeds().stdout);
    assert_golden("minimap", &home.command("maze large.toml").env("NO_COLOR", "1").start());
}
