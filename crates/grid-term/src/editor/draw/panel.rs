//! The tiles, the tools and the commands. All of it can be clicked.

use grid_core::{Grid, Maze, Pos, Tile, text};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::draw::board::{self, Viewport};
use crate::draw::{Form, Look, palette, widgets};
use crate::editor::Editor;
use crate::editor::commands::{self, Command, Entry};
use crate::editor::model::Mirror;
use crate::editor::mouse::Click;
use crate::{Cabinet, View};

pub(super) const WIDTH: u16 = 20;
const FIRST_COLUMN: u16 = 9;
const TOOL_ROWS: u16 = commands::TOOLS.len().div_ceil(2) as u16;

/// The title, the tiles and the tools.
pub(super) const fn least_height(tiles: &[Tile]) -> u16 {
    1 + tiles.len() as u16 + TOOL_ROWS
}

impl<C: Cabinet> Editor<C> {
    /// Returns the part of `area` that stays free.
    pub(super) fn draw_panel(&mut self, area: Rect, look: Look, buffer: &mut Buffer) -> Rect {
        let gap = u16::from(area.height >= least_height(C::ABOUT.tiles) + 7);
        widgets::lines([self.title(area.width)], area, buffer);
        self.buttons.add(widgets::row(area, 0), Click::Command(Command::Settings));

        let mut y = 1 + gap;
        for (index, &tile) in C::ABOUT.tiles.iter().enumerate() {
            let (row, words) = (widgets::row(area, y), format!("    {}", tile.name()));
            self.button(
                commands::digit(index),
                &words,
                tile == self.brush.tile,
                Command::Tile(index),
                row,
                buffer,
            );
            swatch::<C>(tile, self.model.maze(), Rect { x: row.x + 3, width: 3, ..row }, look, buffer);
            y += 1;
        }
        for entries in [commands::TOOLS.to_vec(), commands::actions(C::ABOUT.tiles).take(8).collect()] {
            y += gap;
            for pair in entries.chunks(2) {
                let row = widgets::row(area, y);
                let right = Rect { x: row.x + FIRST_COLUMN, ..row }.intersection(row);
                for (entry, place) in pair.iter().zip([Rect { width: FIRST_COLUMN, ..row }, right]) {
                    self.button(entry.key, self.word(entry), self.is_on(entry), entry.command, place, buffer);
                }
                y += 1;
            }
        }
        Rect { x: area.x + 1, y: area.y + y + 1, width: WIDTH - 2, ..area }.intersection(area)
    }

    /// In place of the panel: the tile and the tool in hand. A click on the tile takes the next.
    pub(super) fn draw_bar(&mut self, area: Rect, buffer: &mut Buffer) {
        let tiles = C::ABOUT.tiles;
        let index = tiles.iter().position(|&tile| tile == self.brush.tile).unwrap_or(0);
        let next = Command::Tile((index + 1) % tiles.len());
        self.button(commands::digit(index), self.brush.tile.name(), true, next, area, buffer);
        let on: Vec<Entry> = commands::TOOLS.into_iter().filter(|entry| self.is_on(entry)).collect();
        for (entry, x) in on.iter().zip([10, 19]) {
            let place = Rect { x: area.x + x, ..area }.intersection(area);
            self.button(entry.key, self.word(entry), true, Command::Menu, place, buffer);
        }
    }

    fn title(&self, width: u16) -> Line<'static> {
        let sheet = self.model.sheet();
        let name = text::plain(&sheet.title(), usize::from(width) - 3);
        Line::from(vec![
            format!(" {name}").bold(),
            if sheet.is_changed() { " *" } else { "" }.fg(palette::ORANGE),
        ])
    }

    fn is_on(&self, entry: &Entry) -> bool {
        entry.command == Command::Tool(self.brush.tool)
            || (entry.command == Command::Mirror && self.brush.mirror != Mirror::Off)
    }

    const fn word(&self, entry: &Entry) -> &'static str {
        match (entry.command, self.brush.mirror) {
            (Command::Mirror, Mirror::LeftRight) => "mirr ←→",
            (Command::Mirror, Mirror::TopBottom) => "mirr ↑↓",
            (Command::Mirror, Mirror::Both) => "mirr ×4",
            _ => entry.word,
        }
    }

    fn button(
        &mut self,
        key: char,
        words: &str,
        is_on: bool,
        command: Command,
        area: Rect,
        buffer: &mut Buffer,
    ) {
        let line = if is_on {
            Line::from(format!("▶{key} {words}").fg(C::ABOUT.accent).bold())
        } else {
            Line::from(vec![format!(" {key} ").into(), words.fg(palette::GRAY)])
        };
        widgets::lines([line], area, buffer);
        self.buttons.add(area, Click::Command(command));
    }
}

/// `tile` as the board draws it: the middle of a tiny maze, in the colour of `maze`.
fn swatch<C: Cabinet>(tile: Tile, maze: &Maze, area: Rect, look: Look, buffer: &mut Buffer) {
    let is_line = matches!(tile, Tile::Wall | Tile::Door);
    let middle = Pos::new(1, 1);
    let tiles =
        Grid::from_fn(
            3,
            3,
            |cell| if cell == middle || (is_line && cell.y == 1) { tile } else { Tile::Floor },
        );
    let Ok(sample) = Maze::new(tiles, maze.settings().clone()) else { return };
    let scene = C::View::still(&sample);
    let mut page = Buffer::empty(Rect::new(0, 0, 7, 3));
    widgets::blank(page.area, &mut page);
    let view = Viewport::new(&scene, Form::Text, page.area, &mut None);
    board::draw(&scene, &view, look, &mut page);
    // A cell of two columns has one before it where figures are three wide.
    let cell = Form::Text.size((1, 1), scene.walls).width;
    let Some(at) = view.locate(middle) else { return };
    for (place, x) in area.positions().zip(at.x + 2 - cell..at.x + 2) {
        buffer[place] = page[(x, at.y)].clone();
    }
}
