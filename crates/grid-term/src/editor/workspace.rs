//! Opening, saving, leaving and recovering mazes, with the questions that keep work from being lost.

use std::path::Path;

use grid_core::format::Document;
use grid_core::{Settings, text};

use super::canvas::PaintArea;
use super::commands::Command;
use super::dialog::{Answer, Dialog, InputForm, Picker, Purpose, QuestionList, Reply};
use super::file::{Destination, OpenMaze, SaveError};
use super::opening::{OpenPack, Opening};
use super::pack_draft::PackDraft;
use super::recovery;
use super::verdict::COMMAND_PATIENCE;
use crate::catalog::{CatalogItem, is_same_file};
use crate::message::shown_path;
use crate::shell::{Context, Go, Question};
use crate::store::Places;
use crate::terminal::Rescue;
use crate::{Key, Spec};

const KEEP_EDITING: (char, &str, Answer) = ('k', "Keep editing", Answer::Stay);
const OTHER_NAME: (char, &str, Answer) = ('a', "Save under another name", Answer::Do(Command::SaveAs));

/// A way of leaving the open maze behind.
#[derive(Debug)]
pub(super) enum Departure {
    Back,
    Quit,
    Open(Box<OpenMaze>),
    /// To the list of its file's levels.
    Levels,
}

pub(super) struct Workspace {
    pub(super) canvas: PaintArea,
    pub(super) dialog: Option<Dialog>,
    /// Whether a maze has been chosen. Until then, the list of mazes is all there is.
    pub(super) has_maze: bool,
    /// The pack that was named, until its levels are listed.
    named_pack: Option<Box<OpenPack>>,
    /// What happens once the unsaved work is saved or discarded.
    pending: Option<Departure>,
    /// Lost work that has yet to be offered, the next last.
    lost: Vec<OpenMaze>,
    /// Whether the author has chosen to leave the changes behind.
    is_abandoned: bool,
    places: Option<Places>,
    spec: Spec,
}

/// Even a bug must not cost the work.
impl Drop for Workspace {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.canvas.model.cancel();
            for notice in self.rescue() {
                crate::message::say(&format!("note: {notice}"));
            }
        }
    }
}

impl Workspace {
    pub(super) fn new(
        canvas: PaintArea,
        file: Option<Opening>,
        places: Option<Places>,
        context: &mut Context,
    ) -> Self {
        let spec = context.spec;
        let files = places.iter().flat_map(|places| recovery::pending_files(places, spec.name)).rev();
        let lost = files
            .filter_map(|file| recovery::read(&file, spec.schema).map_err(|cause| context.tell(cause)).ok());
        let (lost, (dialog, has_maze, named_pack, pending, is_abandoned)) =
            (lost.collect(), Default::default());
        let mut workspace =
            Self { canvas, dialog, has_maze, named_pack, pending, lost, is_abandoned, places, spec };
        match file {
            Some(Opening::Maze(file)) => workspace.open(*file),
            Some(Opening::Pack(pack)) => workspace.named_pack = Some(pack),
            None => {}
        }
        workspace.offer_lost_work();
        workspace
    }

    /// Puts an unsaved maze and an unsaved pack in recovery files, and returns what to say of each.
    pub(super) fn rescue(&mut self) -> Vec<String> {
        self.canvas.end_stroke();
        let is_abandoned = std::mem::replace(&mut self.is_abandoned, true);
        let (file, places, game) = (self.canvas.model.file(), self.places.as_ref(), self.spec.name);
        let maze = (file.is_changed() && !is_abandoned).then(|| recovery::keep(file, places, game));
        maze.into_iter()
            .chain(self.unsaved_pack().map(|pack| recovery::keep_pack(pack, places, game)))
            .collect()
    }

