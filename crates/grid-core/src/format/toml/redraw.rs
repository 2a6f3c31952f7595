//! Drawing a changed maze with the characters of its file.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::format::picture::{CharLegend, Frame};
use crate::{Maze, Pos, Tile};

pub(super) struct Redrawing<'a> {
    /// Each at its full width.
    pub rows: Vec<String>,
    /// What the legend must gain, for tiles that it has no character for.
    pub new_entries: Vec<(char, Tile)>,
    frame: &'a Frame<'a>,
    old: &'a Maze,
    new: &'a Maze,
}

impl<'a> Redrawing<'a> {
    /// An unchanged cell keeps its character. Another gets the one that the file uses most for its tile.
    pub fn new(frame: &'a Frame<'a>, legend: &CharLegend, old: &'a Maze, new: &'a Maze) -> Self {
        let mut uses = BTreeMap::<char, usize>::new();
        frame
            .rows
            .iter()
            .flat_map(|row| row.chars())
            .for_each(|symbol| *uses.entry(symbol).or_default() += 1);
        let mut spare =
            ('_'..='z').chain('\u{4e0}'..).filter(|&c| c != '`' && legend.get(c).is_none() && is_narrow(c));
        let mut new_entries = Vec::new();
        let mut symbol_of = |tile: Tile| {
            let known = legend.entries().filter(|entry| entry.1 == tile).map(|entry| entry.0);
            known.min_by_key(|symbol| (Reverse(uses.get(symbol)), *symbol == tile.symbol())).unwrap_or_else(
                || {
                    let symbol = spare.next().unwrap_or(tile.symbol());
                    new_entries.extend((new.count(tile) > 0).then_some((symbol, tile)));
                    symbol
                },
            )
        };
        let symbols: BTreeMap<Tile, char> =
            legend.schema.tiles().map(|tile| (tile, symbol_of(tile))).collect();
        let draw = |(y, tiles): (usize, &[Tile])| {
            let mut typed = frame.rows.get(y).copied().unwrap_or_default().chars();
            let symbol = |(x, &tile): (i32, &Tile)| {
                let is_unchanged = old.tiles().get(Pos::new(x, y as i32)) == Some(&tile);
                typed
                    .next()
                    .filter(|_| is_unchanged)
                    .or_else(|| symbols.get(&tile).copied())
                    .unwrap_or(tile.symbol())
            };
            (0..).zip(tiles).map(symbol).collect()
        };
        Self { rows: new.tiles().rows().enumerate().map(draw).collect(), new_entries, frame, old, new }
    }

    /// A string to put in place of the string `picture`, with its margins, or `None` if no string can hold the rows.
    pub fn as_string(&self, picture: &str, has_double_quotes: bool) -> Option<String> {
        let lines: Vec<&str> = picture.split('\n').collect();
        let (above, rest) = lines.split_at(self.frame.skipped);
        let (old_lines, below) = rest.split_at(self.frame.rows.len());
        let indent: String = old_lines[0].chars().take(self.frame.indent).collect();
        let mut old_rows = self.old.tiles().rows().zip(old_lines);
        let rows = self.new.tiles().rows().zip(&self.rows).map(|(tiles, row)| match old_rows.next() {
            Some((old_tiles, line)) if old_tiles == tiles => (*line).to_owned(),
            _ => format!("{indent}{row}"),
        });
        let owned = |line: &&str| (*line).to_owned();
        let picture =
            above.iter().map(owned).chain(rows).chain(below.iter().map(owned)).collect::<Vec<_>>().join("\n");

        let frame = Frame::trimmed(&picture).ok()?;
        let size = (self.new.width() as usize, self.new.height() as usize);
        let survives = (frame.width, frame.rows.len()) == size && frame.indent == self.frame.indent;
        let quotes = if has_double_quotes && !picture.contains(['\\', '"']) { "\"\"\"" } else { "'''" };
        let is_plain = !picture.contains(quotes) && !picture.contains(['\r', '\u{c}']);
        (survives && is_plain).then(|| format!("{quotes}\n{picture}{quotes}"))
    }
}

fn is_narrow(symbol: char) -> bool {
    symbol.is_ascii() || symbol.is_alphabetic() && unicode_width::UnicodeWidthChar::width(symbol) == Some(1)
}
