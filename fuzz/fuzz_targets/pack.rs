//! Any bytes are refused with placed problems, or give a pack in which one level can be changed and no other is.
#![no_main]

use grid_core::format::{self, Pack};
use grid_core::{Grid, Maze, Tile};
use grid_core_fuzz::assert_well_told;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let pack = match Pack::read(text.as_bytes()) {
        Ok(pack) => pack,
        Err(problems) => return assert_well_told(&problems, text.as_bytes()),
    };
    assert_well_told(pack.warnings(), text.as_bytes());
    for problems in pack.levels().iter().filter_map(|level| level.document().err()) {
        assert!(problems.has_errors() && problems.iter().all(|problem| problem.level().is_some()));
        assert_well_told(problems, text.as_bytes());
    }
    let mut expected = mazes(&pack);
    if pack.is_one_maze() || expected.iter().flatten().any(|maze| maze.width() * maze.height() > 10_000) {
        return;
    }
    if let Ok(printed) = pack.to_toml() {
        assert_eq!(mazes(&Pack::read(printed.as_bytes()).unwrap()), expected);
    }
    let index = text.len() % expected.len();
    let Some(old) = &expected[index] else { return };
    let settings = old.settings().clone().with("snake.goal", 7).unwrap().with("name", "New").unwrap();
    let new = Maze::new(Grid::new(3, 2, Tile::Wall), settings).unwrap();
    let Ok(saved) = format::rewrite_level(text, index, &new) else { return };
    expected[index] = Some(new);
    assert_eq!(mazes(&Pack::read(saved.as_bytes()).unwrap()), expected, "{saved}");
});

fn mazes(pack: &Pack) -> Vec<Option<Maze>> {
    pack.levels().iter().map(|level| Some(level.document().ok()?.maze().clone())).collect()
}
