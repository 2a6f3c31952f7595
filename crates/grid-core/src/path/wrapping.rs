//! A* on a map with tunnels, portals or one-way cells. Its estimate takes the shorter way round each axis.

use super::marks::Claims;
use crate::{Dir, Map, Pos};

/// With more portals than this, looking for the nearest costs more than it saves.
const MOST_PORTALS_WEIGHED: usize = 16;

#[derive(Debug, Clone, Default)]
pub(super) struct WrappingSearch {
    /// A step raises the estimated total by 0, 1 or 2. Three stacks do a heap's work.
    open: [Vec<(Pos, Dir)>; 3],
}

impl WrappingSearch {
    pub(super) fn run(
        &mut self,
        map: &Map,
        claims: Claims,
        from: Pos,
        to: Pos,
        visit: impl FnMut(Pos),
    ) -> Option<Vec<Pos>> {
        let gap = |gap: u32, side: i32| if map.wraps() { gap.min(side as u32 - gap) } else { gap };
        let between =
            |a: Pos, b: Pos| gap(a.x.abs_diff(b.x), map.width()) + gap(a.y.abs_diff(b.y), map.height());
        let portals: Vec<Pos> = map.portals().take(MOST_PORTALS_WEIGHED + 1).collect();
        let to_portal = |pos: Pos| portals.iter().map(|&portal| between(pos, portal)).min().unwrap_or(0);
        match portals.len() {
            0 => self.search(map, claims, from, to, visit, |pos| between(pos, to)),
            // As if every portal led to the one nearest the goal.
            1..=MOST_PORTALS_WEIGHED => {
                let rest = to_portal(to);
                self.search(map, claims, from, to, visit, |pos| between(pos, to).min(to_portal(pos) + rest))
            }
            _ => self.search(map, claims, from, to, visit, |_| 0),
        }
    }

    /// A step must change `estimate` by 1 at most.
    fn search(
        &mut self,
        map: &Map,
        mut claims: Claims,
        from: Pos,
        to: Pos,
        mut visit: impl FnMut(Pos),
        estimate: impl Fn(Pos) -> u32,
    ) -> Option<Vec<Pos>> {
        self.open.iter_mut().for_each(Vec::clear);
        self.open[0].push((from, Dir::Up));
        while self.open.iter().any(|stack| !stack.is_empty()) {
            while let Some((pos, dir)) = self.open[0].pop() {
                if !claims.claim(claims.index(pos), dir) {
                    continue;
                }
                visit(pos);
                if pos == to {
                    return Some(retrace(map, &claims, from, to));
                }
                let rest = estimate(pos);
                for (dir, next) in map.neighbours(pos) {
                    if claims.is_free(claims.index(next)) {
                        self.open[(estimate(next) + 1 - rest) as usize].push((next, dir));
                    }
                }
            }
            self.open.rotate_left(1);
        }
        None
    }
}

fn retrace(map: &Map, claims: &Claims, from: Pos, to: Pos) -> Vec<Pos> {
    let back = |&at: &Pos| map.step_back(at, claims.entered_by(claims.index(at))).filter(|_| at != from);
    let mut route: Vec<Pos> = std::iter::successors(Some(to), back).collect();
    route.reverse();
    route
}
