//! Writing a changed maze into the file that it came from.

use toml_edit::{Decor, DocumentMut, InlineTable, Item, Value};

use super::edit::{entry, raw, remove, replace, section, set, write_words};
use super::keys::{self, Contents, in_file_order};
use super::redraw::Redrawing;
use super::syntax::{self, Source};
use super::{File, comments, is_certain, is_likely, map, pack, split, to_toml};
use crate::format::picture::{CharLegend, Frame};
use crate::format::places::Place;
use crate::format::{Legend, decode, read_file, without_fence};
use crate::settings::{Kind, Setting};
use crate::{Grid, Maze, Problem, Problems, Settings, Tile};

/// The maze file `original_toml`, changed as little as can be so that it holds `maze`.
///
/// Comments, the legend, the spelling of keys and line ends stay, and an unchanged maze changes no byte. Tiles are
/// drawn with the file's own characters. If the text is not a TOML maze that can be read, this is [`to_toml`],
/// with the comments of a broken one below it.
///
/// ```
/// use grid_core::{Maze, format::rewrite};
///
/// let file = "# Mine\nmap = '''\nHPH\n'''\n[legend]\nH = \"wall\"\n";
/// let longer = Maze::from_picture("#P.#")?;
/// assert_eq!(rewrite(file, &longer), "# Mine\nmap = '''\nHP.H\n'''\n[legend]\nH = \"wall\"\n");
/// # Ok::<(), grid_core::Problems>(())
/// ```
#[must_use]
pub fn rewrite(original_toml: &str, maze: &Maze) -> String {
    try_rewrite(original_toml, maze).unwrap_or_else(|| {
        let old = editable(original_toml).filter(|text| is_certain(text));
        comments::restored(&old.unwrap_or_default(), to_toml(maze))
    })
}

/// The maze or pack file `original_toml`, whose own `[legend]` has gained what it takes from `legend`. It then reads
/// alone as it did [with](crate::format::read_with) that. Any other text stays as it is.
///
/// ```
/// use grid_core::format::embed_legend;
///
/// let file = embed_legend("map = 'XPX' # Mine\n", &"X=wall".parse()?);
/// assert_eq!(file, "map = 'XPX' # Mine\n\n[legend]\nX = \"wall\"\n");
/// # Ok::<(), grid_core::Problem>(())
/// ```
#[must_use]
pub fn embed_legend(original_toml: &str, legend: &Legend) -> String {
    let embedded = || {
        let text = editable(original_toml).filter(|text| is_certain(text) || is_likely(text))?;
        let (top, levels) = split::at_levels(&text);
        // A pack's one `[legend]` may stand below a level.
        let has_legend = |part: &str| {
            syntax::editable_document(part).is_some_and(|mut file| entry(&mut *file, "legend").is_some())
        };
        let parts = [(0, top)].into_iter().chain(levels.iter().map(|part| (part.offset, part.text)));
        let (offset, part) = parts.into_iter().find(|part| has_legend(part.1)).unwrap_or((0, top));
        let (mut file, mut has_gained) = (syntax::editable_document(part)?, false);
        for (symbol, tile) in legend.chars().filter(|&(symbol, _)| text.contains(symbol)) {
            let (entries, symbol) = (section(&mut file, "legend")?, symbol.to_string());
            if !entries.contains_key(&symbol) {
                entries.insert(&symbol, toml_edit::value(legend.schema().name(tile)));
                has_gained = true;
            }
        }
        let text = format!("{}{file}{}", &text[..offset], &text[offset + part.len()..]);
        has_gained.then(|| saved_like(original_toml, &text))
    };
    (!legend.is_empty()).then(embedded).flatten().unwrap_or_else(|| original_toml.to_owned())
}

