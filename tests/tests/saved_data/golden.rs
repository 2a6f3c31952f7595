//! `golden/` and `golden-2/` are homes that releases 1 and 2 stored, which each later release must still open.
//! They are never rewritten: a new format gets a new home beside them.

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

pub fn golden_home(name: &str) -> Home {
    let golden = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saved_data").join(name);
    let home = Home::new();
    copy(&golden, home.path());
    home
}

/// `result` is the field that ranks the game, and `flags` lead to the table that has the score.
fn assert_still_opens(game: &str, flags: &str, result: (&str, u64), option: &str, saved: &str) {
    let home = golden_home("golden");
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

#[test]
fn a_packs_progress_and_save_still_open() {
    let home = golden_home("golden-2");
    home.start("maze caves --level 3").send(key::ESC).wait_for("2 of 3").quit();
    // Which of two saves is the newer depends on the order in which they were copied.
    fs::remove_file(home.path().join("maze/saves/be6b1e8dd95a1ec0.toml")).unwrap();
    let mut game = home.start("maze");
    game.wait_for("Hall: step 1").send(key::ENTER).wait_for("PRESS A KEY");
    game.send(key::arrows("RRR")).wait_for("next level").send(key::ENTER).wait_for("Deep").quit();
}

#[test]
fn a_stored_match_goes_on_against_the_same_bot() {
    let home = golden_home("golden-2");
    let mut game = home.start("snake");
    game.wait_for("a match at 0 to 2").send(key::ENTER).wait_for("PRESS A KEY").wait_for("0 to 2");
    game.send(key::UP).wait_for("2 IS THE BOT").wait_for("new match").quit();
}

#[test]
fn a_stored_daily_score_is_still_that_days_best() {
    let home = golden_home("golden-2");
    let score = home.run("pacman scores --json").succeeds().json();
    assert_eq!((&score["course"], &score["score"]), (&"Daily 2026-12-30".into(), &10.into()));
    home.command("pacman replay --verify").arg(score["replay"].as_str().unwrap()).run().succeeds();
    home.start("pacman").wait_for("Daily 2026-12-30: score 0").send(key::ENTER).wait_for("BEST").quit();
}

#[test]
fn stored_mazes_in_other_encodings_and_formats_keep_their_names_sizes_and_scores() {
    let home = golden_home("golden-2");
    let listed = home.run("maze list --json").succeeds().json_lines();
    let row = |name: &str| listed.iter().find(|row| row["name"] == name).unwrap_or_else(|| panic!("{name}"));
    let sizes = [
        ("colons", 7, 5),
        ("cyrillic-1251", 5, 3),
        ("dots", 7, 3),
        ("one-is-path", 6, 4),
        ("stray-byte", 5, 3),
        ("thick", 83, 83),
    ];
    for (name, width, height) in sizes {
        assert_eq!((&row(name)["width"], &row(name)["height"]), (&width.into(), &height.into()), "{name}");
    }
    for (name, levels) in [("caves", 3), ("folder", 2), ("mixed", 2)] {
        assert_eq!((&row(name)["levels"], row(name)["problem"].is_null()), (&levels.into(), true), "{name}");
    }
    assert_eq!(home.run("maze solve one-is-path --json").json()["moves"], "DDRRRRUU");
    home.start("maze cyrillic-1251").wait_for("BEST").quit();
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
