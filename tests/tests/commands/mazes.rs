//! `list`, `show`, `convert`, and how a maze is found.

use grid_arcade_tests::{GAMES, Home, json};

use crate::{HALL, furnished_home};

#[test]
fn list_has_the_classic_games_with_their_sizes() {
    let classics = [
        ("pacman", "tutorial", 20, 20),
        ("snake", "walled", 80, 25),
        ("snake", "wraparound", 24, 24),
        ("snake", "open", 64, 48),
        ("maze", "level1", 19, 19),
    ];
    for (game, name, width, height) in classics {
        let list = Home::new().run(&format!("{game} list")).succeeds();
        let row = list.stdout.lines().find(|row| row.starts_with(name));
        assert!(row.is_some_and(|row| row.contains(&format!("{width} x {height}"))), "{list}");
    }
}

#[test]
fn each_listed_maze_shows_at_its_size_and_passes_check() {
    let home = Home::new();
    for game in GAMES {
        for maze in home.run(&format!("{game} list --json")).succeeds().json_lines() {
            let name = maze["name"].as_str().unwrap();
            let picture = home.run(&format!("{game} show {name}")).succeeds().stdout;
            let size = json!([picture.lines().map(str::len).max(), picture.lines().count()]);
            assert_eq!(size, json!([maze["width"], maze["height"]]), "{name}");
            let file = home.run(&format!("{game} show {name} --toml")).succeeds().stdout;
            let said = home.command(&format!("{game} check -")).stdin(file).run().succeeds().stderr;
            // The campaign has decoys.
            assert!(
                said.lines().all(|line| line.starts_with("note:") && line.contains("does not need")),
                "{said}"
            );
        }
    }
}

#[test]
fn show_prints_the_map() {
    assert_eq!(
        furnished_home().run("maze show hall.toml").succeeds().stdout,
        HALL.split("'''\n").nth(1).unwrap()
    );
}

#[test]
fn the_users_folder_is_listed_and_its_mazes_go_by_name() {
    let home = Home::new();
    home.write("mazes/hall.toml", HALL);
    home.write("mazes/cellar.toml", HALL.replace('o', "?"));
    for game in GAMES {
        let list = home.run(&format!("{game} list --json")).succeeds().json_lines();
        let listed = |name| list.iter().find(|maze| maze["name"] == name).unwrap();
        assert_eq!([&listed("hall")["width"], &listed("hall")["problem"]], [&json!(7), &json!(null)]);
        assert!(listed("cellar")["problem"].as_str().unwrap().contains("unknown tile"));
        home.run(&format!("{game} list")).succeeds().prints("broken");
        home.run(&format!("{game} sim --maze hall --moves R")).succeeds();
    }
}

#[test]
fn a_mistyped_name_gets_the_nearest_one() {
    let slips = [
        ("pacman --maze tutorail", "tutorial"),
        ("snake show waled", "walled"),
        ("maze solve crpyt", "crypt"),
    ];
    for (line, meant) in slips {
        Home::new().run(line).exits(1).says(meant);
    }
}

#[test]
fn a_missing_file_and_a_folder_are_named() {
    let home = Home::new();
    home.write("folder.toml/file", "");
    for command in ["", "show", "check", "solve", "replay", "sim --moves R"] {
        for file in ["nowhere.toml", "folder.toml"] {
            assert_eq!(home.run(&format!("maze {command} {file}")).exits(1).says(file).stdout, "");
        }
    }
}

#[test]
fn convert_writes_a_table_as_toml() {
    let home = Home::new();
    home.write("Maze1.txt", "1\t1\t1\t1\t1\n1\t0\t0\t0\t1\n1\tx\t1\ty\t1\n1\t1\t1\t1\t1\n");
    home.run("maze convert Maze1.txt out.toml").succeeds();
    assert!(home.read("out.toml").contains("#####\n#   #\n#P#E#\n#####"), "{}", home.read("out.toml"));
    assert_eq!(home.run("maze solve out.toml --json").succeeds().json()["length"], 4);
}