    /// Has the work as it is now put in a recovery file, if the program is ended while it is busy.
    pub(super) fn rescue_from_long_work(&self) -> Option<Rescue> {
        let file = Some(self.canvas.model.file()).filter(|file| file.is_changed())?.clone();
        let (places, game) = (self.places.clone(), self.spec.name);
        Some(Rescue::by(move || recovery::keep(&file, places.as_ref(), game)))
    }

    /// Asked twice, it agrees, and the work goes to a recovery file: a tiny window cannot show the question.
    pub(super) fn may_quit(&mut self) -> bool {
        self.canvas.end_stroke();
        if let Some(Dialog::Picker(picker)) = &mut self.dialog
            && picker.unsaved().is_some()
        {
            let was_asked = picker.dialog.is_some();
            if !was_asked {
                picker.ask_to_save(Key::Esc);
            }
            return was_asked;
        }
        let may = !self.canvas.model.file().is_changed() || matches!(self.pending, Some(Departure::Quit));
        if !may {
            self.depart(Departure::Quit);
        }
        may
    }

    pub(super) fn unsaved_pack(&self) -> Option<&PackDraft> {
        if let Some(Dialog::Picker(picker)) = &self.dialog { picker.unsaved() } else { None }
    }

    pub(super) fn watched_file(&self) -> Option<&Path> {
        let listed =
            if let Some(Dialog::Picker(picker)) = &self.dialog { picker.draft.as_ref() } else { None };
        listed.map(|draft| draft.path.as_path()).or(self.canvas.model.file().origin.path.as_deref())
    }

    /// Takes up what has been saved into the file from outside, unless that would lose work.
    pub(super) fn follow_file(&mut self) {
        if let Some(Dialog::Picker(picker)) = &mut self.dialog {
            picker.follow_file();
        }
        let file = self.canvas.model.file();
        let Some(path) = file.origin.path.as_deref().filter(|_| file.is_stale()) else { return };
        if file.is_changed() || self.canvas.model.anchor().is_some() {
            return self.canvas.warn("The file has changed on disk. Saving asks which version stays");
        }
        match file.reloaded(self.spec, path) {
            Ok(new) if new.maze == file.maze => *self.canvas.model.origin_mut() = new.origin,
            Ok(new) => {
                self.canvas.model.replace(new);
                (self.canvas.cursor, self.canvas.selection) =
                    (self.canvas.model.within(self.canvas.cursor), None);
                self.canvas.say("The file has changed, and this is its new version");
            }
            Err(error) => self.canvas.warn(format!("The file is broken: {}", error.cause())),
        }
    }

    /// Lists the levels of the maze's own file, which it needs first.
    fn open_levels(&mut self) {
        let origin = &self.canvas.model.file().origin;
        let Some(path) = origin.path.as_deref().filter(|path| path.is_file()) else {
            self.pending = Some(Departure::Levels);
            self.save();
            return;
        };
        let item =
            CatalogItem::File(path.parent().filter(|_| origin.is_in_folder).unwrap_or(path).to_owned());
        let Ok(pack) = OpenPack::read(self.spec, &item, None, &origin.legend) else {
            return self.canvas.warn(format!("{} cannot be read", shown_path(path)));
        };
        let mut picker = Picker::new(self.spec, self.places.as_ref(), Some(Box::new(pack)));
        picker.list_levels(origin.level.filter(|_| !origin.is_in_folder).unwrap_or(0));
        self.dialog = Some(Dialog::Picker(Box::new(picker)));
    }

    pub(super) fn open_picker(&mut self) {
        let origin = &self.canvas.model.file().origin;
        let own_pack = || {
            let item = CatalogItem::File(origin.path.clone().filter(|_| origin.level.is_some())?);
            if let Ok(Opening::Pack(pack)) = Opening::of_item(self.spec, &item, None, &origin.legend) {
                Some(pack)
            } else {
                None
            }
        };
        let pack = self.named_pack.take().or_else(own_pack);
        self.dialog = Some(Dialog::Picker(Box::new(Picker::new(self.spec, self.places.as_ref(), pack))));
    }

