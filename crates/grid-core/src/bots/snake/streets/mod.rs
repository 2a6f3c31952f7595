//! One-way streets, on which a local rule keeps a tour of the whole board in hand.
//!
//! The board is cut into blocks of 2 x 2 cells that all turn the same way. From a cell, one street goes round its
//! block and the other crosses to the next block, which takes it round the *face* that lies between blocks. So each
//! step keeps either its block or its face, and enters another of the other kind. Both kinds are called rings.
//!
//! **The rule:** enter a ring that the body already touches only by the junction through which the body left it.
//! The body then spans a tree of blocks and a tree of faces, and so cuts nothing off: at any cell at least one
//! street obeys the rule, and following such streets visits every free cell and ends beside the tail.

mod layout;
mod search;
#[cfg(test)]
mod tests;
mod trail;

use super::view::Situation;
use crate::{Grid, Pos};
use search::RouteQuery;
use trail::Trail;

/// A cell of the streets, as an index.
type Node = usize;

/// The two streets from a cell: the first goes round its block, and the second crosses to another.
const SIDES: [usize; 2] = [0, 1];

#[derive(Debug, Clone)]
struct Junction {
    pos: Pos,
    /// Where each street leads. Beside a wall both are the same.
    next: [Node; 2],
    /// The cells whose streets lead here.
    previous: [Node; 2],
    /// The other cell that leads to the same two, if there are two.
    partner: Option<Node>,
    /// The face and the block: the ring that is entered by coming here on the first street, and on the second.
    rings: [usize; 2],
}

#[derive(Debug, Clone)]
pub(super) struct Streets {
    junctions: Vec<Junction>,
    nodes: Grid<Option<u32>>,
    ring_count: usize,
    /// On an odd by odd board one block is 3 x 3. Its centre shares a node with the board's corner, and is visited
    /// in place of it when there is something to eat there.
    has_spare_cell: bool,
}

impl Streets {
    /// Streets for this board, if it can be cut into blocks: for preference, ones that the snake already obeys.
    pub(super) fn fitting(view: &Situation<'_>) -> Option<Self> {
        let mut fallback = None;
        for streets in layout::all(view.map, view.snake.head()) {
            let Some(body) = streets.body(view) else { continue };
            if streets.invalid_tail_len(&body) == 0 {
                return Some(streets);
            }
            fallback.get_or_insert(streets);
        }
        fallback
    }

    /// Whether a snake that obeys the rule will fill the board. To eat the spare cell it must first go round with
    /// its head right behind its tail.
    pub(super) const fn can_fill(&self, view: &Situation<'_>) -> bool {
        !self.has_spare_cell || !view.tail_is_solid && view.growth == 1
    }

    pub(super) fn assure_a_win(&self, view: &Situation<'_>) -> bool {
        self.can_fill(view) && self.body(view).is_some_and(|body| self.invalid_tail_len(&body) == 0)
    }

    /// A tour of all cells that starts with the body, if the body obeys the rule.
    pub(super) fn tour(&self, view: &Situation<'_>) -> Option<Vec<Pos>> {
        let body = self.body(view).filter(|body| !self.has_spare_cell && self.invalid_tail_len(body) == 0)?;
        let rest = Trail::of(self, &body).onward(0);
        Some(body.iter().copied().chain(rest).map(|node| self.junctions[node].pos).collect())
    }

    /// A way to the bonus or the food, at the end of which the body obeys the rule.
    /// There is always one if the body obeys it now.
    pub(super) fn route(&self, view: &Situation<'_>) -> Option<Vec<Pos>> {
        let body = self.body(view)?;
        let invalid = self.invalid_tail_len(&body);
        let food = view.food.and_then(|food| self.node(food));
        let query = |goal, avoid, limit| RouteQuery {
            body: &body,
            growing: view.snake.growing,
            invalid,
            goal,
            avoid,
            limit,
        };

        if let Some(bonus) = view.bonus
            && let Some(goal) = self.node(bonus.cell())
            && let Some(route) = search::route(self, &query(goal, food, bonus.steps_left()))
        {
            return Some(self.positions(&route, bonus.cell()));
        }

        let goal = food?;
        let sure = if invalid == 0 { self.way_along_a_tour(&body, goal) } else { None };
        let limit = sure.as_ref().map_or(self.junctions.len() as u32, |way| way.len() as u32 + search::SLACK);
        let route = search::route(self, &query(goal, None, limit)).or(sure)?;
        Some(self.positions(&route, view.food?))
    }

    /// The shorter way to `goal` on two tours: the one that prefers the first street, and the one that prefers the second.
    fn way_along_a_tour(&self, body: &[Node], goal: Node) -> Option<Vec<Node>> {
        let way = |side| {
            let mut way = Vec::new();
            for node in Trail::of(self, body).onward(side).chain(body.iter().copied()) {
                way.push(node);
                if node == goal {
                    return Some(way);
                }
            }
            None
        };
        SIDES.into_iter().filter_map(way).min_by_key(Vec::len)
    }

    /// How many cells at the tail's end must go before the rest of the body obeys the rule.
    fn invalid_tail_len(&self, body: &[Node]) -> usize {
        let obeys_from = |start: usize| {
            let mut trail = Trail::of(self, &body[start..=start]);
            body[start + 1..].iter().all(|&node| trail.try_step(node))
        };
        if obeys_from(0) {
            0
        } else {
            Vec::from_iter(0..body.len()).partition_point(|&start| !obeys_from(start))
        }
    }

    /// The body from tail to head, unless a street from the head would have it turn straight back.
    fn body(&self, view: &Situation<'_>) -> Option<Vec<Node>> {
        let body: Vec<Node> = view.snake.cells.iter().map(|&pos| self.node(pos)).collect::<Option<_>>()?;
        let behind = view.snake.behind.and_then(|pos| self.node(pos));
        let turns_back = self.junctions[*body.last()?].next.iter().any(|&next| Some(next) == behind);
        (!turns_back).then_some(body)
    }

    fn node(&self, pos: Pos) -> Option<Node> {
        self.nodes.get(pos).copied().flatten().map(|node| node as Node)
    }

    /// The cells of a route. Its `end` is given, because that may be the spare cell.
    fn positions(&self, route: &[Node], end: Pos) -> Vec<Pos> {
        let before_end = &route[..route.len() - 1];
        before_end.iter().map(|&node| self.junctions[node].pos).chain([end]).collect()
    }
}
