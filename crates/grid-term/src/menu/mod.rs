//! The first screen: what to play, and how.

mod draw;
mod lists;
mod maze_list;
mod options;
mod preview;
mod saved_game;

use std::cell::RefCell;
use std::path::Path;
use std::time::{Duration, Instant};

use chrono::{DateTime, NaiveDate, Timelike, Utc};
use grid_core::Dir;
use grid_core::format::Legend;
use grid_core::games::Setup;
use grid_play::draw::Frame;
use grid_play::{MenuOption, PlayRequest};
use ratatui::layout::{Rect, Size};

use crate::bots::Autopilot;
use crate::catalog::{CatalogItem, fresh_seed};
use crate::draw::Hint;
use crate::editor::Editor;
use crate::shell::{
    Action, Confirm, Context, Go, Halt, Help, Launcher, PlayOptions, Press, Question, Scores, Screen,
    Settings, row_after,
};
use crate::store::{Choices, Places};
use crate::{Failure, Key, Launch};
use maze_list::MazeList;
use saved_game::SavedGames;

const LEVEL: &str = MenuOption::LEVEL;

/// All that the preview of a generated maze depends on: the choices, the window, and the day of a challenge.
type PreviewKey = (Choices, Size, Option<NaiveDate>);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Page {
    Rows,
    Mazes,
    /// The levels of the selected pack or course, with the number of the one in hand.
    Levels(u32),
    /// The saved games, with the index of the one in hand.
    Saves(usize),
    /// The values of an option that can mix them, with its index and that of the value in hand.
    Mix(usize, usize),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Row {
    Play,
    Continue,
    Maze,
    Level,
    /// One of the game's own options, by its index.
    Option(usize),
    Daily,
    Demo,
    Editor,
    Scores,
    Settings,
    Exit,
}

pub(crate) struct Menu {
    launcher: Launcher,
    mazes: MazeList,
    options: Vec<MenuOption>,
    /// A cache of the generated preview.
    generated_preview: RefCell<Option<(PreviewKey, Option<Launch>)>>,
    row: Row,
    page: Page,
    /// The seed that the player gave, for every game.
    seed: Option<u64>,
    saves: SavedGames,
    /// When the daily challenge gives way to the next.
    midnight: Option<Instant>,
    /// The choices as they were last read or written.
    remembered: Choices,
}

impl Menu {
    /// With the last options and any saved game, and with the maze that is `named`, or else the last one.
    pub(crate) fn new(
        launcher: Launcher,
        named: Option<&Path>,
        seed: Option<u64>,
        context: &mut Context,
    ) -> Self {
        let mut menu = Self {
            launcher,
            mazes: load_mazes(seed, context),
            options: context.spec.menu_options(),
            generated_preview: RefCell::default(),
            row: Row::Play,
            page: Page::Rows,
            seed,
            saves: SavedGames::find(&context.store),
            midnight: None,
            remembered: Choices::default(),
        };
        menu.row = menu.first_row();
        menu.recall(&context.store.choices().unwrap_or_default(), named);
        menu.remembered = menu.choices();
        menu
    }

    fn recall(&mut self, last: &Choices, named: Option<&Path>) {
        // Release 1 wrote the ids with a capital.
        let chosen = |wanted| {
            last.options.iter().find(|(id, _)| id.eq_ignore_ascii_case(wanted)).map(|(_, value)| value)
        };
        for option in &mut self.options {
            option.choose(chosen(option.row.id).map_or("", String::as_str));
        }
        // Release 2 had the daily challenge among the modes.
        if self.row == Row::Play && chosen("mode").is_some_and(|mode| mode == "daily") {
            self.row = Row::Daily;
        }
        if let Some(name) = named {
            let id = CatalogItem::find(self.mazes.spec, name).ok().and_then(|item| item.id());
            return self.mazes.select_id(&id.unwrap_or_default());
        }
        self.mazes.select_id(&last.maze);
        let level = chosen(LEVEL).and_then(|level| level.parse().ok());
        self.mazes.picked = level.filter(|level| (2..=Setup::MAX_LEVEL).contains(level));
    }

    /// The game's options that are on show, each with its index.
    fn shown_options(&self) -> impl Iterator<Item = (usize, &MenuOption)> {
        self.options
            .iter()
            .enumerate()
            .filter(|(_, option)| option.is_shown(self.mazes.with_levels().is_some()))
    }

    fn choices(&self) -> Choices {
        let options = self.shown_options().map(|(_, option)| (option.row.id.into(), option.id()));
        let level = self.mazes.picked.map(|level| (LEVEL.into(), level.to_string()));
        Choices {
            maze: self.mazes.item().id().unwrap_or_default(),
            options: level.into_iter().chain(options).collect(),
        }
    }

    fn remember(&mut self, context: &mut Context) {
        if self.choices() != self.remembered {
            self.remembered = self.choices();
            context.store.remember(self.choices());
        }
    }

    fn look_for_save(&mut self, context: &Context) {
        self.saves = SavedGames::find(&context.store);
        if let Page::Saves(index) = self.page {
            self.page =
                self.saves.list.len().checked_sub(1).map_or(Page::Rows, |last| Page::Saves(index.min(last)));
        }
        if matches!(self.row, Row::Play | Row::Continue) {
            self.row = self.first_row();
        }
    }

    /// Enter must not cost a saved game. A player who gave a seed wants a new one.
    const fn first_row(&self) -> Row {
        if !self.saves.list.is_empty() && self.seed.is_none() { Row::Continue } else { Row::Play }
    }

    fn resume(&mut self, index: usize, context: &mut Context) -> Go {
        let Some(play) = (self.launcher.resume)(self.saves.list[index].id, context) else {
            self.look_for_save(context);
            return Go::Stay;
        };
        (self.row, self.page) = (Row::Play, Page::Rows);
        Go::Open(play)
    }

    fn rows(&self) -> Vec<Row> {
        let options = self.shown_options().filter(|(_, option)| option.row.id != LEVEL);
        let options = options.map(|(index, _)| Row::Option(index));
        let games_own = || self.options.iter().position(|option| option.row.id == LEVEL).map(Row::Option);
        let level = self.mazes.with_levels().map(|_| Row::Level).or_else(games_own);
        let first = [Some(Row::Play), self.saves.list.first().map(|_| Row::Continue), Some(Row::Maze), level];
        let last = [Row::Demo, Row::Editor, Row::Scores, Row::Settings, Row::Exit];
        first
            .into_iter()
            .flatten()
            .chain(options)
            .chain(self.mazes.spec.has_daily().then_some(Row::Daily))
            .chain(last)
            .collect()
    }

    /// Looks in the user's folder and at their progress again, and draws another seed.
    fn reload(&mut self, context: &Context) {
        let (id, picked) = (self.mazes.item().id(), self.mazes.picked);
        self.mazes = load_mazes(self.seed, context);
        self.mazes.select_id(&id.unwrap_or_default());
        self.mazes.picked = picked;
    }

    /// A file is read again, since it may have changed while the menu was open.
    fn start(&self, autopilot: Option<Autopilot>, context: &mut Context) -> Result<Box<dyn Screen>, Failure> {
        let (spec, seed, is_demo) = (context.spec, self.mazes.seed, self.row == Row::Demo);
        let request = match spec.demo_maze.filter(|_| is_demo && !self.mazes.is_won()) {
            _ if self.row == Row::Daily => options::daily_request(context),
            Some(demo_maze) => PlayRequest::of_maze(spec, "Demo", demo_maze(seed), seed),
            None => {
                let playlist = self.mazes.item().playlist(spec, seed, &Legend::new());
                self.request(Some(playlist.map_err(|error| Failure::Input(error.cause()))?), context)
            }
        };
        let options =
            PlayOptions { autopilot, keeps_seed: self.seed.is_some(), is_demo, ..PlayOptions::default() };
        Ok((self.launcher.start)(request.resolve()?, options, context)?)
    }

    fn play(&mut self, autopilot: Option<Autopilot>, context: &mut Context) -> Go {
        if self.row != Row::Daily && self.mazes.selected_item().is_err() {
            return Go::Stay;
        }
        match self.start(autopilot, context) {
            Ok(play) if self.row == Row::Daily => return Go::Open(play),
            Ok(play) => {
                (self.row, self.page) = (Row::Play, Page::Rows);
                let start_advances =
                    self.mazes.with_levels().is_some_and(|item| item.progress.start_advances);
                self.mazes.picked.take_if(|_| start_advances);
                return Go::Open(play);
            }
            Err(failure) => context.tell(failure.into_message()),
        }
        Go::Stay
    }

    fn enter(&mut self, context: &mut Context) -> Go {
        match self.row {
            row if self.is_disabled(row) => {}
            Row::Play | Row::Daily => return self.play(None, context),
            Row::Continue if self.saves.list.len() > 1 => self.page = Page::Saves(0),
            Row::Continue => return self.resume(0, context),
            Row::Maze => self.page = Page::Mazes,
            Row::Level => self.open_levels(),
            Row::Option(index) if self.options[index].row.can_mix => self.page = Page::Mix(index, 0),
            Row::Option(_) => self.steer(Dir::Right),
            Row::Demo => return self.play(Some(Autopilot::best()), context),
            Row::Editor => return Go::to(Editor::new(self.launcher, None, Places::find(), context)),
            Row::Scores => return Go::to(Scores::new(context)),
            Row::Settings => return Go::to(Settings::default()),
            Row::Exit => return Go::Quit,
        }
        Go::Stay
    }

    fn open_levels(&mut self) {
        if let Some(item) = self.mazes.with_levels() {
            self.page = Page::Levels(self.mazes.level().clamp(item.first_listed(), item.progress.last));
        }
    }

    fn press_in_mazes(&mut self, press: Press, context: &mut Context) -> Go {
        match (press.key, press.steering()) {
            (Key::Enter | Key::Char(' '), _) => return self.play(None, context),
            (Key::Esc, _) | (_, Some(Action::Steer(Dir::Left))) => self.page = Page::Rows,
            (_, Some(Action::Steer(Dir::Right))) => self.open_levels(),
            (_, Some(Action::Restart)) => self.reload(context),
            _ => {
                if let Some(index) = row_after(press, self.mazes.selected(), self.mazes.items.len()) {
                    self.mazes.select(index);
                }
            }
        }
        Go::Stay
    }

    fn press_in_levels(&mut self, level: u32, press: Press, context: &mut Context) -> Go {
        let Some(item) = self.mazes.with_levels() else { return Go::Stay };
        let (first, last) = (item.first_listed(), item.progress.last);
        match (press.key, press.steering()) {
            (Key::Enter | Key::Char(' '), _) if item.is_open(level) => {
                self.mazes.picked = Some(level);
                return self.play(None, context);
            }
            // It was opened from the list of mazes, or from its own row.
            (Key::Esc, _) | (_, Some(Action::Steer(Dir::Left))) => {
                self.page = if self.row == Row::Level { Page::Rows } else { Page::Mazes };
            }
            _ => {
                let index = row_after(press, (level - first) as usize, (last + 1 - first) as usize);
                self.page = Page::Levels(index.map_or(level, |index| first + index as u32));
            }
        }
        Go::Stay
    }

    fn press_in_saves(&mut self, index: usize, press: Press, context: &mut Context) -> Go {
        match (press.key, press.steering()) {
            (Key::Enter | Key::Char(' '), _) => return self.resume(index, context),
            (Key::Esc, _) | (_, Some(Action::Steer(Dir::Left))) => self.page = Page::Rows,
            (Key::Delete | Key::Backspace, _) => {
                let (id, question) = (
                    self.saves.list[index].id,
                    Question::yes_or_no("GIVE UP?", "This game will end for good."),
                );
                return Go::to(Confirm(question, move |context| {
                    context.store.give_up(id, &context.name);
                    Go::Back
                }));
            }
            _ => self.page = Page::Saves(row_after(press, index, self.saves.list.len()).unwrap_or(index)),
        }
        Go::Stay
    }

    fn press_in_mix(&mut self, option: usize, value: usize, press: Press) {
        match (press.key, press.steering()) {
            (Key::Enter | Key::Char(' '), _) | (_, Some(Action::Steer(Dir::Right))) => {
                self.options[option].toggle(value)
            }
            (Key::Esc, _) | (_, Some(Action::Steer(Dir::Left))) => self.page = Page::Rows,
            _ => {
                self.page = Page::Mix(
                    option,
                    row_after(press, value, self.options[option].values.len()).unwrap_or(value),
                )
            }
        }
    }

    fn steer(&mut self, dir: Dir) {
        match self.row {
            row if row == Row::Daily || self.is_disabled(row) => {}
            Row::Option(index) => self.options[index].step(dir),
            // Another maze is for a new game.
            Row::Continue => {
                self.row = Row::Play;
                self.steer(dir);
            }
            Row::Level => self.mazes.step_level(dir),
            _ => self.mazes.step(dir),
        }
    }
}

fn load_mazes(seed: Option<u64>, context: &Context) -> MazeList {
    MazeList::load(context.spec, seed.unwrap_or_else(fresh_seed), context.store.progress())
}

fn until_midnight(now: DateTime<Utc>) -> Duration {
    Duration::from_secs((24 * 60 * 60 - now.num_seconds_from_midnight()).into())
}

impl Screen for Menu {
    fn draw(&mut self, area: Rect, frame: &mut Frame, context: &Context) {
        self.midnight = Some(context.now + until_midnight(Utc::now()));
        self.draw_menu(area, frame, context);
    }

    fn deadline(&self) -> Option<Instant> {
        self.midnight
    }

    fn wake(&mut self, _: &mut Context) {
        self.midnight = None;
    }

    fn press(&mut self, press: Press, context: &mut Context) -> Go {
        match self.page {
            Page::Mazes => return self.press_in_mazes(press, context),
            Page::Levels(level) => return self.press_in_levels(level, press, context),
            Page::Saves(index) => return self.press_in_saves(index, press, context),
            Page::Mix(option, value) => {
                self.press_in_mix(option, value, press);
                return Go::Stay;
            }
            Page::Rows => {}
        }
        match (press.key, press.steering()) {
            (Key::Enter | Key::Char(' '), _) => return self.enter(context),
            (Key::Esc, _) => self.row = self.first_row(),
            (_, Some(Action::Steer(dir))) if dir.is_horizontal() => self.steer(dir),
            (_, Some(Action::Restart)) => self.reload(context),
            _ => {
                let rows = self.rows();
                let index = rows.iter().position(|&row| row == self.row).unwrap_or(0);
                self.row = rows[row_after(press, index, rows.len()).unwrap_or(index)];
            }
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
        Some(Help::new(context.spec.goal, hints, context.spec.accent))
    }

    fn halt(&mut self, _: Halt, context: &mut Context) {
        self.remember(context);
    }

    fn uncover(&mut self, context: &mut Context) {
        if self.page == Page::Rows {
            self.reload(context);
        }
        self.look_for_save(context);
    }

    fn close(&mut self, context: &mut Context) {
        self.remember(context);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_menu_wakes_as_the_day_changes() {
        let seconds = ["2026-03-31T23:59:58.5Z", "2026-04-01T00:00:00Z"]
            .map(|now| super::until_midnight(now.parse().unwrap()).as_secs());
        assert_eq!(seconds, [2, 86_400]);
    }
}
