//! A win for a puzzle with too many gems to order: on to the nearest gem, but past no point of no return while one
//! is left before it. It never backtracks on a choice, so a key that closes a way can defeat it.

use crate::games::maze::bag::{Bag, KeySet};
use crate::games::maze::puzzle::Puzzle;
use crate::{Dir, Grid, Pos};

/// The moves of a win, if it finds one within `limit` trial steps.
pub(super) fn moves(puzzle: &Puzzle, from: Pos, bag: &Bag, limit: u64) -> Option<Vec<Dir>> {
    let is_seen = Grid::new(puzzle.maze.width(), puzzle.maze.height(), false);
    let mut sweep =
        Sweep { puzzle, at: from, bag: bag.clone(), moves: Vec::new(), is_seen, steps_left: limit };
    puzzle.take(from, &mut sweep.bag);
    // A key changes what can be reached from where.
    while !puzzle.is_won(sweep.at, &sweep.bag) {
        sweep.go_to_the_next_key_or_win()?;
    }
    Some(sweep.moves)
}

struct Sweep<'a> {
    puzzle: &'a Puzzle,
    at: Pos,
    bag: Bag,
    moves: Vec<Dir>,
    /// All false between two walks.
    is_seen: Grid<bool>,
    steps_left: u64,
}

impl Sweep<'_> {
    fn go_to_the_next_key_or_win(&mut self) -> Option<()> {
        let (puzzle, keys) = (self.puzzle, self.bag.keys);
        let zones = zones(puzzle, self.at, keys);
        let mut wanted: Vec<Pos> = puzzle.gems.iter().copied().filter(|&gem| self.is_untaken(gem)).collect();
        let needs_a_key = wanted.iter().any(|&gem| zones[gem] == UNREACHED)
            || puzzle.goals().iter().all(|&goal| zones.get(goal).is_none_or(|&zone| zone == UNREACHED));
        let is_key = |cell| puzzle.maze.tile(cell).key().is_some();
        if needs_a_key {
            wanted.extend(zones.positions().filter(|&cell| is_key(cell) && self.is_untaken(cell)));
        }
        wanted.sort_by_key(|&cell| zones[cell]);
        while let Some(&first) = wanted.last().filter(|_| self.bag.keys == keys) {
            if self.is_untaken(first) {
                let is_wanted = |cell| puzzle.gem_at(cell).is_some() || (needs_a_key && is_key(cell));
                self.walk(|sweep, cell| {
                    zones[cell] == zones[first] && is_wanted(cell) && sweep.is_untaken(cell)
                })?;
            } else {
                wanted.pop();
            }
        }
        if self.bag.keys == keys {
            self.walk(|_, cell| puzzle.is_goal(cell))?;
        }
        Some(())
    }

    /// Whether the gem or the key of `cell` still lies there.
    fn is_untaken(&self, cell: Pos) -> bool {
        self.puzzle.tile_at(cell, &self.bag) == self.puzzle.maze.tile(cell)
    }

    /// Walks to the nearest cell of which `is_end` holds, or as far as a new key on the way.
    fn walk(&mut self, is_end: impl Fn(&Self, Pos) -> bool) -> Option<()> {
        let keys = self.bag.keys;
        // Each cell, nearest first, with the place in this list of the cell before it, and the step from there.
        let mut visits = vec![(self.at, 0, Dir::Up)];
        self.is_seen[self.at] = true;
        let mut place = 0;
        while !is_end(self, visits.get(place)?.0) {
            for dir in Dir::ALL {
                let mut steps = 0;
                let landing = self.puzzle.slide(visits[place].0, dir, keys).inspect(|_| steps += 1).last();
                self.steps_left = self.steps_left.checked_sub(steps)?;
                if let Some(next) = landing.filter(|&next| !self.is_seen[next]) {
                    self.is_seen[next] = true;
                    visits.push((next, place as u32, dir));
                }
            }
            place += 1;
        }
        visits.iter().for_each(|&(cell, ..)| self.is_seen[cell] = false);
        let way_back = std::iter::successors(Some(place), |&place| Some(visits[place].1 as usize));
        for place in way_back.take_while(|&place| place > 0).collect::<Vec<_>>().into_iter().rev() {
            let (cell, _, dir) = visits[place];
            self.at = cell;
            self.moves.push(dir);
            self.puzzle.take(cell, &mut self.bag);
            if self.bag.keys != keys {
                break;
            }
        }
        Some(())
    }
}

const UNREACHED: u32 = 0;

/// Numbers the strongly connected components that can be reached from `from`, by Gabow's path-based search.
/// No step leads to a higher number.
fn zones(puzzle: &Puzzle, from: Pos, keys: KeySet) -> Grid<u32> {
    let mut zones = Grid::new(puzzle.maze.width(), puzzle.maze.height(), UNREACHED);
    // The cells that have no zone yet, each one's place among them from 1, and the places where a zone may begin.
    let (mut open, mut places, mut roots) = (vec![from], zones.clone(), vec![1]);
    places[from] = 1;
    let (mut path, mut count) = (vec![(from, 0_u8)], 0);
    while let Some((cell, tried)) = path.pop() {
        let Some(&dir) = Dir::ALL.get(usize::from(tried)) else {
            if roots.pop_if(|root| *root == places[cell]).is_some() {
                count += 1;
                open.drain(places[cell] as usize - 1..).for_each(|cell| zones[cell] = count);
            }
            continue;
        };
        path.push((cell, tried + 1));
        match puzzle.slide(cell, dir, keys).last() {
            Some(next) if places[next] == 0 => {
                open.push(next);
                places[next] = open.len() as u32;
                roots.push(places[next]);
                path.push((next, 0));
            }
            Some(next) if zones[next] == UNREACHED => {
                while roots.pop_if(|root| *root > places[next]).is_some() {}
            }
            _ => {}
        }
    }
    zones
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Outcome;
    use crate::games::maze::{Escape, Solution};
    use crate::{Game, Maze, Rng};

    #[test]
    fn its_moves_win_and_with_no_key_it_wins_whatever_can_be_won() {
        let (mut wins, mut wins_with_keys) = (0, 0);
        for seed in 0..1000 {
            let (mut rng, has_keys) = (Rng::new(seed), seed % 2 == 0);
            let mut cells = Vec::from(if has_keys { "PE***11rbRRBB" } else { "PE****11" });
            cells.resize_with(42, || *rng.pick(b"              ##:::A<v>").unwrap());
            rng.shuffle(&mut cells);
            let picture = String::from_utf8(cells.chunks(7).collect::<Vec<_>>().join(&b'\n')).unwrap();
            let maze = Maze::from_picture(&picture).unwrap();
            let Some(moves) = moves(&Puzzle::new(&maze), maze.start().unwrap(), &Bag::default(), 100_000)
            else {
                assert!(has_keys || Solution::find(&maze).is_err(), "{picture}");
                continue;
            };
            let mut game = Escape::new(&maze, 0).unwrap();
            moves.iter().for_each(|&dir| _ = game.tick(dir));
            assert_eq!((game.outcome(), game.steps()), (Outcome::Won, moves.len() as u64), "{picture}");
            *(if has_keys { &mut wins_with_keys } else { &mut wins }) += 1;
        }
        assert!((50..490).contains(&wins) && wins_with_keys > 50, "{wins} and {wins_with_keys}");
    }
}
