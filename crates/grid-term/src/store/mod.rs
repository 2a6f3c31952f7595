//! What is kept on disk. `docs/saved-data.md` describes the files.

mod atomic;
mod choices;
mod config;
mod files;
mod folder;
mod id;
mod notices;
mod places;
mod saves;
mod scores;
#[cfg(test)]
mod tests;
mod writer;

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use grid_core::Game;
use grid_core::games::Setup;
use grid_core::replay::{Recorder, Replay, ReplayError};

pub use atomic::write_atomically;
pub(crate) use choices::Choices;
pub(crate) use files::{FORMAT, line_at};
pub(crate) use id::GameId;
pub(crate) use places::{NO_HOME, Places};
pub(crate) use saves::Save;
pub(crate) use scores::{LONGEST_NAME, Ranking, Score, Table};

use crate::message::shown_path;
use folder::Folder;
use notices::Notices;
use writer::Writer;

/// The game that Continue stands for.
#[derive(Debug)]
struct Offered {
    id: GameId,
    summary: String,
    /// The game itself, if this program saved it.
    own: Option<Save>,
}

/// A player's saved data, as the screens see it.
///
/// Writes are done on another thread, and what is on its way there is remembered here. What goes wrong
/// becomes a [notice](Self::take_notices). The default keeps nothing and says nothing.
#[derive(Debug, Default)]
pub(crate) struct Store {
    places: Option<Places>,
    is_homeless: bool,
    folder: Option<Arc<Folder>>,
    offered: Option<Offered>,
    /// Saves that are not to be offered again.
    passed: Vec<GameId>,
    /// This program's scores, each with the key of its table.
    earned: Vec<(u64, Score)>,
    notices: Notices,
    writer: Writer,
}

impl Store {
    /// With the settings alone. It touches nothing yet.
    pub(crate) fn at(places: Option<Places>) -> Self {
        Self { is_homeless: places.is_none(), places, ..Self::default() }
    }

    /// With the folder of the game called `name` too.
    pub(crate) fn of_game(mut self, name: &str, ranking: Ranking) -> Self {
        let root = self.places.as_ref().map(|places| places.data.join(name));
        self.folder = root.map(|root| Arc::new(Folder::new(root, ranking, self.notices.clone())));
        self
    }

    /// What the player has yet to be told.
    pub(crate) fn take_notices(&self) -> Vec<String> {
        self.notices.take()
    }

    /// Has `wake` called, on any thread, whenever there is a new notice.
    pub(crate) fn on_notice(&self, wake: impl Fn() + Send + 'static) {
        self.notices.wake_with(wake);
    }

    /// Returns when all that was to be written has been.
    pub(crate) fn flush(&mut self) {
        self.writer.flush();
    }

