//! How large a maze is drawn, and which of its cells go where.

use grid_core::Pos;
use ratatui::layout::{Position, Rect, Size};

use crate::draw::{Form, Look, Scene, Walls, widgets};

/// A character as two square pixels, one above the other.
const TWO_PIXELS: Size = Size::new(1, 2);
/// The sizes of a cell in which half blocks make sprites.
const SPRITE_TILES: std::ops::RangeInclusive<i32> = 3..=8;

/// A form at a size.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Scale {
    pub form: Form,
    /// The pixels along the side of a maze's cell.
    pub tile: i32,
    /// The pixels of one character.
    pub cell: Size,
}

impl Scale {
    pub const TEXT: Self = Self { form: Form::Text, tile: 2, cell: TWO_PIXELS };
    pub const HALF_BLOCKS: Self = Self { form: Form::HalfBlocks, tile: 1, cell: TWO_PIXELS };

    /// Whether it is drawn in true pixels.
    pub fn is_picture(self) -> bool {
        self.cell != TWO_PIXELS
    }

    /// Those that `look` allows, the largest first. In pictures, if characters are of `cell` pixels, a maze's cell
    /// is at least `least_percent` of a line of text.
    pub fn all(look: Look, cell: Option<Size>, least_percent: i32) -> Vec<Self> {
        let pixels = |cell| move |tile| Self { form: Form::Pixels, tile, cell };
        if let Some(cell) = cell {
            let line = i32::from(cell.height);
            return ((line * least_percent / 100).max(2)..=4 * line).rev().map(pixels(cell)).collect();
        }
        let is_allowed = |scale: &Self| match look.needs_glyphs() {
            true => scale.form == Form::Text,
            false => scale.form == look.form || (scale.form > look.form && !look.is_form_fixed),
        };
        SPRITE_TILES
            .rev()
            .map(pixels(TWO_PIXELS))
            .chain([Self::TEXT, Self::HALF_BLOCKS])
            .filter(is_allowed)
            .collect()
    }

    /// The one of [`Self::all`] in which a maze that must scroll is easiest to follow.
    pub fn for_scrolling(look: Look, cell: Option<Size>) -> Self {
        let is_small = |scale: &Self| scale.tile <= i32::from(scale.cell.height);
        let all = Self::all(look, cell, 100);
        all.iter().copied().find(is_small).or(all.last().copied()).unwrap_or(Self::TEXT)
    }

    /// The pixels that are needed beyond the cells' own, across and down. In characters, outlines run through the
    /// middle of their cells: what lies outside them can go, but a figure is a column wider than its cell.
    fn margin(self, walls: Walls) -> (i32, i32) {
        match (self.form, walls) {
            (Form::Pixels, Walls::Outline) if !self.is_picture() => {
                let thickness = 2 * (self.tile / 7);
                (3 + thickness - self.tile, 2 + thickness - self.tile)
            }
            (Form::Text, Walls::Outline) => (1, 0),
            _ => (0, 0),
        }
    }

    /// The columns and rows that `cells` take.
    pub fn size(self, cells: (i32, i32), walls: Walls) -> Size {
        let length = |cells: i32, margin: i32, each: u16| {
            ((cells * self.tile + margin).max(0) as u32).div_ceil(each.into()).min(u16::MAX.into()) as u16
        };
        let (across, down) = self.margin(walls);
        Size::new(length(cells.0, across, self.cell.width), length(cells.1, down, self.cell.height))
    }

    /// How many whole cells fit in `size`.
    pub fn cells(self, size: Size, walls: Walls) -> (i32, i32) {
        let ((width, height), (across, down)) = (self.pixels(size), self.margin(walls));
        ((width - across) / self.tile, (height - down) / self.tile)
    }

    fn pixels(self, size: Size) -> (i32, i32) {
        (
            i32::from(size.width) * i32::from(self.cell.width),
            i32::from(size.height) * i32::from(self.cell.height),
        )
    }
}

