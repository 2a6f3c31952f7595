//! Sprites, on cells of 4 x 4 pixels.

use grid_core::movement::Spot;
use grid_core::{Dir, Pos};
use ratatui::buffer::Buffer;

use super::{Canvas, Viewport, walls};
use crate::draw::{Figure, Item, Light, Patch, Scene, Walls, palette};

pub(super) fn outlines(scene: &Scene, view: &Viewport) -> Canvas {
    let mut canvas = Canvas::new(view.area);
    view.positions().for_each(|cell| outline(scene, view, cell, &mut canvas));
    canvas
}

/// Draws all but the outlines, which `canvas` already holds.
pub(super) fn draw(scene: &Scene, view: &Viewport, mut canvas: Canvas, buffer: &mut Buffer) {
    // Items are drawn after all the ground, because they reach into neighbouring cells.
    let mut items = Vec::new();
    for cell in view.positions() {
        let patch = (scene.patch)(cell);
        if scene.walls == Walls::Solid {
            fill(scene, view, cell, &patch, &mut canvas);
        }
        items.extend(patch.item.filter(|_| patch.light != Light::Dark).map(|item| (cell, item)));
    }
    for (cell, item) in items {
        match item {
            Item::Figure(figure) => stamp(&figure, Spot::centre(cell), view, &mut canvas),
            Item::Body { links, color, .. } => {
                let (x, y) = view.anchor(cell);
                for (dx, dy) in links.iter().map(Dir::delta).chain([(0, 0)]) {
                    canvas.fill((x + dx - 1, y + dy - 1), (3, 3), palette::dim(color, 78));
                }
            }
        }
    }
    scene.actors.iter().for_each(|actor| stamp(&actor.figure, actor.spot, view, &mut canvas));
    canvas.show(buffer);
}

fn outline(scene: &Scene, view: &Viewport, cell: Pos, canvas: &mut Canvas) {
    if scene.maze.map().is_open(cell) {
        return;
    }
    let ((x, y), links) = (view.anchor(cell), walls::outline(scene, cell));
    let color = walls::line_color(scene, [cell; 2]);
    if links.is_empty() && walls::is_pillar(scene, cell) {
        Dir::ALL.map(Dir::delta).into_iter().for_each(|(dx, dy)| canvas.set(x + dx, y + dy, color));
    }
    // A corner is rounded by leaving its own pixel out.
    let is_corner = links.len() == 2 && links.iter().filter(|dir| dir.is_horizontal()).count() == 1;
    if !links.is_empty() && !is_corner {
        canvas.set(x, y, color);
    }
    for dir in links.iter() {
        let (dx, dy) = dir.delta();
        canvas.set(x + dx, y + dy, color);
        canvas.set(x + 2 * dx, y + 2 * dy, walls::line_color(scene, [cell, cell.ahead(dir, 1)]));
    }
}

/// A wall is three pixels thick and joins the walls beside it, which leaves five for a corridor.
fn fill(scene: &Scene, view: &Viewport, cell: Pos, patch: &Patch, canvas: &mut Canvas) {
    let Some(color) = walls::fill(scene, cell, patch) else { return };
    let (x, y) = view.anchor(cell);
    let is_open = scene.maze.map().is_open(cell);
    let joins = |dx: i32, dy: i32| {
        let other = Pos::new(cell.x + dx, cell.y + dy);
        is_open
            || (scene.maze.tiles().contains(other)
                && !scene.maze.map().is_open(other)
                && (scene.patch)(other).light != Light::Dark)
    };
    let (right, down) = (joins(1, 0), joins(0, 1));
    canvas.fill((x - 1, y - 1), (3 + i32::from(right), 3), color);
    if down {
        canvas.fill((x - 1, y + 2), (3 + i32::from(right && joins(1, 1)), 1), color);
    }
}

fn stamp(figure: &Figure, spot: Spot, view: &Viewport, canvas: &mut Canvas) {
    let rows = figure.sprite.pixels(figure.frame);
    let ((x, y), (dx, dy)) = (view.anchor(spot.cell()), spot.offset());
    let steps_per_pixel = Spot::STEPS / view.form.scale();
    let (x, y) = (x + dx.div_euclid(steps_per_pixel), y + dy.div_euclid(steps_per_pixel));
    for (row, y) in rows.iter().zip(y - rows.len() as i32 / 2..) {
        for (paint, x) in row.iter().zip(x - row.len() as i32 / 2..) {
            if let Some(color) = paint.color(figure) {
                canvas.set(x, y, color);
            }
        }
    }
}
