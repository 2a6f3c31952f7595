//! Finds a short route after which the body obeys the rule of the streets.
//!
//! Only the body at the end matters. So a route may break the rule against a part of the body that will have gone
//! by then, which sets the earliest step at which it may end. Routes grow a step at a time, and of those that are
//! in the same cell at the same step only the most promising is kept.

use super::trail::{Step, Trail};
use super::{Node, SIDES, Streets};

/// How many steps longer than the shortest a route may be, in return for a more compact body.
pub(super) const SLACK: u32 = 12;

// A route costs mainly the rings that it opens: the fewer a body touches, the more of the board stays easy to reach.
const OPENING_COST: u32 = 10;
const STEP_COST: u32 = 1;
/// For each step that a route would have to waste before it may end.
const WAITING_COST: u32 = 6;
/// A ring counts as touched only if the body stays in it for so many steps after the meal.
const LASTING: u32 = 30;

/// The routes kept at each step are this divided by the cells, which bounds the time of a search on a large board.
const EFFORT: usize = 400_000;
const FEWEST_ROUTES: usize = 8;

const UNREACHABLE: u32 = u32::MAX / 2;

pub(super) struct RouteQuery<'a> {
    /// From tail to head.
    pub body: &'a [Node],
    /// Steps for which the tail will stand still.
    pub growing: u32,
    /// Cells at the tail's end that must have gone when the route ends.
    pub invalid: usize,
    pub goal: Node,
    pub avoid: Option<Node>,
    /// The most steps.
    pub limit: u32,
}

/// The cells after the head, up to the goal.
pub(super) fn route(streets: &Streets, query: &RouteQuery<'_>) -> Option<Vec<Node>> {
    RouteSearch::new(streets, query).run()
}

/// The end of a route.
#[derive(Clone, Copy)]
struct Tip {
    node: Node,
    /// Its place among the tips of the step before.
    parent: usize,
    cost: u32,
    earliest_end: u32,
    /// The cost, with a guess at what is to come.
    outlook: u32,
}

struct RouteSearch<'a> {
    streets: &'a Streets,
    query: &'a RouteQuery<'a>,
    limit: u32,
    /// For each cell, the first step at which it is clear of the body, even of a solid tail.
    clear_at: Vec<u32>,
    /// For each ring, the cell of the body in it that is nearest the head.
    last_in_ring: Vec<Option<Node>>,
    /// For each cell, a lower bound on the steps to the goal.
    to_go: Vec<u32>,
}

impl<'a> RouteSearch<'a> {
    fn new(streets: &'a Streets, query: &'a RouteQuery<'a>) -> Self {
        let mut clear_at = vec![0; streets.junctions.len()];
        let mut last_in_ring = vec![None; streets.ring_count];
        for (step, &node) in (query.growing + 2..).zip(query.body) {
            clear_at[node] = step;
            for ring in streets.junctions[node].rings {
                last_in_ring[ring] = Some(node);
            }
        }

        let mut to_go = vec![UNREACHABLE; streets.junctions.len()];
        to_go[query.goal] = 0;
        let mut queue = std::collections::VecDeque::from([query.goal]);
        while let Some(node) = queue.pop_front() {
            for previous in streets.junctions[node].previous {
                let is_in_time = clear_at[previous] + to_go[node] < query.limit;
                if to_go[previous] == UNREACHABLE && is_in_time && Some(previous) != query.avoid {
                    to_go[previous] = to_go[node] + 1;
                    queue.push_back(previous);
                }
            }
        }
        Self { streets, query, limit: query.limit, clear_at, last_in_ring, to_go }
    }

