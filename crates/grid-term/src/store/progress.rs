//! The file of the levels that have been won.

use grid_play::{Progress, Win};

use super::{Store, files};

impl Store {
    /// With this program's wins, whether or not they are on disk yet.
    pub(crate) fn progress(&self) -> Progress {
        let stored = self.folder.as_ref().and_then(|folder| folder.read(&folder.progress(), &files::parse));
        let mut progress: Progress = stored.unwrap_or_default();
        for (course, win) in &self.own_wins {
            progress.enter(course, win.clone(), self.ranking);
        }
        progress
    }

    pub(crate) fn note_win(&mut self, course: String, win: Win) {
        self.own_wins.push((course.clone(), win.clone()));
        self.write("the progress", move |folder| {
            let (path, lock) = (folder.progress(), folder.lock()?);
            let mut progress: Progress = folder.load(&path, Some(&lock), &files::parse)?.unwrap_or_default();
            progress.enter(&course, win, folder.ranking);
            folder.write(&path, &files::to_toml(&progress)?)
        });
    }
}
