//! The Settings screen. A change takes effect and is written at once.

pub(crate) mod file;
mod keys;
pub(crate) mod preferences;
mod samples;
#[cfg(test)]
mod tests;

use grid_core::Dir;
use grid_play::draw::Frame;
use grid_play::sound::SOUNDS;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::Line;

use super::screen::{Go, Help, Screen};
use super::{Action, Context, Press, row_after};
use crate::Key;
use crate::draw::{Hint, palette, widgets};
use crate::message::shown_path;
use crate::shell::settings::file::player_name;
use crate::store::LONGEST_NAME;
use crate::terminal::{Glyphs, Terminal};
use crate::text_field::TextField;
use file::Change;
use keys::KeySettings;
use preferences::{PREFERENCES, Preference};

const SIZE: Size = Size::new(40, 18);
const VOLUME_STEP: u8 = 10;

#[derive(Debug, Clone, Copy)]
enum Row {
    Preference(&'static Preference),
    /// It sets the volume too.
    Sound,
    Name,
    Keys,
}

fn rows() -> Vec<Row> {
    let shown = PREFERENCES.iter().filter(|row| row.label.is_some());
    let preferences = shown.map(|row| if row.key == "sound" { Row::Sound } else { Row::Preference(row) });
    preferences.chain([Row::Name, Row::Keys]).collect()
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

#[derive(Debug, Default)]
pub(crate) struct Settings {
    selected: usize,
    /// The name, while it is being typed.
    name: Option<TextField>,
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
            Row::Sound => turn_volume(dir, context),
            _ => {}
        }
    }

    fn enter(&mut self, context: &mut Context) -> Go {
        match rows()[self.selected] {
            Row::Name => self.name = Some(TextField::new("", LONGEST_NAME)),
            Row::Keys => return Go::to(KeySettings::default()),
            Row::Sound if context.speaker.is_on() => context.toggle_sound(),
            _ => self.change(Dir::Right, context),
        }
        Go::Stay
    }

    fn words(&self, row: Row, has_pictures: bool, context: &Context) -> String {
        let choice = |name: &str| format!("‹ {name} ›");
        let flag = |is_on| choice(if is_on { "on" } else { "off" });
        let (label, value) = match row {
            Row::Preference(row) => {
                let value = row.get(context.preferences);
                let value = match value.as_str() {
                    Some("auto") => choice(if has_pictures { "detect: on" } else { "detect: off" }),
                    Some(word) => choice(word),
                    None => flag(value.as_bool() == Some(true)),
                };
                (row.label.unwrap_or_default(), value)
            }
            Row::Sound if !context.speaker.is_on() => ("Sound", flag(false)),
            Row::Sound => {
                let remark = if context.speaker.is_missing() { " no speaker" } else { "" };
                ("Sound", choice(&format!("{}%", context.speaker.volume())) + remark)
            }
            Row::Name => {
                ("Name", self.name.as_ref().map_or(context.name.clone(), |field| field.shown(usize::MAX)))
            }
            Row::Keys => ("Keys", keys::layout_name(&context.keys).to_owned()),
        };
        format!("{label:13}{value}")
    }

    fn about(&self, context: &Context) -> &'static str {
        match rows()[self.selected] {
            Row::Preference(row) if row.key == "gamepads" && Terminal::is_remote() => {
                "Gamepads do not work over SSH"
            }
            Row::Preference(row) => obstacle(row, context).unwrap_or(row.about),
            Row::Sound if context.speaker.is_missing() => "No sound server or device has answered",
            Row::Sound if Terminal::is_remote() => "Over SSH it starts off: the far machine would play it",
            Row::Sound => "Left and right set the volume. Enter turns it off or on",
            Row::Name => "New scores go under this name",
            Row::Keys => "Enter shows the keys, and changes them",
        }
    }
}

fn hints(context: &Context) -> Vec<Hint> {
    let quit = context.keys.hint(Action::Quit, "quit");
    vec![Hint::new("enter", "change"), Hint::new("esc", "back"), Hint::new("↑↓", "choose"), quit]
}

fn help(context: &Context) -> Help {
    let hints = vec![
        Hint::new("↑↓", "choose a row"),
        Hint::new("←→ enter", "change it"),
        Hint::new("esc", "go back"),
        context.keys.full_hint(Action::Quit, "quit"),
    ];
    Help::new("A change is kept at once, for all three games.", hints, context.spec.accent)
}

/// A list under its `title`, over what the selected row is for and the file that it is kept in. Returns where it is.
fn draw_page(
    title: &str,
    rows: &[String],
    selected: usize,
    about: &str,
    window: Rect,
    frame: &mut Frame,
    context: &Context,
) -> Rect {
    let area = widgets::centred(Rect { height: window.height - 2, ..window }, SIZE);
    let (accent, spare) = (context.spec.accent, u16::from(area.height == SIZE.height));
    let [head, list, below] =
        Layout::vertical([(1 + spare).into(), Constraint::Fill(1), 2.into()]).areas(area);
    widgets::lines([widgets::heading(title, accent)], head, frame);
    let shown = widgets::visible(rows.len(), selected, list.height);
    widgets::lines(
        shown.map(|index| widgets::list_row(&rows[index], index == selected, accent)),
        list,
        frame,
    );
    widgets::paragraph(about, palette::GRAY, Rect { x: below.x + 2, width: below.width - 2, ..below }, frame);
    if let Some(path) = context.store.config_file().map(|path| shown_path(&path)) {
        let (line, row) =
            (Line::styled(path, palette::GRAY).centered(), widgets::row(window, window.height - 2));
        widgets::lines((line.width() <= row.width.into()).then_some(line), row, frame);
    }
    area
}

impl Screen for Settings {
    fn draw(&mut self, window: Rect, frame: &mut Frame, context: &Context) {
        let rows: Vec<String> =
            rows().into_iter().map(|row| self.words(row, frame.cell_size.is_some(), context)).collect();
        let area = draw_page("SETTINGS", &rows, self.selected, self.about(context), window, frame, context);
        if self.shows_every_form() && !context.look().needs_glyphs() {
            samples::draw(Rect { height: window.height - 2, ..window }, area, frame, context);
        }
        let hints = if self.name.is_some() { TextField::HINTS.into() } else { hints(context) };
        widgets::footer(&hints, window, frame);
    }

    fn shows_every_form(&self) -> bool {
        matches!(rows()[self.selected], Row::Preference(row) if ["form", "graphics"].contains(&row.key))
    }

    fn press(&mut self, press: Press, context: &mut Context) -> Go {
        let key = press.key;
        match (&mut self.name, key.as_command()) {
            (Some(_), Key::Esc) => self.name = None,
            (Some(field), Key::Enter) => {
                player_name(field.text()).into_iter().for_each(|name| context.set_name(name));
                self.name = None;
            }
            (Some(field), _) => field.key(key),
            (None, Key::Esc) => return Go::Back,
            (None, Key::Enter | Key::Char(' ')) => return self.enter(context),
            (None, _) => match press.steering() {
                Some(Action::Steer(dir)) if dir.is_horizontal() => self.change(dir, context),
                _ => self.selected = row_after(press, self.selected, rows().len()).unwrap_or(self.selected),
            },
        }
        Go::Stay
    }

    fn help(&self, context: &Context) -> Option<Help> {
        Some(help(context))
    }

    fn is_taking_text(&self) -> bool {
        self.name.is_some()
    }
}
