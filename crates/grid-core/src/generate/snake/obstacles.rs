//! One quarter of a board's walls, which is mirrored into the other three.
//!
//! No piece encloses a cell, alone or joined to its mirror image, and each keeps a lane from all other walls.
//! So the board needs no search for dead ends or sealed cells.

use crate::{Grid, Pos, Rng};

/// The least width of a lane, in which a snake can turn round.
const LANE: i32 = 2;
/// The pieces that are tried for each cell of the quarter.
const TRIES_PER_CELL: usize = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Shape {
    Bar,
    Block,
    Corner,
    Tee,
    Cross,
    Stairs,
}

/// A shape with its size and the way that it faces.
#[derive(Debug, Clone, Copy)]
struct Piece {
    shape: Shape,
    width: i32,
    height: i32,
    flip_x: bool,
    flip_y: bool,
}

impl Piece {
    fn draw(shape: Shape, rng: &mut Rng) -> Self {
        let mut between = |least: i32, most: i32| least + rng.below((most - least + 1) as u32) as i32;
        let (long, short) = match shape {
            Shape::Bar => (between(4, 8), 1),
            Shape::Block => (between(2, 3), 2),
            Shape::Corner => (between(4, 7), between(3, 4)),
            Shape::Tee => (5, between(3, 4)),
            Shape::Cross => (5, 5),
            Shape::Stairs => {
                let steps = between(3, 4);
                (steps + 1, steps)
            }
        };
        let is_upright = matches!(shape, Shape::Bar | Shape::Block | Shape::Corner) && rng.chance(40);
        let (width, height) = if is_upright { (short, long) } else { (long, short) };
        Self { shape, width, height, flip_x: rng.chance(50), flip_y: rng.chance(50) }
    }

    /// Its walls, when the corner nearest the centre of the board is `at`.
    fn cells(self, at: Pos) -> impl Iterator<Item = Pos> {
        let all = (0..self.height).flat_map(move |y| (0..self.width).map(move |x| (x, y)));
        let walls = all.filter(move |&(x, y)| {
            let x = if self.flip_x { self.width - 1 - x } else { x };
            let y = if self.flip_y { self.height - 1 - y } else { y };
            match self.shape {
                Shape::Bar | Shape::Block => true,
                Shape::Corner => x == 0 || y == 0,
                Shape::Tee => x == self.width / 2 || y == 0,
                Shape::Cross => x == self.width / 2 || y == self.height / 2,
                Shape::Stairs => x == y || x == y + 1,
            }
        });
        walls.map(move |(x, y)| Pos::new(at.x + x, at.y + y))
    }

    /// Across how many of the two axes it can join its mirror image without making a ring or a notch.
    const fn most_joins(self) -> usize {
        match self.shape {
            Shape::Bar | Shape::Block => 2,
            Shape::Corner | Shape::Tee | Shape::Cross => 1,
            Shape::Stairs => 0,
        }
    }
}

/// Cells are counted from the centre of the board outward. On an odd side, line 0 is its own mirror image.
#[derive(Debug)]
pub(super) struct Quarter {
    walls: Grid<bool>,
    board_width: i32,
    board_height: i32,
}

impl Quarter {
    pub(super) fn new(board_width: i32, board_height: i32, percent: u32, rng: &mut Rng) -> Self {
        let (width, height) = ((board_width + 1) / 2, (board_height + 1) / 2);
        let mut quarter = Self { walls: Grid::new(width, height, false), board_width, board_height };
        quarter.scatter(percent, rng);
        quarter.fence(rng);
        quarter
    }

    /// Whether `pos` of the whole board is a wall.
    pub(super) fn is_wall(&self, pos: Pos) -> bool {
        let outward = |at: i32, side: i32| (2 * at + 1 - side).abs() / 2;
        self.walls[Pos::new(outward(pos.x, self.board_width), outward(pos.y, self.board_height))]
    }

    /// The outer wall, with a tunnel in the middle of a side by chance.
    fn fence(&mut self, rng: &mut Rng) {
        let (right, bottom) = (self.walls.width() - 1, self.walls.height() - 1);
        let [across, down] = [40, 30].map(|percent| if rng.chance(percent) { LANE } else { 0 });
        (across..=bottom).for_each(|y| self.walls[Pos::new(right, y)] = true);
        (down..=right).for_each(|x| self.walls[Pos::new(x, bottom)] = true);
    }

    fn scatter(&mut self, percent: u32, rng: &mut Rng) {
        // Two pieces that repeat look designed, where many different ones look like rubble.
        let mut shapes = [Shape::Bar, Shape::Block, Shape::Corner, Shape::Tee, Shape::Cross, Shape::Stairs];
        rng.shuffle(&mut shapes);
        let mut pieces = [shapes[0], shapes[1]].map(|shape| Piece::draw(shape, rng));
        let cells = self.walls.cells().len();
        let (wanted, mut built) = (cells * percent as usize / 100, 0);
        let tries = cells * TRIES_PER_CELL;
        for tried in 0..tries {
            if built >= wanted {
                return;
            }
            if tried == tries / 2 {
                pieces = [Shape::Bar, Shape::Block].map(|shape| Piece::draw(shape, rng));
            }
            let piece = Piece { flip_x: rng.chance(50), flip_y: rng.chance(50), ..pieces[tried % 2] };
            built += self.try_piece(piece, rng).unwrap_or(0);
        }
        if built == 0 {
            self.walls[Pos::new(0, 0)] = true;
        }
    }

    /// Builds `piece` at a place drawn by chance, if there is room there, and returns its number of walls.
    fn try_piece(&mut self, piece: Piece, rng: &mut Rng) -> Option<usize> {
        let at = Pos::new(
            offset(self.board_width, piece.width, rng)?,
            offset(self.board_height, piece.height, rng)?,
        );
        let joins = usize::from(at.x == 0) + usize::from(at.y == 0);
        let is_crowded = |cell: Pos| {
            let mut near =
                (-LANE..=LANE).flat_map(|y| (-LANE..=LANE).map(move |x| Pos::new(cell.x + x, cell.y + y)));
            near.any(|pos| self.walls.get(pos) == Some(&true))
        };
        if joins > piece.most_joins() || piece.cells(at).any(is_crowded) {
            return None;
        }
        piece.cells(at).for_each(|cell| self.walls[cell] = true);
        Some(piece.cells(at).count())
    }
}

/// Where a piece of `length` starts along a `side` of the board: on the axis, or a lane from its mirror image.
fn offset(side: i32, length: i32, rng: &mut Rng) -> Option<i32> {
    let furthest = (side + 1) / 2 - 1 - LANE - length;
    let offset = rng.below(u32::try_from(furthest).ok()? + 1) as i32;
    Some(if offset < LANE { 0 } else { offset })
}
