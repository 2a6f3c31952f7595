use std::collections::BTreeMap;
use std::time::Instant;

use grid_play::DailyResult;
use ratatui::layout::Size;

use super::keymap::{BINDABLE, Keymap};
use super::notices::Notices;
use super::settings::file::{self, Change, Config, player_name};
use super::settings::preferences::Preferences;
use super::{Action, LookArgs};
use crate::Spec;
use crate::draw::{Form, Hint, Look, Theme};
use crate::file_watch::Waker;
use crate::message::shown_path;
use crate::speaker::Speaker;
use crate::store::{Places, Store};
use crate::terminal::{Depth, Glyphs, Graphics, Ink, Key, Terminal};

/// More mistakes in the settings than this would fill the screen.
const MISTAKES_TOLD: usize = 4;

/// What all screens share.
#[derive(Debug)]
pub(crate) struct Context {
    pub(crate) spec: Spec,
    /// The time of the event in hand. Screens read no clock, so that tests can set it.
    pub(crate) now: Instant,
    pub(crate) window: Size,
    /// Whether the screen that is being drawn has another on top of it.
    pub(super) is_covered: bool,
    pub(super) abilities: Abilities,

    pub(crate) preferences: Preferences,
    pub(crate) keys: Keymap,
    /// Whom new scores go to.
    pub(crate) name: String,

    /// Whether any game has been steered since the program started.
    pub(super) has_steered: bool,

    pub(crate) waker: Waker,
    pub(crate) store: Store,
    pub(super) speaker: Speaker,
    pub(super) is_ringing: bool,
    pub(super) notices: Notices,
    /// The best result of each daily challenge that was played, by title. They are printed once the terminal is restored.
    pub(super) daily_results: BTreeMap<String, DailyResult>,
}

/// What the terminal can show.
#[derive(Debug, Clone, Copy)]
pub(super) struct Abilities {
    depth: Depth,
    pub(super) glyphs: Glyphs,
}

impl Context {
    /// With the default settings, and a store that keeps nothing.
    pub(crate) fn new(spec: Spec) -> Self {
        Self {
            spec,
            now: Instant::now(),
            window: Size::new(80, 24),
            is_covered: false,
            abilities: Abilities { depth: Depth::detect(), glyphs: Glyphs::detect() },
            preferences: Preferences::default(),
            keys: Keymap::default(),
            name: login_name(),
            has_steered: false,
            waker: Waker::default(),
            store: Store::default(),
            speaker: Speaker::dummy(),
            is_ringing: false,
            notices: Notices::default(),
            daily_results: BTreeMap::new(),
        }
    }

    /// With the player's saved data, and their settings as far as `flags` leave them.
    pub(crate) fn of_player(spec: Spec, flags: &LookArgs) -> Self {
        let store = Store::at(Places::find()).of_game(spec.name, spec.ranking, spec.schema);
        let (config, mistakes) = store.config().map(|text| Config::read(&text)).unwrap_or_default();
        let path = store.config_file().map(|path| shown_path(&path)).unwrap_or_default();
        let (preferences, keys) = (flags.over(config.preferences), config.keys);
        let speaker = Speaker::new(preferences.has_sound && !Terminal::is_remote(), preferences.volume);
        let mut context = Self { preferences, keys, store, speaker, ..Self::new(spec) };
        context.name = config.name.unwrap_or(context.name);
        let (has_color, glyphs, look) =
            (context.has_color(), context.abilities.glyphs, &mut context.preferences.look);
        look.is_ascii |= glyphs == Glyphs::Ascii;
        look.has_half_blocks = glyphs.has("▄");
        if !has_color {
            look.theme = Theme::Monochrome;
        }
        for (line, cause) in mistakes.iter().take(MISTAKES_TOLD) {
            context.tell(format!("{path}, line {line}: {cause}"));
        }
        if let Some((line, _)) = mistakes.get(MISTAKES_TOLD) {
            context.tell(format!("{path} has more mistakes, from line {line}"));
        }
        context
    }

    pub(crate) const fn look(&self) -> Look {
        self.preferences.look
    }

    pub(super) fn has_color(&self) -> bool {
        self.abilities.depth != Depth::None
    }

    /// Writes settings that have changed.
    pub(super) fn configure(&mut self, changes: Vec<Change>) {
        self.store.edit_config(|old| file::edit(old, changes));
    }

    pub(super) fn set_keys(&mut self, keys: Keymap) {
        // All are written, because one line of the file can take a key from an action that has no line.
        self.configure(BINDABLE.map(|(name, action)| Change::Keys(name, keys.keys(action).collect())).into());
        self.keys = keys;
    }

    /// Turns the sound off or on, for later games too.
    pub(super) fn toggle_sound(&mut self) {
        self.speaker.set(!self.speaker.is_on(), self.speaker.volume());
        self.configure(vec![Change::Setting("sound", self.speaker.is_on().into())]);
    }

    /// The key for that, unless the player has another use for it.
    pub(super) fn sound_hint(&self) -> Option<Hint> {
        let hint = self.keys.hint(Action::Mute, if self.speaker.is_on() { "sound" } else { "unmute" });
        (self.keys.press(Key::Char('m')).action == Some(Action::Mute)).then_some(hint)
    }

    pub(super) fn set_name(&mut self, name: String) {
        self.configure(vec![Change::Setting("name", name.as_str().into())]);
        self.name = name;
    }

    /// Tells the player what the store has to say.
    pub(super) fn show_store_notices(&mut self) {
        self.store.take_notices().into_iter().for_each(|notice| self.tell(notice));
    }

    /// Whoever chose another form, ASCII or no colour keeps that.
    pub(super) fn wanted_graphics(&self, is_every_form_shown: bool) -> Graphics {
        if (self.look().form == Form::Pixels || is_every_form_shown) && !self.look().needs_glyphs() {
            self.preferences.graphics
        } else {
            Graphics::Off
        }
    }

    pub(super) fn ink(&self) -> Ink {
        let depth = if self.look().theme == Theme::Monochrome { Depth::None } else { self.abilities.depth };
        Ink {
            depth,
            glyphs: if self.look().is_ascii { Glyphs::Ascii } else { self.abilities.glyphs },
            theme: self.look().theme,
        }
    }

    /// Whether the terminal can tell dark grays from black.
    pub(crate) fn has_shades(&self) -> bool {
        !matches!(self.ink().depth, Depth::None | Depth::Basic)
    }

    /// Shows `notice` at the top of the screen, unless it has been shown before.
    pub(crate) fn tell(&mut self, notice: String) {
        self.notices.add(notice, self.now);
    }
}

fn login_name() -> String {
    let mut names = ["USER", "LOGNAME", "USERNAME"].into_iter().filter_map(|name| std::env::var(name).ok());
    names.find_map(|name| player_name(&name)).unwrap_or_else(|| "player".to_owned())
}
