use ratatui::layout::Rect;

use super::list_box::{ListBox, wrapped};
use super::reply::{Answer, Reply};
use crate::Key;
use crate::draw::palette;
use crate::editor::buttons::key_button;
use crate::shell::{Press, Question, row_after};

/// A question whose answers are a list, for the arrows and the mouse too. The first is always a safe one.
#[derive(Debug)]
pub(in crate::editor) struct QuestionList {
    question: Question<Answer>,
    selected: usize,
}

impl QuestionList {
    pub(in crate::editor) const fn new(question: Question<Answer>) -> Self {
        Self { question, selected: 0 }
    }

    pub(super) fn key(&mut self, key: Key) -> Reply {
        self.selected =
            row_after(Press::text(key), self.selected, self.question.answers.len()).unwrap_or(self.selected);
        match key {
            Key::Enter | Key::Char(' ') => self.answer(self.selected),
            _ => self.question.answer(key).map_or(Reply::Stay, Reply::Answer),
        }
    }

    pub(super) fn answer(&self, row: usize) -> Reply {
        self.question.answers.get(row).map_or(Reply::Stay, |(_, _, answer)| Reply::Answer(answer.clone()))
    }

    pub(super) fn list_box(&self, window: Rect) -> ListBox {
        let width = ListBox::width_in(window, if self.question.text.len() > 40 { 48 } else { 30 });
        ListBox {
            title: self.question.title,
            width,
            above: wrapped(&self.question.text, width, palette::WHITE),
            rows: self.question.hints().iter().map(|hint| format!("{} {}", hint.key, hint.action)).collect(),
            selected: self.selected,
            below: Vec::new(),
            keys: vec![key_button("enter", "choose", Key::Enter), key_button("esc", "back", Key::Esc)],
        }
    }
}
