//! A ghost of your own in our Pac-Man: it waits at the next junction on the player's way.
//!
//! `cargo run --example own_ghost`

use grid_core::bots::{Bot, Random};
use grid_core::chase::{Chaser, View};
use grid_core::games::pacman::{Event, Pacman};
use grid_core::{Game, Pos, Problems, generate};

#[derive(Debug)]
struct Gatekeeper;

impl Chaser for Gatekeeper {
    fn target(&self, view: &View) -> Pos {
        let map = view.map();
        let mut ahead = map.ray(view.player(), view.player_heading());
        ahead.find(|&cell| map.exits(cell).len() > 2).unwrap_or(view.player())
    }
}

fn main() -> Result<(), Problems> {
    let mut game = Pacman::new(&generate::pacman(1), 7)?;
    game.set_chaser(0, Gatekeeper);
    let mut player = Random::new(7);
    while !game.is_over() {
        for event in game.tick(player.steer(&game)) {
            if let Event::Caught { ghost, cell, .. } = event {
                println!(
                    "{} caught the player at {cell}.",
                    if *ghost == 0 { "The gatekeeper" } else { "Another ghost" }
                );
            }
        }
    }
    println!("{} points.", game.score());
    Ok(())
}
