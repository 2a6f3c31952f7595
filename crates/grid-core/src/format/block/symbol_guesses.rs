//! What the symbols of a block mean: the reader's legend, and else the habits of other programs.

use std::collections::BTreeMap;

use super::cells::{Cells, Meanings, shown};
use crate::format::{Format, Legend};
use crate::{Problem, Tile};

/// What a picture with no `#` may use for its wall.
const WALLS: &str = "XxHW*@%█▓▒■";
/// With this percentage of the outermost cells, a symbol is surely the wall.
pub(super) const SURE_WALL_PERCENT: usize = 75;
/// So many `F`s stand for floor, and not for fruit or a finish.
const MANY: usize = 10;
/// The digits of pacman4console's levels.
const CONSOLE: [Tile; 10] = {
    use Tile::{Door, Dot, Floor, Ghost, Pellet, Player, Wall};
    [Floor, Wall, Dot, Pellet, Door, Ghost, Ghost, Ghost, Ghost, Player]
};

struct Reading<'a> {
    cells: &'a Cells,
    legend: &'a Legend,
    tiles: BTreeMap<String, Tile>,
    guessed: Vec<String>,
    warnings: Vec<Problem>,
    ambiguous_symbols: Option<[&'static str; 2]>,
}

/// `is_one_a_wall` is what the file's own words say.
pub(super) fn meanings(cells: &Cells, legend: &Legend, is_one_a_wall: Option<bool>) -> Meanings {
    let tiles = BTreeMap::from([(" ".to_owned(), Tile::Floor)]);
    let mut reading =
        Reading { cells, legend, tiles, guessed: Vec::new(), warnings: Vec::new(), ambiguous_symbols: None };
    let format = reading
        .as_console_level()
        .or_else(|| reading.as_table(is_one_a_wall))
        .unwrap_or_else(|| reading.as_picture());
    let tiles = cells.symbols.iter().map(|symbol| reading.get(&symbol.text)).collect();
    let has_dots_for_floor = format == Format::Bare && reading.has_dots_for_floor();
    let Reading { guessed, warnings, ambiguous_symbols, .. } = reading;
    Meanings { format, tiles, has_dots_for_floor, guessed, warnings, ambiguous_symbols }
}

/// Whether other programs give its character meanings of their own.
const fn has_contested_symbol(tile: Tile) -> bool {
    tile.is_puzzle() || tile.is_portal() || tile.one_way().is_some()
}

