//! Our own maze file.

mod arrange;
mod comments;
mod edit;
mod keys;
mod map;
mod pack;
mod print;
mod redraw;
mod rewrite;
mod split;
#[cfg(feature = "imports")]
mod stray;
mod syntax;

pub use arrange::{reorder_levels, rewrite_pack};
pub(super) use pack::{Budget, MAX_LEVELS, defaults, too_many_levels};
pub(crate) use print::literal;
pub(super) use print::pack_to_toml;
pub use print::to_toml;
pub use rewrite::{embed_legend, rewrite, rewrite_level};
#[cfg(feature = "imports")]
pub(super) use stray::stray_setting;

use super::picture::is_blank;
use super::places::Place;
use super::{Document, HEAD_BYTES, Legend, clip, filled_lines};
use crate::Problems;
use keys::{Contents, in_file_order};
use syntax::Source;

/// The newest `format` that we read, and the one that we write.
const VERSION: i64 = 1;

/// Whether the text has what only a maze file of ours has: a `map`, or levels.
pub(super) fn is_certain(head: &str) -> bool {
    let is_key = |line, name| key_of(line).is_some_and(|key| key.eq_ignore_ascii_case(name));
    let has_map = head.contains("map =");
    let is_list = |line| has_map && (is_key(line, "level") || is_key(line, "levels"));
    filled_lines(head).any(|(_, line)| is_key(line, "map") || is_list(line) || line.trim() == "[[level]]")
}

/// Whether the text was meant as our TOML, so that its faults are best told as those of TOML.
pub(super) fn is_likely(text: &str) -> bool {
    let is_ours = |line: &str| match line.trim_start().strip_prefix('[') {
        Some(section) => section.trim_start_matches('[').split([']', '.']).next().is_some_and(keys::is_known),
        None => key_of(line).is_some_and(|key| keys::is_known(key) && !line.contains("[[")),
    };
    // A long comment or description may stand above the map.
    filled_lines(clip(text.trim_ascii_start(), HEAD_BYTES)).any(|(_, line)| is_ours(line))
        || text.len() > HEAD_BYTES && text.contains("\nmap =")
}

/// Whether `map` is a list of lists, as in a program.
pub(super) fn has_lists_for_rows(head: &str) -> bool {
    head.match_indices("map").any(|(at, _)| {
        clip(&head[at + 3..], 100).chars().filter(|c| !c.is_whitespace()).take(3).eq("=[[".chars())
    })
}

/// The word that a line has before a `=`.
fn key_of(line: &str) -> Option<&str> {
    let key = line.split_once('=')?.0.trim_matches(is_blank).trim_matches(['"', '\'']);
    let is_word = key.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '_' | '-' | '.'));
    (is_word && key.starts_with(|c: char| c.is_ascii_alphabetic())).then_some(key)
}

/// What a file holds.
pub(super) enum File {
    Maze(Document),
    Pack(pack::Levels),
}

pub(super) fn read(text: &str, legend: &Legend) -> Result<File, Problems> {
    let (top, levels) = split::at_levels(text);
    let top = syntax::mend(top, Place::START)?;
    let source = Source::new(&top, Place::START);
    let (table, faults) = source.parse()?;
    if !levels.is_empty() || pack::level_tables(&table).next().is_some() {
        return pack::read(&source, &table, &faults, &levels, legend).map(File::Pack);
    }
    let mut contents = Contents::new(&source, &faults).with_legend(legend);
    contents.read(in_file_order(&table))?;
    map::finish(contents, None, Place::START).map(File::Maze)
}
