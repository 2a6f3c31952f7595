//! The help, as a box over the screen that it is for.

use grid_play::draw::Frame;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::screen::{Go, Help, Screen};
use super::{Context, Press};
use crate::draw::{palette, panel, widgets};

impl Screen for Help {
    fn draw(&mut self, area: Rect, frame: &mut Frame, _: &Context) {
        let mut lines = vec![widgets::heading("HELP", self.accent)];
        // In a small window the keys matter more than the words.
        let is_low = self.intro.lines().count() + self.hints.len() + 7 > area.height.into();
        let is_narrow = self.intro.lines().any(|line| Line::from(line).width() + 2 > area.width.into());
        if !(self.intro.is_empty() || is_low || is_narrow) {
            lines.extend(self.intro.lines().map(Line::from).chain([Line::default()]));
        }
        lines.extend(panel::hint_table(&self.hints));
        lines.extend([Line::default(), Line::from("any key goes back").fg(palette::GRAY).centered()]);
        widgets::dialog(lines, self.accent, area, frame);
    }

    fn press(&mut self, _: Press, _: &mut Context) -> Go {
        Go::Back
    }

    fn help(&self, _: &Context) -> Option<Help> {
        None
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
