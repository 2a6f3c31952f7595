//! The replay file: TOML, whose last line is a digest of all the lines before it.

mod parts;
mod read;
mod write;

use crate::games::Checksum;

/// The layout of the file. A new tile, outcome or number of players raises it too. A new setting does not: every
/// release refuses one that it does not know as newer.
const FORMAT: u32 = 4;
/// Written when no move has a diagonal or a button, so that earlier releases can read the file.
const PLAIN_FORMAT: u32 = 3;

/// The two lines that end a file whose other lines are `body`. Carriage returns do not count.
pub(super) fn ending(body: &[u8]) -> String {
    let digest = Checksum::new().add_bytes(body.iter().copied().filter(|&byte| byte != b'\r')).finish();
    format!("[end]\ndigest = \"{digest:016x}\"\n")
}
