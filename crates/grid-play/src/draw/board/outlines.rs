use grid_core::Maze;
use ratatui::buffer::Buffer;
use ratatui::style::Color;

use super::{Canvas, Viewport, pixels, text};
use crate::draw::{Look, Scene, widgets};

/// Outlined walls, kept from frame to frame: they seldom change, and tracing them is half the work of a frame.
#[derive(Debug, Default)]
pub struct Outlines {
    drawn_for: Option<(Maze, Color, Viewport, Look)>,
    pixels: Option<Canvas>,
    text: Option<Buffer>,
}

impl Outlines {
    /// Forgets what was kept if it is not what `view` shows of `scene`. Clones of one maze compare at once.
    pub(super) fn turn_to(&mut self, scene: &Scene, view: &Viewport, look: Look) {
        let drawn_for = Some((scene.maze.clone(), scene.wall_color, *view, look));
        if self.drawn_for != drawn_for {
            (self.pixels, self.text) = (None, None);
        }
        self.drawn_for = drawn_for;
    }

    pub(super) fn as_pixels(&mut self, scene: &Scene, view: &Viewport) -> Canvas {
        self.pixels.get_or_insert_with(|| pixels::outlines(scene, view)).clone()
    }

    pub(super) fn draw_as_text(&mut self, scene: &Scene, view: &Viewport, look: Look, buffer: &mut Buffer) {
        let area = view.area.intersection(buffer.area);
        let kept = self.text.get_or_insert_with(|| {
            let mut kept = Buffer::empty(area);
            widgets::blank(area, &mut kept);
            text::draw_outlines(scene, view, look, &mut kept);
            kept
        });
        for (row, y) in kept.content.chunks(usize::from(area.width.max(1))).zip(area.y..) {
            let start = buffer.index_of(area.x, y);
            buffer.content[start..][..row.len()].clone_from_slice(row);
        }
    }
}
