//! A start and a goal that are given as numbers, above or below the block.

use super::line::numbers;
use crate::format::document::Draft;
use crate::format::{HEAD_BYTES, clip};
use crate::{Pos, Problem, Tile};

const STARTS: [&str; 4] = ["start", "entry", "entrance", "begin"];
const GOALS: [&str; 5] = ["goal", "exit", "finish", "end", "target"];

/// Two numbers for each end, and what is known of their order.
struct Ends {
    pairs: Vec<(Tile, [i32; 2])>,
    is_row_first: Option<bool>,
}

/// Puts them into the maze, if it has no markers of its own and they fit it.
pub(super) fn mark(draft: &mut Draft, text: &str) {
    let lines = draft.places.lines();
    let outside = (1..).zip(text.lines()).filter(|(number, _)| !lines.contains(number)).take(200);
    let outside: Vec<&str> = outside.map(|(_, line)| clip(line, 200)).collect();
    // An array on one line has its keys on that line.
    let words = if lines.start() == lines.end() { around(text) } else { outside.join("\n") };
    let listed: Vec<i32> = outside.iter().filter_map(|line| numbers(line)).flatten().collect();
    let size = [draft.tiles.width(), draft.tiles.height()];
    let (is_row_first, rest) = match listed[..] {
        [a, b, ..] if [a, b] == size && a == b => (None, &listed[2..]),
        [a, b, ..] if [a, b] == size || [b, a] == size => (Some([b, a] == size), &listed[2..]),
        [side, ..] if [side, side] == size => (None, &listed[1..]),
        _ => (None, &listed[..]),
    };
    let by_position = match *rest {
        [a, b, c, d] => Some(vec![(Tile::Player, [a, b]), (Tile::Exit, [c, d])]),
        [a, b] if rest.len() < listed.len() => Some(vec![(Tile::Player, [a, b])]),
        [a, b] => {
            let (width, height) = size.into();
            let problem =
                format!("the numbers {a} and {b} beside the maze are not its size, {width} x {height}");
            return draft.problems.push(Problem::warning(problem).with_help("see that no row is missing"));
        }
        _ => None,
    };
    let by_position = by_position.map(|pairs| Ends { pairs, is_row_first });
    let Some(mut ends) = by_name(&words.to_lowercase(), is_row_first).or(by_position) else { return };
    ends.pairs.retain(|(tile, _)| !draft.tiles.cells().contains(tile));
    if !ends.pairs.is_empty() {
        place(draft, &ends);
    }
}

/// The start and the end of a long text.
pub(super) fn around(text: &str) -> String {
    let head = clip(text, HEAD_BYTES);
    let tail = (text.len().saturating_sub(1000).max(head.len())..).find_map(|start| text.get(start..));
    [head, tail.unwrap_or_default()].concat()
}

/// Such as `start = (1, 1)`, or `"goal": {"x": 7, "y": 5}`.
fn by_name(words: &str, mut is_row_first: Option<bool>) -> Option<Ends> {
    let mut pair = |names: &[&str]| {
        let mut mentions = names.iter().flat_map(|name| words.match_indices(name));
        mentions.find_map(|(at, name)| {
            let after = clip(&words[at + name.len()..], 100);
            let parts = after.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty());
            let (mut found, mut first_label) = (Vec::new(), None);
            for part in parts {
                match part {
                    "row" | "y" | "r" => drop(first_label.get_or_insert(true)),
                    "col" | "column" | "x" | "c" => drop(first_label.get_or_insert(false)),
                    "pos" | "position" | "point" | "cell" => {}
                    _ if part == name => {}
                    number => found.push(number.parse::<u16>().ok()?.into()),
                }
                if let [a, b] = found[..] {
                    is_row_first = first_label.or(is_row_first);
                    return (!words[..at].ends_with(char::is_alphabetic)).then_some([a, b]);
                }
            }
            None
        })
    };
    let pairs = [(Tile::Player, pair(&STARTS)), (Tile::Exit, pair(&GOALS))];
    let pairs: Vec<_> = pairs.into_iter().filter_map(|(tile, pair)| Some((tile, pair?))).collect();
    (!pairs.is_empty()).then_some(Ends { pairs, is_row_first })
}

/// Takes the first reading that puts every end on open ground, and says which that was.
fn place(draft: &mut Draft, ends: &Ends) {
    let likelier = ends.is_row_first.unwrap_or(true);
    for (is_row_first, base) in [(likelier, 0), (likelier, 1), (!likelier, 0), (!likelier, 1)] {
        let cell = |[a, b]: [i32; 2]| {
            if is_row_first { Pos::new(b - base, a - base) } else { Pos::new(a - base, b - base) }
        };
        let cells: Vec<(Tile, Pos)> = ends.pairs.iter().map(|&(tile, pair)| (tile, cell(pair))).collect();
        let is_open =
            |&(_, cell): &(Tile, Pos)| matches!(draft.tiles.get(cell), Some(Tile::Floor | Tile::Dot));
        if cells.iter().all(is_open) && cells.windows(2).all(|both| both[0].1 != both[1].1) {
            let name = |tile| if tile == Tile::Player { "start" } else { "exit" };
            let told: Vec<String> =
                cells.iter().map(|&(tile, cell)| format!("the {} is {cell}", name(tile))).collect();
            let order = if is_row_first { "row first" } else { "column first" };
            draft
                .notes
                .push(format!("the file's numbers were read {order}, from {base}: {}", told.join(" and ")));
            return cells.into_iter().for_each(|(tile, cell)| draft.tiles[cell] = tile);
        }
    }
    let problem = Problem::warning("the numbers beside the maze name no open cells, so they were not used");
    draft.problems.push(
        problem.with_help(
            "give the start and the goal as row and column, from 0, or mark them with `S` and `E`",
        ),
    );
}
