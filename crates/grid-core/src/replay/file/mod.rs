//! The replay file: TOML, whose last line is a digest of all the lines before it.

mod read;
mod write;

use crate::games::pacman::Pacman;
use crate::games::{Checksum, Course, Game, Setup};

/// The newest layout of the file. A new tile, outcome or number of players raises it too.
const FORMAT: u32 = 3;
/// A setup and its moves give the same game in every release, so these rules never change. A later release may add
/// other rules beside them under a higher number, which this one refuses as newer.
const RULES_VERSION: u32 = 1;

/// The lowest format that holds a `game` of `setup`, so that as many releases as possible can play the file.
/// A new setting needs none: every release refuses one that it does not know as newer.
fn format_for(game: &str, setup: &Setup) -> u32 {
    match setup.course() {
        _ if game == Pacman::NAME && setup.players() > 1 => 3,
        Course::Mazes(mazes) if mazes.iter().any(|maze| maze.has(|tile| !tile.is_original())) => 2,
        _ => 1,
    }
}

/// The two lines that end a file whose other lines are `body`. Carriage returns do not count.
pub(super) fn ending(body: &[u8]) -> String {
    let digest = Checksum::new().add_bytes(body.iter().copied().filter(|&byte| byte != b'\r')).finish();
    format!("[end]\ndigest = \"{digest:016x}\"\n")
}
