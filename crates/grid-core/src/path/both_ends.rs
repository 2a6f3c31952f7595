//! A* from both ends at once, for one goal on a flat map. Where costs make the estimate weak it explores far less,
//! and it soon finds out that a goal is shut in.
//!
//! One side estimates half of how much nearer a cell is to its goal than to its start, and the other the opposite. The
//! two then agree on the cost of every step, and can stop as Dijkstra's search from both ends does.

use super::cost::UNREACHED;
use super::frontier::Frontier;
use super::ground::Ground;
use super::spread::{retrace, spread};
use super::{Cost, Route};
use crate::Pos;

/// The cells that a side explores before the other may have its turn.
const TURN: usize = 64;

/// The cheapest route so far, and a cell of it that both sides have reached.
#[derive(Clone, Copy)]
struct Meeting {
    cost: i64,
    cell: Pos,
}

pub(super) fn search<C: Fn(Pos) -> Option<u32>>(
    ahead: &mut Frontier,
    back: &mut Frontier,
    ground: &Ground<C>,
    from: Pos,
    goal: Pos,
) -> Option<Route> {
    let distance =
        |one: Pos, other: Pos| ground.steps.length(one.x.abs_diff(other.x), one.y.abs_diff(other.y));
    guided(ahead, back, ground, from, goal, |pos| distance(pos, goal) - distance(pos, from))
}

/// `nearer` is the estimate of the way from a cell to the goal, less that of the way to it from the start.
pub(super) fn guided<C: Fn(Pos) -> Option<u32>>(
    ahead: &mut Frontier,
    back: &mut Frontier,
    ground: &Ground<C>,
    from: Pos,
    goal: Pos,
    nearer: impl Fn(Pos) -> i64 + Copy,
) -> Option<Route> {
    let lead = |pos: Pos| nearer(pos) >> 1;
    let (mut reach_ahead, mut reach_back) = (lead(from), -lead(goal));
    ahead.start(from, reach_ahead);
    back.start(goal, reach_back);
    let mut best = Meeting { cost: UNREACHED, cell: goal };
    let mut goes_on = true;
    while goes_on {
        // The side with fewer cells waiting gets further for the same work.
        goes_on = if ahead.waiting() <= back.waiting() {
            take_turn::<false, _>(ahead, back, ground, lead, &mut reach_ahead, reach_back, &mut best)
        } else {
            take_turn::<true, _>(
                back,
                ahead,
                ground,
                |pos| -lead(pos),
                &mut reach_back,
                reach_ahead,
                &mut best,
            )
        };
    }
    if best.cost == UNREACHED {
        return None;
    }
    let onward = |&pos: &Pos| {
        let mut found = None;
        ground.for_each_step(pos, |next, step| {
            found = (back.cost(next) == back.cost(pos) - step).then_some(next).or(found)
        });
        found
    };
    let mut cells = retrace(ahead, ground, best.cell);
    cells.extend(std::iter::successors(onward(&best.cell), onward));
    Some(Route { cells, cost: Cost(best.cost), arrives: true })
}

/// Explores from one side, whose `reach` is the last key that it took. Returns whether a cheaper route may remain.
#[inline(never)]
fn take_turn<const IS_BACKWARD: bool, C: Fn(Pos) -> Option<u32>>(
    own: &mut Frontier,
    other: &Frontier,
    ground: &Ground<C>,
    estimate: impl Fn(Pos) -> i64 + Copy,
    reach: &mut i64,
    others_reach: i64,
    best: &mut Meeting,
) -> bool {
    for _ in 0..TURN {
        let Some((pos, cost, key)) = own.explore() else { return false };
        *reach = key;
        if other.may_have_reached(pos) && cost < best.cost - other.cost(pos) {
            *best = Meeting { cost: cost + other.cost(pos), cell: pos };
        }
        if key.saturating_add(others_reach) >= best.cost {
            return false;
        }
        spread::<IS_BACKWARD, _>(own, ground, pos, cost, UNREACHED, estimate);
    }
    true
}
