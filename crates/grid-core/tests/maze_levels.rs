//! The maze game's built-in mazes, and the bot that plays them.
#![cfg(all(feature = "games", feature = "imports"))]

use grid_arcade_mazes::BuiltIn;
use grid_arcade_mazes::maze::{HUNTED, LEVELS};
use grid_core::bots::{Bot, maze::Best};
use grid_core::games::{Outcome, maze::Escape};
use grid_core::generate::{self, Algorithm, MazeOptions};
use grid_core::path::Distances;
use grid_core::{Dir, Game, Maze, Pos, Settings};

fn load(built_in: &BuiltIn) -> Escape {
    let document = grid_core::format::read(built_in.text.as_bytes()).unwrap();
    assert!(document.check(Escape::check).is_empty(), "{}", built_in.name);
    Escape::new(document.maze(), 0).unwrap()
}

fn played_by(bot: &mut Best, mut game: Escape) -> Escape {
    while let Some(dir) = bot.steer(&game) {
        game.tick(dir);
        assert!(game.ticks() < 10_000, "the bot goes round in circles");
    }
    game
}

/// The steps of the way out, and the wrong turns that it passes.
fn difficulty(maze: &Maze) -> (usize, usize) {
    let route = Distances::to(maze.map(), maze.goals()).route_from(maze.start().unwrap()).unwrap();
    let beside = route.iter().flat_map(|&pos| maze.map().neighbours(pos));
    (route.len() - 1, beside.filter(|(_, next)| !route.contains(next)).count())
}

/// The fewest steps that win, by trying every walk. Ghosts' futures follow from their cells and headings.
fn fewest_steps(game: Escape) -> u64 {
    let mut games = vec![game];
    loop {
        games = games
            .iter()
            .flat_map(|game| Dir::ALL.map(|dir| (game.clone(), dir)))
            .filter_map(|(mut game, dir)| {
                game.maze().map().step(game.player(), dir)?;
                game.tick(dir);
                (game.outcome() != Outcome::Lost).then_some(game)
            })
            .collect();
        assert!(!games.is_empty(), "no walk wins");
        if let Some(won) = games.iter().find(|game| game.is_over()) {
            return won.steps();
        }
        games.sort_by_cached_key(Escape::checksum);
        games.dedup_by_key(|game| game.checksum());
    }
}

#[test]
fn the_classic_levels_are_19_by_19_and_each_is_harder_than_the_last() {
    let games: Vec<Escape> = LEVELS.iter().map(load).collect();
    assert_eq!(games.len(), 3);
    for game in &games {
        assert_eq!((game.maze().width(), game.maze().height(), game.player()), (19, 19, Pos::new(1, 2)));
    }
    for pair in games.windows(2) {
        let (easier, harder) = (difficulty(pair[0].maze()), difficulty(pair[1].maze()));
        assert!(easier.0 < harder.0 && easier.1 < harder.1, "{easier:?} then {harder:?}");
    }
}

#[test]
fn a_hunted_maze_fits_the_window_and_punishes_the_direct_way() {
    for mut game in HUNTED.iter().map(load) {
        assert!(game.maze().width() <= 30 && game.maze().height() <= 23);
        for dir in game.hint(usize::MAX) {
            game.tick(dir);
        }
        assert_eq!(game.outcome(), Outcome::Lost);
    }
}

#[test]
fn par_is_the_fewest_steps_that_win_and_the_bot_makes_it() {
    let mut bot = Best::new();
    for game in LEVELS.iter().chain(HUNTED).map(load) {
        assert_eq!(fewest_steps(game.clone()), game.par().unwrap());
        let end = played_by(&mut bot, game);
        assert_eq!(
            (end.outcome(), end.steps(), end.score()),
            (Outcome::Won, end.par().unwrap(), Escape::PAR_SCORE)
        );
    }
}

#[test]
fn the_bot_walks_a_shortest_way_through_loops() {
    for (seed, &algorithm) in (0..20).zip(Algorithm::ALL.iter().cycle()) {
        let maze =
            generate::maze(21, 15, seed, &MazeOptions::default().with_algorithm(algorithm).with_braid(70));
        let game = Escape::new(&maze.unwrap(), seed).unwrap();
        assert_eq!(played_by(&mut Best::new(), game.clone()).steps(), fewest_steps(game));
    }
}

#[test]
fn the_bot_plans_again_when_somebody_else_has_moved() {
    let (mut game, mut bot) = (load(&HUNTED[0]), Best::new());
    let planned = bot.steer(&game).unwrap();
    game.tick(game.maze().map().exits(game.player()).without(planned).iter().next());
    assert_eq!(played_by(&mut bot, game).outcome(), Outcome::Won);
}

#[test]
fn the_bot_ends_a_game_that_cannot_be_won() {
    for ghost in ["astar", "blinky", "random"] {
        let rules = Settings::new().with("maze.ghosts", ghost).unwrap();
        let maze = Maze::from_picture("P     G  E").unwrap().with_settings(&rules);
        assert_eq!(played_by(&mut Best::new(), Escape::new(&maze, 1).unwrap()).outcome(), Outcome::Lost);
    }
}
