//! Writing a maze file.

use super::keys::split_key;
use super::{VERSION, pack};
use crate::format::picture::is_space;
use crate::format::to_picture;
use crate::settings::{Setting, Value};
use crate::text::quoted;
use crate::{Maze, Settings};

/// The maze file of `maze`, in the default legend. Reading it gives an equal maze.
///
/// ```
/// use grid_core::{Maze, format::to_toml};
///
/// let maze = Maze::from_picture("####\n#PE#\n####")?;
/// assert_eq!(to_toml(&maze), "format = 1\nmap = '''\n####\n#PE#\n####\n'''\n");
/// assert_eq!(to_toml(&maze).parse::<Maze>()?, maze);
/// # Ok::<(), grid_core::Problems>(())
/// ```
#[must_use]
pub fn to_toml(maze: &Maze) -> String {
    format!("format = {VERSION}\n{}", table("", maze.settings().iter(), Some(maze)))
}

/// The file of a pack with the keys `top`.
pub(in crate::format) fn pack_to_toml(top: &Settings, levels: &[Maze]) -> String {
    let defaults = pack::defaults(top);
    let levels: String = levels.iter().map(|maze| level(maze, &defaults)).collect();
    format!("format = {VERSION}\n{}{levels}", table("", top.iter(), None))
}

/// A `[[level]]`, with the settings that it does not get from its pack.
fn level(maze: &Maze, defaults: &Settings) -> String {
    let own = maze.settings().iter().filter(|(setting, value)| defaults.get(setting.key()) != Some(value));
    format!("\n[[level]]\n{}", table("level.", own, Some(maze)))
}

/// Plain keys, the map, and then sections whose names start with `prefix`.
fn table<'a>(
    prefix: &str,
    settings: impl Iterator<Item = (&'static Setting, &'a Value)>,
    maze: Option<&Maze>,
) -> String {
    let mut sections: Vec<(&str, String)> = vec![("", String::new())];
    for (setting, value) in settings {
        let (section, name) = split_key(setting.key());
        let line = format!("{name} = {}\n", literal(value));
        match sections.iter_mut().find(|(known, _)| *known == section) {
            Some((_, lines)) => lines.push_str(&line),
            None => sections.push((section, format!("\n[{prefix}{section}]\n{line}"))),
        }
    }
    if let Some(maze) = maze {
        sections[0].1.extend(["map = ", &map(maze), "\n"]);
    }
    sections.into_iter().map(|(_, lines)| lines).collect()
}

fn map(maze: &Maze) -> String {
    let picture = to_picture(maze);
    if fits_a_string(&picture) { format!("'''\n{picture}'''") } else { array(&picture) }
}

/// Whether a picture of full rows has something drawn on each of its four edges, so that trimming leaves it whole.
fn fits_a_string(picture: &str) -> bool {
    let is_drawn = |c| !is_space(c);
    [picture.lines().next(), picture.lines().next_back()]
        .into_iter()
        .flatten()
        .all(|row| row.contains(is_drawn))
        && picture.lines().any(|row| row.starts_with(is_drawn))
        && picture.lines().any(|row| row.ends_with(is_drawn))
}

fn array(picture: &str) -> String {
    let rows: String = picture.lines().map(|row| format!("  {},\n", quoted(row))).collect();
    format!("[\n{rows}]")
}

pub(crate) fn literal(value: &Value) -> String {
    match value {
        Value::Text(text) => quoted(text),
        Value::List(words) => {
            format!("[{}]", words.iter().map(|word| quoted(word)).collect::<Vec<_>>().join(", "))
        }
        Value::Flag(_) | Value::Number(_) => value.to_string(),
    }
}
