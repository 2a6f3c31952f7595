//! A picture and nothing else: the default legend, and the habits of other programs where they cannot clash with it.

use super::picture::{Frame, Legend, is_blank};
use super::places::Place;
use super::{Document, Format, clip, filled_lines};
use crate::{Problem, Problems, Tile};

/// What a picture with no `#` may begin with, to show its wall.
const WALLS: &str = "XxHW*@+|█▓▒■";

pub(super) fn read(text: &str) -> Result<Document, Problems> {
    let start = Place::new(filled_lines(text).next().map_or(1, |(line, _)| line), 1);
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
        .draw(frame.places(Place::START), &legend, |symbol| legend.unknown(symbol, advice))
        .import(Format::Bare)
}

fn legend_for(text: &str) -> Legend {
    let mut legend = Legend::standard();
    let has = |symbol: char| text.contains(symbol);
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
