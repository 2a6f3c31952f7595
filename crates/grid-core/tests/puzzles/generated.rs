//! Generated puzzles, judged by playing the game itself.

use std::collections::{BTreeSet, VecDeque};

use grid_core::games::Outcome;
use grid_core::games::maze::{Difficulty, Escape, generate_puzzle};
use grid_core::{Dir, Game, KeyColor, Maze, Pos, Tile};

fn state(game: &Escape) -> (Pos, Vec<bool>) {
    (game.player(), KeyColor::ALL.iter().map(|&color| game.has_key(color)).collect())
}

fn after_each_move(game: &Escape) -> impl Iterator<Item = Escape> {
    game.exits().iter().map(|dir: Dir| {
        let mut next = game.clone();
        next.tick(dir);
        next
    })
}

fn fewest_steps(maze: &Maze) -> Option<u64> {
    let (mut open, mut seen) = (VecDeque::from([Escape::new(maze, 0).ok()?]), BTreeSet::new());
    while let Some(game) = open.pop_front() {
        if game.outcome() == Outcome::Won {
            return Some(game.steps());
        }
        open.extend(after_each_move(&game).filter(|next| seen.insert(state(next))));
    }
    None
}

fn greed_wins(maze: &Maze) -> bool {
    let (mut game, mut seen) = (Escape::new(maze, 0).unwrap(), BTreeSet::new());
    while !game.is_over() {
        seen.insert(state(&game));
        let keys = maze.map().positions().filter(|&cell| game.tile_at(cell).key().is_some());
        let aim = keys.min_by_key(|key| key.manhattan(game.player())).or(maze.goals().next()).unwrap();
        let untried = after_each_move(&game).filter(|next| !seen.contains(&state(next)));
        let Some(next) = untried.min_by_key(|next| next.player().manhattan(aim)) else { return false };
        game = next;
    }
    true
}

#[test]
fn each_has_its_par_needs_all_its_pieces_and_defeats_the_obvious_way() {
    for (&difficulty, (pars, seeds)) in Difficulty::ALL.iter().zip([(8..=13, 12), (15..=24, 5), (26..=42, 2)])
    {
        for maze in (0..seeds).map(|seed| generate_puzzle(seed, difficulty)) {
            let par = fewest_steps(&maze).unwrap();
            assert!(pars.contains(&par) && Escape::new(&maze, 0).unwrap().par() == Some(par), "{maze:?}");
            assert!(Escape::check(&maze).is_empty() && !greed_wins(&maze), "{maze:?}");
            let is_special = |tile: Tile| {
                !matches!(tile, Tile::Wall | Tile::Floor | Tile::Player | Tile::Exit | Tile::Ice)
            };
            for (cell, &tile) in maze.tiles().iter().filter(|(_, tile)| is_special(**tile)) {
                let mut tiles = maze.tiles().clone();
                [cell].into_iter().chain(maze.map().twin(cell)).for_each(|cell| tiles[cell] = Tile::Floor);
                let without = Maze::new(tiles, maze.settings().clone()).unwrap();
                assert_ne!(fewest_steps(&without), Some(par), "{tile:?} at {cell} is idle in {maze:?}");
            }
        }
    }
}

#[test]
fn a_seed_gives_the_same_puzzle_in_every_release() {
    let picture = |&difficulty| {
        let maze = generate_puzzle(1, difficulty);
        String::from_iter(
            maze.tiles().rows().flat_map(|row| row.iter().map(|tile| tile.symbol()).chain(['\n'])),
        )
    };
    assert_eq!(
        String::from_iter(Difficulty::ALL.iter().map(picture)),
        include_str!("../replays/stored/puzzles.txt")
    );
}
