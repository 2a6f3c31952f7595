use std::mem::swap;

use grid_core::{Maze, Pos, Tile};

use crate::editor::file::OpenMaze;

/// What one edit replaced. Applying it swaps that with what is there now, so it serves both undo and redo.
#[derive(Debug)]
pub(super) enum Step {
    Cells(Vec<(Pos, Tile)>),
    Maze(Maze),
    File(Box<OpenMaze>),
}

impl Step {
    /// The smallest step from `new` to `old`: a stroke on a large maze must not cost a copy of it.
    pub(super) fn back_to(old: Maze, new: &Maze) -> Self {
        if (old.width(), old.height(), old.settings()) != (new.width(), new.height(), new.settings()) {
            return Self::Maze(old);
        }
        let most = old.width() as usize * old.height() as usize / size_of::<(Pos, Tile)>();
        let rows = (0..).zip(old.tiles().rows().zip(new.tiles().rows()));
        let changed = rows.flat_map(|(y, (old, new))| {
            let cells = (0..).zip(old.iter().zip(new));
            cells.filter(|(_, (old, new))| old != new).map(move |(x, (&old, _))| (Pos::new(x, y), old))
        });
        let cells: Vec<_> = changed.take(most + 1).collect();
        if cells.len() > most { Self::Maze(old) } else { Self::Cells(cells) }
    }

    fn apply(&mut self, file: &mut OpenMaze) {
        match self {
            Self::Cells(cells) => {
                let mut tiles = file.maze.tiles().clone();
                cells.iter_mut().for_each(|(cell, tile)| swap(&mut tiles[*cell], tile));
                file.maze = Maze::new(tiles, file.maze.settings().clone()).expect("it was a maze before");
            }
            Self::Maze(maze) => swap(&mut file.maze, maze),
            Self::File(other) => swap(file, other),
        }
    }
}

#[derive(Debug, Default)]
pub(super) struct History {
    past: Vec<Step>,
    future: Vec<Step>,
}

impl History {
    pub(super) fn push(&mut self, step: Step) {
        self.past.push(step);
        self.future.clear();
    }

    pub(super) fn undo(&mut self, file: &mut OpenMaze) -> bool {
        shift(&mut self.past, &mut self.future, file)
    }

    pub(super) fn redo(&mut self, file: &mut OpenMaze) -> bool {
        shift(&mut self.future, &mut self.past, file)
    }
}

fn shift(from: &mut Vec<Step>, to: &mut Vec<Step>, file: &mut OpenMaze) -> bool {
    let Some(mut step) = from.pop() else { return false };
    step.apply(file);
    to.push(step);
    true
}
