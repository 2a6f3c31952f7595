//! What a bot that is another program sees of Pac-Man.

use grid_core::games::pacman::{Ghost, Pacman};
use grid_core::{Game, Tile};
use grid_term::Observation;
use serde_json::json;

pub fn of(game: &Pacman, player: usize) -> Observation<'_> {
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
    let map = game.maze().map();
    let (cell, heading, legal) = match game.ghosts().first().filter(|_| player != game.runner()) {
        Some(own) => (own.cell(), own.heading(), map.exits(own.cell()).without(own.heading().opposite())),
        None => (game.player(), game.heading(), map.exits(game.player())),
    };
    let can_refill = game.time_left().is_some() || game.players() > 1;
    Observation {
        cell,
        heading,
        legal,
        symbol: Box::new(move |cell| tile(cell).symbol()),
        // A bot is asked in every cell, so a dot can go only next to Pac-Man. It can come back anywhere.
        reach: if can_refill { map.width().max(map.height()) } else { 1 },
        elsewhere: Vec::new(),
        fields: json!({
            "you": player,
            "runner": game.runner(),
            "pacman": game.player(),
            "ms_left": game.time_left().map(|time| time.as_millis() as u64),
            "mode": game.mode(),
            "phase": game.phase(),
            "fright_ticks": game.fright_ticks_left(),
            "fruit": game.fruit().map(|(_, cell)| cell),
            "ghost_states": game.ghosts().iter().map(ghost).collect::<Vec<_>>(),
        }),
    }
}
