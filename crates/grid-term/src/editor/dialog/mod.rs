//! What opens over the maze: a question, a form, or the list of mazes to start from.

mod field;
mod form;
mod picker;
mod question;

use grid_core::Dir;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;
use unicode_width::UnicodeWidthChar;

pub(super) use form::Form;
pub(super) use picker::Picker;
pub(super) use question::{Answer, Question};

use super::draw::button_row;
use super::file::Sheet;
use super::mouse::{Buttons, Click};
use crate::draw::{Hint, Look, widgets};
use crate::{Cabinet, Key};

#[derive(Debug)]
pub(super) enum Dialog {
    Question(Question),
    Form(Form, Purpose),
    Picker(Box<Picker>),
}

/// What a form is for.
#[derive(Debug, Clone, Copy)]
pub(super) enum Purpose {
    Resize,
    Settings,
    Name,
}

/// What a key did to a dialog. All but `Stay` close it.
#[derive(Debug)]
pub(super) enum Reply {
    Stay,
    Cancel,
    Answer(Answer),
    Filled,
    Chosen(Box<Sheet>),
}

impl Dialog {
    pub(super) fn key<C: Cabinet>(&mut self, key: Key) -> Reply {
        match self {
            _ if key == Key::Esc => Reply::Cancel,
            Self::Question(question) => question.key(key),
            Self::Form(form, _) => form.key(key),
            Self::Picker(picker) => picker.key::<C>(key),
        }
    }

    pub(super) fn click<C: Cabinet>(&mut self, row: usize) -> Reply {
        match self {
            Self::Question(question) => question.answer(row),
            Self::Form(form, _) => form.click(row),
            Self::Picker(picker) => picker.click::<C>(row),
        }
    }

    pub(super) fn draw<C: Cabinet>(
        &self,
        area: Rect,
        look: Look,
        buffer: &mut Buffer,
        buttons: &mut Buttons,
    ) {
        match self {
            Self::Question(question) => question.card(area).draw(C::ABOUT.accent, area, buffer, buttons),
            Self::Form(form, _) => form.card(area).draw(C::ABOUT.accent, area, buffer, buttons),
            Self::Picker(picker) => picker.draw::<C>(area, look, buffer, buttons),
        }
    }
}

/// A framed list with words above or below it. In a low window the list scrolls and the words are cut.
struct Card {
    title: &'static str,
    width: u16,
    above: Vec<Line<'static>>,
    rows: Vec<String>,
    selected: usize,
    below: Vec<Line<'static>>,
    keys: Vec<(Hint, Click)>,
}

impl Card {
    /// The columns for text in a card that would like `wanted`.
    fn width_in(window: Rect, wanted: u16) -> u16 {
        wanted.min(window.width.saturating_sub(4))
    }

    fn draw(mut self, accent: Color, window: Rect, buffer: &mut Buffer, buttons: &mut Buttons) {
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
        widgets::dialog(lines, accent, window, buffer);
        shown.zip(first_row..).for_each(|(row, y)| buttons.add(widgets::row(inside, y), Click::Row(row)));
        button_row(&self.keys, widgets::last_row(inside), buffer, buttons);
    }
}

/// `text` in lines of `width`, broken between words where it can be: a path has none.
fn wrapped(text: &str, width: u16, color: Color) -> Vec<Line<'static>> {
    let (mut lines, mut rest) = (Vec::new(), text.trim());
    while !rest.is_empty() {
        let mut columns = 0;
        let mut ends = rest.char_indices().map(|(at, c)| {
            columns += c.width().unwrap_or(0);
            (at, columns)
        });
        let end = match ends.find(|&(at, columns)| at > 0 && columns > width.into()) {
            Some((at, _)) if rest[at..].starts_with(' ') => at,
            Some((at, _)) => rest[..at].rfind(' ').unwrap_or(at),
            None => rest.len(),
        };
        lines.push(Line::from(rest[..end].to_owned()).fg(color));
        rest = rest[end..].trim_start();
    }
    lines
}

/// The row that `key` leads to from `row`, in a list of `count`.
fn row_after(key: Key, row: usize, count: usize) -> Option<usize> {
    match key {
        Key::Arrow(Dir::Up) | Key::BackTab => Some((row + count - 1) % count),
        Key::Arrow(Dir::Down) | Key::Tab => Some((row + 1) % count),
        Key::Home | Key::PageUp => Some(0),
        Key::End | Key::PageDown => Some(count - 1),
        _ => None,
    }
}
