//! The tiles that a game draws with, in rows. Tiles of one family share a row and a key.

use grid_core::{Schema, Tile};

/// One tile, or a family such as the four keys.
#[derive(Debug, Clone, Copy)]
pub(super) struct Row {
    pub(super) key: char,
    tiles: &'static [Tile],
}

impl Row {
    pub(super) fn contains(self, tile: Tile) -> bool {
        self.tiles.contains(&tile)
    }

    /// What stands for the row while the brush has `chosen`.
    pub(super) fn shown(self, chosen: Tile) -> Tile {
        if self.contains(chosen) { chosen } else { self.tiles[0] }
    }

    /// What its key takes: its first tile, and then each in turn.
    pub(super) fn after(self, chosen: Tile) -> Tile {
        let next = self.tiles.iter().position(|&tile| tile == chosen).map_or(0, |place| place + 1);
        self.tiles[next % self.tiles.len()]
    }

    /// A tile's name, or while it is not chosen its family's.
    pub(super) fn name(self, chosen: Tile, schema: Schema) -> &'static str {
        if self.contains(chosen) || self.tiles.len() == 1 {
            schema.name(self.shown(chosen))
        } else {
            self.tiles[0].family()
        }
    }
}

/// Portals and one-way cells have the same letter in every game. The other rows are numbered.
pub(super) fn rows(tiles: &'static [Tile]) -> impl Iterator<Item = Row> {
    let mut digits = "1234567890".chars();
    tiles.chunk_by(|one, other| one.family() == other.family()).filter_map(move |tiles| {
        let key = match tiles[0].family() {
            "portal" => 'o',
            "one-way" => 'w',
            _ => digits.next()?,
        };
        Some(Row { key, tiles })
    })
}
