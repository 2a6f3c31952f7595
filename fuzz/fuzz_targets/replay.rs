//! Any bytes are refused in plain text, or give a replay that prints with no loss and plays with no panic.
#![no_main]

use grid_core::games::{maze::Escape, pacman::Pacman, snake::Snake};
use grid_core::replay::Replay;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    read(file);
    if let Some(end) = file.windows(6).rposition(|line| line == b"\n[end]") {
        read(&sealed(&file[..=end]));
    }
});

fn read(file: &[u8]) {
    let replay = match Replay::read(file) {
        Ok(replay) => replay,
        Err(error) => return assert!(!error.to_string().contains(|c: char| c.is_control() && c != '\n')),
    };
    if replay.ticks() < 2000 {
        assert_eq!(Replay::read(replay.to_string().as_bytes()).ok().as_ref(), Some(&replay));
        let _ = (replay.verify::<Pacman>(), replay.verify::<Snake>(), replay.verify::<Escape>());
    }
}

/// With the right FNV-1a digest, without which no changed file would reach the parser.
fn sealed(body: &[u8]) -> Vec<u8> {
    let add = |sum: u64, &byte: &u8| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let digest = body.iter().filter(|&&byte| byte != b'\r').fold(0xcbf2_9ce4_8422_2325, add);
    [body, format!("[end]\ndigest = \"{digest:016x}\"\n").as_bytes()].concat()
}
