use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;

use crate::draw::palette;

/// Square pixels over an area of the screen, two to a character. What falls outside is dropped.
#[derive(Debug, Clone)]
pub struct BlockCanvas {
    area: Rect,
    pixels: Vec<Color>,
}

impl BlockCanvas {
    pub fn new(area: Rect) -> Self {
        Self { area, pixels: vec![palette::BLACK; area.area() as usize * 2] }
    }

    pub fn of(area: Rect, pixels: Vec<Color>) -> Self {
        Self { area, pixels }
    }

    #[inline]
    pub fn set(&mut self, x: i32, y: i32, color: Color) {
        let (width, height) = (i32::from(self.area.width), i32::from(self.area.height) * 2);
        if (0..width).contains(&x) && (0..height).contains(&y) {
            self.pixels[(y * width + x) as usize] = color;
        }
    }

    /// Draws onto a blank screen. The upper pixel is the background of a `▄`: `▀` leaves seams in xterm.
    pub fn show(&self, buffer: &mut Buffer) {
        let width = usize::from(self.area.width.max(1));
        for (pair, y) in self.pixels.chunks(2 * width).zip(self.area.y..) {
            let (upper, lower) = pair.split_at(width);
            for ((&upper, &lower), x) in upper.iter().zip(lower).zip(self.area.x..) {
                if upper == palette::BLACK && lower == palette::BLACK {
                    continue;
                }
                let Some(cell) = buffer.cell_mut((x, y)) else { continue };
                cell.bg = upper;
                if lower != upper {
                    cell.set_symbol("▄").fg = lower;
                }
            }
        }
    }
}
