//! What is shown at one moment: cells of text, and a picture in the cells that are given over to it.

use std::collections::BTreeSet;
use std::ops::{Deref, DerefMut};
use std::rc::Rc;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Rect, Size};

/// The symbol of a cell that shows the picture. Whatever is written over it takes the cell back for text.
const PICTURE: &str = "\u{10fffd}";

#[derive(Debug, Default)]
pub struct Frame {
    pub cells: Buffer,
    /// The pixels of one cell, if pictures can be shown.
    pub cell_size: Option<Size>,
    pub picture: Picture,
    /// What earlier frames have drawn, to be used again.
    pub images: Images,
}

impl Frame {
    /// With no pictures.
    pub fn new(area: Rect) -> Self {
        Self { cells: Buffer::empty(area), ..Self::default() }
    }

    /// Gives the cells of `area` over to the picture, but for the last row: an image there scrolls the screen.
    pub fn open_picture(&mut self, area: Rect) {
        for position in area
            .intersection(Rect { height: self.cells.area.height.saturating_sub(1), ..self.cells.area })
            .positions()
        {
            self.cells[position].set_symbol(PICTURE);
        }
    }

    pub fn shows_picture(cell: &Cell) -> bool {
        cell.symbol() == PICTURE
    }
}

impl Deref for Frame {
    type Target = Buffer;

    fn deref(&self) -> &Buffer {
        &self.cells
    }
}

impl DerefMut for Frame {
    fn deref_mut(&mut self) -> &mut Buffer {
        &mut self.cells
    }
}

/// Images on a background, over the whole window. It is listed anew for each frame, from images that are kept.
#[derive(Debug, Clone, Default)]
pub struct Picture {
    pub background: [u8; 3],
    /// What seldom changes, from back to front.
    pub ground: Vec<Stamp>,
    /// What moves over that, from back to front.
    pub actors: Vec<Stamp>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Image {
    /// Images with the same id have the same pixels.
    pub id: u64,
    pub width: i32,
    pub height: i32,
    /// Rows of red, green, blue and alpha, not premultiplied.
    pub pixels: Vec<[u8; 4]>,
}

/// The images made so far, each with where it lies from the pixel that it is stamped on.
#[derive(Debug, Default)]
pub struct Images {
    pub(super) by_id: foldhash::HashMap<u64, (Rc<Image>, (i32, i32))>,
    pub(super) pixels: usize,
    /// The colours that tell their figures apart, which a palette must not take for one another.
    pub colors: BTreeSet<[u8; 3]>,
}

/// An image at a place.
#[derive(Debug, Clone)]
pub struct Stamp {
    pub image: Rc<Image>,
    /// Its top left, in pixels from the window's.
    pub x: i32,
    pub y: i32,
    /// The part of the window that it covers. What lies outside this is cut off.
    pub bounds: Bounds,
}

/// A rectangle of pixels, without its right and bottom edge.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Bounds {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Bounds {
    pub fn of_cells(area: Rect, cell: Size) -> Self {
        let (x, y) =
            (|x: u16| i32::from(x) * i32::from(cell.width), |y: u16| i32::from(y) * i32::from(cell.height));
        Self { left: x(area.x), top: y(area.y), right: x(area.right()), bottom: y(area.bottom()) }
    }

    pub const fn width(self) -> i32 {
        self.right - self.left
    }

    pub const fn height(self) -> i32 {
        self.bottom - self.top
    }

    pub fn overlap(self, other: Self) -> Option<Self> {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        let (right, bottom) = (self.right.min(other.right), self.bottom.min(other.bottom));
        (left < right && top < bottom).then_some(Self { left, top, right, bottom })
    }
}

impl Picture {
    /// The rows of `area`, with the actors in them if `has_actors`.
    pub fn render(&self, area: Bounds, has_actors: bool) -> Vec<[u8; 3]> {
        let mut pixels = vec![self.background; (area.width() * area.height()) as usize];
        for stamp in self.ground.iter().chain(if has_actors { &self.actors[..] } else { &[] }) {
            let Some(part) = stamp.bounds.overlap(area) else { continue };
            for y in part.top..part.bottom {
                let from =
                    &stamp.image.pixels[((y - stamp.y) * stamp.image.width + part.left - stamp.x) as usize..];
                let to = &mut pixels[((y - area.top) * area.width() + part.left - area.left) as usize..];
                for (under, &[r, g, b, alpha]) in to.iter_mut().zip(&from[..part.width() as usize]) {
                    match alpha {
                        0 => {}
                        255 => *under = [r, g, b],
                        _ => *under = mix(*under, [r, g, b], alpha),
                    }
                }
            }
        }
        pixels
    }
}

/// `over` on `under`, where 255 is all of it.
#[inline]
pub fn mix(under: [u8; 3], over: [u8; 3], alpha: u8) -> [u8; 3] {
    let channel = |i: usize| {
        (u32::from(under[i]) * u32::from(255 - alpha) + u32::from(over[i]) * u32::from(alpha) + 127) / 255
    };
    [channel(0) as u8, channel(1) as u8, channel(2) as u8]
}
