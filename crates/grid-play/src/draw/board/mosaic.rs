//! A scene in octants, sextants or quadrants.

use grid_core::{Pos, Terrain};
use ratatui::style::Color;

use super::canvas::{BlockCanvas, Layer, Letter};
use super::{Viewport, mosaic_walls, walls};
use crate::draw::frame::Images;
use crate::draw::picture::coarse;
use crate::draw::{Actor, Light, Look, Scene, Theme, Walls, palette};

/// The pixels of what `view` shows of `scene`.
pub(super) fn draw(scene: &Scene, view: &Viewport, look: Look, images: &mut Images) -> BlockCanvas {
    let mut board =
        Board { scene, view, look, images, canvas: BlockCanvas::new(view.area, view.scale.form), figures: 0 };
    let cell_looks: Vec<_> = view.positions().map(|cell| (cell, (scene.cell_look)(cell))).collect();
    for (cell, cell_look) in &cell_looks {
        let (color, terrain) = match scene.walls {
            Walls::Outline => (cell_look.ground.or(scene.floor_color), Terrain::Floor),
            _ => (walls::fill(scene, *cell, cell_look), scene.maze.map().terrain(*cell)),
        };
        if let Some(color) = color {
            board.fill(*cell, color, if terrain == Terrain::Wall { Layer::Wall } else { Layer::Floor });
        }
    }
    if scene.walls == Walls::Outline {
        mosaic_walls::draw(scene, view, &mut board.canvas);
    }
    for (cell, cell_look) in cell_looks.iter().filter(|(_, cell_look)| cell_look.light != Light::Dark) {
        cell_look.item.into_iter().for_each(|figure| board.actor(&figure.at(*cell)));
    }
    scene.actors.iter().for_each(|actor| board.actor(actor));
    board.canvas
}

struct Board<'a> {
    scene: &'a Scene<'a>,
    view: &'a Viewport,
    look: Look,
    images: &'a mut Images,
    canvas: BlockCanvas,
    /// How many have been drawn.
    figures: u32,
}

impl Board<'_> {
    /// The top left pixel of `cell`.
    fn corner(&self, cell: Pos) -> (i32, i32) {
        let ((x, y), middle) = (self.view.anchor(cell), self.view.scale.middle());
        (x - middle.0, y - middle.1)
    }

    fn fill(&mut self, cell: Pos, color: Color, layer: Layer) {
        let ((x, y), scale) = (self.corner(cell), self.view.scale);
        self.canvas.fill(x..x + scale.tile, y..y + scale.tile_height, color, layer);
    }

    fn actor(&mut self, actor: &Actor) {
        self.figures += 1;
        let (figure, scale, layer) = (&actor.figure, self.view.scale, Layer::Figure(self.figures));
        let Some((image, origin)) = coarse::image(figure, scale, self.scene.walls, self.images) else {
            return self.glyphs(actor, layer);
        };
        let (corner, moved) =
            (self.corner(actor.cell), |cells: f32, tile: i32| (cells * tile as f32).round() as i32);
        let left = corner.0 + origin.0 + moved(actor.offset.0, scale.tile);
        let top = corner.1 + origin.1 + moved(actor.offset.1, scale.tile_height);
        // Tall pixels start on half a row: the one toward the cell's true middle.
        let toward = if scale.tile_height % 2 == 0 { 1 } else { -1 };
        let top = top + toward * top.rem_euclid(coarse::pixel_height(figure, scale.form));
        for (&[r, g, b, alpha], index) in image.pixels.iter().zip(0..) {
            let (x, y) = (left + index % image.width, top + index / image.width);
            match Color::Rgb(r, g, b) {
                _ if alpha == 0 => {}
                palette::BLACK => self.canvas.fill(x..x + 1, y..y + 1, palette::BLACK, Layer::Hole),
                color => self.canvas.fill(x..x + 1, y..y + 1, color, layer),
            }
        }
        if self.look.theme == Theme::ColorBlind && figure.letter != ' ' {
            let letter = Letter { symbol: figure.letter, fg: palette::BLACK, bg: figure.color, layer };
            self.canvas.write(left + image.width / 2, top + image.height / 2, letter);
        }
    }

    /// Draws a figure as text. One that has a background of its own fills its cell with that.
    fn glyphs(&mut self, actor: &Actor, layer: Layer) {
        let (figure, cell, scale) = (&actor.figure, actor.nearest_cell(), self.view.scale);
        let glyphs = figure.sprite.glyphs(figure.frame, self.look);
        let (x, y) = self.view.anchor(cell);
        let own = glyphs.iter().find_map(|glyph| glyph.bg.color(figure));
        own.into_iter().for_each(|color| self.fill(cell, color, layer));
        let bg = own.unwrap_or(self.canvas.ground(x, y));
        // Between outlines it lines up with the dots, which lie just past the middle.
        let before = i32::from(self.scene.walls != Walls::Outline);
        // To be centred in an odd number of columns, a pair stands apart, or loses its blank.
        let is_spread = own.is_some() && scale.columns() % 2 == 1;
        let glyphs: Vec<_> = glyphs.iter().filter(|glyph| !is_spread || glyph.symbol != ' ').collect();
        let step = if is_spread { 4 } else { 2 };
        let left = x - before - (glyphs.len() as i32 - 1) * step / 2;
        let y = y - before * (1 - scale.tile_height % 2);
        for (x, glyph) in (left..).step_by(step as usize).zip(glyphs) {
            let symbol = glyph.shown(figure);
            if let Some(fg) = glyph.fg.color(figure).filter(|_| symbol != ' ' && self.view.shows(cell)) {
                self.canvas.write(x, y, Letter { symbol, fg, bg, layer });
            }
        }
    }
}
