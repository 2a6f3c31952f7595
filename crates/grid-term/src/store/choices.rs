use std::collections::BTreeMap;
use std::io;

use serde::Deserialize;

use super::files::{self, FORMAT, Flaw, Format, quoted};
use super::folder::Folder;

/// What was last chosen in the menu, by name, so that it survives a change in what is on offer.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Choices {
    pub(crate) maze: String,
    /// Each option's label, with its value.
    pub(crate) options: BTreeMap<String, String>,
}

#[derive(Deserialize)]
struct ChoicesFile {
    #[serde(rename = "format")]
    _format: Format,
    maze: String,
    options: BTreeMap<String, String>,
}

impl Choices {
    pub(super) fn parse(bytes: &[u8]) -> Result<Self, Flaw> {
        files::parse(bytes).map(|ChoicesFile { maze, options, .. }| Self { maze, options })
    }

    pub(super) fn to_toml(&self) -> String {
        let line = |(label, value): (&String, &String)| {
            format!("{} = {}\n", toml_edit::Key::new(label), quoted(value))
        };
        let options: String = self.options.iter().map(line).collect();
        format!("format = {FORMAT}\nmaze = {}\n\n[options]\n{options}", quoted(&self.maze))
    }
}

impl Folder {
    pub(super) fn write_choices(&self, choices: &Choices) -> io::Result<()> {
        let lock = self.lock()?;
        self.load(&self.choices(), Some(&lock), &Choices::parse)?;
        self.write(&self.choices(), &choices.to_toml())
    }
}
