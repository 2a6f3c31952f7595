//! How many steps the gems that are left will take at least.

use super::flood::Leg;
use crate::games::maze::bag::Bag;
use crate::games::maze::puzzle::Puzzle;

/// For each gem, the fewest steps that any keys allow to each other gem, and to a goal.
#[derive(Debug, Default)]
pub(super) struct Estimate {
    to_gems: Vec<Vec<u32>>,
    to_goal: Vec<u32>,
}

const NO_WAY: u32 = u32::MAX;

impl Estimate {
    /// How many gems it knows.
    pub(super) fn len(&self) -> usize {
        self.to_goal.len()
    }

    /// Adds the next gem, with the shortest legs from it.
    pub(super) fn push(&mut self, puzzle: &Puzzle, legs: &[Leg]) {
        let (mut to_gems, mut to_goal) = (vec![NO_WAY; puzzle.gems.len()], NO_WAY);
        for leg in legs {
            match puzzle.gem_at(leg.to) {
                Some(gem) => to_gems[gem] = leg.steps,
                None => to_goal = leg.steps,
            }
        }
        self.to_gems.push(to_gems);
        self.to_goal.push(to_goal);
    }

    /// The steps from the next gem on: a walk through the rest is no shorter than the least tree that joins them.
    /// `None` if no walk can take them all.
    pub(super) fn rest(&self, bag: &Bag) -> Option<u64> {
        let left = (0..self.len()).filter(|&gem| !bag.has_gem(gem));
        let mut outside: Vec<(u32, usize)> = left.map(|gem| (NO_WAY, gem)).collect();
        let way = |steps: u32| (steps != NO_WAY).then_some(u64::from(steps));
        let mut total = way(outside.iter().map(|&(_, gem)| self.to_goal[gem]).min().unwrap_or(0))?;
        let mut joined = outside.pop();
        while let Some((_, newest)) = joined {
            for (gap, gem) in &mut outside {
                *gap = (*gap).min(self.to_gems[newest][*gem]).min(self.to_gems[*gem][newest]);
            }
            joined = (0..outside.len())
                .min_by_key(|&place| outside[place])
                .map(|place| outside.swap_remove(place));
            total += way(joined.map_or(0, |(gap, _)| gap))?;
        }
        Some(total)
    }
}
