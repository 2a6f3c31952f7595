//! The menu as it looks: the title, the rows or a list, and a preview.

use chrono::Utc;
use grid_core::text;
use grid_play::draw::Frame;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::style::Stylize;

use super::{Menu, Page, Row, lists, preview};
use crate::catalog::CatalogError;
use crate::draw::{Hint, palette, title, widgets};
use crate::editor::has_lost_work;
use crate::shell::{Action, Context};

const ROWS_WIDTH: u16 = 32;
const LABEL_WIDTH: usize = 11;
const VALUE_WIDTH: usize = 15;
/// The menu does not spread beyond this in a large window.
const LARGEST: Size = Size::new(104, 38);

impl Menu {
    pub(super) fn draw_menu(&self, window: Rect, frame: &mut Frame, context: &Context) {
        let (area, spec) = (widgets::centred(window, LARGEST), context.spec);
        let levels = self.mazes.with_levels().zip(if let Page::Levels(level) = self.page {
            Some(level)
        } else {
            None
        });
        let (top, bottom) = if area.height < 22 { (1, 1) } else { (if levels.is_some() { 4 } else { 6 }, 2) };
        let [head, body, _] = Layout::vertical([top.into(), Constraint::Fill(1), bottom.into()]).areas(area);
        if let Some((item, _)) = levels {
            let width = head.width.saturating_sub(if head.width > 40 { 10 } else { 0 });
            lists::draw_heading(item, spec.accent, widgets::centred(head, Size::new(width, 2)), frame);
        } else {
            title::draw(spec.logo, spec.title, spec.accent, context.look(), head, frame);
        }

        let has_preview = body.width >= 2 * ROWS_WIDTH;
        let columns = [3.into(), ROWS_WIDTH.into(), 1.into(), Constraint::Fill(1), 2.into()];
        let [_, left, _, right, _] = Layout::horizontal(columns).areas(body);
        let left =
            if has_preview { left } else { widgets::centred(body, Size::new(ROWS_WIDTH, body.height)) };
        // The rows may reach into the blank line above the keys.
        let rows =
            widgets::centred(Rect { height: left.height + bottom - 1, ..left }, Size::new(ROWS_WIDTH, 18));
        match (levels, self.page) {
            (Some((item, level)), _) => lists::draw_levels(item, level, left, frame),
            (_, Page::Mazes) => lists::draw_mazes(&self.mazes, left, frame),
            (_, Page::Saves(index)) => lists::draw_saves(&self.saves.list, index, spec.accent, left, frame),
            (_, Page::Mix(option, value)) => {
                lists::draw_mix(&self.options[option], value, spec.accent, rows, frame)
            }
            _ => self.draw_rows(rows, has_preview, frame, context),
        }
        let rules = self.request(None, context).rules;
        match (levels, self.saves.list.get(self.save_in_list().unwrap_or(0))) {
            _ if !has_preview => {}
            (Some((item, level)), _) => preview::draw_level(item, level, &rules, right, context, frame),
            (None, Some(saved)) if self.row == Row::Continue => {
                preview::draw_saved(&self.saves, saved, right, context, frame)
            }
            (None, _) => match self.generated_preview(context) {
                Some(generated_preview) => preview::draw_generated(&generated_preview, right, context, frame),
                None => preview::draw_item(&self.mazes, &rules, right, context, frame),
            },
        }
        widgets::footer(&self.hints(context), area, frame);
    }

    const fn save_in_list(&self) -> Option<usize> {
        if let Page::Saves(index) = self.page { Some(index) } else { None }
    }

    fn hints(&self, context: &Context) -> Vec<Hint> {
        let (choose, quit) = (Hint::new("↑↓", "choose"), context.keys.hint(Action::Quit, "quit"));
        if let Page::Saves(_) = self.page {
            let (resume, back) = (Hint::new("enter", "continue"), Hint::new("esc", "back"));
            return vec![choose, resume, Hint::new("del", "give up"), back, quit];
        }
        if let Page::Mix(..) = self.page {
            return vec![choose, Hint::new("enter", "on or off"), Hint::new("esc", "back"), quit];
        }
        if self.page != Page::Rows {
            let item = self.mazes.with_levels();
            let (can_play, has_levels) = match self.page {
                Page::Levels(level) => (item.is_some_and(|item| item.is_open(level)), false),
                _ => (self.mazes.selected_item().is_ok(), item.is_some()),
            };
            let play = can_play.then(|| Hint::new("enter", "play"));
            let levels = has_levels.then(|| Hint::new("→", "levels"));
            return [choose]
                .into_iter()
                .chain(play)
                .chain(levels)
                .chain([Hint::new("esc", "back"), quit])
                .collect();
        }
        vec![
            Hint::new("enter", "select"),
            choose,
            quit,
            Hint::new("←→", "change"),
            context.keys.hint(Action::Help, "help"),
        ]
    }

