//! Terminals that can do less, or that misbehave.

use std::io::{Read, Write};
use std::time::Duration;

use grid_arcade_tests::{GAMES, Home, Session, Signal, key, program};
use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::furnished_home;

/// All that each game sends for its menu, its board, a pause and the help, in a small and a large window.
fn output_with(name: &'static str, value: &str) -> String {
    let mut output = Vec::new();
    for (game, (columns, rows)) in GAMES.into_iter().flat_map(|game| [(game, (80, 24)), (game, (140, 46))]) {
        let home = Home::new();
        let mut session = home.command(game).env(name, value).size(columns, rows).start();
        session.send("\rdp").wait_for("PAUSED").send("?").wait_for("hjkl").quit();
        output.extend(session.output());
    }
    String::from_utf8(output).unwrap()
}

#[test]
fn a_locale_that_is_not_utf8_gets_ascii() {
    assert!(output_with("LC_ALL", "C").is_ascii());
}

#[test]
fn the_linux_console_gets_only_its_own_glyphs_and_colours() {
    let output = output_with("TERM", "linux");
    let is_in_its_font = |glyph: char| glyph.is_ascii() || "─│┌┐└┘├┤┬┴┼═║█░▒■·•←↑→↓▲▼▶◀«»".contains(glyph);
    assert_eq!(output.chars().find(|&glyph| !is_in_its_font(glyph)), None);
    assert!(output.contains('┌') && !output.contains("38;5;") && !output.contains("38;2;"));
}

#[test]
fn gnu_screen_gets_no_true_colour() {
    let output = output_with("TERM", "screen.xterm-256color");
    assert!(output.contains("8;5;") && !output.contains("8;2;"));
}

#[test]
fn with_no_alternate_screen_the_board_is_wiped_at_the_end() {
    let home = furnished_home();
    let mut game = home.start("maze room.toml");
    let output =
        String::from_utf8_lossy(game.quit().output()).replace("\x1b[?1049h", "").replace("\x1b[?1049l", "");
    let mut plain = vt100::Parser::default();
    plain.process(output.as_bytes());
    assert_eq!((plain.screen().contents().trim(), plain.screen().cursor_position()), ("", (0, 0)));
}

#[test]
fn a_terminal_of_no_size_is_taken_to_have_that_of_the_environment() {
    // The last cell of a frame is in the window's last row.
    let reaches_row = |session: &mut Session, row: u16| {
        session.wait_until("the terminal to be taken", grid_arcade_tests::Screen::is_alternate);
        let output = grid_arcade_tests::eventually("a frame", || {
            let output =
                String::from_utf8_lossy(session.watch(Duration::from_millis(20)).output()).into_owned();
            output.contains("Exit").then_some(output)
        });
        output.contains(&format!("\x1b[{row};1H")) && !output.contains(&format!("\x1b[{};1H", row + 1))
    };
    let home = Home::new();
    let serial = || home.command("snake").size(0, 0);
    assert!(reaches_row(&mut serial().spawn(), 24));
    assert!(reaches_row(&mut serial().env("COLUMNS", "100").env("LINES", "30").spawn(), 30));
}

#[test]
fn a_terminal_that_has_stopped_reading_is_restored_when_it_reads_again() {
    let home = Home::new();
    let size = PtySize { rows: 46, cols: 140, pixel_width: 0, pixel_height: 0 };
    let pair = native_pty_system().openpty(size).unwrap();
    let mut command = CommandBuilder::new(program("pacman"));
    command.args(["--bot", "random"]);
    command.env("GRID_ARCADE_HOME", home.path());
    command.env("TERM", "xterm-256color");
    let mut child = pair.slave.spawn_command(command).unwrap();
    drop(pair.slave);
    let (mut keys, mut screen) =
        (pair.master.take_writer().unwrap(), pair.master.try_clone_reader().unwrap());
    screen.read_exact(&mut [0; 64]).unwrap();
    for _ in 0..20 {
        keys.write_all(key::ctrl('l').as_bytes()).unwrap();
        std::thread::sleep(Duration::from_millis(50));
    }
    keys.write_all(b"q").unwrap();
    std::thread::sleep(Duration::from_millis(1500));
    let mut output = Vec::new();
    let _ = screen.read_to_end(&mut output);
    assert!(child.wait().unwrap().success());
    assert!(output.ends_with(b"\x1b[?25h\x1b[?1049l\x1b[23;0t"), "{:?}", &output[output.len() - 40..]);
}

type End = fn(&mut Session) -> &mut Session;
const WAYS_TO_END: [(End, u32); 3] = [
    (|game| game.send("q"), 0),
    (|game| game.send(key::ctrl('c')), 130),
    (|game| game.signal(Signal::TERM), 143),
];

#[test]
fn a_load_that_is_slow_shows_it_and_can_be_ended() {
    for (line, (end, status)) in
        ["maze slow", "snake replay slow", "pacman edit slow"].into_iter().zip(WAYS_TO_END)
    {
        let home = Home::new();
        home.shell().arg("-c").arg("mkfifo slow").run().succeeds();
        let mut game = home.command(line).spawn();
        assert!(end(game.wait_for("Working: 1 s")).ends_with(status).screen().is_blank(), "{line}");
    }
}

#[test]
fn a_slow_load_leads_on_to_the_game() {
    let home = Home::new();
    home.shell().arg("-c").arg("mkfifo slow").run().succeeds();
    let mut game = home.command("maze slow").spawn();
    game.wait_for("Working: 1 s");
    home.write("slow", crate::maze_file(crate::ROOM, ""));
    assert!(game.wait_for("STEPS").quit().screen().is_blank());
}

#[test]
fn a_program_that_is_stuck_shows_it_and_can_be_ended() {
    for (end, status) in WAYS_TO_END {
        let home = furnished_home();
        home.shell().arg("-c").arg("mkfifo unread").run().succeeds();
        let mut game = home.start("maze room.toml --record unread");
        // Ctrl-Z waits for the replay, which waits for a reader.
        game.send(key::arrows("RRDD")).wait_for("YOU WIN").send(key::ctrl('z')).wait_for("Working: 1 s");
        end(&mut game).ends_with(status);
    }
}
