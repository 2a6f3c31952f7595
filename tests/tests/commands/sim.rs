//! `sim`, and `replay --verify` on what it records.

use grid_arcade_tests::{GAMES, Home, Value, json};

use crate::furnished_home;

fn sim(line: &str) -> Value {
    furnished_home().run(&format!("{line} --json")).succeeds().json()
}

fn fields(object: &Value, names: &str) -> Value {
    names.split(' ').map(|name| object.get(name).unwrap_or_else(|| panic!("no {name}")).clone()).collect()
}

#[test]
fn moves_play_the_tutorial_as_the_original_program_did() {
    let end = sim("pacman sim --maze tutorial --moves UUUURDRR");
    assert_eq!(
        fields(&end, "outcome score ticks player ghosts lives level frightened"),
        json!(["lost", 7, 8, [4, 14], [[4, 14]], 0, 1, 0])
    );
}

#[test]
fn a_number_repeats_the_letter_before_it() {
    let end = sim("snake sim --maze walled --moves R3.2U");
    assert_eq!(fields(&end, "outcome ticks player length"), json!(["playing", 6, [33, 11], 4]));
    assert_eq!(end["food"].as_array().map(Vec::len), Some(2));
    assert_eq!(end, sim("snake sim --maze walled --moves RRR..U"));
}

#[test]
fn a_run_ends_with_its_moves_its_ticks_or_its_game() {
    let ends = [("R2", "playing", 2), ("R4D2 --ticks 3", "playing", 3), ("R4D9", "won", 6)];
    for (moves, outcome, ticks) in ends {
        assert_eq!(
            fields(&sim(&format!("maze sim hall.toml --moves {moves}")), "outcome ticks"),
            json!([outcome, ticks])
        );
    }
}

#[test]
fn without_json_the_result_is_in_words() {
    furnished_home().run("maze sim hall.toml --moves R4D2").succeeds().prints("won");
}

#[test]
fn the_bots_win_small_games() {
    assert_eq!(fields(&sim("maze sim hall.toml --bot best"), "outcome ticks"), json!(["won", 6]));
    for bot in ["best", "cycle"] {
        assert_eq!(
            fields(&sim(&format!("snake sim --size 6x6 --bot {bot}")), "outcome length"),
            json!(["won", 36])
        );
    }
    assert_eq!(sim("pacman sim hall.toml --bot best --ticks 600")["level"], 2);
}

#[test]
fn a_bots_game_that_cannot_end_stops_at_a_stated_limit() {
    let home = Home::new();
    home.write("safe.toml", "map = '''\n#####\n#P..#\n#####\n'''");
    let said = home.run("pacman sim safe.toml --bot random --json").succeeds();
    let end = said.json();
    assert_eq!(end["outcome"], "playing");
    let limit = end["ticks"].to_string();
    assert!(said.stderr.replace(',', "").contains(&limit), "{said}");
    home.run("pacman sim --help").succeeds().prints(&limit);
}

#[test]
fn games_play_the_seeds_upward_in_order_on_any_number_of_threads() {
    let home = Home::new();
    for game in ["pacman sim random", "snake sim --size 6x6", "maze sim crypt"] {
        let run =
            |flags: &str| home.run(&format!("{game} --bot random --ticks 400 --json {flags}")).succeeds();
        let one_by_one: String = (5..11).map(|seed| run(&format!("--seed {seed}")).stdout).collect();
        for jobs in [1, 4] {
            assert_eq!(run(&format!("--seed 5 --games 6 --jobs {jobs}")).stdout, one_by_one, "{game}");
        }
    }
}

#[test]
fn the_summary_goes_to_stderr() {
    let said = Home::new().run("snake sim --size 4x4 --bot cycle --games 7 --json").succeeds();
    let games = said.json_lines();
    assert!(games.len() == 7 && games.iter().all(|game| game["outcome"] == "won"), "{said}");
    said.says("7 won").says("mean");
}

#[test]
fn a_recording_verifies_with_the_same_result() {
    let home = Home::new();
    for game in GAMES {
        let played = home.run(&format!(
            "{game} sim --bot random --seed 3 --ticks 500 --record game.replay --force --json"
        ));
        let verified = home.run(&format!("{game} replay game.replay --verify --json"));
        assert_eq!(verified.succeeds().verified_result(), played.succeeds().json());
    }
}

#[test]
fn a_recording_needs_nothing_but_itself() {
    let home = furnished_home();
    home.run("maze sim hall.toml --moves R4D2 --record game.replay").succeeds();
    Home::new()
        .command("maze replay - --verify")
        .stdin(home.read("game.replay"))
        .run()
        .succeeds()
        .prints("won");
}

#[test]
fn a_recording_that_is_changed_cut_or_of_another_game_is_refused() {
    let home = Home::new();
    home.run("pacman sim tutorial --moves UUUURDRR --record game.replay").succeeds();
    let honest = home.read("game.replay");
    for bad in [&honest.replace("score = 7", "score = 70"), &honest[..honest.len() / 2]] {
        home.write("bad.replay", bad);
        assert_eq!(home.run("pacman replay bad.replay --verify").exits(1).says("bad.replay").stdout, "");
    }
    home.run("snake replay game.replay --verify").exits(1).says("pacman");
}

#[test]
fn a_name_without_its_ending_gets_the_file_suggested() {
    let home = Home::new();
    home.write("mine.toml", "map = '#P.E#'");
    home.run("maze sim mine --moves R").exits(1).says("did you mean `mine.toml`?");
}
