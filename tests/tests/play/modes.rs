//! Each mode, played through.

use grid_arcade_tests::{GAMES, Home, Screen, key};

use crate::{A_WHILE, maze_file, recorded};

/// The first player runs into the wall, long before the second would.
const UNFAIR: &str = "########\n#....P##\n#......#\n#......#\n#.....P#\n########";

const RING: &str = "#########\n#......P#\n#.#####.#\n#.G.....#\n#########";

fn yard(settings: &str) -> Home {
    let (home, wall, row) = (Home::new(), "#".repeat(16), format!("#{}#\n", ".".repeat(14)));
    let map = format!("{wall}\n{}{wall}", row.repeat(12));
    home.write("own.toml", maze_file(&map, &format!("[snake]\nstep_ms = 10\ncountdown = 0\n{settings}")));
    home
}

fn count(screen: &Screen, glyph: char) -> usize {
    screen.rows().iter().map(|row| row.matches(glyph).count()).sum()
}

fn value_of(screen: &Screen, label: &str) -> Option<String> {
    Some(
        screen
            .row_with(label)?
            .split_once(label)?
            .1
            .split(['›', '>'])
            .next()?
            .replace(['‹', '<'], "")
            .trim()
            .into(),
    )
}

#[test]
fn foods_walls_and_poison_are_shown_and_played_to_the_goal() {
    for (flag, glyph, least) in [("--foods 5", '@', 5), ("--walls", '#', 2 * 56 + 8), ("--poison", 'x', 4)] {
        let home = yard("goal = 15");
        let mut game =
            home.start(&format!("snake own.toml {flag} --ascii --bot best --seed 1 --record game.replay"));
        game.wait_until(flag, |screen| count(screen, glyph) >= least).wait_for("YOU WIN").quit();
        assert_eq!(recorded(&home, "snake")["score"], 15);
    }
}

#[test]
fn a_sprint_ends_with_its_clock() {
    let home = yard("seconds = 1");
    home.start("snake own.toml --bot best --record game.replay")
        .wait_for("TIME'S UP")
        .wait_for("0:00")
        .quit();
    assert_eq!(recorded(&home, "snake")["ticks"], 100);
    assert_eq!(home.run("snake sim --size 20x20 --sprint --bot best --json").succeeds().json()["ticks"], 600);
}

#[test]
fn from_the_menu_a_snake_waits_for_the_first_key() {
    let home = Home::new();
    let mut game = home.start("snake --record game.replay");
    game.send(key::ENTER).wait_for("PRESS A KEY");
    let before = game.screen().text();
    assert_eq!(game.watch(A_WHILE).screen().text(), before);
    game.send(key::UP).wait_for("hit the wall").quit();
}

#[test]
fn the_menu_resizes_and_wraps_an_empty_board_and_disables_what_does_nothing() {
    let home = Home::new();
    let mut game = home.start("snake --record game.replay");
    game.choose("Size").wait_for("Garden, 12 x 10").choose("Wrap").choose("Play");
    game.send(key::UP).wait_for_no("PRESS A KEY").watch(A_WHILE).send(key::ESC).wait_for("Exit");
    game.select("Board").send(key::RIGHT).wait_for("Campaign");
    game.wait_until("no size", |screen| value_of(screen, "Size").is_some_and(|value| value.starts_with("-")));
    assert!(game.screen().contains("Exit"), "the longest menu fits");
    game.quit();
    let replay = home.read("game.replay");
    assert_eq!(replay.matches("'............',").count(), 10, "{replay}");
    assert!(replay.contains("\"snake.bonus_every\" = 5"), "it keeps the garden's rules");
}

#[test]
fn a_match_goes_to_three_wins_and_its_tally_is_saved() {
    let home = Home::new();
    home.write(
        "own.toml",
        maze_file(UNFAIR, "[snake]\nstep_ms = 10\ncountdown = 0\nheading = 'right'\nplayers = 2"),
    );
    let mut game = home.start("snake own.toml");
    game.send(key::ENTER).wait_for("PLAYER 2 WINS").wait_for("0 to 1").wait_for("next game");
    game.send("\r\r").wait_for("0 to 2").send("qy").ends_with(0);

    let mut game = home.start("snake");
    game.wait_for("a match at 0 to 2").choose("Continue").wait_for("PRESS A KEY").send(key::ENTER);
    game.wait_for("THE MATCH").wait_for("0 to 3").wait_for("new match");
    game.send("\r\r").wait_for("0 to 1").send("qy").ends_with(0);
}

#[test]
fn versus_is_hard_unless_it_is_told_and_does_not_take_the_board_for_its_strength() {
    let home = yard("");
    let play =
        |flags: &str| home.run(&format!("snake sim {flags} --bot best --ticks 300 --json")).succeeds().json();
    assert_eq!(play("--versus own.toml"), play("own.toml --versus=hard"));
    assert_ne!(play("--versus own.toml"), play("own.toml --versus=easy"));
    home.run("snake --versus=fierce").exits(2).says("easy, normal, hard");
}

