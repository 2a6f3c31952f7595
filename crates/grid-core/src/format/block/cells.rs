//! The cells of a block, each as its symbol.

use std::collections::BTreeMap;

use crate::format::document::Draft;
use crate::format::legend::usual_form;
use crate::format::picture::{CharLegend, quote};
use crate::format::places::{Place, Places};
use crate::format::{Format, clip};
use crate::{Grid, Pos, Problem, Problems, Tile, text};

/// With more unknown symbols than this, a file is taken for something other than a maze.
const MAX_UNKNOWN: usize = 24;

pub(super) struct Symbol {
    pub text: String,
    pub count: usize,
    first: Pos,
}

pub(super) struct Cells {
    /// For each cell, the index of its symbol. The first is the space, which also pads short rows.
    indices: Grid<u8>,
    pub symbols: Vec<Symbol>,
    by_ascii: [Option<u8>; 128],
    by_text: BTreeMap<String, u8>,
    /// Whether there was nothing but spaces between its cells.
    pub is_spaced: bool,
    pub places: Places,
    pub problems: Problems,
}

/// What the symbols of a block stand for.
pub(super) struct Meanings {
    pub format: Format,
    /// In the order of [`Cells::symbols`].
    pub tiles: Vec<Option<Tile>>,
    /// Those that were guessed, as a legend is typed.
    pub guessed: Vec<String>,
    pub warnings: Vec<Problem>,
    pub has_dots_for_floor: bool,
    /// The symbols of wall and floor, if nothing but habit says which is which.
    pub ambiguous_symbols: Option<[&'static str; 2]>,
}

pub(super) enum Fault {
    /// Why the block is no maze.
    NoMaze(String),
    Problems(Problems),
}

impl Cells {
    pub fn new(width: usize, height: usize, start: Place) -> Result<Self, Problem> {
        crate::grid::check_size(width as i64, height as i64).map_err(|problem| start.mark(problem))?;
        Ok(Self {
            indices: Grid::new(width as i32, height as i32, 0),
            symbols: vec![Symbol { text: " ".to_owned(), count: 0, first: Pos::default() }],
            by_ascii: [None; 128],
            by_text: BTreeMap::from([(" ".to_owned(), 0)]),
            is_spaced: false,
            places: Places::default(),
            problems: Problems::default(),
        })
    }

    #[inline]
    pub fn set(&mut self, cell: Pos, typed: &str) {
        let index = match *typed.as_bytes() {
            [byte] => self.by_ascii[usize::from(byte)].unwrap_or_else(|| {
                let index = self.index_of(typed, cell);
                *self.by_ascii[usize::from(byte)].insert(index)
            }),
            _ => self.index_of(typed, cell),
        };
        self.indices[cell] = index;
        self.symbols[usize::from(index)].count += 1;
    }

    /// Symbols past the 255th share the last index: such a block is refused anyway.
    fn index_of(&mut self, typed: &str, first: Pos) -> u8 {
        let text = if typed == "\t" { typed } else { usual_form(clip(typed, 200)) };
        if let Some(&index) = self.by_text.get(text) {
            return index;
        }
        let Ok(index) = u8::try_from(self.symbols.len()) else { return u8::MAX };
        self.by_text.insert(text.to_owned(), index);
        self.symbols.push(Symbol { text: text.to_owned(), count: 0, first });
        index
    }

    pub fn size(&self) -> (i32, i32) {
        (self.indices.width(), self.indices.height())
    }

    pub fn start(&self) -> Place {
        self.places.0.iter().find_map(|row| row.at(0)).unwrap_or(Place::START)
    }

    pub fn count(&self, symbol: &str) -> usize {
        self.by_text.get(symbol).map_or(0, |&index| self.symbols[usize::from(index)].count)
    }

    /// The first symbol that is no space.
    pub fn first(&self) -> &str {
        self.symbols.get(1).map_or(" ", |symbol| &symbol.text)
    }

    /// The percentage of the outermost cells that each symbol has.
    pub fn edge_shares(&self) -> Vec<usize> {
        let (width, height) = self.size();
        let across = (0..width).flat_map(|x| [Pos::new(x, 0), Pos::new(x, height - 1)]);
        let down = (1..height - 1).flat_map(|y| [Pos::new(0, y), Pos::new(width - 1, y)]);
        let mut counts = vec![0; self.symbols.len()];
        across.chain(down).for_each(|cell| counts[usize::from(self.indices[cell])] += 1);
        let all: usize = counts.iter().sum();
        counts.iter().map(|count| count * 100 / all).collect()
    }

    pub fn into_draft(self, meanings: Meanings) -> Result<Draft, Fault> {
        let unknown: Vec<&Symbol> = self
            .symbols
            .iter()
            .zip(&meanings.tiles)
            .filter(|(_, tile)| tile.is_none())
            .map(|pair| pair.0)
            .collect();
        if unknown.len() > MAX_UNKNOWN || self.symbols.len() > usize::from(u8::MAX) {
            return Err(Fault::NoMaze(format!("has more than {MAX_UNKNOWN} different symbols")));
        }
        let (tabs, unknown): (Vec<_>, Vec<_>) = unknown.into_iter().partition(|symbol| symbol.text == "\t");
        let mut problems = self.problems;
        problems.push_each(tabs, |tab| CharLegend::standard().unknown('\t', "").with_cell(tab.first));
        if !unknown.is_empty() {
            // Where another program's symbols are about, ours may mean something else too.
            let is_in_doubt = |symbol: &&Symbol| {
                let is_named =
                    meanings.guessed.iter().any(|pair| pair.starts_with(&format!("{}=", symbol.text)));
                [".", "o"].contains(&symbol.text.as_str())
                    && !is_named
                    && self.symbols.iter().all(|it| it.text != "#")
            };
            let contested: Vec<&Symbol> = self.symbols.iter().filter(is_in_doubt).collect();
            problems.push(unknown_symbols(&unknown, &contested, &meanings.guessed));
        }
        if problems.has_errors() {
            return Err(Fault::Problems(problems.map(|problem| self.places.locate(problem))));
        }
        meanings.warnings.into_iter().for_each(|warning| problems.push(warning));
        let tile = |cell| meanings.tiles[usize::from(self.indices[cell])].unwrap_or(Tile::Floor);
        let tiles = Grid::from_fn(self.indices.width(), self.indices.height(), tile);
        Ok(Draft { problems, ..Draft::new(tiles, self.places) })
    }
}

/// A symbol for a message.
pub(super) fn shown(symbol: &str) -> String {
    symbol.parse().map_or_else(|_| format!("`{}`", text::plain(symbol, 12)), quote)
}

fn unknown_symbols(unknown: &[&Symbol], contested: &[&Symbol], guessed: &[String]) -> Problem {
    let names: Vec<String> = unknown.iter().map(|symbol| shown(&symbol.text)).collect();
    let contested = contested.iter().filter(|symbol| unknown.iter().all(|other| other.text != symbol.text));
    let blanks = unknown.iter().chain(contested).map(|symbol| format!("{}=?", text::plain(&symbol.text, 12)));
    let legend = guessed.iter().cloned().chain(blanks).collect::<Vec<_>>().join(",");
    let advice = "with wall, floor, player, exit, dot, pellet, ghost or door for each `?`, add";
    let plural = if unknown.len() > 1 { "s" } else { "" };
    Problem::error(format!("unknown symbol{plural} {}", names.join(", ")))
        .with_legends(advice, &[legend])
        .with_cell(unknown[0].first)
}
