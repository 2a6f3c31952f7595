//! The help, as a box over the screen that it is for.

use grid_play::draw::Frame;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::screen::{Go, Help, Screen};
use super::{Context, Press};
use crate::draw::{board, palette, panel, widgets};

/// The columns of a piece in the legend.
const SAMPLE_WIDTH: usize = 4;
const GAP: usize = 3;

impl Screen for Help {
    fn draw(&mut self, area: Rect, frame: &mut Frame, context: &Context) {
        let mut table: Vec<Line> = panel::hint_table(&self.hints).collect();
        let (room, keys_width) =
            (usize::from(area.width - 2), table.iter().map(Line::width).max().unwrap_or(0));
        let legend_width = self.legend.iter().map(|(_, words)| SAMPLE_WIDTH + words.len()).max().unwrap_or(0);
        // The legend stands beside the keys, or else below them.
        let (x, y) = if keys_width + GAP + legend_width <= room {
            (keys_width + GAP, 0)
        } else {
            (0, table.len() + 1)
        };
        let legend = &self.legend[..self.legend.len().min(usize::from(area.height).saturating_sub(y + 5))];
        for (row, (_, words)) in (y..).zip(legend) {
            table.resize(table.len().max(row + 1), Line::default());
            let padding = " ".repeat(x + SAMPLE_WIDTH - table[row].width());
            table[row].extend([padding.into(), words.fg(palette::GRAY)]);
        }

        let mut lines = vec![widgets::heading("HELP", self.accent)];
        // In a small window the keys matter more than the words.
        let is_low = self.intro.lines().count() + table.len() + 6 > area.height.into();
        let is_narrow = self.intro.lines().any(|line| Line::from(line).width() > room);
        if !(self.intro.is_empty() || is_low || is_narrow) {
            lines.extend(self.intro.lines().map(Line::from).chain([Line::default()]));
        }
        let first_row = lines.len() + y;
        lines.extend(table);
        lines.extend([Line::default(), Line::from("any key goes back").fg(palette::GRAY).centered()]);
        let inside = widgets::dialog(lines, self.accent, area, frame);
        for (row, &(cell, _)) in (first_row as u16..).zip(legend) {
            let place = Rect::new(inside.x + x as u16, inside.y + row, SAMPLE_WIDTH as u16 - 1, 1);
            board::draw_sample(cell, place.intersection(inside), context.look(), frame);
        }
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
