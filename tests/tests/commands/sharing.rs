//! Codes and links, and ranking the replays that come back.

use grid_arcade_tests::Home;

use crate::{HALL, furnished_home};

fn code_of(home: &Home, arguments: &str) -> String {
    home.run(&format!("maze share {arguments}")).succeeds().stdout.trim().to_owned()
}

#[test]
fn a_code_or_a_link_stands_for_its_maze() {
    let home = furnished_home();
    home.write("hall.toml", format!("# Not for the friend\n{HALL}"));
    let code = code_of(&home, "hall.toml");
    let link = code_of(&home, "hall.toml --site https://example.org/play/");
    assert_eq!(link, format!("https://example.org/play/#{code}"));
    home.write("config.toml", "site = 'https://example.org/play/'");
    assert_eq!(code_of(&home, "hall.toml"), link);

    for typed in [&code, &link] {
        let shown =
            home.run(&format!("maze show --toml {typed}")).succeeds().prints("#.#G#E#").prints("Hall");
        assert!(!shown.stdout.contains("friend"));
        home.run(&format!("maze check {typed}")).succeeds();
        home.run(&format!("maze sim {typed} --moves R4D2")).succeeds().prints("won");
    }
    home.command("maze solve -").stdin(format!("{link}\r\n")).run().succeeds();
    home.run(&format!("maze add {link}")).succeeds();
    home.run("maze show hall").succeeds();

    // PowerShell's `>` writes UTF-16.
    home.write(
        "sent.code",
        Vec::from_iter(format!("\u{feff}{link}\r\n").encode_utf16().flat_map(u16::to_le_bytes)),
    );
    home.run("maze show --toml sent.code").succeeds().prints("#.#G#E#");
    home.write("cut.code", &code[..code.len() - 7]);
    home.run("maze check cut.code").exits(1).says("cut.code: ").says("cut short");
}

#[test]
fn a_pack_travels_whole_or_by_the_level() {
    let home = Home::new();
    let all = code_of(&home, "campaign");
    assert_eq!(home.run(&format!("maze check --json {all}")).succeeds().json()["levels"], 30);
    let one = code_of(&home, "campaign --level 1");
    home.run(&format!("maze show --toml {one}")).succeeds().prints("Latchkey");
}

#[test]
fn a_bad_code_says_what_is_wrong() {
    let home = furnished_home();
    let code = code_of(&home, "hall.toml");
    home.run(&format!("maze check {}", &code[..code.len() - 9])).exits(1).says("cut short");
    home.run(&format!("maze show {}", code.replace("maze.1.", "maze.2."))).exits(1).says("newer");
    home.run("maze show https://example.org/hall.toml").exits(1).says("holds no code");
    home.write("shut.toml", "map = 'P#E'");
    assert_eq!(home.run("maze share shut.toml").exits(1).stdout, "");
}

#[test]
fn replays_are_ranked_and_one_from_another_maze_is_rejected() {
    let home = furnished_home();
    home.write("other.toml", "name = 'Hall'\nmap = 'PE'");
    for (file, game) in [
        ("long", "hall.toml --moves D4R4U2"),
        ("short", "hall.toml --moves R4D2"),
        ("cheat", "other.toml --moves R"),
    ] {
        home.run(&format!("maze sim {game} --record {file}.replay")).succeeds();
    }
    let named = code_of(&home, "short.replay --name Ada");
    home.run(&format!("maze replay --verify {named}")).succeeds().prints("on Hall, claimed by Ada");
    let unnamed = home.run(&format!("maze replay --verify --json {}", code_of(&home, "short.replay")));
    assert!(unnamed.json()["claimed_player"].is_null());

    let ranked =
        home.run(&format!("maze replay --verify --json --maze hall.toml long.replay cheat.replay {named}"));
    let ranked = ranked.exits(1).says("cheat.replay was played on another maze").json_lines();
    let places: Vec<_> = ranked.iter().map(|row| (row["rank"].as_u64(), row["steps"].as_u64())).collect();
    assert_eq!(places, [(Some(1), Some(6)), (Some(2), Some(10))]);
}
