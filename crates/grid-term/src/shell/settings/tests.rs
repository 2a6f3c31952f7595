use grid_core::Rng;

use super::file::{Config, edit, template};
use super::*;
use crate::draw::{Form, Theme};
use crate::shell::keymap::{BINDABLE, Keymap, LAYOUTS};

fn lines_of_mistakes(text: &str) -> Vec<usize> {
    Config::read(text).1.into_iter().map(|(line, _)| line).collect()
}

fn keys(keymap: &Keymap, action: Action) -> String {
    keymap.keys(action).collect()
}

#[test]
fn a_new_file_holds_the_defaults() {
    assert_eq!(Config::read(&template()), (Config::default(), Vec::new()));
}

#[test]
fn every_setting_is_read() {
    let text = "\u{feff}name = ' Ada '\r\ntheme = 'Colour-Blind'\r\nform = 'text'\r\ngraphics = 'sixel'\r\nascii = true\r\n\
                flashing = false\r\nbell = true\r\nsound = false\r\nvolume = 35\r\ngamepads = true\r\n\
                keys = { up = ['I', 'space'], quit = 'z' }\r\n";
    let (Config { name, preferences, keys: keymap, .. }, mistakes) = Config::read(text);
    let preferences::Preferences { look, graphics, has_sound, volume, has_bell, has_pads } = preferences;
    assert_eq!((has_sound, volume, has_pads), (false, 35, true));
    assert_eq!(graphics, crate::terminal::Graphics::Sixel);
    assert_eq!((mistakes, name.as_deref(), has_bell), (Vec::new(), Some("Ada"), true));
    assert_eq!(
        (look.theme, look.form, look.is_ascii, look.may_flash),
        (Theme::ColorBlind, Form::Text, true, false)
    );
    let bound = [Action::Steer(Dir::Up), Action::Pause, Action::Quit].map(|action| keys(&keymap, action));
    assert_eq!(bound, ["i ", "p", "z"]);
}

#[test]
fn each_kind_of_mistake_names_its_line_and_spares_the_others() {
    let above = [
        "theme = light",
        "theme = 'lite'",
        "them = 'light'",
        "name = 'open",
        "name = '''open",
        "ascii = [",
        "ascii = 1",
        "bell = false",
        "format = 0",
        "???",
        "[keys",
    ];
    for wrong in above {
        let text = format!("bell = true\n{wrong}\nflashing = false\n[keys]\nquit = [\n  'z',\n]\n");
        let (config, _) = Config::read(&text);
        assert_eq!(lines_of_mistakes(&text), [2], "{wrong}");
        assert!(
            config.preferences.has_bell
                && !config.preferences.look.may_flash
                && keys(&config.keys, Action::Quit) == "z",
            "{wrong}"
        );
    }
    for wrong in ["up = ['up']", "up = ['z']", "jump = 'j'", "bell = true", "up = ['i'", "quit = 'y'"] {
        let text = format!("[keys]\nquit = 'z'\n{wrong}\nhelp = '/'\n");
        let keymap = Config::read(&text).0.keys;
        assert_eq!(lines_of_mistakes(&text), [3], "{wrong}");
        let bound = [Action::Quit, Action::Steer(Dir::Up), Action::Help].map(|action| keys(&keymap, action));
        assert_eq!(bound, ["z", "wk", "/"], "{wrong}");
    }
}

#[test]
fn an_edit_keeps_comments_layout_and_mistakes() {
    let old = "# mine\nbell   = false  # shh\noops oops\n\n[keys]\n# vi\nup = 'k'\n";
    let changes = vec![Change::Setting("bell", true.into()), Change::Keys("up", vec![' ', '"'])];
    let new = edit(Some(old), changes).unwrap();
    assert_eq!(new, old.replace("false", "true").replace("'k'", "[\"space\", '\"']"));
    let added = edit(Some(old), vec![Change::Setting("theme", "light".into())]).unwrap();
    assert_eq!(added.replace("theme = \"light\"\n", ""), old);
    assert_eq!(Config::read(&added).0.preferences.look.theme, Theme::Light);
}

#[test]
fn a_mangled_file_can_still_be_read_and_changed() {
    let mut rng = Rng::new(1);
    for _ in 0..150 {
        let mut letters: Vec<char> = template().chars().collect();
        for _ in 0..4 {
            let place = rng.below(letters.len() as _) as usize;
            letters[place] = ['"', '\'', '[', ']', '\n', '\r', '=', '\0', '{', 'é'][rng.below(10) as usize];
        }
        let text: String = letters.into_iter().collect();
        let new = edit(Some(&text), vec![Change::Setting("bell", true.into())]);
        assert!(Config::read(&new.expect(&text)).0.preferences.has_bell, "{text:?}");
    }
}

#[test]
fn every_layout_steers_with_its_letters_and_leaves_no_action_without_a_key() {
    for (index, (name, letters)) in LAYOUTS.into_iter().enumerate() {
        let keymap = Keymap::steering_with(letters);
        let actions: Vec<_> = letters.chars().map(|key| keymap.press(Key::Char(key)).action).collect();
        assert_eq!(actions, Dir::ALL.map(|dir| Some(Action::Steer(dir))), "{name}");
        assert!(BINDABLE.iter().all(|&(_, action)| !keys(&keymap, action).is_empty()), "{name}");
        assert_eq!(keymap.layout(), Some(index));
    }
}

#[test]
fn a_key_that_is_taken_is_swapped_so_that_no_action_is_left_without() {
    let keymap = Keymap::default().with_main_key(Action::Steer(Dir::Up), 'r');
    assert_eq!([Action::Steer(Dir::Up), Action::Restart].map(|action| keys(&keymap, action)), ["rk", "w"]);
    assert_eq!(keys(&keymap.with_main_key(Action::Quit, 'x'), Action::Quit), "xq");
}

#[test]
fn the_manual_has_these_settings() {
    let row = |row: &Preference| {
        let flag = row.flag.map(|(flag, _)| format!("`--{flag}`")).unwrap_or_default();
        [
            format!("`{}`", row.key),
            row.takes(),
            row.get(Default::default()).to_string(),
            row.about.to_owned(),
            flag,
        ]
    };
    let headings = ["Key", "Takes", "Default", "Means", "Flag"].map(String::from);
    let rows = [headings].into_iter().chain(PREFERENCES.iter().map(row));
    grid_arcade_tests::assert_table("saved-data.md", "settings", rows);
}
