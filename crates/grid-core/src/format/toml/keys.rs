//! Everything in a maze file but the picture: its version, legend and settings.

use std::collections::BTreeSet;

use ::toml::Spanned;
use ::toml::de::{DeString, DeTable, DeValue};
use unicode_width::UnicodeWidthChar;

use super::VERSION;
use super::syntax::Source;
use crate::format::legend::{tile_named, unknown_tile_name};
use crate::format::picture::{CharLegend, quote};
use crate::format::{Legend, clip};
use crate::settings::{Kind, Setting, Value};
use crate::{Problem, Problems, Schema, Settings, Tile, text};

type Key<'a> = Spanned<DeString<'a>>;
pub(super) type Item<'a> = Spanned<DeValue<'a>>;
pub(super) type Entry<'a> = (&'a Key<'a>, &'a Item<'a>);

/// A key in the spelling of the settings table.
pub(super) fn usual_spelling(key: &str) -> String {
    clip(key, 200).trim().to_lowercase().replace(['-', ' '], "_")
}

/// The section of a full key, which is empty at the top of the file, and its name.
pub(super) fn split_key(key: &str) -> (&str, &str) {
    key.split_once('.').unwrap_or(("", key))
}

/// The full keys of everything but sections.
pub(super) fn known_keys(schema: Schema) -> impl Iterator<Item = &'static str> + Clone {
    ["map", "format"].into_iter().chain(schema.settings().map(Setting::key))
}

pub(super) fn sections(schema: Schema) -> impl Iterator<Item = &'static str> {
    known_keys(schema).map(|key| split_key(key).0).filter(|section| !section.is_empty()).chain(["legend"])
}

/// Whether a maze or a pack has this key or section at its top. `maze` is left out: programs call their arrays that.
pub(super) fn is_known(name: &str) -> bool {
    let name = usual_spelling(name);
    known_keys(Schema::NONE)
        .chain(sections(Schema::NONE))
        .chain(["level", "levels"])
        .any(|known| known == name)
        && name != "maze"
}

pub(super) struct Contents<'a> {
    pub settings: Settings,
    pub legend: CharLegend,
    pub map: Option<&'a Item<'a>>,
    pub problems: Problems,
    pub source: &'a Source<'a>,
    pub faults: &'a Problems,
    is_level: bool,
    seen: BTreeSet<String>,
}

impl<'a> Contents<'a> {
    /// Nothing read yet. Lines with `faults` of syntax will get no second problem.
    pub fn new(source: &'a Source<'a>, faults: &'a Problems) -> Self {
        let (settings, legend, problems, seen) =
            (Settings::new(), CharLegend::standard(), Problems::default(), BTreeSet::new());
        Self { settings, legend, map: None, problems, source, faults, is_level: false, seen }
    }

    pub fn with_legend(self, legend: &Legend) -> Self {
        Self {
            settings: self.settings.with_schema(legend.schema()),
            legend: self.legend.with(legend),
            ..self
        }
    }

    /// As [`new`](Self::new), for a level that starts from what its pack gives it.
    pub fn for_level(self, settings: Settings, legend: CharLegend) -> Self {
        Self { settings: settings.with_schema(legend.schema), legend, is_level: true, ..self }
    }

    /// A newer format is the only problem of its file.
    pub fn read(&mut self, entries: impl Iterator<Item = Entry<'a>>) -> Result<(), Problem> {
        for (key, item) in entries {
            let name = usual_spelling(key.get_ref());
            match (name.as_str(), item.get_ref()) {
                ("format", _) => self.read_version(key, item)?,
                ("map", _) if self.is_first("map", key) => self.map = Some(item),
                ("map", _) => {}
                ("legend", DeValue::Table(entries)) => {
                    in_file_order(entries).for_each(|(symbol, tile)| self.read_symbol(symbol, tile));
                }
                (section, DeValue::Table(entries))
                    if sections(self.legend.schema).any(|known| known == section) =>
                {
                    in_file_order(entries).for_each(|(key, item)| self.read_setting(section, key, item));
                }
                _ => self.read_setting("", key, item),
            }
        }
        Ok(())
    }

    pub fn report<T>(&mut self, at: &Spanned<T>, problem: impl FnOnce() -> Problem) {
        let start = at.span().start;
        if !self.source.has_fault(self.faults, start..start) {
            self.problems.push_with(|| self.source.place(start).mark(problem()));
        }
    }

