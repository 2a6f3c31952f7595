//! The Settings screen. A change takes effect and is written at once.

pub(crate) mod file;
#[cfg(test)]
mod tests;

use grid_core::Dir;
use grid_play::draw::Frame;
use grid_play::sound::SOUNDS;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::Line;

use super::keymap::{BINDABLE, Keymap, LAYOUTS};
use super::name::NameField;
use super::screen::{Go, Help, Screen};
use super::{Action, Context, Press};
use crate::Key;
use crate::draw::widgets::step_round;
use crate::draw::{Color, Hint, palette, widgets};
use crate::message::shown_path;
use crate::terminal::{Glyphs, Terminal};
use file::{Change, FORMS, GRAPHICS, THEMES};

const SIZE: Size = Size::new(40, 23);
const VOLUME_STEP: u8 = 10;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Row {
    Theme,
    Form,
    Graphics,
    Ascii,
    Flashing,
    Sound,
    Bell,
    Pads,
    Name,
    Layout,
    Key(&'static str, Action),
    ResetKeys,
}

fn rows() -> Vec<Row> {
    let keys = BINDABLE.map(|(name, action)| Row::Key(name, action));
    let looks = [Row::Theme, Row::Form, Row::Graphics, Row::Ascii, Row::Flashing];
    let others = [Row::Sound, Row::Bell, Row::Pads, Row::Name, Row::Layout];
    [&looks[..], &others, &keys, &[Row::ResetKeys]].concat()
}

#[derive(Debug)]
enum Asking {
    Name(NameField),
    Key(Action),
}

#[derive(Debug)]
pub(crate) struct Settings {
    selected: usize,
    asking: Option<Asking>,
    accent: Color,
}

fn position<T: PartialEq>(choices: &[(&str, T)], chosen: T) -> usize {
    choices.iter().position(|(_, choice)| *choice == chosen).unwrap_or(0)
}

/// Moves `chosen` on through `choices`, and returns the change to the file.
fn turn<T: Copy + PartialEq>(key: &'static str, choices: &[(&str, T)], chosen: &mut T, dir: Dir) -> Change {
    let (name, next) = choices[step_round(position(choices, *chosen), choices.len(), dir)];
    *chosen = next;
    Change::Setting(key, name.into())
}

fn toggle(key: &'static str, flag: &mut bool) -> Change {
    *flag ^= true;
    Change::Setting(key, (*flag).into())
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
    pub(crate) const fn new(accent: Color) -> Self {
        Self { selected: 0, asking: None, accent }
    }

    fn change(&self, dir: Dir, context: &mut Context) {
        let change = match rows()[self.selected] {
            Row::Theme if context.has_color() => turn("theme", &THEMES, &mut context.look.theme, dir),
            Row::Form => {
                context.look.is_form_fixed = false;
                turn("form", &FORMS, &mut context.look.form, dir)
            }
            Row::Graphics => turn("graphics", &GRAPHICS, &mut context.graphics, dir),
            Row::Layout => {
                let next = context.keys.layout().map_or(0, |index| step_round(index, LAYOUTS.len(), dir));
                return context.set_keys(Keymap::steering_with(LAYOUTS[next].1));
            }
            Row::Ascii if context.glyphs != Glyphs::Ascii => toggle("ascii", &mut context.look.is_ascii),
            Row::Flashing => toggle("flashing", &mut context.look.may_flash),
            Row::Sound => return turn_volume(dir, context),
            Row::Pads => toggle("gamepads", &mut context.has_pads),
            Row::Bell => {
                context.is_ringing = true;
                toggle("bell", &mut context.has_bell)
            }
            _ => return,
        };
        context.configure(vec![change]);
    }

    fn enter(&mut self, context: &mut Context) {
        match rows()[self.selected] {
            Row::Name => self.asking = Some(Asking::Name(NameField::default())),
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
            (Row::Theme, _) => ("Theme".into(), choice(THEMES[position(&THEMES, context.look.theme)].0)),
            (Row::Form, _) => ("Drawing".into(), choice(FORMS[position(&FORMS, context.look.form)].0)),
            (Row::Graphics, _) => {
                ("Pictures".into(), choice(GRAPHICS[position(&GRAPHICS, context.graphics)].0))
            }
            (Row::Ascii, _) => ("ASCII only".into(), flag(context.look.is_ascii)),
            (Row::Flashing, _) => ("Flashing".into(), flag(context.look.may_flash)),
            (Row::Sound, _) if !context.speaker.is_on() => ("Sound".into(), flag(false)),
            (Row::Sound, _) => {
                let remark = if context.speaker.is_missing() { " no speaker" } else { "" };
                ("Sound".into(), choice(&format!("{}%", context.speaker.volume())) + remark)
            }
            (Row::Pads, _) => ("Gamepads".into(), flag(context.has_pads)),
            (Row::Bell, _) => ("Bell".into(), flag(context.has_bell)),
            (Row::Name, Some(Asking::Name(field))) => ("Name".into(), field.shown()),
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
            Row::Theme if context.has_color() => "The colours of all three games",
            Row::Theme => "NO_COLOR is set, or this terminal has no colours",
            Row::Form => "The richest form to use where it fits the window",
            Row::Graphics => "Real images, for drawing in pixels. Auto asks the terminal",
            Row::Layout => "Sets all the keys below for this layout",
            Row::Ascii if context.glyphs == Glyphs::Ascii => "Your locale (LANG, LC_ALL) is not UTF-8",
            Row::Ascii => "For a font or a terminal that lacks the other characters",
            Row::Flashing => "Off: nothing blinks or flashes",
            Row::Sound if context.speaker.is_missing() => "No sound server or device has answered",
            Row::Sound if Terminal::is_remote() => "Over SSH it starts off: the far machine would play it",
            Row::Pads if Terminal::is_remote() => "Gamepads do not work over SSH",
            Row::Sound => "Left and right set the volume. Enter turns it off or on",
            Row::Pads => "Steer with the cross or the left stick. Start pauses",
            Row::Bell => "Ring the terminal's bell at the big moments",
            Row::Name => "New scores go under this name",
            Row::Key(_, Action::Steer(_)) => "Enter sets the first key. The arrows always steer too",
            Row::Key(..) => "Enter sets the first key",
            Row::ResetKeys => "Every key as it was at first",
        }
    }

    fn hints(&self, context: &Context) -> Vec<Hint> {
        match self.asking {
            Some(Asking::Name(_)) => NameField::HINTS.into(),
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
        widgets::lines([widgets::heading("SETTINGS", self.accent)], head, frame);
        let lines = widgets::visible(rows.len(), self.selected, list.height).map(|index| {
            let is_selected = index == self.selected;
            widgets::list_row(&self.words(rows[index], is_selected, context), is_selected, self.accent)
        });
        widgets::lines(lines, list, frame);
        let about = Rect { x: about.x + 2, width: about.width - 2, ..about };
        widgets::paragraph(self.about(context), palette::GRAY, about, frame);
        if let Some(path) = context.store.config_file().map(|path| shown_path(&path)) {
            let line = Line::styled(path, palette::GRAY).centered();
            let row = Rect { x: window.x, width: window.width, ..foot };
            widgets::lines((line.width() <= row.width.into()).then_some(line), row, frame);
        }
        widgets::footer(&self.hints(context), window, frame);
    }

    fn press(&mut self, press: Press, context: &mut Context) -> Go {
        let key = press.key;
        match (&mut self.asking, key.as_command()) {
            (Some(_), Key::Esc) => self.asking = None,
            (Some(Asking::Name(field)), Key::Enter) => {
                field.name().into_iter().for_each(|name| context.set_name(name));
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
                Some(Action::Steer(dir)) => self.selected = step_round(self.selected, rows().len(), dir),
                _ => {}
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
        Some(Help { intro: "A change is kept at once, for all three games.", hints, accent: self.accent })
    }

    fn is_taking_text(&self) -> bool {
        self.asking.is_some()
    }
}
