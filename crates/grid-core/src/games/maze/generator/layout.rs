//! Rooms of ice, with rocks and pieces in them, and doors in the walls between them.

use std::rc::Rc;

use super::Difficulty;
use crate::{Dir, Grid, KeyColor, Pos, Rng, Tile};

const ARROWS: [Tile; 4] = [Tile::OneWayUp, Tile::OneWayLeft, Tile::OneWayDown, Tile::OneWayRight];
/// Rocks beyond this share of the rooms' cells count against a layout.
const ROCK_PERCENT: usize = 13;

#[derive(Debug, Clone)]
pub(super) struct Layout {
    /// Wall, ice and floor.
    ground: Grid<Tile>,
    pieces: Vec<Piece>,
    room_cells: Rc<[Pos]>,
    /// Where a door can be, each with a way through it.
    door_cells: Rc<[(Pos, Dir)]>,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Piece {
    pub(super) cell: Pos,
    pub(super) tile: Tile,
    is_door: bool,
}

impl Layout {
    pub(super) fn new(difficulty: Difficulty, rng: &mut Rng) -> Self {
        let ground = rooms(difficulty, rng);
        let is_room = |cell| ground.get(cell) == Some(&Tile::Ice);
        let way_through = |cell: Pos| {
            let joins_rooms = |&dir: &Dir| is_room(cell.ahead(dir, 1)) && is_room(cell.ahead(dir, -1));
            Some((cell, [Dir::Right, Dir::Down].into_iter().find(joins_rooms)?))
        };
        let room_cells = ground.positions().filter(|&cell| is_room(cell)).collect();
        let door_cells = ground.positions().filter(|&cell| !is_room(cell)).filter_map(way_through).collect();
        let mut layout = Self { ground, pieces: Vec::new(), room_cells, door_cells };
        for _ in 0..layout.room_cells.len() / 10 {
            let cell = layout.any_room_cell(rng);
            layout.ground[cell] = Tile::Wall;
        }
        for (tile, is_door) in pieces(difficulty, rng) {
            let piece = layout.placed(tile, is_door, rng);
            layout.pieces.push(piece);
        }
        layout
    }

    fn any_room_cell(&self, rng: &mut Rng) -> Pos {
        *rng.pick(&self.room_cells).expect("there are rooms")
    }

    /// `tile` in a free place. Doors do not touch, and an arrow points through its wall, one way or the other.
    fn placed(&self, tile: Tile, is_door: bool, rng: &mut Rng) -> Piece {
        loop {
            let (cell, through) = match is_door {
                true => *rng.pick(&self.door_cells).expect("there are inner walls"),
                false => (self.any_room_cell(rng), Dir::Up),
            };
            let dir = if rng.chance(50) { through } else { through.opposite() };
            let tile = tile.one_way().map_or(tile, |_| ARROWS[dir as usize]);
            if self.pieces.iter().all(|piece| piece.cell.manhattan(cell) > 1) {
                return Piece { cell, tile, is_door };
            }
        }
    }

    /// With one piece or rock moved, or one cell of another ground.
    pub(super) fn changed(&self, rng: &mut Rng) -> Self {
        let (mut changed, cell) = (self.clone(), self.any_room_cell(rng));
        let toggled = |tile| if self.ground[cell] == tile { Tile::Ice } else { tile };
        match rng.below(100) {
            0..40 => {
                let old = changed.pieces.swap_remove(rng.below(self.pieces.len() as u32) as usize);
                let piece = changed.placed(old.tile, old.is_door, rng);
                changed.pieces.push(piece);
            }
            40..60 => changed.ground[cell] = toggled(Tile::Wall),
            60..66 => changed.ground[cell] = toggled(Tile::Floor),
            kind => {
                let others: Vec<Pos> =
                    self.room_cells.iter().copied().filter(|&at| self.ground[at] != Tile::Ice).collect();
                if let Some(&old) = rng.pick(&others) {
                    changed.ground[old] = Tile::Ice;
                    changed.ground[cell] = if kind < 90 { self.ground[old] } else { self.ground[cell] };
                }
            }
        }
        changed
    }

