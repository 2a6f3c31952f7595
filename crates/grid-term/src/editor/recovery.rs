//! Work that was unsaved when the program had to end.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{fs, io};

use grid_core::format::Legend;
use serde::{Deserialize, Serialize};

use super::file::{OpenMaze, Origin};
use super::pack_draft::PackDraft;
use crate::message::{command, shown_path};
use crate::store::{GameId, Places, newest_first, write_atomically};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Record {
    format: u32,
    /// The file that the work belongs to, and what that held: a later change to it must still be noticed.
    file: Option<String>,
    on_disk: Option<String>,
    /// Its index in that file, if that is a pack.
    level: Option<usize>,
    #[serde(default)]
    is_in_folder: bool,
    suggestion: Option<String>,
    maze: String,
}

/// The recovery files of `game`, the newest first.
pub(crate) fn pending_files(places: &Places, game: &str) -> Vec<PathBuf> {
    let is_ours = |name: &OsStr| name.to_string_lossy().starts_with(&format!("{game}-"));
    let files = newest_first(&places.recovery(), "json").into_iter();
    files.filter(|path| path.file_name().is_some_and(is_ours) && path.is_file()).collect()
}

pub(super) fn read(path: &Path, schema: grid_core::Schema) -> Result<OpenMaze, String> {
    let unreadable = |cause: String| format!("cannot recover {}: {cause}", shown_path(path));
    let bytes = fs::read(path).map_err(|error| unreadable(error.to_string()))?;
    let json: serde_json::Value =
        serde_json::from_slice(&bytes).map_err(|error| unreadable(error.to_string()))?;
    if json["format"].as_u64().is_some_and(|format| format > FORMAT.into()) {
        return Err(unreadable("a newer version wrote it".to_owned()));
    }
    let record = Record::deserialize(json).map_err(|_| unreadable("it is no recovery file".to_owned()))?;
    let legend = Legend::for_schema(schema);
    let document = grid_core::format::read_with(record.maze.as_bytes(), &legend);
    let maze = document.map_err(|_| unreadable("the maze in it is damaged".to_owned()))?.maze().clone();
    let origin = Origin {
        guesses: Vec::new(),
        path: record.file.map(PathBuf::from),
        on_disk: record.on_disk.map(String::into_bytes),
        text: record.maze,
        level: record.level,
        is_in_folder: record.is_in_folder,
        is_unique: false,
        legend,
        kept: None,
        suggestion: record.suggestion,
        recovery: Some(path.to_owned()),
    };
    Ok(OpenMaze { maze, origin })
}

/// Writes `file` to the first place that takes it, and returns what to tell its author.
pub(super) fn keep(file: &OpenMaze, places: Option<&Places>, game: &str) -> String {
    let no_home = || io::Error::other("there is no home folder");
    let error = match places.ok_or_else(no_home).and_then(|places| write(file, &places.recovery(), game)) {
        Ok(()) => {
            return format!("your unsaved maze is kept: `{}` offers it again", command(game, &["edit"]));
        }
        Err(error) => error,
    };
    let spare = std::env::temp_dir().join(format!("{game}-{}.toml", GameId::fresh()));
    match write_atomically(&spare, file.to_toml().as_bytes()) {
        Ok(()) => format!("cannot write a recovery file: {error}. Your maze is in {}", shown_path(&spare)),
        Err(_) => format!("cannot write a recovery file: {error}. This is your maze:\n{}", file.maze),
    }
}

fn write(file: &OpenMaze, folder: &Path, game: &str) -> io::Result<()> {
    let origin = &file.origin;
    let record = Record {
        format: FORMAT,
        file: origin.path.as_ref().and_then(|path| Some(std::path::absolute(path).ok()?.to_str()?.into())),
        on_disk: origin.on_disk.as_deref().map(|bytes| origin.text_of(bytes)),
        is_in_folder: origin.is_in_folder,
        level: origin.level,
        suggestion: origin.suggestion.clone(),
        maze: file.to_toml(),
    };
    fs::create_dir_all(folder)?;
    let path = folder.join(format!("{game}-{}.json", GameId::fresh()));
    write_atomically(&path, &serde_json::to_vec_pretty(&record)?)?;
    forget(origin);
    Ok(())
}

/// Removes the file that the work was recovered from. If that fails, it is only offered once more.
pub(super) fn forget(origin: &Origin) {
    if let Some(path) = &origin.recovery {
        let _ = fs::remove_file(path);
    }
}

/// Writes a whole pack where it harms nothing, and returns what to tell its author.
pub(super) fn keep_pack(draft: &PackDraft, places: Option<&Places>, game: &str) -> String {
    let folder = places.map_or_else(std::env::temp_dir, Places::recovery);
    let path = folder.join(format!("{game}-{}.toml", GameId::fresh()));
    match fs::create_dir_all(&folder).and_then(|()| write_atomically(&path, draft.text().as_bytes())) {
        Ok(()) => format!("your unsaved version of {} is in {}", shown_path(&draft.path), shown_path(&path)),
        Err(error) => format!("cannot write a recovery file: {error}. This is your pack:\n{}", draft.text()),
    }
}
