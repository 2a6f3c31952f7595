//! The menu as it looks: the title, the rows or the list of mazes, and a preview.

use grid_core::text;
use grid_play::draw::Frame;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::{Menu, Row};
use crate::draw::{Hint, board, palette, title, widgets};
use crate::editor::has_lost_work;
use crate::shell::{Action, Context};
use crate::{Cabinet, View};

const ROWS_WIDTH: u16 = 32;
const LABEL_WIDTH: usize = 11;
/// The menu does not spread beyond this in a large window.
const LARGEST: Size = Size::new(104, 38);

impl<C: Cabinet> Menu<C> {
    pub(super) fn draw_menu(&self, window: Rect, frame: &mut Frame, context: &Context) {
        let area = widgets::centred(window, LARGEST);
        let (top, bottom) = if area.height >= 22 { (6, 2) } else { (1, 1) };
        let [head, body, _] = Layout::vertical([top.into(), Constraint::Fill(1), bottom.into()]).areas(area);
        title::draw(C::ABOUT.logo, C::ABOUT.title, C::ABOUT.accent, context.look, head, frame);

        let has_preview = body.width >= 2 * ROWS_WIDTH;
        let columns = [3.into(), ROWS_WIDTH.into(), 1.into(), Constraint::Fill(1), 2.into()];
        let [_, left, _, right, _] = Layout::horizontal(columns).areas(body);
        let left =
            if has_preview { left } else { widgets::centred(body, Size::new(ROWS_WIDTH, body.height)) };
        if self.is_browsing {
            self.draw_list(left, frame);
        } else {
            self.draw_rows(widgets::centred(left, Size::new(ROWS_WIDTH, 16)), has_preview, frame);
        }
        if has_preview {
            self.draw_preview(right, frame, context);
        }
        widgets::footer(&self.hints(context), area, frame);
    }

    fn hints(&self, context: &Context) -> Vec<Hint> {
        let (choose, quit) = (Hint::new("↑↓", "choose"), context.keys.hint(Action::Quit, "quit"));
        if self.is_browsing {
            return vec![choose, Hint::new("enter", "play"), Hint::new("esc", "back"), quit];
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
    fn describe(&self, row: Row) -> (&str, Option<&str>, &str) {
        match row {
            Row::Play if self.saved_game.is_some() => ("Play", None, "New game, in place of the saved one"),
            Row::Play => ("Play", None, "New game"),
            Row::Continue => ("Continue", None, self.saved_game.as_ref().map_or("", |saved| &saved.summary)),
            Row::Maze => (
                C::ABOUT.maze_noun,
                Some(&self.mazes.card::<C>(self.mazes.selected).title),
                "Enter lists them all",
            ),
            Row::Option(index) => {
                let (option, value) = &self.options[index];
                (option.label, Some(&option.values[*value]), option.about)
            }
            Row::Demo => ("Watch a demo", None, "The autopilot plays"),
            Row::Editor if has_lost_work::<C>() => {
                ("Editor: work to recover", None, "A maze was left unsaved")
            }
            Row::Editor => ("Editor", None, "Draw your own, and play it"),
            Row::Scores => ("Scores", None, "The best games, and their replays"),
            Row::Settings => ("Settings", None, "Colours, keys and your name"),
            Row::Exit => ("Exit", None, "Leave the program"),
        }
    }

    fn draw_rows(&self, area: Rect, has_preview: bool, frame: &mut Frame) {
        let rows = self.rows();
        let selected = rows.iter().position(|&row| row == self.row).unwrap_or(0);
        let shown = widgets::visible(rows.len(), selected, area.height);
        let used = shown.len() as u16 + 1;
        let lines = shown.map(|index| {
            let words = match self.describe(rows[index]) {
                (label, Some(value), _) => format!("{label:LABEL_WIDTH$}‹ {} ›", text::plain(value, 15)),
                (label, None, _) => label.to_owned(),
            };
            widgets::list_row(&words, index == selected, C::ABOUT.accent)
        });
        widgets::lines(lines, area, frame);

        let card = self.mazes.card::<C>(self.mazes.selected);
        let about = if card.is_broken() && !has_preview { &card.caption } else { self.describe(self.row).2 };
        let below = Rect { x: area.x + 2, y: area.y + used, ..area }.intersection(area);
        widgets::paragraph(about, palette::GRAY, below, frame);
    }

    fn draw_list(&self, area: Rect, frame: &mut Frame) {
        let lines = widgets::visible(self.mazes.len(), self.mazes.selected, area.height).map(|index| {
            let card = self.mazes.card::<C>(index);
            let line = widgets::list_row(
                &text::plain(&card.title, 21),
                index == self.mazes.selected,
                C::ABOUT.accent,
            );
            if card.is_broken() { line + " (broken)".fg(palette::RED) } else { line }
        });
        widgets::lines(lines, area, frame);
    }

    fn draw_preview(&self, area: Rect, frame: &mut Frame, context: &Context) {
        let card = self.mazes.card::<C>(self.mazes.selected);
        let [picture, words] = Layout::vertical([Constraint::Fill(1), 3.into()]).areas(area);
        if let Some(saved) = self.saved_game.as_ref().filter(|_| self.row == Row::Continue) {
            if let Some(round) = saved.round(&context.store) {
                board::preview(&round.scene(context.look, None), picture, context.look, frame);
            }
            return widgets::lines([Line::from("Your saved game").bold().centered()], words, frame);
        }
        let Some(maze) = &card.maze else {
            let cause = format!("{} cannot be played: {}", card.title, card.caption);
            return widgets::paragraph(
                &cause,
                palette::RED,
                widgets::centred(area, Size::new(40, 10)),
                frame,
            );
        };
        board::preview(&C::View::still(maze), picture, context.look, frame);
        let name = Line::from(card.title.as_str()).bold();
        let caption = card.caption.lines().map(|line| Line::from(line).fg(palette::GRAY));
        widgets::lines([name].into_iter().chain(caption).map(Line::centered), words, frame);
    }
}
