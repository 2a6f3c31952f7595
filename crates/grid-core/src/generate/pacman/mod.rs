//! Pac-Man mazes. Small wall pieces are packed into the cells of half a maze, the seams between them become
//! corridors, and the half is mirrored. A seam never just stops, so there is no dead end to repair.

mod lattice;
mod paint;
mod plan;
mod shapes;

use lattice::Lattice;
use plan::FloorPlan;

use crate::settings::keys;
use crate::{Maze, Problem, Rng, Settings};

/// Nine cells by six, the most that fit 80 x 24 beside the score panel.
const DEFAULT_SIZE: (i32, i32) = (30, 23);
/// The best of several plans is kept. They hold about this many cells together, so a large maze gets only one.
const CELL_BUDGET: i32 = 720;

/// A Pac-Man maze of 30 x 23 tiles, the same for a seed on every platform.
///
/// It is mirrored and connected, with no dead end and with corridors one tile wide. It has four ghosts and their
/// house, four pellets near the corners, and one or two tunnels.
///
/// ```
/// use grid_core::{Tile, generate};
///
/// let maze = generate::pacman(42);
/// assert_eq!(maze.name(), Some("Random maze 42"));
/// assert_eq!(maze.count(Tile::Pellet), 4);
/// ```
#[must_use]
pub fn pacman(seed: u64) -> Maze {
    build(DEFAULT_SIZE.0, DEFAULT_SIZE.1, seed)
}

/// As [`pacman`], but of exactly `width` x `height` tiles. The time is linear in the area.
///
/// # Errors
/// If the size is under 18 x 13, or a side is over [`Maze::MAX_SIDE`].
pub fn pacman_sized(width: i32, height: i32, seed: u64) -> Result<Maze, Problem> {
    let (least_width, least_height) = Lattice::LEAST_SIZE;
    if width < least_width || height < least_height {
        return Err(Problem::error(format!("{width} x {height} is too small for a Pac-Man maze"))
            .with_help(format!("the least size is {least_width} x {least_height}")));
    }
    crate::grid::check_size(width.into(), height.into())?;
    Ok(build(width, height, seed))
}

fn build(width: i32, height: i32, seed: u64) -> Maze {
    let mut rng = Rng::new(seed);
    let color = keys::COLORS[rng.below(8) as usize];
    let lattice = Lattice::new(width, height, &mut rng);
    let frame = FloorPlan::frame(&lattice, &mut rng);
    let shapes = shapes::all();
    let plan = (0..(CELL_BUDGET / (lattice.columns() * lattice.rows())).max(1))
        .map(|_| frame.clone().packed(&shapes, &mut rng))
        .min_by_key(FloorPlan::flaws)
        .expect("there is at least one plan");
    let settings = Settings::new()
        .with(keys::NAME.setting.key(), format!("Random maze {seed}"))
        .and_then(|settings| settings.with(keys::COLOR.setting.key(), color))
        .expect("the colour is one of the choices");
    Maze::new(paint::tiles(&lattice, &plan), settings).expect("the size is within the limits")
}

/// A number from `least` to `most`, both included.
fn between(rng: &mut Rng, least: i32, most: i32) -> i32 {
    least + rng.below((most - least + 1) as u32) as i32
}
