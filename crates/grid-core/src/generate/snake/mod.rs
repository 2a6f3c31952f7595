//! Boards for Snake: empty ones, and seeded ones with obstacles.

mod obstacles;
#[cfg(test)]
mod tests;

use crate::settings::keys;
use crate::{Grid, Maze, Pos, Problem, Rng, Settings, Tile};
use obstacles::Quarter;

/// The shortest side that has room for an obstacle and a lane around it.
const MIN_SIDE: i32 = 10;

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
    crate::grid::check_size(width, height)?;
    let is_free = |pos: Pos| {
        (border..border + free_width).contains(&pos.x) && (border..border + free_height).contains(&pos.y)
    };
    let tiles =
        Grid::from_fn(width as i32, height as i32, |pos| if is_free(pos) { Tile::Dot } else { Tile::Wall });
    let settings = Settings::new().with("name", format!("Empty {free_width}x{free_height}"))?;
    Ok(Maze::new(tiles, settings).expect("the size was checked, and there is no ghost"))
}

/// A Snake board with obstacles, `width` by `height` with its wall, which is the same in all four quarters.
///
/// Every lane is at least two cells wide, so it has no dead end, and no cell is sealed. It has a start for each of two
/// players, and may have tunnels.
///
/// ```
/// use grid_core::{Game, games::snake::Snake, generate};
///
/// let board = generate::snake(30, 22, 7)?;
/// assert!(Snake::check(&board).is_empty());
/// # Ok::<(), grid_core::Problem>(())
/// ```
///
/// # Errors
/// If a side is under 10, or past [`Maze::MAX_SIDE`].
pub fn snake(width: i32, height: i32, seed: u64) -> Result<Maze, Problem> {
    if width.min(height) < MIN_SIDE {
        return Err(Problem::error(format!("the board is too small for obstacles: {width} x {height}"))
            .with_help(format!("use at least {MIN_SIDE} x {MIN_SIDE}")));
    }
    crate::grid::check_size(width.into(), height.into())?;
    let settings = Settings::new().with("name", format!("Board {seed}"))?.with("snake.step_ms", 130)?;
    with_obstacles(width, height, 12, settings, &mut Rng::new(seed))
}

/// The board of an endless course at `level`. Up to level 11, each is fuller, faster and longer than the one before.
pub(crate) fn snake_level(seed: u64, level: u32) -> Maze {
    let rank = level.saturating_sub(1).min(10);
    let build = || {
        let settings = Settings::new()
            .with("name", format!("Board {level}"))?
            .with("snake.step_ms", 135 - 5 * rank)?
            .with("snake.goal", 10 + rank)?
            .with("snake.countdown", 2)?;
        with_obstacles(30, 22, 5 + rank, settings, &mut Rng::with_stream(seed, level.into()))
    };
    build().expect("the settings are in range")
}

/// A board of a checked size, with obstacles on about `percent` of it.
fn with_obstacles(
    width: i32,
    height: i32,
    percent: u32,
    settings: Settings,
    rng: &mut Rng,
) -> Result<Maze, Problem> {
    let settings = settings
        .with("color", keys::COLORS[rng.below(8) as usize])?
        .with("snake.speed_up", 1)?
        .with("snake.bonus_every", 5)?;
    let quarter = Quarter::new(width, height, percent, rng);
    // The lane inside the wall is always clear.
    let starts = [Pos::new(4, 2), Pos::new(width - 5, height - 3)];
    let tiles = Grid::from_fn(width, height, |pos| match quarter.is_wall(pos) {
        true => Tile::Wall,
        false if starts.contains(&pos) => Tile::Player,
        false => Tile::Dot,
    });
    Ok(Maze::new(tiles, settings).expect("the size was checked, and there is no ghost"))
}
