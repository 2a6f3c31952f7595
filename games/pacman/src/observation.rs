//! What a bot that is another program sees of Pac-Man.

use grid_core::games::pacman::{Ghost, Pacman};
use grid_core::{Game, Tile};
use grid_term::Observation;
use serde_json::json;

pub fn of(game: &Pacman) -> Observation<'_> {
    let ghost = |ghost: &Ghost| {
        json!({
            "kind": ghost.kind().name(),
            "cell": ghost.cell(),
            "heading": ghost.heading(),
            "state": ghost.state(),
            "frightened": ghost.is_frightened(),
        })
    };
    let tile = |cell| match game.maze().tile(cell) {
        lasting @ (Tile::Wall | Tile::Door | Tile::Slow | Tile::NoUp) => lasting,
        passage if passage.is_portal() || passage.one_way().is_some() => passage,
        _ => game.dot_at(cell).unwrap_or(Tile::Floor),
    };
    Observation {
        cell: game.player(),
        heading: game.heading(),
        legal: game.maze().map().exits(game.player()),
        symbol: Box::new(move |cell| tile(cell).symbol()),
        // A bot is asked in every cell, so a dot can go only next to the player.
        reach: 1,
        elsewhere: Vec::new(),
        fields: json!({
            "mode": game.mode(),
            "phase": game.phase(),
            "fright_ticks": game.fright_ticks_left(),
            "fruit": game.fruit().map(|(_, cell)| cell),
            "ghost_states": game.ghosts().iter().map(ghost).collect::<Vec<_>>(),
        }),
    }
}
