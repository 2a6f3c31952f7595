//! The replay file: TOML, whose last line is a digest of all the lines before it.

mod read;
mod write;

use crate::games::{Checksum, Course};

/// The newest layout of the file. A new tile, outcome or number of players raises it too.
const FORMAT: u32 = 2;
/// A setup and its moves give the same game in every release, so these rules never change. A later release may add
/// other rules beside them under a higher number, which this one refuses as newer.
const RULES_VERSION: u32 = 1;

/// The lowest format that holds `course`, so that as many releases as possible can play the file.
fn format_for(course: &Course) -> u32 {
    match course {
        Course::Mazes(mazes) if mazes.iter().any(|maze| maze.has(|tile| !tile.is_original())) => 2,
        _ => 1,
    }
}

/// The two lines that end a file whose other lines are `body`. Carriage returns do not count.
pub(super) fn ending(body: &[u8]) -> String {
    let digest = Checksum::new().add_bytes(body.iter().copied().filter(|&byte| byte != b'\r')).finish();
    format!("[end]\ndigest = \"{digest:016x}\"\n")
}
