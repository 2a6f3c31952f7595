//! The list of a pack's levels as an editor of that pack.

use grid_core::{Dir, Problems};

use super::Picker;
use crate::draw::Hint;
use crate::editor::buttons::{Click, key_button};
use crate::editor::commands::Command;
use crate::editor::dialog::{Answer, Dialog, InputForm, Purpose, QuestionList, Reply};
use crate::editor::file::blank;
use crate::editor::pack_draft::PackDraft;
use crate::shell::Question;
use crate::{Key, Source};

pub(super) fn keys() -> [(Hint, Click); 7] {
    [
        key_button("i", "insert", Key::Char('i')),
        key_button("d", "duplicate", Key::Char('d')),
        key_button("[", "up", Key::Char('[')),
        key_button("]", "down", Key::Char(']')),
        key_button("del", "delete", Key::Delete),
        key_button("t", "title", Key::Char('t')),
        key_button("u", "undo", Key::Char('u')),
    ]
}

impl Picker {
    pub(in crate::editor) fn unsaved(&self) -> Option<&PackDraft> {
        self.draft.as_ref().filter(|draft| draft.is_changed())
    }

    /// Returns whether `key` was one of those that change the pack.
    pub(super) fn key_for_pack(&mut self, key: Key) -> bool {
        let (Some(draft), Some(pack)) = (&mut self.draft, &self.pack) else { return false };
        let (pack, index) = (&pack.source.pack, self.selected);
        let (count, is_level) = (pack.levels().len(), index < pack.levels().len());
        let changed = match key {
            Key::Char('i') => draft.insert(count.min(index + 1), &blank(self.spec.tiles, self.spec.schema)),
            Key::Char('d') if is_level => draft.duplicate(index),
            Key::Char('[') | Key::ShiftArrow(Dir::Up) if is_level && index > 0 => {
                draft.swap(index, index - 1)
            }
            Key::Char(']') | Key::ShiftArrow(Dir::Down) if index + 1 < count => draft.swap(index, index + 1),
            Key::Delete | Key::Backspace if is_level => draft.delete(index),
            Key::Char('u') => Ok(draft.undo().unwrap_or(index)),
            Key::Char('y') | Key::Ctrl('y' | 'r') => Ok(draft.redo().unwrap_or(index)),
            Key::Char('s') | Key::Ctrl('s') => {
                self.save();
                return true;
            }
            Key::Char('t') => {
                let form = InputForm::pack(&self.pack_settings());
                self.dialog = Some(Dialog::Form(form, Purpose::Settings));
                return true;
            }
            _ => return false,
        };
        self.show_draft(changed);
        true
    }

    /// What is set above the levels. A lone maze keeps its own when it becomes one.
    fn pack_settings(&self) -> grid_core::Settings {
        let pack = self.pack.as_ref().map(|pack| &pack.source.pack).filter(|pack| !pack.is_one_maze());
        pack.map(|pack| pack.settings().clone()).unwrap_or_default()
    }

    /// Lists the draft with the level of this index selected, or says why it has not changed.
    fn show_draft(&mut self, changed: Result<usize, Problems>) {
        let (Some(draft), Some(pack)) = (&self.draft, &mut self.pack) else { return };
        let file = Source::from_text(pack.source.name(), draft.text().to_owned());
        let shown = changed
            .map_err(|problems| problems.to_string())
            .and_then(|index| pack.replace(file).map(|()| index));
        let last = pack.source.pack.levels().len() - 1;
        match shown {
            Ok(index) => self.list_levels(index.min(last)),
            Err(cause) => self.message = Some((cause, true)),
        }
    }

    /// Returns whether the file now holds the draft.
    fn save(&mut self) -> bool {
        let saved = self.draft.as_mut().filter(|draft| draft.is_changed()).map_or(Ok(()), PackDraft::save);
        self.message =
            Some(saved.clone().map_or_else(|cause| (cause, true), |()| ("Saved".to_owned(), false)));
        saved.is_ok()
    }

    /// Asks what becomes of unsaved changes, before `key` does what it does.
    pub(in crate::editor) fn ask_to_save(&mut self, key: Key) {
        let answers = vec![
            (Key::Char('s'), "Save", Answer::Do(Command::Save)),
            (Key::Char('!'), "Discard the changes", Answer::Discard),
            (Key::Char('k'), "Keep editing", Answer::Stay),
        ];
        let question =
            Question { title: "SAVE FIRST?", text: "The pack has unsaved changes.".to_owned(), answers };
        (self.dialog, self.waiting_key) = (Some(Dialog::Question(QuestionList::new(question))), key);
    }

    /// Acts on the reply of the dialog that is open over the list.
    pub(super) fn take_reply(&mut self, reply: Reply) -> Reply {
        let Some(dialog) = self.dialog.take_if(|_| !matches!(reply, Reply::Stay)) else { return Reply::Stay };
        match (reply, dialog) {
            (Reply::Filled, Dialog::Form(form, _)) => {
                let settings =
                    form.to_settings(&self.pack_settings()).ok().filter(|new| *new != self.pack_settings());
                if let Some((draft, settings)) = self.draft.as_mut().zip(settings) {
                    let changed = draft.set_settings(&settings, self.selected);
                    self.show_draft(changed);
                }
            }
            (Reply::Answer(Answer::Do(_)), _) if self.save() => return self.key(self.waiting_key),
            (Reply::Answer(Answer::Discard), _) => {
                self.read_again();
                // The level in hand may have been one of the changes.
                let is_leaving = self.waiting_key == Key::Esc && self.unsaved().is_none();
                return if is_leaving { Reply::Cancel } else { Reply::Stay };
            }
            _ => {}
        }
        Reply::Stay
    }

    /// Lists what the file holds now, unless that would lose changes.
    pub(in crate::editor) fn follow_file(&mut self) {
        if self.unsaved().is_none() && self.draft.as_ref().is_some_and(|draft| draft.newer_file().is_some()) {
            self.message = Some(("The file has changed, and these are its levels now".to_owned(), false));
            self.read_again();
        }
    }

    fn read_again(&mut self) {
        let (Some(draft), Some(pack)) = (&mut self.draft, &mut self.pack) else { return };
        let read = Source::read(&draft.path)
            .map_err(crate::Failure::into_message)
            .and_then(|file| pack.replace(file));
        match read {
            Ok(()) => self.draft = pack.draft(),
            Err(cause) => {
                draft.revert();
                self.show_draft(Ok(self.selected));
                self.message = Some((format!("The file is broken: {cause}"), true));
            }
        }
        self.list_levels(self.selected);
    }
}
