//! The first screen: what to play, and how.

mod draw;
mod maze_list;
mod saved_game;

use grid_core::Dir;
use grid_play::draw::Frame;
use ratatui::layout::Rect;

use crate::bots::Autopilot;
use crate::catalog::fresh_seed;
use crate::draw::widgets::step_round;
use crate::draw::{Hint, stage};
use crate::editor::Editor;
use crate::shell::{Action, Context, Go, Halt, Help, Play, PlayOptions, Press, Scores, Screen, Settings};
use crate::store::{Choices, Places};
use crate::{Cabinet, Failure, Key, LaunchRequest, MenuOption};
use maze_list::MazeList;
use saved_game::SavedGame;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Row {
    Play,
    Continue,
    Maze,
    /// One of the game's own options, by its index.
    Option(usize),
    Demo,
    Editor,
    Scores,
    Settings,
    Exit,
}

pub(crate) struct Menu<C: Cabinet> {
    mazes: MazeList,
    /// The game's options, each with the index of its chosen value.
    options: Vec<(MenuOption<C::Flags>, usize)>,
    row: Row,
    /// Whether the list of mazes is open in place of the rows.
    is_browsing: bool,
    /// The seed that the player gave, for every game.
    seed: Option<u64>,
    saved_game: Option<SavedGame<C>>,
    /// The choices as they were last read or written.
    remembered: Choices,
}

impl<C: Cabinet> Menu<C> {
    /// With Play selected, and the maze called `selected` if it is on offer.
    pub(crate) fn new(selected: Option<&str>, seed: Option<u64>) -> Self {
        Self {
            mazes: MazeList::load::<C>(selected, seed.unwrap_or_else(fresh_seed)),
            options: C::options().into_iter().map(|option| (option, 0)).collect(),
            row: Row::Play,
            is_browsing: false,
            seed,
            saved_game: None,
            remembered: Choices::default(),
        }
    }

    /// Takes up the last options, the last maze if `recalls_maze`, and any saved game.
    pub(crate) fn recall(&mut self, recalls_maze: bool, context: &mut Context) {
        if let Some(last) = context.store.choices() {
            if recalls_maze {
                self.mazes.select(&last.maze);
            }
            for (option, value) in &mut self.options {
                // Release 1 wrote the ids with a capital.
                let chosen = last
                    .options
                    .iter()
                    .find(|(id, _)| id.eq_ignore_ascii_case(option.id))
                    .map(|(_, value)| value);
                *value = option.values.iter().position(|value| Some(value) == chosen).unwrap_or(0);
            }
        }
        self.remembered = self.choices();
        self.look_for_save(context);
    }

    fn choices(&self) -> Choices {
        let pair =
            |(option, value): &(MenuOption<_>, usize)| (option.id.into(), option.values[*value].clone());
        Choices { maze: self.mazes.item().name(), options: self.options.iter().map(pair).collect() }
    }

    fn remember(&mut self, context: &mut Context) {
        if self.choices() != self.remembered {
            self.remembered = self.choices();
            context.store.remember(self.choices());
        }
    }

    fn look_for_save(&mut self, context: &mut Context) {
        self.saved_game = SavedGame::find(&mut context.store);
        if matches!(self.row, Row::Play | Row::Continue) {
            self.row = self.first_row();
        }
    }

    /// Enter must not cost a saved game. A player who gave a seed wants a new one.
    const fn first_row(&self) -> Row {
        if self.saved_game.is_some() && self.seed.is_none() { Row::Continue } else { Row::Play }
    }

    fn resume(&mut self, context: &mut Context) -> Go {
        let Some(play) = Play::<C>::resume(context) else {
            self.look_for_save(context);
            return Go::Stay;
        };
        self.row = Row::Play;
        Go::to(play)
    }

    fn rows(&self) -> Vec<Row> {
        let options = (0..self.options.len()).map(Row::Option);
        let first = [Some(Row::Play), self.saved_game.as_ref().map(|_| Row::Continue), Some(Row::Maze)];
        let last = [Row::Demo, Row::Editor, Row::Scores, Row::Settings, Row::Exit];
        first.into_iter().flatten().chain(options).chain(last).collect()
    }

    /// Looks in the user's folder again, and draws another seed.
    fn reload(&mut self) {
        self.mazes =
            MazeList::load::<C>(Some(&self.mazes.item().name()), self.seed.unwrap_or_else(fresh_seed));
    }

    fn start(&self, autopilot: Option<Autopilot>, context: &mut Context) -> Result<Play<C>, Failure> {
        let mut flags = C::Flags::default();
        for (option, value) in self.options.iter().filter(|(_, value)| *value != 0) {
            (option.apply)(&mut flags, *value);
        }
        let (seed, is_seed_given) = (self.mazes.seed, self.seed.is_some());
        let chosen = Some(self.mazes.item().launch::<C>(seed)?);
        let launch = C::launch(
            &flags,
            LaunchRequest { chosen, seed, is_seed_given, room: stage::room_for_cells(context.window) },
        )?;
        Ok(Play::start(
            launch,
            PlayOptions { autopilot, keeps_seed: is_seed_given, is_trial: false },
            context,
        )?)
    }

    fn play(&mut self, autopilot: Option<Autopilot>, context: &mut Context) -> Go {
        if self.mazes.card::<C>(self.mazes.selected).is_broken() {
            return Go::Stay;
        }
        match self.start(autopilot, context) {
            Ok(play) => {
                let play = if self.row == Row::Demo { play.with_intro(context) } else { play };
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
            Row::Continue => return self.resume(context),
            Row::Maze => self.is_browsing = true,
            Row::Option(_) => self.steer(Dir::Right),
            Row::Demo => return self.play(Some(Autopilot::best()), context),
            Row::Editor => return Go::to(Editor::<C>::new(None, Places::find(), context)),
            Row::Scores => return Go::to(Scores::<C>::new(context)),
            Row::Settings => return Go::to(Settings::new(C::ABOUT.accent)),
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
            // Another maze is for a new game.
            Row::Continue if dir.is_horizontal() => {
                self.row = Row::Play;
                self.steer(dir);
            }
            _ if dir.is_horizontal() || self.is_browsing => {
                self.mazes.selected = step_round(self.mazes.selected, self.mazes.len(), dir);
            }
            _ => {
                let rows = self.rows();
                let index = rows.iter().position(|&row| row == self.row).unwrap_or(0);
                self.row = rows[step_round(index, rows.len(), dir)];
            }
        }
    }
}

impl<C: Cabinet> Screen for Menu<C> {
    fn draw(&mut self, area: Rect, frame: &mut Frame, context: &Context) {
        self.draw_menu(area, frame, context);
    }

    fn press(&mut self, press: Press, context: &mut Context) -> Go {
        match (press.key, press.steering()) {
            (Key::Enter | Key::Char(' '), _) => return self.enter(context),
            (Key::Esc, _) => (self.row, self.is_browsing) = (self.first_row(), false),
            (Key::Home | Key::PageUp, _) if self.is_browsing => self.mazes.selected = 0,
            (Key::End | Key::PageDown, _) if self.is_browsing => self.mazes.selected = self.mazes.len() - 1,
            (_, Some(Action::Steer(dir))) => self.steer(dir),
            (_, Some(Action::Restart)) => self.reload(),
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

    fn halt(&mut self, _: Halt, context: &mut Context) {
        self.remember(context);
    }

    fn uncover(&mut self, context: &mut Context) {
        self.reload();
        self.look_for_save(context);
    }

    fn close(&mut self, context: &mut Context) {
        self.remember(context);
    }
}
