//! A Pac-Man bot of your own: it goes for the nearest dot, on a map where danger is a wall.
//!
//! `cargo run --example own_bot`

use grid_core::bots::Bot;
use grid_core::games::pacman::{Ghost, GhostState, Pacman};
use grid_core::path::Distances;
use grid_core::{Dir, Game, Problems, generate};

struct Wary;

impl Bot<Pacman> for Wary {
    fn steer(&mut self, game: &Pacman) -> Option<Dir> {
        let (map, here) = (game.maze().map(), game.player());
        let is_threat = |ghost: &&Ghost| ghost.state() == GhostState::Hunting && !ghost.is_frightened();
        let danger = Distances::to(map, game.ghosts().iter().filter(is_threat).map(Ghost::cell));
        let safe = map.with_walls(|cell| cell != here && danger.get(cell).is_some_and(|moves| moves < 3));
        let flee = || map.neighbours(here).max_by_key(|&(_, cell)| danger.get(cell)).map(|(dir, _)| dir);
        Distances::to(&safe, game.dots()).downhill(here).or_else(flee)
    }
}

fn main() -> Result<(), Problems> {
    let mut game = Pacman::new(&generate::pacman(1), 7)?;
    while !game.is_over() && game.level() < 3 {
        game.tick(Wary.steer(&game));
    }
    println!("{} points, on level {}.", game.score(), game.level());
    Ok(())
}
