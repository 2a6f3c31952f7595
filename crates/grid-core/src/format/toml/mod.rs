//! Our own maze file.

mod keys;
mod map;
mod print;
mod redraw;
mod rewrite;
mod syntax;

use ::toml::de::DeValue;

pub(crate) use print::literal;
pub use print::to_toml;
pub use rewrite::rewrite;

use super::document::Draft;
use super::picture::is_blank;
use super::{Document, Format, filled_lines};
use crate::{Problem, Problems};
use keys::Contents;
use syntax::Source;

/// The newest `format` that we read, and the one that we write.
const VERSION: i64 = 1;

/// Whether the text has what only a maze file of ours has.
pub(super) fn is_certain(head: &str) -> bool {
    let is_map = |line| key_of(line, &['=']).is_some_and(|key| key.eq_ignore_ascii_case("map"));
    head.contains("'''") || filled_lines(head).any(|(_, line)| is_map(line))
}

/// Whether the text was meant as TOML, so that its faults are best told as those of TOML.
pub(super) fn is_likely(head: &str) -> bool {
    let is_section = |line: &str| {
        line.trim_start().strip_prefix('[').is_some_and(|rest| rest.starts_with(char::is_alphabetic))
    };
    head.contains("\"\"\"")
        || filled_lines(head)
            .any(|(_, line)| key_of(line, &['=', ':']).is_some_and(|key| key.len() > 2) || is_section(line))
}

/// Whether the text is within the limits that bound the parser's time and memory.
pub(crate) fn is_small_enough_to_parse(text: &str) -> bool {
    syntax::mend(text).is_ok()
}

/// The word that a line has before one of `signs`.
fn key_of<'a>(line: &'a str, signs: &[char]) -> Option<&'a str> {
    let key = line.split_once(signs)?.0.trim_matches(is_blank).trim_matches(['"', '\'']);
    let is_word = key.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '_' | '-' | '.'));
    (is_word && key.starts_with(|c: char| c.is_ascii_alphabetic())).then_some(key)
}

pub(super) fn read(text: &str) -> Result<Document, Problems> {
    let text = syntax::mend(text)?;
    let source = Source::new(&text);
    let (table, faults) = source.parse()?;
    let contents = Contents::read(&source, &table, &faults)?;
    let Contents { settings, legend, map, mut problems, .. } = contents;
    problems.merge(faults.clone(), |problem| problem);
    // After a fault of syntax, only a map that was quoted well is worth reading.
    let is_sound = |value: &&::toml::Spanned<DeValue<'_>>| !source.has_fault(&faults, value.span());
    let draft = match map.filter(is_sound) {
        Some(map) => map::read(&source, map, &legend),
        None if problems.has_errors() => return Err(problems),
        None => Err(Problem::error("the file has no `map`")
            .with_help("add the line `map = '''`, then the rows of the maze, then the line `'''`")
            .with_place(1, 1)),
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
