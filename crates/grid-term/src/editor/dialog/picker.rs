//! What to start from: an empty board, a generated maze, one of the user's, or a built-in one.

use grid_core::{Dir, Game, Maze, text};
use grid_play::draw::Frame;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::list_box::row_after;
use super::reply::Reply;
use crate::catalog::{CatalogItem, fresh_seed};
use crate::draw::{Look, board, palette, widgets};
use crate::editor::buttons::{Click, Surface, key_button};
use crate::editor::file::{OpenMaze, blank};
use crate::store::Places;
use crate::{Cabinet, Entry, Key, View};

const LIST_WIDTH: u16 = 26;
/// The first levels of a course can be tiny.
const GENERATED_LEVEL: u32 = 4;
const LARGEST: Size = Size::new(110, 40);

#[derive(Debug)]
enum Start {
    Empty,
    Generated,
    CatalogItem(CatalogItem),
}

#[derive(Debug)]
pub(in crate::editor) struct Picker {
    starts: Vec<Start>,
    selected: usize,
    /// What is selected, unless it cannot be read.
    file: Option<OpenMaze>,
}

impl Picker {
    pub(in crate::editor) fn new<C: Cabinet>(places: Option<&Places>) -> Self {
        let mut offers = CatalogItem::all_at::<C>(places);
        offers.retain(|offer| !matches!(offer, CatalogItem::BuiltIn(Entry::Course { .. })));
        offers.sort_by_key(|offer| matches!(offer, CatalogItem::BuiltIn(_)));
        let starts =
            [Start::Empty, Start::Generated].into_iter().chain(offers.into_iter().map(Start::CatalogItem));
        let mut picker = Self { starts: starts.collect(), selected: 0, file: None };
        picker.select::<C>(0);
        picker
    }

    fn select<C: Cabinet>(&mut self, row: usize) {
        self.selected = row.min(self.starts.len() - 1);
        self.file = match &self.starts[self.selected] {
            Start::Empty => Some(OpenMaze::new(blank(C::ABOUT.tiles))),
            Start::Generated => {
                let maze = C::Game::generate(fresh_seed(), GENERATED_LEVEL);
                let mut settings = maze.settings().clone();
                settings.unset("name");
                Maze::new(maze.tiles().clone(), settings).ok().map(OpenMaze::new)
            }
            Start::CatalogItem(offer) => OpenMaze::of_offer::<C>(offer).ok(),
        };
    }

    pub(super) fn key<C: Cabinet>(&mut self, key: Key) -> Reply {
        match (key, row_after(key, self.selected, self.starts.len())) {
            (_, Some(row)) => self.select::<C>(row),
            (Key::Arrow(_), _) => self.select::<C>(self.selected),
            (Key::Enter | Key::Char(' '), _) => {
                return self.file.take().map_or(Reply::Stay, |file| Reply::Chosen(Box::new(file)));
            }
            _ => {}
        }
        Reply::Stay
    }

    /// The first click shows a maze, and the second takes it.
    pub(super) fn click<C: Cabinet>(&mut self, row: usize) -> Reply {
        if row == self.selected {
            return self.key::<C>(Key::Enter);
        }
        self.select::<C>(row);
        Reply::Stay
    }

    pub(super) fn draw<C: Cabinet>(&self, window: Rect, surface: &mut Surface) {
        widgets::blank(window, surface.frame);
        let area = widgets::centred(window, LARGEST);
        let [head, body, _] = Layout::vertical([2.into(), Constraint::Fill(1), 2.into()]).areas(area);
        let title = format!("{} EDITOR: START FROM", C::ABOUT.title.to_uppercase());
        widgets::lines([widgets::heading(&title, C::ABOUT.accent)], head, surface.frame);

        let [_, list, right] =
            Layout::horizontal([1.into(), LIST_WIDTH.into(), Constraint::Fill(1)]).areas(body);
        for (row, line) in widgets::visible(self.starts.len(), self.selected, list.height).zip(list.rows()) {
            let (name, note) = match &self.starts[row] {
                Start::Empty => ("An empty board".to_owned(), ""),
                Start::Generated => (format!("A generated {}", C::ABOUT.maze_noun.to_lowercase()), ""),
                Start::CatalogItem(offer @ CatalogItem::File(_)) => {
                    (text::plain(&offer.name(), 18), " yours")
                }
                Start::CatalogItem(offer) => (offer.name(), ""),
            };
            let words =
                widgets::list_row(&name, row == self.selected, C::ABOUT.accent) + note.fg(palette::GRAY);
            surface.button(words, line, Click::Row(row));
        }
        if right.width >= LIST_WIDTH {
            self.draw_preview::<C>(right, surface.context.look, surface.frame);
            surface.buttons.push((right, Click::Key(Key::Enter)));
        }
        let mut keys = vec![
            key_button("enter", "edit", Key::Enter),
            key_button("↑↓", "choose", Key::Arrow(Dir::Down)),
            key_button("esc", "back", Key::Esc),
        ];
        if matches!(self.starts[self.selected], Start::Generated) {
            keys.push(key_button("→", "another", Key::Arrow(Dir::Right)));
        }
        surface.button_row(&keys, widgets::last_row(area));
    }

    fn draw_preview<C: Cabinet>(&self, area: Rect, look: Look, frame: &mut Frame) {
        let Some(file) = &self.file else {
            let cause = format!("This file cannot be read. `{} check` says why.", C::Game::NAME);
            let middle = widgets::centred(area, Size::new(26, 3));
            return widgets::paragraph(&cause, palette::RED, middle, frame);
        };
        let [picture, words] = Layout::vertical([Constraint::Fill(1), 1.into()]).areas(area);
        board::preview(&C::View::still(&file.maze), picture, look, frame);
        let is_copy =
            matches!(self.starts[self.selected], Start::CatalogItem(_)) && file.origin.path.is_none();
        let note = if is_copy { ", edited as a copy" } else { "" };
        let caption = format!("{} x {}{note}", file.maze.width(), file.maze.height());
        widgets::lines([Line::from(caption).fg(palette::GRAY).centered()], words, frame);
    }
}
