//! Drawing in pixels.
//!
//! All that is drawn is a small image, made once for each size and then stamped wherever it is needed.

mod art;
pub(super) mod coarse;
mod font;
mod scene;
mod shape;
#[cfg(test)]
mod tests;
mod walls;

use std::hash::{BuildHasher, Hash};
use std::rc::Rc;

use ratatui::layout::Rect;
use ratatui::style::Color;

pub use art::Art;
pub use font::{lettering, text_width};
pub(super) use scene::draw_scene;
pub use shape::{Point, Shape, polar};

use super::frame::{Bounds, Image, Images, Picture, Stamp};
use super::{Figure, Frame, Look, Theme, palette};
use art::Raster;

/// With more pixels than this kept, all are dropped: after a few zooms most are of no use.
const MOST_KEPT_PIXELS: usize = 8 << 20;

/// What all the images of one board have in common.
#[derive(Clone, Copy, Hash)]
pub(super) struct Pen {
    /// The pixels along a cell's side.
    tile: i32,
    theme: Theme,
    background: [u8; 3],
}

impl Pen {
    pub(super) fn new(tile: i32, look: Look) -> Self {
        let pen = Self { tile, theme: look.theme, background: [0; 3] };
        Self { background: pen.rgb(palette::BLACK), ..pen }
    }

    fn rgb(&self, color: Color) -> [u8; 3] {
        self.theme.recolor()(palette::rgb(color))
    }

    /// A cell's top left, from its anchor: the pixel in its middle, or the one before that.
    const fn cell_origin(&self) -> (i32, i32) {
        (-(self.tile - 1) / 2, -(self.tile - 1) / 2)
    }

    /// A cell's true middle, from the top left of its anchor.
    const fn centre(&self) -> f32 {
        if self.tile % 2 == 1 { 0.5 } else { 1.0 }
    }

    fn art(&self, color: Color, percent: u16, draw: impl FnOnce(&mut Art)) -> Raster {
        let pixel = 100.0 / (self.tile as f32 * f32::from(percent.max(1)));
        let wants_letters = self.theme == Theme::ColorBlind;
        let mut art = Art { color: self.rgb(color).into(), pixel, wants_letters, layers: Vec::new() };
        draw(&mut art);
        art.rasterize(self.centre())
    }
}

impl Images {
    /// The image that `key` stands for, and where it lies from the pixel that it is stamped on.
    fn find_or_make(&mut self, key: impl Hash, make: impl FnOnce() -> Raster) -> (Rc<Image>, (i32, i32)) {
        let id = foldhash::quality::FixedState::default().hash_one(key);
        if self.pixels > MOST_KEPT_PIXELS {
            *self = Self::default();
        }
        let made = || {
            let Raster { origin, size: (width, height), pixels } = make();
            self.pixels += pixels.len();
            (Rc::new(Image { id, width, height, pixels }), origin)
        };
        self.by_id.entry(id).or_insert_with(made).clone()
    }
}

/// Stamps images into one part of the window.
pub(super) struct Stamper<'a> {
    pen: Pen,
    images: &'a mut Images,
    clip: Bounds,
}

impl Stamper<'_> {
    /// The image that `key` stands for, on the pixel `at`, unless it is all cut off.
    fn stamp(&mut self, key: impl Hash, at: (i32, i32), make: impl FnOnce(&Pen) -> Raster) -> Option<Stamp> {
        let (image, origin) = self.images.find_or_make((key, self.pen), || make(&self.pen));
        let (x, y) = (at.0 + origin.0, at.1 + origin.1);
        let bounds = Bounds { left: x, top: y, right: x + image.width, bottom: y + image.height }
            .overlap(self.clip)?;
        Some(Stamp { image, x, y, bounds })
    }

    fn figure(&mut self, figure: &Figure, at: (i32, i32)) -> Option<Stamp> {
        let mut new_color = None;
        let stamp = self.stamp(figure.key(), at, |pen| {
            new_color = Some(pen.rgb(figure.color));
            pen.art(figure.color, figure.size, |art| (figure.sprite.art)(art, figure))
        });
        self.images.colors.extend(new_color);
        stamp
    }

    /// `text` centred on `at`, in letters that are `percent` of a cell high, on a dark edge.
    fn words(&mut self, text: &str, color: Color, percent: u16, at: (i32, i32)) -> Option<Stamp> {
        self.stamp((text, color, percent), at, |pen| {
            pen.art(color, percent, |art| {
                lettering(text, 1.0, 0.26).for_each(|stroke| art.fill(stroke, pen.background.into()));
                lettering(text, 1.0, 0.11).for_each(|stroke| art.fill(stroke, art.color));
            })
        })
    }
}

