//! Two columns a cell.

use grid_core::movement::Spot;
use grid_core::{Dir, Dirs, Pos, Terrain};
use ratatui::buffer::Buffer;
use ratatui::style::Color;

use super::{Viewport, walls};
use crate::draw::{Figure, Item, Light, Look, Patch, Scene, Walls, palette};

/// For each set of directions, as a number whose bits are up, left, down and right.
type Lines = [char; 16];
const ROUNDED: Lines = ['□', '│', '─', '╯', '│', '│', '╮', '┤', '─', '╰', '─', '┴', '╭', '├', '┬', '┼'];
const HEAVY: Lines = ['■', '╹', '╸', '┛', '╻', '┃', '┓', '┫', '╺', '┗', '━', '┻', '┏', '┣', '┳', '╋'];
const DOUBLE: Lines = ['■', '║', '═', '╝', '║', '║', '╗', '╣', '═', '╚', '═', '╩', '╔', '╠', '╦', '╬'];
const ASCII_FIRST: Lines = ['o', '|', '-', '+', '|', '|', '+', '+', '-', '+', '-', '+', '+', '+', '+', '+'];
const ASCII_SECOND: Lines = ['%', '!', '=', '%', '!', '!', '%', '%', '=', '%', '=', '%', '%', '%', '%', '%'];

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
        let patch = (scene.patch)(cell);
        if scene.walls == Walls::Solid {
            page.fill(cell, &patch);
        }
        match patch.item.filter(|_| patch.light != Light::Dark) {
            Some(Item::Figure(figure)) => page.figure(&figure, Spot::centre(cell)),
            Some(Item::Body { links, color, is_second }) => page.body(cell, links, color, is_second),
            None => {}
        }
    }
    scene.actors.iter().for_each(|actor| page.figure(&actor.figure, actor.spot));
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

    fn fill(&mut self, cell: Pos, patch: &Patch) {
        let Some(color) = walls::fill(self.scene, cell, patch) else { return };
        let (symbol, fg, bg) = match self.scene.maze.map().terrain(cell) {
            Terrain::Door => ('=', Some(walls::DOOR), None),
            Terrain::Wall if self.look.needs_glyphs() => {
                let glyphs = if self.look.is_ascii { ['#', ':'] } else { ['█', '▒'] };
                (glyphs[usize::from(patch.light == Light::Dim)], Some(color), None)
            }
            _ => (' ', None, Some(color)),
        };
        (0..2).for_each(|shift| self.put(cell, shift, symbol, fg, bg));
    }

    /// A filled cell with a line along its spine, so that the way through a tight coil can be read.
    fn body(&mut self, cell: Pos, links: Dirs, color: Color, is_second: bool) {
        let lines = match (self.look.is_ascii, is_second) {
            (false, false) => &HEAVY,
            (false, true) => &DOUBLE,
            (true, false) => &ASCII_FIRST,
            (true, true) => &ASCII_SECOND,
        };
        let onward = if links.contains(Dir::Right) {
            line(lines, Dirs::NONE.with(Dir::Left).with(Dir::Right))
        } else {
            ' '
        };
        let bg = Some(palette::dim(color, 58)).filter(|_| !self.look.is_ascii);
        self.put(cell, 0, line(lines, links), Some(color), bg);
        self.put(cell, 1, onward, Some(color), bg);
    }

    fn figure(&mut self, figure: &Figure, spot: Spot) {
        let glyphs = figure.sprite.glyphs(figure.frame, self.look);
        let half_cells = (spot.offset().0 + Spot::STEPS / 4).div_euclid(Spot::STEPS / 2);
        let first = half_cells - (glyphs.len() as i32 - 1) / 2;
        for (shift, glyph) in (first..).zip(glyphs) {
            let symbol = if glyph.symbol == '?' { figure.letter } else { glyph.symbol };
            let bg = glyph.bg.color(figure);
            if symbol != ' ' || bg.is_some() {
                self.put(spot.cell(), shift, symbol, glyph.fg.color(figure), bg);
            }
        }
    }
}