#[test]
fn against_the_clock_pacman_ends_with_a_score_in_a_table_of_its_own() {
    let home = Home::new();
    home.write("own.toml", maze_file("#######\n#.. P.#\n#######", "[pacman]\nseconds = 1"));
    home.start("pacman own.toml").wait_for("PACE").wait_for("TIME'S UP").wait_for("New best").quit();
    home.write("own.toml", maze_file("#######\n#.. P.#\n#######", ""));
    home.start("pacman own.toml --clock")
        .wait_for("3:00")
        .wait_for("2:59")
        .send("ry")
        .wait_for("3:00")
        .quit();
    home.run("pacman scores").succeeds().prints("seconds 180");
}

#[test]
fn two_play_pacman_and_swap() {
    let home = Home::new();
    home.write("own.toml", maze_file(RING, ""));
    let mut game = home.start("pacman own.toml --players 2 --record game.replay");
    // Player 1 goes down, and is stopped after two dots. Player 2 goes left, past more.
    game.wait_for("PLAYER 1 RUNS")
        .send("s")
        .wait_for("PLAYER 2 RUNS")
        .wait_for("PLAYER 2 WINS")
        .send("qy")
        .ends_with(0);
    let end = recorded(&home, "pacman");
    assert!(end["second"]["score"].as_u64() > end["score"].as_u64(), "{end}");
    assert!(home.read("game.replay").starts_with("format = 3\n"));
}

#[test]
fn a_date_has_one_challenge_which_no_flag_changes() {
    for game in GAMES {
        let play = |date: &str| {
            let home = Home::new();
            home.run(&format!("{game} sim --daily={date} --moves L5U5 --record game.replay")).succeeds();
            home.read("game.replay")
        };
        assert_eq!(play("2026-03-31"), play("2026-03-31"));
        assert_ne!(play("2026-03-31"), play("2026-04-01"));
        let home = Home::new();
        home.run(&format!("{game} sim --daily --level 2 --moves U")).exits(2).says("same for everybody");
        home.run(&format!("{game} --daily=2026-02-30")).exits(2).says("2026-03-31");
    }
}

#[test]
fn a_dates_challenge_is_the_one_that_was_stored() {
    for game in GAMES {
        let home = Home::new();
        let stored = format!(
            "{}/../crates/grid-core/tests/replays/stored/{game}-daily.toml",
            env!("CARGO_MANIFEST_DIR")
        );
        home.run(&format!("{game} sim --daily=2026-03-31 --moves U --record game.replay")).succeeds();
        let setup =
            |text: &str| text[text.find("[rules]").unwrap()..text.find("[[player]]").unwrap()].to_owned();
        assert_eq!(setup(&home.read("game.replay")), setup(&std::fs::read_to_string(stored).unwrap()));
    }
}

#[test]
fn a_daily_challenge_leaves_a_line_to_share() {
    let home = Home::new();
    let mut game = home.start("snake --daily=2026-03-31");
    game.send(key::UP).wait_for("GAME OVER").quit();
    assert!(game.screen().contains("Snake Daily 2026-03-31: score 0, length 4"), "{game:?}");
}

#[test]
fn the_line_to_share_is_the_best_of_the_day() {
    let home = Home::new();
    home.run("maze sim --daily=2026-03-31 --bot best --record best.toml").succeeds();
    let replay = grid_core::replay::Replay::read(home.read("best.toml").as_bytes()).unwrap();
    let way: String = replay.moves()[0].iter().flatten().map(grid_core::Dir::letter).collect();
    let back = match &way[..1] {
        "U" => "D",
        "D" => "U",
        "L" => "R",
        _ => "L",
    };
    let shared = |detours: &[usize]| {
        let mut game = home.start("maze --daily=2026-03-31");
        for &count in detours {
            game.send(key::arrows(&(format!("{}{back}", &way[..1]).repeat(count) + &way)))
                .wait_for("YOU WIN");
            game.send("r").wait_for_no("YOU WIN");
        }
        game.quit().screen().row_with("Maze Daily 2026-03-31: ").expect("a line to share")
    };
    let best = shared(&[2, 1, 3]);
    assert!(best.contains(&format!(" {} steps", way.len() + 2)), "{best}");
    assert_eq!(shared(&[3, 2]), best);
}

#[test]
fn lasting_out_an_added_clock_wins_no_level() {
    let home = Home::new();
    home.write("two.toml", "[[level]]\nmap = '#.. P.#'\n[[level]]\nmap = '#. P..#'");
    home.start("pacman two.toml --set seconds=1").wait_for("TIME'S UP").wait_for("play again").quit();
    assert!(!home.path().join("pacman/progress.toml").exists());
}

#[test]
fn the_smallest_window_shows_both_scores_and_the_clock() {
    let home = Home::new();
    let mut game = home.command("pacman --players 2 --clock").size(32, 12).start();
    game.wait_for("P1 0").wait_for("P2 0").wait_for("TIME").send("qy").ends_with(0);
}
