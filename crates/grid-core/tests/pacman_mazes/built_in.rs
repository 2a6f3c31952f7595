use std::collections::BTreeSet;

use grid_arcade_mazes::pacman::{ARCADE, TURNS};
use grid_core::games::Outcome;
use grid_core::games::pacman::Pacman;
use grid_core::{Dir, Game, Maze};

use crate::{assert_good, picture};

fn arcade() -> impl Iterator<Item = Maze> {
    ARCADE.iter().map(|built_in| built_in.text.parse().unwrap())
}

#[test]
fn arcade_mazes_are_good_and_fit_the_screen() {
    for maze in arcade() {
        assert!(maze.width() <= 30 && maze.height() <= 23, "{:?}", maze.name());
        assert_good(&maze);
    }
}

#[test]
fn each_arcade_maze_has_its_own_name_layout_and_colour() {
    let distinct =
        |describe: fn(&Maze) -> String| arcade().map(|maze| describe(&maze)).collect::<BTreeSet<_>>().len();
    assert_eq!(distinct(picture), ARCADE.len());
    assert_eq!(distinct(|maze| maze.settings().get("color").unwrap().to_string()), ARCADE.len());
    for (maze, built_in) in arcade().zip(ARCADE) {
        assert_eq!(maze.name().unwrap().to_lowercase(), built_in.name);
    }
}

/// Plays runs such as `L4 D3` on `pursuit`.
fn pursue(seed: u64, runs: &str) -> Pacman {
    let maze: Maze = TURNS.iter().find(|built_in| built_in.name == "pursuit").unwrap().text.parse().unwrap();
    assert!(Pacman::check(&maze).is_empty());
    let mut game = Pacman::new(&maze, seed).unwrap();
    for run in runs.split_whitespace() {
        let dir = Dir::ALL.into_iter().find(|dir| run.starts_with(dir.letter())).unwrap();
        for _ in 0..run[1..].parse().unwrap() {
            game.tick(dir);
        }
    }
    game
}

#[test]
fn pursuit_can_be_won_by_spending_a_pellet_on_each_dead_end() {
    let dead_ends = "L4 D3 L6 U6 R3 D3 U3  L3 U9 R6 D6 L3 U3 D3  L3 U6 R20 D6 L3 U3 D3  R3 D9 L6 U6 R3 D3 U3";
    let the_rest = "R3 D6 L10 U3 R4 U3 L14 U3 R20 U6 L6 D3 L8 D12 R8 U15 L4 D3";
    // A frightened ghost wanders by chance, so a route that never looks at it suits only some seeds.
    let mut games = (0..20).map(|seed| pursue(seed, &format!("{dead_ends} {the_rest}")));
    assert!(games.any(|game| game.outcome() == Outcome::Won && game.lives() == 3));
}

#[test]
fn pursuit_punishes_a_dead_end_without_a_pellet() {
    assert_eq!(pursue(0, "L4 U3 L3 D3 U3").lives(), 2);
}
