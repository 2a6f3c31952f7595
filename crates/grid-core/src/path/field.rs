use std::collections::BTreeMap;

use super::cost::{STRAIGHT, UNREACHED};
use super::fixed::CachedGround;
use super::queue::Queue;
use super::{Cost, Walker};
use crate::{Grid, Map, Pos};

/// What the way from every cell to the best of some goals costs. One field serves any number of walkers of one kind.
///
/// A blocked cell has a cost too, so that whoever stands on it can leave it. A wall has none, though
/// [`downhill`](Self::downhill) leads out of one.
///
/// ```
/// use grid_core::path::{CostField, Walker};
/// use grid_core::{Map, Pos, Terrain};
///
/// let map = Map::from_fn(9, 1, |_| Terrain::Floor);
/// let (bread, gold) = (Pos::new(0, 0), Pos::new(8, 0));
/// // Gold is worth five more steps than bread.
/// let field = CostField::weighted(&map, &Walker::four_way(), [(bread, 0), (gold, -5)]);
/// assert_eq!(field.downhill(Pos::new(1, 0)), Some(bread));
/// assert_eq!(field.downhill(Pos::new(2, 0)), Some(Pos::new(3, 0)));
/// ```
#[derive(Debug, Clone)]
pub struct CostField {
    fixed: CachedGround,
    totals: Grid<i64>,
}

impl CostField {
    /// The field toward the nearest of `goals`. No way leads into one that is a wall or blocked.
    pub fn to<C: Fn(Pos) -> Option<u32>>(
        map: &Map,
        walker: &Walker<C>,
        goals: impl IntoIterator<Item = Pos>,
    ) -> Self {
        Self::weighted(map, walker, goals.into_iter().map(|goal| (goal, 0)))
    }

    /// As [`to`](Self::to), where ending on each goal costs something more. The lower that is, the further it draws.
    pub fn weighted<C: Fn(Pos) -> Option<u32>>(
        map: &Map,
        walker: &Walker<C>,
        goals: impl IntoIterator<Item = (Pos, i32)>,
    ) -> Self {
        let mut field = Self::unflooded(map, walker);
        let goals = goals.into_iter().filter(|&(goal, _)| map.is_open(goal));
        field.totals = field.flood(goals.map(|(goal, cost)| (goal, Cost::from(cost).0)), Flow::ToGoals);
        field
    }

    /// A field to flee by. It passes a near dead end for a place that is further from `threats`, and never leads
    /// through one of them.
    ///
    /// Every cell is a goal, worth a fifth more than what a threat's way to it costs. So the costs are negative, and
    /// a detour of one step pays if it ends five steps further from danger.
    pub fn away_from<C: Fn(Pos) -> Option<u32>>(
        map: &Map,
        walker: &Walker<C>,
        threats: impl IntoIterator<Item = Pos>,
    ) -> Self {
        let mut field = Self::unflooded(map, walker);
        let threats: Vec<_> =
            threats.into_iter().filter(|&pos| map.contains(pos)).map(|pos| (pos, 0)).collect();
        let danger = field.flood(threats.iter().copied(), Flow::FromThreats);
        threats.iter().for_each(|&(threat, _)| field.fixed.entries[threat] = None);
        let furthest = danger.cells().iter().copied().filter(|&cost| cost != UNREACHED).max().unwrap_or(0);
        let worth = |cost: i64| -cost.saturating_add(cost / 5);
        let free = danger.iter().filter(|&(pos, _)| field.fixed.entries[pos].is_some());
        let goals = free.map(|(pos, &cost)| (pos, worth(cost.min(furthest.saturating_add(STRAIGHT)))));
        field.totals = field.flood(goals, Flow::ToGoals);
        field
    }

    /// The cost of the way from `pos`, with that of its goal, or `None` if there is no way.
    #[must_use]
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<Cost> {
        self.totals.get(pos).filter(|&&total| total != UNREACHED).map(|&total| Cost(total))
    }

