//! A file with a `[[level]]` table for each level.

use std::collections::BTreeSet;

use ::toml::de::{DeTable, DeValue};

use super::keys::{Contents, Entry, in_file_order, sections, usual_spelling};
use super::map;
use super::split::{Part, is_level_key, is_stray_section};
use super::syntax::{self, Source};
use crate::format::picture::CharLegend;
use crate::format::places::Place;
use crate::format::{Document, Legend};
use crate::settings::keys;
use crate::{Problem, Problems, Settings};

pub(in crate::format) const MAX_LEVELS: usize = 10_000;
/// Twice the largest maze. Short rows are padded, so the size of a file does not bound its cells.
const MAX_CELLS: usize = 1 << 25;

pub(in crate::format) struct Levels {
    pub top: Settings,
    pub legend: CharLegend,
    pub warnings: Problems,
    /// Where the first level starts.
    pub start: Place,
    pub levels: Vec<Result<Document, Problems>>,
}

/// What is left of the cells that a pack may have.
pub(in crate::format) struct Budget(usize);

impl Budget {
    pub const fn new() -> Self {
        Self(MAX_CELLS)
    }

    pub fn check(&self, start: Place) -> Result<(), Problem> {
        if self.0 > 0 {
            return Ok(());
        }
        let problem = Problem::error("the pack is too large: the levels before this one fill it");
        Err(start.mark(problem.with_help(format!("the limit is {MAX_CELLS} cells: make two packs of it"))))
    }

    pub const fn spend(&mut self, cells: usize) {
        self.0 = self.0.saturating_sub(cells);
    }
}

pub(in crate::format) fn too_many_levels() -> Problem {
    Problem::error("the pack has too many levels").with_help(format!("the limit is {MAX_LEVELS}"))
}

/// What a level gets from the top of its pack. The title, the description and the ending are the pack's alone.
pub(in crate::format) fn defaults(top: &Settings) -> Settings {
    let mut defaults = top.clone();
    defaults.unset(keys::NAME.setting.key());
    defaults.unset(keys::DESCRIPTION.setting.key());
    defaults.unset(keys::ENDING.setting.key());
    defaults
}

/// The tables of `level = [{ ... }]`, or of `[[level]]`, each with its offset.
pub(super) fn level_tables<'a>(table: &'a DeTable<'a>) -> impl Iterator<Item = (usize, &'a DeTable<'a>)> {
    let lists = in_file_order(table).filter(|(key, _)| is_level_key(key.get_ref()));
    let items = lists.filter_map(|(_, list)| list.get_ref().as_array()).flat_map(|list| list.iter());
    items.filter_map(|item| Some((item.span().start, item.get_ref().as_table()?)))
}

/// The keys of the level in a [`Part`]. `[[Level]]` and `[level.maze]` are two tables to TOML, and one level to us.
pub(super) fn level_entries<'a>(part: &'a DeTable<'a>) -> impl Iterator<Item = Entry<'a>> {
    let plain = in_file_order(part).filter(|(key, _)| is_level_key(key.get_ref()));
    let plain = plain.filter_map(|(_, item)| item.get_ref().as_table());
    level_tables(part).map(|(_, table)| table).chain(plain).flat_map(in_file_order)
}

