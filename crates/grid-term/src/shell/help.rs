use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::Context;
use super::screen::{Go, Screen};
use crate::Key;
use crate::draw::{Color, Hint, palette, panel, widgets};

/// The keys of the screen below, under a few lines on what it is for.
#[derive(Debug)]
pub(crate) struct Help {
    pub(crate) intro: &'static str,
    pub(crate) hints: Vec<Hint>,
    pub(crate) accent: Color,
}

impl Screen for Help {
    fn draw(&mut self, area: Rect, buffer: &mut Buffer, _: &Context) {
        let mut lines = vec![widgets::heading("HELP", self.accent)];
        // In a low window the keys matter more than the words.
        if self.intro.lines().count() + self.hints.len() + 7 <= area.height.into() && !self.intro.is_empty() {
            lines.extend(self.intro.lines().map(Line::from).chain([Line::default()]));
        }
        lines.extend(panel::hint_table(&self.hints));
        lines.extend([Line::default(), Line::from("any key goes back").fg(palette::GRAY).centered()]);
        widgets::dialog(lines, self.accent, area, buffer);
    }

    fn key(&mut self, _: Key, _: &mut Context) -> Go {
        Go::Back
    }

    fn help(&self, _: &Context) -> Option<Help> {
        None
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
