//! Boards with no obstacles, whose size and wall the player can choose.

use grid_core::settings::Value;
use grid_core::{Maze, Pos, Problem, generate};
use grid_play::{MazeSize, PlayRequest, Playlist};

/// The free cells of a board that has no obstacle, and either a whole wall round it or none.
pub fn empty_size(board: &Maze) -> Option<(i32, i32)> {
    let (map, border) = (board.map(), i32::from(!board.map().is_open(Pos::new(0, 0))));
    let (width, height) = (board.width() - 2 * border, board.height() - 2 * border);
    let is_inside =
        |pos: Pos| (border..border + width).contains(&pos.x) && (border..border + height).contains(&pos.y);
    (map.is_reversible() && map.positions().all(|pos| map.is_open(pos) == is_inside(pos)))
        .then_some((width, height))
}

pub fn is_empty(board: &Maze) -> bool {
    empty_size(board).is_some()
}

pub fn has_open_edges(board: &Maze) -> bool {
    let (map, right, bottom) = (board.map(), board.width() - 1, board.height() - 1);
    (0..=bottom).any(|y| map.is_open(Pos::new(0, y)) && map.is_open(Pos::new(right, y)))
        || (0..=right).any(|x| map.is_open(Pos::new(x, 0)) && map.is_open(Pos::new(x, bottom)))
}

/// Whether a snake can leave by one edge and come back by another.
pub fn wraps(board: &Maze) -> bool {
    board.map().wraps() && has_open_edges(board)
}

/// The empty board that the options ask for, if they do. One that was chosen in the menu lends it its rules.
pub fn of_request(request: &PlayRequest) -> Result<Option<Playlist>, Problem> {
    let chosen = request.playlist.as_ref().filter(|chosen| chosen.progress_id.is_none());
    let model =
        chosen.and_then(|chosen| chosen.get(1)?.maze()).and_then(|board| Some((board, empty_size(board)?)));
    let wraps_now = model.is_some_and(|(board, _)| wraps(board));
    let should_wrap = request.rules.get("wrap").map_or(wraps_now, |wrap| *wrap == Value::Flag(true));
    let wall = if should_wrap { 0 } else { 2 };
    let (width, height) = match (request.size, model) {
        (Some(MazeSize::Cells(width, height)), _) => (width, height),
        (Some(MazeSize::Window), _) => ((request.room.0 - wall).max(4), (request.room.1 - wall).max(4)),
        // The menu's Wrap row takes the wall off, or adds one. The flags leave a named board's cells alone.
        (None, Some((_, size))) if request.is_from_menu && wraps_now != should_wrap => size,
        _ => return Ok(None),
    };
    let (mut board, mut title) =
        (generate::empty_board(width, height, !should_wrap)?, format!("{width} x {height}"));
    if let Some(((model, _), chosen)) = model.zip(chosen) {
        (board, title) = (board.with_settings(model.settings()), format!("{}, {title}", chosen.title));
    }
    Ok(Some(Playlist::of_maze(request.spec, &title, board)))
}
