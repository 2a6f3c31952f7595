//! `config.toml` as a file. It is the player's own, so it is never set aside or written anew.

use std::io;
use std::path::Path;

use super::files::{self, Lock};

const LARGEST: usize = 64 << 10;

fn bytes(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match files::read(path, LARGEST + 1)? {
        Some(bytes) if bytes.len() > LARGEST => Err(io::Error::other("it is over 64 KiB")),
        Some(bytes) if files::is_newer(&String::from_utf8_lossy(&bytes)) => {
            Err(io::Error::other("it is from a newer release, and is left as it is"))
        }
        bytes => Ok(bytes),
    }
}

pub(super) fn read(path: &Path) -> io::Result<Option<String>> {
    Ok(bytes(path)?.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()))
}

/// Replaces the file by what `edit` makes of its text, if it has any.
pub(super) fn edit(path: &Path, edit: impl FnOnce(Option<&str>) -> io::Result<String>) -> io::Result<()> {
    let _lock = Lock::wait_for(&path.with_file_name(".config.lock"))?;
    let old = bytes(path)?.map(String::from_utf8).transpose();
    files::write(path, &edit(old.map_err(|_| io::Error::other("it is not UTF-8 text"))?.as_deref())?)
}
