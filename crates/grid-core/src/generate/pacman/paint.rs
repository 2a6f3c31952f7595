//! Turns a plan into tiles.

use std::ops::RangeInclusive;

use super::lattice::Lattice;
use super::plan::FloorPlan;
use crate::{Grid, Pos, Tile};

pub(super) fn tiles(lattice: &Lattice, plan: &FloorPlan) -> Grid<Tile> {
    let mut canvas = MirroredTiles(Grid::new(lattice.width, lattice.height, Tile::Wall));
    corridors(&mut canvas, lattice, plan);
    for &row in &plan.tunnels {
        let y = lattice.line_above(row);
        let length = (0..lattice.middle()).take_while(|&x| canvas.0[Pos::new(x, y)] == Tile::Wall).count();
        canvas.fill(0..=length as i32 - 1, y..=y, Tile::Floor);
    }
    house(&mut canvas, lattice);
    for y in [3, lattice.height - 4] {
        canvas.fill(1..=1, y..=y, Tile::Pellet);
    }
    let start = Pos::new(lattice.middle(), lattice.line_above(start_row(lattice, plan)));
    canvas.mark(start, Tile::Player);
    canvas.0
}

fn corridors(canvas: &mut MirroredTiles, lattice: &Lattice, plan: &FloorPlan) {
    for row in 0..=lattice.rows() {
        let top = lattice.line_above(row);
        let mut inner = lattice.middle();
        for column in 0..lattice.columns() {
            let (cell, outer) = (Pos::new(column, row), lattice.line_outside(column));
            if plan.is_open_above(cell) {
                canvas.fill(outer..=inner, top..=top, Tile::Dot);
            }
            if plan.is_open_outside(cell) {
                canvas.fill(outer..=outer, top..=lattice.line_above(row + 1), Tile::Dot);
            }
            inner = outer;
        }
    }
}

/// The house, its ghosts, the dotless ring round it and the fruit below it.
fn house(canvas: &mut MirroredTiles, lattice: &Lattice) {
    let (left, middle) = (lattice.line_outside(1), lattice.middle());
    let (top, bottom) = (lattice.line_above(lattice.house_row), lattice.line_above(lattice.house_row + 1));
    let seats = top + 2;
    canvas.fill(left..=middle, top..=bottom, Tile::Floor);
    canvas.fill(left + 1..=middle, top + 1..=bottom - 1, Tile::Wall);
    canvas.fill(left + 2..=middle, seats..=seats, Tile::Floor);
    canvas.fill(middle..=middle, top + 1..=top + 1, Tile::Door);
    canvas.fill(middle - 2..=middle - 2, seats..=seats, Tile::Ghost);
    canvas.mark(Pos::new(middle, seats), Tile::Ghost);
    canvas.mark(Pos::new(middle, top), Tile::Ghost);
    canvas.mark(Pos::new(middle, bottom), Tile::Fruit);
}

/// The row below the corridor that crosses the mirror nearest to halfway between the house and the bottom.
fn start_row(lattice: &Lattice, plan: &FloorPlan) -> i32 {
    let first = lattice.house_row + 2;
    (first..=lattice.rows())
        .filter(|&row| plan.is_open_above(Pos::new(0, row)))
        .min_by_key(|row| row.abs_diff((first + lattice.rows()) / 2))
        .unwrap_or(lattice.rows())
}

/// Tiles that are painted in the left half and appear in both.
struct MirroredTiles(Grid<Tile>);

impl MirroredTiles {
    fn fill(&mut self, xs: RangeInclusive<i32>, ys: RangeInclusive<i32>, tile: Tile) {
        for y in ys {
            for x in xs.clone() {
                let image = Pos::new(self.0.width() - 1 - x, y);
                self.0[Pos::new(x, y)] = tile;
                self.0[image] = tile;
            }
        }
    }

    /// A marker of which there is only one: its image is bare floor.
    fn mark(&mut self, pos: Pos, tile: Tile) {
        self.fill(pos.x..=pos.x, pos.y..=pos.y, Tile::Floor);
        self.0[pos] = tile;
    }
}
