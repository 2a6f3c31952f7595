//! The first screen: what to play, and how.

mod draw;
mod shelf;

use grid_core::Dir;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::help::Help;
use super::keymap::Action;
use super::screen::{Go, Screen};
use super::{Context, Play, Terms};
use crate::catalog::fresh_seed;
use crate::draw::{Hint, stage};
use crate::editor::Editor;
use crate::pilot::Autopilot;
use crate::store::Places;
use crate::{Cabinet, Failure, Key, MenuOption, Wish};
use shelf::Shelf;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Row {
    Play,
    Maze,
    /// One of the game's own options, by its index.
    Option(usize),
    Demo,
    Editor,
    Exit,
}

pub(crate) struct Menu<C: Cabinet> {
    shelf: Shelf,
    /// The game's options, each with the index of its chosen value.
    options: Vec<(MenuOption<C::Flags>, usize)>,
    row: Row,
    /// Whether the list of mazes is open in place of the rows.
    is_browsing: bool,
    /// The seed that the player gave, for every game.
    seed: Option<u64>,
}

impl<C: Cabinet> Menu<C> {
    /// With Play selected, and the maze called `selected` if it is on offer.
    pub(crate) fn new(selected: Option<&str>, seed: Option<u64>) -> Self {
        Self {
            shelf: Shelf::stock::<C>(selected, seed.unwrap_or_else(fresh_seed)),
            options: C::options().into_iter().map(|option| (option, 0)).collect(),
            row: Row::Play,
            is_browsing: false,
            seed,
        }
    }

    fn rows(&self) -> Vec<Row> {
        let options = (0..self.options.len()).map(Row::Option);
        [Row::Play, Row::Maze].into_iter().chain(options).chain([Row::Demo, Row::Editor, Row::Exit]).collect()
    }

    /// Looks in the user's folder again, and draws another seed.
    fn restock(&mut self) {
        self.shelf =
            Shelf::stock::<C>(Some(&self.shelf.offer().name()), self.seed.unwrap_or_else(fresh_seed));
    }

    fn start(&self, autopilot: Option<Autopilot>, context: &mut Context) -> Result<Play<C>, Failure> {
        let mut flags = C::Flags::default();
        for (option, value) in self.options.iter().filter(|(_, value)| *value != 0) {
            (option.apply)(&mut flags, *value);
        }
        let (seed, is_seed_given) = (self.shelf.seed, self.seed.is_some());
        let chosen = Some(self.shelf.offer().plan::<C>(seed)?);
        let plan = C::plan(
            &flags,
            Wish { chosen, seed, is_seed_given, room: stage::room_for_cells(context.window) },
        )?;
        Ok(Play::start(plan, Terms { autopilot, keeps_seed: is_seed_given, is_trial: false }, context)?)
    }

    fn play(&mut self, autopilot: Option<Autopilot>, context: &mut Context) -> Go {
        if self.shelf.card::<C>(self.shelf.selected).is_broken {
            return Go::Stay;
        }
        match self.start(autopilot, context) {
            Ok(play) => {
                (self.row, self.is_browsing) = (Row::Play, false);
                return Go::to(play);
            }
            Err(failure) => context.tell(failure.into_message()),
        }
        Go::Stay
    }

    fn enter(&mut self, context: &mut Context) -> Go {
        match self.row {
            _ if self.is_browsing => return self.play(None, context),
            Row::Play => return self.play(None, context),
            Row::Maze => self.is_browsing = true,
            Row::Option(_) => self.steer(Dir::Right),
            Row::Demo => return self.play(Some(Autopilot::best()), context),
            Row::Editor => return Go::to(Editor::<C>::new(None, Places::find(), context)),
            Row::Exit => return Go::Quit,
        }
        Go::Stay
    }

    fn steer(&mut self, dir: Dir) {
        match self.row {
            Row::Option(index) if dir.is_horizontal() => {
                let (option, value) = &mut self.options[index];
                *value = step_round(*value, option.values.len(), dir);
            }
            _ if dir.is_horizontal() || self.is_browsing => {
                self.shelf.selected = step_round(self.shelf.selected, self.shelf.len(), dir);
            }
            _ => {
                let rows = self.rows();
                let index = rows.iter().position(|&row| row == self.row).unwrap_or(0);
                self.row = rows[step_round(index, rows.len(), dir)];
            }
        }
    }
}

/// The index before or after `index` in a list of `count`, round its ends.
pub(super) const fn step_round(index: usize, count: usize, dir: Dir) -> usize {
    (index + if matches!(dir, Dir::Up | Dir::Left) { count - 1 } else { 1 }) % count
}

impl<C: Cabinet> Screen for Menu<C> {
    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        self.draw_menu(area, buffer, context);
    }

    fn key(&mut self, key: Key, context: &mut Context) -> Go {
        match (key, context.keys.action(key)) {
            (Key::Enter | Key::Char(' '), _) => return self.enter(context),
            (Key::Esc, _) => (self.row, self.is_browsing) = (Row::Play, false),
            (_, Some(Action::Steer(dir))) => self.steer(dir),
            (_, Some(Action::Restart)) => self.restock(),
            _ => {}
        }
        Go::Stay
    }

    fn help(&self, context: &Context) -> Option<Help> {
        let hints = vec![
            Hint::new("↑↓", "choose a row"),
            Hint::new("←→", "change it, or the maze"),
            Hint::new("enter", "start, or open the row"),
            context.keys.hint(Action::Restart, "another random maze"),
            context.keys.full_hint(Action::Quit, "quit"),
        ];
        Some(Help { intro: C::ABOUT.goal, hints, accent: C::ABOUT.accent })
    }

    fn uncover(&mut self, _: &mut Context) {
        self.restock();
    }
}
