use crate::{Dir, Dirs, Grid, Pos, Rng, Tile};

/// The lattice that the algorithms carve: for each room, the ways that are open. All start closed.
#[derive(Debug, Clone)]
pub(super) struct Rooms(Grid<Dirs>);

/// Where `room` lies in the finished maze, which has a wall or a passage between any two rooms.
pub(super) const fn cell(room: Pos) -> Pos {
    Pos::new(2 * room.x + 1, 2 * room.y + 1)
}

impl Rooms {
    pub(super) fn new(columns: i32, rows: i32) -> Self {
        Self(Grid::new(columns, rows, Dirs::NONE))
    }

    pub(super) const fn columns(&self) -> i32 {
        self.0.width()
    }

    pub(super) const fn rows(&self) -> i32 {
        self.0.height()
    }

    /// Every room, in reading order.
    pub(super) fn all(&self) -> impl Iterator<Item = Pos> + use<> {
        self.0.positions()
    }

    pub(super) fn any(&self, rng: &mut Rng) -> Pos {
        Pos::new(rng.below(self.columns() as u32) as i32, rng.below(self.rows() as u32) as i32)
    }

    pub(super) const fn contains(&self, room: Pos) -> bool {
        self.0.contains(room)
    }

    /// Whether no way leads into `room` yet.
    pub(super) fn is_sealed(&self, room: Pos) -> bool {
        self.0[room].is_empty()
    }

    /// The directions in which `room` has a neighbour that `is_wanted`.
    pub(super) fn toward(&self, room: Pos, is_wanted: impl Fn(Pos) -> bool) -> Dirs {
        let leads_to_one = |dir: &Dir| self.contains(room.ahead(*dir, 1)) && is_wanted(room.ahead(*dir, 1));
        Dir::ALL.into_iter().filter(leads_to_one).collect()
    }

    /// Opens the wall on one side of `room`, and returns the room behind it.
    pub(super) fn open(&mut self, room: Pos, dir: Dir) -> Pos {
        let next = room.ahead(dir, 1);
        self.0[room] = self.0[room].with(dir);
        self.0[next] = self.0[next].with(dir.opposite());
        next
    }

    /// Opens `percent` of the dead ends, into another dead end where there is one.
    pub(super) fn braid(&mut self, percent: u32, rng: &mut Rng) {
        for room in self.all() {
            if self.0[room].len() != 1 || !rng.chance(percent) {
                continue;
            }
            let walled = |ways: Dirs| self.0[room].iter().fold(ways, Dirs::without);
            let to_dead_ends = walled(self.toward(room, |next| self.0[next].len() == 1));
            let ways =
                if to_dead_ends.is_empty() { walled(self.toward(room, |_| true)) } else { to_dead_ends };
            if let Some(dir) = rng.pick_dir(ways) {
                self.open(room, dir);
            }
        }
    }

    pub(super) fn into_tiles(self, width: i32, height: i32) -> Grid<Tile> {
        let mut tiles = Grid::new(width, height, Tile::Wall);
        for (room, ways) in self.0.iter() {
            tiles[cell(room)] = Tile::Floor;
            for dir in [Dir::Right, Dir::Down] {
                tiles[cell(room).ahead(dir, 1)] = if ways.contains(dir) { Tile::Floor } else { Tile::Wall };
            }
        }
        tiles
    }
}