    /// TOML itself lets a key repeat in another letter case.
    fn is_first(&mut self, full_key: &str, key: &Key<'_>) -> bool {
        let is_first = self.seen.insert(full_key.to_owned());
        if !is_first {
            self.report(key, || {
                Problem::error(format!("`{full_key}` is given twice")).with_help("delete one of them")
            });
        }
        is_first
    }

    fn read_version(&mut self, key: &Key<'_>, item: &Item<'_>) -> Result<(), Problem> {
        match whole_number(item.get_ref()) {
            Some(1..=VERSION) => drop(self.is_first("format", key)),
            Some(newer @ 1..) => {
                let problem =
                    Problem::error(format!("this file has format {newer}, which is newer than ours"))
                        .with_help(format!(
                            "this version reads format {VERSION}: update it to play the maze"
                        ));
                return Err(self.source.place(item.span().start).mark(problem));
            }
            _ => self.refuse("format", item, &format!("`format = {VERSION}`, or leave it out")),
        }
        Ok(())
    }

    fn refuse(&mut self, key: &str, item: &Item<'_>, wanted: &str) {
        let typed = self.source.text.get(item.span()).unwrap_or_default();
        self.report(item, || {
            Problem::error(format!("`{key}` cannot be `{}`", text::plain(typed, 40)))
                .with_help(format!("use {wanted}"))
        });
    }

    fn read_setting(&mut self, section: &str, key: &Key<'_>, item: &'a Item<'a>) {
        let name = usual_spelling(key.get_ref());
        let schema = self.legend.schema;
        let Some(setting) = schema.settings().find(|setting| split_key(setting.key()) == (section, &name))
        else {
            if name == "map" {
                self.map = self.map.or(Some(item));
            }
            let is_level = self.is_level;
            return self
                .report(key, || unknown_key(section, key.get_ref(), item.get_ref(), is_level, schema));
        };
        if !self.is_first(setting.key(), key) {
            return;
        }
        let typed = self.source.text.get(item.span()).unwrap_or_default();
        let Some(value) = value_of(setting.kind(), item.get_ref(), typed) else {
            return self.refuse(setting.key(), item, &setting.kind().to_string());
        };
        let Err(problem) = self.settings.set(setting.key(), value) else { return };
        match (setting.kind(), item.get_ref()) {
            (Kind::List { .. }, DeValue::Array(words)) if !words.is_empty() => {
                for word in words.iter() {
                    let alone =
                        Settings::new().with(setting.key(), word.get_ref().as_str().unwrap_or_default());
                    alone.err().into_iter().for_each(|problem| self.report(word, || problem));
                }
            }
            _ => self.report(item, || problem),
        }
    }

    fn read_symbol(&mut self, key: &Key<'_>, item: &'a Item<'a>) {
        let typed = key.get_ref();
        let schema = self.legend.schema;
        let tile = item.get_ref().as_str().and_then(|name| tile_named(name, schema));
        let mut symbols = typed.chars();
        let (Some(symbol), None) = (symbols.next(), symbols.next()) else {
            if known_keys(schema).any(|known| split_key(known).1 == usual_spelling(typed)) {
                return self.read_setting("legend", key, item);
            }
            return self.report(key, || {
                Problem::error(format!("`{}` is not one character", text::plain(typed, 40)))
                    .with_help("put the character first and its tile second, as in `H = \"wall\"`; an accent must be part of its letter")
            });
        };
        if symbol.width() != Some(1) || text::is_control(symbol) {
            self.report(key, || {
                Problem::error(format!("{} is not one column wide", quote(symbol)))
                    .with_help("choose a character as wide as a letter, so that the rows line up")
            });
        }
        if tile.is_none() {
            let word = item.get_ref().as_str().or(self.source.text.get(item.span())).unwrap_or_default();
            self.report(item, || unknown_tile_name(word, schema));
        }
        // Even a faulty entry is known from here on, so that its cells are not reported as well.
        self.legend.set(symbol, tile.unwrap_or(Tile::Floor));
    }
}

pub(super) fn in_file_order<'a>(table: &'a DeTable<'a>) -> impl Iterator<Item = Entry<'a>> {
    let mut entries: Vec<_> = table.iter().collect();
    entries.sort_by_key(|(key, _)| key.span().start);
    entries.into_iter()
}

