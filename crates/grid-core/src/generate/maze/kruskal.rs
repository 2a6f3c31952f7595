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

/// Disjoint sets of rooms, by Rem's method: one array, in which a parent never has a lower number than its child.
struct Regions(Vec<u32>);

impl Regions {
    fn new(count: u32) -> Self {
        Self((0..count).collect())
    }

    /// Climbs from both rooms, and hangs the lower branch on the higher as it goes. Returns whether they were apart.
    fn join(&mut self, one: u32, other: u32) -> bool {
        let (parents, mut low, mut high) = (&mut self.0, one as usize, other as usize);
        while parents[low] != parents[high] {
            if parents[low] > parents[high] {
                (low, high) = (high, low);
            }
            let above = parents[low] as usize;
            parents[low] = parents[high];
            if above == low {
                return true;
            }
            low = above;
        }
        false
    }
}
