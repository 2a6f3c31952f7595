use super::Tile;
use crate::Terrain;

static ASCII: [u8; 128] = {
    let (mut codes, mut code) = ([0; 128], 0);
    while code < codes.len() {
        codes[code] = code as u8;
        code += 1;
    }
    codes
};

/// What [`Tile::own`] makes. With serde it is its symbol and its terrain.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "(char, Terrain)", into = "(char, Terrain)"))]
pub struct OwnTile {
    symbol: u8,
    terrain: Terrain,
}

impl Tile {
    /// A tile of your own, for a [`Schema`](crate::Schema). Its symbol may be one of ours, whose place it then takes.
    ///
    /// # Panics
    /// Unless `symbol` is visible ASCII other than `#`, `P` and `'`. In a `const`, that is an error when compiling.
    #[must_use]
    pub const fn own(symbol: char, terrain: Terrain) -> Self {
        assert!(is_free(symbol), "a tile's symbol is visible ASCII, and not #, P or '");
        Self::Own(OwnTile { symbol: symbol as u8, terrain })
    }
}

const fn is_free(symbol: char) -> bool {
    symbol.is_ascii_graphic() && !matches!(symbol, '#' | 'P' | '\'')
}

impl OwnTile {
    pub(super) const fn symbol(self) -> char {
        self.symbol as char
    }

    pub(super) const fn terrain(self) -> Terrain {
        self.terrain
    }

    pub(super) const fn as_str(self) -> &'static str {
        match str::from_utf8(std::slice::from_ref(&ASCII[self.symbol as usize])) {
            Ok(text) => text,
            Err(_) => unreachable!(),
        }
    }
}

impl TryFrom<(char, Terrain)> for OwnTile {
    type Error = &'static str;

    fn try_from((symbol, terrain): (char, Terrain)) -> Result<Self, Self::Error> {
        is_free(symbol)
            .then_some(Self { symbol: symbol as u8, terrain })
            .ok_or("no tile can have that symbol")
    }
}

impl From<OwnTile> for (char, Terrain) {
    fn from(tile: OwnTile) -> Self {
        (tile.symbol(), tile.terrain)
    }
}
