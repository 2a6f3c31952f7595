//! Drawing things that can be clicked.

use grid_play::draw::Frame;
use ratatui::layout::{Position, Rect};
use ratatui::text::Line;

use super::commands::Command;
use crate::Key;
use crate::draw::{Hint, widgets};
use crate::shell::Context;

/// What a click stands for.
#[derive(Debug, Clone, Copy)]
pub(super) enum Click {
    Command(Command),
    Key(Key),
    /// A row of the open dialog.
    Row(usize),
}

/// The parts of a frame that can be clicked.
pub(super) type Buttons = Vec<(Rect, Click)>;

pub(super) fn button_at(buttons: &Buttons, position: Position) -> Option<Click> {
    buttons.iter().rev().find(|(area, _)| area.contains(position)).map(|&(_, click)| click)
}

/// A key of a dialog, as a button.
pub(super) const fn key_button(name: &'static str, action: &'static str, key: Key) -> (Hint, Click) {
    (Hint::new(name, action), Click::Key(key))
}

/// The frame that is being drawn, with its buttons so far.
pub(super) struct Surface<'a> {
    pub(super) frame: &'a mut Frame,
    pub(super) context: &'a Context,
    pub(super) buttons: Buttons,
}

impl Surface<'_> {
    pub(super) fn button(&mut self, line: Line, area: Rect, click: Click) {
        widgets::lines([line], area, self.frame);
        self.buttons.push((area, click));
    }

    /// As many of `keys` as fit, centred in the row `area`.
    pub(super) fn button_row(&mut self, keys: &[(Hint, Click)], area: Rect) {
        const GAP: u16 = 2;
        let mut width = 0;
        let mut fitting = Vec::new();
        for (hint, click) in keys {
            let line = widgets::hint_line(std::slice::from_ref(hint), u16::MAX);
            let own = line.width() as u16;
            if width + own <= area.width {
                fitting.push((line, Rect { x: width, width: own, ..area }, *click));
                width += own + GAP;
            }
        }
        let left = area.x + (area.width - width.saturating_sub(GAP)) / 2;
        for (line, place, click) in fitting {
            self.button(line, Rect { x: left + place.x, ..place }, click);
        }
    }
}
