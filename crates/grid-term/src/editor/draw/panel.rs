//! The tiles, the tools and the commands. All of it can be clicked.

use grid_core::{Grid, Maze, Pos, Tile, text};
use grid_play::draw::Frame;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::Spec;
use crate::draw::board::{self, Scale, Viewport};
use crate::draw::{palette, widgets};
use crate::editor::buttons::{Click, Surface};
use crate::editor::canvas::PaintArea;
use crate::editor::commands::{self, Command, Shortcut};
use crate::editor::model::{Brush, Mirror};
use crate::editor::palette::rows;

pub(super) const WIDTH: u16 = 20;
const FIRST_COLUMN: u16 = 9;
const ACTION_ROWS: u16 = 4;

/// The title, the tiles and the tools.
pub(super) fn least_height(tiles: &'static [Tile]) -> u16 {
    (1 + rows(tiles).count() + commands::tools(tiles).count().div_ceil(2)) as u16
}

/// Returns the part of `area` that stays free.
pub(super) fn draw(canvas: &PaintArea, area: Rect, surface: &mut Surface) -> Rect {
    let (brush, file) = (canvas.brush, canvas.model.file());
    let name = format!(" {}", text::plain(&file.title(), usize::from(area.width) - 3));
    let title = name.bold() + if file.is_changed() { " *" } else { "" }.fg(palette::ORANGE);
    surface.button(title, widgets::row(area, 0), Click::Command(Command::Settings));

    let spare_rows = area.height.saturating_sub(least_height(brush.palette) + ACTION_ROWS);
    let mut y = 1 + u16::from(spare_rows > 2);
    for (index, tiles) in rows(brush.palette).enumerate() {
        let name = tiles.name(brush.tile, surface.context.spec.schema);
        let (row, name) = (widgets::row(area, y), format!("    {name}"));
        let (tile, line) = (
            tiles.shown(brush.tile),
            label(surface.context.spec, tiles.key, &name, tiles.contains(brush.tile)),
        );
        surface.button(line, row, Click::Command(Command::Tile(index)));
        swatch(tile, &file.maze, Rect { x: row.x + 3, width: 3, ..row }, surface);
        y += 1;
    }
    let actions = commands::actions(brush.palette).take(2 * usize::from(ACTION_ROWS));
    for (gaps, shortcuts) in
        (0..).zip([commands::tools(brush.palette).collect::<Vec<_>>(), actions.collect()])
    {
        y += u16::from(spare_rows > gaps);
        for pair in shortcuts.chunks(2) {
            let row = widgets::row(area, y);
            let right = Rect { x: row.x + FIRST_COLUMN, ..row }.intersection(row);
            for (shortcut, place) in pair.iter().zip([Rect { width: FIRST_COLUMN, ..row }, right]) {
                surface.button(
                    shortcut_label(surface.context.spec, shortcut, brush),
                    place,
                    Click::Command(shortcut.command),
                );
            }
            y += 1;
        }
    }
    Rect { x: area.x + 1, y: area.y + y + 1, width: WIDTH - 2, ..area }.intersection(area)
}

/// In place of the panel: the chosen tile and tool. A click on the tile takes the next.
pub(super) fn draw_bar(brush: Brush, area: Rect, surface: &mut Surface) {
    let rows: Vec<_> = rows(brush.palette).collect();
    let index = rows.iter().position(|row| row.contains(brush.tile)).unwrap_or(0);
    let next = Click::Command(Command::Tile((index + 1) % rows.len()));
    let name = surface.context.spec.schema.name(brush.tile);
    surface.button(label(surface.context.spec, rows[index].key, name, true), area, next);
    let tool_x = (name.len() as u16 + 4).max(10);
    let tools: Vec<_> = commands::tools(brush.palette).filter(|shortcut| is_on(shortcut, brush)).collect();
    for (shortcut, x) in tools.iter().zip([tool_x, tool_x + 9]) {
        let place = Rect { x: area.x + x, ..area }.intersection(area);
        surface.button(
            shortcut_label(surface.context.spec, shortcut, brush),
            place,
            Click::Command(Command::Menu),
        );
    }
}

fn is_on(shortcut: &Shortcut, brush: Brush) -> bool {
    shortcut.command == Command::Tool(brush.tool)
        || (shortcut.command == Command::Mirror && brush.mirror != Mirror::Off)
}

fn shortcut_label(spec: Spec, shortcut: &Shortcut, brush: Brush) -> Line<'static> {
    let text = match (shortcut.command, brush.mirror) {
        (Command::Mirror, Mirror::LeftRight) => "mirr ←→",
        (Command::Mirror, Mirror::TopBottom) => "mirr ↑↓",
        (Command::Mirror, Mirror::Both) => "mirr ×4",
        _ => shortcut.label,
    };
    label(spec, shortcut.key, text, is_on(shortcut, brush))
}

fn label(spec: Spec, key: char, text: &str, is_on: bool) -> Line<'_> {
    match is_on {
        true => format!("▶{key} {text}").fg(spec.accent).bold().into(),
        false => Line::from(vec![format!(" {key} ").into(), text.fg(palette::GRAY)]),
    }
}

/// `tile` as the board draws it: the middle of a tiny maze, in the colour of `maze`.
fn swatch(tile: Tile, maze: &Maze, area: Rect, surface: &mut Surface) {
    if let Some(figure) = (surface.context.spec.marker)(tile).filter(|_| surface.frame.cell_size.is_some()) {
        return surface.frame.draw_icons(&[figure], area, surface.context.look());
    }
    let is_line = matches!(tile, Tile::Wall | Tile::Door);
    let middle = Pos::new(1, 1);
    let tile_at = |cell: Pos| if cell == middle || (is_line && cell.y == 1) { tile } else { Tile::Floor };
    let Ok(sample) = Maze::new(Grid::from_fn(3, 3, tile_at), maze.settings().clone()) else { return };
    let scene = (surface.context.spec.still)(&sample);
    let mut page = Frame::new(Rect::new(0, 0, 7, 3));
    widgets::blank(page.area, &mut page);
    let view = Viewport::new(&scene, Scale::TEXT, page.area, &mut None);
    board::draw(&scene, &view, surface.context.look(), &mut page);
    // A cell of two columns has one before it where figures are three wide.
    let cell = Scale::TEXT.size((1, 1), scene.walls).width;
    let Some(at) = view.locate(middle) else { return };
    for (place, x) in area.positions().zip(at.x + 2 - cell..at.x + 2) {
        surface.frame[place] = page[(x, at.y)].clone();
    }
}
