//! Pixels that become characters, each of which has two colours.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Color;

use super::block_glyphs;
use crate::draw::{Form, palette};

/// What a pixel shows. Where a character cannot show all, the later wins.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Layer {
    Floor,
    /// The ground, seen through a figure's eye.
    Hole,
    Wall,
    /// Counted from the back.
    Figure(u32),
}

/// A colour as a number, which compares faster than a [`Color`].
type Rgb = u32;

const fn number(color: Color) -> Rgb {
    let [r, g, b] = palette::rgb(color);
    u32::from_be_bytes([0, r, g, b])
}

#[derive(Debug, Clone, Copy)]
struct Pixel {
    layer: Layer,
    color: Rgb,
    /// What lies under the figures.
    ground: Rgb,
}

/// A character that stands for a figure.
#[derive(Debug, Clone, Copy)]
pub(super) struct Letter {
    pub(super) symbol: char,
    pub(super) fg: Color,
    pub(super) bg: Color,
    pub(super) layer: Layer,
}

/// The pixels of a mosaic over an area of the screen. What falls outside is dropped.
#[derive(Debug, Clone)]
pub struct BlockCanvas {
    area: Rect,
    form: Form,
    /// Character by character, each in the order of a pattern's bits.
    pixels: Vec<[Pixel; 8]>,
    letters: Vec<(usize, Letter)>,
}

impl BlockCanvas {
    pub fn new(area: Rect, form: Form) -> Self {
        let black = Pixel { layer: Layer::Floor, color: 0, ground: 0 };
        Self { area, form, pixels: vec![[black; 8]; area.area() as usize], letters: Vec::new() }
    }

    /// The character that a pixel is in, and its bit there.
    #[inline]
    fn place(&self, x: i32, y: i32) -> Option<(usize, usize)> {
        let (width, height, rows) =
            (i32::from(self.area.width), i32::from(self.area.height), self.form.rows());
        ((0..2 * width).contains(&x) && (0..rows * height).contains(&y))
            .then(|| ((y / rows * width + x / 2) as usize, (y % rows * 2 + x % 2) as usize))
    }

    /// A hole takes no `color`.
    pub(super) fn fill(&mut self, across: Range<i32>, down: Range<i32>, color: Color, layer: Layer) {
        let across =
            across.start.max(0) as usize..across.end.clamp(0, 2 * i32::from(self.area.width)) as usize;
        let color = number(color);
        for y in down {
            let Some((first, bit)) = self.place(0, y) else { continue };
            for x in across.clone() {
                let pixel = &mut self.pixels[first + x / 2][bit + x % 2];
                *pixel = match layer {
                    Layer::Floor | Layer::Wall => Pixel { layer, color, ground: color },
                    Layer::Hole => Pixel { layer, color: pixel.ground, ..*pixel },
                    Layer::Figure(_) => Pixel { layer, color, ..*pixel },
                };
            }
        }
    }

    /// Colours a square of one column by half a row.
    pub fn set_half_block(&mut self, x: i32, y: i32, color: Color) {
        self.fill(2 * x..2 * x + 2, 2 * y..2 * y + 2, color, Layer::Floor);
    }

    pub(super) fn ground(&self, x: i32, y: i32) -> Color {
        self.place(x, y)
            .map_or(palette::BLACK, |(character, bit)| Color::from_u32(self.pixels[character][bit].ground))
    }

    /// Writes into the character that holds a pixel, unless a figure in front gets there.
    pub(super) fn write(&mut self, x: i32, y: i32, letter: Letter) {
        self.letters.extend(self.place(x, y).map(|(character, _)| (character, letter)));
    }

    /// Draws onto a blank screen.
    pub fn show(&self, buffer: &mut Buffer) {
        let (count, width) = (2 * self.form.rows() as usize, usize::from(self.area.width));
        let mut put = |index: usize, symbol: char, fg: Color, bg: Color| {
            let at =
                Position::new(self.area.x + (index % width) as u16, self.area.y + (index / width) as u16);
            let Some(cell) = buffer.cell_mut(at) else { return };
            cell.set_char(symbol).bg = bg;
            cell.fg = if symbol == ' ' { cell.fg } else { fg };
        };
        for (index, pixels) in self.pixels.iter().map(|pixels| &pixels[..count]).enumerate() {
            if pixels.iter().any(|pixel| pixel.color != pixels[0].color) {
                let (pattern, colors) = two_colors(pixels);
                let [ink, paper] = colors.map(Color::from_u32);
                match block_glyphs::of(pattern, self.form) {
                    (symbol, false) => put(index, symbol, ink, paper),
                    (symbol, true) => put(index, symbol, paper, ink),
                }
            } else if pixels[0].color != 0 {
                put(index, ' ', palette::BLACK, Color::from_u32(pixels[0].color));
            }
        }
        for &(index, letter) in &self.letters {
            if self.pixels[index].iter().all(|pixel| pixel.layer <= letter.layer) {
                put(index, letter.symbol, letter.fg, letter.bg);
            }
        }
    }
}

/// The pattern of what is in front, its colour, and that of the rest.
fn two_colors(pixels: &[Pixel]) -> (u8, [Rgb; 2]) {
    let front = pixels.iter().map(|pixel| pixel.layer).max().unwrap_or(Layer::Floor);
    let ink = commonest(pixels.iter().filter(|pixel| pixel.layer == front)).unwrap_or_default();
    let is_ink = |pixel: &Pixel| pixel.color == ink || (pixel.layer == front && front >= Layer::Wall);
    let rest = pixels.iter().filter(|pixel| !is_ink(pixel));
    // A wall gives way rather than lend its colour to an eye, or to a figure behind.
    let hides_walls = rest.clone().any(|pixel| matches!(pixel.layer, Layer::Hole | Layer::Figure(_)));
    let paper = commonest(rest.filter(|pixel| !(hides_walls && pixel.layer == Layer::Wall)));
    let pattern = pixels.iter().enumerate().map(|(bit, pixel)| u8::from(is_ink(pixel)) << bit).sum();
    (pattern, [ink, paper.unwrap_or(ink)])
}

/// Between colours that are equally common, that of the floor.
fn commonest<'a>(pixels: impl Iterator<Item = &'a Pixel> + Clone) -> Option<Rgb> {
    let first = pixels.clone().next()?.color;
    if pixels.clone().all(|pixel| pixel.color == first) {
        return Some(first);
    }
    let count = |color: Rgb| pixels.clone().filter(|pixel| pixel.color == color).count();
    pixels
        .clone()
        .max_by_key(|pixel| (count(pixel.color), std::cmp::Reverse(pixel.layer)))
        .map(|pixel| pixel.color)
}
