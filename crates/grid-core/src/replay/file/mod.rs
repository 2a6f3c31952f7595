//! The replay file: TOML, whose last line is a digest of all the lines before it.

mod read;
mod write;

use crate::games::Checksum;

/// The layout of the file.
const FORMAT: u32 = 1;
/// Rises when the same setup and moves come to give another game.
const RULES_VERSION: u32 = 1;

/// The two lines that end a file whose other lines are `body`. Carriage returns do not count.
pub(super) fn ending(body: &[u8]) -> String {
    let digest = Checksum::new().add_bytes(body.iter().copied().filter(|&byte| byte != b'\r')).finish();
    format!("[end]\ndigest = \"{digest:016x}\"\n")
}
