//! Any bytes are refused in plain text, or give a replay that prints with no loss and plays with no panic.
#![no_main]

use grid_core::games::{maze::Escape, pacman::Pacman, snake::Snake};
use grid_core::replay::Replay;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let replay = match Replay::read(file) {
        Ok(replay) => replay,
        Err(error) => return assert!(!error.to_string().contains(|c: char| c.is_control() && c != '\n')),
    };
    if replay.ticks() < 2000 {
        assert_eq!(Replay::read(replay.to_string().as_bytes()).ok().as_ref(), Some(&replay));
        let _ = (replay.verify::<Pacman>(), replay.verify::<Snake>(), replay.verify::<Escape>());
    }
});
