//! Changing a pack file as a whole: the order of its levels, and the keys above them.

use toml_edit::{ArrayOfTables, DocumentMut, Item};
use toml_parser::lexer::TokenKind;

use super::keys::usual_spelling;
use super::rewrite::{change_settings, editable, level_lists, saved_like};
use super::{split, syntax};
use crate::format::{Format, Legend, Pack};
use crate::{Maze, Problem, Problems, Schema, Settings};

/// The pack file `original_toml` with the levels that `order` names, from 0. One that is named twice is copied, and
/// one that is not named is deleted.
///
/// A level keeps its text, even if that is broken, and the comments above it. A single maze becomes a pack.
///
/// ```
/// use grid_core::{Schema, format::reorder_levels};
///
/// let file = "[[level]]\nmap = 'PE'\n\n# Harder\n[[level]]\nmap = 'P E'\n";
/// assert_eq!(reorder_levels(file, &[1, 0], Schema::NONE)?, "# Harder\n[[level]]\nmap = 'P E'\n\n[[level]]\nmap = 'PE'\n");
/// # Ok::<(), grid_core::Problems>(())
/// ```
///
/// # Errors
/// If the file cannot be read or is not TOML, or `order` is empty or names a level that it lacks.
pub fn reorder_levels(original_toml: &str, order: &[usize], schema: Schema) -> Result<String, Problems> {
    let (old, text) = open(original_toml, schema)?;
    if order.is_empty() || order.iter().any(|&index| index >= old.levels().len()) {
        return Err(Problem::error("a pack needs one or more of its own levels").into());
    }
    let text = if split::at_levels(&text).1.is_empty() {
        listed_in_order(&text, order)
    } else {
        in_order(&text, order)
    };
    let text = text.ok_or_else(cannot_edit)?;
    let new = read(&text, schema)?;
    if !(0..new.levels().len()).map(|at| maze_at(&new, at)).eq(order.iter().map(|&at| maze_at(&old, at))) {
        return Err(cannot_edit().into());
    }
    Ok(saved_like(original_toml, &text))
}

/// The pack file `original_toml` with `settings` above its levels, in the manner of [`rewrite`](super::rewrite).
/// A single maze becomes a pack.
///
/// ```
/// use grid_core::{Settings, format::rewrite_pack};
///
/// let file = rewrite_pack("[[level]]\nmap = 'PE'\n", &Settings::new().with("name", "Caves")?)?;
/// assert_eq!(file, "name = \"Caves\"\n\n[[level]]\nmap = 'PE'\n");
/// # Ok::<(), grid_core::Problems>(())
/// ```
///
/// # Errors
/// If the file cannot be read or is not TOML.
pub fn rewrite_pack(original_toml: &str, settings: &Settings) -> Result<String, Problems> {
    let schema = settings.schema();
    let text = open(original_toml, schema)?.1;
    let old = read(&text, schema)?;
    let changed = || {
        let (top, levels) = cut(&text);
        let mut file = syntax::editable_document(&top)?;
        change_settings(&mut file, old.settings(), settings)?;
        Some(joined([file.to_string()].iter().chain(&levels)))
    };
    let is_right = |text: &String| read(text, schema).is_ok_and(|new| new.settings() == settings);
    Ok(saved_like(original_toml, &changed().filter(is_right).ok_or_else(cannot_edit)?))
}

fn read(text: &str, schema: Schema) -> Result<Pack, Problems> {
    Pack::read_with(text.as_bytes(), &Legend::for_schema(schema))
}

fn cannot_edit() -> Problem {
    Problem::error("this pack is written in a way that cannot be edited")
}

fn maze_at(pack: &Pack, index: usize) -> Option<&Maze> {
    Some(pack.levels()[index].document().ok()?.maze())
}

/// What the file holds, and its text as a pack.
fn open(original: &str, schema: Schema) -> Result<(Pack, String), Problems> {
    let pack = read(original, schema)?;
    let is_toml = pack.levels()[0].document().ok().is_none_or(|document| document.format() == Format::Toml);
    let text = editable(original).filter(|_| is_toml);
    let text = if pack.is_one_maze() { text.and_then(|text| as_only_level(&text)) } else { text };
    Ok((pack, text.ok_or_else(cannot_edit)?))
}

