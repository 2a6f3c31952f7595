//! Two columns a cell.

use grid_core::{Dir, Dirs, Pos, Terrain};
use ratatui::buffer::Buffer;
use ratatui::style::Color;

use super::{Viewport, walls};
use crate::draw::{Actor, CellLook, Light, Look, Scene, Walls, palette};

/// For each set of directions, as a number whose bits are up, left, down and right.
type Lines = [char; 16];
const ROUNDED: Lines = ['□', '│', '─', '╯', '│', '│', '╮', '┤', '─', '╰', '─', '┴', '╭', '├', '┬', '┼'];
const DOUBLE: Lines = ['■', '║', '═', '╝', '║', '║', '╗', '╣', '═', '╚', '═', '╩', '╔', '╠', '╦', '╬'];

fn line(lines: &Lines, links: Dirs) -> char {
    lines[links.iter().map(|dir| 1 << dir as usize).sum::<usize>()]
}

pub(super) fn draw_outlines(scene: &Scene, view: &Viewport, look: Look, buffer: &mut Buffer) {
    let mut page = Page { scene, view, look, buffer };
    view.positions().for_each(|cell| page.outline(cell));
}

/// Draws all but the outlines.
pub(super) fn draw(scene: &Scene, view: &Viewport, look: Look, buffer: &mut Buffer) {
    let mut page = Page { scene, view, look, buffer };
    for cell in view.positions() {
        let cell_look = (scene.cell_look)(cell);
        if scene.walls != Walls::Outline || (scene.floor_color.is_some() && scene.maze.map().is_open(cell)) {
            page.fill(cell, &cell_look);
        }
        if let Some(figure) = cell_look.item.filter(|_| cell_look.light != Light::Dark) {
            page.actor(&figure.at(cell));
        }
    }
    scene.actors.iter().for_each(|actor| page.actor(actor));
}

struct Page<'a> {
    scene: &'a Scene<'a>,
    view: &'a Viewport,
    look: Look,
    buffer: &'a mut Buffer,
}

impl Page<'_> {
    /// Writes `shift` columns to the right of the anchor of `cell`. What is `None` stays.
    fn put(&mut self, cell: Pos, shift: i32, symbol: char, fg: Option<Color>, bg: Option<Color>) {
        let (area, (x, y)) = (self.view.area, self.view.anchor(cell));
        let (x, y) = (x + shift, y.div_euclid(2));
        if !(0..area.width.into()).contains(&x) || !(0..area.height.into()).contains(&y) {
            return;
        }
        let Some(target) = self.buffer.cell_mut((area.x + x as u16, area.y + y as u16)) else { return };
        target.set_char(symbol);
        target.fg = fg.unwrap_or(target.fg);
        target.bg = bg.unwrap_or(target.bg);
    }

    fn outline(&mut self, cell: Pos) {
        let terrain = self.scene.maze.map().terrain(cell);
        if terrain == Terrain::Floor {
            return;
        }
        let links = walls::outline(self.scene, cell);
        if links.is_empty() && !walls::is_pillar(self.scene, cell) {
            return;
        }
        let symbol = match terrain {
            Terrain::Door if self.look.is_ascii => '=',
            Terrain::Door if self.look.needs_glyphs() => line(&DOUBLE, links),
            _ if self.look.is_ascii && links.is_empty() => '+',
            _ => line(&ROUNDED, links),
        };
        self.put(cell, 0, symbol, Some(walls::line_color(self.scene, [cell; 2])), None);
        if links.contains(Dir::Right) {
            let color = walls::line_color(self.scene, [cell, cell.ahead(Dir::Right, 1)]);
            self.put(cell, 1, '─', Some(color), None);
        }
    }

    fn fill(&mut self, cell: Pos, cell_look: &CellLook) {
        let Some(color) = walls::fill(self.scene, cell, cell_look) else { return };
        let (symbol, fg, bg) = match self.scene.maze.map().terrain(cell) {
            Terrain::Door => ('=', Some(palette::DOOR), None),
            Terrain::Wall if self.look.needs_glyphs() => {
                let glyphs = if self.look.is_ascii { ['#', ':'] } else { ['█', '▒'] };
                (glyphs[usize::from(cell_look.light == Light::Dim)], Some(color), None)
            }
            _ => (' ', None, Some(color)),
        };
        (0..2).for_each(|shift| self.put(cell, shift, symbol, fg, bg));
    }

    fn actor(&mut self, actor: &Actor) {
        let (figure, cell) = (&actor.figure, Pos::new(actor.cell.x, actor.nearest_cell().y));
        let glyphs = figure.sprite.glyphs(figure.frame, self.look);
        let half_cells = (2.0 * actor.offset.0 + 0.5).floor() as i32;
        let first = half_cells - (glyphs.len() as i32 - 1) / 2;
        for (shift, glyph) in (first..).zip(glyphs) {
            let symbol = glyph.shown(figure);
            let bg = glyph.bg.color(figure);
            if symbol != ' ' || bg.is_some() {
                self.put(cell, shift, symbol, glyph.fg.color(figure), bg);
            }
        }
    }
}
