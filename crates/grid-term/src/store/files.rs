//! What all stored files share: their `format` number, reading and writing.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use grid_core::replay::ReplayError;
use grid_core::text;
use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::de::{DeTable, Deserializer};

use super::atomic::{retry, write_atomically};

/// The layout of every file but a replay, which has its own number.
pub(crate) const FORMAT: u64 = 1;

/// No write takes this long, so an older draft was left by a program that was killed.
const STALE_DRAFT: Duration = Duration::from_secs(600);

/// Why a file that is there cannot be used.
#[derive(Debug)]
pub(super) enum LoadError {
    Newer,
    Damaged(String),
    Unreadable(io::Error),
}

impl From<ReplayError> for LoadError {
    fn from(error: ReplayError) -> Self {
        if error.is_newer() { Self::Newer } else { Self::Damaged(error.to_string()) }
    }
}

/// Opening a pipe would wait for ever.
pub(super) fn refuse_special_file(path: &Path) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(found) if !found.is_file() => Err(io::Error::other("it is not an ordinary file")),
        _ => Ok(()),
    }
}

/// The first `limit` bytes of the file at `path`, if there is one.
pub(super) fn read(path: &Path, limit: usize) -> io::Result<Option<Vec<u8>>> {
    let read = || -> io::Result<_> {
        refuse_special_file(path)?;
        let mut bytes = Vec::new();
        File::open(path)?.take(limit as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    match read() {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
        other => other.map(Some),
    }
}

/// Whether the file's first `format = N` is above ours. It needs no parser: a later layout may not suit ours.
pub(crate) fn is_newer(text: &str) -> bool {
    let mut pairs = text.lines().filter_map(|line| line.split('#').next()?.split_once('='));
    let format = pairs.find(|(key, _)| key.trim_start_matches('\u{feff}').trim() == "format");
    format.and_then(|(_, number)| number.trim().parse::<u64>().ok()).is_some_and(|format| format > FORMAT)
}

/// The number of the line that holds byte `offset`, from 1.
pub(crate) fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// Reads a file that [`to_toml`] wrote.
pub(super) fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, LoadError> {
    if is_newer(&String::from_utf8_lossy(bytes)) {
        return Err(LoadError::Newer);
    }
    let text = str::from_utf8(bytes).map_err(|_| LoadError::Damaged("it is not UTF-8 text".to_owned()))?;
    let damaged = |error: toml::de::Error| {
        let line = line_at(text, error.span().map_or(0, |span| span.start));
        LoadError::Damaged(format!("line {line}: {}", text::plain(error.message(), 100)))
    };
    let table = DeTable::parse(text).map_err(damaged)?;
    let format = table.get_ref().get("format").and_then(|value| value.get_ref().as_integer());
    if format.and_then(|number| number.as_str().parse().ok()) != Some(FORMAT) {
        return Err(LoadError::Damaged(format!("it lacks `format = {FORMAT}`")));
    }
    T::deserialize(Deserializer::from(table)).map_err(damaged)
}

pub(super) fn to_toml(contents: &impl Serialize) -> io::Result<String> {
    Ok(format!("format = {FORMAT}\n{}", toml::to_string(contents).map_err(io::Error::other)?))
}

/// Writes a whole file, and any folders above it.
pub(super) fn write(path: &Path, text: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    write_atomically(path, text.as_bytes())
}

/// Gives a file a name that nothing reads and no other file has.
pub(super) fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut aside = path.with_extension("damaged");
    for number in 2.. {
        if aside.symlink_metadata().is_err() {
            break;
        }
        aside = path.with_extension(format!("{number}.damaged"));
    }
    retry(|| fs::rename(path, &aside)).map(|()| aside)
}

/// The files of `folder` that have `extension`, the last written first.
pub(crate) fn newest_first(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut files: Vec<_> = entries
        .filter(|entry| entry.path().extension().is_some_and(|ending| ending == extension))
        .map(|entry| (entry.metadata().and_then(|about| about.modified()).ok(), entry.path()))
        .collect();
    files.sort();
    files.into_iter().rev().map(|(_, path)| path).collect()
}

/// Removes the drafts that killed programs have left in `folder`.
pub(super) fn sweep(folder: &Path) {
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        let is_draft =
            entry.file_name().to_str().is_some_and(|name| name.starts_with('.') && name.ends_with(".tmp"));
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if is_draft && age().is_some_and(|age| age > STALE_DRAFT) {
            let _ = fs::remove_file(entry.path());
        }
    }
}