fn unknown_key(section: &str, typed: &str, value: &DeValue<'_>, is_level: bool, schema: Schema) -> Problem {
    let (name, typed) = (usual_spelling(typed), text::plain(typed, 40));
    let level = if is_level { "level." } else { "" };
    let home = |key: &str| match split_key(key).0 {
        "" if is_level => "right below `[[level]]`, above the level's sections".to_owned(),
        "" => "at the top of the file, above every `[section]`".to_owned(),
        section => format!("under `[{level}{section}]`"),
    };
    let homes = |name: &str| {
        known_keys(schema).filter(|key| split_key(key).1 == name).map(home).collect::<Vec<_>>().join(" or ")
    };
    let listed = |names: BTreeSet<&str>| names.into_iter().collect::<Vec<_>>().join(", ");
    let table = value.as_array().and_then(|tables| tables.first()).map_or(value, Spanned::get_ref).as_table();
    if section.is_empty() && table.is_some_and(|table| name.starts_with("level") || table.contains_key("map"))
    {
        return Problem::error(format!("unknown section `{typed}`"))
            .with_help("start each level of a pack with the line `[[level]]`, with no number or name in it");
    }
    if section.is_empty() && sections(schema).any(|known| known == name) {
        return Problem::error(format!("`{typed}` is a section, not a key"))
            .with_help(format!("write `[{level}{name}]` on a line, and its keys below it"));
    }
    if section.is_empty() && value.is_table() {
        let help = match text::nearest(&name, sections(schema)) {
            Some(nearest) => format!("did you mean `[{level}{nearest}]`?"),
            None => format!("the sections are {}", listed(sections(schema).collect())),
        };
        return Problem::error(format!("unknown section `[{level}{typed}]`")).with_help(help);
    }
    if !homes(&name).is_empty() {
        let here = if section.is_empty() {
            "outside its section".to_owned()
        } else {
            format!("below `[{level}{section}]`")
        };
        return Problem::error(format!("the key `{typed}` is {here}, where it is unknown"))
            .with_help(format!("move it: `{name}` belongs {}", homes(&name)));
    }
    let neighbours = || known_keys(schema).map(split_key).filter(|key| key.0 == section).map(|key| key.1);
    let anywhere = neighbours().chain(known_keys(schema).map(|key| split_key(key).1));
    let help = match text::nearest(&name, anywhere) {
        Some(nearest) if neighbours().any(|near| near == nearest) => format!("did you mean `{nearest}`?"),
        Some(nearest) => format!("did you mean `{nearest}`? It belongs {}", homes(nearest)),
        None => format!("the keys here are {}", listed(neighbours().collect())),
    };
    Problem::error(format!("unknown key `{typed}`")).with_help(help)
}

/// The value, also where it has quotes too many or too few, or `None` if it cannot be of this `kind`.
fn value_of(kind: &Kind, value: &DeValue<'_>, typed: &str) -> Option<Value> {
    match (kind, value) {
        (Kind::Flag { .. }, DeValue::Boolean(flag)) => Some(Value::Flag(*flag)),
        (Kind::Flag { .. }, DeValue::String(word)) => usual_spelling(word).parse().ok().map(Value::Flag),
        (Kind::Number { .. }, value) => whole_number(value).map(Value::Number),
        (_, DeValue::String(text)) => Some(Value::Text(text.to_string())),
        (Kind::Text, DeValue::Integer(_) | DeValue::Float(_) | DeValue::Datetime(_)) => Some(typed.into()),
        (Kind::List { .. }, DeValue::Array(words)) if !words.is_empty() => words
            .iter()
            .map(|word| word.get_ref().as_str().map(str::to_owned))
            .collect::<Option<_>>()
            .map(Value::List),
        _ => None,
    }
}

fn whole_number(value: &DeValue<'_>) -> Option<i64> {
    match value {
        DeValue::Integer(number) => i64::from_str_radix(number.as_str(), number.radix()).ok(),
        DeValue::Float(number) => number.as_str().trim_end_matches('0').strip_suffix('.')?.parse().ok(),
        DeValue::String(digits) => digits.trim().parse().ok(),
        _ => None,
    }
}
