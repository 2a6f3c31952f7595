use std::time::Duration;

use grid_arcade_tests::{GAMES, Home, eventually, key};

use crate::{column, files, home, kill, win};

#[test]
fn looking_around_creates_nothing() {
    let home = Home::new();
    for game in GAMES {
        let saves = home.path().join(game).join("saves");
        home.run(&format!("{game} paths")).succeeds().prints(&saves.to_string_lossy()).prints("config.toml");
        home.run(&format!("{game} scores")).succeeds().says("No scores yet");
        let mut menu = home.start(game);
        menu.choose("Scores").wait_for("No scores yet").send(key::ESC).wait_for("Watch a demo");
        menu.choose("Settings").wait_for("SETTINGS").quit();
    }
    assert_eq!(home.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_score_is_stored_before_its_name_is_asked_for() {
    let home = home();
    let mut game = home.command("maze way.toml").env("USER", "ada").start();
    win(&mut game, 1).wait_for("New best: ada").send("nGra").wait_for("Your name: Gra_");
    eventually("the table", || files(&home, "maze/scores", "toml").pop());
    kill(game);
    let row = home.run("maze scores --json").json();
    assert_eq!((&row["name"], &row["steps"], &row["course"]), (&"ada".into(), &5.into(), &"Way".into()));
}

#[test]
fn a_typed_name_goes_on_that_score_and_the_next() {
    let home = home();
    win(&mut home.start("maze way.toml"), 1).send("nMax q\r").wait_for("New best: Max q").quit();
    let mut game = home.start("maze way.toml");
    assert!(game.screen().contains("BEST"));
    win(&mut game, 2).wait_for("Rank 2: Max q").quit();
    let rows = home.run("maze scores --json").json_lines();
    assert_eq!([&rows[0]["name"], &rows[1]["name"]], ["Max q"; 2]);
    home.run("maze scores").succeeds().prints("STEPS").prints(" 2  Max q");
}

#[test]
fn twenty_games_that_end_at_once_lose_no_score() {
    let home = home();
    let mut games: Vec<_> = (0..20).map(|_| home.start("maze way.toml")).collect();
    for (index, game) in games.iter_mut().enumerate() {
        let detours = index * 7 % 20;
        game.send(key::arrows(&("RL".repeat(detours) + "RR")) + "p").wait_for("PAUSED");
    }
    games.iter_mut().for_each(|game| _ = game.send(format!("p{}q", key::RIGHT)));
    games.iter_mut().for_each(|game| _ = game.ends_with(0));
    assert_eq!(column(&home, "maze", "steps"), [3, 5, 7, 9, 11, 13, 15, 17, 19, 21]);
    for row in home.run("maze scores --json").json_lines() {
        let replay = home.command("maze replay --verify --json").arg(row["replay"].as_str().unwrap()).run();
        assert_eq!(replay.succeeds().json()["steps"], row["steps"]);
    }
    assert_eq!(files(&home, "maze/replays", "toml").len(), 11, "the ten best and the last");
    assert_eq!(home.path().join("maze/saves").read_dir().unwrap().count(), 0);
}

#[test]
fn help_and_bots_earn_no_score() {
    let home = home();
    win(home.start("maze way.toml").send(key::TAB), 0).quit();
    home.start("maze way.toml --bot best").wait_for("YOU WIN").quit();
    assert_eq!(column(&home, "maze", "steps").len(), 0);
}

#[test]
fn a_game_that_is_given_up_still_earns_its_score() {
    let home = Home::new();
    home.write("row.toml", "map = '''\n##########\n#P.......#\n##########\n'''\n[pacman]\nmode = 'turns'\n");
    let eat = |dots| key::arrows(&"R".repeat(dots));
    home.start("pacman row.toml").send(eat(2) + "ry" + &eat(3)).quit();
    assert_eq!(column(&home, "pacman", "score"), [2], "the second game is saved, and not over");
    home.start("pacman row.toml").wait_for("REPLACE").send("y").send(eat(1)).quit();
    assert_eq!(column(&home, "pacman", "score"), [3, 2]);
    assert_eq!(files(&home, "pacman/saves", "toml").len(), 1);
}

#[test]
fn the_scores_screen_plays_replays_even_in_the_least_window() {
    let home = home();
    win(&mut home.start("maze way.toml"), 0).quit();
    for (columns, rows) in [(80, 24), (32, 12)] {
        let mut menu = home.command("maze").size(columns, rows).env("USER", "x").start();
        menu.choose("Scores").wait_for("HIGH SCORES").wait_for("Way");
        for watch in [key::ENTER, key::TAB] {
            menu.send(watch).wait_for("PAR").watch(Duration::from_millis(50));
            menu.send(key::ESC).wait_for("HIGH SCORES");
        }
        menu.quit();
    }
}
