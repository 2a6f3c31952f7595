//! Invariants of any board, rules and keys, each checked against a plain recount.

use super::*;
use crate::path::Distances;
use crate::{Grid, Tile};

fn any_setup(rng: &mut Rng) -> Setup {
    let (width, height) = (1 + rng.below(9) as i32, 1 + rng.below(7) as i32);
    let tiles = Grid::from_fn(width, height, |_| match rng.below(40) {
        0 => Tile::Player,
        1..6 => Tile::Wall,
        _ => Tile::Floor,
    });
    let mut rules = format!("length={} growth={} ", 1 + rng.below(8), 1 + rng.below(3));
    rules += &format!("bonus_every={} bonus_steps={} ", 1 + rng.below(4), 1 + rng.below(9));
    rules += rng.pick(&["heading=auto", "heading=sideways", "heading=up"]).unwrap();
    for flag in ["wrap", "self_collision", "tail_is_solid", "food_apart"] {
        rules += &format!(" {flag}={}", rng.chance(50));
    }
    let maze = Maze::new(tiles, settings(&rules)).unwrap();
    Setup::new(maze, rng.word().into()).with_players(1 + rng.below(2) as usize)
}

/// Calls `check` on each state of many games, and returns how they ended.
fn for_all_states(check: impl Fn(&Snake)) -> Vec<Outcome> {
    let play = |seed| {
        let mut rng = Rng::new(seed);
        let mut game = Snake::start(&any_setup(&mut rng)).ok()?;
        check(&game);
        while !game.is_over() && game.ticks() < 120 {
            let keys = [0, game.snakes().len() - 1].map(|player| careful_step(&game, player, &mut rng));
            game.tick(Input::from(keys[0]).with(1, keys[1]));
            check(&game);
        }
        Some(game.outcome())
    };
    (0..800).filter_map(play).collect()
}

fn free_cells(game: &Snake) -> Vec<Pos> {
    let reach = Distances::to(game.maze().map(), game.snakes().iter().map(Body::head));
    reach.reached().filter(|&cell| game.segment_at(cell).is_none()).collect()
}

#[test]
fn bodies_are_joined_and_the_field_agrees_with_them() {
    for_all_states(|game| {
        let map = game.maze().map();
        for pos in map.positions() {
            let mut on_it = Vec::new();
            for (player, snake) in game.snakes().iter().enumerate() {
                let found = snake.cells().enumerate().filter(|&(_, cell)| cell == pos);
                on_it.extend(found.map(|(index, _)| (player, index)));
            }
            assert!(on_it.len() < 2 || !game.rules().self_collision());
            assert!(on_it.iter().all(|&(player, _)| player == on_it[0].0));
            assert_eq!(
                game.segment_at(pos).map(|part| (part.player(), part.index())),
                on_it.first().copied()
            );
            let Some(part) = game.segment_at(pos) else { continue };
            let along = |index| game.snakes()[part.player()].cells().nth(index);
            let step = |dir: Option<Dir>| dir.map(|dir| map.step(pos, dir).unwrap());
            assert_eq!(step(part.toward_head()), part.index().checked_sub(1).and_then(along));
            assert_eq!(step(part.toward_tail()), along(part.index() + 1));
        }
    });
}

#[test]
fn food_lies_on_a_free_cell_until_there_is_none() {
    let outcomes = for_all_states(|game| {
        let free = free_cells(game);
        let items: Vec<Pos> = game.food().into_iter().chain(game.bonus().map(Bonus::cell)).collect();
        assert!(items.iter().all(|item| free.contains(item)) && (items.len() < 2 || items[0] != items[1]));
        assert_eq!(game.field.free_cells(), free.len() - items.len());
        assert_eq!(game.food().is_none(), free.is_empty());
        assert!(game.food().is_some() || (game.is_over() && game.ticks() > 0));
    });
    assert!([Outcome::Won, Outcome::Lost, Outcome::Draw].iter().all(|outcome| outcomes.contains(outcome)));
}

#[test]
fn new_food_touches_a_snake_only_if_every_free_cell_does() {
    for_all_states(|game| {
        let is_new =
            game.ticks() == 0 || game.events().iter().any(|event| matches!(event, Event::FoodEaten { .. }));
        let Some(food) = game.food().filter(|_| is_new && game.rules.food_apart) else { return };
        let maze = game.maze();
        let is_near = |gap: i32, side: i32| gap.abs() <= 1 || (maze.map().wraps() && gap.abs() == side - 1);
        let touches = |pos: Pos| {
            let mut cells = game.snakes().iter().flat_map(Body::cells);
            cells.any(|cell| is_near(cell.x - pos.x, maze.width()) && is_near(cell.y - pos.y, maze.height()))
        };
        let is_bonus = |cell| game.bonus().is_some_and(|bonus| bonus.cell() == cell);
        assert!(!touches(food) || free_cells(game).into_iter().all(|cell| touches(cell) || is_bonus(cell)));
    });
}

#[test]
fn length_follows_from_the_foods() {
    for_all_states(|game| {
        let room = Distances::to(game.maze().map(), game.snakes().iter().map(Body::head)).reached().len();
        let at_start = (game.rules.length as usize).min((room - 1) / game.snakes().len());
        let grown: usize = game.snakes().iter().map(|snake| snake.length() - at_start).sum();
        assert_eq!(grown, game.eaten() as usize * game.rules().growth());
    });
}

#[test]
fn the_same_seed_repeats_and_another_differs() {
    let maze = generate::empty_board(9, 9, false).unwrap();
    let history = |seed| {
        let (mut game, mut rng) = (Snake::new(&maze, seed).unwrap(), Rng::new(0));
        let step = |_| {
            game.tick(careful_step(&game, 0, &mut rng));
            (game.player(), game.food(), game.checksum())
        };
        (0..100).map(step).collect::<Vec<_>>()
    };
    assert_eq!(history(1), history(1));
    assert_ne!(history(1), history(2));
}
