//! A* for any walker and any trip.

use super::cost::UNREACHED;
use super::frontier::Frontier;
use super::ground::Ground;
use super::spread::{expand, retrace};
use super::steps::Steps;
use super::{Cost, Route, Trip};
use crate::{Map, Pos};

pub(super) fn search<C: Fn(Pos) -> Option<u32>>(
    frontier: &mut Frontier,
    ground: &Ground<C>,
    is_flat: bool,
    trip: &Trip,
) -> Option<Route> {
    let ends = ends(ground, trip);
    if ends.is_empty() && !trip.takes_nearest {
        return None;
    }
    let bounds = Bounds::of(if ends.is_empty() { &trip.goals } else { &ends })?;
    // Where a step may lead anywhere, the only safe estimate is 0.
    let guide = if is_flat { bounds } else { Bounds::of_map(ground.map) };
    let estimate = |pos: Pos| guide.distance(pos, ground.steps);
    let budget = trip.cost_budget.map_or(UNREACHED, |cost| cost.0.max(0));
    let mut cells_left = trip.cell_budget.unwrap_or(usize::MAX);
    frontier.start(trip.from, estimate(trip.from));
    while let Some((pos, cost, whole)) = frontier.explore() {
        if whole == cost && ends.binary_search(&pos).is_ok() {
            return Some(route_to(frontier, ground, pos, true));
        }
        if cells_left == 0 || (whole > budget && !trip.takes_nearest) {
            break;
        }
        cells_left -= 1;
        expand::<false, _>(frontier, ground, is_flat, (pos, cost), budget, estimate);
    }
    let end = trip.takes_nearest.then(|| nearest(frontier, ground.map, ground.steps, &trip.goals))?;
    Some(route_to(frontier, ground, end, false))
}

fn route_to<C: Fn(Pos) -> Option<u32>>(
    frontier: &Frontier,
    ground: &Ground<C>,
    end: Pos,
    arrives: bool,
) -> Route {
    Route { cells: retrace(frontier, ground, end), cost: Cost(frontier.cost(end)), arrives }
}

/// The cells where the trip is done, sorted.
fn ends<C: Fn(Pos) -> Option<u32>>(ground: &Ground<C>, trip: &Trip) -> Vec<Pos> {
    let mut ends = trip.goals.clone();
    if trip.ends_beside {
        // The places from which the walker would cover a goal.
        let back = Pos::new(1, 1) * (1 - i32::from(ground.steps.size));
        let goals = trip.goals.iter().filter(|&&goal| ground.map.contains(goal));
        for place in goals.flat_map(|&goal| ground.steps.covered(ground.map, goal + back)) {
            if ground.map.contains(place) {
                ends.push(place);
                ground.for_each_step_into(place, |before, _| ends.push(before));
            }
        }
    }
    ends.retain(|&end| end == trip.from || ground.entry(end).is_some());
    ends.sort_unstable();
    ends
}

/// The explored cell that is nearest to a goal, walls aside.
fn nearest(frontier: &Frontier, map: &Map, steps: Steps, goals: &[Pos]) -> Pos {
    let shifts: &[i32] = if map.wraps() { &[-1, 0, 1] } else { &[0] };
    let images = |&goal: &Pos| {
        let across = move |x| shifts.iter().map(move |y| goal + Pos::new(x * map.width(), y * map.height()));
        shifts.iter().flat_map(across)
    };
    let mut goals: Vec<Pos> = goals.iter().flat_map(images).collect();
    goals.sort_unstable();
    let mut best = (UNREACHED, UNREACHED, Pos::default());
    for &pos in frontier.explored() {
        // Only goals in the columns within the best distance so far can better it.
        let is_in_reach = |goal: &Pos| steps.length(goal.x.abs_diff(pos.x), 0) <= best.0;
        let first = goals.partition_point(|goal| goal.x < pos.x && !is_in_reach(goal));
        let gap = |goal: &Pos| steps.length(goal.x.abs_diff(pos.x), goal.y.abs_diff(pos.y));
        if let Some(gap) = goals[first..].iter().take_while(|goal| is_in_reach(goal)).map(gap).min() {
            best = best.min((gap, frontier.cost(pos), pos));
        }
    }
    best.2
}

/// The least rectangle that holds some cells.
#[derive(Clone, Copy)]
struct Bounds {
    least: Pos,
    most: Pos,
}

impl Bounds {
    fn of(cells: &[Pos]) -> Option<Self> {
        let first = *cells.first()?;
        Some(cells.iter().fold(Self { least: first, most: first }, |Self { least, most }, pos| Self {
            least: Pos::new(least.x.min(pos.x), least.y.min(pos.y)),
            most: Pos::new(most.x.max(pos.x), most.y.max(pos.y)),
        }))
    }

    fn of_map(map: &Map) -> Self {
        Self { least: Pos::new(0, 0), most: Pos::new(map.width(), map.height()) }
    }

    #[inline]
    fn distance(self, pos: Pos, steps: Steps) -> i64 {
        let gap = |at: i32, least: i32, most: i32| at.abs_diff(at.max(least).min(most));
        steps.length(gap(pos.x, self.least.x, self.most.x), gap(pos.y, self.least.y, self.most.y))
    }
}
