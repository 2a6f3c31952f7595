//! What opens over the maze: a question, a form, or the list of mazes to start from.

mod field;
mod form;
mod list_box;
mod picker;
mod question;
mod reply;

use ratatui::layout::Rect;

pub(super) use form::InputForm;
pub(super) use picker::Picker;
pub(super) use question::QuestionList;
pub(super) use reply::{Answer, Reply};

use super::buttons::Surface;
use crate::Key;

#[derive(Debug)]
pub(super) enum Dialog {
    Question(QuestionList),
    Form(InputForm, Purpose),
    Picker(Box<Picker>),
}

/// What a form is for.
#[derive(Debug, Clone, Copy)]
pub(super) enum Purpose {
    Resize,
    Settings,
    Name,
}

impl Dialog {
    pub(super) fn key(&mut self, key: Key) -> Reply {
        match self {
            Self::Picker(picker) => picker.key(key),
            _ if key == Key::Esc => Reply::Cancel,
            Self::Question(question) => question.key(key),
            Self::Form(form, _) => form.key(key),
        }
    }

    pub(super) fn is_taking_text(&self) -> bool {
        match self {
            Self::Question(_) => false,
            Self::Form(..) => true,
            Self::Picker(picker) => picker.dialog.as_ref().is_some_and(Self::is_taking_text),
        }
    }

    pub(super) fn click(&mut self, row: usize) -> Reply {
        match self {
            Self::Question(question) => question.answer(row),
            Self::Form(form, _) => form.click(row),
            Self::Picker(picker) => picker.click(row),
        }
    }

    pub(super) fn draw(&self, area: Rect, surface: &mut Surface) {
        match self {
            Self::Question(question) => question.list_box(area).draw(area, surface),
            Self::Form(form, _) => form.list_box(area).draw(area, surface),
            Self::Picker(picker) => picker.draw(area, surface),
        }
    }
}
