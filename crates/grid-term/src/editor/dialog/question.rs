use ratatui::layout::Rect;

use super::list_box::{ListBox, row_after, wrapped};
use super::reply::{Answer, Reply};
use crate::Key;
use crate::draw::palette;
use crate::editor::buttons::key_button;

/// A few words and a list of answers, each with its key. The first is always a safe one.
#[derive(Debug)]
pub(in crate::editor) struct Question {
    title: &'static str,
    text: String,
    answers: Vec<(char, &'static str, Answer)>,
    selected: usize,
}

impl Question {
    pub(in crate::editor) fn new(
        title: &'static str,
        text: String,
        answers: Vec<(char, &'static str, Answer)>,
    ) -> Self {
        Self { title, text, answers, selected: 0 }
    }

    pub(super) fn key(&mut self, key: Key) -> Reply {
        self.selected = row_after(key, self.selected, self.answers.len()).unwrap_or(self.selected);
        match key {
            Key::Enter | Key::Char(' ') => self.answer(self.selected),
            _ => self.answer(self.answers.iter().take_while(|answer| Key::Char(answer.0) != key).count()),
        }
    }

    pub(super) fn answer(&self, row: usize) -> Reply {
        self.answers.get(row).map_or(Reply::Stay, |(_, _, answer)| Reply::Answer(answer.clone()))
    }

    pub(super) fn list_box(&self, window: Rect) -> ListBox {
        let width = ListBox::width_in(window, if self.text.len() > 40 { 48 } else { 30 });
        ListBox {
            title: self.title,
            width,
            above: wrapped(&self.text, width, palette::WHITE),
            rows: self.answers.iter().map(|(key, words, _)| format!("{key} {words}")).collect(),
            selected: self.selected,
            below: Vec::new(),
            keys: vec![key_button("enter", "choose", Key::Enter), key_button("esc", "back", Key::Esc)],
        }
    }
}
