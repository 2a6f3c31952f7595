mod key;
mod own;

pub use key::KeyColor;
pub use own::OwnTile;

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
    /// `.`: Pac-Man's food. In Maze, a lone dot is the exit if there is no other.
    Dot,
    /// `o`: frightens the ghosts.
    Pellet,
    /// `P`: where a player starts. The second is player two's.
    Player,
    /// `G`: where a ghost starts. Behind a door, it is in the house.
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
    /// `A`: entered and left only in its direction. `A` points up.
    OneWayUp,
    /// `<`: entered and left only going left.
    OneWayLeft,
    /// `v`: entered and left only going down.
    OneWayDown,
    /// `>`: entered and left only going right.
    OneWayRight,
    /// `r`: opens the locks of its colour.
    KeyRed,
    /// `n`: opens the green locks.
    KeyGreen,
    /// `b`: opens the blue locks.
    KeyBlue,
    /// `y`: opens the yellow locks.
    KeyYellow,
    /// `R`: a wall until the key of its colour is held.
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
    /// One that a game has [brought itself](Tile::own).
    Own(OwnTile),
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

macro_rules! in_order {
    ($($tile:ident)*) => {
        /// Every tile of ours.
        pub const ALL: &[Self] = &[$(Self::$tile),*];

        /// Its place among those.
        #[inline]
        pub(crate) const fn index(self) -> Option<usize> {
            enum Place { $($tile),* }
            match self {
                $(Self::$tile => Some(Place::$tile as usize),)*
                Self::Own(_) => None,
            }
        }
    };
}

impl Tile {
    in_order! {
        Wall Floor Dot Pellet Player Ghost Door Fruit Exit Slow NoUp Portal1 Portal2 Portal3 Portal4
        OneWayUp OneWayLeft OneWayDown OneWayRight
        KeyRed KeyGreen KeyBlue KeyYellow LockRed LockGreen LockBlue LockYellow Gem Ice
    }

    /// The portals. A maze has two of each, or none.
    pub const PORTALS: &[Self] = &[Self::Portal1, Self::Portal2, Self::Portal3, Self::Portal4];

    /// Its character in the default legend.
    #[must_use]
    pub const fn symbol(self) -> char {
        match (self, self.index()) {
            (Self::Own(own), _) => own.symbol(),
            (_, Some(index)) => LEGEND[index].0,
            (_, None) => unreachable!(),
        }
    }

    /// Its name in a `[legend]`. A game's own tile gives its symbol here, and its name by [`Schema::name`](crate::Schema::name).
    #[must_use]
    pub const fn name(self) -> &'static str {
        match (self, self.index()) {
            (Self::Own(own), _) => own.as_str(),
            (_, Some(index)) => LEGEND[index].1,
            (_, None) => unreachable!(),
        }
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
            Self::Own(own) => own.terrain(),
            _ => Terrain::Floor,
        }
    }
}
