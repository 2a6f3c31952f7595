//! Knowing a replay by its first lines, as when it is given in place of a maze.

use super::clip;
use crate::Problem;

pub(crate) fn recognises(head: &str) -> bool {
    head_value(head, "rules_version").is_some()
        && head_value(head, "game").is_some()
        && head_value(head, "map").is_none()
}

pub(super) fn is_no_maze(head: &str) -> Problem {
    let is_name =
        |name: &&str| (1..=20).contains(&name.len()) && name.bytes().all(|c| c.is_ascii_lowercase());
    let game = head_value(head, "game").filter(is_name).unwrap_or("GAME");
    Problem::error("this is a replay, not a maze")
        .with_help(format!("`{game} replay FILE` plays it"))
        .with_place(1, 1)
}

pub(crate) fn head_value<'a>(head: &'a str, key: &str) -> Option<&'a str> {
    let mut pairs = clip(head, 1024).lines().filter_map(|line| line.split_once('='));
    pairs.find_map(|(name, value)| (name.trim() == key).then(|| value.trim().trim_matches(['"', '\''])))
}
