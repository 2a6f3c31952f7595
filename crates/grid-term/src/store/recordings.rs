use std::path::{Path, PathBuf};

use super::id::GameId;

/// The files that `--record` has given to the games of this run.
#[derive(Debug, Default)]
pub(super) struct Recordings(Vec<(GameId, PathBuf)>);

impl Recordings {
    /// Each game gets the next free name: `wanted`, as in `r.toml`, and then `r-2.toml`, `r-3.toml`.
    pub(super) fn file_of(&mut self, game: GameId, wanted: &Path) -> PathBuf {
        if let Some((_, file)) = self.0.iter().find(|(id, _)| *id == game) {
            return file.clone();
        }
        let is_device = wanted.metadata().is_ok_and(|found| !found.is_file());
        let (mut file, mut number) = (wanted.to_owned(), 1);
        let is_empty =
            |file: &PathBuf| file.metadata().is_ok_and(|found| found.is_file() && found.len() == 0);
        let is_taken = |file: &PathBuf| {
            file.symlink_metadata().is_ok() && !is_empty(file) || self.0.iter().any(|old| old.1 == *file)
        };
        while !is_device && is_taken(&file) {
            number += 1;
            let mut name = wanted.file_stem().unwrap_or_default().to_owned();
            name.push(format!("-{number}"));
            if let Some(extension) = wanted.extension() {
                name.extend([".".as_ref(), extension]);
            }
            file = wanted.with_file_name(name);
        }
        self.0.push((game, file.clone()));
        file
    }
}
