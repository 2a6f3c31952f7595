//! Each maze, course and pack has one save, which a new game replaces only if the player says so.

use grid_core::text;

use super::Play;
use crate::shell::{Context, Go, Press, Question};
use crate::store::{Save, SaveSummary};
use crate::{Key, TerminalGame};

#[derive(Clone)]
pub(super) enum Answer {
    Replace,
    Continue,
    Back,
}

pub(super) fn question(save: &SaveSummary, context: &Context) -> Question<Answer> {
    Question {
        title: "REPLACE THE SAVED GAME?",
        text: text::plain(&save.to_string(), usize::from(context.window.width - 6).min(50)),
        answers: vec![
            (Key::Char('y'), "yes", Answer::Replace),
            (Key::Enter, "continue it", Answer::Continue),
            (Key::Esc, "back", Answer::Back),
        ],
    }
}

impl<P: TerminalGame> Play<P> {
    pub(super) fn other_save(&self, context: &Context) -> Option<SaveSummary> {
        let slot = self.is_scored().then(|| self.round.launch().slot())?;
        context.store.saved_games().into_iter().find(|save| save.slot == slot && save.id != self.id)
    }

    pub(super) fn check_save_conflict(&mut self, context: &mut Context) {
        let Some(other) = self.other_save(context) else { return };
        // The progress leads back to a listed level that was saved before its first step.
        let is_bookmark = |save: Save| save.replay.ticks() == 0 && save.replay.setup().players() == 1;
        if self.round.launch().playlist.is_fixed()
            && context.store.peek_save(other.id).is_some_and(is_bookmark)
        {
            context.store.give_up(other.id, &context.name);
        } else {
            self.conflicting_save = Some(other);
        }
    }

    pub(super) fn answer_replace(&mut self, press: Press, context: &mut Context) -> Go {
        let Some(save) = &self.conflicting_save else { return Go::Stay };
        let (other, key) =
            (save.id, if press.key.as_command() == Key::Char('n') { Key::Enter } else { press.key });
        match question(save, context).answer(key) {
            Some(Answer::Replace) => {
                self.conflicting_save = None;
                context.store.give_up(other, &context.name);
                self.begin(context);
                self.show_intro(context);
            }
            Some(Answer::Continue) => match Self::resume(other, context) {
                Some(saved) => *self = saved,
                None => self.conflicting_save = None,
            },
            Some(Answer::Back) => return Go::Back,
            None => {}
        }
        Go::Stay
    }
}
