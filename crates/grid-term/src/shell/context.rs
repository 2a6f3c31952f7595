use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use grid_core::Game;
use ratatui::layout::Size;

use super::keymap::{BINDABLE, Keymap};
use super::play::DailyResult;
use super::settings::file::{self, Change, Config, player_name};
use super::{Action, LookArgs};
use crate::Cabinet;
use crate::draw::{Form, Hint, Look, Theme};
use crate::message::shown_path;
use crate::speaker::Speaker;
use crate::store::{Places, Store};
use crate::terminal::{Depth, Glyphs, Graphics, Ink, Key, Terminal};

/// A notice outlasts the keys that were already on their way.
const NOTICE_STAYS: Duration = Duration::from_secs(3);

/// More mistakes in the settings than this would fill the screen.
const MISTAKES_TOLD: usize = 4;

/// What all screens share.
#[derive(Debug)]
pub(crate) struct Context {
    /// The time of the event in hand. Screens read no clock, so that tests can set it.
    pub(crate) now: Instant,
    pub(crate) window: Size,
    pub(crate) look: Look,
    pub(super) graphics: Graphics,
    /// `--graphics off` is the way out for a terminal that questions upset.
    pub(super) may_ask_terminal: bool,
    pub(crate) keys: Keymap,
    /// Whether the player wants the terminal's bell.
    pub(crate) has_bell: bool,
    pub(super) speaker: Speaker,
    /// Whether the player wants gamepads.
    pub(super) has_pads: bool,
    /// Where `--record` keeps each game.
    pub(crate) record: Option<PathBuf>,
    /// Whom new scores go to.
    pub(crate) name: String,
    pub(crate) store: Store,
    /// The best result of each daily challenge that was played, by title. They are printed once the terminal is restored.
    pub(super) daily_results: BTreeMap<String, DailyResult>,
    pub(super) is_ringing: bool,
    pub(super) was_offered_azerty: bool,
    /// Whether the screen that is being drawn has another on top of it.
    pub(super) is_covered: bool,
    depth: Depth,
    pub(super) glyphs: Glyphs,
    /// All that the player has been told. It is printed again once the terminal is restored.
    told: Vec<String>,
    /// Those of them that are on the screen, and since when.
    showing: Option<(usize, Instant)>,
}

impl Context {
    /// With the default settings, and a store that keeps nothing.
    pub(crate) fn new() -> Self {
        let depth = Depth::detect();
        let theme = if depth == Depth::None { Theme::Monochrome } else { Theme::Default };
        Self {
            now: Instant::now(),
            window: Size::new(80, 24),
            look: Look { theme, ..Look::default() },
            graphics: Graphics::Auto,
            may_ask_terminal: true,
            keys: Keymap::default(),
            has_bell: false,
            speaker: Speaker::dummy(),
            has_pads: false,
            record: None,
            name: login_name(),
            store: Store::default(),
            daily_results: BTreeMap::new(),
            is_ringing: false,
            was_offered_azerty: false,
            is_covered: false,
            depth,
            glyphs: Glyphs::detect(),
            told: Vec::new(),
            showing: None,
        }
    }

    /// With the player's settings, as far as `flags` leave them.
    pub(crate) fn of_player(flags: LookArgs) -> Self {
        Self::with_store(Store::at(Places::find()), flags)
    }

    /// The same, with the scores and saves of the game `C`.
    pub(crate) fn of_game<C: Cabinet>(flags: LookArgs) -> Self {
        Self::with_store(Store::at(Places::find()).of_game(C::Game::NAME, C::ABOUT.ranking), flags)
    }

    fn with_store(store: Store, flags: LookArgs) -> Self {
        let (config, mistakes) = store.config().map(|text| Config::read(&text)).unwrap_or_default();
        let path = store.config_file().map(|path| shown_path(&path)).unwrap_or_default();
        let Config { name, look, graphics, has_bell, sound, has_pads, keys } = config;
        let mut context = Self { look: flags.over(look), has_bell, has_pads, keys, store, ..Self::new() };
        context.graphics = flags.graphics.unwrap_or(graphics);
        context.may_ask_terminal = flags.graphics != Some(Graphics::Off);
        context.speaker = Speaker::new(sound.is_on && !flags.mute && !Terminal::is_remote(), sound.volume);
        context.name = name.unwrap_or(context.name);
        context.look.is_ascii |= context.glyphs == Glyphs::Ascii;
        context.look.has_half_blocks = context.glyphs.has("▄");
        if !context.has_color() {
            context.look.theme = Theme::Monochrome;
        }
        for (line, cause) in mistakes.iter().take(MISTAKES_TOLD) {
            context.tell(format!("{path}, line {line}: {cause}"));
        }
        if let Some((line, _)) = mistakes.get(MISTAKES_TOLD) {
            context.tell(format!("{path} has more mistakes, from line {line}"));
        }
        context
    }

    pub(super) fn has_color(&self) -> bool {
        self.depth != Depth::None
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
    pub(super) fn hear_store(&mut self) {
        self.store.take_notices().into_iter().for_each(|notice| self.tell(notice));
    }

    /// Whoever chose text, ASCII or no colour keeps that.
    pub(super) fn wanted_graphics(&self) -> Graphics {
        if self.look.form == Form::Pixels && !self.look.needs_glyphs() {
            self.graphics
        } else {
            Graphics::Off
        }
    }

    pub(super) fn ink(&self) -> Ink {
        let depth = if self.look.theme == Theme::Monochrome { Depth::None } else { self.depth };
        Ink {
            depth,
            glyphs: if self.look.is_ascii { Glyphs::Ascii } else { self.glyphs },
            recolor: self.look.theme.recolor(),
        }
    }

    /// Whether the terminal can tell dark grays from black.
    pub(crate) fn has_shades(&self) -> bool {
        !matches!(self.ink().depth, Depth::None | Depth::Basic)
    }

    /// Shows `notice` at the top of the screen, unless it has been shown before.
    pub(crate) fn tell(&mut self, notice: String) {
        if !self.told.contains(&notice) {
            self.showing = Some((self.showing.map_or(self.told.len(), |(first, _)| first), self.now));
            self.told.push(notice);
        }
    }

    pub(super) fn notices(&self) -> &[String] {
        self.showing.map_or(&[], |(first, _)| &self.told[first..])
    }

    /// A key was pressed.
    pub(super) fn dismiss_notices(&mut self) {
        self.showing = self.showing.filter(|&(_, since)| self.now < since + NOTICE_STAYS);
    }

    pub(super) fn told(&self) -> &[String] {
        &self.told
    }
}

fn login_name() -> String {
    let mut names = ["USER", "LOGNAME", "USERNAME"].into_iter().filter_map(|name| std::env::var(name).ok());
    names.find_map(|name| player_name(&name)).unwrap_or_else(|| "player".to_owned())
}
