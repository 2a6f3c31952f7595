mod courses;
mod food;
mod modes;
mod moving;
mod properties;
mod starting;
mod two_players;

use super::*;
use crate::settings::Value;
use crate::{Dir, Settings};

/// `[snake]` settings, written as `length=3 heading=up`.
fn settings(text: &str) -> Settings {
    text.split_whitespace().fold(Settings::new(), |settings, pair| {
        let (key, word) = pair.split_once('=').unwrap();
        let value = word.parse::<i64>().map(Value::from).or(word.parse::<bool>().map(Value::from));
        let key = if key == "wrap" { key.to_owned() } else { format!("snake.{key}") };
        settings.with(&key, value.unwrap_or(word.into())).unwrap()
    })
}

/// A maze whose rows are separated by spaces.
fn board(picture: &str, rules: &str) -> Maze {
    Maze::from_picture(&picture.replace(' ', "\n")).unwrap().with_settings(&settings(rules))
}

/// A game for as many players as there are `P`s, with the food on the `F`.
fn game(picture: &str, rules: &str) -> Snake {
    let maze = board(picture, rules);
    let players = maze.count(crate::Tile::Player).max(1);
    let mut game = Snake::start(&Setup::new(maze.clone(), 1).with_players(players)).unwrap();
    maze.find(crate::Tile::Fruit).for_each(|cell| put_food(&mut game, cell));
    game
}

/// Draws the food again until it falls on `cell`.
fn put_food(game: &mut Snake, cell: impl Into<Pos>) {
    let cell = Some(cell.into());
    for _ in 0..100_000 {
        if game.food() == cell {
            return;
        }
        game.field.release(game.foods[0]);
        game.foods[0] = game.field.reserve(&mut game.rng).unwrap();
    }
    panic!("food never falls on {cell:?}");
}

fn key(letter: char) -> Option<Dir> {
    Dir::ALL.into_iter().find(|dir| dir.letter() == letter)
}

fn play(game: &mut Snake, letters: &str) {
    for letter in letters.chars() {
        game.tick(key(letter));
    }
}

fn cells(snake: &Body) -> Vec<(i32, i32)> {
    snake.cells().map(Into::into).collect()
}

/// A step that does not crash at once, if there is one, and more often than not toward the food.
fn careful_step(game: &Snake, player: usize, rng: &mut Rng) -> Option<Dir> {
    let snake = &game.snakes()[player];
    let mut safe: Vec<_> = game.maze().map().neighbours(snake.head()).collect();
    safe.retain(|&(dir, cell)| dir != snake.heading().opposite() && game.segment_at(cell).is_none());
    rng.shuffle(&mut safe);
    if rng.chance(70) {
        safe.sort_by_key(|&(_, cell)| game.food().map(|food| cell.manhattan(food)));
    }
    safe.first().map(|&(dir, _)| dir)
}
