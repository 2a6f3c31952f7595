use grid_core::Maze;
use ratatui::buffer::Buffer;
use ratatui::style::Color;

use super::{Viewport, text};
use crate::draw::{Look, Scene, widgets};

/// Walls outlined in text, kept from frame to frame: they seldom change, and tracing them is half the work of a frame.
#[derive(Debug, Default)]
pub struct Outlines {
    /// Clones of one maze compare at once.
    drawn_for: Option<(Maze, Color, Viewport, Look)>,
    kept: Buffer,
}

impl Outlines {
    pub(super) fn draw(&mut self, scene: &Scene, view: &Viewport, look: Look, buffer: &mut Buffer) {
        let area = view.area.intersection(buffer.area);
        let wanted = (scene.maze.clone(), scene.wall_color, *view, look);
        if self.drawn_for.replace(wanted.clone()) != Some(wanted) {
            self.kept = Buffer::empty(area);
            widgets::blank(area, &mut self.kept);
            text::draw_outlines(scene, view, look, &mut self.kept);
        }
        for (row, y) in self.kept.content.chunks(usize::from(area.width.max(1))).zip(area.y..) {
            let start = buffer.index_of(area.x, y);
            buffer.content[start..][..row.len()].clone_from_slice(row);
        }
    }
}