/// Reads the top of a file and its `parts`. Only a problem of the top is an `Err`.
pub(super) fn read<'a>(
    source: &'a Source<'a>,
    table: &'a DeTable<'a>,
    faults: &'a Problems,
    parts: &[Part<'_>],
    legend: &Legend,
) -> Result<Levels, Problems> {
    let listed: Vec<_> = level_tables(table).filter(|_| parts.is_empty()).collect();
    let start = parts.first().map_or_else(|| source.place(listed[0].0), |part| part.start);
    if parts.len().max(listed.len()) > MAX_LEVELS {
        return Err(start.mark(too_many_levels()).into());
    }
    let is_list = |value: &DeValue<'_>| {
        parts.is_empty()
            && value.as_array().is_some_and(|list| list.iter().all(|item| item.get_ref().is_table()))
    };
    let mut top = Contents::new(source, faults).with_legend(legend);
    top.read(
        in_file_order(table).filter(|(key, item)| !(is_level_key(key.get_ref()) && is_list(item.get_ref()))),
    )?;
    top.problems.merge(faults.clone(), |problem| problem);
    if top.problems.has_errors() {
        return Err(top.problems);
    }
    let mut given = table.keys().map(|key| usual_spelling(key.get_ref())).collect();
    let strays: Vec<Problems> =
        parts.iter().map(|part| read_stray_sections(part, &mut top, &mut given, parts.len() > 1)).collect();

    let mut reader = LevelReader { top: &top, budget: Budget::new(), has_used_map: false };
    let mut levels = Vec::new();
    for (offset, level) in listed {
        let start = source.place(offset);
        levels.push(reader.read(Contents::new(source, faults), in_file_order(level), start));
    }
    levels.extend(parts.iter().zip(strays).map(|(part, problems)| reader.read_part(part, problems)));
    if let Some(map) = top.map.filter(|_| !reader.has_used_map) {
        top.report(map, || {
            Problem::warning("this map is above the first `[[level]]`, and no level uses it")
                .with_help("to make it the first level, put a line `[[level]]` above it")
        });
    }
    Ok(Levels { top: top.settings, legend: top.legend, warnings: top.problems, start, levels })
}

/// To TOML, a `[maze]` below a level is the pack's, as if it stood at the top. Gives what is wrong with such sections.
fn read_stray_sections(
    part: &Part<'_>,
    top: &mut Contents<'_>,
    given: &mut BTreeSet<String>,
    has_others: bool,
) -> Problems {
    let mut read = || {
        let text = syntax::mend(part.text, part.start).ok()?;
        let source = Source::new(&text, part.start);
        let (table, faults) = source.parse().ok()?;
        let mut contents = Contents::new(&source, &faults);
        (contents.settings, contents.legend) = (top.settings.clone(), top.legend.clone());
        for (key, item) in in_file_order(&table).filter(|(key, _)| !is_level_key(key.get_ref())) {
            let name = usual_spelling(key.get_ref());
            let is_section =
                item.get_ref().is_table() && sections(contents.legend.schema).any(|known| known == name);
            let help =
                format!("write `[level.{name}]` for this level alone, or move it above the first level");
            if is_section && !given.insert(name.clone()) {
                contents.report(key, || {
                    Problem::error(format!("the pack has a `[{name}]` already")).with_help(help)
                });
                continue;
            }
            if is_section && has_others && name != "legend" {
                let problem =
                    Problem::warning(format!("`[{name}]` stands below one level, but applies to all"));
                top.problems.push(source.place(key.span().start).mark(problem.with_help(help)));
            }
            if let Err(problem) = contents.read([(key, item)].into_iter()) {
                contents.problems.push(problem);
            }
        }
        (top.settings, top.legend) = (contents.settings, contents.legend);
        Some(contents.problems)
    };
    part.text.lines().any(is_stray_section).then(&mut read).flatten().unwrap_or_default()
}

struct LevelReader<'a, 'b> {
    top: &'b Contents<'a>,
    budget: Budget,
    has_used_map: bool,
}

impl LevelReader<'_, '_> {
    fn read_part(&mut self, part: &Part<'_>, problems: Problems) -> Result<Document, Problems> {
        let text = syntax::mend(part.text, part.start)?;
        let source = Source::new(&text, part.start);
        let (table, faults) = source.parse()?;
        let mut contents = Contents::new(&source, &faults);
        contents.problems = problems;
        self.read(contents, level_entries(&table), part.start)
    }

    fn read<'c>(
        &mut self,
        contents: Contents<'c>,
        entries: impl Iterator<Item = Entry<'c>>,
        start: Place,
    ) -> Result<Document, Problems> {
        self.budget.check(start)?;
        let mut contents = contents.for_level(defaults(&self.top.settings), self.top.legend.clone());
        contents.read(entries)?;
        let pack_map = self.top.map.map(|map| (self.top.source, map));
        self.has_used_map |= contents.map.is_none();
        // A map is drawn before it is known to be sound, so a broken one counts too.
        if let Some((source, map)) = contents.map.map(|map| (contents.source, map)).or(pack_map) {
            let cells = map::frame(source, map).map_or(0, |frame| frame.width * frame.rows.len());
            self.budget.spend(cells.max(map.span().len()));
        }
        map::finish(contents, pack_map, start)
    }
}
