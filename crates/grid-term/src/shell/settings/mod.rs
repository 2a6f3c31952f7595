//! The Settings screen. A change takes effect and is written at once.

pub(crate) mod file;
pub(crate) mod preferences;
mod samples;
#[cfg(test)]
mod tests;

use grid_core::Dir;
use grid_play::draw::Frame;
use grid_play::sound::SOUNDS;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::Line;

use super::keymap::{BINDABLE, Keymap, LAYOUTS};
use super::screen::{Go, Help, Screen};
use super::{Action, Context, Press, row_after};
use crate::Key;
use crate::draw::widgets::step_round;
use crate::draw::{Hint, palette, widgets};
use crate::message::shown_path;
use crate::shell::settings::file::player_name;
use crate::store::LONGEST_NAME;
use crate::terminal::{Glyphs, Terminal};
use crate::text_field::TextField;
use file::Change;
use preferences::{PREFERENCES, Preference};

const SIZE: Size = Size::new(40, 23);
const VOLUME_STEP: u8 = 10;

#[derive(Debug, Clone, Copy)]
enum Row {
    Preference(&'static Preference),
    /// It sets the volume too.
    Sound,
    Name,
    Layout,
    Key(&'static str, Action),
    ResetKeys,
}

fn rows() -> Vec<Row> {
    let shown = PREFERENCES.iter().filter(|row| row.label.is_some());
    let preferences = shown.map(|row| if row.key == "sound" { Row::Sound } else { Row::Preference(row) });
    let keys = BINDABLE.map(|(name, action)| Row::Key(name, action));
    preferences.chain([Row::Name, Row::Layout]).chain(keys).chain([Row::ResetKeys]).collect()
}

/// Why a preference cannot be changed here.
fn obstacle(preference: &Preference, context: &Context) -> Option<&'static str> {
    match preference.key {
        "theme" if !context.has_color() => Some("NO_COLOR is set, or this terminal has no colours"),
        "ascii" if context.abilities.glyphs == Glyphs::Ascii => {
            Some("Your locale (LANG, LC_ALL) is not UTF-8")
        }
        _ => None,
    }
}

#[derive(Debug)]
enum Asking {
    Name(TextField),
    Key(Action),
}

#[derive(Debug, Default)]
pub(crate) struct Settings {
    selected: usize,
    asking: Option<Asking>,
}

/// Left and right go through off and the volumes, and do not wrap round: that would be a shock.
fn turn_volume(dir: Dir, context: &mut Context) {
    let (is_on, volume) = (context.speaker.is_on(), context.speaker.volume());
    match (is_on, dir == Dir::Right) {
        (false, false) => {}
        (false, true) => context.toggle_sound(),
        (true, false) if volume <= VOLUME_STEP => context.toggle_sound(),
        (true, is_up) => {
            let volume = if is_up { (volume + VOLUME_STEP).min(100) } else { volume - VOLUME_STEP };
            context.speaker.set(true, volume);
            context.configure(vec![Change::Setting("volume", i64::from(volume).into())]);
        }
    }
    context.speaker.play(&[SOUNDS.sample], None);
}

impl Settings {
    fn change(&self, dir: Dir, context: &mut Context) {
        match rows()[self.selected] {
            Row::Preference(row) if obstacle(row, context).is_none() => {
                let (before, all) = (context.preferences, &mut context.preferences);
                (row.field)(all).turn(dir);
                all.look.is_form_fixed &= all.look.form == before.look.form;
                context.is_ringing = all.has_bell && !before.has_bell;
                context.configure(vec![Change::Setting(row.key, row.get(context.preferences))]);
            }
            Row::Layout => {
                let next = context.keys.layout().map_or(0, |index| step_round(index, LAYOUTS.len(), dir));
                context.set_keys(Keymap::steering_with(LAYOUTS[next].1));
            }
            Row::Sound => turn_volume(dir, context),
            _ => {}
        }
    }

    fn enter(&mut self, context: &mut Context) {
        match rows()[self.selected] {
            Row::Name => self.asking = Some(Asking::Name(TextField::new("", LONGEST_NAME))),
            Row::Key(_, action) => self.asking = Some(Asking::Key(action)),
            Row::Sound if context.speaker.is_on() => context.toggle_sound(),
            Row::ResetKeys => context.set_keys(Keymap::default()),
            _ => self.change(Dir::Right, context),
        }
    }

    fn words(&self, row: Row, is_selected: bool, context: &Context) -> String {
        let choice = |name: &str| format!("‹ {name} ›");
        let flag = |is_on| choice(if is_on { "on" } else { "off" });
        let (label, value) = match (row, self.asking.as_ref().filter(|_| is_selected)) {
            (Row::Preference(row), _) => {
                let value = row.get(context.preferences);
                (
                    row.label.unwrap_or_default().into(),
                    value.as_str().map_or_else(|| flag(value.as_bool() == Some(true)), choice),
                )
            }
            (Row::Sound, _) if !context.speaker.is_on() => ("Sound".into(), flag(false)),
            (Row::Sound, _) => {
                let remark = if context.speaker.is_missing() { " no speaker" } else { "" };
                ("Sound".into(), choice(&format!("{}%", context.speaker.volume())) + remark)
            }
            (Row::Name, Some(Asking::Name(field))) => ("Name".into(), field.shown(usize::MAX)),
            (Row::Layout, _) => {
                ("Keyboard".into(), choice(context.keys.layout().map_or("your own", |it| LAYOUTS[it].0)))
            }
            (Row::Name, _) => ("Name".into(), context.name.clone()),
            (Row::Key(name, _), Some(_)) => (format!("Key: {name}"), "press a key".into()),
            (Row::Key(name, action), None) => {
                (format!("Key: {name}"), context.keys.full_hint(action, "").key.into())
            }
            (Row::ResetKeys, _) => ("Reset the keys".into(), String::new()),
        };
        format!("{label:13}{value}")
    }

