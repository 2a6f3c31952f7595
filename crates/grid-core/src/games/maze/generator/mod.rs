//! Small puzzles from a seed: rooms of ice are changed a cell at a time, and the changes that rate well are kept.
//!
//! People compare their results on these, so a seed must give the same puzzle in every release.

mod layout;
mod rating;

use self::layout::Layout;
use self::rating::Rating;
use super::Solution;
use crate::path::Reach;
use crate::settings::keys;
use crate::{Grid, Maze, Pos, Rng, Settings, Tile};

/// How much a change may lower the score at first. That falls to nothing, as in simulated annealing.
const FIRST_TOLERANCE: i32 = 14;
/// A patch of ice of up to so many cells becomes floor if it does not matter. A larger one spoils the layout.
const MAX_REMOVABLE_ICE: usize = 5;

/// How hard a [generated puzzle](generate_puzzle) is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// Two rooms, and a par from 8 to 13.
    Easy,
    /// Three rooms with one or two locks, and a par from 15 to 24.
    Medium,
    /// Four rooms with two or three locks, and a par from 26 to 42.
    Hard,
}

impl Difficulty {
    /// Every difficulty, the easiest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard];

    /// `easy`, `medium` or `hard`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    const fn pars(self) -> (i32, i32) {
        [(8, 13), (15, 24), (26, 42)][self as usize]
    }
}

/// A small puzzle of ice, keys, arrows and portals.
///
/// Par would be another without any one key, lock, arrow, pair of portals or patch of ice. A player who always heads
/// for the nearest key, and then for the exit, does not get out.
///
/// ```
/// use grid_core::games::maze::{Difficulty, Solution, generate_puzzle};
///
/// let way = Solution::find(&generate_puzzle(7, Difficulty::Easy))?;
/// assert!((8..=13).contains(&way.moves().len()));
/// # Ok::<(), grid_core::Problem>(())
/// ```
#[must_use]
pub fn generate_puzzle(seed: u64, difficulty: Difficulty) -> Maze {
    let mut rng = Rng::with_stream(seed, difficulty as u64);
    let color = keys::COLORS[[0, 2, 4, 6, 7, 8][rng.below(6) as usize]];
    let settings = Settings::new().with(keys::COLOR.setting.key(), color).expect("it is a colour");
    let (shortest, longest) = difficulty.pars();
    loop {
        let wanted_par = longest - rng.below((longest - shortest) as u32 * 3 / 4) as i32;
        let layout = improve(Layout::new(difficulty, &mut rng), wanted_par, &mut rng);
        if let Some(maze) = layout.and_then(|layout| approved(&layout, difficulty)) {
            return maze.with_settings(&settings);
        }
    }
}

/// Gives up on a layout that is slow to become winnable.
fn improve(mut layout: Layout, wanted_par: i32, rng: &mut Rng) -> Option<Layout> {
    let (changes, mut score) = (60 * wanted_par, i32::MIN / 2);
    for left in (0..changes).rev() {
        let changed = layout.changed(rng);
        if let Some(new) = rating::score(&changed, wanted_par, score - FIRST_TOLERANCE * left / changes) {
            (layout, score) = (changed, new);
        }
        if score <= rating::UNSOLVED && left < changes * 4 / 5 {
            return None;
        }
    }
    Some(layout)
}

/// The maze of `layout`, if it is tricky and the solver finds that all in it matters.
fn approved(layout: &Layout, difficulty: Difficulty) -> Option<Maze> {
    let open = Maze::new(layout.tiles(), Settings::new()).ok()?;
    // What rocks have shut in is rock too.
    let reach = Reach::new(open.map(), open.start());
    let mut maze =
        with_tile(&open, open.map().positions().filter(|&cell| reach.get(cell).is_none()), Tile::Wall);
    let par_of = |maze: &Maze| Solution::find(maze).ok().map(|way| way.moves().len() as i32);
    let (shortest, longest) = difficulty.pars();
    let par = par_of(&maze).filter(|par| (shortest..=longest).contains(par))?;
    for scrap in ice_patches(&maze).into_iter().filter(|patch| patch.len() <= MAX_REMOVABLE_ICE) {
        let thawed = with_tile(&maze, scrap, Tile::Floor);
        if par_of(&thawed) == Some(par) {
            maze = thawed;
        }
    }
    let pieces = layout.special_pieces().map(|piece| layout.cells_of(piece).collect());
    let matters = |cells: Vec<Pos>| {
        cells.iter().all(|&cell| maze.map().is_open(cell))
            && par_of(&with_tile(&maze, cells, Tile::Floor)) != Some(par)
    };
    (Rating::of(maze.tiles(), layout.pieces()).is_tricky() && pieces.chain(ice_patches(&maze)).all(matters))
        .then_some(maze)
}

fn with_tile(maze: &Maze, cells: impl IntoIterator<Item = Pos>, tile: Tile) -> Maze {
    let mut tiles: Grid<Tile> = maze.tiles().clone();
    cells.into_iter().for_each(|cell| tiles[cell] = tile);
    Maze::new(tiles, Settings::new()).expect("it was a maze before")
}

fn ice_patches(maze: &Maze) -> Vec<Vec<Pos>> {
    let ice = maze.map().with_walls(|cell| maze.tile(cell) != Tile::Ice);
    let mut patches: Vec<Vec<Pos>> = Vec::new();
    for cell in maze.find(Tile::Ice) {
        if !patches.iter().any(|patch| patch.contains(&cell)) {
            patches.push(Reach::new(&ice, [cell]).reached().collect());
        }
    }
    patches
}
