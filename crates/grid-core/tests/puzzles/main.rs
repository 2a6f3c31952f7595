//! Portals, one-way cells, keys, gems and ice, as a user of the library meets them.
#![cfg(feature = "games")]

mod arcade;
#[cfg(feature = "formats")]
mod built_in;
mod generated;
mod meetings;
mod messages;
mod rules;
mod solving;

use grid_core::games::maze::Escape;
use grid_core::{Dir, Game, Maze, Rng};

fn maze(picture: &str) -> Maze {
    Maze::from_picture(picture).unwrap()
}

fn played(maze: &Maze, moves: impl IntoIterator<Item = Dir>) -> Escape {
    let mut game = Escape::new(maze, 0).unwrap();
    moves.into_iter().for_each(|dir| _ = game.tick(dir));
    game
}

fn dirs(letters: &str) -> impl Iterator<Item = Dir> + '_ {
    letters.chars().map(|letter| Dir::ALL.into_iter().find(|dir| dir.letter() == letter).unwrap())
}

/// Rows of 4 to 9 cells drawn from `fill`, with each of `once` in a cell of its own, and up to four pairs of portals.
fn random_rows(rng: &mut Rng, fill: &str, once: &str) -> Vec<String> {
    let (width, height) = (4 + rng.below(6) as usize, 4 + rng.below(6) as usize);
    let mut cells: Vec<u8> = once.bytes().chain("11223344".bytes().take(2 * rng.below(5) as usize)).collect();
    cells.resize_with(width * height, || *rng.pick(fill.as_bytes()).unwrap());
    rng.shuffle(&mut cells);
    cells.chunks(width).map(|row| String::from_utf8(row.to_vec()).unwrap()).collect()
}
