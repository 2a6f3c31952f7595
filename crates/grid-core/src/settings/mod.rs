//! The keys of a maze file other than its map: one table that parsing, printing and editing all follow.

pub(crate) mod choices;
pub(crate) mod keys;
mod value;

use std::collections::BTreeMap;

pub(crate) use value::rgb;
pub use value::{Kind, Value};

use crate::{Problem, text};

/// One key of the maze file.
#[derive(Debug, PartialEq, Eq)]
pub struct Setting {
    key: &'static str,
    kind: Kind,
    about: &'static str,
}

impl Setting {
    /// Every setting, in the order of a printed file.
    pub const ALL: &[&Self] = keys::ALL;

    /// The setting with this key, such as `wrap` or `snake.length`.
    ///
    /// # Errors
    /// If there is none. The problem names the nearest.
    pub fn find(key: &str) -> Result<&'static Self, Problem> {
        Self::ALL.iter().copied().find(|setting| setting.key == key).ok_or_else(|| {
            let unknown = Problem::error(format!("unknown key `{}`", text::plain(key, 40)));
            match text::nearest(key, Self::ALL.iter().map(|setting| setting.key)) {
                Some(nearest) => unknown.with_help(format!("did you mean `{nearest}`?")),
                None => unknown,
            }
        })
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
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Settings(BTreeMap<&'static str, Value>);

impl Settings {
    /// Nothing set.
    #[must_use]
    pub const fn new() -> Self {
        Self(BTreeMap::new())
    }

    /// Sets `key`. The letter case of a choice does not matter.
    ///
    /// # Errors
    /// If there is no such key, or it does not take this value.
    pub fn set(&mut self, key: &str, value: impl Into<Value>) -> Result<(), Problem> {
        let setting = Setting::find(key)?;
        self.0.insert(setting.key, setting.kind.accept(setting.key, value.into())?);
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
        self.0.remove(key);
    }

    /// The value of `key`, if it was set.
    #[must_use]
    pub fn get(&self, key: &str) -> Option<&Value> {
        self.0.get(key)
    }

    /// What was set, in the order of [`Setting::ALL`].
    pub fn iter(&self) -> impl Iterator<Item = (&'static Setting, &Value)> {
        Setting::ALL.iter().filter_map(|&setting| Some((setting, self.0.get(setting.key)?)))
    }

    pub(crate) fn overridden(&self, overrides: &Self) -> Self {
        Self(self.0.iter().chain(&overrides.0).map(|(&key, value)| (key, value.clone())).collect())
    }

    /// What the rules make of a setting, or of its default.
    pub(crate) fn read<T>(&self, key: &keys::Key<T>) -> T {
        (key.convert)(self.get(key.setting.key).cloned().or_else(|| key.setting.kind.default_value()))
    }
}
