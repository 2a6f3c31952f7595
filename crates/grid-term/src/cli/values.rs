//! What the flags of several commands have in common.

use clap::builder::RangedI64ValueParser;
use grid_core::Maze;
use grid_core::games::Setup;

/// For a game's flag that picks the maze by itself.
pub trait InsteadOfMaze {
    /// Refuses the flag together with a named maze.
    fn instead_of_maze(self) -> Self;
}

impl InsteadOfMaze for clap::Arg {
    fn instead_of_maze(self) -> Self {
        self.conflicts_with_all(["maze", "bare_maze"])
    }
}

/// Reads `WxH`.
pub fn parse_size(text: &str) -> Result<(i32, i32), String> {
    let side = |side: &str| side.trim().parse().ok().filter(|side| (1..=Maze::MAX_SIDE).contains(side));
    text.split_once(['x', 'X', '×'])
        .and_then(|(width, height)| side(width).zip(side(height)))
        .ok_or_else(|| format!("write a size such as 30x20, with each side from 1 to {}", Maze::MAX_SIDE))
}

/// Reads `--level`.
pub fn level_parser() -> RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(1..=Setup::MAX_LEVEL.into())
}
