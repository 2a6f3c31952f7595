//! Links every cell to two neighbours, which covers the board with loops, and then joins the loops into one.

use std::collections::VecDeque;

use crate::{Dir, Dirs, Grid, Map, Pos, Rng};

#[derive(Clone)]
pub(super) struct Cover<'a> {
    map: &'a Map,
    cells: Vec<Pos>,
    links: Grid<Dirs>,
    /// The links that must stay.
    pinned: Grid<Dirs>,
}

impl<'a> Cover<'a> {
    pub(super) fn new(map: &'a Map, cells: Vec<Pos>) -> Self {
        let links = Grid::new(map.width(), map.height(), Dirs::NONE);
        Self { map, cells, pinned: links.clone(), links }
    }

    /// Starts from a tour, given as each cell with the next.
    pub(super) fn linked(map: &'a Map, tour: impl Iterator<Item = (Pos, Pos)>) -> Self {
        let mut cover = Self::new(map, Vec::new());
        for (cell, next) in tour {
            cover.cells.push(cell);
            if let Some(dir) = map.direction(cell, next) {
                cover.link(cell, dir, true);
            }
        }
        cover
    }

    pub(super) const fn map(&self) -> &'a Map {
        self.map
    }

    /// Makes `path` a part of the cover for good.
    pub(super) fn pin(&mut self, path: &[Pos]) {
        let map = self.map;
        let steps = || path.windows(2).filter_map(|pair| Some((pair[0], map.direction(pair[0], pair[1])?)));
        for (cell, dir) in steps() {
            set_both_ends(map, &mut self.pinned, cell, dir, true);
            self.link(cell, dir, true);
        }
        for &cell in path {
            let surplus = self.links[cell].len().saturating_sub(2);
            for dir in self.loose_links(cell).take(surplus) {
                self.link(cell, dir, false);
            }
        }
    }

    /// Completes the cover, and makes so many `attempts` at the loops that will not join simply.
    pub(super) fn into_one_loop(mut self, attempts: i32, rng: &mut Rng) -> Option<Self> {
        self.balance_colours()?;
        self.fill()?;
        let mut loops = self.join_loops();
        for _ in 0..attempts {
            if loops.count == 1 {
                break;
            }
            let mut changed = self.clone();
            if changed.force_a_link_between(&loops, rng).is_some() {
                let changed_loops = changed.join_loops();
                if changed_loops.count <= loops.count {
                    (self, loops) = (changed, changed_loops);
                }
            }
        }
        (loops.count == 1).then_some(self)
    }

    /// The cells of the loop through `start`.
    pub(super) fn walk(&self, start: Pos) -> impl Iterator<Item = Pos> {
        let first = self.links[start].iter().next().map(|dir| (start, dir));
        let onward = move |&(cell, dir): &(Pos, Dir)| {
            let next = self.map.step(cell, dir).filter(|&next| next != start)?;
            Some((next, self.links[next].without(dir.opposite()).iter().next()?))
        };
        std::iter::successors(first, onward).map(|(cell, _)| cell)
    }

    /// Coloured as a chessboard, both colours must lack equally many links. Where they do not, only a link across
    /// a wrapping odd side can help, because it joins two cells of one colour.
    fn balance_colours(&mut self) -> Option<()> {
        let lack = |cell: &Pos| colour(*cell) * (2 - self.links[*cell].len() as i32);
        let mut excess: i32 = self.cells.iter().map(lack).sum();
        for index in 0..self.cells.len() {
            let cell = self.cells[index];
            for (dir, next) in self.map.neighbours(cell) {
                let helps = |end: Pos| colour(end) == excess.signum() && self.links[end].len() < 2;
                if helps(cell) && helps(next) && !self.links[cell].contains(dir) {
                    self.link(cell, dir, true);
                    excess -= 2 * excess.signum();
                }
            }
        }
        (excess == 0).then_some(())
    }

    /// Gives every cell two links, by bipartite matching.
    fn fill(&mut self) -> Option<()> {
        let mut reached = Grid::new(self.map.width(), self.map.height(), None);
        for index in 0..self.cells.len() {
            while self.links[self.cells[index]].len() < 2 {
                self.add_link(self.cells[index], &mut reached)?;
            }
        }
        Some(())
    }

    /// Finds a way from `start` to another cell that lacks a link, over gaps and links in turn, and swaps the two.
    /// `reached` is scratch space that is handed back empty.
    fn add_link(&mut self, start: Pos, reached: &mut Grid<Option<Dir>>) -> Option<()> {
        let mut visited = Vec::new();
        let mut queue = VecDeque::from([start]);
        let mut end = 'search: loop {
            let cell = queue.pop_front()?;
            let wants_a_gap = colour(cell) == colour(start);
            for (dir, next) in self.map.neighbours(cell) {
                let is_usable = self.links[cell].contains(dir) != wants_a_gap
                    && !self.pinned[cell].contains(dir)
                    && colour(next) != colour(cell);
                if is_usable && next != start && reached[next].is_none() {
                    reached[next] = Some(dir.opposite());
                    visited.push(next);
                    if wants_a_gap && self.links[next].len() < 2 {
                        break 'search next;
                    }
                    queue.push_back(next);
                }
            }
        };
        while let Some(back) = reached[end] {
            self.link(end, back, !self.links[end].contains(back));
            end = self.map.step(end, back)?;
        }
        for cell in visited {
            reached[cell] = None;
        }
        Some(())
    }

    /// Wherever two loops run side by side, swaps those two links for the two between them.
    fn join_loops(&mut self) -> Loops {
        let mut loops = Loops::of(self);
        for index in 0..self.cells.len() {
            let cell = self.cells[index];
            for (across, beside) in self.map.neighbours(cell) {
                if loops.holding(cell) == loops.holding(beside) {
                    continue;
                }
                let is_shared = |&dir: &Dir| self.loose_links(beside).any(|other| other == dir);
                let Some(along) = self.loose_links(cell).find(is_shared) else { continue };
                let Some(ahead) = self.map.step(cell, along) else { continue };
                self.link(cell, along, false);
                self.link(beside, along, false);
                self.link(cell, across, true);
                self.link(ahead, across, true);
                loops.merge(cell, beside);
            }
        }
        loops
    }

    /// Links two loops at a random place, and mends the cover around that.
    fn force_a_link_between(&mut self, loops: &Loops, rng: &mut Rng) -> Option<()> {
        let map = self.map;
        let gaps = self
            .cells
            .iter()
            .flat_map(|&cell| map.neighbours(cell).map(move |(dir, next)| (cell, dir, next)));
        let gaps: Vec<_> =
            gaps.filter(|&(cell, _, next)| loops.holding(cell) != loops.holding(next)).collect();
        let &(cell, dir, next) = rng.pick(&gaps)?;
        for end in [cell, next] {
            self.link(end, rng.pick_dir(self.loose_links(end).collect())?, false);
        }
        self.link(cell, dir, true);
        set_both_ends(map, &mut self.pinned, cell, dir, true);
        self.fill()?;
        set_both_ends(map, &mut self.pinned, cell, dir, false);
        Some(())
    }

    fn loose_links(&self, cell: Pos) -> impl Iterator<Item = Dir> + use<> {
        let pinned = self.pinned[cell];
        self.links[cell].iter().filter(move |&dir| !pinned.contains(dir))
    }

    fn link(&mut self, cell: Pos, dir: Dir, is_linked: bool) {
        set_both_ends(self.map, &mut self.links, cell, dir, is_linked);
    }
}

