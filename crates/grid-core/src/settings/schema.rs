use super::Setting;
use crate::{Problem, Tile, text};

/// The tiles and settings that a game adds to ours. Give it to whatever reads a maze or a replay of that game.
///
/// ```
/// use grid_core::settings::Setting;
/// use grid_core::{Maze, Pos, Schema, Terrain, Tile};
///
/// const CRATE: Tile = Tile::own('x', Terrain::Wall);
/// const FUSE: Setting = Setting::number("bomber.fuse", 1, 99, 6, "Ticks until a bomb goes off.");
/// const SCHEMA: Schema = Schema::new(&[("crate", CRATE)], &[FUSE]);
///
/// let maze = Maze::from_picture_with("P x", SCHEMA)?;
/// assert_eq!((maze.tile(Pos::new(2, 0)), maze.settings().number(&FUSE)), (CRATE, 6));
/// # Ok::<(), grid_core::Problems>(())
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Schema {
    tiles: &'static [(&'static str, Tile)],
    settings: &'static [Setting],
}

impl Schema {
    /// Only our tiles and settings.
    pub const NONE: Self = Self::new(&[], &[]);

    /// Each of `tiles` is [your own](Tile::own), with its name in a `[legend]`. Each of `settings` has a section of
    /// yours, as in `bomber.fuse`.
    ///
    /// # Panics
    /// If two tiles have one symbol, a name has more than small letters, digits and `-`, or a key has no section or
    /// one of ours. In a `const`, that is an error when compiling.
    #[must_use]
    pub const fn new(tiles: &'static [(&'static str, Tile)], settings: &'static [Setting]) -> Self {
        let (mut index, mut symbols) = (0, 0_u128);
        while index < tiles.len() {
            let (name, tile) = tiles[index];
            assert!(matches!(tile, Tile::Own(_)), "a schema's tiles come from Tile::own");
            assert!(symbols >> tile.symbol() as u32 & 1 == 0, "two tiles have one symbol");
            assert!(matches!(dots_in(name, b'-'), Some(0)), "a tile's name has small letters, digits and -");
            (index, symbols) = (index + 1, symbols | 1 << tile.symbol() as u32);
        }
        index = 0;
        while index < settings.len() {
            assert!(matches!(dots_in(settings[index].key, b'_'), Some(1)), "a key is like my_game.my_key");
            assert!(!is_in_our_section(settings[index].key), "that section is one of grid-core's own");
            index += 1;
        }
        Self { tiles, settings }
    }

    /// Whether it adds nothing.
    #[must_use]
    pub const fn is_empty(self) -> bool {
        self.tiles.is_empty() && self.settings.is_empty()
    }

    /// Its own tiles, and then those of ours whose symbol it leaves alone.
    pub fn tiles(self) -> impl Iterator<Item = Tile> + Clone {
        let is_kept = move |ours: &Tile| self.own_tiles().all(|own| own.symbol() != ours.symbol());
        self.own_tiles().chain(Tile::ALL.iter().copied().filter(is_kept))
    }

    pub(crate) fn own_tiles(self) -> impl Iterator<Item = Tile> + Clone {
        self.tiles.iter().map(|&(_, tile)| tile)
    }

    /// The tile that `symbol` stands for.
    #[must_use]
    pub fn tile(self, symbol: char) -> Option<Tile> {
        self.own_tiles().find(|tile| tile.symbol() == symbol).or_else(|| Tile::from_symbol(symbol))
    }

    /// The name of one of its tiles, or of ours.
    #[must_use]
    pub fn name(self, tile: Tile) -> &'static str {
        self.tiles.iter().find(|own| own.1 == tile).map_or(tile.name(), |own| own.0)
    }

    /// Our settings, and then its own.
    pub fn settings(self) -> impl Iterator<Item = &'static Setting> + Clone {
        Setting::ALL.iter().copied().chain(self.settings)
    }

    /// The setting with this key.
    ///
    /// # Errors
    /// If there is none. The problem names the nearest.
    pub fn setting(self, key: &str) -> Result<&'static Setting, Problem> {
        self.settings().find(|setting| setting.key == key).ok_or_else(|| {
            let unknown = Problem::error(format!("unknown key `{}`", text::plain(key, 40)));
            match text::nearest(key, self.settings().map(|setting| setting.key)) {
                Some(nearest) => unknown.with_help(format!("did you mean `{nearest}`?")),
                None => unknown,
            }
        })
    }
}

const fn is_in_our_section(key: &str) -> bool {
    let mut sections: &[&str] = &["pacman.", "snake.", "maze.", "level.", "legend."];
    while let [section, others @ ..] = sections {
        if matches!(key.split_at_checked(section.len()), Some((start, _)) if start.eq_ignore_ascii_case(section))
        {
            return true;
        }
        sections = others;
    }
    false
}

/// The dots in a name that otherwise has only small letters, digits and `joiner`.
const fn dots_in(name: &str, joiner: u8) -> Option<usize> {
    let (mut rest, mut dots) = (name.as_bytes(), 0);
    while let [first, others @ ..] = rest {
        match *first {
            b'.' => dots += 1,
            b'a'..=b'z' | b'0'..=b'9' => {}
            other if other == joiner => {}
            _ => return None,
        }
        rest = others;
    }
    Some(dots)
}
