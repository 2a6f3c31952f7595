//! Snake's built-in boards. Their shapes are tested beside those of the generator.
#![cfg(all(feature = "games", feature = "imports"))]

use std::collections::BTreeSet;

use grid_arcade_mazes::BuiltIn;
use grid_arcade_mazes::snake::{CAMPAIGN, CLASSIC, DEFAULT};
use grid_core::bots::{Bot, snake::Best};
use grid_core::games::snake::{Death, Snake};
use grid_core::games::{Outcome, Setup};
use grid_core::{Dir, Game, Maze, Pos, Tile};

fn mazes(boards: &[BuiltIn]) -> Vec<Maze> {
    boards.iter().map(|board| board.text.parse().unwrap()).collect()
}

fn classic(name: &str, seed: u64) -> Snake {
    let board = CLASSIC.iter().find(|board| board.name == name).unwrap();
    Snake::new(&board.text.parse().unwrap(), seed).unwrap()
}

#[test]
fn the_classic_boards_have_their_sizes_and_rules() {
    for (name, size, walls, length, step_ms, countdown) in [
        ("walled", (80, 25), 2 * 80 + 2 * 23, 4, 70, 0),
        ("wraparound", (24, 24), 0, 5, 70, 3),
        ("open", (64, 48), 0, 1, 100, 0),
    ] {
        let mut game = classic(name, 0);
        let maze = game.maze();
        assert_eq!(((maze.width(), maze.height()), maze.count(Tile::Wall)), (size, walls), "{name}");
        assert_eq!((game.snake().cells().len(), game.countdown(), game.goal()), (length, countdown, None));
        let mut bot = Best::new(0);
        while game.eaten() < 12 {
            game.tick(bot.steer(&game));
            assert!(!game.is_over() && game.bonus().is_none(), "{name}");
        }
        assert_eq!((game.score(), game.snake().length()), (12, length + 12), "{name}");
        assert_eq!(game.tick_length().unwrap().as_millis(), step_ms, "{name}");
    }
}

#[test]
fn going_straight_ends_at_the_wall_or_comes_round() {
    let (mut walled, mut wraparound) = (classic("walled", 0), classic("wraparound", 0));
    assert_eq!([walled.player(), wraparound.player()], [Pos::new(28, 12), Pos::new(4, 0)]);
    for _ in 0..60 {
        walled.tick(None);
        wraparound.tick(None);
    }
    assert_eq!(
        (walled.player(), walled.ticks(), walled.snake().death()),
        (Pos::new(78, 12), 51, Some(Death::Wall))
    );
    assert_eq!((wraparound.player(), wraparound.outcome()), (Pos::new(16, 0), Outcome::Playing));
}

#[test]
fn the_open_board_starts_anywhere_going_sideways_with_the_food_apart() {
    let games: Vec<Snake> = (0..100).map(|seed| classic("open", seed)).collect();
    assert!(games.iter().map(Snake::player).collect::<BTreeSet<_>>().len() > 90);
    let headings: BTreeSet<Dir> = games.iter().map(|game| game.snake().heading()).collect();
    assert_eq!(headings, [Dir::Left, Dir::Right].into());
    assert_eq!(games[0].maze().settings().get("snake.food_apart"), Some(&true.into()));
}

#[test]
fn our_own_boards_fit_a_small_window_and_are_named_as_their_files() {
    for board in DEFAULT.iter().chain(CAMPAIGN) {
        let maze: Maze = board.text.parse().unwrap();
        assert!(maze.width() <= 30 && maze.height() <= 23, "{}", board.name);
        assert_eq!(maze.name().unwrap().to_lowercase(), board.name);
    }
}

#[test]
fn the_campaign_never_gets_slower_or_shorter_and_changes_colour_each_time() {
    let games: Vec<Snake> = mazes(CAMPAIGN).iter().map(|maze| Snake::new(maze, 0).unwrap()).collect();
    assert!(games.iter().all(|game| game.goal().is_some() && game.countdown() == 2));
    for pair in games.windows(2) {
        assert!(pair[0].goal() <= pair[1].goal() && pair[0].tick_length() >= pair[1].tick_length());
        assert_ne!(pair[0].maze().settings().get("color"), pair[1].maze().settings().get("color"));
    }
}

#[test]
fn the_campaign_can_be_won() {
    let setup = Setup::new(mazes(CAMPAIGN), 0);
    let (mut game, mut bot) = (Snake::start(&setup).unwrap(), Best::new(0));
    while !game.is_over() && game.ticks() < 100_000 {
        game.tick(bot.steer(&game));
    }
    assert_eq!((game.outcome(), game.level()), (Outcome::Won, 12));
}
