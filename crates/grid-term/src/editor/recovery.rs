//! Work that was unsaved when the program had to end.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::{fs, io};

use serde::{Deserialize, Serialize};

use super::file::{Origin, Sheet};
use crate::catalog::fresh_seed;
use crate::message::shown_path;
use crate::store::{Places, write_atomically};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Record {
    format: u32,
    /// The file that the work belongs to, and what that held: a later change to it must still be noticed.
    file: Option<String>,
    on_disk: Option<String>,
    suggestion: Option<String>,
    maze: String,
}

/// The recovery files of `game`, the newest first.
pub(crate) fn waiting(places: &Places, game: &str) -> Vec<PathBuf> {
    let is_ours = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        name.starts_with(&format!("{game}-")) && name.ends_with(".json") && path.is_file()
    };
    let found = places.recovery().read_dir().into_iter().flatten().flatten();
    let mut files: Vec<PathBuf> = found.map(|file| file.path()).filter(is_ours).collect();
    files.sort_by_cached_key(|file| Reverse(file.metadata().and_then(|found| found.modified()).ok()));
    files
}

pub(super) fn read(path: &Path) -> Result<Sheet, String> {
    let unreadable = |cause: String| format!("cannot recover {}: {cause}", shown_path(path));
    let bytes = fs::read(path).map_err(|error| unreadable(error.to_string()))?;
    let json: serde_json::Value =
        serde_json::from_slice(&bytes).map_err(|error| unreadable(error.to_string()))?;
    if json["format"].as_u64().is_some_and(|format| format > FORMAT.into()) {
        return Err(unreadable("a newer version wrote it".to_owned()));
    }
    let record = Record::deserialize(json).map_err(|_| unreadable("it is no recovery file".to_owned()))?;
    let maze = record.maze.parse().map_err(|_| unreadable("the maze in it is damaged".to_owned()))?;
    let origin = Origin {
        path: record.file.map(PathBuf::from),
        on_disk: record.on_disk.map(String::into_bytes),
        text: record.maze,
        kept: None,
        suggestion: record.suggestion,
        recovery: Some(path.to_owned()),
    };
    Ok(Sheet { maze, origin })
}

/// Keeps `sheet` wherever it can be kept, and returns what to tell its author.
pub(super) fn keep(sheet: &Sheet, places: Option<&Places>, game: &str) -> String {
    let homeless = || io::Error::other("there is no home folder");
    let error = match places.ok_or_else(homeless).and_then(|places| write(sheet, &places.recovery(), game)) {
        Ok(()) => return format!("your unsaved maze is kept: `{game} edit` offers it again"),
        Err(error) => error,
    };
    let spare = unused_name(&std::env::temp_dir(), game, "toml");
    match write_atomically(&spare, sheet.to_toml().as_bytes()) {
        Ok(()) => format!("cannot write a recovery file: {error}. Your maze is in {}", shown_path(&spare)),
        Err(_) => format!("cannot write a recovery file: {error}. This is your maze:\n{}", sheet.maze),
    }
}

fn write(sheet: &Sheet, folder: &Path, game: &str) -> io::Result<()> {
    let origin = &sheet.origin;
    let record = Record {
        format: FORMAT,
        file: origin
            .path
            .as_ref()
            .and_then(|path| std::path::absolute(path).ok()?.to_str().map(str::to_owned)),
        on_disk: origin.on_disk.clone().and_then(|bytes| String::from_utf8(bytes).ok()),
        suggestion: origin.suggestion.clone(),
        maze: sheet.to_toml(),
    };
    fs::create_dir_all(folder)?;
    write_atomically(&unused_name(folder, game, "json"), &serde_json::to_vec_pretty(&record)?)?;
    forget(origin);
    Ok(())
}

/// No other running program has the same process number, so none can take the name meanwhile.
fn unused_name(folder: &Path, game: &str, ending: &str) -> PathBuf {
    loop {
        let path = folder.join(format!("{game}-{}-{}.{ending}", std::process::id(), fresh_seed()));
        if !path.exists() {
            return path;
        }
    }
}

/// Removes the file that the work was recovered from. If that fails, it is only offered once more.
pub(super) fn forget(origin: &Origin) {
    origin.recovery.iter().for_each(|path| drop(fs::remove_file(path)));
}
