//! `golden/` is a home with every stored format of every game, which each later release must still open.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Once;

use grid_arcade_tests::{Color, Home, Signal, key};

use crate::{files, win};

const MAZES: [(&str, &str); 3] = [
    (
        "pacman.toml",
        "name = 'Row'\nmap = '''\n##########\n#P.......#\n##########\n'''\n[pacman]\nmode = 'turns'\n",
    ),
    (
        "snake.toml",
        "name = 'Lane'\nmap = '''\n#######\n#P....#\n#######\n'''\n[snake]\nlength = 1\nheading = 'right'\n",
    ),
    ("maze.toml", "name = 'Way'\nmap = '''\n######\n#P  E#\n######\n'''\n"),
];

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in from.read_dir().unwrap().flatten() {
        let name = entry.file_name();
        if entry.path().is_dir() {
            copy(&entry.path(), &to.join(name));
        } else if !name.to_string_lossy().ends_with("lock") {
            fs::copy(entry.path(), to.join(name)).unwrap();
        }
    }
}

/// Plays each game for a score, leaves another saved, changes the menu and the settings, and leaves a maze unsaved.
fn record(golden: &Path) {
    let home = Home::new();
    MAZES.iter().for_each(|(name, text)| _ = home.write(&format!("mazes/my-{name}"), text));
    win(&mut home.start("maze my-maze --seed 1"), 1).send("nAda\r").wait_for("best: Ada").send("\rd").quit();
    home.start("pacman my-pacman --seed 1").send("dddryd").quit();
    let mut snake = home.start("snake my-snake --seed 1 --speed 1");
    snake.wait_for("best: Ada").send(key::ENTER).wait_for_no("best: Ada").send("d").wait_for_change().quit();
    for (game, option) in [("pacman", "Difficulty"), ("snake", "Speed"), ("maze", "Fog")] {
        home.start(game).select(option).send(key::RIGHT).quit();
        let mut editor = home.start(&format!("{game} edit"));
        editor
            .send(key::ENTER)
            .wait_for("Untitled")
            .send(" ")
            .wait_for_change()
            .signal(Signal::TERM)
            .wait_for_exit();
    }
    home.start("maze").choose("Settings").send(key::RIGHT).choose("Key: help").send("/").quit();
    let _ = fs::remove_dir_all(golden);
    copy(home.path(), golden);
}

/// A copy of the golden home. With `UPDATE_GOLDEN` set, that is first recorded anew.
fn golden_home() -> Home {
    static RECORDED: Once = Once::new();
    let golden = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/saved_data/golden");
    if std::env::var_os("UPDATE_GOLDEN").is_some() {
        RECORDED.call_once(|| record(&golden));
    }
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
