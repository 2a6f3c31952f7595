//! What the searches with costs share: the steps out of an explored cell, and the way back from one.

use super::cost::STRAIGHT;
use super::frontier::Frontier;
use super::ground::Ground;
use crate::Pos;

/// Offers the cells one step from `pos` or, going backward, those that lead to it.
#[inline(always)]
pub(super) fn expand<const IS_BACKWARD: bool, C: Fn(Pos) -> Option<u32>>(
    frontier: &mut Frontier,
    ground: &Ground<C>,
    is_flat: bool,
    (pos, cost): (Pos, i64),
    budget: i64,
    estimate: impl Fn(Pos) -> i64 + Copy,
) {
    if is_flat {
        return spread::<IS_BACKWARD, _>(frontier, ground, pos, cost, budget, estimate);
    }
    let offer = |next, step| {
        if step <= budget - cost {
            frontier.offer(next, cost + step, estimate);
        }
    };
    if IS_BACKWARD { ground.for_each_step_back(pos, offer) } else { ground.for_each_step(pos, offer) }
}

/// The same, and quicker, on a flat map.
#[inline(always)]
pub(super) fn spread<const IS_BACKWARD: bool, C: Fn(Pos) -> Option<u32>>(
    frontier: &mut Frontier,
    ground: &Ground<C>,
    pos: Pos,
    cost: i64,
    budget: i64,
    estimate: impl Fn(Pos) -> i64 + Copy,
) {
    // Backward, every step enters `pos`, so its cost is known. Forward, it is at least 1.
    let Some(least) = (if IS_BACKWARD { ground.floor_entry(pos) } else { Some(1) }) else { return };
    let entry = |next| if IS_BACKWARD { Some(least) } else { ground.floor_entry(next) };
    // Picking the few cells that are worth a look without a branch saves much of the time.
    let worth_a_look = |bounds: [i64; 4], length: i64| {
        let way = cost.saturating_add(least * length);
        bounds.iter().rev().fold(0, |bits, &bound| bits << 1 | u32::from(way < bound))
    };
    let [above, level, below] = frontier.bounds_around(pos);
    let mut straight = worth_a_look([above[1], level[0], level[2], below[1]], STRAIGHT);
    if ground.steps.has_diagonals() {
        let mut diagonal = worth_a_look([above[0], above[2], below[0], below[2]], ground.steps.diagonal);
        while diagonal != 0 {
            let corner = diagonal.trailing_zeros() as i32;
            diagonal &= diagonal - 1;
            let next = Pos::new(pos.x + 2 * (corner & 1) - 1, pos.y + (corner & 2) - 1);
            let Some(step) = entry(next).map(|entry| entry * ground.steps.diagonal) else { continue };
            if step <= budget - cost && ground.has_room(pos, next) {
                frontier.offer(next, cost + step, estimate);
            }
        }
    }
    while straight != 0 {
        const SIDES: &[(i32, i32); 4] = &[(0, -1), (-1, 0), (1, 0), (0, 1)];
        let (dx, dy) = SIDES[straight.trailing_zeros() as usize % 4];
        straight &= straight - 1;
        let next = Pos::new(pos.x + dx, pos.y + dy);
        let Some(step) = entry(next).map(|entry| entry * STRAIGHT) else { continue };
        if step <= budget - cost {
            frontier.offer(next, cost + step, estimate);
        }
    }
}

/// The cells from the start to `end`. Finding each step again is quicker than noting one for every cell reached.
pub(super) fn retrace<C: Fn(Pos) -> Option<u32>>(
    frontier: &Frontier,
    ground: &Ground<C>,
    end: Pos,
) -> Vec<Pos> {
    let back = |&pos: &Pos| {
        let (cost, entry, mut found) = (frontier.cost(pos), ground.entry(pos)?, None);
        ground.for_each_step_into(pos, |before, length| {
            found = found.or((frontier.cost(before) == cost - entry * length).then_some(before));
        });
        found
    };
    let mut cells: Vec<Pos> = std::iter::successors(Some(end), back).collect();
    cells.reverse();
    cells
}
