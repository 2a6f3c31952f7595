//! A figure in the few pixels of a mosaic: its drawing at another size, or the silhouette of its shapes.

use std::rc::Rc;

use grid_core::{Grid, Pos};

use super::art::{Art, Raster};
use crate::draw::frame::{Image, Images};
use crate::draw::sprite::{Paint, PixelArt};
use crate::draw::viewport::Scale;
use crate::draw::{Figure, Form, Walls, palette};

/// Between outlines a figure is this much larger than in a picture, and fills its corridor.
const ZOOM_BETWEEN_OUTLINES: f32 = 1.25;

/// The rows of a mosaic that one pixel of `figure` takes. In quadrants, only a shape that stays in its cell is
/// left to the nearest block: a drawing would lose its detail, and a moving figure its outline.
pub(in crate::draw) fn pixel_height(figure: &Figure, form: Form) -> i32 {
    if form == Form::Quadrants && (figure.sprite.pixels.is_some() || figure.sprite.span > 1.0) {
        2
    } else {
        1
    }
}

/// `figure`, and where it lies from the top left of its cell. Nothing where its glyphs are easier to read.
pub(in crate::draw) fn image(
    figure: &Figure,
    scale: Scale,
    walls: Walls,
    images: &mut Images,
) -> Option<(Rc<Image>, (i32, i32))> {
    let (sprite, tall) = (figure.sprite, pixel_height(figure, scale.form));
    let zoom =
        f32::from(figure.size) / 100.0 * if walls == Walls::Outline { ZOOM_BETWEEN_OUTLINES } else { 1.0 };
    let (span, tile) = (sprite.span * zoom, (scale.tile as f32, scale.tile_height as f32));
    // What stays within its cell takes the cell's shape. A larger figure is round, whatever that is.
    let aspect = scale.form.rows() as f32 / 4.0;
    let cell = if span > 1.0 { (tile.0.min(tile.1 / aspect), tile.1.min(tile.0 * aspect)) } else { tile };
    let count = |length: f32| ((length + 0.501) as i32).max(1);
    // It centres the box of `size` that `raster` counts from, and makes its pixels tall.
    let placed = |raster: Raster, size: (i32, i32)| {
        let start = |tile: i32, length: i32| (tile - length + 1).div_euclid(2);
        let (x, y) = (start(scale.tile, size.0), start(scale.tile_height, size.1 * tall));
        let (origin, (width, height)) = ((x + raster.origin.0, y + raster.origin.1 * tall), raster.size);
        Raster::from_fn(origin, (width, height * tall), |x, y| raster.pixels[(y / tall * width + x) as usize])
    };

    let Some(drawing) = &sprite.pixels else {
        let size = (count(span * cell.0), count(span * cell.1 / tall as f32));
        let unit = if span > 1.0 {
            (size.0 as f32 / sprite.span, size.1 as f32 / sprite.span)
        } else {
            (tile.0 * zoom, tile.1 * zoom)
        };
        return Some(images.find_or_make((figure.key(), scale, walls), || {
            let mut art =
                Art { color: figure.color, pixel: 1.0 / unit.1, wants_letters: false, layers: Vec::new() };
            (sprite.art)(&mut art, figure);
            placed(art.silhouette((size.0 as f32 / 2.0, size.1 as f32 / 2.0), unit), size)
        }));
    };
    let frame = &drawing.frames[figure.frame % drawing.frames.len()];
    // Stretched by only a little it would be misshapen, so in its own cell it keeps its size.
    let stretch = span * cell.0 / frame.width() as f32;
    let span = if span <= 1.0 && (1.0..1.4).contains(&stretch) { span / stretch } else { span };
    let slimness = frame.height() as f32 / (frame.width() * tall) as f32;
    let height = count(span * cell.1 * slimness);
    // Tall pixels can only come near the height, so a round figure's width follows that.
    let size = (count(if span > 1.0 && tall > 1 { height as f32 / slimness } else { span * cell.0 }), height);
    let is_too_small = size.0 < frame.width() || size.1 < frame.height() - drawing.spare.len() as i32;
    if is_too_small || frame.rows().flatten().all(|&paint| paint == Paint::Clear) {
        return None;
    }
    Some(images.find_or_make((figure.key(), scale, walls), || {
        let paints = resized(frame, drawing, size);
        let rgba = |x, y| {
            paints[Pos::new(x, y)].color(figure).map(palette::rgb).map_or([0; 4], |[r, g, b]| [r, g, b, 255])
        };
        placed(Raster::from_fn((0, 0), size, rgba), size)
    }))
}

fn resized(frame: &Grid<Paint>, drawing: &PixelArt, (width, height): (i32, i32)) -> Grid<Paint> {
    let mut source = frame.clone();
    while width >= 2 * source.width() && height >= source.height() {
        source = doubled(&source);
    }
    let spared = &drawing.spare[..(frame.height() - height).max(0) as usize];
    let rows: Vec<i32> = (0..source.height()).filter(|row| !spared.contains(row)).collect();
    Grid::from_fn(width, height, |at| {
        source[Pos::new(
            nearest(at.x, width, source.width()),
            rows[nearest(at.y, height, rows.len() as i32) as usize],
        )]
    })
}

/// Which of `old` lines stands at `index` of `new`. The two ends stay, and a symmetrical drawing stays so.
fn nearest(index: i32, new: i32, old: i32) -> i32 {
    let is_first_half = 2 * index < new;
    (2 * index * (old - 1) + new - 1 - i32::from(!is_first_half)) / (2 * (new - 1)).max(1)
}

/// Twice as large, with the steps of slanting edges halved: the rule that is known as Scale2x.
fn doubled(small: &Grid<Paint>) -> Grid<Paint> {
    Grid::from_fn(2 * small.width(), 2 * small.height(), |at| {
        let (dx, dy) = (at.x % 2 * 2 - 1, at.y % 2 * 2 - 1);
        let near = |dx: i32, dy: i32| {
            small.get(Pos::new(at.x / 2 + dx, at.y / 2 + dy)).copied().unwrap_or(Paint::Clear)
        };
        let is_slant =
            near(dx, 0) == near(0, dy) && near(dx, 0) != near(-dx, 0) && near(0, dy) != near(0, -dy);
        if is_slant { near(dx, 0) } else { near(0, 0) }
    })
}