    /// Closes the dialog and acts on its reply. A command that it gives is the caller's to execute.
    pub(super) fn take_reply(&mut self, reply: Reply) -> Go {
        let Some(dialog) = self.dialog.take_if(|_| !matches!(reply, Reply::Stay)) else { return Go::Stay };
        self.canvas.message = None;
        match (reply, dialog) {
            (Reply::Answer(answer), _) => return self.take_answer(answer),
            (Reply::Chosen(file), _) => return self.depart(Departure::Open(file)),
            (Reply::Filled, Dialog::Form(form, purpose)) => return self.take_form(form, purpose),
            (_, Dialog::Question(_)) if self.lost.pop().is_some() => self.offer_lost_work(),
            _ if !self.has_maze => return Go::Back,
            (_, Dialog::Picker(_)) => self.follow_file(),
            _ => self.pending = None,
        }
        Go::Stay
    }

    fn take_answer(&mut self, answer: Answer) -> Go {
        match answer {
            Answer::Do(_) => {}
            Answer::Stay => self.pending = None,
            Answer::Discard => {
                recovery::forget(&self.canvas.model.file().origin);
                return self.finish_departure();
            }
            Answer::Overwrite(destination) => return self.save_to(destination, true),
            Answer::Reload(path) => match self.canvas.model.file().reloaded(self.spec, &path) {
                Ok(file) => {
                    self.pending = None;
                    self.open(file);
                    self.canvas.say("This is the file on disk. Undo brings your version back");
                }
                Err(_) => self.fail(format!("{} no longer holds a maze that can be read", shown_path(&path))),
            },
            Answer::Recover => {
                if let Some(file) = std::mem::take(&mut self.lost).pop() {
                    self.has_maze = true;
                    self.canvas.open(file, false);
                    self.canvas.say("Recovered. It is not saved yet");
                }
            }
            Answer::Forget | Answer::Later => {
                if let Some(file) = self.lost.pop().filter(|_| answer == Answer::Forget) {
                    recovery::forget(&file.origin);
                }
                self.offer_lost_work();
            }
        }
        Go::Stay
    }

    fn take_form(&mut self, mut form: InputForm, purpose: Purpose) -> Go {
        let model = &mut self.canvas.model;
        let done = match purpose {
            Purpose::Resize => form.to_size().map(|(width, height)| model.resize(width, height)),
            Purpose::Settings => form.to_settings(model.maze().settings()).map(|new| model.set_settings(new)),
            Purpose::Name => match self.destination(form.text()) {
                Ok(destination) => return self.save_to(destination, false),
                Err(cause) => Err(cause),
            },
        };
        match done {
            Ok(done) => self.canvas.report(done),
            Err(cause) => {
                form.show_error(cause);
                self.dialog = Some(Dialog::Form(form, purpose));
            }
        }
        self.canvas.cursor = self.canvas.model.within(self.canvas.cursor);
        Go::Stay
    }

    /// Leaves at once if nothing would be lost, and otherwise asks.
    pub(super) fn depart(&mut self, departure: Departure) -> Go {
        self.pending = Some(departure);
        if !self.canvas.model.file().is_changed() {
            return self.finish_departure();
        }
        let answers = vec![
            ('s', "Save", Answer::Do(Command::Save)),
            // No letter: one that was meant for a tool must not throw work away.
            ('!', "Discard the changes", Answer::Discard),
            KEEP_EDITING,
        ];
        self.ask(
            "SAVE FIRST?",
            format!("{} has unsaved changes.", self.canvas.model.file().title()),
            answers,
        );
        Go::Stay
    }

