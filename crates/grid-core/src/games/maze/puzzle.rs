//! The rules of keys, locks, gems and ice, for a player who is alone in the maze.

use std::sync::OnceLock;

use super::bag::{Bag, KeySet};
use crate::{Dir, Map, Maze, Pos, Tile};

#[derive(Debug)]
pub(super) struct Puzzle {
    pub(super) maze: Maze,
    /// In reading order, as are the goals.
    pub(super) gems: Vec<Pos>,
    goals: Vec<Pos>,
    /// For each set of keys, the map with the other locks walled up.
    maps: [OnceLock<Map>; KeySet::SETS],
}

impl Puzzle {
    pub(super) fn new(maze: &Maze) -> Self {
        Self::with_ends(maze, maze.find(Tile::Gem).collect(), maze.goals().collect())
    }

    /// The puzzle of getting to `goal`, with or without the gems.
    pub(super) fn to_cell(maze: &Maze, goal: Pos) -> Self {
        Self::with_ends(maze, Vec::new(), vec![goal])
    }

    fn with_ends(maze: &Maze, gems: Vec<Pos>, goals: Vec<Pos>) -> Self {
        Self { maze: maze.clone(), gems, goals, maps: Default::default() }
    }

    pub(super) fn goals(&self) -> &[Pos] {
        &self.goals
    }

    pub(super) fn is_goal(&self, cell: Pos) -> bool {
        place_in(&self.goals, cell).is_some()
    }

    pub(super) fn is_won(&self, cell: Pos, bag: &Bag) -> bool {
        self.is_goal(cell) && self.gems_left(bag) == 0
    }

    /// The number of the gem that starts on `cell`.
    pub(super) fn gem_at(&self, cell: Pos) -> Option<usize> {
        if self.maze.tile(cell) == Tile::Gem { place_in(&self.gems, cell) } else { None }
    }

    pub(super) fn gems_left(&self, bag: &Bag) -> usize {
        self.gems.len() - bag.count_gems()
    }

    pub(super) fn is_shut(&self, cell: Pos, keys: KeySet) -> bool {
        self.maze.tile(cell).lock().is_some_and(|color| !keys.contains(color))
    }

    /// The map on which the locks that `keys` do not open are walls.
    pub(super) fn map(&self, keys: KeySet) -> &Map {
        self.maps[keys.index()].get_or_init(|| match self.maze.has(|tile| tile.lock().is_some()) {
            true => self.maze.map().with_walls(|cell| self.is_shut(cell, keys)),
            false => self.maze.map().clone(),
        })
    }

    /// The cells that one step passes: none at a wall, and several on ice. A ring of ice ends where it began.
    pub(super) fn slide(&self, from: Pos, dir: Dir, keys: KeySet) -> impl Iterator<Item = Pos> + '_ {
        let next = move |at| self.maze.map().step(at, dir).filter(|&next| !self.is_shut(next, keys));
        let slides_on = move |at| self.maze.tile(at) == Tile::Ice && at != from;
        std::iter::successors(next(from), move |&at| if slides_on(at) { next(at) } else { None })
    }

    /// The cells of a slide as they are seen: a portal comes before its twin.
    pub(super) fn as_seen(&self, slide: impl Iterator<Item = Pos>) -> impl Iterator<Item = Pos> {
        slide.flat_map(|cell| self.maze.map().twin(cell).into_iter().chain([cell]))
    }

    /// Picks up what lies on `cell`.
    pub(super) fn take(&self, cell: Pos, bag: &mut Bag) {
        if let Some(color) = self.maze.tile(cell).key() {
            bag.keys = bag.keys.with(color);
        } else if let Some(gem) = self.gem_at(cell) {
            bag.add_gem(gem);
        }
    }

    /// The tile at `cell`, or floor where `bag` has taken or opened it.
    pub(super) fn tile_at(&self, cell: Pos, bag: &Bag) -> Tile {
        let tile = self.maze.tile(cell);
        let is_gone = tile.key().or(tile.lock()).is_some_and(|color| bag.keys.contains(color))
            || self.gem_at(cell).is_some_and(|gem| bag.has_gem(gem));
        if is_gone { Tile::Floor } else { tile }
    }
}

fn place_in(reading_order: &[Pos], cell: Pos) -> Option<usize> {
    reading_order.binary_search_by_key(&(cell.y, cell.x), |at| (at.y, at.x)).ok()
}
