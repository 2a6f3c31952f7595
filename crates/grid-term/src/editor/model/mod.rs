//! The open maze and every edit of it: plain state, with no key, screen or disk.

mod clip;
mod history;
mod stroke;
#[cfg(test)]
pub(super) mod tests;
mod whole;

use grid_core::{Maze, Pos, Problems, Settings, Tile};

pub(super) use clip::{Area, Clip};
pub(super) use stroke::{Brush, Mirror, Tool};

use super::file::{OpenMaze, Origin};
use history::{History, Step};
use stroke::Stroke;

#[derive(Debug)]
pub(super) struct Model {
    file: OpenMaze,
    history: History,
    stroke: Option<Stroke>,
    /// What is being carried, and the cursor that holds it. It is no part of the maze until it is put down.
    carried: Option<(Clip, Pos)>,
    /// The maze with the stroke or the clip on it. It is made when asked for, so that a burst of mouse events costs one.
    preview: Option<Maze>,
    revision: u64,
}

impl Model {
    pub(super) fn new(file: OpenMaze) -> Self {
        Self { file, history: History::default(), stroke: None, carried: None, preview: None, revision: 0 }
    }

    /// The maze without the stroke in progress.
    pub(super) const fn maze(&self) -> &Maze {
        &self.file.maze
    }

    pub(super) const fn file(&self) -> &OpenMaze {
        &self.file
    }

    pub(super) const fn origin_mut(&mut self) -> &mut Origin {
        self.revision += 1;
        &mut self.file.origin
    }

    /// Rises whenever what is [shown](Self::shown) may have changed.
    pub(super) const fn revision(&self) -> u64 {
        self.revision
    }

    /// The maze as it would be if the stroke ended now.
    pub(super) fn shown(&mut self) -> &Maze {
        let maze = &self.file.maze;
        let or_unchanged = |changed: Result<Maze, Problems>| changed.unwrap_or_else(|_| maze.clone());
        match (&self.stroke, &self.carried) {
            (Some(stroke), _) => self.preview.get_or_insert_with(|| or_unchanged(stroke.on(maze))),
            (_, Some((clip, cell))) => self.preview.get_or_insert_with(|| or_unchanged(clip.on(maze, *cell))),
            _ => maze,
        }
    }

    pub(super) fn carried(&self) -> Option<&Clip> {
        self.carried.as_ref().map(|(clip, _)| clip)
    }

    /// Picks `clip` up, with the cursor on `cell`.
    pub(super) fn carry(&mut self, clip: Clip, cell: Pos) {
        self.cancel();
        self.carried = Some((clip, cell));
    }

    /// Puts down what is carried, as one step to undo. A copy stays in hand, to be put down again.
    pub(super) fn put_down(&mut self) -> Result<(), Problems> {
        if let Some((clip, cell)) = self.carried.clone() {
            self.change(clip.on(self.maze(), cell)?);
            self.carried = clip.is_copy().then_some((clip, cell));
        }
        Ok(())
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
        self.cancel();
        self.stroke = Some(Stroke::new(brush, self.within(cell)));
    }

    pub(super) fn drag(&mut self, cell: Pos) {
        let cell = self.within(cell);
        let has_clip_moved = self.carried.as_mut().is_some_and(|(_, at)| std::mem::replace(at, cell) != cell);
        if has_clip_moved || self.stroke.as_mut().is_some_and(|stroke| stroke.extend(cell)) {
            self.preview = None;
            self.revision += 1;
        }
    }

    /// Ends the stroke, as one step to undo. One that would pass a limit of mazes leaves no mark.
    pub(super) fn release(&mut self) -> Result<(), Problems> {
        if let Some(stroke) = self.cancel() {
            self.change(stroke.on(self.maze())?);
        }
        Ok(())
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

    /// Opens another maze. Undoing that brings back the old one with its file.
    pub(super) fn replace(&mut self, file: OpenMaze) {
        self.cancel();
        self.history.push(Step::File(Box::new(std::mem::replace(&mut self.file, file))));
    }

    /// Opens another maze, with nothing to undo.
    pub(super) fn restart(&mut self, file: OpenMaze) {
        *self = Self { revision: self.revision + 1, ..Self::new(file) };
    }

    /// Returns whether there was a step to take back.
    pub(super) fn undo(&mut self) -> bool {
        self.cancel();
        self.history.undo(&mut self.file)
    }

    pub(super) fn redo(&mut self) -> bool {
        self.cancel();
        self.history.redo(&mut self.file)
    }

    fn change(&mut self, maze: Maze) {
        self.cancel();
        if maze != self.file.maze {
            let old = std::mem::replace(&mut self.file.maze, maze);
            self.history.push(Step::back_to(old, &self.file.maze));
        }
    }

    /// Discards the stroke in progress, and what is carried.
    pub(super) fn cancel(&mut self) -> Option<Stroke> {
        (self.preview, self.carried) = (None, None);
        self.revision += 1;
        self.stroke.take()
    }
}
