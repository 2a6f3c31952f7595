//! Finding what changed in a picture without drawing it.

use grid_play::draw::frame::{Bounds, Frame, Stamp};
use ratatui::layout::{Position, Rect, Size};

/// The mark of a cell that shows text.
const TEXT: u64 = 0;

/// For each cell of the window, a hash of all that is drawn in it.
#[derive(Debug, Default)]
pub(super) struct Marks {
    pub(super) area: Rect,
    hashes: Vec<u64>,
}

impl Marks {
    pub(super) fn of<'a>(frame: &Frame, cell: Size, stamps: impl IntoIterator<Item = &'a Stamp>) -> Self {
        let [r, g, b] = frame.picture.background;
        let blank = fold(1, u32::from_le_bytes([r, g, b, 0]).into());
        let columns = usize::from(frame.area.width);
        // An image on the last row would scroll the screen.
        let last_row = frame.content.len() - columns.min(frame.content.len());
        let mark = |(index, cell)| if index < last_row && Frame::shows_picture(cell) { blank } else { TEXT };
        let mut hashes: Vec<u64> = frame.content.iter().enumerate().map(mark).collect();
        for stamp in stamps {
            let (Bounds { left, top, right, bottom }, x, y) = (stamp.bounds, stamp.x, stamp.y);
            let pair = |high: i32, low: i32| (high as u64) << 32 | u64::from(low as u32);
            let parts = [stamp.image.id, pair(x, y), pair(left, top), pair(right, bottom)];
            let hash = parts.into_iter().fold(1, fold);
            let cells = cells_under(stamp.bounds, cell, frame.area);
            for y in cells.top()..cells.bottom() {
                let row =
                    &mut hashes[usize::from(y) * columns + usize::from(cells.x)..][..cells.width.into()];
                for mark in row.iter_mut().filter(|mark| **mark != TEXT) {
                    *mark = fold(*mark, hash);
                }
            }
        }
        Self { area: frame.area, hashes }
    }

    pub(super) fn at(&self, at: Position) -> u64 {
        if !self.area.contains(at) {
            return TEXT;
        }
        self.hashes[usize::from(at.y) * usize::from(self.area.width) + usize::from(at.x)]
    }

    pub(super) fn is_picture(&self, at: Position) -> bool {
        self.at(at) != TEXT
    }

    /// Whether the same cells show the picture in both.
    pub(super) fn has_shape_of(&self, other: &Self) -> bool {
        self.area == other.area
            && self.hashes.iter().zip(&other.hashes).all(|(&a, &b)| (a == TEXT) == (b == TEXT))
    }
}

/// Never gives the mark of text.
pub(super) const fn fold(hash: u64, value: u64) -> u64 {
    let product = (hash ^ value.rotate_left(23)) as u128 * 0x9e37_79b9_7f4a_7c15;
    (product as u64 ^ (product >> 64) as u64).wrapping_add(hash) | 1
}

/// The cells of `window` that `bounds` touches.
pub(super) fn cells_under(bounds: Bounds, cell: Size, window: Rect) -> Rect {
    let Some(seen) = bounds.overlap(Bounds::of_cells(window, cell)) else { return Rect::ZERO };
    let (width, height) = (i32::from(cell.width), i32::from(cell.height));
    let (x, y) = (seen.left / width, seen.top / height);
    let (right, bottom) = ((seen.right - 1) / width + 1, (seen.bottom - 1) / height + 1);
    Rect::new(x as u16, y as u16, (right - x) as u16, (bottom - y) as u16)
}

/// Rectangles that together hold just those cells of `area` that are `wanted`.
pub(super) fn rectangles(area: Rect, mut wanted: impl FnMut(Position) -> bool) -> Vec<Rect> {
    let (mut closed, mut open) = (Vec::new(), Vec::<Rect>::new());
    for y in area.top()..area.bottom() {
        let mut above = std::mem::take(&mut open);
        let mut start = area.left();
        for x in area.left()..=area.right() {
            if x < area.right() && wanted(Position::new(x, y)) {
                continue;
            }
            if start < x {
                let run = Rect::new(start, y, x - start, 1);
                let same = above.iter().position(|rect| (rect.x, rect.width) == (run.x, run.width));
                open.push(same.map_or(run, |index| above.swap_remove(index).union(run)));
            }
            start = x + 1;
        }
        closed.append(&mut above);
    }
    closed.append(&mut open);
    closed
}
