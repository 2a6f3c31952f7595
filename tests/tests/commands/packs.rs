//! Packs on the command line, `add`, and which name reaches which file.

use grid_arcade_tests::{GAMES, Home, Value, json};

use crate::HALL;

/// A corridor that every game can play, with `length` steps to its exit.
fn corridor(length: usize) -> String {
    format!("map = '''\n{0}\n#P{1}E#\n{0}\n'''\n", "#".repeat(length + 3), ".".repeat(length - 1))
}

/// Each level takes six lines, after one for the name.
fn pack(lengths: impl IntoIterator<Item = usize>) -> String {
    let levels: String =
        lengths.into_iter().map(|length| format!("[[level]]\n{}", corridor(length))).collect();
    format!("name = 'Caves'\n{levels}")
}

fn listed(home: &Home, game: &str, file: &str) -> Value {
    let rows = home.run(&format!("{game} list --json")).succeeds().json_lines();
    rows.into_iter().find(|row| row["file"].as_str().is_some_and(|path| path.ends_with(file))).unwrap()
}

#[test]
fn every_game_lists_checks_and_records_a_pack_file_and_a_folder() {
    let home = Home::new();
    home.write("mazes/caves.toml", pack([5, 7]));
    home.write("mazes/pits/10.toml", corridor(7));
    home.write("mazes/pits/9.toml", corridor(5));
    for game in GAMES {
        for (name, file) in [("caves", "caves.toml"), ("pits", "pits")] {
            let row = listed(&home, game, file);
            assert_eq!(
                [&row["name"], &row["levels"], &row["problem"]],
                [&json!(name), &json!(2), &json!(null)]
            );
            home.run(&format!("{game} check {name}")).succeeds().prints("ok, 2 levels");
            home.run(&format!("{game} show {name} --level 2")).succeeds().prints("#P......E#");
            let played = home
                .run(&format!("{game} sim {name} --level 2 --moves R3 --json --record r --force"))
                .succeeds();
            assert_eq!(
                home.run(&format!("{game} replay r --verify --json")).succeeds().verified_result(),
                played.json()
            );
            assert!(home.read("r").contains("#P......E#"));
        }
    }
    home.run("snake check caves").succeeds().says("level 1: only filling");
    assert_eq!(home.run("maze solve pits --level 2 --json").succeeds().json()["length"], 7);
    assert_eq!(home.run("maze sim caves --moves R5 --json").succeeds().json()["outcome"], "won");
    home.run("maze sim caves --level 3 --moves R").exits(2).says("no level 3");
}

#[test]
fn a_bad_level_is_named_and_the_others_keep_their_numbers() {
    let home = Home::new();
    home.write("caves.toml", pack([5, 6, 7]).replace("#P.....E#", "#P..?..E#"));
    for game in GAMES {
        let checked = home.run(&format!("{game} check caves.toml --json")).exits(1);
        let problem = &checked.json()["problems"][0];
        assert_eq!([&problem["level"], &problem["line"], &problem["column"]], [2, 11, 5]);
        checked.says("level 2: unknown tile").says("caves.toml:11:5").says("1 of 3 levels");
        home.run(&format!("{game} sim caves.toml --level 2 --moves R")).exits(1).says("level 2, line 11");
        home.run(&format!("{game} sim caves.toml --level 3 --moves R --record r --force")).succeeds();
        assert!(home.read("r").contains("#P......E#"));
    }
    let third = home.run("pacman sim caves.toml --level 3 --moves . --json").succeeds().says("left out");
    assert_eq!(third.json()["dots_left"], 6);
}

#[test]
fn a_pack_of_a_thousand_levels_plays_and_a_thousand_faults_are_summed_up() {
    let home = Home::new();
    let levels = pack((0..1000).map(|level| 5 + level % 7));
    home.write("long.toml", &levels);
    assert_eq!(home.run("maze sim long.toml --level 1000 --moves R --json").succeeds().json()["par"], 10);
    home.write("bad.toml", levels.replace("P.", "P?"));
    let checked = home.run("maze check bad.toml --json").exits(1).says("1000 of 1000").json();
    assert_eq!((checked["problems"].as_array().unwrap().len(), &checked["unlisted"]), (50, &json!(950)));
}

#[test]
fn add_copies_what_is_sound_and_overwrites_nothing() {
    let home = Home::new();
    home.write("caves.toml", pack([5, 6]));
    home.run("maze add caves.toml").succeeds().prints("2 levels").prints("`maze caves`");
    home.run("maze add caves.toml").succeeds().prints("already");
    home.write("caves.toml", pack([7]));
    home.run("maze add caves.toml").succeeds().prints("`maze caves-2`");
    assert_eq!([home.read("mazes/caves.toml"), home.read("mazes/caves-2.toml")], [pack([5, 6]), pack([7])]);

    home.write("classic.toml", HALL);
    home.run("pacman add classic.toml").succeeds().prints("`pacman classic-2`");
    home.write("pits/a.toml", HALL);
    home.run("snake add pits").succeeds().prints("`snake pits`");
    assert_eq!(home.read("mazes/pits.toml").matches("[[level]]").count(), 1);
    home.command("maze add -").stdin(HALL).run().succeeds().prints("`maze hall`");

    home.write("bad.toml", pack([5, 6]).replace("#P.....E#", "#P..?..E#"));
    home.run("maze add bad.toml").exits(1).says("bad.toml:11:5").says("nothing was added");
    assert!(!home.path().join("mazes/bad.toml").exists());
}

#[test]
fn list_says_which_name_reaches_which_file() {
    let home = Home::new();
    let files = ["twin.toml", "twin.txt", "twin/1.toml", "level1.toml", "level2"];
    for (file, length) in files.into_iter().zip(4..) {
        home.write(&format!("mazes/{file}"), corridor(length));
    }
    // A file in the current folder takes its name first.
    home.write("twin.txt", corridor(20));
    for (file, length) in files.into_iter().zip(4..) {
        let row = listed(&home, "maze", file.split('/').next().unwrap());
        let solved = home.command("maze solve --json").arg(row["name"].as_str().unwrap()).run().succeeds();
        assert_eq!(solved.json()["length"], length, "{row}");
    }
    assert_eq!(listed(&home, "maze", "twin.toml")["name"], "twin");
}

#[test]
fn another_games_maze_is_not_called_broken() {
    let home = Home::new();
    home.write("mazes/dots.toml", HALL.replace('E', "."));
    home.write("mazes/way.toml", corridor(5).replace('.', " "));
    home.write("mazes/walled-in.toml", "map = '''\n######\n#P.#.#\n######\n'''");
    assert_eq!(listed(&home, "maze", "dots.toml")["for"], "pacman");
    assert_eq!(listed(&home, "pacman", "way.toml")["for"], "maze");
    assert_eq!(listed(&home, "pacman", "walled-in.toml")["for"], json!(null));
    assert_eq!(home.run("pacman list").succeeds().prints("for `maze`").stdout.matches("broken").count(), 1);
}