fn set_both_ends(map: &Map, links: &mut Grid<Dirs>, cell: Pos, dir: Dir, is_set: bool) {
    let Some(next) = map.step(cell, dir) else { return };
    for (end, dir) in [(cell, dir), (next, dir.opposite())] {
        links[end] = if is_set { links[end].with(dir) } else { links[end].without(dir) };
    }
}

/// 1 or -1, as on a chessboard.
const fn colour(cell: Pos) -> i32 {
    1 - (cell.x + cell.y) % 2 * 2
}

/// Which loop each cell is on.
struct Loops {
    first_on: Grid<Option<usize>>,
    /// For each of the first loops, the one that it is now a part of.
    now_on: Vec<usize>,
    count: usize,
}

impl Loops {
    fn of(cover: &Cover<'_>) -> Self {
        let mut first_on = Grid::new(cover.map.width(), cover.map.height(), None);
        let mut count = 0;
        for &start in &cover.cells {
            if first_on[start].is_none() {
                cover.walk(start).for_each(|cell| first_on[cell] = Some(count));
                count += 1;
            }
        }
        Self { first_on, now_on: (0..count).collect(), count }
    }

    fn holding(&self, cell: Pos) -> Option<usize> {
        self.first_on[cell].map(|first| self.now_on[first])
    }

    fn merge(&mut self, one: Pos, other: Pos) {
        let (Some(kept), Some(gone)) = (self.holding(one), self.holding(other)) else { return };
        self.now_on.iter_mut().filter(|on| **on == gone).for_each(|on| *on = kept);
        self.count -= 1;
    }
}