    fn about(&self, context: &Context) -> &'static str {
        match rows()[self.selected] {
            Row::Preference(row) if row.key == "gamepads" && Terminal::is_remote() => {
                "Gamepads do not work over SSH"
            }
            Row::Preference(row) => obstacle(row, context).unwrap_or(row.about),
            Row::Layout => "Sets all the keys below for this layout",
            Row::Sound if context.speaker.is_missing() => "No sound server or device has answered",
            Row::Sound if Terminal::is_remote() => "Over SSH it starts off: the far machine would play it",
            Row::Sound => "Left and right set the volume. Enter turns it off or on",
            Row::Name => "New scores go under this name",
            Row::Key(_, Action::Steer(_)) => "Enter sets the first key. The arrows always steer too",
            Row::Key(..) => "Enter sets the first key",
            Row::ResetKeys => "Every key as it was at first",
        }
    }

    fn hints(&self, context: &Context) -> Vec<Hint> {
        match self.asking {
            Some(Asking::Name(_)) => TextField::HINTS.into(),
            Some(Asking::Key(_)) => vec![Hint::new("esc", "cancel")],
            None => vec![
                Hint::new("enter", "change"),
                Hint::new("esc", "back"),
                Hint::new("↑↓", "choose"),
                context.keys.hint(Action::Quit, "quit"),
            ],
        }
    }
}

impl Screen for Settings {
    fn draw(&mut self, window: Rect, frame: &mut Frame, context: &Context) {
        let area = widgets::centred(Rect { height: window.height - 1, ..window }, SIZE);
        let (rows, spare) = (rows(), u16::from(area.height == SIZE.height));
        let heights = [1.into(), Constraint::Fill(1), 2.into(), spare.into()];
        let [head, list, about, foot] = Layout::vertical(heights).areas(area);
        widgets::lines([widgets::heading("SETTINGS", context.spec.accent)], head, frame);
        let lines = widgets::visible(rows.len(), self.selected, list.height).map(|index| {
            let is_selected = index == self.selected;
            widgets::list_row(
                &self.words(rows[index], is_selected, context),
                is_selected,
                context.spec.accent,
            )
        });
        widgets::lines(lines, list, frame);
        let about = Rect { x: about.x + 2, width: about.width - 2, ..about };
        widgets::paragraph(self.about(context), palette::GRAY, about, frame);
        if let Some(path) = context.store.config_file().map(|path| shown_path(&path)) {
            let line = Line::styled(path, palette::GRAY).centered();
            let row = Rect { x: window.x, width: window.width, ..foot };
            widgets::lines((line.width() <= row.width.into()).then_some(line), row, frame);
        }
        if self.shows_every_form() && !context.look().needs_glyphs() {
            samples::draw(Rect { y: area.y, height: foot.y - area.y, ..window }, area, frame, context);
        }
        widgets::footer(&self.hints(context), window, frame);
    }

    fn shows_every_form(&self) -> bool {
        matches!(rows()[self.selected], Row::Preference(row) if row.key == "form")
    }

    fn press(&mut self, press: Press, context: &mut Context) -> Go {
        let key = press.key;
        match (&mut self.asking, key.as_command()) {
            (Some(_), Key::Esc) => self.asking = None,
            (Some(Asking::Name(field)), Key::Enter) => {
                player_name(field.text()).into_iter().for_each(|name| context.set_name(name));
                self.asking = None;
            }
            (Some(Asking::Name(field)), _) => field.key(key),
            (Some(Asking::Key(action)), Key::Char(typed)) => {
                context.set_keys(context.keys.with_main_key(*action, typed));
                self.asking = None;
            }
            (Some(Asking::Key(_)), _) => self.asking = None,
            (None, Key::Esc) => return Go::Back,
            (None, Key::Enter | Key::Char(' ')) => self.enter(context),
            (None, _) => match press.steering() {
                Some(Action::Steer(dir)) if dir.is_horizontal() => self.change(dir, context),
                _ => self.selected = row_after(press, self.selected, rows().len()).unwrap_or(self.selected),
            },
        }
        Go::Stay
    }

    fn help(&self, context: &Context) -> Option<Help> {
        let hints = vec![
            Hint::new("↑↓", "choose a row"),
            Hint::new("←→ enter", "change it"),
            Hint::new("esc", "go back"),
            context.keys.full_hint(Action::Quit, "quit"),
        ];
        Some(Help {
            intro: "A change is kept at once, for all three games.",
            hints,
            accent: context.spec.accent,
        })
    }

    fn is_taking_text(&self) -> bool {
        self.asking.is_some()
    }
}
