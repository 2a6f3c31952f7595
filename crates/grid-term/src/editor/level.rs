//! Finding a level again in a pack that has changed since it was opened.

use std::fs;
use std::path::{Path, PathBuf};

use grid_core::format::Pack;
use grid_core::settings::Setting;
use grid_core::{Maze, Settings};

pub(super) fn maze_at(pack: &Pack, index: usize) -> Option<&Maze> {
    Some(pack.levels().get(index)?.document().ok()?.maze())
}

/// Where the level at `index` of `old` is in `new`. In doubt it is nowhere, since a wrong guess destroys a level.
pub(super) fn find(old: &Pack, index: usize, new: &Pack) -> Option<usize> {
    let own = maze_at(old, index)?;
    let places = |pack: &Pack, is_like: &dyn Fn(&Maze) -> bool| -> Vec<usize> {
        (0..pack.levels().len()).filter(|&at| maze_at(pack, at).is_some_and(is_like)).collect()
    };
    // Equal levels can stand for each other, as long as none of them has gone.
    let [before, now] = [old, new].map(|pack| places(pack, &|maze| maze == own));
    if now.len() >= before.len() {
        return Some(now[before.binary_search(&index).ok()?]);
    }
    let only = |is_like: &dyn Fn(&Maze) -> bool| match (places(old, is_like).len(), &places(new, is_like)[..])
    {
        (1, &[place]) => Some(place),
        _ => None,
    };
    let is_redrawn = || {
        let is_alone = |at| at == index || maze_at(old, at) == maze_at(new, at);
        own.name().is_some()
            && maze_at(new, index).is_some_and(|maze| maze.name() == own.name())
            && (0..old.levels().len().max(new.levels().len())).all(is_alone)
    };
    only(&|maze| maze.tiles() == own.tiles() && maze.name() == own.name())
        .or_else(|| only(&|maze| maze.tiles() == own.tiles()))
        .or_else(|| is_redrawn().then_some(index))
}

/// `edited`, in which each setting that is still as in `opened` follows `found`.
pub(super) fn with_settings_of(edited: &Maze, opened: &Settings, found: &Settings) -> Maze {
    let schema = edited.settings().schema();
    let mut merged = Settings::new().with_schema(schema);
    for key in schema.settings().map(Setting::key) {
        let own = edited.settings().get(key);
        if let Some(value) = if own == opened.get(key) { found.get(key) } else { own } {
            merged.set(key, value.clone()).expect("it was a setting before");
        }
    }
    Maze::new(edited.tiles().clone(), merged).expect("it was a maze before")
}

/// The visible file with the same ending that holds `bytes` beside `path`, as after a folder is numbered anew.
pub(super) fn renamed_file(path: &Path, bytes: &[u8]) -> Option<PathBuf> {
    let mut files = fs::read_dir(path.parent()?).ok()?.flatten().map(|entry| entry.path());
    files.find(|file| {
        file.extension() == path.extension()
            && file.file_name().is_some_and(|name| !name.as_encoded_bytes().starts_with(b"."))
            && file.metadata().is_ok_and(|found| found.is_file() && found.len() == bytes.len() as u64)
            && fs::read(file).is_ok_and(|found| found == bytes)
    })
}

/// A file that is not there yet, and comes after `path` in its folder.
pub(super) fn free_file_after(path: &Path) -> PathBuf {
    let mut stem = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    loop {
        stem = stem_after(&stem);
        let file = path.with_file_name(format!("{stem}.toml"));
        if !file.exists() {
            return file;
        }
    }
}

/// A name that comes after `stem` in name order: its first number is raised, or it gets one.
fn stem_after(stem: &str) -> String {
    let (before, rest) = stem.split_at(stem.find(|c: char| c.is_ascii_digit()).unwrap_or(stem.len()));
    let digits = &rest[..rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len())];
    match digits.parse::<u32>() {
        Ok(number) => format!("{before}{:0width$}", u64::from(number) + 1, width = digits.len()),
        Err(_) => format!("{stem}-2"),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_new_file_is_named_to_come_last() {
        let after = ["9", "09-cellar", "level3", "end"].map(super::stem_after);
        assert_eq!(after, ["10", "10", "level4", "end-2"]);
    }
}
