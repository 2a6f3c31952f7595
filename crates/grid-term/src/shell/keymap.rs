//! The one place where a key or a button becomes an action.

use grid_core::Dir;
use grid_play::Action;

use crate::Key;
use crate::draw::Hint;
use crate::pads::Button;

/// The actions that a player can give keys to, each with its name in the settings.
pub(crate) const BINDABLE: [(&str, Action); 8] = [
    ("up", Action::Steer(Dir::Up)),
    ("left", Action::Steer(Dir::Left)),
    ("down", Action::Steer(Dir::Down)),
    ("right", Action::Steer(Dir::Right)),
    ("pause", Action::Pause),
    ("restart", Action::Restart),
    ("help", Action::Help),
    ("quit", Action::Quit),
];

/// The keys of the other actions, with their names on the screen. A player's own use of a letter comes first.
const FIXED: [(Key, &str, Action); 9] = [
    (Key::Enter, "enter", Action::Confirm),
    (Key::Esc, "esc", Action::Back),
    (Key::Char('u'), "u", Action::Undo),
    (Key::Char('z'), "z", Action::Undo),
    (Key::Backspace, "bksp", Action::Undo),
    (Key::Tab, "tab", Action::Hint),
    (Key::Char('t'), "t", Action::Overlay),
    (Key::Char('m'), "m", Action::Mute),
    (Key::ShiftArrow(Dir::Right), "shift-→", Action::Run(Dir::Right)),
];

pub(crate) const AZERTY: &str = "zqsd";
/// Keyboard layouts, with what each types where QWERTY has `wasd`.
pub(crate) const LAYOUTS: [(&str, &str); 5] =
    [("QWERTY", "wasd"), ("AZERTY", AZERTY), ("Dvorak", ",aoe"), ("Colemak", "wars"), ("Bepo", "éaui")];

/// Keys that steer unless the player has a use for them, each with whose it is: the number pad, and the
/// apostrophe that a Hebrew keyboard has for `w`.
const SPARE: [(char, Dir, usize); 5] =
    [('8', Dir::Up, 1), ('4', Dir::Left, 1), ('2', Dir::Down, 1), ('6', Dir::Right, 1), ('\'', Dir::Up, 0)];

/// A key, with what it stands for and whose it is when two people play.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Press {
    pub(crate) key: Key,
    pub(crate) action: Option<Action>,
    pub(crate) player: usize,
}

impl Press {
    pub(crate) const fn text(key: Key) -> Self {
        Self { key, action: None, player: 0 }
    }

    /// A pad's button stands for a key that types nothing, so that every screen knows what to do with it.
    pub(crate) const fn of_button(button: Button, player: usize) -> Self {
        let (key, action) = match button {
            Button::Steer(dir) => (Key::Arrow(dir), Action::Steer(dir)),
            Button::South => (Key::Enter, Action::Confirm),
            Button::East => (Key::Esc, Action::Back),
            Button::NorthOrWest => (Key::Tab, Action::Hint),
            Button::Start => (Key::Enter, Action::Pause),
            Button::Select => (Key::BackTab, Action::Restart),
            Button::LeftShoulder => (Key::Backspace, Action::Undo),
        };
        Self { key, action: Some(action), player }
    }

    /// Its action, on a screen where running is the same as steering.
    pub(crate) const fn steering(self) -> Option<Action> {
        if let Some(Action::Run(dir)) = self.action { Some(Action::Steer(dir)) } else { self.action }
    }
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
    /// The letters are the first player's, and the arrows the second's.
    pub(crate) fn press(&self, key: Key) -> Press {
        let key = key.as_command();
        let bound = self.0.iter().find(|&&(letter, _)| Key::Char(letter) == key).map(|&(_, action)| action);
        let fixed = FIXED.iter().find(|fixed| fixed.0 == key).map(|fixed| fixed.2);
        match key {
            Key::Arrow(dir) => Press { key, action: Some(Action::Steer(dir)), player: 1 },
            Key::ShiftArrow(dir) => Press { key, action: Some(Action::Run(dir)), player: 1 },
            _ => match SPARE.iter().find(|spare| Key::Char(spare.0) == key && bound.is_none()) {
                Some(&(_, dir, player)) => Press { key, action: Some(Action::Steer(dir)), player },
                None => Press { key, action: bound.or(fixed), player: 0 },
            },
        }
    }

    /// The usual keys, with these four `letters` in place of `wasd`.
    pub(crate) fn steering_with(letters: &str) -> Self {
        let pairs = Dir::ALL.into_iter().zip(letters.chars());
        let mut keys =
            pairs.fold(Self::default(), |keys, (dir, key)| keys.with_main_key(Action::Steer(dir), key));
        if letters.contains('q') {
            keys.bind(Action::Quit, &['x']);
        }
        keys
    }

    /// Whether each action has the same keys in both.
    pub(crate) fn is_same(&self, other: &Self) -> bool {
        BINDABLE.iter().all(|&(_, action)| self.keys(action).eq(other.keys(action)))
    }

    /// Its index in [`LAYOUTS`], if it steers as one of them does.
    pub(crate) fn layout(&self) -> Option<usize> {
        LAYOUTS.iter().position(|(_, letters)| *letters == self.steering_letters(0))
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
        let is_its =
            move |fixed: &&(Key, _, _)| fixed.2 == action && self.press(fixed.0).action == Some(action);
        let fixed = FIXED.iter().filter(is_its).map(|fixed| fixed.1.to_owned());
        self.keys(action).map(key_name).chain(fixed)
    }

    /// The main key of `action`, with `words` for what it does.
    pub(crate) fn hint(&self, action: Action, words: &'static str) -> Hint {
        Hint::named(self.names(action).next().unwrap_or_else(|| "(no key)".to_owned()), words)
    }

    pub(crate) fn full_hint(&self, action: Action, words: &'static str) -> Hint {
        Hint::named(self.names(action).collect::<Vec<_>>().join(" "), words)
    }

    /// Set number `set` of the letters that steer, as in `wasd`.
    pub(crate) fn steering_letters(&self, set: usize) -> String {
        Dir::ALL.into_iter().filter_map(|dir| self.names(Action::Steer(dir)).nth(set)).collect()
    }
}

#[cfg(test)]
#[test]
fn the_manual_has_these_keys() {
    let fixed = [
        (Action::Undo, "undo in Maze; rewind in Pac-Man's practice"),
        (Action::Hint, "hint, in Maze"),
        (Action::Run(Dir::Right), "run, in Maze, with any arrow"),
        (Action::Overlay, "show the ghosts' plans, in practice"),
        (Action::Mute, "turn the sound off or on"),
        (Action::Confirm, "go on"),
        (Action::Back, "go back"),
    ];
    assert!(FIXED.iter().all(|key| fixed.iter().any(|&(action, _)| action == key.2)));
    let keys =
        |action| Vec::from_iter(Keymap::default().names(action).map(|key| format!("`{key}`"))).join(" ");
    let bindable = BINDABLE.map(|(name, action)| [keys(action), format!("`{name}`")]);
    let rows = bindable.into_iter().chain(fixed.map(|(action, words)| [keys(action), words.to_owned()]));
    grid_arcade_tests::assert_table(
        "keys.md",
        "keys",
        [["Keys", "Action"].map(String::from)].into_iter().chain(rows),
    );
}
