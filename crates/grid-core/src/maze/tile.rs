use crate::Terrain;

/// What a maze's author put in a cell. A marker that a game has no use for is floor to it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Tile {
    /// `#`
    Wall,
    /// A space.
    Floor,
    /// `.`
    Dot,
    /// `o`: frightens the ghosts.
    Pellet,
    /// `P`: where a player starts.
    Player,
    /// `G`: where a ghost starts.
    Ghost,
    /// `-`: only ghosts pass, to leave and enter their house.
    Door,
    /// `F`: where fruit appears.
    Fruit,
    /// `E`: the way out.
    Exit,
    /// `~`: slows the ghosts.
    Slow,
    /// `^`: a hunting ghost may not turn up here.
    NoUp,
}

const LEGEND: [(char, &str); Tile::ALL.len()] = [
    ('#', "wall"),
    (' ', "floor"),
    ('.', "dot"),
    ('o', "pellet"),
    ('P', "player"),
    ('G', "ghost"),
    ('-', "door"),
    ('F', "fruit"),
    ('E', "exit"),
    ('~', "slow"),
    ('^', "no-up"),
];

impl Tile {
    /// Every tile.
    pub const ALL: &[Self] = &[
        Self::Wall,
        Self::Floor,
        Self::Dot,
        Self::Pellet,
        Self::Player,
        Self::Ghost,
        Self::Door,
        Self::Fruit,
        Self::Exit,
        Self::Slow,
        Self::NoUp,
    ];

    /// Its character in the default legend.
    #[must_use]
    pub const fn symbol(self) -> char {
        LEGEND[self as usize].0
    }

    /// Its name in a `[legend]`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        LEGEND[self as usize].1
    }

    /// The tile that `symbol` stands for in the default legend.
    #[must_use]
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::ALL.iter().copied().find(|tile| tile.symbol() == symbol)
    }

    /// What it is to walk on.
    #[must_use]
    pub const fn terrain(self) -> Terrain {
        match self {
            Self::Wall => Terrain::Wall,
            Self::Door => Terrain::Door,
            _ => Terrain::Floor,
        }
    }
}
