use grid_arcade_tests::{Value, json, key};

use crate::{Panel, furnished_home, recorded};

/// Where the player stands after `typed`, from (3, 3) in an open room.
fn place_after(typed: impl AsRef<[u8]>) -> Value {
    let home = furnished_home();
    home.start("maze room.toml --record game.replay").send(typed).quit();
    recorded(&home, "maze")["player"].clone()
}

/// Each set has keys for up, left, down and right.
fn assert_they_steer(sets: &[[&str; 4]]) {
    for [up, left, down, right] in sets {
        assert_eq!(place_after([*up, up, left].concat()), json!([2, 1]), "{up:?} and {left:?}");
        assert_eq!(place_after([*down, right, right].concat()), json!([5, 4]), "{down:?} and {right:?}");
    }
}

#[test]
fn arrows_wasd_and_hjkl_steer_one_step_a_press() {
    assert_they_steer(&[
        [key::UP, key::LEFT, key::DOWN, key::RIGHT],
        ["\x1bOA", "\x1bOD", "\x1bOB", "\x1bOC"],
        ["w", "a", "s", "d"],
        ["k", "h", "j", "l"],
    ]);
}

#[test]
fn caps_lock_changes_nothing() {
    assert_they_steer(&[["W", "A", "S", "D"], ["K", "H", "J", "L"]]);
    furnished_home().start("maze").send("Q").ends_with(0);
}

#[test]
fn a_cyrillic_layout_changes_nothing() {
    assert_they_steer(&[["ц", "ф", "ы", "в"], ["Ц", "Ф", "Ы", "В"]]);
    furnished_home().start("maze").send("й").ends_with(0);
}

#[test]
fn other_alphabets_and_the_number_pad_steer() {
    assert_they_steer(&[["ς", "α", "σ", "δ"], ["'", "ש", "ד", "ג"], ["8", "4", "2", "6"]]);
    #[cfg(unix)]
    assert_they_steer(&[["\x1bOx", "\x1bOt", "\x1bOr", "\x1bOv"]]);
}

#[test]
fn z_offers_azerty_which_is_then_remembered() {
    let home = furnished_home();
    let mut game = home.start("maze room.toml --record game.replay");
    game.send("zq").wait_for("AZERTY KEYBOARD?").send("y").wait_for_no("AZERTY");
    if game.screen().contains("PAUSED") {
        game.send("p");
    }
    game.send("zqq").wait_for_figure("STEPS", 3).send("x").ends_with(0);
    assert_eq!(recorded(&home, "maze")["player"], json!([1, 2]));

    let mut menu = home.start("snake");
    menu.choose("Settings")
        .choose("Keys")
        .select("Keyboard")
        .wait_for("‹ AZERTY ›")
        .send(key::LEFT)
        .wait_for("‹ QWERTY ›")
        .quit();
}

#[test]
fn azerty_is_offered_only_once() {
    let home = furnished_home();
    let mut game = home.start("maze room.toml");
    game.send("z").wait_for("AZERTY").send("nz").quit();
    assert!(!home.path().join("config.toml").exists());
}

#[test]
#[cfg(unix)]
fn the_wheel_is_reported_as_such_and_takes_no_step() {
    assert!(furnished_home().start("maze room.toml").screen().has_mouse());
    assert_eq!(place_after("\x1b[<64;8;4M\x1b[<65;2;6Ma"), json!([2, 3]));
}

#[test]
#[cfg(unix)]
fn an_arrow_split_in_transit_is_still_that_arrow() {
    for (first, rest) in [("\x1b", "[A"), ("\x1b[", "A"), ("\x1bO", "x")] {
        let home = furnished_home();
        // A busy machine can stretch the gap past the usual delay.
        let mut game = home.command("maze room.toml --record game.replay").env("ESCDELAY", "60000").start();
        // The step shows that the first part has been read, with nothing after it.
        game.send(format!("a{first}")).wait_for_figure("STEPS", 1);
        game.send(rest).wait_for_figure("STEPS", 2).quit();
        assert_eq!(recorded(&home, "maze")["player"], json!([2, 2]), "{first:?}");
    }
}

#[test]
fn after_junk_the_game_keeps_ticking_and_the_next_quit_key_works() {
    let long = "v".repeat(100_000);
    let pasted = key::paste(&"q p ".repeat(25_000));
    let junk = [
        b"\x1b[E",
        &b"\xff\xfe"[..],
        b"\0",
        b"\x1b[0;0R",
        b"\x1b[99~",
        b"\x1b[?1;2$y",
        long.as_bytes(),
        pasted.as_bytes(),
    ];
    for junk in junk {
        let home = furnished_home();
        let mut game = home.start("snake endless.toml");
        game.send(key::ENTER).send(junk).wait_for_change().wait_for_change();
        // The dialog shows that all before it has been read.
        game.send("r").wait_for("RESTART?");
        game.quit();
    }
}

#[test]
fn pasted_letters_are_not_commands() {
    assert_eq!(place_after(key::paste("wwq") + "a"), json!([2, 3]));
}

#[test]
fn a_burst_of_keys_is_played_in_full() {
    let home = furnished_home();
    home.start("maze room.toml").send(key::arrows(&"UD".repeat(1000))).wait_for_figure("STEPS", 2000).quit();
}

#[test]
fn leaving_the_window_pauses_the_game() {
    furnished_home()
        .start("snake endless.toml")
        .send(key::ENTER)
        .send(key::FOCUS_LOST)
        .wait_for("PAUSED")
        .quit();
}

#[test]
#[cfg(unix)]
fn keys_come_from_the_terminal_once_a_maze_has_come_from_a_pipe() {
    let home = furnished_home();
    let mut game = home.shell().arg("-c").arg("cat room.toml | maze -").start();
    game.send(key::arrows("RRDD")).wait_for("YOU WIN").quit();
    home.shell().arg("-c").arg("cat room.toml | maze solve - --watch").start().wait_for("THE END").quit();

    let mut refused = home.shell().arg("-c").arg("cat room.toml | maze").spawn();
    assert!(refused.ends_with(1).screen().contains("standard input"), "{refused:?}");
}
