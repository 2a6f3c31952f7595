//! What the rows of options come to: which are disabled, and the game that they make of the chosen maze.

use grid_core::Maze;
use grid_core::games::Course;

use super::{Menu, Row};
use crate::catalog::{Offer, start_at};
use crate::draw::stage;
use crate::shell::Context;
use crate::{Cabinet, Chosen, Failure, Launch, LaunchRequest};

/// A maze that the options put in the place of the chosen one.
#[derive(Debug, Clone)]
pub(super) struct Substitute {
    pub(super) title: String,
    pub(super) maze: Maze,
    pub(super) is_daily: bool,
}

/// All that a [`Substitute`] depends on: the flags, the item of the list, and the room in the window.
pub(super) type SubstituteKey<C> = (<C as Cabinet>::Flags, usize, (i32, i32));

impl<C: Cabinet> Menu<C> {
    /// The flags of the options that apply, and the indexes of those that do not.
    fn flags(&self) -> (C::Flags, Vec<usize>) {
        let card = self.mazes.card::<C>(self.mazes.selected()).ok();
        let maze = card.and_then(|card| card.maze::<C>(self.mazes.level::<C>()).ok());
        let chosen =
            maze.as_ref().map(|maze| Chosen { maze, is_course: self.mazes.with_levels::<C>().is_some() });
        let (mut flags, mut disabled) = (C::Flags::default(), Vec::new());
        for (index, (option, value)) in self.shown_options() {
            if chosen.is_some_and(|chosen| !(option.applies)(&flags, chosen)) {
                disabled.push(index);
            } else if *value != 0 {
                (option.apply)(&mut flags, *value);
            }
        }
        (flags, disabled)
    }

    pub(super) fn launch(&self, context: &Context) -> Result<Launch, Failure> {
        let (seed, is_seed_given) = (self.mazes.seed, self.seed.is_some());
        let offer =
            Offer::of::<C>(self.mazes.item(), seed).map_err(|refusal| Failure::Input(refusal.cause()))?;
        let level = self.mazes.with_levels::<C>().map(|_| self.mazes.level::<C>());
        let chosen = Some(start_at::<C>(offer.launch::<C>(seed), level)?);
        let room = stage::room_for_cells(context.window);
        C::launch(&self.flags().0, LaunchRequest { chosen, seed, is_seed_given, room })
    }

    pub(super) fn substitute(&self, context: &Context) -> Option<Substitute> {
        let key = (self.flags().0, self.mazes.selected(), stage::room_for_cells(context.window));
        if key.0 == C::Flags::default() {
            return None;
        }
        let find = || {
            // What is generated on the spot belongs to no list of levels that has a name.
            let launch = self.launch(context).ok().filter(|launch| launch.levels.name.is_none())?;
            let own =
                self.mazes.card::<C>(self.mazes.selected()).ok()?.maze::<C>(self.mazes.level::<C>()).ok()?;
            let Course::Mazes(mazes) = launch.setup.course() else { return None };
            let maze = mazes.first().filter(|maze| maze.tiles() != own.tiles())?.clone();
            Some(Substitute { title: launch.title, maze, is_daily: launch.is_daily })
        };
        let mut cached = self.substitute.borrow_mut();
        cached.take_if(|(old, _)| *old != key);
        cached.get_or_insert_with(|| (key, find())).1.clone()
    }

    pub(super) fn is_disabled(&self, row: Row, context: &Context) -> bool {
        match row {
            Row::Option(index) => self.flags().1.contains(&index),
            Row::Maze | Row::Level => self.substitute(context).is_some_and(|maze| maze.is_daily),
            _ => false,
        }
    }
}
