//! Maps that are drawn with one character a cell.

use std::collections::{BTreeMap, BTreeSet};

use super::Legend;
use super::document::Draft;
use super::places::{Place, Places, RowPlaces};
use crate::{Grid, Maze, Pos, Problem, Problems, Schema, Tile, text};

/// The map alone in the default legend, each row a full line.
#[must_use]
pub fn to_picture(maze: &Maze) -> String {
    let mut picture = String::with_capacity((maze.width() as usize + 1) * maze.height() as usize);
    for row in maze.tiles().rows() {
        picture.extend(row.iter().map(|tile| tile.symbol()));
        picture.push('\n');
    }
    picture
}

/// What each character stands for.
#[derive(Debug, Clone)]
pub(super) struct CharLegend {
    ascii: [Option<Tile>; 128],
    others: BTreeMap<char, Tile>,
    /// The tiles that advice offers.
    offered: Option<&'static [Tile]>,
    pub schema: Schema,
}

impl CharLegend {
    pub fn of(entries: impl IntoIterator<Item = (char, Tile)>) -> Self {
        let mut legend =
            Self { ascii: [None; 128], others: BTreeMap::new(), offered: None, schema: Schema::NONE };
        entries.into_iter().for_each(|(symbol, tile)| legend.set(symbol, tile));
        legend
    }

    pub fn standard() -> Self {
        Self::of(Tile::ALL.iter().map(|&tile| (tile.symbol(), tile)))
    }

    /// The same, with the characters that `legend` names.
    pub fn with(mut self, legend: &Legend) -> Self {
        legend.schema().own_tiles().for_each(|tile| self.set(tile.symbol(), tile));
        legend.chars().for_each(|(symbol, tile)| self.set(symbol, tile));
        Self { offered: legend.offered.or(self.offered), schema: legend.schema(), ..self }
    }

    pub fn set(&mut self, symbol: char, tile: Tile) {
        match self.ascii.get_mut(symbol as usize) {
            Some(entry) => *entry = Some(tile),
            None => drop(self.others.insert(symbol, tile)),
        }
    }

    #[inline]
    pub fn get(&self, symbol: char) -> Option<Tile> {
        match self.ascii.get(symbol as usize) {
            Some(&tile) => tile,
            None => self
                .others
                .get(&symbol)
                .copied()
                .or(self.ascii[usize::from(b' ')].filter(|_| is_space(symbol))),
        }
    }

    pub fn entries(&self) -> impl Iterator<Item = (char, Tile)> + '_ {
        let ascii = ('\0'..).zip(self.ascii).filter_map(|(symbol, tile)| Some((symbol, tile?)));
        ascii.chain(self.others.iter().map(|(&symbol, &tile)| (symbol, tile)))
    }

    fn offered(&self) -> Vec<Tile> {
        self.offered.map_or_else(|| self.schema.tiles().collect(), <[Tile]>::to_vec)
    }

    fn entry_of(&self, tile: Tile) -> Option<(char, Tile)> {
        self.entries().find(|entry| entry.1 == tile)
    }

    /// The symbols of the tiles that advice offers, with a word for each kind.
    pub fn summary(&self) -> String {
        let kind =
            |&tile: &Tile| if let Tile::Own(_) = tile { self.schema.name(tile) } else { tile.family() };
        let tiles = self.offered();
        let offered = tiles.chunk_by(|one, other| kind(one) == kind(other)).filter_map(|family| {
            let symbols =
                family.iter().filter_map(|&tile| self.entry_of(tile)).map(|entry| entry.0.to_string());
            Some(match symbols.collect::<Vec<_>>().join(" ").as_str() {
                "" => return None,
                " " => format!("a space ({})", kind(&family[0])),
                symbols => format!("`{symbols}` ({})", kind(&family[0])),
            })
        });
        offered.collect::<Vec<_>>().join(", ")
    }

    /// The problem of a character that it lacks, in a format that takes any such for floor.
    pub fn read_as_floor(&self, symbol: char, help: &str) -> Problem {
        match symbol {
            '\t' => self.unknown(symbol, ""),
            _ => Problem::warning(format!("unknown tile {}, read as floor", quote(symbol))).with_help(help),
        }
    }

    /// The problem of a character that it lacks. `advice` says what to do when no known one is near.
    pub fn unknown(&self, symbol: char, advice: &str) -> Problem {
        if symbol == '\t' {
            return Problem::error("a tab inside a row: it could stand for any number of cells")
                .with_help("use spaces, and indent every row in the same way");
        }
        let is_offered = |&(_, tile): &(char, Tile)| self.offered().contains(&tile);
        let alike = look_alikes(symbol).filter_map(|alike| Some((alike, self.get(alike)?)));
        let alike = likely_tile(symbol)
            .and_then(|tile| self.entry_of(tile))
            .into_iter()
            .chain(alike)
            .find(is_offered);
        let guess = alike
            .map(|(alike, tile)| format!("did you mean `{alike}` ({})? If not, ", self.schema.name(tile)));
        Problem::error(format!("unknown tile {}", quote(symbol)))
            .with_help(guess.unwrap_or_default() + advice)
    }
}

/// A character for a message, with its code if it may be invisible or pass for another.
pub(super) fn quote(symbol: char) -> String {
    let code = format!("U+{:04X}", u32::from(symbol));
    match unicode_width::UnicodeWidthChar::width(symbol) {
        _ if symbol.is_ascii_graphic() => format!("`{symbol}`"),
        Some(1..) if !text::is_control(symbol) => format!("`{symbol}` ({code})"),
        _ => code,
    }
}

