//! Changing one cell, in a time that does not depend on the map's size.

use std::sync::Arc;

use super::{FLOOR, Map, NEAR_PASSAGE, TUNNEL, Terrain, bare_cell, wrapped};
use crate::{Dir, Dirs, Pos};

impl Map {
    /// Changes the terrain at `pos`. A cell outside the map is ignored, and a portal or one-way cell stays one.
    ///
    /// It costs the same on any size of map, except that a map whose cells a clone still shares copies them first.
    /// Clones, fields and searchers keep the map as it was: tell a searcher with
    /// [`Searcher::set`](crate::path::Searcher::set).
    ///
    /// ```
    /// use grid_core::{Dir, Map, Pos, Terrain};
    ///
    /// let mut map = Map::from_fn(2, 1, |_| Terrain::Floor);
    /// map.set(Pos::new(1, 0), Terrain::Wall);
    /// assert_eq!(map.step(Pos::new(0, 0), Dir::Right), None);
    /// ```
    pub fn set(&mut self, pos: Pos, terrain: Terrain) {
        if !self.contains(pos) || self.terrain(pos) == terrain {
            return;
        }
        Arc::make_mut(&mut self.cells)[pos] = bare_cell(terrain);
        for changed in std::iter::once(pos).chain(self.twin(pos)) {
            self.rejoin(changed);
            Dir::ALL.into_iter().for_each(|dir| self.rejoin(wrapped(&self.cells, changed, dir)));
        }
    }

    /// Works out a floor cell's exits and flags afresh.
    fn rejoin(&mut self, pos: Pos) {
        if !self.is_open(pos) {
            return;
        }
        let mut cell = FLOOR;
        for dir in Dir::ALL {
            if self.leads(pos, dir).is_some_and(|end| self.is_open(end)) {
                cell |= Dirs::NONE.with(dir).bits();
            }
            if self.adjacent(pos, dir).is_some_and(|next| next != pos.next(dir) && self.is_open(next)) {
                cell |= TUNNEL;
            }
            if self.is_passage(pos) || self.is_passage(wrapped(&self.cells, pos, dir)) {
                cell |= NEAR_PASSAGE;
            }
        }
        Arc::make_mut(&mut self.cells)[pos] = cell;
    }
}
