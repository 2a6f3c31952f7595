//! Snake's daily challenge. A date's board and rules never change, since people compare their scores on it.

use grid_core::{Maze, Settings, generate};
use grid_term::Failure;

/// Ninety seconds on a generated board, with one of three twists.
pub fn board(date: u64) -> Result<Maze, Failure> {
    let rules = Settings::new().with("snake.seconds", 90)?.with("snake.step_ms", 115)?;
    let rules = match date % 3 {
        0 => rules.with("snake.foods", 5),
        1 => rules.with("snake.foods", 2)?.with("snake.walls", true),
        _ => rules.with("snake.foods", 2)?.with("snake.poison", 9),
    };
    Ok(generate::snake(30, 22, date)?.with_settings(&rules?))
}
