//! The keys of a maze file other than its map: one table that parsing, printing and editing all follow.

pub(crate) mod choices;
pub(crate) mod keys;
mod schema;
mod value;

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};

pub use schema::Schema;
pub(crate) use value::rgb;
pub use value::{Kind, Value};

use crate::Problem;

/// One key of the maze file.
#[derive(Debug, PartialEq, Eq)]
pub struct Setting {
    key: &'static str,
    kind: Kind,
    about: &'static str,
}

impl Setting {
    /// Every setting of ours, in the order of a printed file.
    pub const ALL: &[&Self] = keys::ALL;

    /// The setting with this key, such as `wrap` or `snake.length`.
    ///
    /// # Errors
    /// If there is none. The problem names the nearest.
    pub fn find(key: &str) -> Result<&'static Self, Problem> {
        Schema::NONE.setting(key)
    }

    /// For a [`Schema`]: `true` or `false`.
    #[must_use]
    pub const fn flag(key: &'static str, default: bool, about: &'static str) -> Self {
        Self { key, kind: Kind::Flag { default: Some(default) }, about }
    }

    /// For a [`Schema`]: a whole number from `min` to `max`.
    #[must_use]
    pub const fn number(key: &'static str, min: u32, max: u32, default: u32, about: &'static str) -> Self {
        Self { key, kind: Kind::Number { min, max, default: Some(default) }, about }
    }

    /// For a [`Schema`]: one of some words, of which the first is the default.
    #[must_use]
    pub const fn choice(key: &'static str, options: &'static [&'static str], about: &'static str) -> Self {
        Self { key, kind: Kind::Choice { options, or_rgb: false }, about }
    }

    /// Its full key: the section, a dot and the name, or only the name at the top of the file.
    #[must_use]
    pub const fn key(&self) -> &'static str {
        self.key
    }

    /// The values that it takes, and its default.
    #[must_use]
    pub const fn kind(&self) -> &Kind {
        &self.kind
    }

    /// What it does, in a sentence.
    #[must_use]
    pub const fn about(&self) -> &'static str {
        self.about
    }
}

/// Checked values for some of the [`Setting`]s; the others have their defaults.
///
/// ```
/// use grid_core::{Settings, settings::Value};
///
/// let rules = Settings::new().with("pacman.lives", 5)?.with("pacman.ghosts", ["astar", "Blinky"])?;
/// assert_eq!(rules.get("pacman.lives"), Some(&Value::Number(5)));
/// assert!(Settings::new().with("pacman.lives", 0).is_err());
/// # Ok::<(), grid_core::Problem>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Settings {
    values: BTreeMap<&'static str, Value>,
    schema: Schema,
}

/// The schema does not count.
impl PartialEq for Settings {
    fn eq(&self, other: &Self) -> bool {
        self.values == other.values
    }
}

impl Eq for Settings {}

impl Hash for Settings {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.values.hash(state);
    }
}

impl Settings {
    /// Nothing set.
    #[must_use]
    pub const fn new() -> Self {
        Self { values: BTreeMap::new(), schema: Schema::NONE }
    }

    /// The same, which also take a game's own keys. A value that only an earlier schema knew is dropped.
    #[must_use]
    pub fn with_schema(mut self, schema: Schema) -> Self {
        self.values.retain(|key, _| schema.settings().any(|setting| setting.key == *key));
        Self { schema, ..self }
    }

    /// What they know beyond ours. In a maze, that goes for its tiles too.
    #[must_use]
    pub const fn schema(&self) -> Schema {
        self.schema
    }

    /// The value or the default of a [flag](Setting::flag). Any other setting gives `false`.
    #[must_use]
    pub fn flag(&self, setting: &Setting) -> bool {
        self.or_default(setting) == Some(Value::Flag(true))
    }

    /// The value or the default of a [number](Setting::number). Any other setting gives 0.
    #[must_use]
    pub fn number(&self, setting: &Setting) -> u32 {
        if let Some(Value::Number(number)) = self.or_default(setting) { number as u32 } else { 0 }
    }

    /// The value or the default of a [choice](Setting::choice). A setting that holds no text gives "".
    #[must_use]
    pub fn choice(&self, setting: &Setting) -> String {
        if let Some(Value::Text(word)) = self.or_default(setting) { word } else { String::new() }
    }

    /// The text of `setting`, if it was set.
    pub(crate) fn text(&self, setting: &Setting) -> Option<&str> {
        match self.get(setting.key) {
            Some(Value::Text(text)) => Some(text),
            _ => None,
        }
    }

    fn or_default(&self, setting: &Setting) -> Option<Value> {
        self.get(setting.key).cloned().or_else(|| setting.kind.default_value())
    }

    /// Sets `key`. The letter case of a choice does not matter.
    ///
    /// # Errors
    /// If there is no such key, or it does not take this value. A game's own keys need its [schema](Self::with_schema).
    pub fn set(&mut self, key: &str, value: impl Into<Value>) -> Result<(), Problem> {
        let setting = self.schema.setting(key)?;
        self.values.insert(setting.key, setting.kind.accept(setting.key, value.into())?);
        Ok(())
    }

    /// As [`set`](Self::set), for chaining.
    ///
    /// # Errors
    /// If there is no such key, or it does not take this value.
    pub fn with(mut self, key: &str, value: impl Into<Value>) -> Result<Self, Problem> {
        self.set(key, value).map(|()| self)
    }

    /// Returns `key` to its default.
    pub fn unset(&mut self, key: &str) {
        self.values.remove(key);
    }

    /// The value of `key`, if it was set.
    #[must_use]
    pub fn get(&self, key: &str) -> Option<&Value> {
        self.values.get(key)
    }

    /// What was set, in the order of [`Schema::settings`].
    pub fn iter(&self) -> impl Iterator<Item = (&'static Setting, &Value)> {
        self.schema.settings().filter_map(|setting| Some((setting, self.values.get(setting.key)?)))
    }

    pub(crate) fn overridden(&self, overrides: &Self) -> Self {
        let values =
            self.values.iter().chain(&overrides.values).map(|(&key, value)| (key, value.clone())).collect();
        Self { values, schema: if self.schema.is_empty() { overrides.schema } else { self.schema } }
    }

    /// What the rules make of a setting, or of its default.
    pub(crate) fn read<T>(&self, key: &keys::Key<T>) -> T {
        (key.convert)(self.or_default(&key.setting))
    }
}
