//! The levels of nsnake: some `key = value` lines, and a picture between `start` and `end`.

use super::picture::{CharLegend, Frame};
use super::places::{Place, Places, RowPlaces};
use super::{Document, Format, Legend, filled_lines};
use crate::{Problem, Problems, Settings, Tile};

/// Its keys, and ours.
const KEYS: [(&str, &str); 3] = [("name", "name"), ("author", "author"), ("comment", "description")];

pub(super) fn recognises(head: &str) -> bool {
    let lines = || filled_lines(head).map(|(_, line)| line.trim());
    !head.contains("'''")
        && !head.contains("\"\"\"")
        && lines()
            .skip_while(|&line| line != "start")
            .any(|line| line.contains('@') || line.starts_with("##"))
}

pub(super) fn read(text: &str, legend: &Legend) -> Result<Document, Problems> {
    let mut lines = (1..).zip(text.lines()).filter(|(_, line)| !line.is_empty() && !line.starts_with(';'));
    let (mut settings, mut start) = (Settings::new(), Place::START);
    for (number, line) in lines.by_ref() {
        start = Place::new(number, 1);
        match line.split_once('=') {
            Some((key, value)) => {
                for (_, ours) in KEYS.iter().filter(|(theirs, _)| *theirs == key.trim()) {
                    settings.set(ours, value.trim())?;
                }
            }
            None if line.trim() == "start" => break,
            None => {}
        }
    }
    let Some(height) = lines.clone().position(|(_, line)| line.trim() == "end") else {
        let problem = Problem::error("this nsnake level has a `start` but no `end`");
        return Err(start.mark(problem.with_help("put the line `end` below its last row")).into());
    };
    let rows = || lines.clone().take(height);
    let width = rows().map(|(_, row)| row.trim_end().chars().count()).max().unwrap_or(0);
    let frame =
        Frame::exact(rows().map(|(_, row)| row).collect(), width).map_err(|problem| start.mark(problem))?;
    let places = rows().map(|(number, row)| RowPlaces::even(Place::new(number, 1), row.chars().count()));
    let symbols = CharLegend::of([(' ', Tile::Floor), ('#', Tile::Wall), ('@', Tile::Player)]).with(legend);
    let draft = frame.draw(Places(places.collect()), &symbols, |symbol| {
        symbols.read_as_floor(symbol, "an nsnake level has `#`, `@` and spaces")
    });
    draft.finish(Format::Nsnake, settings.with("wrap", false)?)
}
