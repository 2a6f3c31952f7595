//! The lines on which corridors may run, in the left half of the maze.

use super::between;
use crate::Rng;

/// From one line to the next: a corridor, and a wall two tiles thick.
const PITCH: i32 = 3;

/// Cuts half a maze into cells. Column 0 straddles the mirror, and the columns count outward from it.
pub(super) struct Lattice {
    pub(super) width: i32,
    pub(super) height: i32,
    /// The row of cells whose columns 0 and 1 are the house.
    pub(super) house_row: i32,
    /// For each column, the tile `x` of the line on its outer side.
    xs: Vec<i32>,
    /// For each row, the tile `y` of the line above it, and last that of the bottom line.
    ys: Vec<i32>,
}

impl Lattice {
    /// The house, with one cell on each side of it.
    pub(super) const LEAST_SIZE: (i32, i32) = (18, 13);

    pub(super) fn new(width: i32, height: i32, rng: &mut Rng) -> Self {
        // The middle cell is two tiles wide, or three if the width is odd.
        let mut xs = lines(&gaps(width / 2 - 3, rng));
        xs.reverse();
        // The house is three tiles high, one more than other cells.
        let mut row_gaps = gaps(height - 3 - (PITCH + 1), rng);
        let others = row_gaps.len() as i32;
        let house_row = between(rng, others / 2, (others + 1) / 2 - i32::from(others == 3));
        row_gaps.insert(house_row as usize, PITCH + 1);
        Self { width, height, house_row, xs, ys: lines(&row_gaps) }
    }

    pub(super) fn columns(&self) -> i32 {
        self.xs.len() as i32
    }

    pub(super) fn rows(&self) -> i32 {
        self.ys.len() as i32 - 1
    }

    /// The last tile column of the left half.
    pub(super) const fn middle(&self) -> i32 {
        (self.width - 1) / 2
    }

    pub(super) fn line_outside(&self, column: i32) -> i32 {
        self.xs[column as usize]
    }

    pub(super) fn line_above(&self, row: i32) -> i32 {
        self.ys[row as usize]
    }
}

/// As many gaps as fit in `span`, with the tiles left over spread among them.
fn gaps(span: i32, rng: &mut Rng) -> Vec<i32> {
    let mut gaps: Vec<i32> = (0..span / PITCH).map(|gap| PITCH + i32::from(gap < span % PITCH)).collect();
    rng.shuffle(&mut gaps);
    gaps
}

/// The lines that lie `gaps` apart, from just inside the border.
fn lines(gaps: &[i32]) -> Vec<i32> {
    let mut lines = vec![1];
    for gap in gaps {
        lines.push(lines[lines.len() - 1] + gap);
    }
    lines
}
