//! Drives the real `pacman`, `snake` and `maze`, on the command line and in a pseudo-terminal.
//!
//! ```no_run
//! use grid_arcade_tests::{Home, key};
//!
//! let home = Home::new();
//! home.write("hall.txt", "####\n#PE#\n####");
//! assert_eq!(home.run("maze solve hall.txt --json").succeeds().json()["length"], 1);
//!
//! let mut game = home.start("maze hall.txt");
//! game.send(key::RIGHT).wait_for("again");
//! game.quit();
//! ```
//!
//! A test waits for conditions, never for a length of time, so that a busy machine only makes it slower.

mod home;
pub mod key;
mod outcome;
mod programs;
mod screen;
mod session;
#[cfg(target_os = "linux")]
mod sound_server;
mod tables;
mod wire;

use std::time::{Duration, Instant};

pub use home::{Command, Home};
pub use outcome::Outcome;
pub use programs::{GAMES, program, shared};
#[cfg(unix)]
pub use rustix::process::Signal;
pub use screen::Screen;
pub use serde_json::{Value, json};
pub use session::Session;
#[cfg(target_os = "linux")]
pub use sound_server::SoundServer;
pub use tables::assert_table;
pub use vt100::{Cell, Color};

/// How long anything may take before its test fails. Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Asks `found` again and again until it gives something, for what announces no change: files and processes.
#[track_caller]
pub fn eventually<T>(what: &str, mut found: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Some(found) = found() {
            return found;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(2));
    }
}

/// The Rust blocks of the README and the manual.
#[cfg(doctest)]
mod manual {
    include!(concat!(env!("OUT_DIR"), "/manual.rs"));
}
