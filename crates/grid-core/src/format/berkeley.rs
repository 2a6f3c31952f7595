//! The `.lay` files of the Berkeley Pac-Man projects.

use super::picture::{CharLegend, Frame, is_blank};
use super::places::{Place, Places, RowPlaces};
use super::{Document, Format, Legend, filled_lines};
use crate::{Pos, Problem, Problems, Tile};

pub(super) fn recognises(head: &str) -> bool {
    head.matches('%').count() > head.matches('#').count() && head.trim_start().starts_with('%')
}

pub(super) fn read(text: &str, given: &Legend) -> Result<Document, Problems> {
    let lines = filled_lines(text).map(|(number, line)| {
        let row = line.trim_ascii_start().trim_start_matches(is_blank);
        let start = Place::new(number, 1).after(&line[..line.len() - row.len()]);
        (start, row.trim_ascii_end().trim_end_matches(is_blank))
    });
    let (starts, rows): (Vec<Place>, Vec<&str>) = lines.unzip();
    let (start, first) =
        (starts.first().copied().unwrap_or(Place::START), rows.first().copied().unwrap_or_default());
    if first.chars().filter(|&c| c == '%').count() * 2 < first.chars().count() {
        let problem = Problem::error("a layout starts with its top wall, which sets its width");
        return Err(start.mark(problem.with_help("delete this line, or fill it with `%`")).into());
    }
    let width = first.chars().count();
    let frame = Frame::exact(rows, width).map_err(|problem| start.mark(problem))?;
    let places =
        starts.iter().zip(&frame.rows).map(|(&start, row)| RowPlaces::even(start, row.chars().count()));

    let mut legend = CharLegend::of(
        [' ', '.', 'o', 'P', 'G'].into_iter().filter_map(|c| Some((c, Tile::from_symbol(c)?))),
    );
    legend.set('%', Tile::Wall);
    ('1'..='4').for_each(|number| legend.set(number, Tile::Ghost));
    if !text.contains('P') {
        legend.set('p', Tile::Player);
    }
    // Berkeley's own reader takes any other character for floor, and ignores what lies past the width.
    let legend = legend.with(given);
    let mut draft = frame.draw(Places(places.collect()), &legend, |symbol| {
        legend.read_as_floor(
            symbol,
            "a layout has `%`, `.`, `o`, `P`, `G`, `1` to `4` and spaces; a legend can add more",
        )
    });
    let cut = (0..).zip(&frame.rows).filter(|(_, row)| row.chars().skip(width).any(|c| c != '%'));
    draft.problems.push_each(cut, |(y, _)| {
        Problem::warning("this row is longer than the first, and the rest of it is ignored")
            .with_help(format!("make it {width} cells long"))
            .with_cell(Pos::new(width as i32, y))
    });
    draft.import(Format::Berkeley)
}
