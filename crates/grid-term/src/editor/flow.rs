//! The conversations: saving, leaving, taking up another maze, and recovering one. None of them loses work.

use std::path::{Path, PathBuf};

use grid_core::{Game, Pos, Settings, text};

use super::commands::Command;
use super::dialog::{Answer, Dialog, Form, Picker, Purpose, Question, Reply};
use super::file::{Refusal, Sheet, is_same_file};
use super::model::Model;
use super::{Editor, recovery};
use crate::Cabinet;
use crate::catalog::Offer;
use crate::message::shown_path;
use crate::shell::{Context, Go};
use crate::store::Places;

/// Something that would leave the maze in hand behind.
#[derive(Debug)]
pub(super) enum Intent {
    Leave,
    Quit,
    TakeUp(Box<Sheet>),
}

/// Where a save goes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Destination {
    pub(super) path: PathBuf,
    /// The name that the maze gets on the way.
    name: Option<String>,
}

impl<C: Cabinet> Editor<C> {
    pub(super) fn take_reply(&mut self, reply: Reply, context: &mut Context) -> Go {
        let Some(dialog) = self.dialog.take_if(|_| !matches!(reply, Reply::Stay)) else { return Go::Stay };
        self.message = None;
        match (reply, dialog) {
            (Reply::Answer(answer), _) => return self.take_answer(answer, context),
            (Reply::Chosen(sheet), _) => return self.intend(Intent::TakeUp(sheet)),
            (Reply::Filled, Dialog::Form(form, purpose)) => return self.take_form(form, purpose),
            (_, Dialog::Question(_)) if self.lost.pop().is_some() => self.offer_lost_work(),
            _ if !self.has_begun => return Go::Back,
            _ => self.intent = None,
        }
        Go::Stay
    }

    fn take_answer(&mut self, answer: Answer, context: &mut Context) -> Go {
        match answer {
            Answer::Do(command) => return self.obey(command, context),
            Answer::Stay => self.intent = None,
            Answer::Discard => {
                recovery::forget(&self.model.sheet().origin);
                return self.carry_on();
            }
            Answer::Overwrite(destination) => return self.save_to(destination, true),
            Answer::Reload(path) => match Sheet::read(&path) {
                Ok(sheet) => {
                    self.intent = None;
                    self.take_up(sheet);
                    self.say("This is the file on disk. Undo brings your version back");
                }
                Err(_) => self.fail(format!("{} no longer holds a maze that can be read", shown_path(&path))),
            },
            Answer::Recover => {
                if let Some(sheet) = std::mem::take(&mut self.lost).pop() {
                    (self.model, self.checked, self.has_begun) = (Model::new(sheet), None, true);
                    self.welcome();
                    self.say("Recovered. It is not saved yet");
                }
            }
            Answer::Forget | Answer::Later => {
                let passed = self.lost.pop().filter(|_| answer == Answer::Forget);
                passed.iter().for_each(|sheet| recovery::forget(&sheet.origin));
                self.offer_lost_work();
            }
        }
        Go::Stay
    }

    fn take_form(&mut self, mut form: Form, purpose: Purpose) -> Go {
        let done = match purpose {
            Purpose::Resize => form.to_size().map(|(width, height)| self.model.resize(width, height)),
            Purpose::Settings => form
                .to_settings(self.model.maze().settings())
                .map(|settings| self.model.set_settings(settings)),
            Purpose::Name => match self.destination(form.text()) {
                Ok(destination) => return self.save_to(destination, false),
                Err(cause) => Err(cause),
            },
        };
        match done {
            Ok(done) => self.report(done),
            Err(cause) => {
                form.refuse(cause);
                self.dialog = Some(Dialog::Form(form, purpose));
            }
        }
        self.cursor = self.model.within(self.cursor);
        Go::Stay
    }

    /// Does it at once if nothing would be lost, and otherwise asks.
    pub(super) fn intend(&mut self, intent: Intent) -> Go {
        self.intent = Some(intent);
        if !self.model.sheet().is_changed() {
            return self.carry_on();
        }
        let answers = vec![
            ('s', "Save", Answer::Do(Command::Save)),
            // No letter: one that was meant for a tool must not throw work away.
            ('!', "Discard the changes", Answer::Discard),
            ('k', "Keep editing", Answer::Stay),
        ];
        self.ask("SAVE FIRST?", format!("{} has unsaved changes.", self.model.sheet().title()), answers);
        Go::Stay
    }

    fn carry_on(&mut self) -> Go {
        let go = match self.intent.take() {
            None => return Go::Stay,
            Some(Intent::Leave) => Go::Back,
            Some(Intent::Quit) => Go::Quit,
            Some(Intent::TakeUp(sheet)) => {
                self.take_up(*sheet);
                return Go::Stay;
            }
        };
        self.is_abandoned = true;
        go
    }

    fn take_up(&mut self, mut sheet: Sheet) {
        let old = self.model.sheet();
        if old.awaits_its_file() && sheet.origin.path.is_none() {
            (sheet.origin.path, sheet.origin.on_disk) = (old.origin.path.clone(), old.origin.on_disk.clone());
        }
        if std::mem::replace(&mut self.has_begun, true) {
            self.model.start_from(sheet);
        } else {
            (self.model, self.checked) = (Model::new(sheet), None);
        }
        self.welcome();
    }

    /// Sets the cursor and the camera for a maze that has just been opened.
    pub(super) fn welcome(&mut self) {
        self.view = None;
        self.move_to(Pos::new(2, 2));
        if self.model.sheet().is_import() {
            self.say("Imported: saving makes a copy, and leaves the file as it is");
        } else {
            self.say("Draw with the mouse, or with the arrows and space");
        }
    }

