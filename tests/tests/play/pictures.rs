//! Asking the terminal, and the pictures that it is then sent.

use grid_arcade_tests::{Home, Session, Signal, key};

use crate::{A_WHILE, Panel, furnished_home};

const KITTY: &str = "\x1bP>|kitty(0.41.1)\x1b\\\x1b[6;18;9t\x1b[?62;c";
const SIXEL: &str = "\x1bP>|XTerm(379)\x1b\\\x1b[6;18;9t\x1b[?63;1;4;22c";
const TMUX: &str = "\x1bP>|tmux 3.5a\x1b\\\x1b[6;18;9t\x1b[?1;2;4c";

const KITTY_TILE: &str = ",f=24,";
const SIXEL_IMAGE: &str = "\x1bP0;1;0q";
const REMOVE_IMAGES: &str = "\x1b_Ga=d,d=A";

fn output_from(session: &Session, start: usize) -> String {
    String::from_utf8_lossy(&session.output()[start..]).into()
}

/// Whether it has sent kitty's images, and sixel, from `start` on.
fn sent(session: &Session, start: usize) -> (bool, bool) {
    let output = output_from(session, start);
    (output.contains(KITTY_TILE), output.contains(SIXEL_IMAGE))
}

/// The replies are typed ahead, so that they are in time however busy the machine is.
fn start(home: &Home, line: &str, replies: &str) -> Session {
    let script = format!("stty -echo; echo ready; read go; exec {line}");
    let mut session = home.shell().arg("-c").arg(script).replies("").spawn();
    session.wait_for("ready").send(format!("\n{replies}"));
    session.wait_until("the first frame", |screen| screen.is_alternate() && !screen.is_blank());
    session
}

#[test]
fn the_replies_and_the_player_choose_the_pictures() {
    let home = furnished_home();
    for (line, replies, expected) in [
        ("maze room.toml", KITTY, (true, false)),
        ("pacman classic", SIXEL, (false, true)),
        ("snake", KITTY, (true, false)),
        ("maze edit room.toml", SIXEL, (false, true)),
        ("maze room.toml", TMUX, (false, false)),
        ("maze room.toml --graphics sixel", TMUX, (false, true)),
        ("maze room.toml --graphics off", "", (false, false)),
        ("maze room.toml --ascii", KITTY, (false, false)),
        ("maze room.toml --form text", KITTY, (false, false)),
        ("env NO_COLOR=1 maze room.toml --graphics kitty", KITTY, (false, false)),
    ] {
        let session = start(&home, line, replies);
        assert_eq!(sent(&session, 0), expected, "{line}");
        assert_eq!(output_from(&session, 0).contains("\x1b[c"), !line.contains("off"), "{line}");
    }
}

#[test]
fn keys_among_the_replies_are_kept() {
    let replies = format!("{}{}", key::UP, KITTY.replace("\x1b[6", "ф\x1b[6"));
    start(&furnished_home(), "maze room.toml", &format!("{replies}s")).wait_for_figure("STEPS", 3);
}

#[test]
fn a_late_reply_is_no_key_and_still_brings_pictures() {
    let home = furnished_home();
    let mut game = home.command("maze room.toml").replies("").start();
    game.zoom((80, 24), (9, 18));
    // Each of these holds letters that would pause, restart, steer or quit.
    game.send("\x1b_Gi=31;ENOENT:quax\x1b\\").send(SIXEL).send(key::UP).wait_for_figure("STEPS", 1);
    assert_eq!(sent(&game, 0), (false, true));
    game.send(KITTY).send(key::UP).wait_for_figure("STEPS", 2);
    assert!(sent(&game, 0).0);
    game.quit();
}

#[test]
fn a_late_size_of_a_cell_is_used_where_the_window_has_no_pixels() {
    let home = furnished_home();
    let mut game = home.command("maze room.toml --graphics sixel").replies("").start();
    assert_eq!(sent(&game, 0), (false, false));
    game.send("\x1b[6;18;9t\x1b[?62c");
    grid_arcade_tests::eventually("the picture", || sent(game.watch(A_WHILE / 10), 0).1.then_some(()));
}

/// Whether it has sent sextants, and octants.
fn mosaics(session: &Session) -> (bool, bool) {
    let output = output_from(session, 0);
    let has = |run: std::ops::RangeInclusive<char>| output.contains(|symbol| run.contains(&symbol));
    (has('\u{1fb00}'..='\u{1fb3b}'), has('\u{1cd00}'..='\u{1cde5}'))
}

