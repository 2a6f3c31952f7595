//! The maze and all that is in it, in each of the three forms.

mod blocks;
mod canvas;
mod outlines;
mod overview;
mod pixels;
mod text;
mod walls;

use grid_core::{Dir, Pos};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Style};
use unicode_width::UnicodeWidthStr;

pub use canvas::Canvas;
pub use outlines::Outlines;
pub use overview::overview;

use super::{Form, Look, Scene, Walls, palette};

/// Which cells of a maze are drawn where.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Viewport {
    pub form: Form,
    pub area: Rect,
    /// The cell at the top left.
    pub first: Pos,
    /// How many cells are in view, across and down.
    pub cells: (i32, i32),
    walls: Walls,
}

impl Form {
    /// The pixels along a cell's side. A pixel is one column by half a row.
    const fn scale(self) -> i32 {
        match self {
            Self::Pixels => 4,
            Self::Text => 2,
            Self::HalfBlocks => 1,
        }
    }

    /// The pixels that are needed beyond the cells' own, across and down, for figures wider than a cell.
    /// Outlines run through the middle of their cells, so what lies outside them can go.
    const fn margin(self, walls: Walls) -> (i32, i32) {
        match (self, walls) {
            (Self::Pixels, Walls::Outline) => (1, -2),
            (Self::Text, Walls::Outline) => (1, 0),
            (Self::Pixels, Walls::Solid) | (Self::Text, Walls::Solid) | (Self::HalfBlocks, _) => (0, 0),
        }
    }

    /// The columns and rows that `cells` take.
    pub fn size(self, cells: (i32, i32), walls: Walls) -> Size {
        let (across, down) = self.margin(walls);
        let clamped = |length: i32| length.clamp(0, u16::MAX.into()) as u16;
        Size::new(clamped(cells.0 * self.scale() + across), clamped((cells.1 * self.scale() + down + 1) / 2))
    }

    /// How many whole cells fit in `size`.
    pub fn cells(self, size: Size, walls: Walls) -> (i32, i32) {
        let (across, down) = self.margin(walls);
        ((i32::from(size.width) - across) / self.scale(), (i32::from(size.height) * 2 - down) / self.scale())
    }

    /// The forms that `look` allows, richest first.
    pub fn allowed(look: Look) -> impl Iterator<Item = Self> + Clone {
        [Self::Pixels, Self::Text, Self::HalfBlocks]
            .into_iter()
            .filter(move |&form| if look.needs_glyphs() { form == Self::Text } else { form >= look.form })
    }
}

impl Viewport {
    /// As much of `scene` as fits, centred in `room`. It starts at `camera`, which moves only when the focus
    /// nears an edge: scrolling repaints everything.
    pub fn new(scene: &Scene, form: Form, room: Rect, camera: &mut Option<Pos>) -> Self {
        let fits = form.cells(room.as_size(), scene.walls);
        let cells = (fits.0.clamp(0, scene.maze.width()), fits.1.clamp(0, scene.maze.height()));
        let follow = |first: Option<i32>, focus: i32, seen: i32, all: i32| {
            let slack = (seen - 1).max(0) / 3;
            let first = first.unwrap_or(focus - seen / 2);
            first.max(focus + slack + 1 - seen).min(focus - slack).clamp(0, all - seen)
        };
        let first = Pos::new(
            follow(camera.map(|first| first.x), scene.focus.x, cells.0, scene.maze.width()),
            follow(camera.map(|first| first.y), scene.focus.y, cells.1, scene.maze.height()),
        );
        *camera = Some(first);
        let area = super::widgets::centred(room, form.size(cells, scene.walls));
        Self { form, area, first, cells, walls: scene.walls }
    }

    /// Whether some of `scene` is out of view.
    pub fn scrolls(&self, scene: &Scene) -> bool {
        self.cells != (scene.maze.width(), scene.maze.height())
    }

