use grid_arcade_tests::{GAMES, Home, json};

use crate::{HALL, furnished_home};

#[test]
fn a_good_maze_is_described() {
    let home = furnished_home();
    home.run("pacman check hall.toml").succeeds().prints("hall.toml: ok");
    let found = home.run("pacman check hall.toml --json").succeeds().json();
    let expected =
        json!({"ok": true, "width": 7, "height": 7, "dots": 13, "pellets": 1, "ghosts": 1, "problems": []});
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(&found[field], value, "{field}");
    }
}

#[test]
fn a_problem_has_its_file_line_column_and_cause() {
    let faults = [
        (HALL.replace('o', "?"), (4, 5), "unknown tile"),
        (HALL.replace("name", "nmae"), (1, 1), "name"),
        (format!("{HALL}[snake]\nstep_ms = 1\n"), (12, 11), "10"),
        (format!("format = 99\n{HALL}"), (1, 10), "99"),
    ];
    let home = Home::new();
    for (file, (line, column), cause) in faults {
        home.write("bad.toml", file);
        for command in ["pacman", "snake check", "maze show", "maze solve", "snake sim --moves R"] {
            let place = format!("bad.toml:{line}:{column}");
            assert_eq!(home.run(&format!("{command} bad.toml")).exits(1).says(&place).says(cause).stdout, "");
        }
        let found = home.run("maze check bad.toml --json").exits(1).json();
        let problem = &found["problems"][0];
        assert_eq!(json!([found["ok"], problem["line"], problem["column"]]), json!([false, line, column]));
    }
}

#[test]
fn each_game_asks_only_for_what_it_needs() {
    let home = Home::new();
    home.write("sealed.toml", HALL.replace('G', "."));
    home.run("pacman check sealed.toml").exits(1).says("sealed.toml:6:4").says("dot");
    home.run("maze check sealed.toml").succeeds();
    home.write("closed.toml", HALL.replace('E', "."));
    home.run("maze check closed.toml").exits(1).says("exit");
    home.run("snake check closed.toml").succeeds();
}

#[test]
fn several_files_get_a_line_each_and_one_bad_one_fails_the_check() {
    for game in GAMES {
        let said =
            furnished_home().run(&format!("{game} check hall.toml missing.toml hall.toml --json")).exits(1);
        let verdicts: Vec<_> = said.json_lines().iter().map(|file| file["ok"].clone()).collect();
        assert_eq!(verdicts, [true, false, true]);
    }
}

#[test]
fn what_is_no_maze_at_all_is_refused_in_a_few_lines() {
    let noise: Vec<u8> =
        (0..100_000u32).map(|index| (index.wrapping_mul(2_654_435_761) >> 24) as u8).collect();
    for bytes in [&b""[..], b"\n\n", b"map = 3", &noise] {
        let said = Home::new().command("maze check -").stdin(bytes).run().exits(1).says("error");
        assert!(said.stderr.len() < 30_000, "{said}");
    }
}
