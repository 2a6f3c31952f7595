use super::settings::file::player_name;
use crate::Key;
use crate::draw::Hint;
use crate::store::LONGEST_NAME;

/// A player's name while it is being typed.
#[derive(Debug, Default)]
pub(super) struct NameField(String);

impl NameField {
    pub(super) const HINTS: [Hint; 2] = [Hint::new("enter", "done"), Hint::new("esc", "cancel")];

    pub(super) fn key(&mut self, key: Key) {
        match key {
            Key::Char(typed) if self.0.chars().count() < LONGEST_NAME => self.0.push(typed),
            Key::Backspace => drop(self.0.pop()),
            Key::Ctrl('u') => self.0.clear(),
            _ => {}
        }
    }

    /// The text so far, with a cursor.
    pub(super) fn shown(&self) -> String {
        format!("{}_", grid_core::text::plain(&self.0, LONGEST_NAME))
    }

    /// The name, unless it is blank.
    pub(super) fn name(&self) -> Option<String> {
        player_name(&self.0)
    }
}
