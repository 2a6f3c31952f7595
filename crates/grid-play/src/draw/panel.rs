//! The score and the main keys, beside or below the board.

use std::borrow::Cow;

use grid_core::{Maze, text};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::{palette, widgets};

/// One figure of the panel.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Stat {
    label: String,
    value: String,
    color: Color,
}

impl Stat {
    /// `value` under the heading `label`, which may be empty.
    pub fn new(label: impl Into<String>, value: impl ToString) -> Self {
        Self { label: label.into(), value: value.to_string(), color: palette::WHITE }
    }

    /// The name of `maze` under the heading `label`.
    pub fn name_of(label: impl Into<String>, maze: &Maze) -> Self {
        Self::new(label, text::plain(maze.name().unwrap_or_default(), 18))
    }

    pub fn in_color(self, color: Color) -> Self {
        Self { color, ..self }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hint {
    pub key: Cow<'static, str>,
    pub action: &'static str,
}

impl Hint {
    /// A key with a fixed name.
    pub const fn new(key: &'static str, action: &'static str) -> Self {
        Self { key: Cow::Borrowed(key), action }
    }

    /// A key whose name depends on the player's settings.
    pub const fn named(key: String, action: &'static str) -> Self {
        Self { key: Cow::Owned(key), action }
    }
}

/// What stands with a board. The most important of each list comes first: a small window drops the last.
#[derive(Debug, Clone, Default)]
pub struct Panel {
    pub stats: Vec<Stat>,
    pub hints: Vec<Hint>,
}

impl Panel {
    /// Draws in a column, and returns the part of it that stays free.
    pub(super) fn draw_beside(&self, area: Rect, wants_room: bool, buffer: &mut Buffer) -> Rect {
        let hint_rows = (self.hints.len() as u16).min(area.height.saturating_sub(4));
        let hints = Rect { y: area.bottom() - hint_rows, height: hint_rows, ..area };
        widgets::lines(hint_table(&self.hints), hints, buffer);

        let room = Rect { height: area.height - hint_rows, ..area };
        let tall = self.stats.iter().map(|stat| 2 + u16::from(!stat.label.is_empty())).sum::<u16>();
        let is_airy = tall + if wants_room { 10 } else { 0 } <= room.height;
        let mut lines = Vec::new();
        for stat in &self.stats {
            let (label, value) = (stat.label.as_str().fg(palette::GRAY), stat.value.as_str().fg(stat.color));
            let column = stat.label.width().max(6) + 1;
            if stat.label.is_empty() {
                lines.push(value.into());
            } else if is_airy || column + value.width() > area.width.into() {
                lines.extend([label.into(), value.into()]);
            } else {
                lines.push(Line::from(vec![
                    label,
                    Span::raw(" ".repeat(column - stat.label.width())),
                    value,
                ]));
            }
            lines.extend(is_airy.then(Line::default));
        }
        let used = (lines.len() as u16).min(room.height);
        widgets::lines(lines, room, buffer);
        Rect { y: room.y + used, height: room.height - used, ..room }
    }

    /// Draws in two rows.
    pub(super) fn draw_below(&self, area: Rect, buffer: &mut Buffer) {
        let mut figures = Line::default();
        for stat in &self.stats {
            let gap = if figures.spans.is_empty() { "" } else { "   " };
            let space = if stat.label.is_empty() { "" } else { " " };
            let label = format!("{gap}{}{space}", stat.label);
            if figures.width() + label.width() + stat.value.width() <= area.width.into() {
                figures.spans.extend([label.fg(palette::GRAY), stat.value.as_str().fg(stat.color)]);
            }
        }
        widgets::lines(
            [figures.centered(), widgets::hint_line(&self.hints, area.width).centered()],
            area,
            buffer,
        );
    }
}

/// One hint a line, with the actions in a column.
pub fn hint_table(hints: &[Hint]) -> impl Iterator<Item = Line<'static>> {
    let column = hints.iter().map(|hint| hint.key.width()).max().unwrap_or(0) + 1;
    hints.iter().map(move |hint| {
        Line::from(vec![format!("{:column$}", hint.key).into(), hint.action.fg(palette::GRAY)])
    })
}
