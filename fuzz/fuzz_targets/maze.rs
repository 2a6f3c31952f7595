//! Any bytes are refused with placed problems, or give a maze that can be checked, drawn, and printed with no loss.
#![no_main]

use grid_core::games::{maze::Escape, pacman::Pacman, snake::Snake};
use grid_core::{Game, Maze, Tile, format};
use grid_core_fuzz::assert_well_told;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let document = match format::read(file) {
        Ok(document) => document,
        Err(problems) => {
            assert!(problems.has_errors());
            return assert_well_told(&problems, file);
        }
    };
    let maze = document.maze();
    // A few long and many short rows make a large maze of a small file, which is slow and finds nothing new.
    if maze.width() * maze.height() > 10_000 {
        return;
    }
    assert_eq!(maze.to_string().parse::<Maze>().as_ref(), Ok(maze));
    assert_well_told(&document.check(Pacman::check), file);
    assert_well_told(&document.check(Snake::check), file);
    assert_well_told(&document.with_missing_markers(true).0.check(Escape::check), file);
    if maze.width() * maze.height() < 30 {
        let back = format::read(&format::to_png(maze, None)).unwrap();
        assert!(back.maze().find(Tile::Wall).eq(maze.find(Tile::Wall)));
    }
    assert!(!format::to_svg(maze, None).contains(|c: char| c.is_control() && c != '\n'));
});
