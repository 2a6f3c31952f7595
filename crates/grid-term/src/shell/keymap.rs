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

    fn names(&self, action: Action) -> impl Iterator<Item = String> {
        let keys = self.0.iter().filter(move |(_, bound)| *bound == action);
        keys.map(|&(key, _)| if key == ' ' { "space".to_owned() } else { key.to_string() })
    }

    /// The main key of `action`, with `words` for what it does.
    pub(crate) fn hint(&self, action: Action, words: &'static str) -> Hint {
        Hint::named(self.names(action).next().unwrap_or_default(), words)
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
