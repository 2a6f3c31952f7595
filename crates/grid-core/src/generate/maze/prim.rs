use super::Rooms;
use crate::{Grid, Rng};

#[derive(Clone, Copy, PartialEq)]
enum State {
    Outside,
    Frontier,
    Joined,
}

/// Grows from one room, each time joining a random room of those that touch the maze.
pub(super) fn carve(rooms: &mut Rooms, rng: &mut Rng) {
    let mut states = Grid::new(rooms.columns(), rooms.rows(), State::Outside);
    let mut frontier = vec![rooms.any(rng)];
    while !frontier.is_empty() {
        let room = frontier.swap_remove(rng.below(frontier.len() as u32) as usize);
        if let Some(dir) = rng.pick_dir(rooms.toward(room, |next| states[next] == State::Joined)) {
            rooms.open(room, dir);
        }
        states[room] = State::Joined;
        for dir in rooms.toward(room, |next| states[next] == State::Outside).iter() {
            states[room.ahead(dir, 1)] = State::Frontier;
            frontier.push(room.ahead(dir, 1));
        }
    }
}
