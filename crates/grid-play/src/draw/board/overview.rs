//! The whole scene, shrunk: a minimap, or the preview of a large maze.

use grid_core::{Pos, Terrain};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Color;

use super::{BlockCanvas, Viewport, blocks};
use crate::draw::{Form, Light, Look, Scene, palette, widgets};

/// Draws all of `scene` in `room`, at a cost that follows the room and not the maze. What `in_view` covers stands out.
pub fn overview(scene: &Scene, in_view: Option<&Viewport>, room: Rect, look: Look, buffer: &mut Buffer) {
    if room.is_empty() {
        return;
    }
    let (width, height) = (scene.maze.width() as u32, scene.maze.height() as u32);
    let shrink = width.div_ceil(room.width.into()).max(height.div_ceil(u32::from(room.height) * 2));
    let (across, down) = (width.div_ceil(shrink), height.div_ceil(shrink));
    let overview = Overview {
        scene,
        in_view: in_view.filter(|_| shrink > 1),
        area: widgets::centred(room, Size::new(across as u16, down.div_ceil(2) as u16)),
        shrink: shrink as i32,
        down: down as i32,
    };
    if look.needs_glyphs() { overview.draw_glyphs(look, buffer) } else { overview.draw_pixels(buffer) }
}

struct Overview<'a> {
    scene: &'a Scene<'a>,
    in_view: Option<&'a Viewport>,
    area: Rect,
    /// The cells along a pixel's side.
    shrink: i32,
    /// The rows of pixels.
    down: i32,
}

impl Overview<'_> {
    fn pixels(&self) -> impl Iterator<Item = Pos> {
        (0..self.down).flat_map(|y| (0..self.area.width.into()).map(move |x| Pos::new(x, y)))
    }

    fn pixel_of(&self, cell: Pos) -> Pos {
        Pos::new(cell.x / self.shrink, cell.y / self.shrink)
    }

    /// A few neighbouring cells stand for each pixel; cells far apart would beat against a maze's own pattern.
    fn samples(&self, pixel: Pos) -> impl Iterator<Item = Pos> {
        let side = self.shrink.min(4);
        (0..side * side)
            .map(move |i| Pos::new(pixel.x * self.shrink + i % side, pixel.y * self.shrink + i / side))
            .filter(|&cell| self.scene.maze.tiles().contains(cell))
    }

    fn is_in_view(&self, pixel: Pos) -> bool {
        let middle =
            Pos::new(pixel.x * self.shrink + self.shrink / 2, pixel.y * self.shrink + self.shrink / 2);
        self.in_view.is_some_and(|view| view.shows(middle))
    }

    /// The beacon and the actors, by pixel.
    fn marks(&self) -> impl Iterator<Item = (Pos, Color)> {
        let beacon = self.scene.beacon.map(|cell| (cell, palette::YELLOW));
        beacon.into_iter().chain(blocks::actors(self.scene)).map(|(cell, color)| (self.pixel_of(cell), color))
    }

    fn draw_pixels(&self, buffer: &mut Buffer) {
        let ground = self.pixels().map(|pixel| {
            let color = blend(
                self.samples(pixel).map(|cell| blocks::color_of(self.scene, cell).unwrap_or(palette::BLACK)),
            );
            (pixel, if self.is_in_view(pixel) { blend([color, palette::GRAY].into_iter()) } else { color })
        });
        let mut canvas = BlockCanvas::new(self.area, Form::Quadrants);
        ground.chain(self.marks()).for_each(|(pixel, color)| canvas.set_half_block(pixel.x, pixel.y, color));
        canvas.show(buffer);
    }

    fn is_mostly_wall(&self, pixel: Pos) -> bool {
        let is_wall = |&cell: &Pos| {
            self.scene.maze.map().terrain(cell) == Terrain::Wall
                && (self.scene.cell_look)(cell).light != Light::Dark
        };
        2 * self.samples(pixel).filter(is_wall).count() > self.samples(pixel).count()
    }

    fn draw_glyphs(&self, look: Look, buffer: &mut Buffer) {
        let is_plain = look.is_ascii || !look.has_half_blocks;
        let halves = if is_plain { [' ', '\'', '.', ':'] } else { [' ', '▀', '▄', '█'] };
        let ground = self.pixels().filter(|pixel| pixel.y % 2 == 0).map(|upper| {
            let lower = Pos::new(upper.x, upper.y + 1);
            // Shrunk walls with no shades are only speckle, so a minimap shows just the part that is in view.
            let symbol = match self.in_view {
                Some(_) if self.is_in_view(upper) || self.is_in_view(lower) => {
                    if look.is_ascii {
                        ':'
                    } else {
                        '▒'
                    }
                }
                Some(_) => '·',
                None => {
                    halves[usize::from(self.is_mostly_wall(upper))
                        + 2 * usize::from(self.is_mostly_wall(lower))]
                }
            };
            (upper, symbol, self.scene.wall_color)
        });
        let focus = self.pixel_of(self.scene.focus);
        let marks = self.marks().map(|(pixel, color)| (pixel, if pixel == focus { '@' } else { '*' }, color));
        for (pixel, symbol, color) in ground.chain(marks) {
            if let Some(cell) =
                buffer.cell_mut((self.area.x + pixel.x as u16, self.area.y + pixel.y as u16 / 2))
            {
                cell.set_char(symbol).set_fg(color);
            }
        }
    }
}

fn blend(colors: impl Iterator<Item = Color>) -> Color {
    let (mut sums, mut count) = ([0u32; 3], 0);
    for color in colors {
        if let Color::Rgb(r, g, b) = color {
            sums = [sums[0] + u32::from(r), sums[1] + u32::from(g), sums[2] + u32::from(b)];
            count += 1;
        }
    }
    sums.map(|sum| (sum / count.max(1)) as u8).into()
}
