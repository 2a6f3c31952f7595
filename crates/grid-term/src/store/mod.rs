//! What is kept on disk. `docs/contributing/stored-formats.md` describes the files.

mod atomic;
mod choices;
mod config;
mod files;
mod folder;
mod id;
mod lock;
mod migration;
mod notices;
mod places;
mod progress;
mod recordings;
mod saves;
mod scores;
#[cfg(test)]
mod tests;
mod writer;

use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use grid_core::Game;
use grid_core::Schema;
use grid_core::games::Setup;
use grid_core::replay::{Recorder, Replay, ReplayError};
use grid_play::{Progress, Ranking};

pub(crate) use atomic::check_writable;
pub use atomic::write_atomically;
pub(crate) use choices::Choices;
pub(crate) use files::{FORMAT, line_at, newest_first};
pub(crate) use id::GameId;
pub(crate) use migration::with_migrated_home;
pub(crate) use places::{NO_HOME, Places};
pub(crate) use saves::{Save, SaveSummary};
pub(crate) use scores::{LONGEST_NAME, Score, Table};

use crate::message::shown_path;
use folder::Folder;
use notices::Notices;
use recordings::Recordings;
use writer::Writer;

/// A player's saved data, as the screens see it.
///
/// Writes are done on another thread, and what is on its way there is remembered here. What goes wrong
/// becomes a [notice](Self::take_notices). The default keeps nothing and says nothing.
#[derive(Debug, Default)]
pub(crate) struct Store {
    places: Option<Places>,
    lacks_home: bool,
    ranking: Ranking,
    folder: Option<Arc<Folder>>,
    /// The games that this program has saved, the newest first.
    own_saves: Vec<Save>,
    /// Saves that are not to be offered again.
    skipped: Vec<GameId>,
    /// This program's scores, each with the key of its table.
    own_scores: Vec<(u64, Score)>,
    record_file: Option<PathBuf>,
    recordings: Recordings,
    own_progress: Progress,
    notices: Notices,
    writer: Writer,
}

impl Store {
    /// A store for the settings alone. Nothing is read or created yet.
    pub(crate) fn at(places: Option<Places>) -> Self {
        Self { lacks_home: places.is_none(), places, ..Self::default() }
    }

    /// Adds the folder of the game called `name`.
    pub(crate) fn of_game(mut self, name: &str, ranking: Ranking, schema: Schema) -> Self {
        let root = self.places.as_ref().map(|places| places.data.join(name));
        self.folder = root.map(|root| Arc::new(Folder::new(root, ranking, schema, self.notices.clone())));
        Self { ranking, ..self }
    }

    /// What the player has yet to be told.
    pub(crate) fn take_notices(&self) -> Vec<String> {
        self.notices.take()
    }

    /// Has `wake` called, on any thread, whenever there is a new notice.
    pub(crate) fn on_notice(&self, wake: impl Fn() + Send + 'static) {
        self.notices.wake_with(wake);
    }

    /// Returns when all that was to be written has been, or has failed. It does not wait for a stuck program's lock.
    pub(crate) fn flush(&mut self) {
        let set_awaited = |is_so| self.folder.as_ref().map(|it| it.is_awaited.store(is_so, Ordering::SeqCst));
        set_awaited(true);
        self.writer.flush();
        set_awaited(false);
    }