    /// The label of a row, its value if it has one, and what it is for.
    fn describe(&self, row: Row) -> (&str, Option<String>, &str) {
        match row {
            Row::Play => ("Play", None, "New game"),
            Row::Continue => ("Continue", None, ""),
            Row::Maze => (
                self.mazes.spec.maze_noun,
                Some(self.mazes.label(self.mazes.selected()).to_owned()),
                "Enter lists them all",
            ),
            Row::Level => {
                let (level, item) = (self.mazes.level(), self.mazes.with_levels());
                let count = item.filter(|item| !item.progress.is_endless).map(|item| item.progress.last);
                let value = count.map_or_else(|| level.to_string(), |count| format!("{level} of {count}"));
                ("Level", Some(value), "Enter shows the levels, and how you did")
            }
            Row::Option(index) => {
                let option = &self.options[index];
                let label = option.label(self.chosen_maze().as_ref());
                let is_long = option.count_chosen() > 1 && label.len() > VALUE_WIDTH;
                (
                    option.row.label,
                    Some(if is_long { format!("{} mixed", option.count_chosen()) } else { label }),
                    option.row.about,
                )
            }
            Row::Daily => ("Daily", None, "Today's challenge, the same for everybody"),
            Row::Demo => ("Watch a demo", None, "The autopilot plays"),
            Row::Editor if has_lost_work(self.mazes.spec) => {
                ("Editor: work to recover", None, "A maze was left unsaved")
            }
            Row::Editor => ("Editor", None, "Draw your own, and play it"),
            Row::Scores => ("Scores", None, "The best games, and their replays"),
            Row::Settings => ("Settings", None, "Colours, keys and your name"),
            Row::Exit => ("Exit", None, "Leave the program"),
        }
    }

    fn draw_rows(&self, area: Rect, has_preview: bool, frame: &mut Frame, context: &Context) {
        let rows = self.rows();
        let selected = rows.iter().position(|&row| row == self.row).unwrap_or(0);
        let shown = widgets::visible(rows.len(), selected, area.height);
        let used = shown.len() as u16 + u16::from(shown.len() as u16 + 2 < area.height);
        let lines = shown.map(|index| {
            let is_disabled = self.is_disabled(rows[index]);
            let words = match self.describe(rows[index]) {
                (label, ..) if is_disabled => format!("{label:LABEL_WIDTH$}  -"),
                (label, Some(value), _) => {
                    format!("{label:LABEL_WIDTH$}‹ {} ›", text::plain(&value, VALUE_WIDTH))
                }
                (label, ..) if rows[index] == Row::Daily => {
                    let standing = self.mazes.progress.daily_summary(Utc::now().date_naive());
                    format!(
                        "{label:0$}{standing}",
                        (LABEL_WIDTH + 2).min(30_usize.saturating_sub(standing.len()).max(6))
                    )
                }
                (label, None, _) => label.to_owned(),
            };
            let line = widgets::list_row(&words, index == selected, context.spec.accent);
            if is_disabled { line.fg(palette::GRAY) } else { line }
        });
        widgets::lines(lines, area, frame);

        let fault = self.mazes.selected_item().err().filter(|_| !has_preview);
        let purpose =
            if self.is_disabled(self.row) { "No effect on this game" } else { self.describe(self.row).2 };
        let saved = match &self.saves.list[..] {
            [only] => only.to_string(),
            all => format!("{} saved games. Enter lists them", all.len()),
        };
        let purpose = if self.row == Row::Continue { &saved } else { purpose };
        let about = fault.map_or_else(|| purpose.to_owned(), CatalogError::cause);
        let below = Rect { x: area.x + 2, y: area.y + used, ..area }.intersection(area);
        widgets::paragraph(&about, palette::GRAY, below, frame);
    }
}
