//! Files that release 2 read by a guess. The expected mazes are those that its programs gave.

use std::fs;

use grid_arcade_tests::{Home, key};
use serde_json::json;

use crate::golden::golden_home;

/// The rows of the maze that `game` plays for `name`.
fn rows(home: &Home, game: &str, name: &str) -> Vec<String> {
    let replay = home.run(&format!("{game} sim {name} --moves . --record r --force")).succeeds();
    let text = home.read("r");
    let rows = text.lines().skip_while(|line| *line != "rows = [").skip(1).take_while(|line| *line != "]");
    let rows: Vec<String> = rows.map(|row| row.trim_matches([',', '\'']).to_owned()).collect();
    assert!(!rows.is_empty(), "{replay}");
    rows
}

#[test]
fn each_guess_is_kept_and_the_original_is_moved_aside() {
    let utf16: Vec<u8> = "####\n#PE#\n####\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let cases: [(&str, &[u8], &[&str]); 7] = [
        ("ansi.toml", b"name = 'Caf\xe9' # mine\nmap = '#PE#'\n", &["#PE#"]),
        ("unmarked.txt", &utf16, &["####", "#PE#", "####"]),
        ("noted.csv", b"1,0,0,1 # top\n1,x,y,1\n1,1,1,1\n", &["#PE#", "####"]),
        ("labelled.txt", b"top: #####\n#P E#\n#####\n", &["#P E#", "#####"]),
        ("colons.toml", b"name: Yard\nmap: '''\n####\n#PE#\n####\n'''\n", &["####", "#PE#", "####"]),
        (
            "doubt.txt",
            b"1 1 0 1 1 1\n0 1 0 1 0 1\n0 1 1 1 0 1\n0 0 0 0 0 1",
            &["## ###", "P# #E#", " ### #", "     #"],
        ),
        ("stated.txt", b"1 = path\n1 1 1 1\n1 x y 1\n1 1 1 1\n", &["####", "#PE#", "####"]),
    ];
    let home = Home::new();
    cases.iter().for_each(|(name, bytes, _)| drop(home.write(&format!("mazes/{name}"), bytes)));
    home.write("mazes/sound.toml", "map = '#PE#' # mine");
    home.write("config.toml", b"name = 'Zo\xeb'\n");
    home.run("snake paths").succeeds().says("originals");
    for (name, bytes, expected) in cases {
        assert_eq!(rows(&home, "maze", name.split('.').next().unwrap()), expected, "{name}");
        assert_eq!(fs::read(home.path().join("originals/mazes").join(name)).unwrap(), bytes, "{name}");
    }
    assert_eq!(home.read("mazes/ansi.toml"), "name = 'Café' # mine\nmap = '#PE#'\n");
    assert_eq!(home.read("config.toml"), "name = 'Zoë'\n");
    assert!(!home.path().join("originals/mazes/sound.toml").exists());
}

#[test]
fn it_runs_once_and_not_in_a_home_that_this_release_began() {
    let (old, new) = (golden_home("golden-2"), Home::new());
    old.run("maze list").succeeds().says("originals");
    new.write("way.toml", "map = '#PE#'");
    new.run("maze add way.toml").succeeds();
    for home in [old, new] {
        home.write("mazes/later.toml", b"name = 'Caf\xe9'\nmap = '#PE#'");
        assert!(!home.run("maze check later").exits(1).says("UTF-8").stderr.contains("originals"));
    }
}

#[test]
fn each_game_keeps_the_maze_that_it_made_of_an_import() {
    let home = Home::new();
    home.write("mazes/open.txt", "#######\n#.....#\n .P#.. \n#.....#\n#######\n");
    for file in ["mazes/dots.lay", "mazes/pack/1.lay"] {
        home.write(file, "%%%%%\n%P..%\n%%%%%\n");
    }
    home.run("snake paths").succeeds().says("pacman plays").says("maze plays");
    assert_eq!(home.run("pacman sim open --moves L180 --json").succeeds().json()["player"], json!([0, 2]));
    for name in ["dots", "pack"] {
        assert_eq!(rows(&home, "pacman", name), ["#####", "#P..#", "#####"]);
        assert_eq!(rows(&home, "maze", name), ["#####", "#P.E#", "#####"]);
    }
    home.start("maze pack").send(key::arrows("RR")).wait_for("YOU WIN").quit();
    assert!(home.read("maze/progress.toml").contains("mazes/pack"));
    fs::remove_file(home.path().join("mazes/dots.lay")).unwrap();
    home.run("maze check dots").exits(1).says("no maze or file");
}

#[test]
fn a_picture_with_thick_walls_keeps_its_size_in_its_pack() {
    let home = Home::new();
    home.write("mazes/pack/1.png", include_bytes!("thick.png"));
    let size = |name| home.run(&format!("maze check {name} --json")).succeeds().json()["width"].clone();
    assert_eq!([size("pack"), size("originals/mazes/pack/1.png")], [83, 41]);
}

#[cfg(unix)]
#[test]
fn a_linked_folder_is_left_alone_and_no_original_is_lost() {
    let (home, elsewhere) = (Home::new(), Home::new());
    let ansi = b"name = 'Caf\xe9'\nmap = '#PE#'\n";
    let (level, export) =
        (elsewhere.write("caves/1.toml", ansi), elsewhere.write("caves/1.png", "an export"));
    home.write("mazes/cafe.toml", ansi);
    home.write("originals/mazes/cafe.toml", "an earlier version");
    std::os::unix::fs::symlink(elsewhere.path().join("caves"), home.path().join("mazes/caves")).unwrap();
    home.run("maze paths").succeeds().says("originals");
    assert!(export.exists() && fs::read(level).unwrap() == ansi);
    assert_eq!(home.read("originals/mazes/cafe.toml"), "an earlier version");
    assert_eq!(fs::read(home.path().join("originals/mazes/cafe.toml.2")).unwrap(), ansi);
}
