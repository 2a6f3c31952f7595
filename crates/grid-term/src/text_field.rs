//! One line of text with a cursor, for every place where the player types.

use grid_core::{Dir, text};
use tui_input::{Input, InputRequest};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::draw::Hint;
use crate::terminal::Key;

#[derive(Debug)]
pub(crate) struct TextField {
    input: Input,
    /// The most characters that can be typed.
    limit: usize,
}

impl TextField {
    pub(crate) const HINTS: [Hint; 2] = [Hint::new("enter", "done"), Hint::new("esc", "cancel")];

    pub(crate) fn new(text: impl Into<String>, limit: usize) -> Self {
        Self { input: Input::new(text.into()), limit }
    }

    pub(crate) fn text(&self) -> &str {
        self.input.value()
    }

    pub(crate) fn key(&mut self, key: Key) {
        let has_room = self.text().chars().count() < self.limit;
        self.input.handle(match key {
            Key::Char(typed) if has_room && !typed.is_control() => InputRequest::InsertChar(typed),
            Key::Arrow(Dir::Left) => InputRequest::GoToPrevChar,
            Key::Arrow(Dir::Right) => InputRequest::GoToNextChar,
            Key::Home | Key::Ctrl('a') => InputRequest::GoToStart,
            Key::End | Key::Ctrl('e') => InputRequest::GoToEnd,
            Key::Backspace => InputRequest::DeletePrevChar,
            Key::Delete => InputRequest::DeleteNextChar,
            Key::Ctrl('w') => InputRequest::DeletePrevWord,
            Key::Ctrl('u') => InputRequest::DeleteLine,
            _ => return,
        });
    }

    /// The text with its cursor, safe to print, and cut to `width` columns with the cursor among them.
    pub(crate) fn shown(&self, width: usize) -> String {
        let whole = text::plain(self.text(), usize::MAX);
        let cursor = whole.char_indices().nth(self.input.cursor()).map_or(whole.len(), |(at, _)| at);
        let (before, after) = whole.split_at(cursor);
        let mark = if after.is_empty() { '_' } else { '│' };
        let mut shown = format!("{}{mark}{after}", tail(before, width.saturating_sub(1)));
        while shown.width() > width {
            shown.pop();
        }
        shown
    }
}

/// As much of the end of `text` as fits in `width` columns.
pub(crate) fn tail(text: &str, width: usize) -> &str {
    let mut columns = 0;
    let fitting = text.char_indices().rev().take_while(|&(_, c)| {
        columns += c.width().unwrap_or(1);
        columns <= width
    });
    fitting.last().map_or("", |(at, _)| &text[at..])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typing_happens_at_the_cursor_up_to_the_limit() {
        let mut field = TextField::new("aé漢", 4);
        let left = Key::Arrow(Dir::Left);
        let steps =
            [(left, "aé│漢"), (Key::Char('x'), "aéx│漢"), (Key::Char('y'), "aéx│漢"), (Key::Delete, "aéx_")];
        for (key, shown) in steps.into_iter().chain([(Key::Backspace, "aé_"), (Key::Home, "│aé")]) {
            field.key(key);
            assert_eq!(field.shown(20), shown);
        }
    }

    #[test]
    fn the_cursor_of_a_long_text_stays_in_view() {
        assert_eq!(TextField::new("abc漢\x1b", 9).shown(5), "c漢?_");
    }
}
