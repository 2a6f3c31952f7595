use std::collections::BTreeSet;

use grid_arcade_tests::{GAMES, Home, json};

fn generated(line: &str) -> String {
    Home::new().run(line).succeeds().stdout
}

fn map_of(file: &str) -> String {
    Home::new().command("maze show -").stdin(file).run().succeeds().stdout
}

#[test]
fn what_a_game_generates_passes_its_check_at_the_size_that_was_asked() {
    for game in GAMES {
        let file = generated(&format!("{game} generate --size 41x25 --seed 1"));
        let found =
            Home::new().command(&format!("{game} check - --json")).stdin(file).run().succeeds().json();
        assert_eq!(
            json!([found["width"], found["height"], found["warnings"]]),
            json!([41, 25, []]),
            "{game}"
        );
    }
}

#[test]
fn the_seed_decides_the_maze() {
    for game in GAMES {
        let [first, again, other] =
            [7, 7, 8].map(|seed| generated(&format!("{game} generate --seed {seed}")));
        assert_eq!(first, again);
        assert_ne!(map_of(&first), map_of(&other));
    }
}

#[test]
fn with_no_seed_the_file_says_which_was_drawn() {
    let file = generated("maze generate");
    let seed: String = file.lines().next().unwrap().matches(char::is_numeric).collect();
    assert_eq!(generated(&format!("maze generate --seed {seed}")), file);
}

#[test]
fn each_algorithm_gives_its_own_maze_that_can_be_solved() {
    let maps = ["backtracker", "wilson", "prim", "kruskal", "division"].map(|algorithm| {
        let file = generated(&format!("maze generate --size 21x21 --seed 1 --algorithm {algorithm}"));
        let solved = Home::new().command("maze solve - --json").stdin(&file).run().succeeds().json();
        assert!(solved["length"].as_u64() >= Some(20), "{algorithm}: {solved}");
        map_of(&file)
    });
    assert_eq!(BTreeSet::from(maps).len(), 5);
}

#[test]
fn braid_opens_loops() {
    let walls = |flags| {
        map_of(&generated(&format!("maze generate --size 21x21 --seed 1 {flags}"))).matches('#').count()
    };
    // A tree on 100 rooms has 99 passages.
    assert_eq!(walls(""), 21 * 21 - 199);
    assert!(walls("--braid") < walls("--braid 30") && walls("--braid 30") < walls(""));
}
