//! What a bot that is another program sees of Snake.

use grid_core::games::snake::{Body, Bonus, Event, Snake};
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
    let new_wall =
        |event: &Event| if let Event::WallAppeared { cell, .. } = *event { Some(cell) } else { None };
    Observation {
        cell: own.head(),
        heading: own.heading(),
        legal: map.exits(own.head()).without(own.heading().opposite()),
        symbol: Box::new(move |cell| tile(cell).symbol()),
        reach: 0,
        elsewhere: game.events().iter().filter_map(new_wall).collect(),
        fields: json!({
            "you": player,
            "snakes": game.snakes().iter().map(snake).collect::<Vec<_>>(),
            "foods": game.foods(),
            "poison": game.poison(),
            "ms_left": game.time_left().map(|time| time.as_millis() as u64),
            "bonus_steps": game.bonus().map(Bonus::steps_left),
            "foods_left": game.goal().map(|goal| goal.saturating_sub(game.eaten())),
            "self_collision": game.rules().self_collision(),
            "tail_is_solid": game.rules().tail_is_solid(),
        }),
    }
}
