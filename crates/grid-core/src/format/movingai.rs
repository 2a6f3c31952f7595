//! The `.map` files of the Moving AI benchmarks.

use super::picture::{CharLegend, Frame};
use super::places::{Place, Places, RowPlaces};
use super::{Document, Format, Legend, filled_lines};
use crate::{Maze, Problem, Problems, Tile, text};

pub(super) fn recognises(head: &str) -> bool {
    let is_header = |line: &str| {
        let (key, value) = split(line);
        ["type", "height", "width", "map"].iter().any(|known| key.eq_ignore_ascii_case(known))
            && !value.contains('=')
    };
    filled_lines(head).take(6).filter(|(_, line)| is_header(line)).count() >= 3
}

pub(super) fn read(text: &str, given: &Legend) -> Result<Document, Problems> {
    let mut lines = filled_lines(text);
    let (width, height, start) = read_header(&mut lines)?;
    crate::grid::check_size(width, height).map_err(|problem| start.mark(problem))?;
    let (width, height) = (width as usize, height as usize);

    let mut problems = Problems::default();
    let (mut rows, mut places) = (Vec::new(), Vec::new());
    for (number, line) in lines.by_ref().take(height) {
        let row = line.trim_ascii().trim();
        let first =
            Place::new(number, 1).after(&line[..line.len() - line.trim_ascii_start().trim_start().len()]);
        let length = row.chars().count();
        if length != width {
            let problem =
                Problem::error(format!("this row has {length} cells, but the header says `width {width}`"));
            problems.push(
                first.right(length.min(width)).mark(problem.with_help("correct the row or the header")),
            );
        }
        rows.push(row);
        places.push(RowPlaces::even(first, length));
    }
    let found = rows.len() + lines.count();
    if found != height {
        let problem =
            Problem::error(format!("the header says `height {height}`, but the map's height is {found}"));
        let cause = start.mark(problem.with_help("correct the header, or get the whole file again"));
        problems.merge(cause.into(), |problem| problem);
    }
    problems.into_result()?;

    let open = ".GS".chars().map(|symbol| (symbol, Tile::Floor));
    let legend = CharLegend::of(open.chain("@OTW".chars().map(|symbol| (symbol, Tile::Wall)))).with(given);
    let unknown = |symbol| {
        legend.unknown(symbol, "use `.`, `G` or `S` for ground, and `@`, `O`, `T` or `W` for a wall")
    };
    Frame::exact(rows, width)?.draw(Places(places), &legend, unknown).import(Format::MovingAi)
}

/// The width, the height and the place of the height.
fn read_header<'a>(lines: &mut impl Iterator<Item = (usize, &'a str)>) -> Result<(i64, i64, Place), Problem> {
    let (mut width, mut height, mut place) = (None, None, Place::START);
    for (number, line) in lines.take(8) {
        place = Place::new(number, 1);
        let (key, value) = split(super::clip(line.trim_ascii_start(), 200));
        let side = || {
            let problem = || Problem::error(format!("`{key}` cannot be `{}`", text::plain(value, 40)));
            let help = format!("use a whole number from 1 to the limit of {}", Maze::MAX_SIDE);
            value.parse::<i64>().map_err(|_| place.mark(problem().with_help(help)))
        };
        match (key.to_ascii_lowercase().as_str(), width, height) {
            ("width", ..) => width = Some(side()?),
            ("height", ..) => height = Some((side()?, place)),
            ("map", Some(width), Some((height, place))) => return Ok((width, height, place)),
            ("map", ..) | (_, Some(_), Some(_)) if !key.eq_ignore_ascii_case("type") => break,
            _ => {}
        }
    }
    let help = "begin with the four lines `type octile`, `height H`, `width W` and `map`";
    Err(place.mark(Problem::error("the header is not complete").with_help(help)))
}

fn split(line: &str) -> (&str, &str) {
    let line = line.trim();
    line.split_once(char::is_whitespace).map_or((line, ""), |(key, value)| (key, value.trim_start()))
}