    /// Each place with its name, or none without a home.
    pub(crate) fn paths(&self) -> Option<[(&'static str, PathBuf); 7]> {
        let (places, folder) = self.places.as_ref().zip(self.folder.as_ref())?;
        Some([
            ("config", places.config_file()),
            ("mazes", places.mazes()),
            ("scores", folder.scores()),
            ("replays", folder.replays()),
            ("saves", folder.saves()),
            ("menu", folder.choices()),
            ("recovery", places.recovery()),
        ])
    }

    fn regret(&self, what: &'static str) {
        if self.is_homeless {
            self.notices.unsaved(what, None, &io::Error::other(NO_HOME));
        }
    }

    fn write(&mut self, what: &'static str, job: impl FnOnce(&Folder) -> io::Result<()> + Send + 'static) {
        let Some(folder) = self.folder.clone() else { return self.regret(what) };
        self.writer.submit(move || _ = folder.check(what, job(&folder)));
    }

    pub(crate) fn config_file(&self) -> Option<PathBuf> {
        self.places.as_ref().map(Places::config_file)
    }

    pub(crate) fn config(&self) -> Option<String> {
        let path = self.config_file()?;
        let tell =
            |error: &io::Error| self.notices.post(format!("{} is not used: {error}", shown_path(&path)));
        config::read(&path).inspect_err(tell).ok()?
    }

    /// Replaces `config.toml` by what `edit` makes of its text at that moment, if it has any.
    pub(crate) fn edit_config(
        &mut self,
        edit: impl FnOnce(Option<&str>) -> io::Result<String> + Send + 'static,
    ) {
        let Some(path) = self.config_file() else { return self.regret("the settings") };
        let notices = self.notices.clone();
        self.writer.submit(move || {
            if let Err(error) = config::edit(&path, edit) {
                notices.unsaved("the settings", Some(&path), &error);
            }
        });
    }

    pub(crate) fn choices(&self) -> Option<Choices> {
        let folder = self.folder.as_ref()?;
        folder.read(&folder.choices(), &Choices::parse)
    }

    pub(crate) fn remember(&mut self, choices: Choices) {
        self.write("the menu's choices", move |folder| folder.write_choices(&choices));
    }

    /// Looks for a game to continue. This program's own comes first.
    pub(crate) fn look_for_save(&mut self) {
        if self.offered.as_ref().is_none_or(|offered| offered.own.is_none()) {
            let found = self.folder.as_ref().and_then(|folder| folder.newest_free_save(&self.passed));
            self.offered = found.map(|(id, summary)| Offered { id, summary, own: None });
        }
    }

    /// The game to continue, in a few words.
    pub(crate) fn saved_game(&self) -> Option<&str> {
        self.offered.as_ref().map(|offered| offered.summary.as_str())
    }

    /// Takes up the game to continue. If that fails, the next one is on offer.
    pub(crate) fn resume<G: Game>(&mut self) -> Option<(Save, Recorder<G>)> {
        let Offered { id, own, .. } = self.offered.take()?;
        let resume = |save: Save| Ok(Recorder::resume(&save.replay).map(|recorder| (save, recorder))?);
        let resumed = match own {
            Some(save) => resume(save).ok(),
            None => self.folder.as_ref()?.take_save(id, resume),
        };
        match &resumed {
            Some((save, _)) => self.offer(save.clone()),
            None => {
                self.passed.push(id);
                self.look_for_save();
            }
        }
        resumed
    }

    fn offer(&mut self, save: Save) {
        self.offered = Some(Offered { id: save.id, summary: save.summary(), own: Some(save) });
    }

    /// Makes `save` the game to continue. If another was, that one ends, and its score goes to `name`.
    pub(crate) fn save(&mut self, save: Save, name: &str) {
        let replaced = self.offered.take().map(|offered| offered.id).filter(|&id| id != save.id);
        self.passed.extend(replaced);
        self.offer(save.clone());
        let name = name.to_owned();
        self.write("the game", move |folder| {
            folder.write_save(&save)?;
            replaced.into_iter().for_each(|id| folder.retire_save(id, &name));
            Ok(())
        });
    }

    /// Ends `game` for good, after `steps`. Returns its place in its table, from 1, if it has earned one.
    pub(crate) fn finish(&mut self, game: Save, steps: u64, ranking: Ranking, name: &str) -> Option<usize> {
        let id = game.id;
        self.offered.take_if(|offered| offered.id == id);
        self.passed.push(id);
        let Some(score) = Score::of(&game, steps, ranking, name) else {
            if let Some(folder) = self.folder.clone() {
                self.writer.submit(move || folder.remove_save(id));
            }
            return None;
        };
        let empty = Table::empty(&game.title, game.replay.setup(), ranking);
        self.earned.push((empty.key, score.clone()));
        let rank = self.filled(empty.clone(), ranking).rank(id);
        // The save stays until the score is safe.
        self.write("the score", move |folder| {
            folder.add_score(empty, score, &game.replay).map(|()| folder.remove_save(id))
        });
        rank
    }

    /// The table that `empty` stands for, with this program's scores whether or not they are on disk yet.
    fn filled(&self, empty: Table, ranking: Ranking) -> Table {
        let key = empty.key;
        let mut table = self.folder.as_ref().and_then(|folder| folder.table(key)).unwrap_or(empty);
        for (_, score) in self.earned.iter().filter(|(table, _)| *table == key) {
            table.enter(score.clone(), ranking);
        }
        table
    }

    /// The best result on the course and rules of `setup`.
    pub(crate) fn best(&self, setup: &Setup, ranking: Ranking) -> Option<u64> {
        self.filled(Table::empty("", setup, ranking), ranking).scores.first().map(|score| score.result)
    }

    /// Gives the score that this program's `game` earned to `name`.
    pub(crate) fn rename(&mut self, game: GameId, name: &str) {
        let Some(&(key, _)) = self.earned.iter().find(|(_, score)| score.game == game) else { return };
        let name = name.to_owned();
        self.write("the score", move |folder| folder.rename_score(key, game, &name));
    }

    /// Every table, the last changed first.
    pub(crate) fn tables(&mut self) -> Vec<Table> {
        self.flush();
        self.folder.as_ref().map(|folder| folder.tables()).unwrap_or_default()
    }

    pub(crate) fn keep_as_last(&mut self, replay: Replay) {
        self.write("the replay", move |folder| folder.keep_as_last(&replay));
    }

    /// Writes `replay` to a file that the player named.
    pub(crate) fn record(&mut self, replay: Replay, path: PathBuf) {
        let notices = self.notices.clone();
        self.writer.submit(move || {
            if let Err(error) = write_atomically(&path, replay.to_string().as_bytes()) {
                notices.post(format!("cannot write {}: {error}", shown_path(&path)));
            }
        });
    }

    /// The file of the replay of a game in a table or, for `None`, of the last game, if it is there.
    pub(crate) fn replay_file(&self, game: Option<GameId>) -> Option<PathBuf> {
        let folder = self.folder.as_ref()?;
        Some(game.map_or_else(|| folder.last_replay(), |id| folder.replay_file(id)))
            .filter(|file| file.exists())
    }

    /// What `open` makes of that replay.
    pub(crate) fn open_replay<T>(
        &self,
        game: Option<GameId>,
        open: impl Fn(&Replay) -> Result<T, ReplayError>,
    ) -> Option<T> {
        self.folder.as_ref()?.read(&self.replay_file(game)?, &|bytes| Ok(open(&Replay::read(bytes)?)?))
    }
}
