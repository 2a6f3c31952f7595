//! `GAME env`, and `--set`.

use grid_arcade_tests::{GAMES, Home, Value, json};

const HALL: &str = "#######\n#P.o.E#\n#######";

fn exchange(line: &str, requests: &[Value]) -> Vec<Value> {
    let home = Home::new();
    home.write("hall.txt", HALL);
    let lines: String = requests.iter().map(|request| format!("{request}\n")).collect();
    let replies = home.command(line).stdin(lines).run().succeeds().json_lines();
    assert_eq!(replies.len(), requests.len());
    replies
}

fn reset() -> Value {
    json!({"do": "reset"})
}

fn step(key: &str) -> Value {
    json!({"do": "step", "move": key})
}

#[test]
fn a_step_gives_its_reward_its_events_and_how_the_game_ended() {
    let requests = [vec![reset()], vec![step("right"); 4]].concat();
    let replies = exchange("pacman env hall.txt --set mode=turns --set pacman.levels=1", &requests);
    assert_eq!(replies[0]["state"]["maze"]["rows"][1], "# .o. #");
    assert_eq!(replies[1]["events"][0]["event"], "dot-eaten");
    assert_eq!(replies[1]["reward"], replies[1]["events"][0]["points"]);
    let rewards: u64 = replies[..4].iter().map(|reply| reply["reward"].as_u64().unwrap()).sum();
    assert_eq!(replies[3]["state"]["score"], rewards);
    assert_eq!(
        json!([replies[2]["terminated"], replies[3]["terminated"], replies[3]["truncated"]]),
        json!([false, true, false])
    );
    assert!(replies[4]["error"].as_str().unwrap().contains("ended"));

    let cut = &exchange("maze env hall.txt --ticks 2", &requests)[2];
    assert_eq!(json!([cut["terminated"], cut["truncated"]]), json!([false, true]));
}

#[test]
fn it_plays_the_game_that_sim_plays_on_the_same_seed() {
    for line in
        ["snake COMMAND --size 10x10", "maze COMMAND random", "pacman COMMAND random --set mode=turns"]
    {
        let requests = [json!({"do": "reset", "seed": 4}), reset(), step("U"), step("L"), step("D")];
        let state = &exchange(&line.replace("COMMAND", "env"), &requests)[4]["state"];
        let result =
            Home::new().run(&line.replace("COMMAND", "sim --seed 5 --moves ULD --json")).succeeds().json();
        result
            .as_object()
            .unwrap()
            .iter()
            .for_each(|(name, value)| assert_eq!(&state[name], value, "{line}: {name}"));
    }
}

#[test]
fn a_restored_game_goes_on_as_it_did() {
    let lines = GAMES.iter().map(|game| format!("{game} env")).chain(["snake env --versus".to_owned()]);
    for line in lines {
        let steps = ["up", "right", "down"].map(step);
        let restore = json!({"do": "restore", "snapshot": 1});
        let start = [reset(), step("none"), json!({"do": "snapshot"})];
        let end = [json!({"do": "forget", "snapshot": 1}), restore.clone()];
        let replies = exchange(&line, &[&start[..], &steps, &[reset(), restore], &steps, &end].concat());
        assert_eq!(replies[2], json!({"snapshot": 1}));
        assert_eq!(replies[7]["state"]["ticks"], replies[1]["state"]["ticks"]);
        assert!(replies[7]["state"]["maze"].is_object() && replies[5]["state"].is_object());
        assert_eq!(replies[3..6], replies[8..11], "{line}");
        assert_eq!(replies[12]["error"], "there is no snapshot 1");
    }
}

#[test]
fn a_bad_request_gets_an_error_and_changes_nothing() {
    let bad = [
        json!("reset"),
        json!({"do": "fly"}),
        json!({"do": "step", "mvoe": "up"}),
        step("upward"),
        step(&"u".repeat(5000)),
    ];
    let replies = exchange("maze env hall.txt", &[&[step("R"), reset()], &bad[..], &[step("R")]].concat());
    for (reply, cause) in
        [0, 2, 3, 4, 5, 6].into_iter().zip(["reset first", "an object", "fly", "mvoe", "upward", "4096"])
    {
        assert!(replies[reply]["error"].as_str().unwrap().contains(cause), "{}", replies[reply]);
    }
    assert_eq!(replies[7]["state"]["ticks"], 1);
}

#[test]
fn set_takes_every_kind_of_setting_and_names_a_mistake() {
    let flags = "--set lives=7 --set pacman.ghosts=[astar,random] --set wrap=False";
    let state = &exchange(&format!("pacman env classic {flags}"), &[reset()])[0]["state"];
    assert_eq!(
        json!([state["lives"], state["ghost_states"][1]["kind"], state["maze"]["wrap"]]),
        json!([7, "random", false])
    );
    for (assignment, cause) in
        [("lives", "KEY=VALUE"), ("pacman.livs=2", "pacman.lives"), ("lives=many", "whole number")]
    {
        Home::new().run(&format!("pacman sim --moves R --set {assignment}")).exits(2).says(cause);
    }
}

#[test]
fn a_daily_challenge_keeps_its_seed_and_one_player_has_no_second() {
    let second = json!({"do": "step", "second": "up"});
    let replies =
        exchange("snake env --daily=2026-03-31", &[reset(), json!({"do": "reset", "seed": 5}), second]);
    assert!(replies[..2].iter().all(|reply| reply["state"]["seed"] == 20_260_331), "{replies:?}");
    assert!(replies[2]["error"].as_str().unwrap().contains("--players 2"));
}

#[test]
fn a_snapshot_past_the_limit_gets_an_error_until_one_is_forgotten() {
    // 64 of these fill the limit.
    let home = Home::new();
    let wall = format!("{}\n", "#".repeat(1024));
    home.write("vast.toml", format!("map = '''\nPE{}{}'''", &wall[2..], wall.repeat(1023)));
    let [snapshot, forget] = [json!({"do": "snapshot"}), json!({"do": "forget", "snapshot": 2})];
    let requests = [vec![reset()], vec![snapshot.clone(); 65], vec![forget, snapshot]].concat();
    let lines: String = requests.iter().map(|request| format!("{request}\n")).collect();
    let replies = home.command("maze env vast.toml").stdin(lines).run().succeeds().json_lines();
    assert_eq!([&replies[64], &replies[67]], [&json!({"snapshot": 64}), &json!({"snapshot": 65})]);
    assert!(replies[65]["error"].as_str().unwrap().contains("the limit is 67108864 cells"));
}
