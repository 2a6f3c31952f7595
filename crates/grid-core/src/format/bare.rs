//! A picture and nothing else: the default legend, and the habits of other programs where they cannot clash with it.

use super::picture::{Frame, Legend, is_blank};
use super::places::Place;
use super::{Document, Format, HEAD_BYTES, clip, filled_lines};
use crate::{Problem, Problems, Tile};

/// What a picture with no `#` may begin with, to show its wall.
const WALLS: &str = "XxHW*@+|█▓▒■";

pub(super) fn read(text: &str) -> Result<Document, Problems> {
    let skipped = title_lines(text);
    let text = text.splitn(skipped + 1, '\n').last().unwrap_or(text);
    let start = Place::new(skipped + filled_lines(text).next().map_or(1, |(line, _)| line), 1);
    let frame = Frame::trimmed(text).map_err(|problem| start.mark(problem))?;
    let legend = legend_for(text);
    let sample = || clip(text.trim_start(), 4096).chars().filter(|&c| !c.is_whitespace());
    if sample().filter(|&c| legend.get(c).is_none()).count() * 2 > sample().count() {
        let formats = "use TOML with a `map`, a picture with `#` for a wall, a table of 1 and 0, \
                       or a Berkeley, Moving AI, micromouse or pacman4console file";
        return Err(start
            .mark(Problem::error("this is not a maze in any known format").with_help(formats))
            .into());
    }
    let advice =
        "use one of `# . o P G - F E ~ ^` or a space, or put the map in a TOML file with a `[legend]`";
    frame
        .draw(frame.places(Place::new(skipped + 1, 1)), &legend, |symbol| legend.unknown(symbol, advice))
        .import(Format::Bare)
}

/// How many lines of words stand above the map. Only a top wall ends them, so no row is taken for a title.
fn title_lines(text: &str) -> usize {
    let is_top_wall = |line: &str| {
        let walls = line.matches('#').count();
        walls >= 3 && walls * 2 > line.trim().chars().count()
    };
    match filled_lines(clip(text, HEAD_BYTES)).find(|(_, line)| !is_title(line)) {
        Some((number, line)) if is_top_wall(line) => number - 1,
        _ => 0,
    }
}

/// Whether most of a line, after any comment sign, is letters that no picture uses, and not all the same one.
fn is_title(line: &str) -> bool {
    let line = line.trim();
    let words = line.trim_start_matches('#');
    let is_walled = line.ends_with('#') || words.len() < line.len() && !words.starts_with(is_blank);
    let is_foreign = |&c: &char| c.is_alphanumeric() && !"oPGFESCAB".contains(c);
    let foreign: Vec<char> = words.chars().filter(is_foreign).collect();
    !is_walled
        && foreign.len() * 2 > words.chars().filter(|c| !c.is_whitespace()).count()
        && foreign.iter().any(|&c| c != foreign[0])
}

fn legend_for(text: &str) -> Legend {
    let has = |symbol: char| text.contains(symbol);
    if has('#') && has('P') {
        return Legend::standard();
    }
    // Other programs give the characters of the later tiles meanings of their own.
    let original = Tile::ALL.iter().filter(|tile| tile.is_original());
    let mut legend = Legend::of(original.map(|&tile| (tile.symbol(), tile)));
    if !has('#') {
        let walls = match text.trim_start_matches(|c| is_blank(c) || c == '\r' || c == '\n').chars().next() {
            Some('+' | '|') => vec!['+', '-', '|'],
            Some('─'..='╿') => ('─'..='╿').collect(),
            first => first.into_iter().filter(|&first| WALLS.contains(first)).collect(),
        };
        walls.into_iter().for_each(|wall| legend.set(wall, Tile::Wall));
    }
    if has('P') {
        return legend;
    }
    match ['S', 'C', '@', 'A'].into_iter().find(|&start| legend.get(start).is_none() && has(start)) {
        Some(start) => legend.set(start, Tile::Player),
        None => return legend,
    }
    if has('S') && !has('E') {
        legend.set(if has('G') { 'G' } else { 'F' }, Tile::Exit);
    }
    match legend.get('A') {
        Some(_) => legend.set('B', Tile::Exit),
        None if has('C') => legend.set('A', Tile::Ghost),
        None => {}
    }
    legend
}
