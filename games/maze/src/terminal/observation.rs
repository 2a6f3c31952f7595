//! What a bot that is another program sees of a maze. Fog hides from it what it hides from a person.

use grid_core::games::maze::{Escape, Event, Ghost, Sight};
use grid_core::{Game, KeyColor, Tile};
use grid_term::Observation;
use serde_json::json;

const UNSEEN: char = '?';

pub fn of(game: &Escape) -> Observation<'_> {
    let maze = game.maze();
    let ghosts = || game.ghosts().iter().filter(|ghost| game.sight(ghost.cell()) == Sight::Visible);
    let ghost = |ghost: &Ghost| json!({"kind": ghost.kind().name(), "cell": ghost.cell(), "heading": ghost.heading()});
    let symbol = |cell| match game.tile_at(cell) {
        _ if game.sight(cell) == Sight::Unknown => UNSEEN,
        lasting @ (Tile::Wall | Tile::Door | Tile::Exit) => lasting.symbol(),
        piece if piece.is_puzzle() || piece.is_portal() || piece.one_way().is_some() => piece.symbol(),
        Tile::Dot if maze.count(Tile::Exit) == 0 => Tile::Exit.symbol(),
        _ => Tile::Floor.symbol(),
    };
    // A key takes every key and lock of its colour off the board, however far away.
    let taken = maze
        .tile(game.player())
        .key()
        .filter(|_| game.events().iter().any(|event| matches!(event, Event::KeyTaken { .. })));
    let opened = taken.into_iter().flat_map(|color| maze.find(color.key()).chain(maze.find(color.lock())));
    let passed = game.last_path().iter().copied().filter(|_| game.last_path().len() > 2);
    Observation {
        cell: game.player(),
        heading: game.heading(),
        legal: game.exits(),
        symbol: Box::new(symbol),
        // Sight in fog, and a step.
        reach: 9,
        elsewhere: opened.chain(passed).collect(),
        fields: json!({
            "keys": KeyColor::ALL.iter().filter(|&&color| game.has_key(color)).collect::<Vec<_>>(),
            "gems_left": game.gems_left(),
            "ghosts": ghosts().map(Ghost::cell).collect::<Vec<_>>(),
            "ghost_states": ghosts().map(ghost).collect::<Vec<_>>(),
        }),
    }
}
