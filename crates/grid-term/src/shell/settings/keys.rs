//! The screen of the key bindings.

use grid_core::Dir;
use grid_play::draw::Frame;
use ratatui::layout::Rect;

use super::{draw_page, help, hints};
use crate::Key;
use crate::draw::widgets::step_round;
use crate::draw::{Hint, widgets};
use crate::shell::keymap::{BINDABLE, Keymap, LAYOUTS};
use crate::shell::{Action, Context, Go, Help, Press, Screen, row_after};

#[derive(Debug, Clone, Copy)]
enum Row {
    Layout,
    Key(&'static str, Action),
    Reset,
}

fn rows() -> Vec<Row> {
    let keys = BINDABLE.map(|(name, action)| Row::Key(name, action));
    [Row::Layout].into_iter().chain(keys).chain([Row::Reset]).collect()
}

pub(super) fn layout_name(keys: &Keymap) -> &'static str {
    keys.layout().map_or("your own", |index| LAYOUTS[index].0)
}

#[derive(Debug, Default)]
pub(super) struct KeySettings {
    selected: usize,
    /// Whether the next key is for the selected action.
    is_asking: bool,
}

fn step_layout(dir: Dir, context: &mut Context) {
    let next = context.keys.layout().map_or(0, |index| step_round(index, LAYOUTS.len(), dir));
    context.set_keys(Keymap::steering_with(LAYOUTS[next].1));
}

impl Screen for KeySettings {
    fn draw(&mut self, window: Rect, frame: &mut Frame, context: &Context) {
        let words = |(index, row)| match row {
            Row::Layout => format!("{:13}‹ {} ›", "Keyboard", layout_name(&context.keys)),
            Row::Key(name, _) if self.is_asking && index == self.selected => format!("{name:13}press a key"),
            Row::Key(name, action) => format!("{name:13}{}", context.keys.full_hint(action, "").key),
            Row::Reset => "Reset the keys".to_owned(),
        };
        let about = match rows()[self.selected] {
            Row::Layout => "Sets all the keys below for this layout",
            Row::Key(_, Action::Steer(_)) => "Enter sets the first key. The arrows always steer too",
            Row::Key(..) => "Enter sets the first key",
            Row::Reset => "Every key as it was at first",
        };
        let rows: Vec<String> = rows().into_iter().enumerate().map(words).collect();
        draw_page("KEYS", &rows, self.selected, about, window, frame, context);
        let hints = if self.is_asking { vec![Hint::new("esc", "cancel")] } else { hints(context) };
        widgets::footer(&hints, window, frame);
    }

    fn press(&mut self, press: Press, context: &mut Context) -> Go {
        match (std::mem::take(&mut self.is_asking), press.key.as_command(), rows()[self.selected]) {
            (true, Key::Char(typed), Row::Key(_, action)) => {
                context.set_keys(context.keys.with_main_key(action, typed))
            }
            (true, ..) => {}
            (_, Key::Esc, _) => return Go::Back,
            (_, Key::Enter | Key::Char(' '), row) => match row {
                Row::Layout => step_layout(Dir::Right, context),
                Row::Key(..) => self.is_asking = true,
                Row::Reset => context.set_keys(Keymap::default()),
            },
            (.., row) => match (press.steering(), row) {
                (Some(Action::Steer(dir)), Row::Layout) if dir.is_horizontal() => step_layout(dir, context),
                _ => self.selected = row_after(press, self.selected, rows().len()).unwrap_or(self.selected),
            },
        }
        Go::Stay
    }

    fn help(&self, context: &Context) -> Option<Help> {
        Some(help(context))
    }

    fn is_taking_text(&self) -> bool {
        self.is_asking
    }
}
