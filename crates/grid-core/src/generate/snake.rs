//! Boards for Snake: empty ones, and seeded ones with obstacles.

use crate::{Grid, Maze, Pos, Problem, Rng, Settings, Tile};

/// A Snake board with `free_width` by `free_height` free cells and no obstacle.
///
/// If it is `walled`, a wall goes around those cells. If not, it wraps.
///
/// ```
/// let board = grid_core::generate::empty_board(30, 30, true)?;
/// assert_eq!((board.width(), board.height()), (32, 32));
/// # Ok::<(), grid_core::Problem>(())
/// ```
///
/// # Errors
/// If it has fewer than two free cells, or is past [`Maze::MAX_SIDE`].
pub fn empty_board(free_width: i32, free_height: i32, walled: bool) -> Result<Maze, Problem> {
    if free_width.min(free_height) < 1 || free_width.max(free_height) < 2 {
        return Err(Problem::error(format!("the board is too small: {free_width} x {free_height}"))
            .with_help("a snake and its food need two cells"));
    }
    let border = i32::from(walled);
    let [width, height] = [free_width, free_height].map(|side| i64::from(side) + i64::from(2 * border));
    Maze::check_size(width, height)?;
    let is_free = |pos: Pos| {
        (border..border + free_width).contains(&pos.x) && (border..border + free_height).contains(&pos.y)
    };
    let tiles =
        Grid::from_fn(width as i32, height as i32, |pos| if is_free(pos) { Tile::Dot } else { Tile::Wall });
    let settings = Settings::new().with("name", format!("Empty {free_width}x{free_height}"))?;
    Ok(Maze::new(tiles, settings).expect("the size was checked, and there is no ghost"))
}

/// A walled Snake board with pillars, which follow from `seed`.
///
/// # Errors
/// If the size leaves no room, or is past [`Maze::MAX_SIDE`].
pub fn snake(width: i32, height: i32, seed: u64) -> Result<Maze, Problem> {
    let board = empty_board(width.saturating_sub(2), height.saturating_sub(2), true)?;
    let gap = 4 + Rng::new(seed).below(3) as i32;
    let is_pillar = |at: i32, side: i32| at.min(side - 1 - at) % gap == 0 && (2 * at + 1 - side).abs() > 2;
    let tiles = Grid::from_fn(width, height, |pos| {
        if is_pillar(pos.x, width) && is_pillar(pos.y, height) { Tile::Wall } else { board.tile(pos) }
    });
    Ok(Maze::new(tiles, Settings::new()).expect("the size was checked, and there is no ghost"))
}

/// The board of an endless course at `level`.
pub(crate) fn snake_level(seed: u64, level: u32) -> Maze {
    let build = || -> Result<Maze, Problem> {
        let board = snake(30, 22, seed.wrapping_add(level.into()))?;
        Ok(board.with_settings(&Settings::new().with("snake.goal", 10)?))
    };
    build().expect("the size and the settings are in range")
}
