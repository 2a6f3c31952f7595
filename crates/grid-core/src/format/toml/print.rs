//! Writing a maze file.

use super::VERSION;
use super::keys::split_key;
use crate::Maze;
use crate::format::picture::is_space;
use crate::format::to_picture;
use crate::settings::Value;
use crate::text::quoted;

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
    let mut sections: Vec<(&str, String)> = vec![("", format!("format = {VERSION}\n"))];
    for (setting, value) in maze.settings().iter() {
        let (section, name) = split_key(setting.key());
        let line = format!("{name} = {}\n", literal(value));
        match sections.iter_mut().find(|(known, _)| *known == section) {
            Some((_, lines)) => lines.push_str(&line),
            None => sections.push((section, format!("\n[{section}]\n{line}"))),
        }
    }
    let picture = to_picture(maze);
    let map = if fits_a_string(&picture) { format!("'''\n{picture}'''") } else { array(&picture) };
    sections[0].1.extend(["map = ", &map, "\n"]);
    sections.into_iter().map(|(_, lines)| lines).collect()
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
