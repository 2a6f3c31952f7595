use crate::{Grid, Map, Pos};

/// A set of a map's cells, at one bit each, so that a game stays cheap to clone.
#[derive(Debug, Clone)]
pub(super) struct CellSet(Grid<u64>);

impl CellSet {
    pub(super) fn new(map: &Map) -> Self {
        Self(Grid::new((map.width() + 63) / 64, map.height(), 0))
    }

    pub(super) fn contains(&self, pos: Pos) -> bool {
        let (word, bit) = place(pos);
        self.0.get(word).is_some_and(|word| word & bit != 0)
    }

    /// `pos` must be on the map.
    pub(super) fn insert(&mut self, pos: Pos) {
        let (word, bit) = place(pos);
        self.0[word] |= bit;
    }

    /// `pos` must be on the map.
    pub(super) fn remove(&mut self, pos: Pos) {
        let (word, bit) = place(pos);
        self.0[word] &= !bit;
    }
}

fn place(pos: Pos) -> (Pos, u64) {
    (Pos::new(pos.x.div_euclid(64), pos.y), 1 << pos.x.rem_euclid(64))
}
