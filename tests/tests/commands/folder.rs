//! Updating and removing what is in the maze folder.

use grid_arcade_tests::Home;

const FIRST: &str = "name = 'Caves'\n[[level]]\nmap = 'PE'\n";
const SECOND: &str = "name = 'Caves'\n[[level]]\nmap = 'PE'\n[[level]]\nmap = 'P E'\n";

fn with_first_version() -> Home {
    let home = Home::new();
    home.write("caves.toml", FIRST);
    home.run("maze add caves.toml").succeeds();
    home
}

#[test]
fn add_replaces_a_pack_only_when_told_to_and_keeps_the_old_version() {
    let home = with_first_version();
    home.write("caves.toml", SECOND);
    home.run("maze add caves.toml").succeeds().prints("caves-2").prints("add --update caves.toml");
    assert_eq!(home.read("mazes/caves.toml"), FIRST);
    home.run("maze remove caves-2").succeeds();

    home.write("caves-new.toml", SECOND);
    home.run("maze add --update caves-new.toml").succeeds().prints("is updated");
    assert_eq!(
        (home.read("mazes/caves.toml"), home.read("removed/caves.toml")),
        (SECOND.into(), FIRST.into())
    );
}

#[test]
#[cfg(unix)]
fn in_a_terminal_add_asks() {
    for (answer, stored) in [("y\r", SECOND), ("\r", FIRST)] {
        let home = with_first_version();
        home.write("caves.toml", SECOND);
        home.command("maze add caves.toml").spawn().wait_for("[y/N]").send(answer).ends_with(0);
        assert_eq!(home.read("mazes/caves.toml"), stored);
    }
}

#[test]
fn remove_says_how_to_get_it_back() {
    let home = with_first_version();
    home.run("maze remove caves").succeeds().prints("maze add").prints("brings it back");
    home.run("maze show caves").exits(1);
    home.run("maze add removed/caves.toml").succeeds();
    home.run("maze remove caves").succeeds();
    assert_eq!(
        (home.read("removed/caves.toml"), home.read("removed/2/caves.toml")),
        (FIRST.into(), FIRST.into())
    );
    home.run("maze remove campaign").exits(1).says("built in");
    home.run("maze remove ../caves.toml").exits(1).says("not in your maze folder");
}
