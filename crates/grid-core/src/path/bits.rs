//! One bit for each cell, laid out so that one read looks far along a row or a column.

use crate::{Dir, Map, Pos};

/// The cells that one read covers, with one to spare.
pub(super) const WINDOW: usize = 56;

/// The cells where a scan toward one direction stops, inside a border of such cells. The next cell is the next bit.
#[derive(Debug, Clone)]
pub(super) struct Stops {
    bytes: Vec<u8>,
    /// The bit of the cell at 0, 0, and what a column and a row add to it.
    origin: isize,
    per_column: isize,
    per_row: isize,
    /// How far apart the bits of two lines are. One bit between them borders both.
    pub(super) stride: usize,
}

impl Stops {
    pub(super) fn new(map: &Map, dir: Dir, is_stop: impl Fn(Pos) -> bool) -> Self {
        let (width, height) = (map.width() as isize, map.height() as isize);
        let (length, lines) = if dir.is_horizontal() { (width, height) } else { (height, width) };
        let (stride, forward) = (length + 1, (dir.delta().0 + dir.delta().1) as isize);
        let (per_column, per_row) = if dir.is_horizontal() { (forward, stride) } else { (stride, forward) };
        let origin = stride + if forward < 0 { length - 1 } else { 0 };
        let bytes = vec![u8::MAX; (stride * (lines + 2)) as usize / 8 + 2 * size_of::<u64>()];
        let mut stops = Self { bytes, origin, per_column, per_row, stride: stride as usize };
        map.positions().for_each(|pos| stops.set(pos, is_stop(pos)));
        stops
    }

    #[inline]
    pub(super) fn set(&mut self, pos: Pos, is_stop: bool) {
        let bit = self.bit(pos);
        let byte = &mut self.bytes[bit / 8];
        *byte = *byte & !(1 << (bit % 8)) | u8::from(is_stop) << (bit % 8);
    }

    #[inline]
    pub(super) const fn bit(&self, pos: Pos) -> usize {
        (self.origin + pos.x as isize * self.per_column + pos.y as isize * self.per_row) as usize
    }

    /// The bits from `bit` on. The low [`WINDOW`] and one more are right, and the rest right or 0.
    #[inline]
    pub(super) fn window(&self, bit: usize) -> u64 {
        let bytes = self.bytes[bit / 8..].first_chunk().expect("the bits are padded");
        u64::from_le_bytes(*bytes) >> (bit % 8)
    }

    /// How many cells from `bit` on come before a stop, up to `limit`.
    #[inline]
    pub(super) fn run(&self, bit: usize, limit: usize) -> usize {
        let mut run = 0;
        while run < limit {
            match self.window(bit + run) {
                0 => run += WINDOW,
                stops => return limit.min(run + stops.trailing_zeros() as usize),
            }
        }
        limit
    }
}