/// The pack file `original_toml` with `maze` as the level at `index`, from 0, in the manner of [`rewrite`].
///
/// The text of the other levels stays, even if they are broken. An `index` just past the last level adds one, which
/// gets the pack's settings where `maze` has none. A file that is a single maze has only the level 0.
///
/// ```
/// use grid_core::{Maze, format::rewrite_level};
///
/// let file = "[[level]]\nmap = ['PE']\n[[level]] # Hard\nmap = ['P E']\n";
/// let saved = rewrite_level(file, 1, &Maze::from_picture("P.E")?)?;
/// assert_eq!(saved, "[[level]]\nmap = ['PE']\n[[level]] # Hard\nmap = [\"P.E\"]\n");
/// # Ok::<(), grid_core::Problems>(())
/// ```
///
/// # Errors
/// If the file or that level cannot be read, or `maze` lacks a setting that the pack gives to every level and that
/// has no default to put in its place.
pub fn rewrite_level(original_toml: &str, index: usize, maze: &Maze) -> Result<String, Problems> {
    let no_level =
        || Problem::error(format!("the file has no level {}", index.saturating_add(1))).with_place(1, 1);
    let pack = match read_file(original_toml.as_bytes(), &Legend::for_schema(maze.settings().schema()))? {
        File::Maze(_) if index == 0 => return Ok(rewrite(original_toml, maze)),
        File::Pack(pack) if index <= pack.levels.len() => pack,
        _ => return Err(no_level().into()),
    };
    let failure = || pack.start.mark(Problem::error("this level is written in a way that cannot be edited"));
    let (defaults, mut text) = (pack::defaults(&pack.top), editable(original_toml).ok_or_else(failure)?);
    let (old, maze) = match pack.levels.get(index) {
        Some(old) => {
            let maze = with_inherited_keys(maze, &defaults).map_err(|problem| pack.start.mark(problem))?;
            let old = old.clone()?;
            if *old.maze() == maze {
                return Ok(original_toml.to_owned());
            }
            (old.maze().clone(), maze)
        }
        None => {
            // Drawn over a level of one cell, it is in the pack's own characters.
            text = with_one_more_level(&text).ok_or_else(failure)?;
            let cell = Grid::new(1, 1, pack.legend.get('#').unwrap_or(Tile::Wall));
            let maze = maze.with_settings(&defaults.overridden(maze.settings()));
            (Maze::new(cell, defaults)?, maze)
        }
    };
    let changed = match split::at_levels(&text).1.get(index) {
        Some(part) => change_level(part, &pack.legend, &old, &maze)
            .map(|level| [&text[..part.offset], &level, &text[part.offset + part.text.len()..]].concat()),
        None => change_listed_level(&text, index, &pack.legend, &old, &maze),
    };
    Ok(saved_like(original_toml, &changed.ok_or_else(failure)?))
}

/// A level cannot unset what its pack sets, so it sets the value that means the same.
fn with_inherited_keys(maze: &Maze, defaults: &Settings) -> Result<Maze, Problem> {
    let mut stand_ins = Settings::new().with_schema(defaults.schema());
    for (setting, _) in defaults.iter().filter(|(setting, _)| maze.settings().get(setting.key()).is_none()) {
        let key = setting.key();
        let value = match setting.kind() {
            Kind::Text => Some("".into()),
            _ if key == "wrap" => Some(maze.map().wraps().into()),
            kind => kind.default_value(),
        };
        let problem =
            Problem::error(format!("the pack sets `{key}` for every level, so this one cannot go without"));
        stand_ins.set(
            key,
            value.ok_or_else(|| problem.with_help("give it a value, or move it into the levels"))?,
        )?;
    }
    Ok(maze.with_settings(&stand_ins))
}

fn try_rewrite(original: &str, maze: &Maze) -> Option<String> {
    let legend = Legend::for_schema(maze.settings().schema());
    let File::Maze(old) = read_file(original.as_bytes(), &legend).ok()? else { return None };
    if old.maze() == maze {
        return Some(original.to_owned());
    }
    let text = editable(original)?;
    let text = syntax::mend(&text, Place::START).ok()?;
    let (source, no_faults) = (Source::new(&text, Place::START), Problems::default());
    let table = source.parse().ok()?.0;
    let mut contents = Contents::new(&source, &no_faults).with_legend(&legend);
    contents.read(in_file_order(&table)).ok()?;
    let mut file: DocumentMut = text.parse().ok()?;
    change(&mut file, &contents, old.maze(), maze)?;
    Some(saved_like(original, &comments::restored(&text, file.to_string())))
}

/// The lists of levels in braces.
pub(super) fn level_lists(file: &mut DocumentMut) -> impl Iterator<Item = &mut toml_edit::Array> {
    file.iter_mut().filter(|(key, _)| split::is_level_key(key)).filter_map(|(_, list)| list.as_array_mut())
}

/// With a last level whose map is `#`, written as the others are.
fn with_one_more_level(text: &str) -> Option<String> {
    if !split::at_levels(text).1.is_empty() {
        return Some(format!("{}\n\n[[level]]\nmap = '''\n#\n'''\n", text.trim_end_matches('\n')));
    }
    let mut file = syntax::editable_document(text)?;
    let list = level_lists(&mut file).last()?;
    // What followed the last level, such as its comment, stays above the new one.
    let last = list.iter_mut().last()?.decor_mut();
    let mut above = raw(last.suffix()).to_owned();
    last.set_suffix("");
    above += raw(Some(list.trailing()));
    let mut level: Value = "{ map = [\n    '#',\n  ] }".parse().ok()?;
    *level.decor_mut() = Decor::new(format!("{}\n  ", above.trim_end()), "");
    list.push_formatted(level);
    list.set_trailing("\n");
    Some(file.to_string())
}

