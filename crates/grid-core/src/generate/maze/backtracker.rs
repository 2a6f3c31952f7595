use super::Rooms;
use crate::Rng;

/// Walks into sealed rooms for as long as it can, then backs up to the last room that had another.
pub(super) fn carve(rooms: &mut Rooms, rng: &mut Rng) {
    let mut room = rooms.any(rng);
    let mut way_here = Vec::new();
    loop {
        let ways = rooms.toward(room, |next| rooms.is_sealed(next));
        if !ways.is_empty()
            && let Some(dir) = rng.pick_dir(ways)
        {
            room = rooms.open(room, dir);
            way_here.push(dir);
        } else if let Some(dir) = way_here.pop() {
            room = room.ahead(dir, -1);
        } else {
            return;
        }
    }
}
