use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;

use crate::draw::{Hint, widgets};
use crate::editor::buttons::{Click, Surface};

/// A framed list with words above or below it. In a low window the list scrolls and the words are cut.
pub(super) struct ListBox {
    pub(super) title: &'static str,
    pub(super) width: u16,
    pub(super) above: Vec<Line<'static>>,
    pub(super) rows: Vec<String>,
    pub(super) selected: usize,
    pub(super) below: Vec<Line<'static>>,
    pub(super) keys: Vec<(Hint, Click)>,
}

impl ListBox {
    /// The columns for text in a box that would like `wanted`.
    pub(super) fn width_in(window: Rect, wanted: u16) -> u16 {
        wanted.min(window.width.saturating_sub(4))
    }

    pub(super) fn draw(mut self, window: Rect, surface: &mut Surface) {
        let accent = surface.context.spec.accent;
        let room = usize::from(window.height.saturating_sub(4));
        let for_words = room.saturating_sub(self.rows.len().min(3));
        for words in [&mut self.above, &mut self.below] {
            words.truncate(for_words);
        }
        let words = self.above.len() + self.below.len();
        // A long list scrolls a little sooner, to stay apart from the words.
        let for_rows = room.saturating_sub(words + usize::from(words > 0 && room > words + 8));
        let shown = widgets::visible(self.rows.len(), self.selected, for_rows as u16);
        let mut spare = room.saturating_sub(words + shown.len());
        let mut gap = |is_wanted: bool| {
            let fits = is_wanted && spare > 0;
            spare -= usize::from(fits);
            fits.then(Line::default)
        };
        let gaps = [gap(!self.above.is_empty()), gap(!self.below.is_empty()), gap(true), gap(true)];
        let [over_rows, under_rows, over_keys, under_title] = gaps;

        let mut lines = vec![widgets::heading(self.title, accent)];
        lines.extend(under_title.into_iter().chain(self.above).chain(over_rows));
        let first_row = lines.len() as u16;
        lines.extend(
            shown.clone().map(|row| widgets::list_row(&self.rows[row], row == self.selected, accent)),
        );
        lines.extend(under_rows.into_iter().chain(self.below).chain(over_keys));
        lines.push(" ".repeat(self.width.into()).into());

        let size = widgets::dialog_size(&lines);
        let padding = if size.width > window.width { 2 } else { 3 };
        let inside = widgets::centred(window, size).inner(Margin::new(padding, 1));
        widgets::dialog(lines, accent, window, surface.frame);
        surface
            .buttons
            .extend(shown.zip(first_row..).map(|(row, y)| (widgets::row(inside, y), Click::Row(row))));
        surface.button_row(&self.keys, widgets::last_row(inside));
    }
}

/// `text` in lines of `width`, broken between words where it can be: a path has none.
pub(super) fn wrapped(text: &str, width: u16, color: Color) -> Vec<Line<'static>> {
    crate::draw::widgets::wrap(text, width).into_iter().map(|line| Line::from(line).fg(color)).collect()
}
