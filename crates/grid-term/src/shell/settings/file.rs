//! What `config.toml` means, and changing it without disturbing the rest of its text.

use std::io;

use grid_core::text;
use toml_edit::{Document, DocumentMut, Item, TableLike, Value};

use super::preferences::{PREFERENCES, Preference, Preferences};
use crate::shell::keymap::{BINDABLE, Keymap, key_name, key_named};
use crate::store::{FORMAT, LONGEST_NAME, line_at};

/// A new file, with every default and a comment on it.
pub(super) fn template() -> String {
    let lines = |row: &Preference| {
        format!(
            "\n# {}.\n# It is {}.\n{} = {}\n",
            row.about,
            row.takes(),
            row.key,
            row.get(Preferences::default())
        )
    };
    include_str!("config.toml")
        .replace("\n# PREFERENCES\n", &PREFERENCES.iter().map(lines).collect::<String>())
}

fn known_keys() -> Vec<&'static str> {
    PREFERENCES.iter().map(|row| row.key).chain(["format", "name", "site", "keys"]).collect()
}

/// Makes a comment of a line that is no TOML, for as long as the parser has the text.
const MASK: &str = "#\u{e000}";
/// The most lines that one value is taken to span in a file with mistakes.
const LONGEST_VALUE: usize = 12;
/// A file with more lines that are no TOML is something else.
const MOST_MASKS: usize = 40;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Config {
    pub(crate) name: Option<String>,
    /// The address of the page, for links.
    pub(crate) site: Option<String>,
    pub(crate) preferences: Preferences,
    pub(crate) keys: Keymap,
}

/// A line's number, and what is wrong there.
pub(crate) type Mistake = (usize, String);

impl Config {
    /// All that is right in `text`, and its mistakes in order.
    pub(crate) fn read(text: &str) -> (Self, Vec<Mistake>) {
        let (mut config, mut mistakes) = (Self::default(), Vec::new());
        if let Some(document) = parse_around_mistakes(text, &mut mistakes) {
            let mut note = |table: &dyn TableLike, key: &str, read: Result<(), String>| {
                let start = table.key(key).and_then(toml_edit::Key::span).map_or(0, |span| span.start);
                mistakes.extend(read.err().map(|cause| (line_at(document.raw(), start), cause)));
            };
            for (key, item) in document.iter() {
                note(document.as_table(), key, config.set(key, item));
            }
            let mut taken = Vec::new();
            if let Some(keys) = document.get("keys").and_then(Item::as_table_like) {
                keys.iter().for_each(|(name, item)| note(keys, name, config.bind(name, item, &mut taken)));
            }
        }
        mistakes.sort();
        (config, mistakes)
    }

    fn set(&mut self, key: &str, item: &Item) -> Result<(), String> {
        match key {
            "format" if item.as_integer() == Some(FORMAT as i64) => {}
            "format" => return Err(format!("`format` is {FORMAT}")),
            "name" => self.name = player_name(item.as_str().ok_or("`name` is text in quotes")?),
            "site" => {
                self.site = Some(item.as_str().ok_or("`site` is an address in quotes")?.to_owned())
                    .filter(|it| !it.is_empty())
            }
            "keys" if item.is_table_like() => {}
            "keys" => return Err("`keys` is a table, headed [keys]".to_owned()),
            _ => {
                let row = PREFERENCES
                    .iter()
                    .find(|row| row.key == key)
                    .ok_or_else(|| unknown("setting", key, &known_keys()))?;
                let set = item.as_value().and_then(|value| (row.field)(&mut self.preferences).set(value));
                set.ok_or_else(|| format!("`{key}` is {}", row.takes()))?;
            }
        }
        Ok(())
    }

    /// `taken` holds the keys that earlier lines have given out.
    fn bind(&mut self, name: &str, item: &Item, taken: &mut Vec<char>) -> Result<(), String> {
        let Some(&(_, action)) = BINDABLE.iter().find(|(known, _)| *known == name) else {
            return Err(match known_keys().contains(&name) {
                true => format!("`{name}` belongs above [keys]"),
                false => unknown("action", name, &BINDABLE.map(|(name, _)| name)),
            });
        };
        let keys: Option<Vec<char>> = match item.as_array() {
            Some(list) => list.iter().map(|key| key_named(key.as_str()?)).collect(),
            None => item.as_str().and_then(key_named).map(|key| vec![key]),
        };
        let keys =
            keys.ok_or_else(|| format!("`{name}` is a list of keys, each one character or \"space\""))?;
        if let Some(&key) = keys.iter().find(|key| taken.contains(key)) {
            return Err(format!("the key `{}` already does something else", key_name(key)));
        }
        taken.extend(&keys);
        self.keys.bind(action, &keys);
        Ok(())
    }
}

