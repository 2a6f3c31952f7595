//! Layers of coloured shapes, and the pixels that they make.

use ratatui::style::Color;

use super::shape::{Point, Shape};
use crate::draw::frame::mix;
use crate::draw::palette;

/// Red, green, blue and alpha.
pub(super) type Rgba = [u8; 4];

/// A figure that is being drawn, from back to front.
pub struct Art {
    /// The figure's own colour, in the player's theme.
    pub color: Color,
    /// The side of one pixel, in cells.
    pub pixel: f32,
    /// Whether pieces must differ by more than their colours.
    pub wants_letters: bool,
    pub(super) layers: Vec<Layer>,
}

pub(super) struct Layer {
    shape: Shape,
    color: [u8; 3],
    alpha: f32,
    /// How far outside the shape it fades away.
    blur: f32,
}

impl Art {
    pub fn fill(&mut self, shape: Shape, color: Color) {
        self.layers.push(Layer { shape, color: palette::rgb(color), alpha: 1.0, blur: 0.0 });
    }

    /// A light, a shadow or a glow, which a mosaic goes without.
    pub fn fill_translucent(&mut self, shape: Shape, color: Color, alpha: f32, blur: f32) {
        self.layers.push(Layer { shape, color: palette::rgb(color), alpha, blur });
    }

    /// The figure's own colour, with `percent` of `other` in it.
    pub fn mixed(&self, other: Color, percent: u16) -> Color {
        mix(palette::rgb(self.color), palette::rgb(other), (percent * 255 / 100) as u8).into()
    }

    /// Its pixels, where the origin lies `centre` pixels right of and below the top left of pixel 0, 0.
    pub(super) fn rasterize(&self, centre: f32) -> Raster {
        let span = |layer: &Layer| {
            let [(left, top), (right, bottom)] = layer.shape.clone().grow(layer.blur).corners;
            [left, top, right, bottom].map(|at| (at / self.pixel + centre).floor() as i32)
        };
        let widest =
            |a: [i32; 4], b: [i32; 4]| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])];
        let [left, top, right, bottom] =
            self.layers.iter().map(span).reduce(widest).unwrap_or([0, 0, -1, -1]);
        let mut raster = Raster::from_fn((left, top), (right - left + 1, bottom - top + 1), |_, _| [0; 4]);
        for layer in &self.layers {
            let [x0, y0, x1, y1] = span(layer);
            for (x, y) in (y0..=y1).flat_map(|y| (x0..=x1).map(move |x| (x, y))) {
                let point: Point =
                    ((x as f32 + 0.5 - centre) * self.pixel, (y as f32 + 0.5 - centre) * self.pixel);
                let distance = layer.shape.distance(point);
                let share = match layer.blur > 0.0 {
                    true => (1.0 - distance / layer.blur).clamp(0.0, 1.0).powi(2),
                    false => coverage(distance / self.pixel),
                };
                let pixel = &mut raster.pixels[((y - top) * raster.size.0 + x - left) as usize];
                *pixel = over(*pixel, layer.color, share * layer.alpha);
            }
        }
        raster
    }

    /// All that is opaque, in the figure's colour. The origin lies at `centre`, and a cell is `unit` pixels.
    pub(super) fn silhouette(self, centre: Point, unit: Point) -> Raster {
        let opaque = self.layers.into_iter().filter(|layer| layer.alpha == 1.0).map(|layer| layer.shape);
        let Some(shape) = opaque.reduce(Shape::or) else {
            return Raster::from_fn((0, 0), (0, 0), |_, _| [0; 4]);
        };
        let [(left, top), (right, bottom)] = shape
            .corners
            .map(|(x, y)| ((x * unit.0 + centre.0).floor() as i32, (y * unit.1 + centre.1).floor() as i32));
        let [r, g, b] = palette::rgb(self.color);
        Raster::from_fn((left, top), (right - left + 1, bottom - top + 1), |x, y| {
            let point =
                (((left + x) as f32 + 0.5 - centre.0) / unit.0, ((top + y) as f32 + 0.5 - centre.1) / unit.1);
            // A pixel on the very edge is in, so that two shapes that meet there leave no seam.
            if shape.distance(point) < 1e-3 { [r, g, b, 255] } else { [0; 4] }
        })
    }
}

/// Rows of pixels, and where the first lies.
pub(super) struct Raster {
    pub(super) origin: (i32, i32),
    pub(super) size: (i32, i32),
    pub(super) pixels: Vec<Rgba>,
}

impl Raster {
    /// `pixel` is asked for places that count from the origin.
    pub(super) fn from_fn(origin: (i32, i32), size: (i32, i32), pixel: impl Fn(i32, i32) -> Rgba) -> Self {
        Self {
            origin,
            size,
            pixels: (0..size.0 * size.1).map(|index| pixel(index % size.0, index / size.0)).collect(),
        }
    }
}

/// How much of a pixel a shape covers, when its edge is `distance` pixels from the pixel's middle.
pub(super) fn coverage(distance: f32) -> f32 {
    (0.5 - distance).clamp(0.0, 1.0)
}

/// `alpha` of `color` laid on `under`.
pub(super) fn over(under: Rgba, color: [u8; 3], alpha: f32) -> Rgba {
    let all = alpha + f32::from(under[3]) / 255.0 * (1.0 - alpha);
    let [r, g, b] = mix([under[0], under[1], under[2]], color, (alpha / all.max(1e-6) * 255.0).round() as u8);
    [r, g, b, (all * 255.0).round() as u8]
}
