//! Our settings in a file that is not TOML, where they would be skipped as titles.

use super::keys::{known_keys, split_key};
use crate::format::{filled_lines, foreign};
use crate::{Problem, text};

/// The refusal of the first such line, if the file `has_maze` or says that it has a `map`.
pub(in crate::format) fn stray_setting(head: &str, has_maze: bool) -> Option<Problem> {
    // In a program, and in JSON, they are that program's own names.
    if head.contains('{') || foreign::is_code(head) {
        return None;
    }
    let has_lists = head.contains('[');
    let settings = filled_lines(head).filter_map(|(number, line)| {
        let (key, rest) = line.split_at(line.find([':', '='])?);
        let (key, (sign, value)) = (key.trim(), rest.split_at(1));
        let is_setting = is_ours(key) && !value.trim().is_empty() && (sign == ":" || !has_lists);
        is_setting.then_some((number, line, key, sign, value.trim()))
    });
    let has_map = settings.clone().any(|(_, _, key, ..)| key.eq_ignore_ascii_case("map"));
    let (number, line, key, sign, value) = settings.clone().next().filter(|_| has_maze || has_map)?;
    let problem = match sign {
        ":" => Problem::error(format!("`{key}` is a setting, and takes `=` in place of `:`")),
        _ => Problem::error(format!("`{key}` is a setting, and only a TOML file has those")),
    };
    let is_bare =
        value.starts_with(['\'', '"', '[']) || value.parse::<u32>().is_ok() || value.parse::<bool>().is_ok();
    let value = match () {
        () if value == "|" => "'''".to_owned(),
        () if is_bare => text::plain(value, 40),
        () => format!("\"{}\"", text::plain(value, 40)),
    };
    let rest =
        if has_map { "and the other settings likewise" } else { "and the maze as `map`, or delete the line" };
    let column = 1 + line.chars().take_while(|c| !matches!(c, ':' | '=')).count();
    Some(problem.with_help(format!("write `{key} = {value}`, {rest}")).with_place(number, column))
}

/// `Name:` and `Author:` head many a picture, and `goal:` gives its exit.
fn is_ours(key: &str) -> bool {
    let is_heading = ["Name", "Author", "Description", "Map", "Format", "Length", "Walls"].contains(&key);
    let is_it = |known: &str| [known, split_key(known).1].iter().any(|name| name.eq_ignore_ascii_case(key));
    !is_heading && !key.eq_ignore_ascii_case("goal") && known_keys(crate::Schema::NONE).any(is_it)
}
