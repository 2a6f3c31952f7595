use grid_arcade_tests::key;

use crate::{home, times_said, win};

#[test]
fn later_games_get_numbered_files_that_replace_nothing() {
    let home = home();
    home.write("r-2.toml", "mine");
    let mut game = home.start("maze way.toml --record r.toml");
    win(&mut game, 0).send(key::ENTER).wait_for_no("YOU WIN");
    win(&mut game, 1).send(key::ENTER).send(key::arrows("RR")).quit();
    let steps =
        |file| home.run(&format!("maze replay {file} --verify --json")).succeeds().json()["steps"].clone();
    assert_eq!(["r.toml", "r-3.toml", "r-4.toml"].map(steps), [3, 5, 2]);
    assert_eq!(home.read("r-2.toml"), "mine");
    assert_eq!(["r-3.toml", "r-4.toml"].map(|file| times_said(&game, file)), [1, 1]);
}

#[test]
fn a_file_that_cannot_be_written_is_refused_before_the_game() {
    let home = home();
    for file in ["nodir/r.toml", "way.toml/r.toml", ".", "nodir/"] {
        let mut game = home.command(&format!("maze way.toml --record {file}")).spawn();
        assert!(game.ends_with(1).screen().contains("cannot write"), "{game:?}");
        home.run(&format!("maze sim way.toml --moves R --record {file}")).exits(1).says("cannot write");
    }
}

#[test]
fn a_later_run_records_beside_the_first() {
    let home = home();
    for detours in [0, 1] {
        win(&mut home.start("maze way.toml --record r.toml"), detours).quit();
    }
    let steps = |file| home.run(&format!("maze replay {file} --verify --json")).json()["steps"].clone();
    assert_eq!(["r.toml", "r-2.toml"].map(steps), [3, 5]);
}
