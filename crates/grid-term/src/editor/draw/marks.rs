//! What the editor draws over a maze: the grid, the problems and the cursor. None of them rests on colour alone.

use grid_core::{Maze, Pos, Tile};
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use crate::draw::board::Viewport;
use crate::draw::{Form, Look, Walls, palette};

const CHEQUER: [Color; 2] = [Color::Rgb(28, 28, 36), palette::SHADE];

pub(super) struct Marks<'a> {
    pub(super) view: &'a Viewport,
    pub(super) walls: Walls,
    pub(super) look: Look,
    pub(super) buffer: &'a mut Buffer,
}

impl Marks<'_> {
    /// A faint chequer on the floor or, without `has_shades`, a tick on every other bare cell.
    pub(super) fn grid(&mut self, maze: &Maze, has_shades: bool) {
        for cell in self.view.positions().filter(|&cell| maze.map().is_open(cell)) {
            let parity = (cell.x + cell.y) as usize % 2;
            if self.view.form == Form::Pixels {
                let (color, reach) = if has_shades { (CHEQUER[parity], 1) } else { (palette::SLATE, 0) };
                for (dx, dy) in square(reach) {
                    self.recolor(cell, dx, dy, |old| if old == palette::BLACK { color } else { old });
                }
            } else if has_shades {
                for shift in 0..2 {
                    if let Some(bare) = self.character(cell, shift).filter(|it| it.bg == palette::BLACK) {
                        bare.bg = CHEQUER[parity];
                    }
                }
            } else if let Some(bare) = self.character(cell, 0).filter(|it| parity == 0 && it.symbol() == " ")
            {
                bare.set_char('\'').set_fg(palette::SLATE);
            }
        }
    }

    /// An arrow on each side of the view where the maze goes on.
    pub(super) fn edges(&mut self, maze: &Maze) {
        let (first, (across, down)) = (self.view.first, self.view.cells);
        let last = Pos::new(first.x + across - 1, first.y + down - 1);
        let middle = Pos::new(first.x + across / 2, first.y + down / 2);
        for (goes_on, cell, arrow) in [
            (first.y > 0, Pos::new(middle.x, first.y), '↑'),
            (first.x > 0, Pos::new(first.x, middle.y), '←'),
            (last.y < maze.height() - 1, Pos::new(middle.x, last.y), '↓'),
            (last.x < maze.width() - 1, Pos::new(last.x, middle.y), '→'),
        ] {
            if let Some(target) = self.character(cell, 0).filter(|_| goes_on) {
                target.set_char(arrow).set_fg(palette::WHITE).set_bg(palette::SLATE);
            }
        }
    }

    pub(super) fn problem(&mut self, cell: Pos, tile: Tile, is_error: bool) {
        let color = if is_error { palette::RED } else { palette::ORANGE };
        let is_bare = |old| old == palette::BLACK || CHEQUER.contains(&old);
        if self.view.form == Form::Pixels {
            for (dx, dy) in square(2) {
                let is_corner = dx.abs() + dy.abs() == 4;
                let ground = |old| if is_bare(old) { palette::dim(color, 45) } else { old };
                self.recolor(cell, dx, dy, |old| if is_corner { color } else { ground(old) });
            }
            return;
        }
        if let Some(bare) = self.character(cell, 0).filter(|target| is_bare(target.bg)) {
            bare.bg = palette::dim(color, 45);
        }
        if let Some(target) = self.character(cell, if self.is_wide(tile) { 2 } else { 1 }) {
            target.set_char('!').set_fg(palette::WHITE).set_bg(palette::dim(color, 45)).modifier =
                Modifier::BOLD;
        }
    }

    /// Brackets round `cell`, or a ring of pixels. A reflection of the cursor is not the `is_main` one.
    pub(super) fn cursor(&mut self, cell: Pos, tile: Tile, has_figure: bool, is_main: bool) {
        let color = if is_main { palette::WHITE } else { palette::GRAY };
        if self.view.form == Form::Pixels {
            let is_drawn = |&(dx, dy): &(i32, i32)| dx.abs() + dy.abs() >= if is_main { 3 } else { 4 };
            return square(2).filter(is_drawn).for_each(|(dx, dy)| self.recolor(cell, dx, dy, |_| color));
        }
        let shifts = match self.walls {
            _ if self.is_wide(tile) => [-2, 2],
            Walls::Outline => [-1, 1],
            Walls::Solid if has_figure => [-1, 2],
            Walls::Solid => [0, 1],
        };
        let has_no_color = self.look.needs_glyphs();
        for (shift, bracket) in shifts.into_iter().zip(if is_main { ['[', ']'] } else { ['(', ')'] }) {
            let Some(target) = self.character(cell, shift) else { continue };
            let was_filled = target.symbol() == "█";
            target.set_char(bracket).set_fg(color).modifier = Modifier::BOLD;
            target.modifier.set(Modifier::REVERSED, if has_no_color { was_filled } else { is_main });
        }
    }

    /// Whether the figure of `tile` reaches into the columns beside it, as there is room for between outlines.
    fn is_wide(&self, tile: Tile) -> bool {
        self.walls == Walls::Outline && matches!(tile, Tile::Player | Tile::Ghost | Tile::Fruit)
    }

    /// The character `shift` columns from the middle of `cell`, if that is in view.
    fn character(&mut self, cell: Pos, shift: i16) -> Option<&mut Cell> {
        let middle = self.view.locate(cell)?;
        self.buffer.cell_mut((middle.x.checked_add_signed(shift)?, middle.y))
    }

    /// Changes the pixel at (`dx`, `dy`) from the middle of `cell`. A character is two pixels, as the board draws it.
    fn recolor(&mut self, cell: Pos, dx: i32, dy: i32, change: impl FnOnce(Color) -> Color) {
        let (area, (x, y)) = (self.view.area, self.view.anchor(cell));
        let (x, y) = (i32::from(area.x) + x + dx, 2 * i32::from(area.y) + y + dy);
        let (Ok(column), Ok(row)) = (u16::try_from(x), u16::try_from(y.div_euclid(2))) else { return };
        let Some(target) = self.buffer.cell_mut((column, row)) else { return };
        let mut pixels = [target.bg, if target.symbol() == "▄" { target.fg } else { target.bg }];
        pixels[y as usize % 2] = change(pixels[y as usize % 2]);
        target.set_symbol(if pixels[0] == pixels[1] { " " } else { "▄" }).set_bg(pixels[0]).set_fg(pixels[1]);
    }
}

/// The offsets that are at most `reach` each way.
fn square(reach: i32) -> impl Iterator<Item = (i32, i32)> {
    (-reach..=reach).flat_map(move |dy| (-reach..=reach).map(move |dx| (dx, dy)))
}
