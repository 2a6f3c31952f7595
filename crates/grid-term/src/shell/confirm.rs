//! A question of yes or no, as a box over the screen that it interrupts.

use grid_play::draw::Frame;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::screen::{Go, Help, Screen};
use super::{Context, Press};
use crate::Key;
use crate::draw::{Hint, palette, widgets};

pub(super) struct Confirm {
    pub(super) title: &'static str,
    pub(super) text: &'static str,
    pub(super) on_yes: fn(&mut Context) -> Go,
}

impl Screen for Confirm {
    fn draw(&mut self, area: Rect, frame: &mut Frame, _: &Context) {
        let hints = [Hint::new("y", "yes"), Hint::new("n", "no")];
        let mut lines = vec![widgets::heading(self.title, palette::WHITE)];
        lines.extend(self.text.lines().map(|line| Line::from(line).centered()));
        lines.extend([Line::default(), widgets::hint_line(&hints, area.width).centered()]);
        widgets::dialog(lines, palette::ORANGE, area, frame);
    }

    /// Fingers are still on the keys of the game, so none of those may answer.
    fn press(&mut self, press: Press, context: &mut Context) -> Go {
        match press.key.as_command() {
            Key::Char('y') => (self.on_yes)(context),
            Key::Char('n') | Key::Esc => Go::Back,
            _ => Go::Stay,
        }
    }

    fn help(&self, _: &Context) -> Option<Help> {
        None
    }

    fn is_taking_text(&self) -> bool {
        true
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