/// Which cells of a maze are drawn where.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Viewport {
    pub scale: Scale,
    pub area: Rect,
    /// The cell at the top left.
    pub first: Pos,
    /// How many cells are in view, across and down.
    pub cells: (i32, i32),
    /// The [anchor](Self::anchor) of the first cell.
    origin: (i32, i32),
}

impl Viewport {
    /// As much of `scene` as fits, centred in `room`. It starts at `camera`, which moves only when the focus
    /// nears an edge: scrolling repaints everything. A picture is dearer still, so it moves by a leap.
    pub fn new(scene: &Scene, scale: Scale, room: Rect, camera: &mut Option<Pos>) -> Self {
        let fits = scale.cells(room.as_size(), scene.walls);
        let cells = (fits.0.clamp(0, scene.maze.width()), fits.1.clamp(0, scene.maze.height()));
        let follow = |old: Option<i32>, focus: i32, seen: i32, all: i32| {
            let (centred, slack) =
                (focus - seen / 2, (seen - 1).max(0) / if scale.is_picture() { 4 } else { 3 });
            let old = old.unwrap_or(centred);
            let nudged = old.max(focus + slack + 1 - seen).min(focus - slack);
            if scale.is_picture() && nudged != old { centred } else { nudged }.clamp(0, all - seen)
        };
        let first = Pos::new(
            follow(camera.map(|first| first.x), scene.focus.x, cells.0, scene.maze.width()),
            follow(camera.map(|first| first.y), scene.focus.y, cells.1, scene.maze.height()),
        );
        *camera = Some(first);
        let area = widgets::centred(room, scale.size(cells, scene.walls));
        let (middle, (width, height)) = ((scale.tile - 1) / 2, scale.pixels(area.as_size()));
        let origin = match (scale.form, scene.walls) {
            _ if scale.is_picture() => {
                ((width - cells.0 * scale.tile) / 2 + middle, (height - cells.1 * scale.tile) / 2 + middle)
            }
            (Form::Pixels, Walls::Outline) => (1 + scale.tile / 7, 1 + scale.tile / 7),
            (Form::Text, Walls::Outline) => (1, 0),
            _ => (middle, middle),
        };
        Self { scale, area, first, cells, origin }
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

    pub fn shows(&self, cell: Pos) -> bool {
        self.nearest(cell) == cell
    }

    /// The cell in view that is nearest to `cell`.
    pub fn nearest(&self, cell: Pos) -> Pos {
        let within = |at: i32, first: i32, seen: i32| at.min(first + seen - 1).max(first);
        Pos::new(within(cell.x, self.first.x, self.cells.0), within(cell.y, self.first.y, self.cells.1))
    }

    /// The pixel, from the top left of the area, that things in `cell` are centred on.
    pub fn anchor(&self, cell: Pos) -> (i32, i32) {
        (
            (cell.x - self.first.x) * self.scale.tile + self.origin.0,
            (cell.y - self.first.y) * self.scale.tile + self.origin.1,
        )
    }

    /// The cell in view that is drawn at `position`, or nearest to it.
    pub fn cell_at(&self, position: Position) -> Pos {
        let Scale { tile, cell, .. } = self.scale;
        let cells = |at: u16, start: u16, each: u16, origin: i32| {
            let pixel = (i32::from(at) - i32::from(start)) * i32::from(each) + (i32::from(each) - 1) / 2;
            (pixel - origin + (tile - 1) / 2).div_euclid(tile)
        };
        let x = self.first.x + cells(position.x, self.area.x, cell.width, self.origin.0);
        self.nearest(Pos::new(x, self.first.y + cells(position.y, self.area.y, cell.height, self.origin.1)))
    }

    /// Where on the screen the middle of `cell` is, if it is in view.
    pub fn locate(&self, cell: Pos) -> Option<Position> {
        let ((x, y), each) = (self.anchor(cell), self.scale.cell);
        let position = || {
            Position::new(
                self.area.x + (x / i32::from(each.width)) as u16,
                self.area.y + (y / i32::from(each.height)) as u16,
            )
        };
        self.shows(cell).then(position).filter(|&position| self.area.contains(position))
    }
}