    /// Asks about the next piece of lost work. After the last, the editor starts as usual.
    pub(super) fn offer_lost_work(&mut self) {
        let own = self.model.sheet().origin.path.as_deref();
        let is_own =
            |sheet: &Sheet| sheet.origin.path.as_deref().zip(own).is_some_and(|(a, b)| is_same_file(a, b));
        self.lost.sort_by_key(is_own);
        let Some(sheet) = self.lost.last() else {
            self.dialog =
                (!self.has_begun).then(|| Dialog::Picker(Box::new(Picker::new::<C>(self.places.as_ref()))));
            return;
        };
        let (title, maze) = (sheet.title(), &sheet.maze);
        let file = sheet.origin.path.as_deref().map(|path| format!(" It belongs to {}.", shown_path(path)));
        let text = format!(
            "{title}, {} x {}, was not saved when the editor closed.{}",
            maze.width(),
            maze.height(),
            file.unwrap_or_default()
        );
        let answers = vec![
            ('r', "Recover it", Answer::Recover),
            ('l', "Later", Answer::Later),
            ('!', "Delete it", Answer::Forget),
        ];
        self.ask("UNSAVED WORK", text, answers);
    }

    pub(super) fn save(&mut self) -> Go {
        match self.model.sheet().origin.path.clone() {
            Some(path) => return self.save_to(Destination { path, name: None }, false),
            None => self.ask_for_name(),
        }
        Go::Stay
    }

    /// Offers a name that no maze has yet.
    pub(super) fn ask_for_name(&mut self) {
        let sheet = self.model.sheet();
        let first = sheet.origin.kept.as_ref().and_then(|kept| kept.maze().name());
        let given = sheet.maze.name().filter(|&name| Some(name) != first);
        let name = given.or(sheet.origin.suggestion.as_deref()).or(sheet.maze.name());
        let name = name.map_or_else(
            || format!("My {}", C::ABOUT.maze_noun.to_lowercase()),
            |name| text::plain(name, 60),
        );
        let is_free = |name: &String| self.destination(name).is_ok_and(|to| !to.path.exists());
        let free = std::iter::once(name.clone()).chain((2..100).map(|n| format!("{name} {n}"))).find(is_free);
        self.dialog = Some(Dialog::Form(Form::name(free.unwrap_or(name)), Purpose::Name));
    }

    /// A name is a file in the user's folder; what looks like a path is one.
    fn destination(&self, typed: &str) -> Result<Destination, String> {
        let typed = typed.trim();
        if typed.contains(std::path::is_separator) || typed.ends_with(".toml") {
            let in_home =
                typed.strip_prefix("~/").zip(std::env::home_dir()).map(|(rest, home)| home.join(rest));
            return Ok(Destination { path: in_home.unwrap_or_else(|| typed.into()), name: None });
        }
        let words = typed.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let stem = words.collect::<Vec<_>>().join("-").to_lowercase();
        if stem.is_empty() {
            return Err("A name needs a letter or a digit.".to_owned());
        }
        if C::catalog().into_iter().any(|entry| Offer::BuiltIn(entry).name() == stem) {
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
        // If this fails, so does the save, which says why.
        folder.iter().for_each(|folder| drop(std::fs::create_dir_all(folder)));

        let mut sheet = self.model.sheet().clone();
        let named = destination.name.as_deref().and_then(|name| Settings::new().with("name", name).ok());
        sheet.maze = sheet.maze.with_settings(&named.unwrap_or_default());
        match sheet.save(path, may_replace) {
            Ok(origin) => {
                recovery::forget(&std::mem::replace(self.model.origin_mut(), origin));
                let is_playable = !self.problems().has_errors();
                self.say(saved::<C>(path, folder.is_some(), is_playable));
                let renamed = self.model.set_settings(sheet.maze.settings().clone());
                self.report(renamed);
                return self.carry_on();
            }
            Err(Refusal::Changed) => {
                let text = format!("{} has changed on disk since it was opened.", shown_path(path));
                let answers = vec![
                    ('a', "Save under another name", Answer::Do(Command::SaveAs)),
                    ('o', "Overwrite it", Answer::Overwrite(destination.clone())),
                    ('l', "Load it instead", Answer::Reload(destination.path)),
                    ('k', "Keep editing", Answer::Stay),
                ];
                self.ask("THE FILE HAS CHANGED", text, answers);
            }
            Err(Refusal::Taken) => {
                let text = format!("{} already holds a maze.", shown_path(path));
                let answers = vec![
                    ('a', "Save under another name", Answer::Do(Command::SaveAs)),
                    ('o', "Overwrite it", Answer::Overwrite(destination)),
                    ('k', "Keep editing", Answer::Stay),
                ];
                self.ask("REPLACE IT?", text, answers);
            }
            Err(Refusal::Failed(cause)) => self.fail(cause),
        }
        Go::Stay
    }

    fn fail(&mut self, cause: String) {
        let answers = vec![
            ('a', "Save somewhere else", Answer::Do(Command::SaveAs)),
            ('k', "Keep editing", Answer::Stay),
        ];
        self.ask("NOT SAVED", cause, answers);
    }

    fn ask(&mut self, title: &'static str, text: String, answers: Vec<(char, &'static str, Answer)>) {
        self.dialog = Some(Dialog::Question(Question::new(title, text, answers)));
    }
}

fn saved<C: Cabinet>(path: &Path, is_in_folder: bool, is_playable: bool) -> String {
    let (game, name) = (C::Game::NAME, Offer::File(path.to_owned()).name());
    match (is_in_folder, is_playable) {
        (true, true) => format!("Saved. It is in the menu, and `{game} {name}` plays it"),
        (true, false) => format!("Saved, unfinished. `{game} edit {name}` opens it again"),
        (false, _) => format!("Saved to {}", shown_path(path)),
    }
}
