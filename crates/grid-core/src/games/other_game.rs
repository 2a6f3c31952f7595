//! The three games share one maze folder, so a maze that this one cannot play may be sound.

use super::maze::Escape;
use super::pacman::Pacman;
use super::snake::Snake;
use crate::{Game, Maze, Tile};

/// The game that `maze` was made for, if that is another than `own` and can play it. It is no part of the API.
#[doc(hidden)]
#[must_use]
pub fn other_game(maze: &Maze, own: &str) -> Option<&'static str> {
    let has_section =
        |game: &str| maze.settings().iter().any(|(it, _)| it.key().split('.').next() == Some(game));
    let has = |tile| maze.count(tile) > 0;
    // Snake can play almost anything, so it is not asked about a maze that looks like another's.
    let (game, problems) = match () {
        () if has_section(own) => return None,
        () if has_section(Snake::NAME) => (Snake::NAME, Snake::check(maze)),
        () if has(Tile::Exit) || has_section(Escape::NAME) => (Escape::NAME, Escape::check(maze)),
        () if has(Tile::Dot) || has(Tile::Pellet) || has(Tile::Ghost) => (Pacman::NAME, Pacman::check(maze)),
        () => (Snake::NAME, Snake::check(maze)),
    };
    (game != own && !problems.has_errors()).then_some(game)
}
