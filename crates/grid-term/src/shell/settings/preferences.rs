//! The preferences. One row gives each its key in `config.toml`, its comment there, its row in Settings and its flag.

use grid_core::Dir;
use toml_edit::Value;

use crate::draw::widgets::step_round;
use crate::draw::{Form, Look, Theme};
use crate::speaker::USUAL_VOLUME;
use crate::terminal::Graphics;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Preferences {
    pub(crate) look: Look,
    pub(crate) graphics: Graphics,
    /// This and the volume are how the speaker starts.
    pub(crate) has_sound: bool,
    pub(crate) volume: u8,
    pub(crate) has_bell: bool,
    pub(crate) has_pads: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        let (look, graphics, has_bell, has_pads) = Default::default();
        Self { look, graphics, has_sound: true, volume: USUAL_VOLUME, has_bell, has_pads }
    }
}

#[derive(Debug)]
pub(crate) struct Preference {
    pub(crate) key: &'static str,
    /// Without one, it has no row in Settings.
    pub(crate) label: Option<&'static str>,
    pub(crate) about: &'static str,
    /// Its flag, with the help.
    pub(crate) flag: Option<(&'static str, &'static str)>,
    pub(crate) field: fn(&mut Preferences) -> &mut dyn Field,
}

pub(crate) static PREFERENCES: [Preference; 9] = [
    Preference {
        key: "theme",
        label: Some("Theme"),
        about: "The colours of all three games",
        flag: Some(("theme", "The colours, whatever the settings say")),
        field: |all| &mut all.look.theme,
    },
    Preference {
        key: "form",
        label: Some("Drawing"),
        about: "Pixels is the best that this terminal is known to draw",
        flag: Some(("form", "The drawing to use, whatever the settings say and the window fits")),
        field: |all| &mut all.look.form,
    },
    Preference {
        key: "graphics",
        label: Some("Pictures"),
        about: "Real images, for drawing in pixels. Auto asks the terminal",
        flag: Some(("graphics", "How to send pictures to the terminal, whatever the settings say")),
        field: |all| &mut all.graphics,
    },
    Preference {
        key: "ascii",
        label: Some("ASCII only"),
        about: "For a font or a terminal that lacks the other characters",
        flag: Some(("ascii", "Draw with ASCII characters only")),
        field: |all| &mut all.look.is_ascii,
    },
    Preference::new("flashing", Some("Flashing"), "Off: nothing blinks or flashes", |all| {
        &mut all.look.may_flash
    }),
    Preference {
        flag: Some(("mute", "Start with the sound off, whatever the settings say")),
        ..Preference::new("sound", Some("Sound"), "Music and effects. The key m changes this too", |all| {
            &mut all.has_sound
        })
    },
    Preference::new("volume", None, "How loud they are", |all| &mut all.volume),
    Preference::new("bell", Some("Bell"), "Ring the terminal's bell at the big moments", |all| {
        &mut all.has_bell
    }),
    Preference::new(
        "gamepads",
        Some("Gamepads"),
        "Steer with the cross or the left stick. Start pauses",
        |all| &mut all.has_pads,
    ),
];

impl Preference {
    const fn new(
        key: &'static str,
        label: Option<&'static str>,
        about: &'static str,
        field: fn(&mut Preferences) -> &mut dyn Field,
    ) -> Self {
        Self { key, label, about, flag: None, field }
    }

    pub(crate) fn get(&self, mut all: Preferences) -> Value {
        (self.field)(&mut all).get()
    }

    /// What it takes, in words.
    pub(crate) fn takes(&self) -> String {
        match (self.get(Preferences::default()), self.names()) {
            (Value::Boolean(_), _) => "true or false".to_owned(),
            (Value::Integer(_), _) => "a whole number from 0 to 100".to_owned(),
            (_, names) => format!("one of \"{}\"", names.join("\", \"")),
        }
    }

    pub(crate) fn names(&self) -> Vec<&'static str> {
        (self.field)(&mut Preferences::default()).names()
    }
}

/// The type of a preference.
pub(crate) trait Field {
    fn get(&self) -> Value;

    /// `None` if it cannot take `value`.
    fn set(&mut self, value: &Value) -> Option<()>;

    /// Goes on to the next value, or back to the last.
    fn turn(&mut self, _dir: Dir) {}

    /// Its values, if they are words.
    fn names(&self) -> Vec<&'static str> {
        Vec::new()
    }
}

impl Field for bool {
    fn get(&self) -> Value {
        (*self).into()
    }

    fn set(&mut self, value: &Value) -> Option<()> {
        value.as_bool().map(|value| *self = value)
    }

    fn turn(&mut self, _: Dir) {
        *self ^= true;
    }
}

impl Field for u8 {
    fn get(&self) -> Value {
        i64::from(*self).into()
    }

    fn set(&mut self, value: &Value) -> Option<()> {
        value.as_integer().filter(|percent| (0..=100).contains(percent)).map(|percent| *self = percent as u8)
    }
}

pub(super) trait Named: Copy + PartialEq + 'static {
    const ALL: &[(&str, Self)];

    fn index(self) -> usize {
        Self::ALL.iter().position(|&(_, choice)| choice == self).unwrap_or(0)
    }
}

impl<T: Named> Field for T {
    fn get(&self) -> Value {
        T::ALL[self.index()].0.into()
    }

    fn set(&mut self, value: &Value) -> Option<()> {
        let name = value.as_str()?.to_ascii_lowercase().replace("colour", "color");
        T::ALL.iter().find(|(known, _)| *known == name).map(|&(_, choice)| *self = choice)
    }

    fn turn(&mut self, dir: Dir) {
        *self = T::ALL[step_round(self.index(), T::ALL.len(), dir)].1;
    }

    fn names(&self) -> Vec<&'static str> {
        T::ALL.iter().map(|&(name, _)| name).collect()
    }
}

impl Named for Theme {
    const ALL: &[(&str, Self)] = &[
        ("default", Self::Default),
        ("light", Self::Light),
        ("color-blind", Self::ColorBlind),
        ("monochrome", Self::Monochrome),
    ];
}

impl Named for Form {
    const ALL: &[(&str, Self)] = &[
        ("pixels", Self::Pixels),
        ("octants", Self::Octants),
        ("sextants", Self::Sextants),
        ("quadrants", Self::Quadrants),
        ("text", Self::Text),
        ("half-blocks", Self::HalfBlocks),
    ];
}

impl Named for Graphics {
    const ALL: &[(&str, Self)] =
        &[("auto", Self::Auto), ("kitty", Self::Kitty), ("sixel", Self::Sixel), ("off", Self::Off)];
}
