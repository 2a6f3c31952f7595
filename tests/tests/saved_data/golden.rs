//! `golden/` is a home with every stored format of every game, which each later release must still open.
//! It is never rewritten: a new format gets a new home beside it.

use std::fs;
use std::path::Path;

use grid_arcade_tests::{Color, Home, key};
use grid_core::replay::Replay;

use crate::files;

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in from.read_dir().unwrap().flatten() {
        let name = entry.file_name();
        if entry.path().is_dir() {
            copy(&entry.path(), &to.join(name));
        } else {
            fs::copy(entry.path(), to.join(name)).unwrap();
        }
    }
}

fn golden_home() -> Home {
    let golden = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saved_data/golden");
    let home = Home::new();
    copy(&golden, home.path());
    home
}

/// `result` is the field that ranks the game, and `flags` lead to the table that has the score.
fn assert_still_opens(game: &str, flags: &str, result: (&str, u64), option: &str, saved: &str) {
    let home = golden_home();
    let score = home.run(&format!("{game} scores --json")).succeeds().json();
    assert_eq!((&score["name"], &score[result.0]), (&"Ada".into(), &result.1.into()));
    let verify =
        |file: &Path| home.command(&format!("{game} replay --verify --json")).arg(file).run().succeeds();
    assert_eq!(verify(Path::new(score["replay"].as_str().unwrap())).json()[result.0], result.1);
    verify(&home.path().join(game).join("replays/last.toml"));

    let mut menu = home.start(game);
    assert_eq!(menu.screen().cell(0, 23).bgcolor(), Color::Rgb(255, 255, 255), "the light theme");
    menu.wait_for("/ help").wait_for(option).select("Continue").wait_for(saved);
    menu.send(key::ENTER).wait_for("PRESS A KEY").wait_for("BEST").quit();
    assert!(!String::from_utf8_lossy(menu.output()).contains("note:"));

    home.start(&format!("{game} my-{game} {flags}")).wait_for("BEST").quit();
    assert_eq!(files(&home, &format!("{game}/scores"), "toml").len(), 1);
    home.start(&format!("{game} edit")).wait_for("Recover it").send("r").wait_for("Recovered");
}

#[test]
fn the_stored_files_of_pacman_still_open() {
    assert_still_opens("pacman", "", ("score", 3), "‹ easy ›", "Row: score 1,");
}

#[test]
fn the_stored_files_of_snake_still_open() {
    assert_still_opens("snake", "--speed 1", ("score", 2), "Speed      ‹ 1 ›", "Lane: score");
}

#[test]
fn the_stored_files_of_maze_still_open() {
    assert_still_opens("maze", "", ("steps", 5), "‹ on ›", "Way: step 1");
}

/// Scores are filed under a fingerprint, so a command must go on starting the game that it did.
#[test]
fn courses_and_flags_keep_their_fingerprints() {
    let home = Home::new();
    for line in include_str!("fingerprints.txt").lines() {
        let (pinned, command) = line.split_once(' ').unwrap();
        let file = home.path().join(format!("{}.toml", command.replace(' ', "_")));
        home.command(&format!("{command} --bot random --ticks 1 --record")).arg(&file).run().succeeds();
        let replay = Replay::read(&fs::read(file).unwrap()).unwrap();
        assert_eq!(format!("{:016x}", replay.setup().fingerprint()), pinned, "{command}");
    }
}
