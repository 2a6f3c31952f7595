//! The Scores screen: one table at a time, and the way to its replays.

use std::time::Duration;

use grid_core::{Dir, text};
use grid_play::draw::Frame;
use grid_play::{Action, Ranking};
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::screen::{Go, Help, Screen};
use super::viewer::Viewer;
use super::{Context, Press, row_after};
use crate::Key;
use crate::draw::widgets::step_round;
use crate::draw::{Hint, palette, widgets};
use crate::store::{GameId, LONGEST_NAME, Table};

const SIZE: Size = Size::new(52, 17);

/// A line of headings and a line for each score, with as many columns as fit in `width`.
pub(crate) fn table_lines(table: &Table, ranking: Ranking, width: usize) -> Vec<String> {
    let line = |rank: &str, name: &str, [result, beside]: [&str; 2], date: &str| {
        let padding = " ".repeat(LONGEST_NAME.saturating_sub(name.width()));
        let mut line = format!("{rank:>2}  {name}{padding} {result:>10}");
        for column in [format!(" {beside:>8}"), format!("  {date:10}")] {
            if line.width() + column.len() <= width {
                line += &column;
            }
        }
        line.trim_end().to_owned()
    };
    let scores = table.scores.iter().zip(1..).map(|(score, rank): (_, usize)| {
        let time = widgets::minutes_and_seconds(Duration::from_millis(score.played_ms));
        let beside = match ranking {
            Ranking::Points => score.level.to_string(),
            Ranking::Steps => format!("{time}.{}", score.played_ms % 1000 / 100),
        };
        line(&rank.to_string(), &score.name, [&widgets::with_commas(score.result), &beside], &score.date)
    });
    let headings = if ranking == Ranking::Steps { ["STEPS", "TIME"] } else { ["SCORE", "LEVEL"] };
    [line("", "NAME", headings, "DATE")].into_iter().chain(scores).collect()
}

pub(crate) struct Scores {
    tables: Vec<Table>,
    shown: usize,
    selected: usize,
    has_last_game: bool,
}

impl Scores {
    pub(crate) fn new(context: &mut Context) -> Self {
        let tables = context.store.tables();
        let has_last_game = context.store.replay_file(None).is_some();
        Self { tables, shown: 0, selected: 0, has_last_game }
    }

    fn watch(game: Option<GameId>, context: &mut Context) -> Go {
        if context.store.replay_file(game).is_none() {
            context.tell("the replay of that game is gone".to_owned());
        }
        let timeline = context.store.open_replay(game, context.spec.timeline);
        timeline.map_or(Go::Stay, |timeline| Go::to(Viewer::new(timeline, context.now)))
    }

    fn hints(&self, context: &Context) -> Vec<Hint> {
        let hints = [
            (!self.tables.is_empty(), Hint::new("enter", "watch")),
            (true, Hint::new("esc", "back")),
            (self.tables.len() > 1, Hint::new("←→", "other tables")),
            (self.has_last_game, Hint::new("tab", "watch the last game")),
            (true, context.keys.hint(Action::Quit, "quit")),
        ];
        hints.into_iter().filter_map(|(applies, hint)| applies.then_some(hint)).collect()
    }
}

impl Screen for Scores {
    fn draw(&mut self, window: Rect, frame: &mut Frame, context: &Context) {
        let (accent, area) =
            (context.spec.accent, widgets::centred(Rect { height: window.height - 1, ..window }, SIZE));
        let gap = u16::from(area.height == SIZE.height);
        let [head, title, list] =
            Layout::vertical([(1 + gap).into(), (2 + gap).into(), Constraint::Fill(1)]).areas(area);
        widgets::lines([widgets::heading("HIGH SCORES", accent)], head, frame);
        widgets::footer(&self.hints(context), window, frame);
        let Some(table) = self.tables.get(self.shown) else {
            return widgets::lines([Line::from("No scores yet").fg(palette::GRAY).centered()], list, frame);
        };
        let room = usize::from(area.width);
        let course = match self.tables.len() {
            1 => text::plain(&table.course, room),
            count => format!("‹ {} › {}/{count}", text::plain(&table.course, room - 12), self.shown + 1),
        };
        let rules = Line::from(text::plain(&table.rules, room)).fg(palette::GRAY);
        widgets::lines([Line::from(course).bold().centered(), rules.centered()], title, frame);

        let lines = table_lines(table, context.spec.ranking, room - 2);
        let scores = widgets::visible(table.scores.len(), self.selected, list.height - 1)
            .map(|index| widgets::list_row(&lines[index + 1], index == self.selected, accent));
        let headings = Line::from(format!("  {}", lines[0])).fg(palette::GRAY);
        widgets::lines([headings].into_iter().chain(scores), list, frame);
    }

    fn press(&mut self, press: Press, context: &mut Context) -> Go {
        match (press.key, press.steering(), self.tables.get(self.shown)) {
            (Key::Esc, ..) => return Go::Back,
            (Key::Tab, ..) if self.has_last_game => return Self::watch(None, context),
            (Key::Enter | Key::Char(' '), _, Some(table)) => {
                return Self::watch(Some(table.scores[self.selected].game), context);
            }
            (_, Some(Action::Steer(dir @ (Dir::Left | Dir::Right))), Some(_)) => {
                (self.shown, self.selected) = (step_round(self.shown, self.tables.len(), dir), 0);
            }
            (.., Some(table)) => {
                self.selected = row_after(press, self.selected, table.scores.len()).unwrap_or(self.selected);
            }
            _ => {}
        }
        Go::Stay
    }

    fn help(&self, context: &Context) -> Option<Help> {
        let hints = vec![
            Hint::new("↑↓", "choose a score"),
            Hint::new("enter", "watch that game"),
            Hint::new("tab", "watch the last game"),
            Hint::new("←→", "another table"),
            Hint::new("esc", "go back"),
            context.keys.full_hint(Action::Quit, "quit"),
        ];
        let intro =
            "Each course and set of rules has a table.\nPractice, hints and two players earn no place.";
        Some(Help::new(intro, hints, context.spec.accent))
    }
}
