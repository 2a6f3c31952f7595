//! What a bot that is another program sees of Snake.

use grid_core::games::snake::{Body, Bonus, Snake};
use grid_core::{Game, Tile};
use grid_term::Observation;
use serde_json::json;

pub fn of(game: &Snake, player: usize) -> Observation<'_> {
    let snake = |snake: &Body| {
        json!({
            "body": snake.cells().collect::<Vec<_>>(),
            "heading": snake.heading(),
            "length": snake.length(),
            "score": snake.score(),
        })
    };
    let (map, own) = (game.maze().map(), &game.snakes()[player]);
    let tile = |cell| match game.maze().tile(cell) {
        passage if passage.is_portal() || passage.one_way().is_some() => passage,
        _ if map.is_open(cell) => Tile::Floor,
        _ => Tile::Wall,
    };
    Observation {
        cell: own.head(),
        heading: own.heading(),
        legal: map.exits(own.head()).without(own.heading().opposite()),
        symbol: Box::new(move |cell| tile(cell).symbol()),
        reach: 0,
        elsewhere: Vec::new(),
        fields: json!({
            "you": player,
            "snakes": game.snakes().iter().map(snake).collect::<Vec<_>>(),
            "bonus_steps": game.bonus().map(Bonus::steps_left),
            "foods_left": game.goal().map(|goal| goal.saturating_sub(game.eaten())),
            "self_collision": game.rules().self_collision(),
            "tail_is_solid": game.rules().tail_is_solid(),
        }),
    }
}
