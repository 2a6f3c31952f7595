//! What every command that writes a file does about one that is there.

use crate::{HALL, furnished_home};

const WRITERS: [(&str, &str); 5] = [
    ("maze convert hall.toml", "out.toml"),
    ("maze convert hall.toml", "out.svg"),
    ("maze convert hall.toml", "out.png"),
    ("maze sim hall.toml --moves RR --record", "out.replay"),
    ("maze replay game.replay --gif", "out.gif"),
];

#[test]
fn a_different_file_is_replaced_only_by_force() {
    let home = furnished_home();
    home.run("maze sim hall.toml --moves R --record game.replay").succeeds();
    for (command, file) in WRITERS {
        let line = format!("{command} {file}");
        home.write(file, "GIF notes");
        home.run(&line).exits(1).says(file).says("--force");
        assert_eq!(home.read(file), "GIF notes");
        home.run(&format!("{line} --force")).succeeds();
        let written = std::fs::read(home.path().join(file)).unwrap();
        assert_ne!(written, b"GIF notes");
        // Neither the same bytes nor an empty file are anything to lose.
        home.run(&line).succeeds();
        home.write(file, "");
        home.run(&line).succeeds();
        assert_eq!(std::fs::read(home.path().join(file)).unwrap(), written);
    }
}

#[test]
fn an_output_among_the_inputs_is_refused_even_by_force() {
    let home = furnished_home();
    for file in ["g/1.toml", "g/2.toml", "mazes/kept.toml"] {
        home.write(file, HALL);
    }
    home.run("maze sim hall.toml --moves R --record game.replay").succeeds();
    for line in [
        "convert hall.toml ./hall.toml",
        "convert g g/1.toml",
        "convert g g/all.toml",
        "convert g g/../g/1.png --level 1",
        "convert kept mazes/kept.toml",
        "sim hall.toml --moves R --record hall.toml",
        "sim g --moves R --record g/r.toml",
        "replay game.replay --gif game.replay",
    ] {
        home.run(&format!("maze {line} --force")).exits(1).says("among the inputs");
    }
    assert_eq!(["hall.toml", "g/1.toml", "mazes/kept.toml"].map(|file| home.read(file)), [HALL; 3]);
    home.run("maze convert g g/first.svg --level 1").succeeds();
    assert_eq!(home.run("maze check g --json").succeeds().json()["levels"], 2);
}
