//! The campaign, and the mazes and boards with portals.

use grid_arcade_mazes as mazes;
use grid_core::bots::{self, Bot};
use grid_core::format::Pack;
use grid_core::games::maze::Solution;
use grid_core::games::{Outcome, pacman::Pacman, snake::Snake};
use grid_core::{Grid, Pos, Tile};

use super::*;

fn campaign() -> Vec<Maze> {
    let pack = Pack::read(mazes::maze::CAMPAIGN.text.as_bytes()).unwrap();
    assert!(pack.warnings().is_empty() && pack.levels().len() >= 24);
    let level = |level: &grid_core::format::Level| level.document().unwrap().maze().clone();
    pack.levels().iter().map(level).collect()
}

fn play<G: Game>(mut game: G, mut bot: impl Bot<G>, is_done: impl Fn(&G) -> bool) -> G {
    while !game.is_over() && !is_done(&game) {
        game.tick(bot.steer(&game));
    }
    game
}

fn changed(maze: &Maze, change: impl Fn(Pos, Tile) -> Tile) -> Maze {
    let tiles = Grid::from_fn(maze.width(), maze.height(), |cell| change(cell, maze.tile(cell)));
    Maze::new(tiles, maze.settings().clone()).unwrap()
}

fn steps_alone(maze: &Maze) -> Option<usize> {
    Solution::find(maze).ok().map(|solution| solution.moves().len())
}

#[test]
fn every_level_fits_has_its_words_and_is_won_at_par() {
    for level in Pack::read(mazes::maze::CAMPAIGN.text.as_bytes()).unwrap().levels() {
        let (name, document) = (level.title(), level.document().unwrap());
        let maze = document.maze();
        assert_eq!(document.check(Escape::check).to_string(), "", "{name}");
        assert!(
            maze.width() <= 29 && maze.height() <= 23 && maze.description().unwrap().len() <= 62,
            "{name}"
        );
        let game = play(Escape::new(maze, 5).unwrap(), bots::maze::Best::new(), |game| game.ticks() > 999);
        assert_eq!((game.outcome(), game.steps()), (Outcome::Won, game.par().unwrap()), "{name}");
    }
}

#[test]
fn every_lock_portal_and_ghost_makes_a_difference() {
    for maze in campaign() {
        let (name, steps) = (maze.name().unwrap(), steps_alone(&maze));
        for &piece in Tile::ALL.iter().filter(|&&tile| maze.count(tile) > 0) {
            let instead = if piece.is_portal() { Tile::Wall } else { Tile::Floor };
            if piece.is_portal() || piece.lock().is_some() {
                let without = changed(&maze, |_, tile| if tile == piece { instead } else { tile });
                assert_ne!(steps_alone(&without), steps, "{name}: {}", piece.name());
            }
        }
        if maze.count(Tile::Ghost) > 0 {
            assert!(Some(Escape::new(&maze, 0).unwrap().par().unwrap() as usize) > steps, "{name}");
        }
    }
}

/// Goes by a shortest way to the nearest key or gem, and last to the exit, with no thought of what comes after.
fn play_greedily(maze: &Maze) -> Escape {
    let mut game = Escape::new(maze, 0).unwrap();
    let alone = changed(maze, |_, tile| if tile == Tile::Ghost { Tile::Floor } else { tile });
    let mut ahead = Escape::new(&alone, 0).unwrap();
    let mut queue = std::collections::VecDeque::from([(ahead.clone(), Vec::new())]);
    let mut seen = std::collections::BTreeSet::new();
    while let Some((state, moves)) = queue.pop_front().filter(|_| !game.is_over()) {
        let tile = ahead.tile_at(state.player());
        if state.is_over() || tile == Tile::Gem || tile.key().is_some() {
            moves.iter().for_each(|&dir| _ = game.tick(dir));
            (ahead, queue, seen) = (state.clone(), [(state, Vec::new())].into(), [].into());
        } else if seen.insert(state.player()) {
            for dir in state.exits().iter() {
                let mut next = state.clone();
                next.tick(dir);
                queue.push_back((next, [&moves[..], &[dir]].concat()));
            }
        }
    }
    game
}

#[test]
fn in_most_levels_taking_the_nearest_thing_first_loses_or_misses_par() {
    let levels = campaign();
    let is_at_par = |game: Escape| game.outcome() == Outcome::Won && game.steps() == game.par().unwrap();
    let foiled = levels.iter().filter(|maze| !is_at_par(play_greedily(maze))).count();
    assert!(foiled * 3 >= levels.len() * 2, "{foiled}");
}

#[test]
fn the_bots_clear_the_mazes_and_boards_with_passages() {
    let read = |file: &mazes::BuiltIn, check: fn(&Maze) -> grid_core::Problems| {
        let document = grid_core::format::read(file.text.as_bytes()).unwrap();
        let maze = document.maze().clone();
        assert_eq!(document.check(check).to_string(), "", "{}", file.name);
        assert!(maze.has(Tile::is_portal) && maze.has(|tile| tile.one_way().is_some()), "{}", file.name);
        maze
    };
    for file in mazes::pacman::PASSAGES {
        let game = Pacman::new(&read(file, Pacman::check), 1).unwrap();
        assert_eq!(
            play(game, bots::pacman::Best::new(), |game| game.level() > 1).level(),
            2,
            "{}",
            file.name
        );
    }
    for (file, seed) in mazes::snake::PASSAGES.iter().cycle().zip(0..20) {
        let game =
            play(Snake::new(&read(file, Snake::check), seed).unwrap(), bots::snake::Best::new(0), |_| false);
        assert_eq!(game.outcome(), Outcome::Won, "{}, seed {seed}", file.name);
    }
}
