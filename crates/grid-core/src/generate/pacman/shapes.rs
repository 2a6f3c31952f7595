//! The wall pieces.

use crate::Pos;

/// Each piece's picture and how often it is picked. None has a 2 x 2 block, so every arm is one cell thick.
const PIECES: [(&[&str], u32); 8] = [
    (&["#"], 4),
    (&["##"], 160),
    (&["###"], 80),
    (&["#.", "##"], 320),
    (&["#..", "###"], 200),
    (&["###", ".#."], 320),
    (&["##.", ".##"], 40),
    (&[".#.", "###", ".#."], 160),
];

/// A piece, turned one way.
pub(super) struct Shape {
    /// Which piece it is, whichever way it is turned.
    pub(super) piece: usize,
    pub(super) weight: u32,
    /// Its cells, from the topmost of its first column.
    cells: Vec<Pos>,
}

impl Shape {
    /// The cells that it covers when its first is `corner`.
    pub(super) fn at(&self, corner: Pos) -> impl Iterator<Item = Pos> + '_ {
        self.cells.iter().map(move |cell| Pos::new(corner.x + cell.x, corner.y + cell.y))
    }

    /// How many cells it has together with its image, when its first column lies on the mirror.
    pub(super) fn mirrored_size(&self) -> usize {
        self.cells.len() + self.cells.iter().filter(|cell| cell.x > 0).count()
    }
}

/// How much a maze loses by one such piece: a crumb counts most, and then a plain bar.
pub(super) fn dullness(piece: usize) -> usize {
    match PIECES[piece].0 {
        ["#"] => 4,
        [_] => 1,
        _ => 0,
    }
}

/// Every piece, turned and flipped every way. The ways share the piece's weight.
pub(super) fn all() -> Vec<Shape> {
    let mut shapes = Vec::new();
    for (piece, (picture, weight)) in PIECES.into_iter().enumerate() {
        let mut ways: Vec<Vec<Pos>> = (0..8).map(|way| turned(picture, way)).collect();
        ways.sort();
        ways.dedup();
        let weight = weight / ways.len() as u32;
        shapes.extend(ways.into_iter().map(|cells| Shape { piece, weight, cells }));
    }
    shapes
}

/// The three bits of `way` flip `x`, flip `y` and swap the two.
fn turned(picture: &[&str], way: u8) -> Vec<Pos> {
    let mut cells = Vec::new();
    for (y, row) in (0..).zip(picture) {
        for (x, _) in (0..).zip(row.chars()).filter(|&(_, symbol)| symbol == '#') {
            let (x, y) = (if way & 1 == 0 { x } else { -x }, if way & 2 == 0 { y } else { -y });
            cells.push(if way & 4 == 0 { Pos::new(x, y) } else { Pos::new(y, x) });
        }
    }
    cells.sort();
    cells.iter().map(|cell| Pos::new(cell.x - cells[0].x, cell.y - cells[0].y)).collect()
}
