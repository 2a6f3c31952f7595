//! The `map` of a maze file: one string, or an array of rows.

use ::toml::Spanned;
use ::toml::de::DeValue;

use super::keys::{Contents, Item};
use super::syntax::Source;
use crate::format::document::Draft;
use crate::format::picture::{CharLegend, Frame};
use crate::format::places::{Place, Places, RowPlaces};
use crate::format::{Document, Format};
use crate::{Problem, Problems, text};

/// The maze of keys that have been read. A level with no map of its own takes that of its pack.
pub(super) fn finish(
    contents: Contents<'_>,
    pack_map: Option<(&Source<'_>, &Item<'_>)>,
    start: Place,
) -> Result<Document, Problems> {
    let Contents { settings, legend, map, mut problems, source, faults, .. } = contents;
    problems.merge(faults.clone(), |problem| problem);
    // After a fault of syntax, only a map that was quoted well is worth reading.
    let draft = match (map.filter(|map| !source.has_fault(faults, map.span())), pack_map) {
        (Some(map), _) => read(source, map, &legend),
        _ if problems.has_errors() => return Err(problems),
        (None, Some((source, map))) => read(source, map, &legend),
        (None, None) => Err(start.mark(
            Problem::error("this maze has no `map`")
                .with_help("add the line `map = '''`, then the rows of the maze, then the line `'''`"),
        )),
    };
    match draft {
        Ok(draft) => {
            problems.merge(draft.problems, |problem| draft.places.locate(problem));
            Draft { problems, ..draft }.finish(Format::Toml, settings)
        }
        Err(problem) => {
            problems.merge(problem.into(), |problem| problem);
            Err(problems)
        }
    }
}

fn read(source: &Source<'_>, map: &Spanned<DeValue<'_>>, legend: &CharLegend) -> Result<Draft, Problem> {
    let frame = frame(source, map)?;
    let places = match map.get_ref() {
        DeValue::Array(rows) => {
            Places(rows.iter().map(|row| Written::new(source, row).row(0, usize::MAX)).collect())
        }
        _ => Written::new(source, map).places(&frame)?,
    };
    Ok(frame.draw(places, legend, |symbol| {
        let key = crate::text::quoted(&symbol.to_string());
        let advice = match unicode_width::UnicodeWidthChar::width(symbol) {
            Some(1) => format!(
                "use one of {}; or add a line such as `{key} = \"wall\"` under `[legend]`",
                legend.summary()
            ),
            _ => "delete it or replace it: a tile is one column wide".to_owned(),
        };
        legend.unknown(symbol, &advice)
    }))
}

/// The quotes of an array show where each row starts and ends, so nothing is trimmed from it.
pub(super) fn frame<'a>(source: &Source<'_>, map: &'a Spanned<DeValue<'_>>) -> Result<Frame<'a>, Problem> {
    let not_text = |value: &Spanned<DeValue<'_>>| {
        let typed = text::plain(source.text.get(value.span()).unwrap_or_default(), 40);
        let problem = Problem::error(format!("`map` cannot hold `{typed}`"));
        source.place(value.span().start).mark(
            problem.with_help("write `map = '''`, then the rows, then `'''`; or a list of rows in quotes"),
        )
    };
    let frame = match map.get_ref() {
        DeValue::String(picture) => Frame::trimmed(picture),
        DeValue::Array(rows) => {
            let rows = rows.iter().map(|row| {
                row.get_ref().as_str().filter(|text| !text.contains('\n')).ok_or_else(|| not_text(row))
            });
            let rows: Vec<&str> = rows.collect::<Result<_, _>>()?;
            let width = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
            Frame::exact(rows, width)
        }
        _ => return Err(not_text(map)),
    };
    frame.map_err(|problem| source.place(map.span().start).mark(problem))
}

/// What is left of a string as it stands in the file, between its quotes.
struct Written<'a> {
    rest: &'a str,
    place: Place,
    has_escapes: bool,
    /// The first backslash that joins two lines.
    join: Option<Place>,
}

impl<'a> Written<'a> {
    fn new(source: &Source<'a>, string: &Spanned<DeValue<'_>>) -> Self {
        let typed = source.text.get(string.span()).unwrap_or_default();
        let quotes = if typed.starts_with("'''") || typed.starts_with("\"\"\"") { 3 } else { 1 };
        let inside = typed.get(quotes..typed.len().saturating_sub(quotes)).unwrap_or_default();
        let rest = inside.strip_prefix('\n').or(inside.strip_prefix("\r\n")).unwrap_or(inside);
        let place = source.place(string.span().start + quotes + inside.len() - rest.len());
        Self { rest, place, has_escapes: typed.starts_with('"') && rest.contains('\\'), join: None }
    }

    fn places(mut self, frame: &Frame<'_>) -> Result<Places, Problem> {
        if !self.has_escapes {
            return Ok(frame.places(self.place));
        }
        (0..frame.skipped).for_each(|_| drop(self.row(0, 0)));
        let places = frame.rows.iter().map(|row| self.row(frame.indent, row.chars().count())).collect();
        match self.join {
            Some(place) => Err(place.mark(
                Problem::error("between `\"\"\"`, a backslash at the end of a row joins it to the next")
                    .with_help("put the map between `'''`, where a backslash is a character like any other"),
            )),
            None => Ok(Places(places)),
        }
    }

    /// The places of `length` characters of the next line of the string's value, after `indent` of them.
    fn row(&mut self, indent: usize, length: usize) -> RowPlaces {
        let start = self.place;
        if !self.has_escapes {
            return RowPlaces::even(start, self.rest.chars().count());
        }
        let mut row = RowPlaces::new();
        let mut index = 0;
        while let Some(place) = self.next_in_line(index > indent) {
            if index >= indent && row.len() < length {
                row.push(place);
            }
            index += 1;
        }
        if row.len() == 0 { RowPlaces::even(start, 0) } else { row }
    }

    /// The place of the value's next character, or `None` if that ends a line.
    fn next_in_line(&mut self, is_in_row: bool) -> Option<Place> {
        loop {
            let place = self.place;
            let first = self.rest.chars().next()?;
            let length = match self.rest.as_bytes() {
                [b'\\', b' ' | b'\t' | b'\r' | b'\n', ..] => {
                    self.take(self.rest.len() - self.rest[1..].trim_ascii_start().len());
                    if is_in_row && !self.rest.is_empty() && !self.rest.starts_with("\\n") {
                        self.join.get_or_insert(place);
                    }
                    continue;
                }
                [b'\\', b'x', ..] => 4,
                [b'\\', b'u', ..] => 6,
                [b'\\', b'U', ..] => 10,
                [b'\\', ..] => 2,
                _ => first.len_utf8(),
            };
            let typed = self.take(length);
            let is_coded_newline =
                length > 3 && typed.get(2..).is_some_and(|code| u32::from_str_radix(code, 16) == Ok(10));
            return (typed != "\n" && typed != "\\n" && !is_coded_newline).then_some(place);
        }
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at_checked(bytes).unwrap_or((self.rest, ""));
        self.place = if bytes == 1 && taken != "\n" { self.place.right(1) } else { self.place.after(taken) };
        self.rest = rest;
        taken
    }
}
