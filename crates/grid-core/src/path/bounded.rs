//! A* on a map with no tunnel, where a step leads either one nearer to the goal or one further away.
//!
//! A route is then as long as the straight way plus two for each step away, so no heap is needed. Each round takes
//! all the steps toward the goal that it can, depth first, and then one step away from every cell that it reached.
//! The first claim on a cell is thus a shortest way to it, and no cell is stacked twice.

use super::marks::Claims;
use crate::{Dir, Pos};

/// A cell's index, with its column to save a division.
#[derive(Debug, Clone, Copy)]
struct Cell {
    index: u32,
    x: i32,
}

#[derive(Debug, Clone, Default)]
pub(super) struct BoundedSearch {
    open: Vec<Cell>,
    round: Vec<Cell>,
}

impl BoundedSearch {
    pub(super) fn run(
        &mut self,
        mut claims: Claims,
        from: Pos,
        to: Pos,
        mut visit: impl FnMut(Pos),
    ) -> Option<Vec<Pos>> {
        let Self { open, round } = self;
        let goal = claims.index(to);
        let goal_row = claims.index(Pos::new(0, to.y))..claims.index(Pos::new(0, to.y + 1));
        open.clear();
        open.push(Cell { index: claims.index(from) as u32, x: from.x });
        claims.claim(claims.index(from), Dir::Up);
        let mut moves = from.manhattan(to) as usize;
        while !open.is_empty() {
            round.clear();
            let mut next = open.pop();
            while let Some(cell) = next {
                let index = cell.index as usize;
                visit(Pos::new(cell.x, claims.row(index)));
                if index == goal {
                    return Some(retrace(&claims, to, moves));
                }
                round.push(cell);
                let upright = if index < goal_row.start {
                    enter(&mut claims, cell, Dir::Down)
                } else if index >= goal_row.end {
                    enter(&mut claims, cell, Dir::Up)
                } else {
                    None
                };
                let sideways = match cell.x - to.x {
                    ..0 => enter(&mut claims, cell, Dir::Right),
                    0 => None,
                    1.. => enter(&mut claims, cell, Dir::Left),
                };
                next = match (upright, sideways) {
                    // Closing the wider gap first keeps both ways open, and so meets fewer dead ends.
                    (Some(upright), Some(sideways)) => {
                        let is_taller =
                            index.abs_diff(goal) > cell.x.abs_diff(to.x) as usize * claims.stride();
                        open.push(if is_taller { sideways } else { upright });
                        Some(if is_taller { upright } else { sideways })
                    }
                    _ => upright.or(sideways).or_else(|| open.pop()),
                };
            }
            // Whatever is still free beside this round's cells lies a step away from the goal.
            for &cell in round.iter() {
                for dir in Dir::ALL {
                    if let Some(away) = enter(&mut claims, cell, dir) {
                        open.push(away);
                    }
                }
            }
            moves += 2;
        }
        None
    }
}

#[inline]
fn enter(claims: &mut Claims, from: Cell, dir: Dir) -> Option<Cell> {
    let index = claims.beside(from.index as usize, dir);
    claims.claim(index, dir).then(|| Cell { index: index as u32, x: from.x + dir.delta().0 })
}

fn retrace(claims: &Claims, to: Pos, moves: usize) -> Vec<Pos> {
    let mut route = vec![to; moves + 1];
    let (mut pos, mut index) = (to, claims.index(to));
    for place in route[..moves].iter_mut().rev() {
        let back = claims.entered_by(index).opposite();
        (pos, index) = (pos.next(back), claims.beside(index, back));
        *place = pos;
    }
    route
}