/// The tile whose name or picture `symbol` calls to mind.
fn likely_tile(symbol: char) -> Option<Tile> {
    Some(match symbol {
        'k' => Tile::KeyRed,
        'K' | 'L' | 'D' => Tile::LockRed,
        'g' => Tile::KeyGreen,
        'i' | 'I' | '░' => Tile::Ice,
        '$' | '◆' => Tile::Gem,
        '↑' | '▲' => Tile::OneWayUp,
        '←' | '◀' => Tile::OneWayLeft,
        '↓' | '▼' => Tile::OneWayDown,
        '→' | '▶' => Tile::OneWayRight,
        _ => return None,
    })
}

fn look_alikes(symbol: char) -> impl Iterator<Item = char> {
    let by_shape = match symbol {
        '0' | '°' | '●' | '○' => Some('o'),
        ',' | '·' | '•' | '…' => Some('.'),
        '_' | '=' | '–' | '—' | '−' => Some('-'),
        '█' | '▓' | '■' | '|' | '+' | '%' => Some('#'),
        'S' | '@' => Some('P'),
        '！'..='～' => char::from_u32(u32::from(symbol) - u32::from('！') + u32::from('!')),
        _ => None,
    };
    [symbol.to_ascii_uppercase(), symbol.to_ascii_lowercase()].into_iter().chain(by_shape)
}

/// A space, or one of the kinds that web pages and word processors put in its place.
pub(super) const fn is_space(c: char) -> bool {
    matches!(c, ' ' | '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}')
}

pub(super) const fn is_blank(c: char) -> bool {
    c == '\t' || is_space(c)
}

/// The rows of a picture, within the limits.
pub(super) struct Frame<'a> {
    /// How many blank lines came before the first row.
    pub skipped: usize,
    /// How many characters were dropped from the start of each row.
    pub indent: usize,
    pub rows: Vec<&'a str>,
    pub width: usize,
}

impl<'a> Frame<'a> {
    pub const EMPTY: Self = Self { skipped: 0, indent: 0, rows: Vec::new(), width: 0 };

    /// The picture in `text`, without the blank lines around it, shared indentation and trailing white space.
    pub fn trimmed(text: &'a str) -> Result<Self, Problem> {
        let (mut first, mut height) = (None, 0);
        let mut shared: Option<&str> = None;
        let mut width = 0;
        for (index, line) in text.lines().enumerate() {
            let drawn = line.trim_ascii_end().trim_end_matches(is_blank);
            if drawn.is_empty() {
                continue;
            }
            height = index + 1 - *first.get_or_insert(index);
            width = width.max(drawn.chars().count());
            let indent = shared.unwrap_or(drawn);
            let alike = |&(a, b): &(char, char)| is_space(a) && is_space(b) || a == '\t' && b == '\t';
            let length = indent.chars().zip(drawn.chars()).take_while(alike).map(|(a, _)| a.len_utf8()).sum();
            shared = Some(&indent[..length]);
        }
        let (skipped, indent) = (first.unwrap_or(0), shared.unwrap_or_default().chars().count());
        let width = width - indent;
        crate::grid::check_size(width as i64, height as i64)?;
        let unindented = |line: &'a str| {
            let mut rest = line.chars();
            rest.by_ref().take(indent).for_each(drop);
            let drawn = rest.as_str().trim_ascii_end().trim_end_matches(is_blank);
            // Trailing spaces are cells as far as the width goes, and a trailing tab is not.
            let spaces = rest.as_str()[drawn.len()..].chars().take(width).take_while(|&c| is_space(c));
            &rest.as_str()[..drawn.len() + spaces.map(char::len_utf8).sum::<usize>()]
        };
        Ok(Self {
            skipped,
            indent,
            rows: text.lines().skip(skipped).take(height).map(unindented).collect(),
            width,
        })
    }

    /// Rows that are taken as they are.
    pub fn exact(rows: Vec<&'a str>, width: usize) -> Result<Self, Problem> {
        crate::grid::check_size(width as i64, rows.len() as i64)?;
        Ok(Self { skipped: 0, indent: 0, rows, width })
    }

    /// The places of rows that stand in the file as they are, in a text that begins at `start`.
    pub fn places(&self, start: Place) -> Places {
        let row = |(index, row): (usize, &&str)| {
            let line = if index == 0 { start } else { Place::new(start.line as usize + index, 1) };
            let typed = row.chars().count();
            RowPlaces::even(line.right(if typed == 0 { 0 } else { self.indent }), typed)
        };
        Places((self.skipped..).zip(&self.rows).map(row).collect())
    }

    /// The tiles, with floor for each character that `legend` lacks, and a problem where it first stands.
    pub fn draw(&self, places: Places, legend: &CharLegend, unknown: impl Fn(char) -> Problem) -> Draft {
        let mut tiles = Grid::new(self.width as i32, self.rows.len() as i32, Tile::Floor);
        let cells = (0..).zip(&self.rows).flat_map(|(y, row)| {
            (0..self.width as i32).zip(row.chars()).map(move |(x, symbol)| (Pos::new(x, y), symbol))
        });
        let (mut problems, mut seen) = (Problems::default(), BTreeSet::new());
        let strangers = cells.filter(|&(cell, symbol)| match legend.get(symbol) {
            Some(tile) => {
                tiles[cell] = tile;
                false
            }
            None => seen.insert(symbol),
        });
        problems.push_each(strangers, |(cell, symbol)| unknown(symbol).with_cell(cell));
        let mut draft = Draft { problems, ..Draft::new(tiles, places) };
        draft.warn_of_blank_rows();
        draft
    }
}
