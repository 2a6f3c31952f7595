//! Openings in the outer wall that lead nowhere, and rows of the wrong length.

use std::collections::BTreeMap;

use super::places::Places;
use crate::path::Reach;
use crate::{Map, Maze, Pos, Problem, Problems, Terrain, Tile};

/// The two ends of each row, and then of each column.
pub(super) fn facing_cells(maze: &Maze) -> impl Iterator<Item = (Pos, Pos)> {
    let (right, bottom) = (maze.width() - 1, maze.height() - 1);
    let across = (0..=bottom).map(move |y| (Pos::new(0, y), Pos::new(right, y)));
    across.chain((0..=right).map(move |x| (Pos::new(x, 0), Pos::new(x, bottom))))
}

/// A problem for each opening that the player can reach and that is no tunnel, where that looks like a slip.
pub(super) fn check(maze: &Maze, places: &Places) -> Problems {
    let map = maze.map();
    let mut openings: Vec<(Pos, Pos)> = facing_cells(maze)
        .flat_map(|(near, far)| [(near, far), (far, near)])
        .filter(|&(near, far)| {
            map.is_open(near) && if map.wraps() { !map.is_open(far) } else { places.is_padding(near) }
        })
        .collect();
    // A start or an exit in the outer wall is meant to be there.
    openings.retain(|&(near, _)| map.wraps() || !matches!(maze.tile(near), Tile::Player | Tile::Exit));
    if let Some(start) = maze.start().filter(|_| !openings.is_empty()) {
        let reach = Reach::new(map, [start]);
        // A hole may also let out the second player, or whoever has broken a game's own wall.
        let terrain = |at| if let Tile::Own(_) = maze.tile(at) { Terrain::Floor } else { map.terrain(at) };
        let has_other_walkers = maze.count(Tile::Player) > 1 || maze.has(|tile| matches!(tile, Tile::Own(_)));
        let reach_of_all = has_other_walkers
            .then(|| Reach::new(&Map::from_fn(map.width(), map.height(), terrain), maze.find(Tile::Player)));
        let is_hole = |near| {
            places.is_padding(near)
                && reach_of_all.as_ref().is_some_and(|reach_of_all| reach_of_all.get(near).is_some())
        };
        openings.retain(|&(near, _)| reach.get(near).is_some() || is_hole(near));
    }
    openings.sort_by_key(|&(near, _)| (near.y, near.x));
    openings.dedup_by_key(|&mut (near, _)| if places.is_padding(near) { Pos::new(-1, near.y) } else { near });

    let (holes, tunnels): (Vec<_>, Vec<_>) =
        openings.into_iter().partition(|&(near, _)| places.is_padding(near));
    let (mut problems, lengths) = (Problems::default(), places.row_lengths());
    let (usual, long_rows) = long_rows(&lengths);
    // All else would follow from these: every other row is padded, and so open to the edge.
    let is_only_slip = long_rows.len() == 1 && lengths.iter().all(|&length| length >= usual);
    let is_padded_with_floor = |y: usize| lengths[y] == usual && map.is_open(Pos::new(usual, y as i32));
    if !long_rows.is_empty()
        && (holes.len() > long_rows.len() || is_only_slip && (0..lengths.len()).any(is_padded_with_floor))
    {
        problems.push_each(long_rows, |y| {
            Problem::warning(format!("this row has {} cells, and most others have {usual}", lengths[y]))
                .with_help(
                    "take out what is too much: the others are padded with floor, which opens the outer wall",
                )
                .with_cell(Pos::new(usual, y as i32))
        });
        return problems;
    }
    let is_reported = |y: usize| holes.binary_search_by_key(&(y as i32), |(near, _)| near.y).is_ok();
    problems.push_each(
        (0..lengths.len()).filter(|&y| lacks_a_cell(maze, &lengths, y) && !is_reported(y)),
        |y| {
            Problem::warning("this row is one cell shorter than the rows above and below it")
                .with_help("if a cell is missing, all that follows it has moved to the left")
                .with_cell(Pos::new(lengths[y], y as i32))
        },
    );
    problems.push_each(tunnels, |(near, far)| {
        // With no start, nobody can tell whether the opening lies inside the maze or around it.
        let problem = if maze.start().is_some() { Problem::error } else { Problem::warning };
        problem("this tunnel has no far end")
            .with_help(format!("open the opposite edge at {far}, close this one, or set `wrap = false`"))
            .with_cell(near)
    });
    problems.push_each(holes, |(near, _)| {
        Problem::warning("this row is short, which leaves a hole in the outer wall")
            .with_help(format!("a short row is padded with floor: make it {} cells long", maze.width()))
            .with_cell(near)
    });
    problems
}

/// The length that most rows have, and the rows that are longer. There are none unless that is two rows in three.
fn long_rows(lengths: &[i32]) -> (i32, Vec<usize>) {
    let mut counts = BTreeMap::new();
    lengths.iter().for_each(|&length| *counts.entry(length).or_insert(0) += 1);
    match counts.into_iter().find(|&(_, count)| 3 * count >= 2 * lengths.len() && count > 1) {
        Some((usual, _)) => (usual, (0..lengths.len()).filter(|&y| lengths[y] > usual).collect()),
        None => (0, Vec::new()),
    }
}

/// Whether row `y` ends in wall, one cell short of both its neighbours. A notch on both sides is meant.
fn lacks_a_cell(maze: &Maze, lengths: &[i32], y: usize) -> bool {
    let Some(&[above, own, below]) = lengths.get(y.wrapping_sub(1)..y + 2) else { return false };
    let is_wall = |x: i32, y: usize| maze.tile(Pos::new(x, y as i32)) == Tile::Wall;
    let left_wall = |y: usize| (0..own).find(|&x| is_wall(x, y));
    above == own + 1 && below == above && is_wall(own - 1, y) && left_wall(y) == left_wall(y - 1)
}
