//! The meanings that a reader of a file gives to its symbols.

use std::collections::BTreeMap;
use std::str::FromStr;

use super::clip;
use crate::{Problem, Schema, Tile, text};

/// What the symbols of a file stand for, where its format does not say or says otherwise.
///
/// A symbol is a character, or a whole cell of a table, such as `200`. A TOML file's own `[legend]` wins over it.
///
/// ```
/// use grid_core::format::{self, Legend};
///
/// let legend: Legend = "1=floor,0=wall,200=player".parse()?;
/// let document = format::read_with(b"0,0,0,0\n0,200,1,0\n", &legend)?;
/// assert_eq!(format::to_picture(document.maze()), "####\n#P #\n");
/// # Ok::<(), grid_core::Problems>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Legend {
    tiles: BTreeMap<String, Tile>,
    /// Those that advice offers, if not all.
    pub(super) offered: Option<&'static [Tile]>,
    schema: Schema,
}

impl Legend {
    /// A legend that names no symbol.
    #[must_use]
    pub const fn new() -> Self {
        Self { tiles: BTreeMap::new(), offered: None, schema: Schema::NONE }
    }

    /// The same legend, in which `symbol` stands for `tile`.
    #[must_use]
    pub fn with(mut self, symbol: &str, tile: Tile) -> Self {
        self.tiles.insert(usual_form(symbol).to_owned(), tile);
        self
    }

    /// The same legend, for a game that has only these `tiles`. The advice on an unknown symbol offers no others.
    #[must_use]
    pub fn for_tiles(self, tiles: &'static [Tile]) -> Self {
        Self { offered: Some(tiles), ..self }
    }

    /// The legend of a game with tiles or settings of its own.
    #[must_use]
    pub fn for_schema(schema: Schema) -> Self {
        Self::new().with_schema(schema)
    }

    /// The same legend, for a game with tiles or settings of its own.
    #[must_use]
    pub fn with_schema(self, schema: Schema) -> Self {
        Self { schema, ..self }
    }

    /// What it knows beyond our tiles and settings.
    #[must_use]
    pub const fn schema(&self) -> Schema {
        self.schema
    }

    /// Whether it names no symbol, its schema aside.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.tiles.is_empty()
    }

    pub(super) fn get(&self, symbol: &str) -> Option<Tile> {
        self.tiles.get(symbol).copied().or_else(|| self.schema.own_tiles().find(|tile| tile.name() == symbol))
    }

    pub(super) fn of_char(&self, symbol: char) -> Option<Tile> {
        self.get(symbol.encode_utf8(&mut [0; 4]))
    }

    pub(super) fn has_tile(&self, tile: Tile) -> bool {
        self.tiles.values().any(|&named| named == tile)
    }

    /// The entries whose symbol is one character.
    pub(super) fn chars(&self) -> impl Iterator<Item = (char, Tile)> {
        self.tiles.iter().filter_map(|(symbol, &tile)| Some((symbol.parse().ok()?, tile)))
    }
}

/// Reads `SYMBOL=TILE` pairs with commas between them. The symbol `space` is a space, or an empty cell.
impl FromStr for Legend {
    type Err = Problem;

    fn from_str(typed: &str) -> Result<Self, Problem> {
        let (mut legend, mut rest) = (Self::new(), typed.trim_matches(['\'', '"']));
        while !rest.trim().is_empty() {
            // The first character belongs to the symbol, even if it is `=` or `,`.
            let (sign, _) = rest.match_indices('=').find(|&(at, _)| at > 0).ok_or_else(|| no_pair(rest))?;
            let (name, after) = rest[sign + 1..].split_once(',').unwrap_or((&rest[sign + 1..], ""));
            let symbol = match rest[..sign].trim() {
                "space" => " ",
                symbols if symbols.len() > 1 && symbols.contains(',') => return Err(no_pair(symbols)),
                symbol => usual_form(symbol),
            };
            let tile = tile_named(name, Schema::NONE)
                .or_else(|| everyday_name(name))
                .ok_or_else(|| unknown_tile_name(name, Schema::NONE))?;
            if legend.get(symbol).is_some_and(|other| other != tile) {
                let problem = Problem::error(format!("`{}` has two meanings", text::plain(symbol, 40)));
                return Err(problem.with_help("delete one of them"));
            }
            (legend, rest) = (legend.with(symbol, tile), after);
        }
        Ok(legend)
    }
}

fn no_pair(typed: &str) -> Problem {
    Problem::error(format!("`{}` is not a symbol with its tile", text::plain(typed, 40)))
        .with_help("write pairs such as `1=floor,0=wall`")
}

/// One spelling for cells that programs write in several: `1.0` is `1`, `True` is `true`, and an empty cell a space.
pub(super) fn usual_form(cell: &str) -> &str {
    let (whole, rest) = cell.split_at(cell.find(['.', ',', 'e', 'E']).unwrap_or(0));
    match cell.trim() {
        "" => " ",
        "True" | "TRUE" => "true",
        "False" | "FALSE" => "false",
        _ if whole.parse::<i32>().is_ok() && rest[1..].chars().all(|c| "0eE+".contains(c)) => whole,
        _ => cell,
    }
}

pub(super) fn tile_named(name: &str, schema: Schema) -> Option<Tile> {
    let name = clip(name, 200).trim().to_lowercase().replace(['_', ' '], "-");
    schema.tiles().find(|&tile| schema.name(tile) == name)
}

fn everyday_name(name: &str) -> Option<Tile> {
    match name.trim().to_lowercase().as_str() {
        "path" | "open" | "empty" => Some(Tile::Floor),
        "start" => Some(Tile::Player),
        "goal" | "end" | "finish" => Some(Tile::Exit),
        _ => None,
    }
}

pub(super) fn unknown_tile_name(word: &str, schema: Schema) -> Problem {
    let names = || schema.tiles().map(|tile| schema.name(tile));
    let guess =
        text::nearest(word, names()).map(|name| format!("did you mean `{name}`? ")).unwrap_or_default();
    let single: Vec<_> =
        schema.tiles().filter(|tile| tile.family() == tile.name()).map(|tile| schema.name(tile)).collect();
    let families = "and such as portal-1, one-way-up, key-red and lock-red";
    Problem::error(format!("unknown tile `{}`", text::plain(word, 40)))
        .with_help(format!("{guess}the tiles are {}, {families}", single.join(", ")))
}
