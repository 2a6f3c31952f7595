//! Which piece each cell of the lattice belongs to.

use super::between;
use super::lattice::Lattice;
use super::shapes::{self, Shape};
use crate::{Dir, Grid, Pos, Rng};

/// A piece on the mirror is doubled. Up to this size it is still an I, a T, a U or a plus, and encloses nothing.
const LARGEST_MIRRORED: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Owner {
    Nobody,
    Border,
    House,
    Piece(u32),
}

/// Half a maze, cell by cell. A corridor runs wherever two neighbours have different owners.
#[derive(Clone)]
pub(super) struct FloorPlan {
    owners: Grid<Owner>,
    /// The rows whose upper line leaves the maze at the side.
    pub(super) tunnels: Vec<i32>,
    /// Which of the pieces each one that was placed is.
    placed: Vec<usize>,
}

impl FloorPlan {
    /// The house, the tunnels and the dents in the border, with no piece yet.
    pub(super) fn frame(lattice: &Lattice, rng: &mut Rng) -> Self {
        let owners = Grid::new(lattice.columns(), lattice.rows(), Owner::Nobody);
        let mut plan = Self { owners, tunnels: Vec::new(), placed: Vec::new() };
        for column in 0..2 {
            plan.owners[Pos::new(column, lattice.house_row)] = Owner::House;
        }
        plan.cut_tunnels(rng);
        for row in [0, lattice.rows() - 1] {
            if row.abs_diff(lattice.house_row) > 1 {
                plan.dent(row, rng);
            }
        }
        plan
    }

    /// Thickens the side wall by a few cells, clear of the corners, and runs the tunnels through or along them.
    fn cut_tunnels(&mut self, rng: &mut Rng) {
        let (side, room) = (self.owners.width() - 1, self.owners.height() - 2);
        let length = rng.pick(&[2, 2, 2, 2, 3, 4]).map_or(room, |&length| room.min(length));
        let first = between(rng, 1, room - length + 1);
        for row in first..first + length {
            self.owners[Pos::new(side, row)] = Owner::Border;
        }
        self.tunnels = match length {
            1 => vec![first, first + 1],
            2 => vec![first + 1],
            _ => vec![first + 1, first + length - 1],
        };
    }

    /// Joins some cells of the top or bottom row to the border. They stay apart, and so cut nothing off.
    fn dent(&mut self, row: i32, rng: &mut Rng) {
        // A dent in column 1 and its image would leave a pocket between them.
        let mut column = rng.pick(&[0, 2, 3, 4]).copied().unwrap_or(0);
        while column < self.owners.width() - 2 {
            self.owners[Pos::new(column, row)] = Owner::Border;
            column += between(rng, 3, 7);
        }
    }

    /// Fills every free cell, from the mirror outward.
    pub(super) fn packed(mut self, shapes: &[Shape], rng: &mut Rng) -> Self {
        let mut weights = Vec::with_capacity(shapes.len());
        for column in 0..self.owners.width() {
            for corner in (0..self.owners.height()).map(|row| Pos::new(column, row)) {
                if self.is_free(corner) {
                    weights.clear();
                    weights.extend(shapes.iter().map(|shape| self.weight(shape, corner)));
                    self.place(&shapes[weighted(&weights, rng)], corner);
                }
            }
        }
        self
    }

    /// Never 0 for the single cell, so something always fits.
    fn weight(&self, shape: &Shape, corner: Pos) -> u32 {
        let is_too_large = corner.x == 0 && shape.mirrored_size() > LARGEST_MIRRORED;
        if is_too_large || !shape.at(corner).all(|cell| self.is_free(cell)) {
            return 0;
        }
        let stays_free = |cell: Pos| self.is_free(cell) && shape.at(corner).all(|taken| taken != cell);
        let is_stranded = |cell: Pos| stays_free(cell) && !around(cell).any(stays_free);
        if shape.at(corner).flat_map(around).any(is_stranded) { shape.weight } else { shape.weight * 16 }
    }

    fn place(&mut self, shape: &Shape, corner: Pos) {
        for cell in shape.at(corner) {
            self.owners[cell] = Owner::Piece(self.placed.len() as u32);
        }
        self.placed.push(shape.piece);
    }

    fn is_free(&self, cell: Pos) -> bool {
        self.owner(cell) == Owner::Nobody
    }

    fn owner(&self, cell: Pos) -> Owner {
        self.owners.get(cell).copied().unwrap_or(Owner::Border)
    }

    /// Whether a corridor runs along the top of `cell`.
    pub(super) fn is_open_above(&self, cell: Pos) -> bool {
        self.owner(cell) != self.owner(cell.ahead(Dir::Up, 1))
    }

    /// Whether a corridor runs along the side of `cell` that is further from the mirror.
    pub(super) fn is_open_outside(&self, cell: Pos) -> bool {
        self.owner(cell) != self.owner(cell.ahead(Dir::Right, 1))
    }

    /// How far it falls short of a maze that one would draw: dull pieces, few kinds of piece, and above all long
    /// corridors with no way out.
    pub(super) fn flaws(&self) -> usize {
        let dullness: usize = self.placed.iter().map(|&piece| shapes::dullness(piece)).sum();
        let kinds = self.placed.iter().fold(0_u32, |kinds, piece| kinds | 1 << piece);
        let corners = (0..=self.owners.height())
            .flat_map(|row| (0..self.owners.width()).map(move |column| Pos::new(column, row)));
        let is_remote = |corner: Pos| self.is_far_from_junctions(corner);
        let traps: usize = corners
            .filter(|&corner| is_remote(corner))
            .map(|corner| if self.next_corners(corner).all(is_remote) { 10 } else { 2 })
            .sum();
        dullness + traps + kinds.count_zeros() as usize
    }

    /// Whether the upper outer corner of `cell` is on a corridor that has no side turning there or a cell either way.
    fn is_far_from_junctions(&self, cell: Pos) -> bool {
        let is_plain = |cell: Pos| {
            let is_mouth = cell.x >= self.owners.width() - 2 && self.tunnels.contains(&cell.y);
            !is_mouth && self.next_corners(cell).count() == 2
        };
        is_plain(cell) && self.next_corners(cell).all(is_plain)
    }

    /// The cells whose upper outer corners a corridor joins to that of `cell`. Across the mirror that is itself.
    fn next_corners(&self, cell: Pos) -> impl Iterator<Item = Pos> {
        let [above, inward, below, outward] = Dir::ALL.map(|dir| cell.ahead(dir, 1));
        [
            self.is_open_outside(above).then_some(above),
            self.is_open_above(cell).then_some(if cell.x == 0 { cell } else { inward }),
            self.is_open_outside(cell).then_some(below),
            self.is_open_above(outward).then_some(outward),
        ]
        .into_iter()
        .flatten()
    }
}

fn around(cell: Pos) -> impl Iterator<Item = Pos> {
    Dir::ALL.into_iter().map(move |dir| cell.ahead(dir, 1))
}

/// A place in `weights`, each as likely as its weight.
fn weighted(weights: &[u32], rng: &mut Rng) -> usize {
    let drawn = rng.below(weights.iter().sum());
    let mut total = 0;
    weights
        .iter()
        .take_while(|&weight| {
            total += weight;
            total <= drawn
        })
        .count()
}
