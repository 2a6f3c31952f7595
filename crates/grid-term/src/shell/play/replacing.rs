//! Each maze, course and pack has one save, which a new game replaces only if the player says so.

use grid_play::{Action, Launch};

use super::Play;
use crate::shell::{Context, Go, Press};
use crate::store::{Save, SaveSummary};
use crate::{Cabinet, Entry, Key};

/// What the save of `launch` is filed under. A level that is also a built-in maze counts as that, however it was reached.
pub(super) fn slot<C: Cabinet>(launch: &Launch) -> String {
    let Some(course) = &launch.levels.name else { return launch.slot.clone() };
    let of_level = |entry| match entry {
        Entry::Maze { name, level_of, .. } if level_of == Some((course, launch.level)) => Some(name),
        _ => None,
    };
    C::catalog().into_iter().find_map(of_level).unwrap_or(course).to_owned()
}

impl<C: Cabinet> Play<C> {
    pub(super) fn other_save(&self, context: &Context) -> Option<SaveSummary> {
        let slot = self.is_scored().then(|| slot::<C>(self.round.launch()))?;
        context.store.saved_games().into_iter().find(|save| save.slot == slot && save.id != self.id)
    }

    pub(super) fn make_room(&mut self, context: &mut Context) {
        let Some(other) = self.other_save(context) else { return };
        // The progress leads back to a listed level that was saved before its first step.
        let is_bookmark = |save: Save| save.replay.ticks() == 0 && save.replay.setup().players() == 1;
        if self.round.launch().levels.count() > 0
            && context.store.peek_save(other.id).is_some_and(is_bookmark)
        {
            context.store.give_up(other.id, &context.name);
        } else {
            self.in_the_way = Some(other);
        }
    }

    pub(super) fn answer_replace(&mut self, press: Press, context: &mut Context) -> Go {
        let Some(other) = self.in_the_way.as_ref().map(|save| save.id) else { return Go::Stay };
        match (press.action, press.key.as_command()) {
            (_, Key::Char('y')) => {
                self.in_the_way = None;
                context.store.give_up(other, &context.name);
                self.begin(context);
                self.show_foreword(context);
            }
            (Some(Action::Confirm), _) | (_, Key::Char('n')) => match Self::resume(other, context) {
                Some(saved) => *self = saved,
                None => self.in_the_way = None,
            },
            (Some(Action::Back), _) => return Go::Back,
            _ => {}
        }
        Go::Stay
    }
}