    fn finish_departure(&mut self) -> Go {
        let go = match self.pending.take() {
            None => return Go::Stay,
            Some(Departure::Back) => Go::Back,
            Some(Departure::Quit) => Go::Quit,
            Some(Departure::Levels) => {
                // The changes were discarded, if there still are any.
                let file = self.canvas.model.file();
                let path = file.origin.path.as_deref().filter(|_| file.is_changed());
                if let Some(Ok(file)) = path.map(|path| file.reloaded(self.spec, path)) {
                    self.open(file);
                }
                self.open_levels();
                return Go::Stay;
            }
            Some(Departure::Open(file)) => {
                self.open(*file);
                return Go::Stay;
            }
        };
        self.is_abandoned = true;
        go
    }

    fn open(&mut self, mut file: OpenMaze) {
        let old = self.canvas.model.file();
        if old.awaits_its_file() && file.origin.path.is_none() {
            (file.origin.path, file.origin.on_disk) = (old.origin.path.clone(), old.origin.on_disk.clone());
        }
        self.canvas.open(file, std::mem::replace(&mut self.has_maze, true));
    }

    /// Asks about the next piece of lost work. After the last, the editor starts as usual.
    fn offer_lost_work(&mut self) {
        let own = self.canvas.model.file().origin.path.as_deref();
        let is_own =
            |file: &OpenMaze| file.origin.path.as_deref().zip(own).is_some_and(|(a, b)| is_same_file(a, b));
        self.lost.sort_by_key(is_own);
        let Some(file) = self.lost.last() else {
            if !self.has_maze {
                self.open_picker();
            }
            return;
        };
        let (title, maze) = (file.title(), &file.maze);
        let file = file.origin.path.as_deref().map(|path| format!(" It belongs to {}.", shown_path(path)));
        let size = format!("{} x {}", maze.width(), maze.height());
        let text =
            format!("{title}, {size}, was not saved when the editor closed.{}", file.unwrap_or_default());
        let answers = vec![
            ('r', "Recover it", Answer::Recover),
            ('l', "Later", Answer::Later),
            ('!', "Delete it", Answer::Forget),
        ];
        self.ask("UNSAVED WORK", text, answers);
    }

    pub(super) fn save(&mut self) -> Go {
        match self.canvas.model.file().origin.path.clone() {
            Some(path) => return self.save_to(Destination { path, name: None }, false),
            None => self.ask_for_name(),
        }
        Go::Stay
    }

    /// Offers a name that no maze has yet.
    pub(super) fn ask_for_name(&mut self) {
        let file = self.canvas.model.file();
        let first = file.origin.kept.as_ref().and_then(|kept| kept.maze().name());
        let given = file.maze.name().filter(|&name| Some(name) != first);
        let name = given.or(file.origin.suggestion.as_deref()).or(file.maze.name());
        let name = name.map_or_else(
            || format!("My {}", self.spec.maze_noun.to_lowercase()),
            |name| text::plain(name, 60),
        );
        let is_free = |name: &String| self.destination(name).is_ok_and(|to| !to.path.exists());
        let free = std::iter::once(name.clone()).chain((2..100).map(|n| format!("{name} {n}"))).find(is_free);
        self.dialog = Some(Dialog::Form(InputForm::name(free.unwrap_or(name)), Purpose::Name));
    }

    /// A name is a file in the user's folder; what looks like a path is one.
    fn destination(&self, typed: &str) -> Result<Destination, String> {
        let typed = typed.trim();
        if typed.contains(std::path::is_separator) || typed.ends_with(".toml") {
            let in_home =
                typed.strip_prefix("~/").zip(std::env::home_dir()).map(|(rest, home)| home.join(rest));
            return Ok(Destination { path: in_home.unwrap_or_else(|| typed.into()), name: None });
        }
        let stem = grid_play::file_stem(typed, usize::MAX);
        if stem.is_empty() {
            return Err("A name needs a letter or a digit.".to_owned());
        }
        if CatalogItem::built_in(self.spec, &stem).is_some() {
            return Err(format!("`{stem}` is built in: choose another name."));
        }
        let places =
            self.places.as_ref().ok_or("You have no maze folder: type a path, such as ./maze.toml")?;
        Ok(Destination { path: places.mazes().join(stem + ".toml"), name: Some(typed.to_owned()) })
    }