impl Frame {
    /// Gives `area` to the picture, and returns what stamps cells of `tile` pixels into it.
    fn stamper(
        &mut self,
        area: Rect,
        tile: impl FnOnce(Bounds) -> i32,
        look: Look,
    ) -> Option<(Stamper<'_>, &mut Picture)> {
        let clip = Bounds::of_cells(area, self.cell_size?);
        let pen = Pen::new(tile(clip).max(1), look);
        self.open_picture(area);
        self.picture.background = pen.background;
        Some((Stamper { pen, images: &mut self.images, clip }, &mut self.picture))
    }

    /// Draws `figures` in a row from the left of `area`, as large as suits its height.
    pub fn draw_icons(&mut self, figures: &[Figure], area: Rect, look: Look) {
        let line = self.cell_size.map_or(0, |cell| i32::from(cell.height));
        let Some((mut stamper, picture)) = self.stamper(area, |clip| (clip.height() * 2 / 3).min(line), look)
        else {
            return;
        };
        let (clip, pitch) = (stamper.clip, stamper.pen.tile * 8 / 5);
        let places = (clip.left + pitch / 2..=clip.right - pitch / 2).step_by(pitch as usize);
        picture.ground.extend(
            figures
                .iter()
                .zip(places)
                .filter_map(|(figure, x)| stamper.figure(figure, (x, clip.top + (clip.height() - 1) / 2))),
        );
    }

    /// Draws one figure over whatever the picture has in `area`.
    pub(super) fn draw_icon_on_top(&mut self, figure: &Figure, area: Rect, look: Look) {
        let Some((mut stamper, picture)) = self.stamper(area, |clip| clip.height() * 3 / 4, look) else {
            return;
        };
        let clip @ Bounds { left, top, .. } = stamper.clip;
        let size = (clip.width(), clip.height());
        let backdrop =
            |&Pen { background: [r, g, b], .. }: &Pen| Raster::from_fn((0, 0), size, |_, _| [r, g, b, 255]);
        picture.actors.extend(stamper.stamp(size, (left, top), backdrop));
        picture.actors.extend(stamper.figure(figure, (left + size.0 / 3, top + (size.1 - 1) / 2)));
    }

    /// Draws `text` in the middle of `area`, as large as fits. A title gets depth and a shine.
    pub fn draw_words(&mut self, text: &str, color: Color, is_title: bool, area: Rect, look: Look) {
        let fit = |clip: Bounds| {
            (clip.height() as f32 / 1.9).min(clip.width() as f32 / (text_width(text, 1.0) + 1.0)) as i32
        };
        let Some((mut stamper, picture)) = self.stamper(area, fit, look) else { return };
        let middle =
            ((stamper.clip.left + stamper.clip.right) / 2, (stamper.clip.top + stamper.clip.bottom) / 2);
        let title = |art: &mut Art| {
            lettering(text, 1.0, 0.15)
                .for_each(|stroke| art.fill(stroke.moved(0.05, 0.08), art.mixed(palette::BLACK, 62)));
            lettering(text, 1.0, 0.15).for_each(|stroke| art.fill(stroke, art.color));
            lettering(text, 1.0, 0.025)
                .for_each(|stroke| art.fill(stroke.moved(-0.05, -0.05), art.mixed(palette::WHITE, 65)));
        };
        match is_title {
            true => {
                picture.ground.extend(stamper.stamp((text, color), middle, |pen| pen.art(color, 100, title)))
            }
            false => picture.actors.extend(stamper.words(text, color, 100, middle)),
        }
    }
}
