//! A* on a map with tunnels. Its estimate takes the shorter way round each axis.

use super::marks::Claims;
use crate::{Dir, Map, Pos};

#[derive(Debug, Clone, Default)]
pub(super) struct WrappingSearch {
    /// A step raises the estimated total by 0, 2 or, halfway round an odd side, 1. Three stacks do a heap's work.
    open: [Vec<(Pos, Dir)>; 3],
}

impl WrappingSearch {
    pub(super) fn run(
        &mut self,
        map: &Map,
        mut claims: Claims,
        from: Pos,
        to: Pos,
        mut visit: impl FnMut(Pos),
    ) -> Option<Vec<Pos>> {
        let gap = |gap: u32, side: i32| gap.min(side as u32 - gap);
        let estimate =
            |pos: Pos| gap(pos.x.abs_diff(to.x), map.width()) + gap(pos.y.abs_diff(to.y), map.height());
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
    let back =
        |&at: &Pos| map.step(at, claims.entered_by(claims.index(at)).opposite()).filter(|_| at != from);
    let mut route: Vec<Pos> = std::iter::successors(Some(to), back).collect();
    route.reverse();
    route
}
