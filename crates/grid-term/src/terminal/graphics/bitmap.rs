//! The whole picture, actors too, in the colours of a palette.

use grid_play::draw::frame::{Bounds, Frame};
use ratatui::layout::{Position, Rect, Size};

use super::marks::{Marks, rectangles};
use super::palette::Palette;

/// It is drawn again only where a frame differs from the last.
#[derive(Debug)]
pub(crate) struct Bitmap {
    pub(crate) palette: Palette,
    pub(super) cell: Size,
    marks: Marks,
    width: usize,
    pixels: Vec<u16>,
}

/// What a frame changed.
#[derive(Debug)]
pub(crate) struct Changes {
    /// In cells.
    pub(crate) areas: Vec<Rect>,
    /// Whether any cell went from picture to text, or back.
    pub(super) is_reshaped: bool,
}

impl Bitmap {
    pub(crate) fn new(cell: Size, palette: Palette) -> Self {
        Self { palette, cell, marks: Marks::default(), width: 0, pixels: Vec::new() }
    }

    /// After this, all of the next frame counts as changed.
    pub(super) fn forget(&mut self) {
        self.marks = Marks::default();
    }

    /// The cells that show the picture.
    pub(super) fn areas(&self) -> Vec<Rect> {
        rectangles(self.marks.area, |at| self.marks.is_picture(at))
    }

    pub(super) fn is_picture(&self, area: Rect) -> bool {
        area.positions().all(|at| self.marks.is_picture(at))
    }

    pub(crate) fn rows(&self, bounds: Bounds) -> impl Iterator<Item = &[u16]> + Clone {
        let row =
            move |y| &self.pixels[y as usize * self.width..][bounds.left as usize..bounds.right as usize];
        (bounds.top..bounds.bottom).map(row)
    }

    pub(crate) fn draw(&mut self, frame: &Frame) -> Changes {
        let window = frame.area;
        if self.palette.clear_if_full() || self.marks.area != window {
            self.forget();
            let all = Bounds::of_cells(window, self.cell);
            self.width = all.width() as usize;
            self.pixels.resize(self.width * all.height() as usize, 0);
        }
        frame.images.colors.iter().for_each(|&color| self.palette.keep(color));
        let marks = Marks::of(frame, self.cell, frame.picture.ground.iter().chain(&frame.picture.actors));
        let place = |at: Position| usize::from(at.y) * usize::from(window.width) + usize::from(at.x);
        let mut is_changed = vec![false; frame.content.len()];
        for area in rectangles(window, |at| marks.is_picture(at) && marks.at(at) != self.marks.at(at)) {
            let bounds = Bounds::of_cells(area, self.cell);
            let width = bounds.width() as usize;
            let indices = self.palette.indices(&frame.picture.render(bounds, true), width);
            // The clear margin of a sprite touches many cells that it does not change.
            for (y, new) in (bounds.top as usize..).zip(indices.chunks(width)) {
                let old = &mut self.pixels[y * self.width + bounds.left as usize..][..width];
                let (row, step) = ((y / usize::from(self.cell.height)) as u16, self.cell.width.into());
                for (x, (old, new)) in (area.x..).zip(old.chunks(step).zip(new.chunks(step))) {
                    let at = Position::new(x, row);
                    is_changed[place(at)] = is_changed[place(at)] || old != new || !self.marks.is_picture(at);
                }
                old.copy_from_slice(new);
            }
        }
        let is_reshaped = !marks.has_shape_of(&self.marks);
        self.marks = marks;
        Changes { areas: rectangles(window, |at| is_changed[place(at)]), is_reshaped }
    }
}

/// The colours in `rows`, the commonest first.
pub(crate) fn colors_by_use<'a>(rows: impl Iterator<Item = &'a [u16]>) -> Vec<u16> {
    let mut counts: Vec<usize> = Vec::new();
    for run in rows.flat_map(|row| row.chunk_by(|a, b| a == b)) {
        counts.resize(counts.len().max(usize::from(run[0]) + 1), 0);
        counts[usize::from(run[0])] += run.len();
    }
    let mut colors: Vec<u16> =
        (0..counts.len() as u16).filter(|&color| counts[usize::from(color)] > 0).collect();
    colors.sort_by_key(|&color| std::cmp::Reverse(counts[usize::from(color)]));
    colors
}
