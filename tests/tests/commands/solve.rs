use grid_arcade_tests::{Home, Value, json};

use crate::{HALL, furnished_home};

fn length(flags: &str) -> Value {
    furnished_home().run(&format!("maze solve hall.toml --json {flags}")).succeeds().json()["length"].clone()
}

#[test]
fn the_route_is_drawn_over_the_maze() {
    furnished_home()
        .run("maze solve hall.toml")
        .succeeds()
        .prints("#P****#\n#.###*#\n#.#G#E#\n")
        .prints("6 moves");
}

#[test]
fn from_and_to_replace_the_start_and_the_exit() {
    assert_eq!(length(""), 6);
    assert_eq!(length("--from 3,5"), 4);
    assert_eq!(length("--to 2,5"), 5);
    assert_eq!(length("--from 1,5 --to 1,5"), 0);
}

#[test]
fn no_path_is_null_and_no_failure() {
    assert_eq!(length("--to 3,3"), json!(null));
    assert_eq!(length("--to 0,0"), json!(null));
    furnished_home().run("maze solve hall.toml --to 3,3").succeeds().prints("no path");
}

#[test]
fn a_cell_outside_the_maze_is_an_error() {
    furnished_home().run("maze solve hall.toml --to 7,1").exits(1).says("outside");
}

#[test]
fn no_marker_is_invented() {
    let home = Home::new();
    home.write("bare.toml", HALL.replace(['P', 'E'], "."));
    home.run("maze solve bare.toml").exits(1).says("--from");
    home.run("maze solve bare.toml --from 1,1 --to 5,3").succeeds().prints("6 moves");
}

#[test]
fn a_scenario_gets_an_answer_for_each_query() {
    let home = Home::new();
    home.write("two.map", "type octile\nheight 3\nwidth 5\nmap\n...@.\n.T.@.\n...@.\n");
    let query = |ends| format!("0\ttwo.map\t5\t3\t{ends}\t0\n");
    home.write(
        "two.scen",
        format!("version 1\n{}", ["0\t0\t2\t2", "0\t0\t4\t0", "4\t0\t4\t2"].map(query).concat()),
    );
    let answers = home.run("maze solve two.map --scen two.scen --json").succeeds().json_lines();
    assert_eq!(answers.iter().map(|answer| answer["length"].clone()).collect::<Value>(), json!([4, null, 2]));
    home.run("maze solve level1 --scen two.scen").exits(1).says("two.scen:2");
}

/// Left for the key, back, over the ice to the lock, into the portal, past the exit for the gem, and back.
const PUZZLE: &str = "#############\n#rP:::R1#1E*#\n#############\n";

#[test]
fn a_puzzle_is_solved_by_its_rules_and_sim_wins_with_the_moves() {
    let home = Home::new();
    home.write("puzzle.txt", PUZZLE);
    assert_eq!(home.run("maze solve puzzle.txt --json").succeeds().json()["moves"], "LRRRRRL");
    assert_eq!(home.run("maze sim puzzle.txt --moves LRRRRRL --json").json()["outcome"], "won");
    home.run("maze solve puzzle.txt").succeeds().prints("#rP+++R1#1E*#").prints("7 moves");
    assert_eq!(home.run("maze solve puzzle.txt --to 10,1 --json").json()["length"], 5);
    home.run("maze check puzzle.txt --solution").succeeds().prints("1 gem, 1 exit\n  Par 7: LRRRRRL\n");
    assert_eq!(home.run("maze check puzzle.txt --json").json()["solutions"][0]["length"], 7);
    home.run("maze convert puzzle.txt page.svg --solution").succeeds();
    assert!(home.read("page.svg").contains("H7M9 1"), "the line breaks off at the portal");

    home.write("locked.txt", "######\n#PRrE#\n######");
    let locked =
        home.run("maze solve locked.txt --json").succeeds().says("the red key is behind the red lock");
    assert_eq!(locked.json()["length"], json!(null));
}

#[test]
fn a_generated_maze_with_keys_is_won_at_par() {
    let home = Home::new();
    let file = home.run("maze generate --keys 3 --seed 5").succeeds().prints("B").stdout;
    home.write("keys.toml", file);
    let result = home.run("maze sim keys.toml --bot best --json").json();
    assert_eq!((&result["outcome"], &result["steps"]), (&json!("won"), &result["par"]));
    home.run("maze generate --keys 5").exits(2);
}

#[test]
fn a_diagonal_costs_the_root_of_two_and_cuts_no_corner() {
    let home = Home::new();
    home.write("yard.txt", "######\n#P   #\n#    #\n### E#\n######");
    let solve = |flags: &str| home.run(&format!("maze solve yard.txt --diagonal {flags}")).succeeds();
    let cost = |flags: &str| solve(&format!("--json {flags}")).json()["cost"].to_string();
    assert_eq!(
        ["", "--prepare", "--from 2,2 --to 3,3", "--from 0,1"].map(cost),
        ["3.828427", "3.828427", "2.0", "null"]
    );
    assert_eq!(solve("--json --to 2,2").json()["cells"], json!([[1, 1], [2, 2]]));
    solve("").prints("3 moves from (1, 1) to (4, 3), costing 3.828");
    assert_eq!(length("--prepare"), 6);
}

#[test]
fn a_diagonal_does_not_squeeze_between_arrows_or_portals() {
    let home = Home::new();
    for (name, rows) in [("arrows", "#P<  #\n#<  E#"), ("portals", "#P1#1#\n#2 E##\n####2#")] {
        home.write(&format!("{name}.toml"), format!("map = '''\n######\n{rows}\n######\n'''"));
        home.run(&format!("maze solve {name}.toml --diagonal")).succeeds().prints("no path");
    }
}

#[test]
fn a_way_on_which_a_ghost_catches_the_player_is_no_solution() {
    let home = Home::new();
    home.write("swap.toml", "map = '''\n#E 1G#\n######\n#P1###\n'''\n[maze]\nghost_speed = 100");
    let solved = home.run("maze solve swap.toml --json").succeeds().says("catch the player on every way");
    assert_eq!(solved.json()["moves"], json!(null));
    assert_eq!(home.run("maze sim swap.toml --moves RLL --json").json()["outcome"], "lost");
}

#[test]
fn past_the_solvers_limit_a_way_is_drawn_and_no_par_is_shown() {
    let home = Home::new();
    home.write("gems.toml", format!("map = '''\nPE\n{}'''", format!("{}\n", "*".repeat(80)).repeat(50)));
    home.run("maze convert gems.toml page.svg --solution").succeeds().says("limit of 20 million steps");
    home.run("maze check gems.toml").succeeds().prints("No par");
    let result = home.run("maze sim gems.toml --bot best --json").json();
    assert_eq!(json!([result["outcome"], result["par"]]), json!(["won", null]));
}
