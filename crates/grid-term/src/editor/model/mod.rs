//! The maze in hand and all that can be done to it: plain state, with no key, screen or disk.

mod history;
mod stroke;
#[cfg(test)]
pub(super) mod tests;
mod whole;

use grid_core::{Maze, Pos, Problems, Settings, Tile};

pub(super) use stroke::{Brush, Mirror, Tool};
pub(super) use whole::blank;

use super::file::{Origin, Sheet};
use history::{History, Step};
use stroke::Stroke;

#[derive(Debug)]
pub(super) struct Model {
    sheet: Sheet,
    history: History,
    stroke: Option<Stroke>,
    /// The maze with the stroke on it. It is made when asked for, so that a burst of mouse events costs one.
    preview: Option<Maze>,
    revision: u64,
}

impl Model {
    pub(super) fn new(sheet: Sheet) -> Self {
        Self { sheet, history: History::default(), stroke: None, preview: None, revision: 0 }
    }

    /// The maze without the stroke in progress.
    pub(super) const fn maze(&self) -> &Maze {
        &self.sheet.maze
    }

    pub(super) const fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    pub(super) const fn origin_mut(&mut self) -> &mut Origin {
        self.revision += 1;
        &mut self.sheet.origin
    }

    /// Rises whenever what is [shown](Self::shown) may have changed.
    pub(super) const fn revision(&self) -> u64 {
        self.revision
    }

    /// The maze as it would be if the stroke ended now.
    pub(super) fn shown(&mut self) -> &Maze {
        let maze = &self.sheet.maze;
        match &self.stroke {
            Some(stroke) => {
                self.preview.get_or_insert_with(|| stroke.on(maze).unwrap_or_else(|_| maze.clone()))
            }
            None => maze,
        }
    }

    /// Where the stroke in progress began.
    pub(super) fn anchor(&self) -> Option<Pos> {
        self.stroke.as_ref().map(Stroke::first)
    }

    /// The cell of the maze that is nearest to `cell`.
    pub(super) fn within(&self, cell: Pos) -> Pos {
        Pos::new(cell.x.clamp(0, self.maze().width() - 1), cell.y.clamp(0, self.maze().height() - 1))
    }

    /// Begins a stroke.
    pub(super) fn press(&mut self, brush: Brush, cell: Pos) {
        self.drop_stroke();
        self.stroke = Some(Stroke::new(brush, self.within(cell)));
    }

    pub(super) fn drag(&mut self, cell: Pos) {
        let cell = self.within(cell);
        if self.stroke.as_mut().is_some_and(|stroke| stroke.extend(cell)) {
            self.preview = None;
            self.revision += 1;
        }
    }

    /// Ends the stroke, as one step to undo. One that would pass a limit of mazes leaves no mark.
    pub(super) fn release(&mut self) -> Result<(), Problems> {
        if let Some(stroke) = self.drop_stroke() {
            self.change(stroke.on(self.maze())?);
        }
        Ok(())
    }

    pub(super) fn cancel(&mut self) {
        self.drop_stroke();
    }

    pub(super) fn resize(&mut self, width: i32, height: i32) -> Result<(), Problems> {
        self.change(whole::resized(self.maze(), width, height)?);
        Ok(())
    }

    /// Puts a dot on all the floor that the player can reach, and returns how many that made.
    pub(super) fn fill_with_dots(&mut self) -> Result<usize, Problems> {
        let before = self.maze().count(Tile::Dot);
        self.change(whole::dotted(self.maze())?);
        Ok(self.maze().count(Tile::Dot) - before)
    }

    pub(super) fn set_settings(&mut self, settings: Settings) -> Result<(), Problems> {
        self.change(Maze::new(self.maze().tiles().clone(), settings)?);
        Ok(())
    }

    /// Takes up another maze. Undoing that brings back the old one with its file.
    pub(super) fn start_from(&mut self, sheet: Sheet) {
        self.drop_stroke();
        self.history.push(Step::Sheet(Box::new(std::mem::replace(&mut self.sheet, sheet))));
    }

    /// Returns whether there was a step to take back.
    pub(super) fn undo(&mut self) -> bool {
        self.drop_stroke();
        self.history.undo(&mut self.sheet)
    }

    pub(super) fn redo(&mut self) -> bool {
        self.drop_stroke();
        self.history.redo(&mut self.sheet)
    }

    fn change(&mut self, maze: Maze) {
        self.drop_stroke();
        if maze != self.sheet.maze {
            let old = std::mem::replace(&mut self.sheet.maze, maze);
            self.history.push(Step::back_to(old, &self.sheet.maze));
        }
    }

    fn drop_stroke(&mut self) -> Option<Stroke> {
        self.preview = None;
        self.revision += 1;
        self.stroke.take()
    }
}
