//! One list that holds all the cells of a maze.

use std::ops::Range;

use super::tokens::items;
use crate::Maze;

/// The fewest rows, and the fewest cells in each.
const LEAST: usize = 3;

/// The rows of the `count` cells in `list`: its lines, or its parts between semicolons, or as a width in `text` says.
pub(super) fn rows(text: &str, list: Range<usize>, count: usize) -> Option<Vec<Range<usize>>> {
    let inside = &text[list.clone()];
    if count < LEAST * LEAST || items(inside).take(100).any(|(_, cell)| cell.len() > "false".len()) {
        return None;
    }
    let is_maze = |rows: &Vec<Range<usize>>| {
        rows.len() >= LEAST
            && rows.iter().all(|row| items(&inside[row.clone()]).count() * rows.len() == count)
    };
    let stated = || stated_width(&text[..list.start]).or_else(|| stated_width(&text[list.end..]));
    let rows =
        Some(as_typed(inside)).filter(is_maze).or_else(|| Some(cut(inside, stated()?)).filter(is_maze))?;
    Some(rows.into_iter().map(|row| list.start + row.start..list.start + row.end).collect())
}

fn as_typed(list: &str) -> Vec<Range<usize>> {
    let parts = list.split([';', '\n']).scan(0, |next, part| {
        let start = std::mem::replace(next, *next + part.len() + 1);
        Some(start..start + part.len())
    });
    parts
        .filter(|part| items(&list[part.clone()]).next().is_some())
        .take(Maze::MAX_SIDE as usize + 1)
        .collect()
}

fn cut(list: &str, width: usize) -> Vec<Range<usize>> {
    let with_quote = |(start, _): (usize, &str)| start - usize::from(list[..start].ends_with(['"', '\'']));
    let starts: Vec<usize> =
        items(list).step_by(width).map(with_quote).take(Maze::MAX_SIDE as usize + 1).collect();
    starts.iter().zip(starts.iter().skip(1).chain([&list.len()])).map(|(&start, &end)| start..end).collect()
}

/// As in `"width": 9` or `cols = 9`, near the start of `text`.
fn stated_width(text: &str) -> Option<usize> {
    let words =
        crate::format::clip(text, 1000).split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let is_name =
        |word: &str| ["width", "cols", "columns"].iter().any(|name| word.eq_ignore_ascii_case(name));
    let mut pairs = words.clone().zip(words.skip(1)).filter(|(name, _)| is_name(name));
    pairs.find_map(|(_, number)| number.parse().ok().filter(|&width| width >= LEAST))
}
