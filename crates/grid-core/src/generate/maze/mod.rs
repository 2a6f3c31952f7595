//! Mazes to find the way out of: rooms on a lattice, joined by one of several algorithms.

mod backtracker;
mod division;
mod kruskal;
mod locks;
mod prim;
mod rooms;
#[cfg(test)]
mod tests;
mod wilson;

use self::rooms::Rooms;
use crate::path::Distances;
use crate::settings::keys;
use crate::{Grid, KeyColor, Map, Maze, Pos, Problem, Rng, Settings, Tile};

/// A way of making a maze. Each has a look of its own.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Algorithm {
    /// Depth first: long winding corridors, and few dead ends.
    #[default]
    Backtracker,
    /// Loop-erased random walks: every possible maze is equally likely.
    Wilson,
    /// Grows outward from one room: direct routes, and many short dead ends.
    Prim,
    /// Opens walls in a random order: an even texture of short dead ends.
    Kruskal,
    /// Recursive division: long straight walls, and boxes within boxes.
    Division,
}

impl Algorithm {
    /// Every algorithm.
    pub const ALL: &[Self] = &[Self::Backtracker, Self::Wilson, Self::Prim, Self::Kruskal, Self::Division];

    /// Its lower-case name.
    #[must_use]
    pub const fn name(self) -> &'static str {
        ["backtracker", "wilson", "prim", "kruskal", "division"][self as usize]
    }

    /// The algorithm with this name, in any letter case.
    #[must_use]
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|algorithm| algorithm.name().eq_ignore_ascii_case(name))
    }

    fn carve(self, rooms: &mut Rooms, rng: &mut Rng) {
        match self {
            Self::Backtracker => backtracker::carve(rooms, rng),
            Self::Wilson => wilson::carve(rooms, rng),
            Self::Prim => prim::carve(rooms, rng),
            Self::Kruskal => kruskal::carve(rooms, rng),
            Self::Division => division::carve(rooms, rng),
        }
    }
}

/// What kind of maze [`maze`] makes. The default is the backtracker, with no loop.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default))]
pub struct MazeOptions {
    algorithm: Algorithm,
    braid: u32,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "is_zero"))]
    keys: usize,
}

#[cfg(feature = "serde")]
const fn is_zero(number: &usize) -> bool {
    *number == 0
}

impl MazeOptions {
    /// Another algorithm.
    #[must_use]
    pub const fn with_algorithm(mut self, algorithm: Algorithm) -> Self {
        self.algorithm = algorithm;
        self
    }

    /// Opens each dead end into a loop with this chance in a hundred. From 100 up, all of them.
    #[must_use]
    pub const fn with_braid(mut self, percent: u32) -> Self {
        self.braid = percent;
        self
    }

    /// Puts so many locks across the way out, up to four. Each one's key lies before it, so the maze can be won,
    /// and no loop leads round one.
    #[must_use]
    pub const fn with_keys(mut self, keys: usize) -> Self {
        self.keys = keys;
        self
    }
}

/// A maze of exactly this size, with a start and an exit far apart. An even side has a double wall at its end.
///
/// Without braid there is exactly one way between any two cells.
///
/// ```
/// use grid_core::generate::{self, Algorithm, MazeOptions};
///
/// let maze = generate::maze(41, 21, 7, &MazeOptions::default().with_algorithm(Algorithm::Prim))?;
/// assert_eq!((maze.width(), maze.height(), maze.goals().count()), (41, 21, 1));
/// # Ok::<(), grid_core::Problem>(())
/// ```
///
/// # Errors
/// If it is smaller than 5 x 3 or 3 x 5, or a side is past [`Maze::MAX_SIDE`], or it cannot hold the keys.
pub fn maze(width: i32, height: i32, seed: u64, options: &MazeOptions) -> Result<Maze, Problem> {
    if width.min(height) < 3 || width.max(height) < 5 {
        return Err(Problem::error(format!("{width} x {height} is too small for a maze"))
            .with_help("a start, an exit and their walls need 5 x 3 or 3 x 5"));
    }
    crate::grid::check_size(width.into(), height.into())?;
    if options.keys > 0 {
        return build_locked(width, height, &mut Rng::new(seed), options);
    }
    Ok(build(width, height, &mut Rng::new(seed), options, Settings::new()))
}

/// One of the endless levels, which grow and take the algorithms and the colours in turn.
pub(crate) fn maze_level(seed: u64, level: u32) -> Maze {
    const LARGEST: u32 = 33;
    let growth = level.clamp(1, LARGEST) as i32;
    let turn = level as usize;
    // The first level after the three classic ones takes the first algorithm.
    let algorithm = Algorithm::ALL[(turn % Algorithm::ALL.len() + 1) % Algorithm::ALL.len()];
    let settings = Settings::new()
        .with(keys::NAME.setting.key(), format!("Level {level}"))
        .and_then(|settings| settings.with(keys::COLOR.setting.key(), keys::COLORS[turn % 9]))
        .expect("these are a name and a colour");
    let options = MazeOptions::default().with_algorithm(algorithm);
    build(3 + 6 * growth, 5 + 4 * growth, &mut Rng::with_stream(seed, level.into()), &options, settings)
}

fn build(width: i32, height: i32, rng: &mut Rng, options: &MazeOptions, settings: Settings) -> Maze {
    let mut rooms = Rooms::new((width - 1) / 2, (height - 1) / 2);
    options.algorithm.carve(&mut rooms, rng);
    if options.braid > 0 {
        rooms.braid(options.braid, rng);
    }
    with_ends(rooms.into_tiles(width, height), settings)
}

fn build_locked(width: i32, height: i32, rng: &mut Rng, options: &MazeOptions) -> Result<Maze, Problem> {
    if options.keys > KeyColor::ALL.len() {
        return Err(
            Problem::error(format!("too many keys: {}", options.keys)).with_help("there are four colours")
        );
    }
    let mut rooms = Rooms::new((width - 1) / 2, (height - 1) / 2);
    options.algorithm.carve(&mut rooms, rng);
    let plain = with_ends(rooms.clone().into_tiles(width, height), Settings::new());
    let mut tiles = locks::add(&plain, options.keys)?;
    if options.braid > 0 {
        rooms.braid(options.braid, rng);
        locks::braid(&mut tiles, &rooms.into_tiles(width, height), &plain);
    }
    Ok(Maze::new(tiles, Settings::new()).expect("the size was checked"))
}

fn with_ends(mut tiles: Grid<Tile>, settings: Settings) -> Maze {
    let (start, exit) = far_apart(&tiles);
    (tiles[start], tiles[exit]) = (Tile::Player, Tile::Exit);
    Maze::new(tiles, settings).expect("the size was checked")
}

/// Two rooms that are far apart both to walk and to look at, the left one first.
fn far_apart(tiles: &Grid<Tile>) -> (Pos, Pos) {
    let map = Map::from_fn(tiles.width(), tiles.height(), |pos| tiles[pos].terrain());
    let mut field = Distances::to(&map, []);
    let mut farthest_from = |from: Pos| {
        field.retarget([from]);
        // The walk counts for more than the look.
        let remoteness =
            |&room: &Pos| u64::from(field.get(room).unwrap_or(0)).pow(2) * u64::from(room.manhattan(from));
        let row = |y| (0..(tiles.width() - 1) / 2).map(move |x| rooms::cell(Pos::new(x, y)));
        (0..(tiles.height() - 1) / 2).flat_map(row).max_by_key(remoteness).unwrap_or(from)
    };
    let one = farthest_from(Pos::new(1, 1));
    let other = farthest_from(one);
    (one.min(other), one.max(other))
}