#[test]
fn a_pacman_import_is_written_with_all_its_dots() {
    let home = Home::new();
    home.write("hall.lay", "%%%%%%\n%P...%\n%%%%%%\n");
    home.write("folder/hall.lay", home.read("hall.lay"));
    for line in [
        "convert hall.lay -",
        "convert hall.lay - --legend X=pellet",
        "convert folder -",
        "show hall.lay --toml",
    ] {
        home.run(&format!("maze {line}")).succeeds().prints("#P...#").says("no bare floor for an exit");
        home.run(&format!("pacman {line}")).succeeds().prints("#P...#");
    }
    home.run("maze convert hall.lay solved.svg --solution").exits(1).says("no bare floor for an exit");
    home.run("maze add hall.lay").exits(1).says("`pacman add`");
    home.run("pacman add hall.lay --legend X=pellet").succeeds();
    assert!(home.read("mazes/hall.toml").contains("#P...#"));
}

#[test]
fn a_legend_joins_a_toml_file_and_its_comments_stay() {
    let home = Home::new();
    home.write("mine.toml", "# By me\nmap = 'XP EX' # short\n");
    home.run("maze convert mine.toml out.toml --legend X=wall").succeeds();
    assert!(home.read("out.toml").starts_with("# By me\nmap = 'XP EX' # short\n"));
    home.run("maze solve out.toml").succeeds();
}

#[test]
fn every_game_makes_one_file_of_a_folder_and_takes_a_level_out_again() {
    let home = Home::new();
    home.write("caves/10.toml", HALL);
    home.write("caves/2.txt", "#####\n#P.E#\n#####\n");
    home.write("caves/README.txt", "Two caves, for a friend.");
    for game in GAMES {
        home.run(&format!("{game} convert caves {game}.toml")).succeeds();
        assert_eq!(home.read(&format!("{game}.toml")).matches("[[level]]").count(), 2);
        home.run(&format!("{game} convert {game}.toml - --level 2")).succeeds().prints("Hall");
        home.run(&format!("{game} convert {game}.toml - --level 3")).exits(2).says("has 2");
    }
    home.write("caves/3.toml", HALL.replace('o', "?"));
    home.run("snake convert caves all.toml").exits(1).says("level 2: unknown tile").says("3.toml:4:5");
}

#[test]
fn convert_loses_nothing_of_a_toml_file() {
    let file = format!("# A comment.\n{HALL}[snake]\nlength = 2\n");
    assert_eq!(Home::new().command("maze convert - -").stdin(&file).run().succeeds().stdout, file);
}

#[test]
fn convert_draws_the_solution_only_if_asked() {
    let home = furnished_home();
    home.run("maze convert hall.toml plain.svg").succeeds();
    home.run("maze convert hall.toml solved.svg --solution").succeeds();
    let [plain, solved] = ["plain.svg", "solved.svg"].map(|file| home.read(file));
    assert!([&plain, &solved].iter().all(|svg| svg.contains("<svg") && svg.trim_end().ends_with("</svg>")));
    assert!(solved.matches('<').count() > plain.matches('<').count());
}

#[test]
fn a_failed_convert_leaves_the_output_alone() {
    let home = furnished_home();
    home.write("bad.toml", HALL.replace('o', "?"));
    home.run("maze convert bad.toml hall.toml").exits(1);
    assert_eq!(home.read("hall.toml"), HALL);
    home.run("maze convert hall.toml hall.toml/out.svg").exits(1).says("out.svg");
}

#[test]
fn escape_codes_and_markup_from_a_file_stay_plain_text() {
    let home = Home::new();
    home.write("mazes/odd.toml", HALL.replace("'Hall'", r#""\u001b[2J\u009b<b>&""#));
    home.write("mazes/raw.toml", HALL.replace('o', "\x1b[2J"));
    for line in ["list", "list --json", "show odd --toml", "check odd raw", "check raw --json"] {
        let said = home.run(&format!("maze {line}"));
        assert!(
            !said.stdout.is_empty() && !said.to_string().contains(['\x1b', '\u{9b}']),
            "{line}: {said:?}"
        );
    }
    home.run("maze convert odd odd.svg").succeeds();
    let svg = home.read("odd.svg");
    assert!(svg.contains("&lt;b&gt;&amp;") && !svg.contains('\x1b'), "{svg}");
}
