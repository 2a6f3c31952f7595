//! The file of the levels that have been won, and the days that have been played.

use grid_play::Progress;

use super::{Store, files};

impl Store {
    /// With this program's own, whether or not that is on disk yet.
    pub(crate) fn progress(&self) -> Progress {
        let stored = self.folder.as_ref().and_then(|folder| folder.read(&folder.progress(), &files::parse));
        let mut progress: Progress = stored.unwrap_or_default();
        progress.merge(&self.own_progress, self.ranking);
        progress
    }

    pub(crate) fn add_progress(&mut self, new: Progress) {
        self.own_progress.merge(&new, self.ranking);
        self.write("the progress", move |folder| {
            let (path, lock) = (folder.progress(), folder.lock()?);
            let mut progress: Progress = folder.load(&path, Some(&lock), &files::parse)?.unwrap_or_default();
            progress.merge(&new, folder.ranking);
            folder.write(&path, &files::to_toml(&progress)?)
        });
    }
}