/// `typed` as a name for the tables, unless it is blank.
pub(crate) fn player_name(typed: &str) -> Option<String> {
    let name: String = typed.trim().chars().take(LONGEST_NAME).collect();
    (!name.is_empty()).then(|| text::plain(&name, LONGEST_NAME))
}

fn unknown(kind: &str, typed: &str, known: &[&str]) -> String {
    let guess = text::nearest(typed, known.iter().copied()).map(|near| format!(": did you mean `{near}`?"));
    format!("there is no {kind} `{}`{}", text::plain(typed, 40), guess.unwrap_or_default())
}

/// `text` with each line masked that is no TOML. Lines keep their numbers.
fn parse_around_mistakes(text: &str, mistakes: &mut Vec<Mistake>) -> Option<Document<String>> {
    let text = text.trim_start_matches('\u{feff}');
    if let Ok(document) = Document::parse(text.to_owned()) {
        return Some(document);
    }
    let mut lines: Vec<String> = text.split_inclusive('\n').map(str::to_owned).collect();
    let mut mask = |lines: &mut [String], index: usize, cause: &str| {
        mistakes.push((index + 1, text::plain(cause, 100)));
        let line = lines.get_mut(index).filter(|_| mistakes.len() <= MOST_MASKS)?;
        // Not even a comment may hold a control character.
        let (body, end) = line.split_at(line.trim_end_matches(['\r', '\n']).len());
        let body = body.replace(|letter: char| letter.is_control() && letter != '\t', " ");
        *line = format!("{MASK}{body}{}", if end.ends_with('\n') { "\n" } else { "" });
        Some(())
    };
    // Each statement is tried alone: the parser would blame an open bracket on the lines that follow it.
    let mut index = 0;
    while index < lines.len() {
        let parse = |end: usize| Document::parse(lines[index..end].concat());
        let end = (index + 1..=lines.len()).take(LONGEST_VALUE).find(|&end| parse(end).is_ok());
        if let (None, Err(error)) = (end, parse(index + 1)) {
            mask(&mut lines, index, error.message())?;
        }
        index = end.unwrap_or(index + 1);
    }
    // What is left is a key or a table that stands twice.
    loop {
        let text = lines.concat();
        match Document::parse(text.clone()) {
            Ok(document) => return Some(document),
            Err(error) => mask(&mut lines, line_at(&text, error.span()?.start) - 1, error.message())?,
        }
    }
}

/// A new value for one key of the file.
#[derive(Debug, Clone)]
pub(crate) enum Change {
    Setting(&'static str, Value),
    Keys(&'static str, Vec<char>),
}

/// `old`, or else a new file, with `changes` made. Comments, layout and mistakes stay as they are.
pub(crate) fn edit(old: Option<&str>, changes: Vec<Change>) -> io::Result<String> {
    let too_wrong = || io::Error::other("it has too many mistakes");
    let parsed = parse_around_mistakes(&old.map_or_else(template, str::to_owned), &mut Vec::new());
    let mut document: DocumentMut = parsed.ok_or_else(too_wrong)?.into_mut();
    for change in changes {
        let (table, key, mut value): (&mut dyn TableLike, _, _) = match change {
            Change::Setting(key, value) => (document.as_table_mut(), key, value),
            Change::Keys(action, keys) => {
                let table = document.entry("keys").or_insert_with(toml_edit::table).as_table_like_mut();
                let table = table.ok_or_else(|| io::Error::other("`keys` is not a table"))?;
                (table, action, keys.into_iter().map(key_name).collect())
            }
        };
        match table.get_mut(key).and_then(Item::as_value_mut) {
            Some(old) => {
                *value.decor_mut() = old.decor().clone();
                *old = value;
            }
            None => drop(table.insert(key, value.into())),
        }
    }
    Ok(document.to_string().replace(MASK, ""))
}
