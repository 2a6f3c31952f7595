//! Cuts a board into blocks and lays the streets.

use super::{Junction, Node, SIDES, Streets, Trail};
use crate::path::Distances;
use crate::{Dir, Grid, Map, Pos};

/// No game on a larger board is ever played to the end, and the tables would cost time and memory.
const MOST_CELLS: i32 = 512 * 512;

/// Every way to lay streets over the cells that can be reached from `start`. Wrapping is not used,
/// and a board with portals or one-way cells has none.
pub(super) fn all(map: &Map, start: Pos) -> impl Iterator<Item = Streets> {
    let open = (map.width() * map.height() <= MOST_CELLS && map.is_reversible()).then(|| {
        let distances = Distances::to(map, [start]);
        Grid::from_fn(map.width(), map.height(), |pos| distances.get(pos).is_some())
    });
    let mut cuts = Vec::new();
    if let Some(open) = &open {
        let cells = || open.iter().filter(|&(_, &is_open)| is_open).map(|(pos, _)| pos);
        for columns in Axis::cuts(cells().map(|pos| pos.x)) {
            for rows in Axis::cuts(cells().map(|pos| pos.y)) {
                cuts.extend([true, false].map(|clockwise| Cut { columns, rows, clockwise }));
            }
        }
    }
    cuts.into_iter().filter_map(move |cut| cut.streets(open.as_ref()?))
}

/// One side of the board in spans of two cells. An odd side has a span of three at one of its ends.
#[derive(Clone, Copy)]
struct Axis {
    first: i32,
    last: i32,
    /// The middle of the span of three.
    middle: Option<i32>,
}

impl Axis {
    fn cuts(coordinates: impl Iterator<Item = i32>) -> Vec<Self> {
        let (first, last) =
            coordinates.fold((i32::MAX, 0), |(first, last), at| (first.min(at), last.max(at)));
        let with = |middle| Self { first, last, middle };
        match last - first {
            ..=0 => Vec::new(),
            gap if gap % 2 == 1 => vec![with(None)],
            _ => vec![with(Some(last - 1)), with(Some(first + 1))],
        }
    }

    /// The first and the last coordinate of the span that holds `at`.
    fn span(self, at: i32) -> (i32, i32) {
        let pairs_start = match self.middle {
            Some(middle) if (at - middle).abs() <= 1 => return (middle - 1, middle + 1),
            Some(middle) if at > middle => middle + 2,
            _ => self.first,
        };
        let low = at - (at - pairs_start) % 2;
        (low, low + 1)
    }

    /// The end of the axis at which the span of three lies.
    fn wide_end(self) -> i32 {
        if self.middle == Some(self.first + 1) { self.first } else { self.last }
    }

    /// The way round a block: `forward` on the low edge of a span, and back on the high edge.
    fn round(self, at: i32, forward: Dir) -> Option<Dir> {
        let (low, high) = self.span(at);
        (at == low).then_some(forward).or((at == high).then_some(forward.opposite()))
    }

    /// The way between blocks. Its two lanes lie side by side, also in a span of three.
    fn across(self, at: i32, forward: Dir) -> Option<Dir> {
        let (low, _) = self.span(at);
        (at == low).then_some(forward).or((at == low + 1).then_some(forward.opposite()))
    }
}

#[derive(Clone, Copy)]
struct Cut {
    columns: Axis,
    rows: Axis,
    clockwise: bool,
}

impl Cut {
    fn streets(self, open: &Grid<bool>) -> Option<Streets> {
        let is_open = |pos| open.get(pos) == Some(&true);
        let cells = || open.positions().filter(|&pos| is_open(pos));
        if !cells().all(|pos| self.block(pos).all(is_open)) {
            return None;
        }

        let spare = self.columns.middle.zip(self.rows.middle).map(Pos::from).filter(|&pos| is_open(pos));
        let positions: Vec<Pos> = cells().filter(|&pos| Some(pos) != spare).collect();
        let mut nodes = Grid::new(open.width(), open.height(), None);
        for (node, &pos) in (0..).zip(&positions) {
            nodes[pos] = Some(node);
        }
        if let Some(spare) = spare {
            nodes[spare] = nodes[Pos::new(self.columns.wide_end(), self.rows.wide_end())];
        }

        let junctions = positions.iter().map(|&pos| self.junction(pos, &nodes)).collect::<Option<_>>()?;
        let mut streets = Streets { junctions, nodes, ring_count: 0, has_spare_cell: spare.is_some() };
        link_back(&mut streets.junctions);
        streets.ring_count = number_rings(&mut streets.junctions);

        // Blocks that meet only across a wrapping edge are not joined.
        let is_joined = Trail::of(&streets, &[0]).onward(0).count() + 1 == positions.len();
        is_joined.then_some(streets)
    }

    fn block(self, pos: Pos) -> impl Iterator<Item = Pos> {
        let ((left, right), (top, bottom)) = (self.columns.span(pos.x), self.rows.span(pos.y));
        (top..=bottom).flat_map(move |y| (left..=right).map(move |x| Pos::new(x, y)))
    }

    fn junction(self, pos: Pos, nodes: &Grid<Option<u32>>) -> Option<Junction> {
        let (on_top, on_left) = if self.clockwise { (Dir::Right, Dir::Up) } else { (Dir::Left, Dir::Down) };
        let street = |way: fn(Axis, i32, Dir) -> Option<Dir>, stays_in_block: bool| {
            let dirs = [way(self.rows, pos.y, on_top), way(self.columns, pos.x, on_left)];
            let mut ends = dirs.into_iter().flatten().map(|dir| pos.ahead(dir, 1));
            let end = ends.find(|&end| self.block(pos).any(|cell| cell == end) == stays_in_block)?;
            nodes.get(end).copied().flatten().map(|node| node as Node)
        };
        let round = street(Axis::round, true)?;
        let next = [round, street(Axis::across, false).unwrap_or(round)];
        Some(Junction { pos, next, previous: [0; 2], partner: None, rings: [0; 2] })
    }
}

fn link_back(junctions: &mut [Junction]) {
    for node in 0..junctions.len() {
        for side in SIDES {
            junctions[junctions[node].next[side]].previous[side] = node;
        }
    }
    for node in 0..junctions.len() {
        let partner = junctions[junctions[node].next[0]].previous[1];
        junctions[node].partner = (partner != node).then_some(partner);
    }
}

/// The ring that one street enters is the loop made by always taking the other.
fn number_rings(junctions: &mut [Junction]) -> usize {
    let mut count = 0;
    for side in SIDES {
        let mut is_numbered = vec![false; junctions.len()];
        for start in 0..junctions.len() {
            if is_numbered[start] {
                continue;
            }
            let mut node = start;
            while !std::mem::replace(&mut is_numbered[node], true) {
                junctions[node].rings[side] = count;
                node = junctions[node].next[1 - side];
            }
            count += 1;
        }
    }
    count
}
