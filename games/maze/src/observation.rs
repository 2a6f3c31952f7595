//! What a bot that is another program sees of a maze. Fog hides from it what it hides from a person.

use grid_core::games::maze::{Escape, Ghost, Sight};
use grid_core::{Game, Tile};
use grid_term::Observation;
use serde_json::json;

const UNSEEN: char = '?';

pub fn of(game: &Escape) -> Observation<'_> {
    let maze = game.maze();
    let ghosts = || game.ghosts().iter().filter(|ghost| game.sight(ghost.cell()) == Sight::Visible);
    let ghost = |ghost: &Ghost| json!({"kind": ghost.kind().name(), "cell": ghost.cell(), "heading": ghost.heading()});
    let symbol = |cell| match maze.tile(cell) {
        _ if game.sight(cell) == Sight::Unknown => UNSEEN,
        lasting @ (Tile::Wall | Tile::Door | Tile::Exit) => lasting.symbol(),
        Tile::Dot if maze.count(Tile::Exit) == 0 => Tile::Exit.symbol(),
        _ => Tile::Floor.symbol(),
    };
    Observation {
        cell: game.player(),
        heading: game.heading(),
        legal: maze.map().exits(game.player()),
        symbol: Box::new(symbol),
        // Sight in fog, and a step.
        reach: 9,
        fields: json!({
            "ghosts": ghosts().map(Ghost::cell).collect::<Vec<_>>(),
            "ghost_states": ghosts().map(ghost).collect::<Vec<_>>(),
        }),
    }
}
