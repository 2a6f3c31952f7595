use super::Rooms;
use crate::{Dir, Pos, Rng};

/// Cuts the area in two across its longer side, leaves one gap in the cut, and does the same to both parts.
pub(super) fn carve(rooms: &mut Rooms, rng: &mut Rng) {
    let mut areas = vec![(Pos::new(0, 0), rooms.columns(), rooms.rows())];
    while let Some((corner, columns, rows)) = areas.pop() {
        if (columns, rows) == (1, 1) {
            continue;
        }
        let is_upright = columns > rows || (columns == rows && rng.chance(50));
        let (across, along) = if is_upright { (Dir::Right, Dir::Down) } else { (Dir::Down, Dir::Right) };
        let (span, length) = if is_upright { (columns, rows) } else { (rows, columns) };
        let cut = 1 + rng.below(span as u32 - 1) as i32;
        let gap = rng.below(length as u32) as i32;
        rooms.open(corner.ahead(across, cut - 1).ahead(along, gap), across);
        for (corner, span) in [(corner, cut), (corner.ahead(across, cut), span - cut)] {
            areas.push(if is_upright { (corner, span, length) } else { (corner, length, span) });
        }
    }
}
