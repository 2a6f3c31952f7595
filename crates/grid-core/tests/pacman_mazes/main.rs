//! The built-in and the generated Pac-Man mazes.
#![cfg(feature = "games")]

#[cfg(feature = "formats")]
mod built_in;
mod generated;
mod rules;

use grid_core::games::pacman::Pacman;
use grid_core::{Game, Maze};

const GOLDEN: &str = include_str!("seed-42.txt");

fn picture(maze: &Maze) -> String {
    maze.tiles().rows().flat_map(|row| row.iter().map(|tile| tile.symbol()).chain(['\n'])).collect()
}

#[track_caller]
fn assert_good(maze: &Maze) {
    let picture = picture(maze);
    assert_eq!(rules::broken(&picture), [""; 0], "{:?}\n{picture}", maze.name());
    assert_eq!(Pacman::check(maze).to_string(), "", "{:?}\n{picture}", maze.name());
}

#[test]
fn each_rule_catches_its_fault() {
    let cases = [
        ("house", (14, 11), ' '),
        ("mirrored", (5, 1), ' '),
        ("connected", (1, 6), '.'),
        ("no dead end", (2, 1), '#'),
        ("narrow corridors", (2, 2), '.'),
        ("thick walls", (4, 2), '.'),
        ("corner pellets", (1, 3), '.'),
        ("tunnels", (0, 8), '#'),
        ("ring", (10, 10), '.'),
        ("ghosts", (14, 8), ' '),
        ("fruit and start", (14, 12), ' '),
        ("fruit and start", (14, 15), ' '),
    ];
    for (rule, (x, y), symbol) in cases {
        let mut rows: Vec<Vec<char>> = GOLDEN.lines().map(|row| row.chars().collect()).collect();
        rows[y][x] = symbol;
        let spoiled: String = rows.join(&'\n').into_iter().collect();
        assert!(rules::broken(&spoiled).contains(&rule), "{rule}\n{spoiled}");
    }
    assert_eq!(rules::broken(&GOLDEN.replace('.', " ")), ["dotted"]);
}
