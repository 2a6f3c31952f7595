//! The three games share one maze folder, so a maze that this one cannot play may be sound.

use grid_core::games::maze::Escape;
use grid_core::games::pacman::Pacman;
use grid_core::games::snake::Snake;
use grid_core::{Game, Maze, Tile};

/// The program that `maze` was made for, if that is another than `G` and can play it.
pub(super) fn of<G: Game>(maze: &Maze) -> Option<&'static str> {
    let has_section =
        |game: &str| maze.settings().iter().any(|(it, _)| it.key().split('.').next() == Some(game));
    let has = |tile| maze.count(tile) > 0;
    // Snake can play almost anything, so it is not asked about a maze that looks like another's.
    let (game, problems) = match () {
        () if has_section(G::NAME) => return None,
        () if has_section(Snake::NAME) => (Snake::NAME, Snake::check(maze)),
        () if has(Tile::Exit) || has_section(Escape::NAME) => (Escape::NAME, Escape::check(maze)),
        () if has(Tile::Dot) || has(Tile::Pellet) || has(Tile::Ghost) => (Pacman::NAME, Pacman::check(maze)),
        () => (Snake::NAME, Snake::check(maze)),
    };
    (game != G::NAME && !problems.has_errors()).then_some(game)
}
