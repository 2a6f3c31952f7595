//! A* from corner to corner, guided by the landmarks. It enters no dead end: the goal marks its own way out instead.

use std::cmp::Reverse;
use std::sync::Arc;

use super::graph::{Graph, LandmarkDistances, Link, NONE, key};
use crate::path::queue::Queue;
use crate::{Map, Pos};

/// The best way known between a corner and one end of the route. It holds only for the query that stamped it.
#[derive(Debug, Clone, Copy, Default)]
struct Label {
    stamp: u32,
    moves: u32,
    /// The next corner toward that end.
    next: u32,
}

#[derive(Debug, Clone)]
struct Labels {
    labels: Vec<Label>,
    stamp: u32,
}

impl Labels {
    fn new(corners: usize) -> Self {
        Self { labels: vec![Label::default(); corners], stamp: 0 }
    }

    fn clear(&mut self) {
        if self.stamp == u32::MAX {
            *self = Self::new(self.labels.len());
        }
        self.stamp += 1;
    }

    #[inline]
    fn moves(&self, corner: u32) -> u32 {
        let label = self.labels[corner as usize];
        if label.stamp == self.stamp { label.moves } else { NONE }
    }

    #[inline]
    fn improve(&mut self, corner: u32, moves: u32, next: u32) -> bool {
        let is_better = moves < self.moves(corner);
        if is_better {
            self.labels[corner as usize] = Label { stamp: self.stamp, moves, next };
        }
        is_better
    }

    /// The corners after `corner`.
    fn onward(&self, corner: u32) -> impl Iterator<Item = u32> {
        let next = |&corner: &u32| Some(self.labels[corner as usize].next).filter(|&next| next != NONE);
        std::iter::successors(next(&corner), next)
    }
}

#[derive(Debug, Clone)]
pub(super) struct CornerSearch {
    graph: Arc<Graph>,
    from_start: Labels,
    to_goal: Labels,
    /// Each corner with the moves that it was queued for.
    queue: Queue<(u32, u32)>,
    /// The links that all its searches have looked at.
    pub(super) work: usize,
}

impl CornerSearch {
    pub(super) fn new(map: &Map) -> Self {
        let graph = Arc::new(Graph::new(map));
        let labels = Labels::new(graph.corners.cells.len());
        Self { graph, from_start: labels.clone(), to_goal: labels, queue: Queue::new(), work: 0 }
    }

    /// A few pairs of corners from all over the map.
    pub(super) fn sample(&self) -> Vec<(Pos, Pos)> {
        let cells = &self.graph.corners.cells;
        let corner = |step: usize| cells.get(step * 37 % 101 * cells.len() / 101).copied();
        (0..12).filter_map(|pair| corner(pair).zip(corner(pair * pair + 50))).collect()
    }

    pub(super) fn path(&mut self, map: &Map, from: Pos, to: Pos) -> Option<Vec<Pos>> {
        if !map.is_open(from) || !map.is_open(to) {
            return None;
        }
        if leg(from, to).all(|pos| map.is_open(pos)) {
            return Some(std::iter::once(from).chain(leg(from, to)).collect());
        }
        let (starts, ends) = (self.links(map, from), self.links(map, to));
        let region = |links: &[Link]| links.first().map(|link| self.graph.regions[link.to as usize]);
        if region(&starts)? != region(&ends)? {
            return None;
        }
        let landmark_distances = self.mark_goal(ends);
        let (meeting, moves) = self.search(&starts, to, &landmark_distances)?;
        let mut corners: Vec<u32> = self.from_start.onward(meeting).collect();
        corners.reverse();
        corners.push(meeting);
        corners.extend(self.to_goal.onward(meeting));
        let mut route = Vec::with_capacity(moves as usize + 1);
        route.push(from);
        let mut pos = from;
        for turn in corners.iter().map(|&corner| self.graph.corners.cells[corner as usize]).chain([to]) {
            route.extend(leg(pos, turn));
            pos = turn;
        }
        Some(route)
    }

    /// The links that join a cell to the graph.
    fn links(&self, map: &Map, pos: Pos) -> Vec<Link> {
        let (corners, mut links) = (&self.graph.corners, Vec::new());
        let mut add = |to: u32| links.push(Link { to, moves: pos.manhattan(corners.cells[to as usize]) });
        match corners.at(pos) {
            Some(corner) => add(corner),
            None => corners.for_each_link(map, pos, add),
        }
        links
    }

    /// Labels the goal's corners and the ways out of their dead ends. Returns the goal's distances to the landmarks.
    fn mark_goal(&mut self, mut ends: Vec<Link>) -> LandmarkDistances {
        let mut landmark_distances = LandmarkDistances::UNKNOWN;
        self.to_goal.clear();
        // The outermost first, so that no way out is labelled twice.
        ends.sort_by_key(|link| Reverse(self.graph.ranks[link.to as usize]));
        for Link { to: mut corner, mut moves } in ends {
            landmark_distances.include(&self.graph.landmark_distances[corner as usize], moves);
            let mut next = NONE;
            while corner != NONE && self.to_goal.improve(corner, moves, next) {
                let out = self.graph.ways_out[corner as usize];
                (next, corner, moves) = (corner, out.to, moves + out.moves);
            }
        }
        landmark_distances
    }

    /// The corner where a shortest route meets the goal's labels, and the route's moves.
    fn search(
        &mut self,
        starts: &[Link],
        goal: Pos,
        landmark_distances: &LandmarkDistances,
    ) -> Option<(u32, u32)> {
        let Self { graph, from_start, to_goal, queue, work } = self;
        let estimate = |corner: u32| {
            let straight = graph.corners.cells[corner as usize].manhattan(goal);
            graph.landmark_distances[corner as usize].gap(landmark_distances).max(straight)
        };
        from_start.clear();
        queue.clear(|_| {});
        let (mut meeting, mut fewest) = (None, NONE);
        let (mut corner, mut moves, mut links) = (NONE, 0, starts);
        loop {
            *work = work.wrapping_add(links.len());
            for link in links {
                if from_start.improve(link.to, moves + link.moves, corner) {
                    queue.push(key(moves + link.moves + estimate(link.to)), (link.to, moves + link.moves));
                }
            }
            let Some((least, next)) = queue.pop() else { break };
            (corner, moves) = next;
            let whole = moves.saturating_add(to_goal.moves(corner));
            if whole < fewest {
                (meeting, fewest) = (Some(corner), whole);
            }
            if least >= key(fewest) {
                break;
            }
            links = if moves == from_start.moves(corner) { graph.links.of(corner) } else { &[] };
        }
        meeting.map(|corner| (corner, fewest))
    }
}

/// The cells after `from`, along its row and then along the column of `to`.
#[inline]
fn leg(from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    (1..dx.abs() + dy.abs() + 1).map(move |step| {
        let along = step.min(dx.abs());
        Pos::new(from.x + along * dx.signum(), from.y + (step - along) * dy.signum())
    })
}
