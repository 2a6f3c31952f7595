use std::path::PathBuf;

use ratatui::layout::Rect;

use super::{Card, Reply, row_after, wrapped};
use crate::Key;
use crate::draw::{Hint, palette};
use crate::editor::commands::Command;
use crate::editor::flow::Destination;
use crate::editor::mouse::Click;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(in crate::editor) enum Answer {
    Do(Command),
    Stay,
    Discard,
    Overwrite(Destination),
    Reload(PathBuf),
    Recover,
    Later,
    Forget,
}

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
            _ => self
                .answers
                .iter()
                .position(|answer| Key::Char(answer.0) == key)
                .map_or(Reply::Stay, |row| self.answer(row)),
        }
    }

    pub(super) fn answer(&self, row: usize) -> Reply {
        self.answers.get(row).map_or(Reply::Stay, |(_, _, answer)| Reply::Answer(answer.clone()))
    }

    pub(super) fn card(&self, window: Rect) -> Card {
        let width = Card::width_in(window, if self.text.len() > 40 { 48 } else { 30 });
        Card {
            title: self.title,
            width,
            above: wrapped(&self.text, width, palette::WHITE),
            rows: self.answers.iter().map(|(key, words, _)| format!("{key} {words}")).collect(),
            selected: self.selected,
            below: Vec::new(),
            keys: vec![
                (Hint::new("enter", "choose"), Click::Key(Key::Enter)),
                (Hint::new("esc", "back"), Click::Key(Key::Esc)),
            ],
        }
    }
}