/// The whole file, in which a level in braces has changed.
fn change_listed_level(
    text: &str,
    index: usize,
    legend: &CharLegend,
    old: &Maze,
    maze: &Maze,
) -> Option<String> {
    let text = syntax::mend(text, Place::START).ok()?;
    let (source, no_faults) = (Source::new(&text, Place::START), Problems::default());
    let table = source.parse().ok()?.0;
    let mut contents = Contents::new(&source, &no_faults).for_level(Settings::new(), legend.clone());
    contents.read(in_file_order(pack::level_tables(&table).nth(index)?.1)).ok()?;

    let mut file: DocumentMut = text.parse().ok()?;
    let level: &mut InlineTable =
        level_lists(&mut file).flat_map(|list| list.iter_mut()).nth(index)?.as_inline_table_mut()?;
    // Key by key, because toml_edit's own conversions drop the comments and the layout.
    let mut alone = DocumentMut::new();
    for (key, _) in level.iter() {
        let (key, item) = level.get_key_value(key)?;
        alone.insert_formatted(key, item.clone());
    }
    change(&mut alone, &contents, old, maze)?;
    level.clear();
    for (key, item) in alone.iter() {
        level.insert_formatted(alone.key(key)?, item.clone().into_value().ok()?);
    }
    Some(comments::restored(&text, file.to_string()))
}

/// The changed text of one `[[level]]`.
fn change_level(part: &split::Part<'_>, legend: &CharLegend, old: &Maze, maze: &Maze) -> Option<String> {
    let mended = syntax::mend(part.text, part.start).ok()?;
    let (source, no_faults) = (Source::new(&mended, part.start), Problems::default());
    let table = source.parse().ok()?.0;
    let mut contents = Contents::new(&source, &no_faults).for_level(Settings::new(), legend.clone());
    contents.read(pack::level_entries(&table)).ok()?;

    let mut file: DocumentMut = mended.parse().ok()?;
    let level = match file.iter_mut().find(|(key, _)| split::is_level_key(key))?.1 {
        Item::ArrayOfTables(levels) => levels.get_mut(0)?,
        level => level.as_table_mut()?,
    };
    // The level is changed as a file of its own, and then put back.
    let mut alone = DocumentMut::from(std::mem::take(level));
    change(&mut alone, &contents, old, maze)?;
    let below = raw(Some(alone.trailing())).to_owned();
    *level = alone.into_table();
    file.set_trailing(below + raw(Some(file.trailing())));
    Some(comments::restored(&mended, file.to_string()))
}

/// The text with no byte-order mark or fence, and with LF for line ends.
pub(super) fn editable(original: &str) -> Option<String> {
    Some(without_fence(&decode(original.as_bytes()).ok()?).replace("\r\n", "\n"))
}

/// `text` with the byte-order mark and the line ends of `original`.
pub(super) fn saved_like(original: &str, text: &str) -> String {
    let line_end = match (original.matches('\r').count(), original.matches('\n').count()) {
        (1.., 0) => "\r",
        (returns, feeds) if returns * 2 > feeds => "\r\n",
        _ => "\n",
    };
    let mark = if original.starts_with('\u{feff}') { "\u{feff}" } else { "" };
    mark.to_owned() + &text.replace('\n', line_end)
}

fn change(file: &mut DocumentMut, contents: &Contents<'_>, old: &Maze, maze: &Maze) -> Option<()> {
    if old.tiles() != maze.tiles() {
        write_map(file, contents, old, maze)?;
    }
    change_settings(file, old.settings(), maze.settings())
}

pub(super) fn change_settings(file: &mut DocumentMut, old: &Settings, new: &Settings) -> Option<()> {
    for key in old.schema().settings().map(Setting::key) {
        match new.get(key) {
            value if value == old.get(key) => {}
            Some(value) => set(file, key, value)?,
            None => remove(file, key)?,
        }
    }
    Some(())
}

fn write_map(file: &mut DocumentMut, contents: &Contents<'_>, old: &Maze, maze: &Maze) -> Option<()> {
    // A level that had its pack's map gets one of its own.
    let frame = contents.map.map_or(Ok(Frame::EMPTY), |written| map::frame(contents.source, written)).ok()?;
    if contents.map.is_none() {
        file.insert("map", toml_edit::value(""));
    }
    let drawing = Redrawing::new(&frame, &contents.legend, old, maze);

    let value = entry(file.as_table_mut(), "map")?.as_value_mut()?;
    let as_string = |written: &keys::Item<'_>| {
        let has_double_quotes = contents.source.text[written.span()].starts_with("\"\"\"");
        drawing.as_string(written.get_ref().as_str()?, has_double_quotes)
    };
    match contents.map.and_then(as_string) {
        Some(string) => replace(value, string.parse().ok()?),
        None => {
            if !value.is_array() {
                replace(value, "[\n  \"\",\n]".parse().ok()?);
            }
            write_words(value.as_array_mut()?, &drawing.rows)?;
        }
    }
    for (symbol, tile) in drawing.new_entries {
        section(file, "legend")?
            .insert(&symbol.to_string(), toml_edit::value(contents.legend.schema.name(tile)));
    }
    Some(())
}
