//! What to start from: an empty board, a generated maze, one of the user's, a built-in one, or a level of a pack.

mod levels;

use grid_core::format::Legend;
use grid_core::{Dir, Maze, text};
use grid_play::Entry;
use grid_play::draw::Frame;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::Dialog;
use super::reply::Reply;
use crate::catalog::{CatalogItem, fresh_seed};
use crate::draw::{Look, board, palette, widgets};
use crate::editor::buttons::{Click, Surface, key_button};
use crate::editor::file::{OpenMaze, blank};
use crate::editor::opening::{OpenPack, Opening};
use crate::editor::pack_draft::PackDraft;
use crate::message::command;
use crate::shell::{Press, row_after};
use crate::store::Places;
use crate::{Key, Spec};

const LIST_WIDTH: u16 = 26;
/// The first levels of a course can be tiny.
const GENERATED_LEVEL: u32 = 4;
const LARGEST: Size = Size::new(110, 40);

#[derive(Debug)]
enum Start {
    Empty,
    Generated,
    /// With the name that reaches it.
    CatalogItem(CatalogItem, String),
    /// The level of the pack that has this number.
    Level(u32),
    /// From the levels of a pack to the whole list.
    Others,
}

#[derive(Debug)]
pub(in crate::editor) struct Picker {
    spec: Spec,
    starts: Vec<Start>,
    selected: usize,
    /// The pack that is selected, or whose levels are listed.
    pack: Option<Box<OpenPack>>,
    /// The text of the pack whose levels are listed, if they can be added to and moved.
    pub(in crate::editor) draft: Option<PackDraft>,
    /// What is open over the list, and the key that led to it.
    pub(in crate::editor) dialog: Option<Dialog>,
    waiting_key: Key,
    /// The answer to the last key, and whether it is a warning.
    message: Option<(String, bool)>,
    places: Option<Places>,
    /// What is selected, unless it cannot be read.
    file: Option<OpenMaze>,
}

impl Picker {
    /// The levels of `pack`, or else all that there is.
    pub(in crate::editor) fn new(spec: Spec, places: Option<&Places>, pack: Option<Box<OpenPack>>) -> Self {
        let (draft, places) = (pack.as_ref().and_then(|pack| pack.draft()), places.cloned());
        let (starts, selected, dialog, message, file) = Default::default();
        let mut picker = Self {
            spec,
            starts,
            selected,
            pack,
            draft,
            dialog,
            waiting_key: Key::Esc,
            message,
            places,
            file,
        };
        if picker.pack.is_some() {
            picker.list_levels(0);
            return picker;
        }
        let mut items = CatalogItem::all(spec, picker.places.as_ref());
        items.retain(|(item, _)| !matches!(item, CatalogItem::BuiltIn(Entry::Course { .. })));
        items.sort_by_key(|(item, _)| matches!(item, CatalogItem::BuiltIn(_)));
        let items = items.into_iter().map(|(item, name)| Start::CatalogItem(item, name));
        picker.starts = [Start::Empty, Start::Generated].into_iter().chain(items).collect();
        picker.select(0);
        picker
    }

    pub(in crate::editor) fn list_levels(&mut self, selected: usize) {
        let Some(pack) = &self.pack else { return };
        let can_grow = pack.next_number().is_some() || self.draft.is_some();
        let last = pack.source.pack.levels().len() as u32 + u32::from(can_grow);
        self.starts = (1..=last).map(Start::Level).chain([Start::Others]).collect();
        self.select(selected);
    }

    fn select(&mut self, row: usize) {
        self.selected = row.min(self.starts.len() - 1);
        let start = &self.starts[self.selected];
        self.pack.take_if(|_| !matches!(start, Start::Level(_) | Start::Others));
        self.file = match start {
            Start::Empty => Some(OpenMaze::new(blank(self.spec.tiles, self.spec.schema))),
            Start::Generated => {
                let maze = (self.spec.generate)(fresh_seed(), GENERATED_LEVEL);
                let mut settings = maze.settings().clone().with_schema(self.spec.schema);
                settings.unset("name");
                Maze::new(maze.tiles().clone(), settings).ok().map(OpenMaze::new)
            }
            Start::CatalogItem(item, _) => match Opening::of_item(self.spec, item, None, &Legend::new()) {
                Ok(Opening::Maze(file)) => Some(*file),
                Ok(Opening::Pack(pack)) => self.pack.insert(pack).open(1).ok(),
                Err(_) => None,
            },
            Start::Level(number) => self.pack.as_ref().and_then(|pack| pack.open(*number).ok()),
            Start::Others => None,
        };
    }

    pub(super) fn key(&mut self, key: Key) -> Reply {
        if let Some(dialog) = &mut self.dialog {
            let reply = dialog.key(key);
            return self.take_reply(reply);
        }
        self.message = None;
        if self.key_for_pack(key) {
            return Reply::Stay;
        }
        match (key, row_after(Press::text(key), self.selected, self.starts.len())) {
            (_, Some(row)) => self.select(row),
            (Key::Esc | Key::Enter | Key::Char(' '), _) if self.unsaved().is_some() => self.ask_to_save(key),
            (Key::Esc, _) => return Reply::Cancel,
            (Key::Arrow(_), _) => self.select(self.selected),
            (Key::Enter | Key::Char(' '), _) => match self.starts[self.selected] {
                Start::Others => *self = Self::new(self.spec, self.places.as_ref(), None),
                Start::CatalogItem(..) if self.pack.is_some() => {
                    *self = Self::new(self.spec, self.places.as_ref(), self.pack.take());
                }
                // A lone maze has to become a pack first.
                Start::Level(2) if self.pack.as_ref().is_some_and(|pack| pack.source.pack.is_one_maze()) => {
                    self.key_for_pack(Key::Char('i'));
                }
                _ => return self.file.take().map_or(Reply::Stay, |file| Reply::Chosen(Box::new(file))),
            },
            _ => {}
        }
        Reply::Stay
    }