    fn save_to(&mut self, destination: Destination, may_replace: bool) -> Go {
        let path = destination.path.as_path();
        let folder = self.places.as_ref().map(Places::mazes);
        let folder = folder.filter(|folder| path.parent() == Some(folder));
        if let Some(folder) = &folder {
            // If this fails, so does the save, which says why.
            let _ = std::fs::create_dir_all(folder);
        }

        let mut file = self.canvas.model.file().clone();
        let named = destination.name.as_deref().and_then(|name| Settings::new().with("name", name).ok());
        file.maze = file.maze.with_settings(&named.unwrap_or_default());
        match file.save(path, may_replace) {
            Ok(origin) => {
                let settings = origin.kept.as_ref().map_or(&file.maze, Document::maze).settings().clone();
                let (level, path) = (origin.level, origin.path.clone().unwrap_or(destination.path));
                let is_playable = self.canvas.problems(COMMAND_PATIENCE).map(|found| !found.has_errors());
                recovery::forget(&std::mem::replace(self.canvas.model.origin_mut(), origin));
                let name = CatalogItem::name_in_folder(self.spec, &path, self.places.as_ref());
                self.canvas.say(saved_message(self.spec, &path, name, level, is_playable));
                let renamed = self.canvas.model.set_settings(settings);
                self.canvas.report(renamed);
                return self.finish_departure();
            }
            Err(error @ (SaveError::Changed | SaveError::LevelGone)) => {
                let mut text = format!("{} has changed on disk since it was opened.", shown_path(path));
                if error == SaveError::LevelGone {
                    text += " This level is not there as it was, so overwriting adds it as a new one.";
                }
                let overwrite = ('o', "Overwrite it", Answer::Overwrite(destination.clone()));
                let reload = ('l', "Load it instead", Answer::Reload(destination.path));
                self.ask("THE FILE HAS CHANGED", text, vec![OTHER_NAME, overwrite, reload, KEEP_EDITING]);
            }
            Err(SaveError::Taken) => {
                let text = format!("{} already holds a maze.", shown_path(path));
                let overwrite = ('o', "Overwrite it", Answer::Overwrite(destination));
                self.ask("REPLACE IT?", text, vec![OTHER_NAME, overwrite, KEEP_EDITING]);
            }
            Err(SaveError::Failed(cause)) => self.fail(cause),
        }
        Go::Stay
    }

    fn fail(&mut self, cause: String) {
        let elsewhere = ('a', "Save somewhere else", Answer::Do(Command::SaveAs));
        self.ask("NOT SAVED", cause, vec![elsewhere, KEEP_EDITING]);
    }

    pub(super) fn ask(
        &mut self,
        title: &'static str,
        text: String,
        answers: Vec<(char, &'static str, Answer)>,
    ) {
        let answers =
            answers.into_iter().map(|(key, words, answer)| (Key::Char(key), words, answer)).collect();
        self.dialog = Some(Dialog::Question(QuestionList::new(Question { title, text, answers })));
    }
}

/// `name` reaches the file, if that is in the user's folder.
fn saved_message(
    spec: Spec,
    path: &Path,
    name: Option<String>,
    index: Option<usize>,
    is_playable: Option<bool>,
) -> String {
    let level = index.map(|index| format!(" --level {}", index + 1)).unwrap_or_default();
    let command = |words: &[&str]| crate::message::command(spec.name, words) + &level;
    match (name, is_playable) {
        (Some(name), Some(true)) => format!("Saved. It is in the menu, and `{}` plays it", command(&[&name])),
        (Some(name), None) => format!("Saved. `{}` opens it again", command(&["edit", &name])),
        (Some(name), Some(false)) => {
            format!("Saved, unfinished. `{}` opens it again", command(&["edit", &name]))
        }
        (None, _) => format!("Saved to {}", shown_path(path)),
    }
}