    /// What its rocks and its floor cost in score. Left alone, they would make corridors of the rooms.
    pub(super) fn clutter(&self) -> i32 {
        let count = |tile| self.room_cells.iter().filter(|&&cell| self.ground[cell] == tile).count();
        let spare_rocks = count(Tile::Wall).saturating_sub(self.room_cells.len() * ROCK_PERCENT / 100);
        (3 * spare_rocks + 3 * count(Tile::Floor)) as i32
    }

    pub(super) fn tiles(&self) -> Grid<Tile> {
        let mut tiles = self.ground.clone();
        self.pieces.iter().for_each(|piece| tiles[piece.cell] = piece.tile);
        tiles
    }

    pub(super) fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// Its keys, locks, arrows and portals.
    pub(super) fn special_pieces(&self) -> impl Iterator<Item = &Piece> {
        self.pieces.iter().filter(|piece| !matches!(piece.tile, Tile::Player | Tile::Exit | Tile::Ice))
    }

    /// The cell of `piece` and, if that is a portal, of its twin.
    pub(super) fn cells_of(&self, piece: &Piece) -> impl Iterator<Item = Pos> {
        let belongs = |it: &&Piece| it.cell == piece.cell || it.tile == piece.tile && it.tile.is_portal();
        self.pieces.iter().filter(belongs).map(|it| it.cell)
    }
}

/// A wall from top to bottom, and for more rooms a wall across one side or both.
fn rooms(difficulty: Difficulty, rng: &mut Rng) -> Grid<Tile> {
    let (width, height) = [(13, 8), (15, 11), (19, 11)][difficulty as usize];
    let middle = width / 2 - 1 + rng.below(3) as i32;
    let mut across = [0, 1].map(|side| match side < difficulty as usize {
        true => height / 2 - 1 + rng.below(3) as i32,
        false => 0,
    });
    rng.shuffle(&mut across);
    Grid::from_fn(width, height, |Pos { x, y }| {
        let is_edge = x % (width - 1) == 0 || y % (height - 1) == 0;
        if is_edge || x == middle || y == across[usize::from(x > middle)] { Tile::Wall } else { Tile::Ice }
    })
}

/// The tiles to place, each with whether it is a door.
fn pieces(difficulty: Difficulty, rng: &mut Rng) -> Vec<(Tile, bool)> {
    // Keys, arrows, pairs of portals and open doors.
    let recipes: &[[usize; 4]] = match difficulty {
        Difficulty::Easy => &[[1, 0, 0, 0], [0, 2, 0, 0], [0, 1, 1, 0], [1, 1, 0, 0], [1, 0, 1, 0]],
        Difficulty::Medium => &[[1, 1, 1, 1], [1, 2, 0, 1], [2, 1, 0, 1], [1, 0, 1, 2], [2, 0, 1, 1]],
        Difficulty::Hard => &[[2, 2, 1, 1], [2, 1, 1, 2], [3, 1, 1, 1], [2, 1, 2, 1], [2, 2, 0, 2]],
    };
    let [keys, arrows, portals, gaps] = *rng.pick(recipes).expect("there are recipes");
    let mut colors = [KeyColor::Red, KeyColor::Green, KeyColor::Blue, KeyColor::Yellow];
    rng.shuffle(&mut colors);
    let mut pieces = vec![(Tile::Player, false), (Tile::Exit, false)];
    pieces.extend(colors[..keys].iter().flat_map(|color| [(color.key(), false), (color.lock(), true)]));
    pieces.extend(Tile::PORTALS[..portals].iter().flat_map(|&portal| [(portal, false); 2]));
    pieces.extend(std::iter::repeat_n((Tile::OneWayUp, true), arrows));
    pieces.extend(std::iter::repeat_n((Tile::Ice, true), gaps));
    pieces
}
