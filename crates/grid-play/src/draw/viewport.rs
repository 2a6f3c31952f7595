//! How large a maze is drawn, and which of its cells go where.

use grid_core::Pos;
use ratatui::layout::{Position, Rect, Size};

use crate::draw::{Form, Look, Scene, Walls, widgets};

/// A character as two square pixels, one above the other.
const TWO_PIXELS: Size = Size::new(1, 2);
/// The sizes of a cell in a mosaic, in halves of a column and quarters of a row. The one that is not square fills 120 x 30.
const MOSAIC_TILES: [(i32, i32); 7] = [(16, 16), (12, 12), (10, 10), (8, 8), (6, 6), (6, 5), (4, 4)];

/// A form at a size.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Scale {
    pub form: Form,
    /// The pixels across a maze's cell.
    pub tile: i32,
    /// The pixels down it, which differ only in a mosaic.
    pub tile_height: i32,
    /// The pixels of one character.
    pub cell: Size,
}

impl Scale {
    pub const TEXT: Self = Self::square(Form::Text, 2, TWO_PIXELS);
    pub const HALF_BLOCKS: Self = Self::square(Form::HalfBlocks, 1, TWO_PIXELS);

    const fn square(form: Form, tile: i32, cell: Size) -> Self {
        Self { form, tile, tile_height: tile, cell }
    }

    /// Whether it is drawn in true pixels.
    pub fn is_picture(self) -> bool {
        self.form == Form::Pixels
    }

    /// The whole columns that a maze's cell takes.
    pub fn columns(self) -> i32 {
        self.tile / i32::from(self.cell.width)
    }

    /// Whether it can show a move between two cells. The smallest quadrants draw most figures as glyphs, which cannot.
    pub fn is_smooth(self) -> bool {
        self.form < Form::Quadrants || (self.form == Form::Quadrants && self.columns() > 2)
    }

    /// Whether it can show a board with `walls`. A small mosaic draws a puzzle's pieces as glyphs, and each needs a row to itself.
    pub(super) fn suits(self, walls: Walls) -> bool {
        !self.form.is_mosaic() || walls != Walls::Thin || 4 * self.tile_height >= self.tile * self.form.rows()
    }

    /// Those that `look` allows, the largest first. In pictures, if characters are of `cell` pixels, a maze's cell
    /// is at least `least_percent` of a line of text.
    pub fn all(look: Look, cell: Option<Size>, least_percent: i32) -> Vec<Self> {
        let form = match (look.form, cell) {
            _ if look.needs_glyphs() => return vec![Self::TEXT],
            (Form::Pixels, Some(cell)) => {
                let line = i32::from(cell.height);
                let tiles = (line * least_percent / 100).max(2)..=4 * line;
                return tiles.rev().map(|tile| Self::square(Form::Pixels, tile, cell)).collect();
            }
            (Form::Pixels, None) => look.mosaic,
            (form, _) => form,
        };
        let cell = Size::new(2, form.rows() as u16);
        let mosaic =
            |(tile, quarters)| Self { form, tile, tile_height: (quarters * form.rows() + 2) / 4, cell };
        let mut scales = match form {
            Form::HalfBlocks => return vec![Self::HALF_BLOCKS],
            Form::Text => vec![Self::TEXT],
            _ => MOSAIC_TILES.map(mosaic).into(),
        };
        scales.extend((!look.is_form_fixed).then_some(Self::HALF_BLOCKS));
        scales
    }

    /// The one of [`Self::all`] in which a maze that must scroll is easiest to follow.
    pub fn for_scrolling(look: Look, cell: Option<Size>) -> Self {
        let is_small = |scale: &Self| scale.tile_height <= i32::from(scale.cell.height);
        let all = Self::all(look, cell, 100);
        all.iter().copied().find(is_small).or(all.last().copied()).unwrap_or(Self::TEXT)
    }

    /// The pixels that are needed beyond the cells' own, across and down. In characters, outlines run through the
    /// middle of their cells, and what lies outside them can go; but a figure is wider than its cell.
    fn margin(self, walls: Walls) -> (i32, i32) {
        match (self.form, walls) {
            (form, Walls::Outline) if form.is_mosaic() => (8 - self.tile.min(8), 2 - self.tile_height),
            (Form::Text, Walls::Outline) => (1, 0),
            _ => (0, 0),
        }
    }

    /// The pixel of a cell that things are centred on, from its top left.
    pub(super) const fn middle(self) -> (i32, i32) {
        let before = if self.form.is_mosaic() { 0 } else { 1 };
        ((self.tile - before) / 2, (self.tile_height - before) / 2)
    }

    /// The columns and rows that `cells` take.
    pub fn size(self, cells: (i32, i32), walls: Walls) -> Size {
        let length =
            |pixels: i32, each: u16| (pixels.max(0) as u32).div_ceil(each.into()).min(u16::MAX.into()) as u16;
        let (across, down) = self.margin(walls);
        Size::new(
            length(cells.0 * self.tile + across, self.cell.width),
            length(cells.1 * self.tile_height + down, self.cell.height),
        )
    }

    /// How many whole cells fit in `size`.
    pub fn cells(self, size: Size, walls: Walls) -> (i32, i32) {
        let ((width, height), (across, down)) = (self.pixels(size), self.margin(walls));
        ((width - across) / self.tile, (height - down) / self.tile_height)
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
        let (mut size, middle) = (scale.size(cells, scene.walls), scale.middle());
        let has_border = scale.form.is_mosaic() && scene.walls == Walls::Outline;
        // The outer walls of a mosaic grow into what room there is.
        size.height += if has_border { (scale.tile_height / scale.form.rows()).max(2) as u16 - 1 } else { 0 };
        let area = widgets::centred(room, size);
        let (width, height) = scale.pixels(area.as_size());
        let centred = (
            (width - cells.0 * scale.tile) / 2 + middle.0,
            (height - cells.1 * scale.tile_height) / 2 + middle.1,
        );
        let origin = match (scale.form, scene.walls) {
            (Form::Pixels, _) => centred,
            // Where cells take whole rows, so do corridors.
            _ if has_border => {
                let (spare, rows) = (height - (cells.1 - 1) * scale.tile_height, scale.form.rows());
                let top = if scale.tile_height % rows == 0 { spare / 2 / rows * rows } else { spare / 2 };
                (centred.0 / 2 * 2, top)
            }
            (Form::Text, Walls::Outline) => (1, 0),
            _ => middle,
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
            (cell.y - self.first.y) * self.scale.tile_height + self.origin.1,
        )
    }

    /// The cell in view that is drawn at `position`, or nearest to it.
    pub fn cell_at(&self, position: Position) -> Pos {
        let (Scale { tile, tile_height, cell, .. }, middle) = (self.scale, self.scale.middle());
        let pixel = |at: u16, start: u16, each: u16| {
            (i32::from(at) - i32::from(start)) * i32::from(each) + (i32::from(each) - 1) / 2
        };
        let x = (pixel(position.x, self.area.x, cell.width) - self.origin.0 + middle.0).div_euclid(tile);
        let y =
            (pixel(position.y, self.area.y, cell.height) - self.origin.1 + middle.1).div_euclid(tile_height);
        self.nearest(Pos::new(self.first.x + x, self.first.y + y))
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
