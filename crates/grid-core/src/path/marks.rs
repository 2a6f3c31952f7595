//! The one array that tells a search where the walls are, where it has been, and how it came there.

use crate::{Dir, Map, Pos};

const WALL: u16 = u16::MAX;
/// A claimed cell holds its query's stamp plus the direction that entered it, so stamps go up in fours.
const STAMP_STEP: u16 = Dir::ALL.len() as u16;
const LAST_STAMP: u16 = WALL - 2 * STAMP_STEP + 1;

/// The map inside a border of walls. Marks below the current stamp are free, so a new query clears nothing.
#[derive(Debug, Clone)]
pub(super) struct Marks {
    cells: Vec<u16>,
    stride: usize,
    stamp: u16,
}

impl Marks {
    pub(super) fn new(map: &Map) -> Self {
        let stride = map.width() as usize + 1;
        // One wall between two rows borders both.
        let mut cells = vec![WALL; stride * (map.height() as usize + 2)];
        for (y, row) in (0..map.height()).zip(cells[stride..].chunks_mut(stride)) {
            for (x, mark) in (0..map.width()).zip(row) {
                *mark = if map.is_open(Pos::new(x, y)) { 0 } else { WALL };
            }
        }
        Self { cells, stride, stamp: 0 }
    }

    pub(super) fn set(&mut self, pos: Pos, is_wall: bool) {
        self.cells[(pos.y as usize + 1) * self.stride + pos.x as usize] = if is_wall { WALL } else { 0 };
    }

    /// Frees every floor cell for a new query.
    pub(super) fn begin(&mut self) -> Claims<'_> {
        if self.stamp == LAST_STAMP {
            self.cells.iter_mut().for_each(|mark| *mark = if *mark == WALL { WALL } else { 0 });
            self.stamp = 0;
        }
        self.stamp += STAMP_STEP;
        Claims { cells: &mut self.cells, stride: self.stride, stamp: self.stamp }
    }
}

/// The marks of one query. Cells go by index, and every cell of the map has four neighbours.
pub(super) struct Claims<'a> {
    cells: &'a mut [u16],
    stride: usize,
    stamp: u16,
}

impl Claims<'_> {
    /// How far apart the indices of two rows are.
    #[inline]
    pub(super) const fn stride(&self) -> usize {
        self.stride
    }

    #[inline]
    pub(super) const fn index(&self, pos: Pos) -> usize {
        (pos.y as usize + 1) * self.stride + pos.x as usize
    }

    #[inline]
    pub(super) const fn row(&self, index: usize) -> i32 {
        (index / self.stride) as i32 - 1
    }

    #[inline]
    pub(super) const fn beside(&self, index: usize, dir: Dir) -> usize {
        [index - self.stride, index - 1, index + self.stride, index + 1][dir as usize]
    }

    #[inline]
    pub(super) fn is_free(&self, index: usize) -> bool {
        self.cells[index] < self.stamp
    }

    /// Takes a cell that was entered going `dir`. Returns false if it is a wall or taken.
    #[inline]
    pub(super) fn claim(&mut self, index: usize, dir: Dir) -> bool {
        let is_free = self.is_free(index);
        if is_free {
            self.cells[index] = self.stamp + dir as u16;
        }
        is_free
    }

    /// The step that entered a claimed cell.
    #[inline]
    pub(super) fn entered_by(&self, index: usize) -> Dir {
        Dir::ALL[usize::from(self.cells[index] % STAMP_STEP)]
    }
}