    /// Each place with its name, or none without a home.
    pub(crate) fn paths(&self) -> Option<[(&'static str, PathBuf); 8]> {
        let (places, folder) = self.places.as_ref().zip(self.folder.as_ref())?;
        Some([
            ("config", places.config_file()),
            ("mazes", places.mazes()),
            ("scores", folder.scores()),
            ("replays", folder.replays()),
            ("saves", folder.saves()),
            ("menu", folder.choices()),
            ("recovery", places.recovery()),
            ("progress", folder.progress()),
        ])
    }

    fn report_no_home(&self, what: &'static str) {
        if self.lacks_home {
            self.notices.unsaved(what, None, &io::Error::other(NO_HOME));
        }
    }

    fn write(&mut self, what: &'static str, job: impl FnOnce(&Folder) -> io::Result<()> + Send + 'static) {
        let Some(folder) = self.folder.clone() else { return self.report_no_home(what) };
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
        let Some(path) = self.config_file() else { return self.report_no_home("the settings") };
        let notices = self.notices.clone();
        self.writer.submit(move || {
            if let Err(error) = config::edit(&path, edit) {
                notices.unsaved("the settings", Some(&path), &error);
            }
        });
    }

    pub(crate) fn choices(&self) -> Option<Choices> {
        let folder = self.folder.as_ref()?;
        folder.read(&folder.choices(), &files::parse)
    }

    pub(crate) fn remember(&mut self, choices: Choices) {
        self.write("the menu's choices", move |folder| {
            folder.replace(&folder.choices(), &files::to_toml(&choices)?, &files::parse::<Choices>)
        });
    }

    /// The games that can be continued: this program's own, and then the others, the newest first.
    pub(crate) fn saved_games(&self) -> Vec<SaveSummary> {
        let known: Vec<_> =
            self.own_saves.iter().map(|save| save.id).chain(self.skipped.iter().copied()).collect();
        let others = self.folder.iter().flat_map(|folder| folder.free_saves(&known));
        self.own_saves.iter().map(Save::summary).chain(others).collect()
    }

    fn own_save(&self, id: GameId) -> Option<Save> {
        self.own_saves.iter().find(|save| save.id == id).cloned()
    }

    /// A saved game, without claiming it.
    pub(crate) fn peek_save(&self, id: GameId) -> Option<Save> {
        self.own_save(id).or_else(|| self.folder.as_ref()?.peek_save(id))
    }

    /// Resumes a saved game. If that fails, it is not offered again.
    pub(crate) fn resume<G: Game>(&mut self, id: GameId) -> Option<(Save, Recorder<G>)> {
        let resume = |save: Save| Ok(Recorder::resume(&save.replay).map(|recorder| (save, recorder))?);
        let resumed = match self.own_save(id) {
            Some(save) => resume(save).ok(),
            None => self.folder.as_ref()?.take_save(id, resume),
        };
        match &resumed {
            Some((save, _)) => self.put_first(save.clone()),
            None => self.forget(id),
        }
        resumed
    }

    fn put_first(&mut self, save: Save) {
        self.own_saves.retain(|old| old.id != save.id);
        self.own_saves.insert(0, save);
    }

    fn forget(&mut self, id: GameId) {
        self.own_saves.retain(|save| save.id != id);
        self.skipped.push(id);
    }

    pub(crate) fn save(&mut self, save: Save) {
        self.put_first(save.clone());
        self.write("the game", move |folder| folder.write_save(&save));
    }

    /// Ends a saved game. Its score goes to `name`.
    pub(crate) fn give_up(&mut self, id: GameId, name: &str) {
        self.forget(id);
        if let Some(folder) = self.folder.clone() {
            let name = name.to_owned();
            self.writer.submit(move || folder.abandon_save(id, &name));
        }
    }

    /// Ends `game` for good, after `steps`. Returns its place in its table, from 1, if it has earned one.
    pub(crate) fn finish(&mut self, game: Save, steps: u64, name: &str) -> Option<usize> {
        let id = game.id;
        self.forget(id);
        let Some(score) = Score::of(&game, steps, self.ranking, name) else {
            if let Some(folder) = self.folder.clone() {
                self.writer.submit(move || folder.remove_save(id));
            }
            return None;
        };
        let empty = Table::empty(&game.game.title, game.replay.setup(), self.ranking);
        self.own_scores.push((empty.key, score.clone()));
        let rank = self.current_table(empty.clone()).rank(id);
        // The save stays until the score is safe.
        self.write("the score", move |folder| {
            folder.add_score(empty, score, &game.replay).map(|()| folder.remove_save(id))
        });
        rank
    }

    /// The stored table with the key of `empty`, with this program's scores whether or not they are on disk yet.
    fn current_table(&self, empty: Table) -> Table {
        let key = empty.key;
        let mut table = self.folder.as_ref().and_then(|folder| folder.table(key)).unwrap_or(empty);
        for (_, score) in self.own_scores.iter().filter(|(table, _)| *table == key) {
            table.enter(score.clone(), self.ranking);
        }
        table
    }

    /// The best game on the course and rules of `setup`.
    pub(crate) fn best(&self, setup: &Setup) -> Option<Score> {
        self.current_table(Table::empty("", setup, self.ranking)).scores.into_iter().next()
    }

    /// Gives the score that this program's `game` earned to `name`.
    pub(crate) fn rename(&mut self, game: GameId, name: &str) {
        let Some(&(key, _)) = self.own_scores.iter().find(|(_, score)| score.game == game) else { return };
        let name = name.to_owned();
        self.write("the score", move |folder| folder.rename_score(key, game, &name));
    }

    /// Every table, the last changed first.
    pub(crate) fn tables(&mut self) -> Vec<Table> {
        self.flush();
        self.folder.as_ref().map(|folder| folder.tables()).unwrap_or_default()
    }

    pub(crate) fn keep_as_last(&mut self, replay: Replay) {
        self.write("the replay", move |folder| {
            folder.replace(&folder.last_replay(), &replay.to_string(), &|bytes| {
                Ok(Replay::read_with(bytes, folder.schema)?)
            })
        });
    }

    /// Names the file for [`Self::record`].
    pub(crate) fn record_in(&mut self, file: Option<PathBuf>) {
        self.record_file = file;
    }

    /// Writes the replay of `game` to the file that `--record` named or, if another replay is there, to the next free name.
    pub(crate) fn record(&mut self, game: GameId, replay: impl FnOnce() -> Replay) {
        let Some(wanted) = self.record_file.clone() else { return };
        let replay = replay();
        let (path, notices) = (self.recordings.file_of(game, &wanted), self.notices.clone());
        self.writer.submit(move || match write_atomically(&path, replay.to_string().as_bytes()) {
            Err(error) => notices.post(format!("cannot write {}: {error}", shown_path(&path))),
            Ok(()) if path != wanted => {
                notices.post(format!("the game is recorded in {}", shown_path(&path)))
            }
            Ok(()) => {}
        });
    }

    /// The file of the replay of a game in a table or, for `None`, of the last game, if it is there.
    pub(crate) fn replay_file(&self, game: Option<GameId>) -> Option<PathBuf> {
        let folder = self.folder.as_ref()?;
        Some(game.map_or_else(|| folder.last_replay(), |id| folder.replay_file(id)))
            .filter(|file| file.exists())
    }

    /// Reads that replay and passes it to `open`.
    pub(crate) fn open_replay<T>(
        &self,
        game: Option<GameId>,
        open: impl Fn(&Replay) -> Result<T, ReplayError>,
    ) -> Option<T> {
        let folder = self.folder.as_ref()?;
        folder.read(&self.replay_file(game)?, &|bytes| Ok(open(&Replay::read_with(bytes, folder.schema)?)?))
    }
}
