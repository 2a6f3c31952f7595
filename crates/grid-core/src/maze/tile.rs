use super::KeyColor;
use crate::{Dir, Terrain};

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
    /// `1`: one of a pair. Stepping on it puts you on its twin.
    #[cfg_attr(feature = "serde", serde(rename = "portal-1"))]
    Portal1,
    /// `2`: one of another pair.
    #[cfg_attr(feature = "serde", serde(rename = "portal-2"))]
    Portal2,
    /// `3`: one of another pair.
    #[cfg_attr(feature = "serde", serde(rename = "portal-3"))]
    Portal3,
    /// `4`: one of another pair.
    #[cfg_attr(feature = "serde", serde(rename = "portal-4"))]
    Portal4,
    /// `A`: entered and left only going up.
    OneWayUp,
    /// `<`: entered and left only going left.
    OneWayLeft,
    /// `v`: entered and left only going down.
    OneWayDown,
    /// `>`: entered and left only going right.
    OneWayRight,
    /// `r`: opens the red locks.
    KeyRed,
    /// `n`: opens the green locks.
    KeyGreen,
    /// `b`: opens the blue locks.
    KeyBlue,
    /// `y`: opens the yellow locks.
    KeyYellow,
    /// `R`: a wall until the red key is held.
    LockRed,
    /// `N`: a wall until the green key is held.
    LockGreen,
    /// `B`: a wall until the blue key is held.
    LockBlue,
    /// `Y`: a wall until the yellow key is held.
    LockYellow,
    /// `*`: the exit opens when all are taken.
    Gem,
    /// `:`: the player slides across it.
    Ice,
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
    ('1', "portal-1"),
    ('2', "portal-2"),
    ('3', "portal-3"),
    ('4', "portal-4"),
    ('A', "one-way-up"),
    ('<', "one-way-left"),
    ('v', "one-way-down"),
    ('>', "one-way-right"),
    ('r', "key-red"),
    ('n', "key-green"),
    ('b', "key-blue"),
    ('y', "key-yellow"),
    ('R', "lock-red"),
    ('N', "lock-green"),
    ('B', "lock-blue"),
    ('Y', "lock-yellow"),
    ('*', "gem"),
    (':', "ice"),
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
        Self::Portal1,
        Self::Portal2,
        Self::Portal3,
        Self::Portal4,
        Self::OneWayUp,
        Self::OneWayLeft,
        Self::OneWayDown,
        Self::OneWayRight,
        Self::KeyRed,
        Self::KeyGreen,
        Self::KeyBlue,
        Self::KeyYellow,
        Self::LockRed,
        Self::LockGreen,
        Self::LockBlue,
        Self::LockYellow,
        Self::Gem,
        Self::Ice,
    ];

    /// The portals. A maze has two of each, or none.
    pub const PORTALS: &[Self] = &[Self::Portal1, Self::Portal2, Self::Portal3, Self::Portal4];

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

    /// `portal`, `one-way`, `key` or `lock` for the four tiles of each such kind, and otherwise its [name](Self::name).
    #[must_use]
    pub const fn family(self) -> &'static str {
        match () {
            () if self.is_portal() => "portal",
            () if self.one_way().is_some() => "one-way",
            () if self.key().is_some() => "key",
            () if self.lock().is_some() => "lock",
            () => self.name(),
        }
    }

    /// The tile that `symbol` stands for in the default legend.
    #[must_use]
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::ALL.iter().copied().find(|tile| tile.symbol() == symbol)
    }

    /// Whether it is a portal.
    #[must_use]
    pub const fn is_portal(self) -> bool {
        matches!(self, Self::Portal1 | Self::Portal2 | Self::Portal3 | Self::Portal4)
    }

    /// Its direction, if it is a one-way cell.
    #[must_use]
    pub const fn one_way(self) -> Option<Dir> {
        match self {
            Self::OneWayUp => Some(Dir::Up),
            Self::OneWayLeft => Some(Dir::Left),
            Self::OneWayDown => Some(Dir::Down),
            Self::OneWayRight => Some(Dir::Right),
            _ => None,
        }
    }

    /// Its colour, if it is a key.
    #[must_use]
    pub const fn key(self) -> Option<KeyColor> {
        match self {
            Self::KeyRed => Some(KeyColor::Red),
            Self::KeyGreen => Some(KeyColor::Green),
            Self::KeyBlue => Some(KeyColor::Blue),
            Self::KeyYellow => Some(KeyColor::Yellow),
            _ => None,
        }
    }

    /// Its colour, if it is a lock.
    #[must_use]
    pub const fn lock(self) -> Option<KeyColor> {
        match self {
            Self::LockRed => Some(KeyColor::Red),
            Self::LockGreen => Some(KeyColor::Green),
            Self::LockBlue => Some(KeyColor::Blue),
            Self::LockYellow => Some(KeyColor::Yellow),
            _ => None,
        }
    }

    /// Whether it is a key, a lock, a gem or ice, which only the Maze game plays.
    #[must_use]
    pub const fn is_puzzle(self) -> bool {
        self.key().is_some() || self.lock().is_some() || matches!(self, Self::Gem | Self::Ice)
    }

    /// What it is to walk on. A lock is floor: only the game that has keys knows when it is shut.
    #[must_use]
    pub const fn terrain(self) -> Terrain {
        match self {
            Self::Wall => Terrain::Wall,
            Self::Door => Terrain::Door,
            _ => Terrain::Floor,
        }
    }
}
