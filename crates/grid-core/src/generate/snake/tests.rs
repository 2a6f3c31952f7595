use std::collections::BTreeSet;

use super::*;
use crate::games::snake::Snake;
use crate::games::{Input, Setup};
use crate::path::Distances;
use crate::{Dir, Game};

fn picture(maze: &Maze) -> String {
    maze.tiles().rows().flat_map(|row| row.iter().map(|tile| tile.symbol()).chain(['\n'])).collect()
}

/// All free cells join, each lies in a free square of four, and two snakes start alike with a clear run.
fn assert_well_made(maze: &Maze) {
    let map = maze.map();
    let reach = Distances::to(map, maze.start());
    let turned = |pos: Pos| Pos::new(maze.width() - 1 - pos.x, maze.height() - 1 - pos.y);
    for pos in map.positions() {
        assert_eq!(maze.tile(pos), maze.tile(turned(pos)), "{pos} is unfair in\n{}", picture(maze));
        let circles = |dir: Dir| {
            let turns = std::iter::successors(Some(dir), |dir| Some(dir.clockwise()));
            turns.take(4).try_fold(pos, |at, dir| map.step(at, dir)).is_some()
        };
        let is_sound = reach.get(pos).is_some() && Dir::ALL.into_iter().any(circles);
        assert!(is_sound || !map.is_open(pos), "{pos} is sealed or narrow in\n{}", picture(maze));
    }
    assert!(Snake::check(maze).is_empty() && maze.count(Tile::Player) == 2);
    let mut game = Snake::start(&Setup::new(maze.clone(), 0).with_players(2)).unwrap();
    assert!(game.snakes().iter().all(|snake| snake.owed() == 0));
    for _ in 0..(maze.width() - 6).min(8) {
        game.tick(Input::default());
    }
    assert!(!game.is_over() && game.snakes()[1].head() == turned(game.player()), "{}", picture(maze));
}

#[test]
fn boards_of_any_size_are_well_made_and_have_obstacles() {
    for seed in 0..1500 {
        let mut rng = Rng::new(seed);
        let (width, height) = (10 + rng.below(36) as i32, 10 + rng.below(24) as i32);
        let maze = snake(width, height, seed).unwrap();
        assert_eq!((maze.width(), maze.height()), (width, height));
        assert_well_made(&maze);
        let is_inside = |pos: Pos| (1..width - 1).contains(&pos.x) && (1..height - 1).contains(&pos.y);
        assert!(maze.find(Tile::Wall).any(is_inside), "seed {seed}");
        assert!(maze.find(Tile::Wall).all(|pos| maze.tile(Pos::new(width - 1 - pos.x, pos.y)) == Tile::Wall));
    }
    assert_well_made(&snake(301, 200, 0).unwrap());
}

#[test]
fn seeds_give_different_boards() {
    let boards: BTreeSet<String> = (0..100).map(|seed| picture(&snake(30, 22, seed).unwrap())).collect();
    assert!(boards.len() >= 98, "{}", boards.len());
}

#[test]
fn a_size_out_of_range_is_refused() {
    for (width, height) in [(9, 30), (30, 9), (-1, -1), (4097, 10), (i32::MAX, i32::MAX)] {
        assert!(snake(width, height, 0).is_err(), "{width} x {height}");
    }
}

#[test]
fn an_endless_course_has_goals_and_grows_fuller() {
    let walls = |level| -> usize {
        let boards = (0..30).map(|seed| Snake::generate(seed, level)).inspect(assert_well_made);
        boards.map(|maze| maze.count(Tile::Wall)).sum()
    };
    assert!(walls(1) < walls(6) && walls(6) < walls(Setup::MAX_LEVEL));
    assert_eq!(
        [1, 2, 50].map(|level| Snake::new(&Snake::generate(0, level), 0).unwrap().goal()),
        [10, 11, 20].map(Some)
    );
}

#[test]
fn a_seed_keeps_its_board() {
    assert_eq!(picture(&snake(30, 22, 1).unwrap()), include_str!("seed-1.txt"));
}

#[cfg(feature = "formats")]
#[test]
fn the_campaign_is_well_made_too() {
    for board in grid_arcade_mazes::snake::CAMPAIGN.iter().chain(grid_arcade_mazes::snake::DEFAULT) {
        assert_well_made(&board.text.parse().unwrap());
    }
}
