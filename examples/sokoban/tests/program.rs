//! What the game gets from the shared crates.
#![cfg(unix)]

use std::path::Path;

use grid_arcade_tests::{Command, Home, eventually, key};

const ROOM: &str = "# Mine\nmap = '''\n########\n#P$$ ..#\n########\n'''\n\n[sokoban]\nstrength = 2\n";

fn sokoban(home: &Home, line: &str) -> Command {
    line.split_whitespace().fold(home.built_program(Path::new(env!("CARGO_BIN_EXE_sokoban"))), Command::arg)
}

#[test]
fn each_level_is_won_in_the_fewest_steps_and_its_replay_verifies() {
    let home = Home::new();
    // From a search that pulls the crates away from their goals.
    for (level, steps) in (1..).zip([19, 38, 55, 77, 79]) {
        let line = format!("sim --level {level} --bot best --json --record {level}.replay");
        let played = sokoban(&home, &line).run().succeeds().json();
        assert_eq!((played["outcome"].as_str(), played["steps"].as_u64()), (Some("won"), Some(steps)));
        assert_eq!(
            sokoban(&home, &format!("replay {level}.replay --verify --json")).run().verified_result(),
            played
        );
    }
    home.run("maze replay 1.replay --verify").exits(1).says("sokoban");
}

#[test]
fn check_and_sim_know_its_tiles_and_its_setting() {
    let home = Home::new();
    home.write("room.toml", ROOM);
    sokoban(&home, "sim room.toml --moves R3").run().succeeds().prints("won");
    sokoban(&home, "sim room.toml --moves R3 --set strength=1").run().succeeds().prints("playing");
    home.write("room.toml", ROOM.replace("= 2", "= 1"));
    assert_eq!(sokoban(&home, "check room.toml --json").run().json()["notes"][0], "it cannot be won");
    home.write("room.toml", ROOM.replace("$ ", "$?"));
    sokoban(&home, "check room.toml").run().exits(1).says("room.toml:4:5").says("(crate)");
}

#[test]
fn a_game_is_undone_continued_won_and_scored() {
    let home = Home::new();
    home.write("room.toml", ROOM);
    let mut game = sokoban(&home, "room.toml").start();
    game.send(key::arrows("RR")).wait_for("1 of 2").send("u").wait_for("0 of 2").quit();
    let mut game = sokoban(&home, "").start();
    game.choose("Continue").wait_for("0 of 2").send(key::arrows("RR")).wait_for("3 steps").quit();
    assert_eq!(sokoban(&home, "scores --json").run().json()["steps"], 3);
}

#[test]
fn the_editor_paints_its_tiles_and_keeps_the_rest_of_the_file() {
    let home = Home::new();
    home.write("room.toml", ROOM);
    let mut editor = sokoban(&home, "edit room.toml").start();
    editor.wait_for("stored").send("6 ").send(key::ctrl('s'));
    let saved = eventually("the save", || Some(home.read("room.toml")).filter(|text| text.contains('*')));
    assert!(saved.starts_with("# Mine") && saved.ends_with("strength = 2\n"), "{saved}");
}