#[test]
fn the_replies_and_the_player_choose_the_mosaic() {
    let (old, new) =
        ("\x1b[>65;7006;1c\x1b[?65;1;9c", "\x1bP>|VTE(8001)\x1b\\\x1b[>61;8001;1c\x1b[?61;1;21;22;28c");
    for (line, replies, expected) in [
        ("pacman classic", old, (true, false)),
        ("pacman classic", new, (false, true)),
        ("pacman classic --form quadrants", new, (false, false)),
        ("env VTE_VERSION=8001 pacman classic", TMUX, (false, false)),
        ("pacman classic --form octants", TMUX, (false, true)),
        ("snake garden --form sextants", KITTY, (true, false)),
    ] {
        let home = Home::new();
        let mut session = start(&home, line, replies);
        assert_eq!(
            (mosaics(session.wait_for("quit")), sent(&session, 0)),
            (expected, (false, false)),
            "{line}"
        );
    }
}

#[test]
fn settings_shows_a_sample_of_every_form_whichever_is_chosen() {
    let home = Home::new();
    home.write("config.toml", "form = 'text'");
    let mut menu = start(&home, "pacman", KITTY);
    menu.choose("Settings").wait_for("SETTINGS");
    assert_eq!((mosaics(&menu), sent(&menu, 0)), ((false, false), (false, false)));
    menu.select("Drawing")
        .wait_for("half-blocks")
        .wait_for("quadrants")
        .send(key::LEFT)
        .wait_for("‹ quadrants ›");
    assert_eq!((mosaics(&menu), sent(&menu, 0)), ((true, true), (true, false)));
}

#[test]
fn a_wrong_reply_leaves_a_game_that_can_be_played() {
    for wrong in
        ["\x1b[6;0;0t\x1b[?62;4c", "\x1b[?1;0;256S", "\x1b[>1;10;0c", "\x1bP>|quax\x1b[?c", "\x1bP1$r\x1b\\"]
    {
        let home = furnished_home();
        let mut game = start(&home, "maze room.toml", wrong);
        game.send(key::UP).wait_for_figure("STEPS", 1);
        assert_eq!(sent(&game, 0), (false, false), "{wrong:?}");
        game.send("q").wait_for_exit();
    }
}

#[test]
fn a_zoom_draws_the_picture_at_the_new_size() {
    let home = furnished_home();
    let mut game = start(&home, "maze room.toml", KITTY);
    assert!(output_from(&game, 0).contains("s=36,v=36"), "tiles of four cells by two");
    let before = game.output().len();
    game.zoom((60, 20), (12, 25));
    grid_arcade_tests::eventually("larger tiles", || {
        output_from(game.watch(A_WHILE / 10), before).contains("s=48,v=50").then_some(())
    });
}

#[test]
fn a_change_in_settings_takes_effect_at_once() {
    let home = furnished_home();
    let mut menu = start(&home, "snake", KITTY);
    menu.choose("Settings").wait_for("SETTINGS").select("Pictures").send(key::arrows("RR")).wait_for("sixel");
    let before = menu.output().len();
    menu.send(key::ESC).wait_for("Exit");
    assert_eq!(sent(&menu, before), (false, true));
    menu.send("q").wait_for_exit();
    assert!(home.read("config.toml").contains("graphics = \"sixel\""));
}

#[test]
fn a_paused_picture_costs_nothing_until_the_window_comes_back() {
    let home = furnished_home();
    for (replies, is_sent_again) in [(KITTY, false), (SIXEL, true)] {
        let mut game = start(&home, "snake endless.toml", replies);
        let paused = game.send("\rp").wait_for("PAUSED").watch(A_WHILE).output().len();
        assert_eq!(game.watch(A_WHILE).output().len(), paused);
        if is_sent_again {
            game.send("\x1b[I");
            grid_arcade_tests::eventually("the picture", || {
                sent(game.watch(A_WHILE / 10), paused).1.then_some(())
            });
        }
    }
}

#[track_caller]
fn assert_no_image_is_left(session: &Session) {
    let output = output_from(session, 0);
    let [placed, removed, left] =
        ["\x1b_Ga=p", REMOVE_IMAGES, "\x1b[?1049l"].map(|bytes| output.rfind(bytes));
    assert!(placed.is_some() && placed.max(output.rfind(KITTY_TILE)) < removed && removed < left);
}

#[test]
fn no_image_is_left_after_a_quit_or_a_signal() {
    let home = furnished_home();
    for signal in [None, Some(Signal::TERM)] {
        let mut game = start(&home, "pacman classic", KITTY);
        match signal {
            Some(signal) => game.signal(signal),
            None => game.send("q"),
        };
        game.wait_for_exit();
        assert_no_image_is_left(&game);
    }
}

#[test]
fn ctrl_z_removes_the_images_and_fg_sends_them_again() {
    let home = furnished_home();
    let mut shell = start(&home, "sh -mc 'pacman classic; echo stopped; read answer; fg'", KITTY);
    assert_no_image_is_left(shell.send(key::ctrl('z')).wait_for("stopped"));
    let before = shell.output().len();
    assert_eq!(sent(shell.send(key::ENTER).wait_for("SCORE"), before), (true, false));
    shell.send("q").wait_for_exit();
}
