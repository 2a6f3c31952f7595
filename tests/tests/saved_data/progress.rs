//! Wins follow their levels.

use grid_arcade_tests::{Home, key};

/// A pack of corridors, each named after the steps that it takes.
fn pack(lengths: &[usize]) -> String {
    let level =
        |&steps: &usize| format!("[[level]]\nname = 'Of {steps}'\nmap = '#P{}E#'\n", " ".repeat(steps - 1));
    lengths.iter().map(level).collect()
}

fn home_with_two_wins() -> Home {
    let home = Home::new();
    home.write("caves.toml", pack(&[2, 3, 4]));
    let mut game = home.start("maze caves.toml");
    game.send(key::arrows("RR")).wait_for("next level").send(key::ENTER).wait_for("Of 3");
    game.send(key::arrows("RRR")).wait_for("next level").quit();
    home
}

#[test]
fn a_pack_that_is_renamed_or_added_keeps_its_wins() {
    let home = home_with_two_wins();
    std::fs::rename(home.path().join("caves.toml"), home.path().join("deep.toml")).unwrap();
    home.run("maze add deep.toml").succeeds();
    for name in ["./deep.toml", "deep"] {
        home.start(&format!("maze {name}")).wait_for("Of 4").send(key::ESC).wait_for("3 of 3").quit();
    }
}

#[test]
fn play_starts_at_the_first_level_that_is_not_won() {
    let home = home_with_two_wins();
    home.write("caves.toml", pack(&[5, 2, 3, 4]));
    home.start("maze caves.toml").wait_for("Of 5").send(key::arrows("RRRRR")).wait_for("enter next").quit();
    home.start("maze caves.toml").wait_for("Of 4").quit();
}
