//! Openings in the outer wall that lead nowhere.

use super::places::Places;
use crate::path::Reach;
use crate::{Maze, Pos, Problem, Problems, Tile};

/// A problem for each opening that the player can reach and that is no tunnel, where that looks like a slip.
pub(super) fn check(maze: &Maze, places: &Places) -> Problems {
    let map = maze.map();
    let (right, bottom) = (maze.width() - 1, maze.height() - 1);
    let across = (0..=bottom).map(|y| (Pos::new(0, y), Pos::new(right, y)));
    let down = (0..=right).map(|x| (Pos::new(x, 0), Pos::new(x, bottom)));
    let mut openings: Vec<(Pos, Pos)> = across
        .chain(down)
        .flat_map(|(near, far)| [(near, far), (far, near)])
        .filter(|&(near, far)| {
            map.is_open(near) && if map.wraps() { !map.is_open(far) } else { places.is_padding(near) }
        })
        .collect();
    // A start or an exit in the outer wall is meant to be there.
    openings.retain(|&(near, _)| map.wraps() || !matches!(maze.tile(near), Tile::Player | Tile::Exit));
    if let Some(start) = maze.start().filter(|_| !openings.is_empty()) {
        let reach = Reach::new(map, [start]);
        openings.retain(|&(near, _)| reach.get(near).is_some());
    }
    openings.sort_by_key(|&(near, _)| (near.y, near.x));
    openings.dedup_by_key(|&mut (near, _)| if places.is_padding(near) { Pos::new(-1, near.y) } else { near });

    let (holes, tunnels): (Vec<_>, Vec<_>) =
        openings.into_iter().partition(|&(near, _)| places.is_padding(near));
    let mut problems = Problems::default();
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
