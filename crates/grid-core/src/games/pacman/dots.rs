use crate::{Maze, Pos, Tile};

/// The dots and pellets of a level, as one bit for each eaten cell, so that a clone is small.
#[derive(Debug, Clone)]
pub(super) struct Dots {
    pub(super) eaten: Vec<u64>,
    pub(super) left: u32,
}

impl Dots {
    pub(super) fn new(maze: &Maze, count: u32) -> Self {
        Self { eaten: vec![0; maze.tiles().cells().len().div_ceil(64)], left: count }
    }

    #[inline]
    pub(super) fn at(&self, maze: &Maze, cell: Pos) -> Option<Tile> {
        Some(maze.tile(cell)).filter(|tile| matches!(tile, Tile::Dot | Tile::Pellet)).filter(|_| {
            let (word, bit) = place(maze, cell);
            self.eaten[word] & bit == 0
        })
    }

    pub(super) fn take(&mut self, maze: &Maze, cell: Pos) -> Option<Tile> {
        let tile = self.at(maze, cell)?;
        let (word, bit) = place(maze, cell);
        self.eaten[word] |= bit;
        self.left -= 1;
        Some(tile)
    }

    /// Only for a dot or a pellet that was eaten.
    pub(super) fn put_back(&mut self, maze: &Maze, cell: Pos) {
        let (word, bit) = place(maze, cell);
        self.eaten[word] &= !bit;
        self.left += 1;
    }
}

fn place(maze: &Maze, cell: Pos) -> (usize, u64) {
    let offset = maze.tiles().offset(cell);
    (offset / 64, 1 << (offset % 64))
}