impl Reading<'_> {
    fn has(&self, symbol: &str) -> bool {
        self.cells.count(symbol) > 0
    }

    fn get(&self, symbol: &str) -> Option<Tile> {
        self.legend.get(symbol).or(self.tiles.get(symbol).copied())
    }

    fn set(&mut self, symbol: impl ToString, tile: Tile) {
        self.tiles.insert(symbol.to_string(), tile);
    }

    fn count(&self, tile: Tile) -> usize {
        self.cells
            .symbols
            .iter()
            .filter(|symbol| self.get(&symbol.text) == Some(tile))
            .map(|symbol| symbol.count)
            .sum()
    }

    /// Many mazes draw their floor with `.`. Those of Pac-Man have its start, or some other piece of that game.
    fn has_dots_for_floor(&self) -> bool {
        let has_none = [Tile::Floor, Tile::Pellet, Tile::Door].iter().all(|&tile| self.count(tile) == 0);
        let is_start = |symbol| self.has(symbol) && self.get(symbol) == Some(Tile::Player);
        has_none
            && self.has(".")
            && self.count(Tile::Ghost) < 2
            && !is_start("P")
            && !is_start("C")
            && !self.legend.has_tile(Tile::Dot)
    }

    fn edge_share(&self, symbol: &str) -> usize {
        let index = self.cells.symbols.iter().position(|known| known.text == symbol);
        index.map_or(0, |index| self.cells.edge_shares()[index])
    }

    /// Gives `tile` to the first of `symbols` that the block has and that means nothing yet.
    fn set_first(&mut self, symbols: &[&'static str], tile: Tile) -> Option<&'static str> {
        let symbol = symbols.iter().find(|symbol| self.has(symbol) && self.get(symbol).is_none())?;
        self.set(symbol, tile);
        Some(symbol)
    }

    fn say(&mut self, symbol: &str, tile: Tile, otherwise: Tile) {
        self.guessed.push(format!("{symbol}={}", tile.name()));
        let warning = Problem::warning(format!("{} was read as {}", shown(symbol), tile.name()));
        self.warnings
            .push(warning.with_legends("if it is not, add", &[format!("{symbol}={}", otherwise.name())]));
    }

    /// Digits with spaces between them, that have the game's own size, or else a player and dots.
    fn as_console_level(&mut self) -> Option<Format> {
        let is_digit = |symbol: &str| symbol.len() == 1 && symbol.as_bytes()[0].is_ascii_digit();
        let digits = self.cells.symbols.iter().filter(|symbol| is_digit(&symbol.text)).count();
        let has_size = self.cells.size() == (28, 29) && digits > 2;
        let has_pieces = self.has("9") && self.cells.count("2") > self.cells.count("9");
        if !self.cells.is_spaced || self.has("x") || self.has("y") || !has_size && !has_pieces {
            return None;
        }
        if !has_size && self.legend.is_empty() {
            let warning =
                "the digits were read as in pacman4console: `1` is wall, `2` a dot and `9` the player";
            self.warnings
                .push(Problem::warning(warning).with_help("if they mean something else, add a legend"));
        }
        CONSOLE.into_iter().enumerate().for_each(|(digit, tile)| self.set(digit, tile));
        Some(Format::Pacman4Console)
    }

    /// Mostly numbers, of which `1` is the wall.
    fn as_table(&mut self, is_one_a_wall: Option<bool>) -> Option<Format> {
        let (wall, floor) =
            if self.has("true") || self.has("false") { ("true", "false") } else { ("1", "0") };
        let is_number =
            |text: &str| text.parse::<i32>().is_ok() || [wall, floor, "x", "y", "X", "Y"].contains(&text);
        let (numbers, others): (Vec<_>, Vec<_>) =
            self.cells.symbols.iter().partition(|symbol| is_number(&symbol.text));
        let (numbers, others) =
            [numbers, others].map(|all| all.iter().map(|symbol| symbol.count).sum::<usize>()).into();
        let is_drawn = ["#", "*", "."].iter().any(|symbol| self.cells.count(symbol) > 2)
            || self.has(" ") && !(self.has(wall) && self.has(floor));
        if numbers <= others
            || is_drawn
            || !self.has(wall) && !self.has(floor)
            || self.cells.count("x").max(self.cells.count("X")) * 4 > numbers.max(8)
        {
            return None;
        }
        let is_named = self.legend.get(wall).or(self.legend.get(floor)).is_some();
        // To name one of the two is to swap them.
        let is_swapped = !is_named && is_one_a_wall == Some(false)
            || self.legend.get(floor) == Some(Tile::Wall)
            || self.legend.get(wall) == Some(Tile::Floor) && !self.legend.has_tile(Tile::Wall);
        self.set(wall, if is_swapped { Tile::Floor } else { Tile::Wall });
        self.set(floor, if is_swapped { Tile::Wall } else { Tile::Floor });
        ["x", "X"].into_iter().for_each(|symbol| self.set(symbol, Tile::Player));
        ["y", "Y"].into_iter().for_each(|symbol| self.set(symbol, Tile::Exit));
        if self.count(Tile::Player) == 0 {
            self.set_first(&["S", "s", "P", "p", "A"], Tile::Player);
        }
        if self.count(Tile::Exit) == 0 {
            self.set_first(&["E", "e", "G", "g", "F", "f", "B"], Tile::Exit);
        }
        let is_told = is_named || is_one_a_wall.is_some() || self.edge_share(wall) >= SURE_WALL_PERCENT;
        self.ambiguous_symbols = (self.has(wall) && self.has(floor) && !is_told).then_some([wall, floor]);
        Some(Format::Table)
    }

    fn as_picture(&mut self) -> Format {
        let is_ours = self.has("#") && self.has("P");
        for &tile in Tile::ALL.iter().filter(|&&tile| is_ours || !has_contested_symbol(tile)) {
            self.set(tile.symbol(), tile);
        }
        let is_guessed = |tile: &&Tile| {
            let symbol = tile.symbol();
            has_contested_symbol(**tile)
                && self.legend.of_char(symbol).is_none()
                && self.has(&symbol.to_string())
        };
        let guessed = Tile::ALL.iter().filter(|_| is_ours).filter(is_guessed);
        let guessed: Vec<String> =
            guessed.map(|tile| format!("`{}` as {}", tile.symbol(), tile.name())).collect();
        if !guessed.is_empty() {
            let warning = Problem::warning(format!("the default legend read {}", guessed.join(", ")));
            self.warnings.push(
                warning.with_help("if that is wrong, add a legend; if it is right, convert the file to TOML"),
            );
        }
        if !self.has("#") {
            self.find_wall();
        }
        self.find_markers();
        self.find_floor();
        Format::Bare
    }

    fn find_wall(&mut self) {
        match self.cells.first().parse() {
            Ok('+' | '|') => return "+-|".chars().for_each(|wall| self.set(wall, Tile::Wall)),
            Ok('─'..='╿') => return ('─'..='╿').for_each(|wall| self.set(wall, Tile::Wall)),
            _ if self.legend.has_tile(Tile::Wall) && !WALLS.contains(self.cells.first()) => return,
            _ => {}
        }
        let cells = self.cells;
        let symbols = cells
            .symbols
            .iter()
            .zip(cells.edge_shares())
            .filter(|(symbol, _)| self.get(&symbol.text).is_none());
        let is_usual = |symbol: &str| symbol.chars().count() == 1 && WALLS.contains(symbol);
        // A lone `@` or `X` is a marker, unless the picture starts with it.
        let likely = symbols.filter(|(symbol, share)| {
            is_usual(&symbol.text) && (symbol.count > 2 || symbol.text == cells.first())
                || *share >= SURE_WALL_PERCENT && symbol.count > 7
        });
        let rank = |symbol: &str, share| (is_usual(symbol) && symbol == cells.first(), share);
        let Some((wall, share)) = likely.max_by_key(|&(symbol, share)| rank(&symbol.text, share)) else {
            return;
        };
        self.set(&wall.text, Tile::Wall);
        if !is_usual(&wall.text) || wall.text != cells.first() || share < 50 {
            self.say(&wall.text, Tile::Wall, Tile::Floor);
        }
    }

    fn find_markers(&mut self) {
        if self.has("P") && self.legend.get("P").is_none() {
            return;
        }
        let start = self.set_first(&["S", "C", "@", "A", "s", "p"], Tile::Player);
        if self.has("S") && !self.has("E") {
            let finish = (self.cells.count("F") < MANY).then_some('F');
            self.has("G").then_some('G').or(finish).into_iter().for_each(|exit| self.set(exit, Tile::Exit));
        }
        match start {
            Some("A") => self.set('B', Tile::Exit),
            _ if self.has("C") => self.set('A', Tile::Ghost),
            _ => {}
        }
        if self.count(Tile::Exit) == 0 {
            self.set_first(&["e", "g", "f"], Tile::Exit);
        }
    }

    /// A picture with more dashes than floor uses them for floor. A door or two beside a ghost stay doors.
    fn find_floor(&mut self) {
        for (symbol, fewest) in [("-", 1), ("_", 1), ("F", MANY)] {
            let least = self.count(Tile::Floor) + self.count(Tile::Dot) + 4 * self.count(Tile::Ghost).min(1);
            let is_free = self.legend.get(symbol).is_none() && self.get(symbol) != Some(Tile::Wall);
            if is_free
                && self.cells.count(symbol) > least.max(fewest - 1)
                && self.count(Tile::Wall) > 0
                && !self.has("|")
            {
                self.set(symbol, Tile::Floor);
                self.say(symbol, Tile::Floor, Tile::Wall);
            }
        }
    }
}
