//! Answers that were worked out apart from this project, from the folder beside the checkout.

use std::collections::BTreeMap;

use grid_arcade_tests::{Home, Value, json, shared};

type Row = BTreeMap<String, String>;

fn table(path: &str) -> Vec<Row> {
    let text = std::fs::read_to_string(shared(path)).unwrap();
    let mut lines = text.lines().map(|line| line.split(',').map(String::from));
    let names = lines.next().unwrap();
    let rows: Vec<Row> = lines.map(|fields| names.clone().zip(fields).collect()).collect();
    assert!(rows.len() > 30, "{path} is cut short");
    rows
}

/// `none` is null.
fn number(row: &Row, name: &str) -> Value {
    if row[name] == "none" { Value::Null } else { row[name].parse().unwrap() }
}

#[test]
#[ignore = "reads ../shared"]
fn the_tutorial_ends_as_the_original_program_did() {
    let home = Home::new();
    for game in table("spec/tutorial-games.csv") {
        let end = home
            .command("pacman sim --maze tutorial --json --moves")
            .arg(&game["moves"])
            .run()
            .succeeds()
            .json();
        let place = |who| json!([number(&game, &format!("{who}_x")), number(&game, &format!("{who}_y"))]);
        assert_eq!(
            json!([end["outcome"], end["score"], end["player"], end["ghosts"]]),
            json!([game["outcome"], number(&game, "score"), place("player"), [place("ghost")]]),
            "{}",
            game["moves"]
        );
    }
}

#[test]
#[ignore = "reads ../shared"]
fn check_and_solve_give_the_expected_values() {
    let home = Home::new();
    for maze in table("mazes/expected.csv") {
        let file = shared("mazes").join(&maze["file"]);
        let found = home.command("maze check --json").arg(&file).run().json();
        for (ours, theirs) in [
            ("width", "width"),
            ("height", "height"),
            ("dots", "dots"),
            ("pellets", "capsules"),
            ("ghosts", "ghosts"),
        ] {
            assert_eq!(found[ours], number(&maze, theirs), "{ours} of {file:?}");
        }
        if !maze["shortest_4"].is_empty() {
            let ends = format!("--from {} --to {}", maze["start"], maze["goal"]).replace(':', ",");
            let flags = if maze["queries"].is_empty() { "" } else { &ends };
            let solved =
                home.command(&format!("maze solve --json {flags}")).arg(&file).run().succeeds().json();
            assert_eq!(solved["length"], number(&maze, "shortest_4"), "{file:?}");
        }
    }
}

#[test]
#[ignore = "reads ../shared"]
fn every_query_has_the_expected_length() {
    let (home, folder) = (Home::new(), shared("mazes/movingai"));
    for queries in table("mazes/movingai/shortest4.csv").chunk_by(|a, b| a["scenario"] == b["scenario"]) {
        let scenario = folder.join(&queries[0]["scenario"]);
        let solve = |flags: &str, field: &str| -> Vec<Value> {
            let command = home.command(&format!("maze solve --json {flags} --scen")).arg(&scenario);
            let answers = command.arg(scenario.with_extension("")).run().succeeds().json_lines();
            answers.iter().map(|answer| answer[field].clone()).collect()
        };
        let expected: Vec<_> = queries.iter().map(|it| number(it, "shortest_4")).collect();
        assert_eq!(solve("", "length"), expected, "{scenario:?}");
        assert_eq!(solve("--prepare", "length"), expected, "{scenario:?}");

        let (costs, file) = (solve("--diagonal", "cost"), std::fs::read_to_string(&scenario).unwrap());
        assert_eq!(costs.len(), expected.len());
        for (cost, line) in costs.iter().zip(file.lines().skip(1)) {
            let published = line.split_whitespace().last().unwrap();
            // Some are printed to two places only, so the last digit's rounding comes on top.
            let places = published.split_once('.').map_or(9, |(_, digits)| digits.len().max(2));
            let gap = (cost.as_f64().unwrap() - published.parse::<f64>().unwrap()).abs();
            assert!(
                gap <= 0.001 + 0.5 / 10_f64.powi(places as i32) || (places == 9 && gap <= 0.005),
                "{cost} for {line}"
            );
        }
    }
}
