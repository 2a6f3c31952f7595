//! Writing a changed maze into the file that it came from.

use toml_edit::{DocumentMut, Item};

use super::edit::{entry, raw, remove, replace, section, set, write_words};
use super::keys::{self, Contents, in_file_order};
use super::redraw::Redrawing;
use super::syntax::{self, Source};
use super::{File, map, pack, print, split, to_toml};
use crate::format::picture::{CharLegend, Frame};
use crate::format::places::Place;
use crate::format::{Legend, decode, read_file, without_fence};
use crate::settings::{Kind, Setting};
use crate::{Maze, Problem, Problems, Settings};

/// The maze file `original_toml`, changed as little as can be so that it holds `maze`.
///
/// Comments, the legend, the spelling of keys and line ends stay, and an unchanged maze changes no byte. Tiles are
/// drawn with the file's own characters. If the text is not a TOML maze that can be read, this is [`to_toml`].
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
    try_rewrite(original_toml, maze).unwrap_or_else(|| to_toml(maze))
}

/// The pack file `original_toml` with `maze` as the level at `index`, from 0, in the manner of [`rewrite`].
///
/// The text of the other levels stays, even if they are broken. An `index` just past the last level adds one. A file
/// that is a single maze has only the level 0.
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
    let pack = match read_file(original_toml.as_bytes(), &Legend::new())? {
        File::Maze(_) if index == 0 => return Ok(rewrite(original_toml, maze)),
        File::Pack(pack) if index <= pack.levels.len() => pack,
        _ => return Err(no_level().into()),
    };
    let defaults = pack::defaults(&pack.top);
    let maze = with_inherited_keys(maze, &defaults).map_err(|problem| pack.start.mark(problem))?;
    let old = pack.levels.get(index).cloned().transpose()?;
    if old.as_ref().is_some_and(|old| *old.maze() == maze) {
        return Ok(original_toml.to_owned());
    }
    let changed =
        editable(original_toml).and_then(|text| with_level_headers(&text)).and_then(|text| match old {
            Some(old) => change_level(&text, index, &pack.legend, old.maze(), &maze),
            None => Some(format!("{}\n{}", text.trim_end_matches('\n'), print::level(&maze, &defaults))),
        });
    let failure = || pack.start.mark(Problem::error("this level is written in a way that cannot be edited"));
    Ok(saved_like(original_toml, &changed.ok_or_else(failure)?))
}

/// A level cannot unset what its pack sets, so it sets the value that means the same.
fn with_inherited_keys(maze: &Maze, defaults: &Settings) -> Result<Maze, Problem> {
    let mut stand_ins = Settings::new();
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
    let File::Maze(old) = read_file(original.as_bytes(), &Legend::new()).ok()? else { return None };
    if old.maze() == maze {
        return Some(original.to_owned());
    }
    let text = editable(original)?;
    let text = syntax::mend(&text, Place::START).ok()?;
    let (source, no_faults) = (Source::new(&text, Place::START), Problems::default());
    let table = source.parse().ok()?.0;
    let mut contents = Contents::new(&source, &no_faults);
    contents.read(in_file_order(&table)).ok()?;
    let mut file: DocumentMut = text.parse().ok()?;
    change(&mut file, &contents, old.maze(), maze)?;
    Some(saved_like(original, &file.to_string()))
}

/// Turns a list of levels in braces into `[[level]]` tables.
fn with_level_headers(text: &str) -> Option<String> {
    if !split::at_levels(text).1.is_empty() {
        return Some(text.to_owned());
    }
    let mut file: DocumentMut = syntax::mend(text, Place::START).ok()?.parse().ok()?;
    let (mut key, levels) = file.iter_mut().find(|(key, _)| split::is_level_key(key))?;
    *levels = Item::ArrayOfTables(std::mem::take(levels).into_array_of_tables().ok()?);
    let above = raw(key.leaf_decor().prefix()).to_owned();
    key.fmt();
    levels.as_array_of_tables_mut()?.get_mut(0)?.decor_mut().set_prefix(above);
    Some(file.to_string())
}

fn change_level(text: &str, index: usize, legend: &CharLegend, old: &Maze, maze: &Maze) -> Option<String> {
    let part = split::at_levels(text).1.into_iter().nth(index)?;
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
    let comments = raw(Some(alone.trailing())).to_owned();
    *level = alone.into_table();
    file.set_trailing(comments + raw(Some(file.trailing())));
    Some(format!("{}{file}{}", &text[..part.offset], &text[part.offset + part.text.len()..]))
}

/// The text with no byte-order mark or fence, and with LF for line ends.
fn editable(original: &str) -> Option<String> {
    Some(without_fence(&decode(original.as_bytes()).ok()?).replace("\r\n", "\n"))
}

/// `text` with the byte-order mark and the line ends of `original`.
fn saved_like(original: &str, text: &str) -> String {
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
    for key in Setting::ALL.iter().map(|setting| setting.key()) {
        match maze.settings().get(key) {
            value if value == old.settings().get(key) => {}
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
        section(file, "legend")?.insert(&symbol.to_string(), toml_edit::value(tile.name()));
    }
    Some(())
}
