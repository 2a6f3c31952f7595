use super::Rooms;
use crate::{Dir, Pos, Rng};

/// Takes the walls in a random order, and opens each that parts two rooms with no way between them yet.
pub(super) fn carve(rooms: &mut Rooms, rng: &mut Rng) {
    let (columns, count) = (rooms.columns() as u32, (rooms.columns() * rooms.rows()) as u32);
    // Room `n` in reading order has wall `2n` on its right and wall `2n + 1` below.
    let mut walls: Vec<u32> = (0..2 * count).collect();
    rng.shuffle(&mut walls);
    let mut regions = Regions::new(count);
    for wall in walls {
        let number = wall / 2;
        let room = Pos::new((number % columns) as i32, (number / columns) as i32);
        let (dir, behind) =
            if wall % 2 == 0 { (Dir::Right, number + 1) } else { (Dir::Down, number + columns) };
        if rooms.contains(room.ahead(dir, 1)) && regions.join(number, behind) {
            rooms.open(room, dir);
        }
    }
}

/// Disjoint sets of rooms, by rank and with path halving.
struct Regions {
    parents: Vec<u32>,
    ranks: Vec<u8>,
}

impl Regions {
    fn new(count: u32) -> Self {
        Self { parents: (0..count).collect(), ranks: vec![0; count as usize] }
    }

    fn root(&mut self, room: u32) -> usize {
        let mut room = room as usize;
        while self.parents[room] as usize != room {
            self.parents[room] = self.parents[self.parents[room] as usize];
            room = self.parents[room] as usize;
        }
        room
    }

    /// Returns whether the two were apart.
    fn join(&mut self, one: u32, other: u32) -> bool {
        let (one, other) = (self.root(one), self.root(other));
        if one == other {
            return false;
        }
        let (low, high) = if self.ranks[one] < self.ranks[other] { (one, other) } else { (other, one) };
        self.parents[low] = high as u32;
        self.ranks[high] = self.ranks[high].max(self.ranks[low] + 1);
        true
    }
}
