//! Which maze a name reaches, and whether an option is obeyed.

use grid_arcade_tests::Home;

use crate::{HALL, furnished_home};

#[test]
fn a_name_that_is_both_built_in_and_here_is_refused_where_files_are_meant() {
    for file in ["campaign", "campaign/1.toml"] {
        let home = Home::new();
        home.write(file, HALL);
        for line in
            ["check campaign", "show campaign", "convert campaign -", "edit campaign", "solve campaign"]
        {
            home.run(&format!("maze {line}")).exits(1).says("./campaign").says("builtin:campaign");
        }
        assert_eq!(home.run("maze check ./campaign --json").json()["width"], 7);
        assert_eq!(home.run("maze check builtin:campaign --json").json()["levels"], 30);
        let sim = |name| home.run(&format!("maze sim {name} --moves . --json")).succeeds().json();
        assert_eq!(sim("campaign"), sim("builtin:campaign"));
    }
}

#[test]
fn a_course_is_checked_and_converted_whole() {
    for (game, course, count) in [("snake", "campaign", 12), ("pacman", "arcade", 8)] {
        let home = Home::new();
        assert_eq!(home.run(&format!("{game} check {course} --json")).succeeds().json()["levels"], count);
        home.run(&format!("{game} convert {course} all.toml")).succeeds();
        for level in 1..=count {
            let sim = |name| {
                home.run(&format!("{game} sim {name} --level {level} --bot random --ticks 300 --json"))
            };
            assert_eq!(sim("all.toml").succeeds().json(), sim(course).json(), "{game} {level}");
        }
    }
}

#[test]
fn an_option_that_would_do_nothing_is_refused() {
    let home = furnished_home();
    for (line, cause) in [
        ("pacman sim --moves R --set snake.players=2", "a setting of snake"),
        ("snake sim --moves R --set maze.fog=true", "a setting of maze"),
        ("snake sim --moves R --versus --set players=1", "needs two players"),
        ("snake sim hall.toml --moves R --level 2", "there is no level 2"),
        ("maze sim level1 --moves R --legend X=wall", "level1 is built in"),
        ("pacman show arcade --legend X=wall", "arcade is built in"),
        ("maze convert campaign - --legend X=wall", "campaign is built in"),
        ("maze edit crypt --legend X=wall", "crypt is built in"),
        ("maze sim --moves R --force", "--record"),
    ] {
        home.run(line).exits(2).says(cause);
    }
    home.run("maze check crypt --legend X=wall").exits(1).says("crypt is built in");
}

#[test]
#[cfg(unix)]
fn the_command_that_add_prints_can_be_pasted() {
    let home = Home::new();
    let help = home.run("maze --help").stdout;
    let commands =
        help.split("Commands:\n").nth(1).unwrap().lines().map_while(|line| line.split_whitespace().next());
    for stem in
        commands.chain(["it's", "$(id)", "a b", "`id`", "a\"b", "*", "~", "#1", "a;b", "é!", "builtin:crypt"])
    {
        let file = home.write(&format!("in/{stem}.toml"), HALL);
        let said = home.command("maze add").arg(file).run().succeeds().stdout;
        let words = said.split_once("and `maze ").unwrap().1.strip_suffix("` plays it.\n").unwrap();
        let echoed =
            std::process::Command::new("sh").args(["-c", &format!("printf %s/ {words}")]).output().unwrap();
        let name = String::from_utf8(echoed.stdout).unwrap();
        let name = name.strip_suffix('/').unwrap();
        assert!(
            [stem, &format!("{stem}.toml")].contains(&name) || name.ends_with(&format!("/{stem}.toml")),
            "{said}"
        );
        home.command("maze").arg(name).start().wait_for("Hall").wait_for("STEPS").quit();
    }
}

#[test]
fn every_file_of_a_folder_is_a_level_or_an_error_or_is_named() {
    let home = furnished_home();
    for file in ["f/1.toml", "f/4.toml", "f/README.txt", "f/more/5.toml"] {
        home.write(file, HALL);
    }
    home.run("maze convert hall.toml f/4.png").succeeds();
    home.write("f/2.png", &std::fs::read(home.path().join("f/4.png")).unwrap()[..60]);
    home.write("f/3.json", "[[1, 1, 1], [1, 7, 1], [1, 1, 1]]");
    let check = home.run("maze check f --json").exits(1).says("not levels: README.txt, more").json();
    let mut broken: Vec<_> =
        check["problems"].as_array().unwrap().iter().map(|it| it["level"].as_u64()).collect();
    broken.dedup();
    assert_eq!((&check["levels"], broken), (&5.into(), vec![Some(2), Some(3)]));
    home.run("maze add f").exits(1).says("2.png");
    home.run("maze convert f -").exits(1).says("2.png");
}

#[test]
fn add_stores_toml_in_utf8_whatever_it_is_given() {
    let home = Home::new();
    home.write(
        "wide.toml",
        format!("\u{feff}# é\n{HALL}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    );
    home.write("plain.txt", "#####\n#P E#\n#####\n");
    home.write("two/1.txt", "#####\n#P E#\n#####\n");
    home.write("two/2.toml", HALL);
    for (file, stored) in [("wide.toml", "wide"), ("plain.txt", "plain"), ("two", "two")] {
        home.run(&format!("maze add {file}")).succeeds();
        home.run(&format!("maze add {file}")).succeeds().prints("was already in");
        assert!(home.read(&format!("mazes/{stored}.toml")).contains("map = "));
        assert_eq!(home.run(&format!("maze check {stored} --json")).succeeds().json()["format"], "toml");
    }
    assert_eq!(home.read("mazes/wide.toml"), format!("# é\n{HALL}"));
}
