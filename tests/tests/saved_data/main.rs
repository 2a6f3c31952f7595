//! Scores, saves and settings, as the real programs keep them.
#![cfg(unix)]

mod continuing;
mod golden;
mod migration;
mod progress;
mod recording;
mod scores;
mod settings;
mod trouble;

use std::path::PathBuf;

use grid_arcade_tests::{Home, Session, Signal, key};

/// A home with `way.toml`: a maze that three steps to the right solve.
fn home() -> Home {
    let home = Home::new();
    home.write("way.toml", "name = 'Way'\nmap = '''\n######\n#P  E#\n######\n'''\n");
    home
}

/// Goes to and fro `detours` times, and then to the exit of `way.toml`.
fn win(game: &mut Session, detours: usize) -> &mut Session {
    game.send(key::arrows(&("RL".repeat(detours) + "RRR"))).wait_for("YOU WIN")
}

/// Ends a program without warning, and returns when it has gone.
fn kill(mut game: Session) {
    game.signal(Signal::KILL);
}

/// The files of a folder whose names end in `.ending`, in order.
fn files(home: &Home, folder: &str, ending: &str) -> Vec<PathBuf> {
    let entries = home.path().join(folder).read_dir().into_iter().flatten().flatten();
    let paths = entries.map(|entry| entry.path());
    let mut files: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|found| found == ending)).collect();
    files.sort();
    files
}

/// The number called `field` of every score of `game`.
fn column(home: &Home, game: &str, field: &str) -> Vec<u64> {
    let rows = home.run(&format!("{game} scores --json")).succeeds().json_lines();
    rows.iter().map(|row| row[field].as_u64().expect("a number")).collect()
}

/// How often the program said `text` once it had given the terminal back.
fn times_said(game: &Session, text: &str) -> usize {
    let output = String::from_utf8_lossy(game.output());
    output.rsplit("\x1b[?1049l").next().unwrap_or_default().matches(text).count()
}

/// Continues the saved game, which must have taken `steps`.
#[track_caller]
fn resume(home: &Home, steps: u64) -> Session {
    let mut game = home.start("maze");
    game.select("Continue").wait_for(&format!("step {steps},")).send(key::ENTER).wait_for("PRESS A KEY");
    game
}