    /// The first click shows a maze, and the second takes it.
    pub(super) fn click(&mut self, row: usize) -> Reply {
        if let Some(dialog) = &mut self.dialog {
            let reply = dialog.click(row);
            return self.take_reply(reply);
        }
        if row == self.selected {
            return self.key(Key::Enter);
        }
        self.select(row);
        Reply::Stay
    }

    pub(super) fn draw(&self, window: Rect, surface: &mut Surface) {
        widgets::blank(window, surface.frame);
        let area = widgets::centred(window, LARGEST);
        let [head, body, _] = Layout::vertical([2.into(), Constraint::Fill(1), 2.into()]).areas(area);
        let pack =
            self.pack.as_ref().filter(|_| matches!(self.starts[0], Start::Level(_))).map(|pack| &pack.source);
        let what = pack.map(|source| text::plain(source.pack.name().unwrap_or(source.name()), 40));
        let title =
            format!("{} EDITOR: {}", self.spec.title.to_uppercase(), what.as_deref().unwrap_or("START FROM"));
        let title = widgets::heading(&title, self.spec.accent)
            + self.unsaved().map_or("", |_| " *").fg(palette::ORANGE);
        let in_folder = pack.filter(|source| source.is_folder()).map(|_| {
            let convert = command(self.spec.name, &["convert"]);
            (format!("The order is that of the files' names. `{convert}` makes one file of them"), false)
        });
        let message = self.message.clone().or(in_folder).map(|(words, is_warning)| {
            let words = text::plain(&words, head.width.into());
            Line::styled(words, if is_warning { palette::RED } else { palette::GRAY }).centered()
        });
        widgets::lines([title].into_iter().chain(message), head, surface.frame);

        let [_, list, right] =
            Layout::horizontal([1.into(), LIST_WIDTH.into(), Constraint::Fill(1)]).areas(body);
        for (row, line) in widgets::visible(self.starts.len(), self.selected, list.height).zip(list.rows()) {
            let (name, note) = match &self.starts[row] {
                Start::Empty => ("An empty board".to_owned(), ""),
                Start::Generated => (format!("A generated {}", self.spec.maze_noun.to_lowercase()), ""),
                Start::CatalogItem(CatalogItem::File(_), name) => (text::plain(name, 18), " yours"),
                Start::CatalogItem(_, name) => (name.clone(), ""),
                Start::Level(number) => match pack.and_then(|source| source.level(*number).ok()) {
                    Some(level) => (text::plain(&format!("{number:2}  {}", level.title()), 24), ""),
                    None => ("A new level".to_owned(), ""),
                },
                Start::Others => ("Something else".to_owned(), ""),
            };
            let words =
                widgets::list_row(&name, row == self.selected, self.spec.accent) + note.fg(palette::GRAY);
            surface.button(words, line, Click::Row(row));
        }
        if right.width >= LIST_WIDTH && !matches!(self.starts[self.selected], Start::Others) {
            self.draw_preview(right, surface.context.look(), surface.frame);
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
        if self.draft.is_some() {
            keys.insert(1, key_button("s", "save", Key::Char('s')));
            surface.button_row(&levels::keys(), widgets::row(area, area.height - 2));
        }
        surface.button_row(&keys, widgets::last_row(area));
        if let Some(dialog) = &self.dialog {
            surface.buttons.clear();
            dialog.draw(window, surface);
        }
    }

    fn draw_preview(&self, area: Rect, look: Look, frame: &mut Frame) {
        let Some(file) = &self.file else {
            let is_lone = self.pack.as_ref().is_some_and(|pack| pack.source.pack.is_one_maze());
            let (words, color) = if self.selected == 1 && is_lone {
                ("A second level makes this maze a pack.".to_owned(), palette::GRAY)
            } else {
                let check = command(self.spec.name, &["check"]);
                (format!("This file cannot be read. `{check}` says why."), palette::RED)
            };
            return widgets::paragraph(&words, color, widgets::centred(area, Size::new(26, 3)), frame);
        };
        let [picture, words] = Layout::vertical([Constraint::Fill(1), 1.into()]).areas(area);
        board::preview(&(self.spec.still)(&file.maze), picture, look, frame);
        let size = format!("{} x {}", file.maze.width(), file.maze.height());
        let caption = match (&self.starts[self.selected], &self.pack) {
            (Start::CatalogItem(..), Some(pack)) => format!("A pack of {}", pack.source.pack.levels().len()),
            (Start::CatalogItem(..) | Start::Level(_), _) if file.origin.path.is_none() => {
                size + ", edited as a copy"
            }
            _ => size,
        };
        widgets::lines([Line::from(caption).fg(palette::GRAY).centered()], words, frame);
    }
}