/// A maze file as a pack. Its `format` and its legend become the pack's, and all else the level's.
fn as_only_level(text: &str) -> Option<String> {
    let mut level = syntax::editable_document(text)?;
    let mut top = DocumentMut::new();
    let is_shared = |key: &String| matches!(usual_spelling(key).as_str(), "format" | "legend");
    for key in level.iter().map(|(key, _)| key.to_owned()).filter(is_shared).collect::<Vec<_>>() {
        let (key, item) = level.remove_entry(&key)?;
        top.insert_formatted(&key, item);
    }
    let mut below = DocumentMut::new();
    below.set_trailing(level.trailing().clone());
    below.insert("level", Item::ArrayOfTables(ArrayOfTables::from_iter([level.into_table()])));
    Some(joined(&[top.to_string(), below.to_string()]))
}

fn in_order(text: &str, order: &[usize]) -> Option<String> {
    let (top, levels) = cut(text);
    Some(joined([&top].into_iter().chain(order.iter().map(|&index| &levels[index]))))
}

/// The same for a list of levels in braces. A comment lies before the level that follows it.
fn listed_in_order(text: &str, order: &[usize]) -> Option<String> {
    let mut file = syntax::editable_document(text)?;
    let list = level_lists(&mut file).next()?;
    let levels: Vec<_> = list.iter().cloned().collect();
    list.clear();
    for &index in order {
        list.push_formatted(levels.get(index)?.clone());
    }
    Some(file.to_string())
}

/// The top of a pack, and each level with the comments above it. A section of the pack's that stands below a level
/// goes to the top, since that level may be copied or deleted.
fn cut(text: &str) -> (String, Vec<String>) {
    let (top, parts) = split::at_levels(text);
    if parts.is_empty() {
        return (text.to_owned(), Vec::new());
    }
    // Only comments that touch the first level are its own.
    let last_gap = top.rfind("\n\n").map_or(0, |gap| gap + 2);
    let (top, mut above) = top.split_at(end_of_keys(top).max(last_gap));
    let (mut tops, mut levels) = (vec![top.to_owned()], Vec::new());
    for (index, part) in parts.iter().enumerate() {
        let end = end_of_keys(part.text);
        // Comments that touch a level's last line are its own, unless they touch the next level too.
        let own_end = match part.text[end.saturating_sub(1)..].find("\n\n") {
            _ if index + 1 == parts.len() => part.text.len(),
            Some(gap) => end + gap,
            None => end,
        };
        let (own, below) = part.text.split_at(own_end);
        let mut level = std::mem::replace(&mut above, below).to_owned();
        for (section, is_stray) in sections(own) {
            if is_stray { tops.push(section.to_owned()) } else { level += section }
        }
        levels.push(level);
    }
    (joined(&tops), levels)
}

/// The start of the line after the last one that holds more than a comment.
fn end_of_keys(text: &str) -> usize {
    let is_filler = |kind| {
        matches!(kind, TokenKind::Comment | TokenKind::Whitespace | TokenKind::Newline | TokenKind::Eof)
    };
    let last = toml_parser::Source::new(text).lex().filter(|token| !is_filler(token.kind())).last();
    last.map_or(0, |token| {
        let end = token.span().end();
        text[end..].find('\n').map_or(text.len(), |rest| end + rest + 1)
    })
}

/// The text of a level from each header to the next, each with whether it is a section of the pack's.
fn sections(level: &str) -> Vec<(&str, bool)> {
    let starts_a_line =
        |at: &usize| level[..*at].rsplit('\n').next().is_some_and(|before| before.trim().is_empty());
    let tokens = toml_parser::Source::new(level).lex();
    let brackets = tokens.filter(|token| token.kind() == TokenKind::LeftSquareBracket);
    let headers = brackets.map(|token| token.span().start()).filter(starts_a_line).skip(1);
    let cuts: Vec<usize> = [0].into_iter().chain(headers).chain([level.len()]).collect();
    let is_stray = |at: usize| at > 0 && split::is_stray_section(&level[at..]);
    cuts.windows(2).map(|cut| (&level[cut[0]..cut[1]], is_stray(cut[0]))).collect()
}

/// `blocks`, with one blank line between each two.
fn joined<'a>(blocks: impl IntoIterator<Item = &'a String>) -> String {
    let blocks = blocks.into_iter().map(|block| block.trim_start_matches('\n').trim_end());
    blocks.filter(|block| !block.is_empty()).collect::<Vec<_>>().join("\n\n") + "\n"
}
