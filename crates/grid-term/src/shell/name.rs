use super::settings::file::player_name;
use crate::Key;
use crate::draw::Hint;
use crate::store::LONGEST_NAME;
use crate::text_field::TextField;

/// A player's name while it is being typed.
#[derive(Debug)]
pub(super) struct NameField(TextField);

impl Default for NameField {
    fn default() -> Self {
        Self(TextField::new("", LONGEST_NAME))
    }
}

impl NameField {
    pub(super) const HINTS: [Hint; 2] = [Hint::new("enter", "done"), Hint::new("esc", "cancel")];

    pub(super) fn key(&mut self, key: Key) {
        self.0.key(key);
    }

    /// The text so far, with a cursor.
    pub(super) fn shown(&self) -> String {
        self.0.shown(usize::MAX)
    }

    /// The name, unless it is blank.
    pub(super) fn name(&self) -> Option<String> {
        player_name(self.0.text())
    }
}
