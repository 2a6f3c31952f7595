//! Every way out gives the terminal back, which `ends_with` asserts.

use grid_arcade_tests::{Home, Session, Signal, key};

use crate::{A_WHILE, Panel, furnished_home, recorded};

/// Does `end` to a menu, a game, its help and a replay.
fn assert_each_screen_ends(status: u32, end: impl Fn(&mut Session) -> &mut Session) {
    let home = furnished_home();
    home.run("snake sim endless.toml --moves .9999 --record game.replay").succeeds();
    let screens = [
        ("pacman", "", "Exit"),
        ("snake endless.toml", "", "SCORE"),
        ("maze room.toml", "?", "hjkl"),
        ("snake replay game.replay", "", "PLAYING"),
    ];
    for (line, keys, text) in screens {
        let mut session = home.start(line);
        let taken = session.send(keys).wait_for(text).leftovers();
        assert!(["raw mode", "hidden cursor"].iter().all(|it| taken.contains(it)), "{line}: {taken:?}");
        end(&mut session).ends_with(status);
        assert!(session.screen().is_blank(), "{line} left text behind:{session:?}");
    }
}

#[test]
fn quitting_restores_the_terminal() {
    assert_each_screen_ends(0, |session| session.send("q"));
}

#[test]
fn ctrl_c_restores_the_terminal() {
    assert_each_screen_ends(130, |session| session.send(key::ctrl('c')));
}

#[test]
fn sigint_restores_the_terminal() {
    assert_each_screen_ends(130, |session| session.signal(Signal::INT));
}

#[test]
fn sigterm_restores_the_terminal() {
    assert_each_screen_ends(143, |session| session.signal(Signal::TERM));
}

#[test]
fn a_message_comes_after_the_terminal_is_restored() {
    let home = furnished_home();
    let folder = home.write("gone/note", "").with_file_name("");
    let mut game = home.start("maze room.toml --record gone/game.replay");
    std::fs::remove_dir_all(folder).unwrap();
    game.send(key::UP).send("q").wait_for_exit();
    assert!(game.leftovers().is_empty() && game.screen().contains("cannot write"), "{game:?}");
}

#[test]
fn ctrl_z_gives_a_usable_shell_and_fg_repaints_a_paused_game() {
    let home = furnished_home();
    let script = "snake endless.toml; echo stopped; read answer; echo \"heard $answer\"; read answer; fg";
    let mut shell = home.shell().arg("-mc").arg(script).start();
    shell.send(key::ENTER).send(key::ctrl('z')).wait_for("stopped");
    assert!(shell.leftovers().is_empty(), "{:?}", shell.leftovers());
    shell.send("hello\r").wait_for("heard hello");
    shell.send(key::ENTER).wait_for("PAUSED").wait_for("SCORE").wait_for("quit");
    let still = shell.screen().text();
    assert_eq!(shell.watch(A_WHILE).screen().text(), still);
    shell.send("p").wait_for_no("PAUSED").wait_for_change().quit();
}

#[test]
fn ctrl_z_with_no_shell_to_return_to_only_pauses() {
    furnished_home()
        .start("snake endless.toml")
        .send(key::ENTER)
        .send(key::ctrl('z'))
        .wait_for("PAUSED")
        .quit();
}

fn assert_a_hang_up_keeps_the_game(home: &Home, mut game: Session) {
    game.send(key::arrows("UU")).wait_for_figure("SCORE", 2);
    assert_eq!(game.hang_up().wait_for_exit(), 129);
    assert_eq!(recorded(home, "pacman")["score"], 2);
}

#[test]
fn closing_the_terminal_ends_the_game_and_keeps_it() {
    let home = Home::new();
    assert_a_hang_up_keeps_the_game(&home, home.start("pacman tutorial --record game.replay"));
}

#[test]
fn closing_the_terminal_without_sighup_does_too() {
    // Only the shell, which leads the session, is sent the signal.
    let script = "trap '' HUP; pacman tutorial --record game.replay; exit $?";
    let home = Home::new();
    assert_a_hang_up_keeps_the_game(&home, home.shell().arg("-c").arg(script).start());
}
