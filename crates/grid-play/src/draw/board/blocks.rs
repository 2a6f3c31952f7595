//! One pixel a cell.

use grid_core::Pos;
use ratatui::buffer::Buffer;
use ratatui::style::Color;

use super::{BlockCanvas, Viewport, walls};
use crate::draw::{Form, Light, Scene};

pub(super) fn draw(scene: &Scene, view: &Viewport, buffer: &mut Buffer) {
    let mut canvas = BlockCanvas::new(view.area, Form::Quadrants);
    let cells = view.positions().filter_map(|cell| Some((cell, color_of(scene, cell)?)));
    for (cell, color) in cells.chain(actors(scene).filter(|&(cell, _)| view.shows(cell))) {
        let (x, y) = view.anchor(cell);
        canvas.set_half_block(x, y, color);
    }
    canvas.show(buffer);
}

pub(super) fn color_of(scene: &Scene, cell: Pos) -> Option<Color> {
    let cell_look = (scene.cell_look)(cell);
    let item = cell_look
        .item
        .filter(|_| cell_look.light != Light::Dark)
        .and_then(|figure| figure.sprite.block(figure.color));
    item.or_else(|| walls::fill(scene, cell, &cell_look))
}

pub(super) fn actors<'a>(scene: &'a Scene) -> impl Iterator<Item = (Pos, Color)> + 'a {
    scene
        .actors
        .iter()
        .filter_map(|actor| Some((actor.nearest_cell(), actor.figure.sprite.block(actor.figure.color)?)))
}
