//! `config.toml` as a file. It is the player's own, so it is never set aside or written anew.

use std::io;
use std::path::Path;

use grid_core::format;

use super::files;
use super::lock::Lock;

const LARGEST: usize = 64 << 10;

/// Its text, which is decoded as that of a maze is.
pub(super) fn read(path: &Path) -> io::Result<Option<String>> {
    let Some(bytes) = files::read(path, LARGEST + 1)? else { return Ok(None) };
    if bytes.len() > LARGEST {
        return Err(io::Error::other("it is over 64 KiB"));
    }
    let text = format::decode(&bytes).map_err(|problems| io::Error::other(problems.to_string()))?;
    if files::is_newer(&text) {
        return Err(io::Error::other("it is from a newer release, and is left as it is"));
    }
    Ok(Some(text.into_owned()))
}

/// Replaces the file by what `edit` makes of its text, if it has any. It is written in UTF-8.
pub(super) fn edit(path: &Path, edit: impl FnOnce(Option<&str>) -> io::Result<String>) -> io::Result<()> {
    let _lock = Lock::wait_for(&path.with_file_name(".config.lock"), || false)?;
    files::write(path, &edit(read(path)?.as_deref())?)
}