    /// The cells in view, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = Pos> + use<> {
        let (first, (across, down)) = (self.first, self.cells);
        (0..down).flat_map(move |y| (0..across).map(move |x| Pos::new(first.x + x, first.y + y)))
    }

    /// The cell in view that is nearest to `cell`.
    fn nearest(&self, cell: Pos) -> Pos {
        let within = |at: i32, first: i32, seen: i32| at.min(first + seen - 1).max(first);
        Pos::new(within(cell.x, self.first.x, self.cells.0), within(cell.y, self.first.y, self.cells.1))
    }

    /// The pixel, from the top left of the area, that things in `cell` are centred on.
    pub fn anchor(&self, cell: Pos) -> (i32, i32) {
        let (x, y) = match (self.form, self.walls) {
            (Form::Pixels, Walls::Outline) => (2, 1),
            (Form::Pixels, Walls::Solid) => (1, 1),
            (Form::Text, Walls::Outline) => (1, 0),
            (Form::Text, Walls::Solid) | (Form::HalfBlocks, _) => (0, 0),
        };
        ((cell.x - self.first.x) * self.form.scale() + x, (cell.y - self.first.y) * self.form.scale() + y)
    }

    /// The cell in view that is drawn at `position`, or nearest to it.
    pub fn cell_at(&self, position: Position) -> Pos {
        let ((left, top), scale) = (self.anchor(self.first), self.form.scale());
        let x = i32::from(position.x) - i32::from(self.area.x) - left;
        let y = 2 * (i32::from(position.y) - i32::from(self.area.y)) - top;
        let cells = |pixels: i32| (pixels + (scale - 1) / 2).div_euclid(scale);
        self.nearest(Pos::new(self.first.x + cells(x), self.first.y + cells(y)))
    }

    /// Where on the screen the middle of `cell` is, if it is in view.
    pub fn locate(&self, cell: Pos) -> Option<Position> {
        let (x, y) = self.anchor(cell);
        let position = || Position::new(self.area.x + x as u16, self.area.y + (y / 2) as u16);
        (self.nearest(cell) == cell).then(position).filter(|&position| self.area.contains(position))
    }
}

pub fn draw(scene: &Scene, view: &Viewport, look: Look, buffer: &mut Buffer) {
    draw_again(scene, view, look, &mut Outlines::default(), buffer);
}

/// As [`draw`], with the `outlines` of the frame before.
pub fn draw_again(scene: &Scene, view: &Viewport, look: Look, outlines: &mut Outlines, buffer: &mut Buffer) {
    outlines.turn_to(scene, view, look);
    match (view.form, scene.walls) {
        (Form::Pixels, Walls::Outline) => pixels::draw(scene, view, outlines.as_pixels(scene, view), buffer),
        (Form::Pixels, Walls::Solid) => pixels::draw(scene, view, Canvas::new(view.area), buffer),
        (Form::Text, Walls::Outline) => {
            outlines.draw_as_text(scene, view, look, buffer);
            text::draw(scene, view, look, buffer);
        }
        (Form::Text, Walls::Solid) => text::draw(scene, view, look, buffer),
        (Form::HalfBlocks, _) => blocks::draw(scene, view, buffer),
    }
    for label in &scene.labels {
        write_over(view, label.at, &label.text, label.color, buffer);
    }
    if let Some(beacon) = scene.beacon.filter(|&beacon| view.nearest(beacon) != beacon) {
        let edge = view.nearest(beacon);
        let way = Dir::ALL.into_iter().min_by_key(|&dir| edge.ahead(dir, 1).distance_squared(beacon));
        write_over(
            view,
            edge,
            ["↑", "←", "↓", "→"][way.map_or(0, |dir| dir as usize)],
            palette::YELLOW,
            buffer,
        );
    }
}

/// Draws all of `scene` in the richest form that fits `room`, shrunk if none does.
pub fn preview(scene: &Scene, room: Rect, look: Look, buffer: &mut Buffer) {
    let mut views = Form::allowed(look).map(|form| Viewport::new(scene, form, room, &mut None));
    match views.find(|view| !view.scrolls(scene)) {
        Some(view) => draw(scene, &view, look, buffer),
        None => overview(scene, None, room, look, buffer),
    }
}

fn write_over(view: &Viewport, cell: Pos, text: &str, color: Color, buffer: &mut Buffer) {
    let Some(middle) = view.locate(cell) else { return };
    let width = (text.width() as u16).min(view.area.width);
    let x = middle.x.saturating_sub(width / 2).clamp(view.area.x, view.area.right() - width);
    buffer.set_stringn(x, middle.y, text, width.into(), Style::new().fg(color).bg(palette::BLACK).bold());
}
