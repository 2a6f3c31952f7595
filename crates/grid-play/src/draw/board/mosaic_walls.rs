//! Outlined walls in a mosaic.
//!
//! What lies inside an outline is filled, and the line itself is left out. A corridor then takes whole characters, and
//! a figure has them to itself. Only a wall that is one cell thick, which has no inside, is drawn as a line.

use std::ops::Range;

use grid_core::{Dir, Grid, Pos, Terrain, Tile};

use super::canvas::{BlockCanvas, Layer};
use super::{Scale, Viewport, walls};
use crate::draw::{Form, Scene, palette};

/// The brightness of walls in percent, which lets the pieces stand out.
const BRIGHTNESS: u16 = 64;

pub(super) fn draw(scene: &Scene, view: &Viewport, canvas: &mut BlockCanvas) {
    let mut walls = MosaicWalls { scene, view, canvas, squares: squares(scene, view) };
    for (x, y) in (-1..view.cells.1).flat_map(|y| (-1..view.cells.0).map(move |x| (x, y))) {
        walls.square(Pos::new(view.first.x + x, view.first.y + y));
    }
    view.positions().filter(|&cell| !scene.maze.map().is_open(cell)).for_each(|cell| walls.lines(cell));
}

/// For the cells in view and two more all round, whether each is the top left of a square of four walls.
fn squares(scene: &Scene, view: &Viewport) -> Grid<bool> {
    let (width, height) = (scene.maze.width(), scene.maze.height());
    let last_row = i32::from(view.area.height) * view.scale.form.rows() - 1;
    let top = -i32::from(view.anchor(view.first).1 > 0);
    let bottom = height - i32::from(view.anchor(Pos::new(0, height - 1)).1 >= last_row);
    // The border is a cell thicker on the outside, where there is room to show that.
    let is_wall = Grid::from_fn(view.cells.0 + 5, view.cells.1 + 5, |at| {
        let (x, y) = (view.first.x + at.x - 2, view.first.y + at.y - 2);
        let nearest = Pos::new(x.clamp(0, width - 1), y.clamp(0, height - 1));
        (-1..=width).contains(&x)
            && (top..=bottom).contains(&y)
            && scene.maze.map().terrain(nearest) == Terrain::Wall
    });
    Grid::from_fn(view.cells.0 + 4, view.cells.1 + 4, |at| {
        [(0, 0), (1, 0), (0, 1), (1, 1)].iter().all(|(dx, dy)| is_wall[Pos::new(at.x + dx, at.y + dy)])
    })
}

struct MosaicWalls<'a> {
    scene: &'a Scene<'a>,
    view: &'a Viewport,
    canvas: &'a mut BlockCanvas,
    squares: Grid<bool>,
}

impl MosaicWalls<'_> {
    fn has_square(&self, cell: Pos, dx: i32, dy: i32) -> bool {
        self.squares[Pos::new(cell.x + dx + 2 - self.view.first.x, cell.y + dy + 2 - self.view.first.y)]
    }

    /// Fills pixels that count from the middle of `cell`.
    fn fill(&mut self, cell: Pos, across: Range<i32>, down: Range<i32>) {
        let (x, y) = self.view.anchor(cell);
        let color = match self.scene.maze.map().terrain(cell) {
            Terrain::Door if self.view.shows(cell) => palette::DOOR,
            _ => palette::dim(self.scene.wall_color, BRIGHTNESS),
        };
        self.canvas.fill(x + across.start..x + across.end, y + down.start..y + down.end, color, Layer::Wall);
    }

    /// What lies between the middles of `cell` and of its neighbours to the right and below.
    fn square(&mut self, cell: Pos) {
        if !self.has_square(cell, 0, 0) {
            return;
        }
        let Scale { form, tile, tile_height, .. } = self.view.scale;
        let [left, above, diagonal] =
            [(-1, 0), (0, -1), (-1, -1)].map(|(dx, dy)| self.has_square(cell, dx, dy));
        // Quadrants have no corner that is half a column by a quarter of a row.
        let start = |is_joined: bool| i32::from(!is_joined && form != Form::Quadrants);
        self.fill(cell, start(left)..tile, 1..tile_height);
        if above {
            self.fill(cell, start(left && diagonal)..tile, 0..1);
        }
    }

    /// The lines from `cell` that no square lies along.
    fn lines(&mut self, cell: Pos) {
        // The two that lie along a direction are the one with its number, and the one before.
        let squares = [(-1, -1), (-1, 0), (0, 0), (0, -1)].map(|(dx, dy)| self.has_square(cell, dx, dy));
        let is_bare = |dir: &Dir| !squares[*dir as usize] && !squares[(*dir as usize + 3) % 4];
        let is_floor = |dir: Dir| self.scene.maze.map().is_open(cell.ahead(dir, 1));
        if squares != [false; 4] && Dir::ALL.into_iter().filter(is_bare).all(is_floor) {
            return;
        }
        let (Scale { form, tile, tile_height, .. }, links) =
            (self.view.scale, walls::outline(self.scene, cell));
        let reach = (tile.min(tile_height) / 4).max(1);
        let after = (reach, if form == Form::Quadrants { reach + reach % 2 } else { reach });
        // A line that is half in the characters before keeps that half when a figure hides the other.
        // But small dots would be in those characters too.
        let is_dot = |at: i32| {
            matches!(
                self.scene.maze.tiles().get(Pos::new(cell.x + at % 3 - 1, cell.y + at / 3 - 1)),
                Some(Tile::Dot | Tile::Pellet)
            )
        };
        let before = if reach == 1 && (0..9).any(is_dot) { (0, 0) } else { after };
        if links.is_empty() && squares == [false; 4] && walls::is_pillar(self.scene, cell) {
            self.fill(cell, -before.0..after.0 + 1, -before.1..after.1.max(2));
        }
        for dir in links.iter().filter(is_bare) {
            let span = |step: i32, tile: i32, before: i32, after: i32| match step {
                0 => -before..after,
                1 => -before..tile - tile / 2,
                _ => -(tile / 2)..after,
            };
            let (dx, dy) = dir.delta();
            self.fill(cell, span(dx, tile, before.0, after.0), span(dy, tile_height, before.1, after.1));
        }
    }
}
