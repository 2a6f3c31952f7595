//! A maze file that changes while it is played.

use grid_core::format::Legend;
use grid_play::Launch;

use super::Play;
use crate::TerminalGame;
use crate::catalog::CatalogItem;
use crate::draw::{Color, palette};
use crate::file_watch::FileWatch;
use crate::message::first_problem;
use crate::shell::{Action, Context};

/// The file of a game, and how it has changed.
#[derive(Debug, Default)]
pub(super) struct SourceFile {
    pub(super) watch: Option<FileWatch>,
    /// The game in the last good version of the file, if that is not the one in play.
    pub(super) newer: Option<Launch>,
    /// Why the file cannot be played as it is now.
    problem: Option<String>,
}

impl SourceFile {
    pub(super) fn of(launch: &Launch, context: &Context) -> Self {
        let watch = match launch.playlist.id.as_deref().and_then(|id| CatalogItem::with_id(context.spec, id))
        {
            Some(CatalogItem::File(path)) => Some(FileWatch::new(&path, &context.waker)),
            _ => None,
        };
        Self { watch, ..Self::default() }
    }

    /// Reads the file again, for a game that has come to `level` of `launch`.
    fn read(&mut self, launch: &Launch, level: u32, legend: &Legend) {
        let Some(watch) = &self.watch else { return };
        let playlist = CatalogItem::File(watch.path.clone()).playlist(launch.playlist.spec, 0, legend);
        let newer = playlist.map_err(|error| error.cause()).and_then(|playlist| {
            let is_same = playlist.has_mazes_of(&launch.playlist);
            // A continued game has the maze of its save, and the levels of its file.
            let newer =
                launch.in_new_version(playlist, level).map_err(|problems| first_problem(&problems))?;
            Ok((!is_same || newer.setup.course() != launch.setup.course()).then_some(newer))
        });
        match newer {
            Ok(newer) => (self.newer, self.problem) = (newer, None),
            Err(cause) => self.problem = Some(cause),
        }
    }

    /// What to tell the player for as long as it holds.
    pub(super) fn note(&self, context: &Context) -> Option<(String, Color)> {
        let name = crate::message::shown_path(self.watch.as_ref()?.path.file_name()?.as_ref());
        let key = context.keys.hint(Action::Restart, "").key;
        match (&self.problem, &self.newer) {
            (Some(cause), _) => {
                Some((format!("{name} is broken, so the last good maze stays: {cause}"), palette::ORANGE))
            }
            (None, Some(_)) => Some((format!("{name} has changed: {key} plays it"), palette::GREEN)),
            (None, None) => None,
        }
    }
}

impl<P: TerminalGame> Play<P> {
    pub(super) fn read_file_again(&mut self) {
        let launch = self.round.launch();
        self.file.read(launch, launch.level_reached(self.round.game()), &self.options.legend);
    }
}
