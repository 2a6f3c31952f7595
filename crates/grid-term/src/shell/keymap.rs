use grid_core::Dir;

use crate::Key;
use crate::draw::Hint;

/// What a key can be set to do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Action {
    Steer(Dir),
    Pause,
    Restart,
    Help,
    Quit,
}

impl Action {
    /// Each with its name in the settings.
    pub(crate) const NAMED: [(&str, Self); 8] = [
        ("up", Self::Steer(Dir::Up)),
        ("left", Self::Steer(Dir::Left)),
        ("down", Self::Steer(Dir::Down)),
        ("right", Self::Steer(Dir::Right)),
        ("pause", Self::Pause),
        ("restart", Self::Restart),
        ("help", Self::Help),
        ("quit", Self::Quit),
    ];
}

pub(crate) fn key_name(key: char) -> String {
    if key == ' ' { "space".to_owned() } else { key.to_string() }
}

/// The key called `name`, as it arrives when it is a command.
pub(crate) fn key_named(name: &str) -> Option<char> {
    let typed = if name.eq_ignore_ascii_case("space") { ' ' } else { name.parse().ok()? };
    match Key::Char(typed).as_command() {
        Key::Char(key) if !key.is_control() => Some(key),
        _ => None,
    }
}

/// The characters that stand for actions, each action's main one first. Arrows always steer.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Keymap(Vec<(char, Action)>);

impl Default for Keymap {
    fn default() -> Self {
        let steering = ["wk", "ah", "sj", "dl"].into_iter().zip(Dir::ALL.map(Action::Steer));
        let others =
            [(" p", Action::Pause), ("r", Action::Restart), ("?", Action::Help), ("qx", Action::Quit)];
        Self(
            steering
                .chain(others)
                .flat_map(|(keys, action)| keys.chars().map(move |key| (key, action)))
                .collect(),
        )
    }
}

impl Keymap {
    pub(crate) fn action(&self, key: Key) -> Option<Action> {
        match key {
            Key::Arrow(dir) | Key::ShiftArrow(dir) => Some(Action::Steer(dir)),
            Key::Char(typed) => self.0.iter().find(|(key, _)| *key == typed).map(|&(_, action)| action),
            _ => None,
        }
    }

    pub(crate) fn keys(&self, action: Action) -> impl Iterator<Item = char> {
        self.0.iter().filter(move |(_, bound)| *bound == action).map(|&(key, _)| key)
    }

    /// Gives `action` these keys and no others, and takes them from any action that had them.
    pub(crate) fn bind(&mut self, action: Action, keys: &[char]) {
        self.0.retain(|(key, bound)| *bound != action && !keys.contains(key));
        self.0.extend(keys.iter().map(|&key| (key, action)));
    }

    /// With `key` as the main key of `action`. If it had a use, the old main key takes that over.
    pub(crate) fn with_main_key(&self, action: Action, key: char) -> Self {
        let mut pairs = self.0.clone();
        let holder = pairs.iter().position(|&(held, _)| held == key);
        match (pairs.iter().position(|&(_, bound)| bound == action), holder) {
            (Some(main), Some(holder)) => (pairs[holder].0, pairs[main].0) = (pairs[main].0, key),
            (Some(main), None) => pairs[main].0 = key,
            (None, Some(holder)) => pairs[holder].1 = action,
            (None, None) => pairs.push((key, action)),
        }
        Self(pairs)
    }

    fn names(&self, action: Action) -> impl Iterator<Item = String> {
        self.keys(action).map(key_name)
    }

    /// The main key of `action`, with `words` for what it does.
    pub(crate) fn hint(&self, action: Action, words: &'static str) -> Hint {
        Hint::named(self.names(action).next().unwrap_or_else(|| "(no key)".to_owned()), words)
    }

    /// All the keys of `action`.
    pub(crate) fn full_hint(&self, action: Action, words: &'static str) -> Hint {
        Hint::named(self.names(action).collect::<Vec<_>>().join(" "), words)
    }

    /// Set number `set` of the letters that steer, as in `wasd`.
    pub(crate) fn steering_letters(&self, set: usize) -> String {
        Dir::ALL.into_iter().filter_map(|dir| self.names(Action::Steer(dir)).nth(set)).collect()
    }
}
