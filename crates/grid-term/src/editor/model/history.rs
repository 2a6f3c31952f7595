use std::mem::swap;

use grid_core::{Maze, Pos, Tile};

use crate::editor::file::Sheet;

/// The other side of one edit. Taking it leaves the step that leads back, so undo and redo are one thing.
#[derive(Debug)]
pub(super) enum Step {
    Cells(Vec<(Pos, Tile)>),
    Maze(Maze),
    Sheet(Box<Sheet>),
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

    fn take(&mut self, sheet: &mut Sheet) {
        match self {
            Self::Cells(cells) => {
                let mut tiles = sheet.maze.tiles().clone();
                cells.iter_mut().for_each(|(cell, tile)| swap(&mut tiles[*cell], tile));
                sheet.maze = Maze::new(tiles, sheet.maze.settings().clone()).expect("it was a maze before");
            }
            Self::Maze(maze) => swap(&mut sheet.maze, maze),
            Self::Sheet(other) => swap(sheet, other),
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

    pub(super) fn undo(&mut self, sheet: &mut Sheet) -> bool {
        shift(&mut self.past, &mut self.future, sheet)
    }

    pub(super) fn redo(&mut self, sheet: &mut Sheet) -> bool {
        shift(&mut self.future, &mut self.past, sheet)
    }
}

fn shift(from: &mut Vec<Step>, to: &mut Vec<Step>, sheet: &mut Sheet) -> bool {
    let Some(mut step) = from.pop() else { return false };
    step.take(sheet);
    to.push(step);
    true
}
