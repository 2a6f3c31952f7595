use super::Rooms;
use crate::{Dir, Grid, Pos, Rng};

/// From each room outside the maze, wanders until it meets the maze, and adds that walk less its loops.
///
/// The walks take about `n log n` steps for `n` rooms of a square, but the square of the length of a thin strip.
pub(super) fn carve(rooms: &mut Rooms, rng: &mut Rng) {
    // Any root gives the same odds, and the middle is the quickest to meet.
    let root = Pos::new(rooms.columns() / 2, rooms.rows() / 2);
    let mut is_joined = Grid::new(rooms.columns(), rooms.rows(), false);
    is_joined[root] = true;
    // Keeping only the last way out of each room is what erases the loops.
    let mut left_by = Grid::new(rooms.columns(), rooms.rows(), Dir::Up);
    for start in rooms.all() {
        let mut room = start;
        while !is_joined[room] {
            let dir = Dir::ALL[rng.below(4) as usize];
            if rooms.contains(room.ahead(dir, 1)) {
                left_by[room] = dir;
                room = room.ahead(dir, 1);
            }
        }
        room = start;
        while !is_joined[room] {
            is_joined[room] = true;
            room = rooms.open(room, left_by[room]);
        }
    }
}