    /// Where the first step of a cheapest way from `pos` leads. `None` at its end, or with no way.
    #[must_use]
    pub fn downhill(&self, pos: Pos) -> Option<Pos> {
        self.downhill_avoiding(pos, |_| false)
    }

    /// The best step from `pos` onto a cell that is not taken and has a lower cost, or `None` to wait.
    #[must_use]
    pub fn downhill_avoiding(&self, pos: Pos, mut is_taken: impl FnMut(Pos) -> bool) -> Option<Pos> {
        let here = self.total_from(pos)?;
        let (mut best, mut goes_on) = (None, false);
        self.fixed.ground().for_each_step(pos, |next, step| {
            let total = self.totals[next].saturating_add(step);
            goes_on |= total == here;
            if self.totals[next] < here && best.is_none_or(|(least, _)| total <= least) && !is_taken(next) {
                best = Some((total, next));
            }
        });
        best.filter(|_| goes_on).map(|(_, next)| next)
    }

    /// The route that [`downhill`](Self::downhill) takes from `pos`, both ends included.
    #[must_use]
    pub fn route_from(&self, pos: Pos) -> Option<Vec<Pos>> {
        self.total_from(pos).map(|_| std::iter::successors(Some(pos), |&at| self.downhill(at)).collect())
    }

    /// Moves each of `walkers` a step downhill, never onto another. Those in front go first, so a queue moves as one.
    pub fn advance(&self, walkers: &mut [Pos]) {
        let mut crowd = BTreeMap::<Pos, usize>::new();
        walkers.iter().for_each(|&pos| *crowd.entry(pos).or_default() += 1);
        let mut in_order: Vec<&mut Pos> = walkers.iter_mut().collect();
        in_order.sort_by_key(|pos| self.get(**pos));
        for pos in in_order {
            let is_taken = |next| crowd.get(&next).is_some_and(|&count| count > 0);
            if let Some(next) = self.downhill_avoiding(*pos, is_taken) {
                crowd.entry(*pos).and_modify(|count| *count -= 1);
                crowd.insert(next, 1);
                *pos = next;
            }
        }
    }

    fn unflooded<C: Fn(Pos) -> Option<u32>>(map: &Map, walker: &Walker<C>) -> Self {
        Self { fixed: CachedGround::new(map, walker), totals: Grid::new(0, 0, UNREACHED) }
    }

    /// As [`get`](Self::get), from a wall too.
    fn total_from(&self, pos: Pos) -> Option<i64> {
        if self.fixed.map.is_open(pos) || !self.fixed.map.contains(pos) {
            return self.get(pos).map(|cost| cost.0);
        }
        let mut least = UNREACHED;
        self.fixed
            .ground()
            .for_each_step(pos, |next, step| least = least.min(self.totals[next].saturating_add(step)));
        Some(least).filter(|&least| least != UNREACHED)
    }

    /// Dijkstra's search over the whole map.
    fn flood(&self, sources: impl IntoIterator<Item = (Pos, i64)>, flow: Flow) -> Grid<i64> {
        fn offer(totals: &mut Grid<i64>, queue: &mut Queue<Pos>, pos: Pos, total: i64) {
            if total < totals[pos] {
                totals[pos] = total;
                queue.push(total, pos);
            }
        }
        let (ground, mut queue) = (self.fixed.ground(), Queue::new());
        let mut totals = Grid::new(self.fixed.map.width(), self.fixed.map.height(), UNREACHED);
        sources.into_iter().for_each(|(pos, total)| offer(&mut totals, &mut queue, pos, total));
        while let Some((total, pos)) = queue.pop() {
            if total != totals[pos] {
                continue;
            }
            let mut reach = |next, step| offer(&mut totals, &mut queue, next, total.saturating_add(step));
            match flow {
                Flow::FromThreats => ground.for_each_step(pos, reach),
                Flow::ToGoals => ground.for_each_step_back(pos, |before, step| {
                    if self.fixed.map.is_open(before) {
                        reach(before, step);
                    }
                }),
            }
        }
        totals
    }
}

#[derive(Clone, Copy)]
enum Flow {
    ToGoals,
    FromThreats,
}
