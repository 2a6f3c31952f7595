//! Portals and one-way cells in Pac-Man and Snake.

use grid_core::bots::{self, Bot, Random};
use grid_core::games::pacman::{GhostState, Pacman};
use grid_core::games::snake::Snake;
use grid_core::games::{Input, Setup};
use grid_core::{Pos, Settings};

use super::*;

#[test]
fn pacman_comes_out_of_the_twin_with_his_heading() {
    let mut game = Pacman::new(&maze("#.P1#1..#"), 0).unwrap();
    let mut columns: Vec<i32> = (0..600).map(|_| (game.tick(Dir::Right).len(), game.player().x).1).collect();
    columns.dedup();
    assert_eq!(columns, [2, 5, 6, 7]);
}

#[test]
fn a_snake_goes_through_a_portal_and_crashes_into_an_arrow() {
    let rules =
        Settings::new().with("snake.length", 3).and_then(|rules| rules.with("snake.heading", "right"));
    let mut game = Snake::new(&maze("#  P1#1 <   #").with_settings(&rules.unwrap()), 0).unwrap();
    (0..2).for_each(|_| _ = game.tick(None));
    assert_eq!(game.snake().cells().take(3).map(|cell| cell.x).collect::<Vec<_>>(), [7, 6, 3]);
    game.tick(None);
    assert!(game.is_over());
}

#[test]
fn in_any_maze_pacman_and_the_ghosts_take_only_steps_that_the_map_has() {
    let mut games = 0;
    for seed in 0..150 {
        let mut rng = Rng::new(seed);
        let rows = random_rows(&mut rng, "              ##-A<v>", "PGGG.oo");
        let rules =
            Settings::new().with("pacman.mode", if seed % 2 == 0 { "arcade" } else { "turns" }).unwrap();
        let maze = maze(&rows.join("\n")).with_settings(&rules.with("pacman.lives", 9).unwrap());
        let Ok(mut game) = Pacman::new(&maze, seed) else { continue };
        let map = maze.map().with_open_doors();
        let mut bot: Box<dyn Bot<Pacman>> =
            if seed % 10 < 2 { Box::new(bots::pacman::Best::new()) } else { Box::new(Random::new(seed)) };
        let cells = |game: &Pacman| -> Vec<Option<Pos>> {
            let hunters =
                game.ghosts().iter().map(|ghost| (ghost.state() != GhostState::Eyes).then(|| ghost.cell()));
            hunters.chain([Some(game.player())]).collect()
        };
        for _ in 0..500 {
            let (before, stage) = (cells(&game), (game.lives(), game.level(), game.phase()));
            game.tick(bot.steer(&game));
            for pair in before.into_iter().zip(cells(&game)) {
                if let (Some(from), Some(to)) = pair
                    && stage == (game.lives(), game.level(), game.phase())
                {
                    assert!(from == to || map.direction(from, to).is_some(), "seed {seed}: {from} to {to}");
                }
            }
        }
        games += 1;
    }
    assert!(games > 50);
}

#[test]
fn on_any_board_food_keeps_off_the_passages_and_the_bots_eat() {
    let mut meals = 0;
    for seed in 0..150 {
        let mut rng = Rng::new(seed);
        let maze = maze(
            &random_rows(&mut rng, "                    ##A<v>", ["P", "", "PP"][seed as usize % 3])
                .join("\n"),
        );
        let Ok(mut game) = Snake::start(&Setup::new(maze.clone(), seed).with_players(1 + seed as usize % 2))
        else {
            continue;
        };
        let (mut first, mut second) = (bots::snake::Best::new(0), bots::snake::Cycle::new(1));
        while !game.is_over() && game.ticks() < 500 {
            let tile = maze.tile(game.food().unwrap());
            assert!(tile.one_way().is_none() && !tile.is_portal(), "seed {seed}");
            game.tick(Input::from(first.steer(&game)).with(1, second.steer(&game)));
        }
        meals += game.eaten();
    }
    assert!(meals > 1000, "{meals}");
}
