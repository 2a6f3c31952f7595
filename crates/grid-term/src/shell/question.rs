//! A question with a key for each answer.

use grid_play::draw::Frame;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::screen::{Go, Help, Screen};
use super::{Context, Press};
use crate::Key;
use crate::draw::{Color, Hint, palette, widgets};

#[derive(Debug)]
pub(crate) struct Question<A> {
    pub(crate) title: &'static str,
    pub(crate) text: String,
    /// Each with its key and its words.
    pub(crate) answers: Vec<(Key, &'static str, A)>,
}

impl<A: Clone> Question<A> {
    pub(crate) fn answer(&self, key: Key) -> Option<A> {
        self.answers.iter().find(|(own, ..)| *own == key.as_command()).map(|(.., answer)| answer.clone())
    }

    pub(crate) fn hints(&self) -> Vec<Hint> {
        let hint = |&(key, words, _): &(Key, _, _)| match key {
            Key::Char(letter) => Hint::named(letter.to_string(), words),
            _ => Hint::new(if key == Key::Enter { "enter" } else { "esc" }, words),
        };
        self.answers.iter().map(hint).collect()
    }

    /// The inside of its box, with the answers in a row.
    pub(crate) fn lines(&self, color: Color, width: u16) -> Vec<Line<'static>> {
        let mut lines = vec![widgets::heading(self.title, color)];
        lines.extend(self.text.lines().map(|line| Line::from(line.to_owned()).centered()));
        lines.extend([Line::default(), widgets::hint_line(&self.hints(), width).centered()]);
        lines
    }
}

impl Question<bool> {
    pub(crate) fn yes_or_no(title: &'static str, text: &str) -> Self {
        Self {
            title,
            text: text.to_owned(),
            answers: vec![(Key::Char('y'), "yes", true), (Key::Char('n'), "no", false)],
        }
    }
}

/// A question as a box over the screen that it interrupts, with what a yes does.
pub(crate) struct Confirm<F: FnMut(&mut Context) -> Go>(pub(crate) Question<bool>, pub(crate) F);

impl<F: FnMut(&mut Context) -> Go> Screen for Confirm<F> {
    fn draw(&mut self, area: Rect, frame: &mut Frame, _: &Context) {
        widgets::dialog(self.0.lines(palette::WHITE, area.width), palette::ORANGE, area, frame);
    }

    /// Fingers are still on the keys of the game, so none of those may answer.
    fn press(&mut self, press: Press, context: &mut Context) -> Go {
        match self.0.answer(press.key) {
            Some(true) => (self.1)(context),
            None if press.key != Key::Esc => Go::Stay,
            _ => Go::Back,
        }
    }

    fn help(&self, _: &Context) -> Option<Help> {
        None
    }

    fn is_taking_text(&self) -> bool {
        true
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
