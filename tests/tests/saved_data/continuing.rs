use std::fs;
use std::time::Duration;

use grid_arcade_tests::{Home, Session, Signal, eventually, key};

use crate::{column, files, home, kill, resume, win};

/// Takes `detours` in `way.toml` and pauses, which saves.
fn pause_after(home: &Home, detours: usize) -> Session {
    let mut game = home.start("maze way.toml");
    game.send(key::arrows(&"RL".repeat(detours)) + "p").wait_for("PAUSED");
    game
}

#[test]
fn every_way_of_leaving_saves() {
    let ways: [fn(&mut Session) -> &mut Session; 5] = [
        |game| game.send("q"),
        |game| game.send(key::ctrl('c')),
        |game| game.signal(Signal::TERM),
        |game| game.signal(Signal::HUP),
        Session::hang_up,
    ];
    for leave in ways {
        let home = home();
        let mut game = home.start("maze way.toml");
        game.send(key::RIGHT).wait_for_change();
        leave(&mut game).wait_for_exit();
        resume(&home, 1).send(key::arrows("RR")).wait_for("YOU WIN").quit();
        assert_eq!(column(&home, "maze", "steps"), [3]);
        assert!(!home.start("maze").screen().contains("Continue"));
    }
}

#[test]
fn continuing_restores_the_very_game_and_waits() {
    for line in ["pacman classic", "snake --versus --wrap --size 20x20"] {
        let (home, name) = (Home::new(), line.split(' ').next().unwrap());
        let mut game = home.start(line);
        game.send(key::UP).wait_for_change().wait_for_change().watch(Duration::from_millis(300));
        let left = game.send("prn").wait_for("PRESS A KEY").screen().text();
        game.quit();
        let mut game = home.start(name);
        game.choose("Continue").wait_for("PRESS A KEY");
        let sent = game.output().len();
        assert_eq!(game.watch(Duration::from_millis(300)).output().len(), sent, "{line} waits");
        assert_eq!(game.screen().text(), left, "{line}");
        game.send(key::UP).wait_for_no("PRESS A KEY").quit();
    }
}

#[test]
fn play_is_saved_as_it_goes() {
    let home = home();
    let mut game = home.start("maze way.toml");
    game.send(key::RIGHT);
    eventually("a save", || files(&home, "maze/saves", "toml").pop());
    kill(game);
    resume(&home, 1).quit();
}

#[test]
fn two_running_programs_keep_their_own_saves() {
    let home = home();
    let mut first = pause_after(&home, 1);
    eventually("a save", || files(&home, "maze/saves", "toml").pop());
    assert!(!home.start("maze").screen().contains("Continue"), "that game is in play");
    let mut second = pause_after(&home, 2);
    eventually("two saves", || files(&home, "maze/saves", "toml").get(1).cloned());
    first.quit();
    second.quit();
    let mut game = home.start("maze");
    game.wait_for("2 saved games")
        .send(key::ENTER)
        .wait_for("step 4,")
        .send(key::ENTER)
        .wait_for("PRESS A KEY");
    win(&mut game, 0).quit();
    win(&mut resume(&home, 2), 0).quit();
    assert_eq!(column(&home, "maze", "steps"), [5, 7]);
}

#[test]
fn one_save_is_continued_only_once() {
    let home = home();
    pause_after(&home, 1).quit();
    let [mut early, mut late] = [home.start("maze"), home.start("maze")];
    let mut game = resume(&home, 2);
    early.choose("Continue").wait_for("being played in another window").quit();
    win(&mut game, 0).quit();
    late.choose("Continue").wait_for("ended in another window").quit();
    assert_eq!(column(&home, "maze", "steps"), [5]);
}

#[test]
fn practice_a_demo_and_a_slip_of_the_finger_leave_the_save_alone() {
    let home = Home::new();
    let run = |line, keys: &str| _ = home.start(line).send(keys).watch(Duration::from_millis(300)).quit();
    let saves = || files(&home, "pacman/saves", "toml").iter().map(|path| fs::read(path).unwrap()).collect();
    run("pacman classic", key::LEFT);
    let before: Vec<_> = saves();
    assert_eq!(before.len(), 1);
    run("pacman --practice", key::LEFT);
    run("pacman --bot random", key::LEFT);
    run("pacman", &format!("{}{}", key::UP, key::ENTER));
    assert_eq!(saves(), before);
}

#[test]
fn the_next_level_can_be_continued_before_its_first_step() {
    let home = Home::new();
    let path = home.run("maze solve level1 --json").json();
    let letters = path["moves"].as_str().expect("the moves");
    home.start("maze --level 1").send(key::arrows(letters)).wait_for("next level").quit();
    let mut game = home.start("maze");
    game.select("Continue").wait_for("begun").send(key::ENTER).wait_for("PRESS A KEY");
    assert!(game.screen().contains("Level 2"), "{}", game.screen().text());
}

#[test]
fn continue_is_selected_and_previewed_when_there_is_a_save() {
    let home = home();
    let mut game = home.start("maze way.toml");
    game.send(key::RIGHT).send(key::ESC).wait_for("▶ Continue").quit();
    let mut game = home.start("maze");
    game.wait_for("▶ Continue").wait_for("Your saved game").send(key::ENTER).wait_for("PRESS A KEY");
    game.send(key::arrows("RR")).wait_for("YOU WIN").send(key::ESC).wait_for("▶ Play").quit();
    assert_eq!(column(&home, "maze", "steps"), [3]);
}

#[test]
fn each_maze_and_pack_keeps_its_own_save() {
    let home = home();
    home.write("other/way.toml", home.read("way.toml"));
    let lines = ["campaign --level 30", "level1", "level2", "way.toml", "other/way.toml"];
    for line in lines {
        let solution = home.run(&format!("maze solve {line} --json")).json();
        let mut game = home.start(&format!("maze {line}"));
        game.send(key::arrows(&solution["moves"].as_str().unwrap()[..1]) + "p").wait_for("PAUSED").quit();
    }
    assert_eq!(files(&home, "maze/saves", "toml").len(), lines.len());
    let mut menu = home.start("maze");
    menu.wait_for("5 saved games").send(key::ENTER).wait_for("SAVED GAMES");
    let listed = |screen: &grid_arcade_tests::Screen| {
        screen.rows().iter().filter(|row| row.contains("  step 1") && !row.contains("0:00")).count()
    };
    assert_eq!(listed(menu.screen()), 5, "{menu:?}");
    menu.send("\x7f").wait_for("for good").send("n").wait_for_no("for good");
    menu.send("\x7fy")
        .wait_until("one save less", |screen| listed(screen) == 4 && !screen.contains("for good"));
    menu.choose("Level 2").wait_for("PRESS A KEY").wait_for("Level 2").quit();
    assert_eq!(files(&home, "maze/saves", "toml").len(), 4);
}

#[test]
fn a_new_game_asks_before_it_replaces_a_save() {
    let home = home();
    pause_after(&home, 1).quit();
    let asked = || {
        let mut game = home.start("maze way.toml");
        game.wait_for("REPLACE THE SAVED GAME?").wait_for("Way: step 2,");
        game
    };
    asked().send(key::arrows("RRR")).quit();
    asked().send(key::ESC).wait_for("▶ Continue").quit();
    asked().send(key::ENTER).wait_for("PRESS A KEY").send(key::arrows("RL")).quit();
    resume(&home, 4).quit();
    home.start("maze way.toml").wait_for("Way: step 4,").send("y").send(key::RIGHT).quit();
    win(&mut resume(&home, 1), 0).quit();
    assert!(files(&home, "maze/saves", "toml").is_empty());
}
