//! Bots that are other programs: what they are told, and what becomes of those that misbehave.

use std::fs::File;

use grid_arcade_tests::{Command, GAMES, Home, Value, eventually, json};

const HALL: &str = "#######\n#P.o.E#\n#######";

fn with_bot(home: &Home, line: &str, behaviour: &str) -> Command {
    home.write("hall.txt", HALL);
    home.command(line).arg("--bot-command").arg(format!("'{}' {behaviour}", env!("CARGO_BIN_EXE_fake-bot")))
}

fn heard(home: &Home) -> Vec<Value> {
    home.read("heard").lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn wait_for_the_bot(home: &Home) {
    eventually("the bot's child", || home.path().join("started").exists().then_some(()));
}

#[track_caller]
fn assert_nobody_is_left(home: &Home) {
    assert!(home.path().join("started").exists(), "the bot never got as far as having a child");
    let alive = File::options().write(true).open(home.path().join("alive")).unwrap();
    eventually("the bot and its child to go", || alive.try_lock().ok());
}

#[test]
fn a_bot_hears_the_maze_once_then_each_turn_and_then_the_end() {
    let home = Home::new();
    let bot = with_bot(&home, "maze sim hall.txt --json", r#"says R null '"right"' '{"move": "r"}'"#);
    let result = bot.run().succeeds().json();
    assert_eq!((&result["outcome"], &result["ticks"]), (&json!("won"), &json!(5)));

    let states = heard(&home);
    let rows = ["#######", "#    E#", "#######"];
    assert_eq!(states[0]["maze"], json!({"width": 7, "height": 3, "wrap": false, "rows": rows}));
    assert!(states[1..].iter().all(|state| state.get("maze").is_none()));
    assert_eq!(states.iter().map(|state| &state["player"][0]).collect::<Vec<_>>(), [1, 2, 2, 3, 4, 5]);
    assert_eq!((&states[0]["legal"], &states[1]["legal"]), (&json!(["right"]), &json!(["left", "right"])));
    for (name, value) in result.as_object().unwrap() {
        assert_eq!(&states[5][name], value, "the last line has the result's {name}");
    }
    assert_nobody_is_left(&home);
}

#[test]
fn pacman_asks_at_each_new_cell_or_eighth_tick_and_reports_the_dots_that_went() {
    let home = Home::new();
    with_bot(&home, "pacman sim hall.txt --ticks 200", "says right").run().succeeds();
    let states = heard(&home);
    assert_eq!(states[0]["maze"]["rows"][1], "# .o. #");
    let changes: Vec<_> = states.iter().flat_map(|state| state["changes"].as_array().unwrap()).collect();
    assert_eq!(json!(changes), json!([[2, 1, " "], [3, 1, " "], [4, 1, " "]]));
    for pair in states[..states.len() - 1].windows(2) {
        let gap = pair[1]["ticks"].as_u64().unwrap() - pair[0]["ticks"].as_u64().unwrap();
        assert!(gap == 8 || (gap < 8 && pair[0]["player"] != pair[1]["player"]), "{pair:?}");
    }
}

#[test]
fn snake_asks_at_every_tick_and_shows_the_body() {
    let home = Home::new();
    home.write("ring.toml", "map = '....P.....'\n[snake]\nlength = 3\nheading = 'right'");
    with_bot(&home, "snake sim ring.toml --ticks 3", "says null").run().succeeds();
    let states = heard(&home);
    assert_eq!(states.iter().map(|state| &state["ticks"]).collect::<Vec<_>>(), [0, 1, 2, 3]);
    assert_eq!(states[0]["snakes"][0]["body"], json!([[4, 0], [3, 0], [2, 0]]));
    assert_eq!((&states[0]["legal"], &states[0]["maze"]["wrap"]), (&json!(["right"]), &json!(true)));
}

#[test]
fn fog_hides_the_far_end_and_lifts_cell_by_cell() {
    let home = Home::new();
    home.write("long.txt", format!("{0}\n#P{1}E#G#\n{0}", "#".repeat(36), " ".repeat(30)));
    with_bot(&home, "maze sim long.txt --fog", "says right").run().succeeds();
    let states = heard(&home);
    let mut row: Vec<char> = states[0]["maze"]["rows"][1].as_str().unwrap().chars().collect();
    assert_eq!((row[32], &states[0]["ghosts"]), ('?', &json!([])));
    for change in states.iter().flat_map(|state| state["changes"].as_array().unwrap()) {
        let (x, y, symbol): (usize, usize, char) = serde_json::from_value(change.clone()).unwrap();
        row[x] = if y == 1 { symbol } else { row[x] };
    }
    assert_eq!(String::from_iter(row), format!("#{}E#??", " ".repeat(31)));
}

#[test]
fn a_bot_that_misbehaves_ends_sim_with_the_cause_and_leaves_nobody() {
    let cases = [
        ("crashes", "ended before the game did"),
        ("says up sideways", "at tick 1, the bot"),
        ("says sideways", "answered `sideways`"),
        ("floods up/", "more lines than it reads"),
        ("floods up", "more than 4096 bytes"),
    ];
    for (behaviour, cause) in cases {
        let home = Home::new();
        with_bot(&home, "maze sim hall.txt", behaviour).run().exits(1).says(cause);
        assert_nobody_is_left(&home);
    }
}

#[test]
fn a_bot_that_never_reads_runs_out_of_time_even_on_a_maze_too_big_for_the_pipe() {
    let home = Home::new();
    home.write("field.txt", format!("PE\n{}", format!("{}\n", ".".repeat(600)).repeat(600)));
    with_bot(&home, "maze sim field.txt --bot-timeout 0.2", "stalls")
        .run()
        .exits(1)
        .says("no answer in 0.2 s");
}

#[test]
fn a_command_that_cannot_run_is_explained() {
    let sim = |command: &str| Home::new().command("snake sim --bot-command").arg(command).run();
    sim("./no-such-bot; ls").exits(1).says("could not be started");
    sim("'open").exits(2).says("a quote is not closed");
    sim("").exits(2).says("name a program");
}

#[test]
fn a_backslash_between_single_quotes_stays_one() {
    let bot = Home::new().command("snake sim --bot-command").arg(r"'no\such bot'").run();
    bot.exits(1).says(r"no\such bot");
}

#[cfg(windows)]
#[test]
fn on_windows_no_backslash_is_an_escape() {
    let bot = Home::new().command("snake sim --bot-command").arg(r#"no\bot "a\b\" \\c"#).run();
    bot.exits(1).says(r"no\bot a\b\ \\c");
}

#[test]
fn a_bot_plays_on_screen() {
    let home = Home::new();
    with_bot(&home, "maze hall.txt", "says right").start().wait_for("again").quit();
    assert_eq!(heard(&home)[3]["player"], json!([4, 1]));
    assert_nobody_is_left(&home);
}

#[test]
fn a_crash_on_screen_shows_the_last_lines_as_plain_text() {
    let home = Home::new();
    let mut game = with_bot(&home, "pacman hall.txt", "crashes").start();
    game.wait_for("THE BOT FAILED").wait_for("?[2Jtrouble 2000");
    assert_nobody_is_left(&home);
    assert!(!String::from_utf8_lossy(game.quit().output()).contains("trouble 1995"));
}

#[test]
fn keys_work_on_screen_while_a_bot_thinks_and_leaving_ends_it() {
    for (key, status) in [("q", 0), ("\x03", 130)] {
        let home = Home::new();
        let mut game = with_bot(&home, "pacman hall.txt --bot-timeout 1000", "stalls").start();
        wait_for_the_bot(&home);
        game.send("p").wait_for("PAUSED").send(key).ends_with(status);
        assert_nobody_is_left(&home);
    }
}

#[cfg(unix)]
#[test]
fn a_signal_ends_the_bot_too() {
    use grid_arcade_tests::{Outcome, Signal};
    use rustix::process::{Pid, kill_process};

    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let home = Home::new();
        let mut game = with_bot(&home, "maze hall.txt --bot-timeout 1000", "stalls").start();
        wait_for_the_bot(&home);
        game.signal(signal).ends_with(128 + signal.as_raw() as u32);
        assert_nobody_is_left(&home);

        let home = Home::new();
        let sim = with_bot(&home, "maze sim hall.txt --games 2 --bot-timeout 1000", "stalls").piped();
        wait_for_the_bot(&home);
        kill_process(Pid::from_child(&sim), signal).unwrap();
        assert_eq!(Outcome::of(sim).status, None, "a shell must see that the signal ended it");
        assert_nobody_is_left(&home);
    }
}

#[test]
#[ignore = "needs python3"]
fn the_python_example_plays_all_three_games() {
    let home = Home::new();
    home.write("bot.py", include_str!("../../examples/bot.py"));
    for game in GAMES {
        let score = |player: &[&str]| {
            let sim = home.command(&format!("{game} sim --ticks 600 --json"));
            player.iter().fold(sim, Command::arg).run().succeeds().json()["score"].as_u64().unwrap()
        };
        assert!(score(&["--bot-command", "python3 bot.py"]) > 2 * score(&["--moves", ".600"]), "{game}");
    }
}

#[test]
fn a_bot_hears_of_a_lock_that_opens_far_away() {
    let home = Home::new();
    let (wall, hall) = ("#".repeat(40), format!("#Pr*{}>RE#", ":".repeat(32)));
    home.write("far.txt", format!("{wall}\n{hall}\n{wall}"));
    with_bot(&home, "maze sim far.txt", "says R").run().succeeds();
    let states = heard(&home);
    assert_eq!(states[0]["maze"]["rows"][1], hall.replace('P', " "));
    assert_eq!(
        (&states[1]["keys"], &states[1]["changes"]),
        (&json!(["red"]), &json!([[37, 1, " "], [2, 1, " "]]))
    );
    assert_eq!((&states[1]["gems_left"], &states[2]["gems_left"]), (&json!(1), &json!(0)));
}

#[test]
fn two_different_commands_meet_in_snake() {
    let home = Home::new();
    let second = format!("'{}' says down", env!("CARGO_BIN_EXE_fake-bot"));
    let duel = |game| with_bot(&home, game, "says up").arg("--bot-command").arg(&second).run();
    let (start, end) = (
        home.run("snake sim --players 2 --moves . --ticks 0 --json").json(),
        duel("snake sim --ticks 2 --json").succeeds().json(),
    );
    let fall =
        |from: &Value, to: &Value| to["player"][1].as_i64().unwrap() - from["player"][1].as_i64().unwrap();
    assert_eq!([fall(&start, &end), fall(&start["second"], &end["second"])], [-2, 2]);
    duel("maze sim").exits(1).says("cannot have 2 players");
    duel("snake sim --versus").exits(2).says("one --bot-command");
}