    fn run(mut self) -> Option<Vec<Node>> {
        let RouteQuery { body, invalid, goal, .. } = *self.query;
        let head = *body.last()?;
        let earliest_end = body[..invalid].last().map_or(0, |&node| self.clear_at[node]);
        let most_routes = (EFFORT / self.clear_at.len()).max(FEWEST_ROUTES);

        let mut history = vec![vec![Tip { node: head, parent: 0, cost: 0, earliest_end, outlook: 0 }]];
        let mut trails = Trails::new(Trail::of(self.streets, &[head]));
        // For each cell, the last step at which a route was there, and its place among that step's tips.
        let mut visits = vec![(0, 0); self.clear_at.len()];
        let mut best: Option<(u32, Tip)> = None;

        let mut step = 0;
        while step < self.limit && !trails.current.is_empty() {
            let parents = &history[step as usize];
            step += 1;
            let mut tips: Vec<Tip> = Vec::with_capacity(2 * parents.len());
            for (parent, trail) in trails.current.iter().enumerate() {
                for side in SIDES {
                    let Some(tip) = self.extend(&parents[parent], parent, trail, side, step) else {
                        continue;
                    };
                    let (visited_at, place) = visits[tip.node];
                    if tip.node == goal {
                        if tip.earliest_end <= step && best.is_none_or(|(_, best)| tip.cost < best.cost) {
                            best = Some((step, tip));
                            self.limit = self.limit.min(step + SLACK);
                        }
                    } else if visited_at != step {
                        visits[tip.node] = (step, tips.len());
                        tips.push(tip);
                    } else if tip.outlook < tips[place].outlook {
                        tips[place] = tip;
                    }
                }
            }
            if tips.len() > most_routes {
                tips.sort_by_key(|tip| tip.outlook + OPENING_COST * self.to_go[tip.node]);
                tips.truncate(most_routes);
            }
            trails.advance(&tips);
            history.push(tips);
        }

        let (steps, mut tip) = best?;
        let mut route = Vec::new();
        for tips in history[..steps as usize].iter().rev() {
            route.push(tip.node);
            tip = tips[tip.parent];
        }
        route.reverse();
        Some(route)
    }

    /// The route that takes one of the streets from `from` as its move number `step`, if that can still end in time.
    #[inline]
    fn extend(&self, from: &Tip, parent: usize, trail: &Trail<'_>, side: usize, step: u32) -> Option<Tip> {
        let here = &self.streets.junctions[trail.head()];
        let node = here.next[side];
        let arrival = step + self.to_go[node];
        if self.clear_at[node] > step || arrival > self.limit {
            return None;
        }

        let (mut cost, mut earliest_end) = (from.cost + STEP_COST, from.earliest_end);
        match trail.judge(side) {
            Step::Barred => return None,
            Step::Forced => {}
            Step::Opens => {
                let last = self.last_in_ring[self.streets.junctions[node].rings[side]];
                let left_at = last.map_or(0, |last| self.clear_at[last]);
                let returns = last == here.partner;
                if !returns {
                    earliest_end = earliest_end.max(left_at);
                }
                if !returns || left_at <= arrival + LASTING {
                    cost += OPENING_COST;
                }
            }
        }
        let outlook = cost + WAITING_COST * earliest_end.saturating_sub(arrival);
        (earliest_end <= self.limit).then_some(Tip { node, parent, cost, earliest_end, outlook })
    }
}

/// The trail of each tip of the latest step. Those of the step before are kept for their memory.
struct Trails<'a> {
    current: Vec<Trail<'a>>,
    spare: Vec<Trail<'a>>,
}

impl<'a> Trails<'a> {
    fn new(first: Trail<'a>) -> Self {
        Self { current: vec![first], spare: Vec::new() }
    }

    fn advance(&mut self, tips: &[Tip]) {
        self.spare.truncate(tips.len());
        for (place, tip) in tips.iter().enumerate() {
            let parent = &self.current[tip.parent];
            match self.spare.get_mut(place) {
                Some(trail) => trail.copy_from(parent),
                None => self.spare.push(parent.clone()),
            }
            self.spare[place].push(tip.node);
        }
        std::mem::swap(&mut self.current, &mut self.spare);
    }
}
