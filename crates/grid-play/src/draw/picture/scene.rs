//! A scene as a list of stamps.

use grid_core::{Dir, Grid, Pos, Terrain};

use super::art::Raster;
use super::walls::{Around, WallTile, fog};
use super::{Images, Pen, Shape, Stamper, text_width};
use crate::draw::frame::{Bounds, Picture};
use crate::draw::viewport::Viewport;
use crate::draw::{CellLook, Light, Look, Scene, Walls, palette};

/// The height of a label's letters, in percent of a cell.
const LABEL_SIZE: u16 = 66;

/// Adds what `view` shows of `scene` to `picture`.
pub fn draw_scene(scene: &Scene, view: &Viewport, look: Look, images: &mut Images, picture: &mut Picture) {
    let pen = Pen::new(view.scale.tile, look);
    let clip = Bounds::of_cells(view.area, view.scale.cell);
    // With a border of one cell, since walls and fog follow their neighbours.
    let cell_looks = Grid::from_fn(view.cells.0 + 2, view.cells.1 + 2, |at| {
        let within = |at: i32, side: i32| (at - 1).clamp(0, side - 1);
        (scene.cell_look)(Pos::new(
            within(view.first.x + at.x, scene.maze.width()),
            within(view.first.y + at.y, scene.maze.height()),
        ))
    });
    picture.background = pen.background;
    let mut board = Board { scene, view, cell_looks, stamper: Stamper { pen, images, clip }, picture };
    view.positions().for_each(|cell| board.ground(cell));
    // Items come after all the ground, because they reach into neighbouring cells.
    view.positions().for_each(|cell| board.item(cell));
    if board.cell_looks.rows().flatten().any(|cell_look| cell_look.light != Light::Lit) {
        board.fog();
    }
    board.actors();
}

struct Board<'a> {
    scene: &'a Scene<'a>,
    view: &'a Viewport,
    cell_looks: Grid<CellLook>,
    stamper: Stamper<'a>,
    picture: &'a mut Picture,
}

impl Board<'_> {
    fn cell_look(&self, cell: Pos) -> &CellLook {
        &self.cell_looks[Pos::new(cell.x - self.view.first.x + 1, cell.y - self.view.first.y + 1)]
    }

    /// The pixel of the window that things in `cell` are centred on.
    fn anchor(&self, cell: Pos) -> (i32, i32) {
        let (x, y) = self.view.anchor(cell);
        (self.stamper.clip.left + x, self.stamper.clip.top + y)
    }

    /// A wall in the dark is left out, or its neighbours' shapes would give it away.
    fn shows_wall(&self, cell: Pos) -> bool {
        let maze = self.scene.maze;
        maze.tiles().contains(cell)
            && maze.map().terrain(cell) == Terrain::Wall
            && self.cell_look(cell).light != Light::Dark
    }

    fn ground(&mut self, cell: Pos) {
        let (scene, at, pen) = (self.scene, self.anchor(cell), self.stamper.pen);
        let floor = self.cell_look(cell).ground.or(scene.floor_color).map(|color| pen.rgb(color));
        let near = |dx, dy| Pos::new(cell.x + dx, cell.y + dy);
        let stamp = if self.shows_wall(cell) {
            let walls = Around::new(|dx, dy| self.shows_wall(near(dx, dy)));
            let floor =
                floor.map(|floor| (floor, Around::new(|dx, dy| scene.maze.tiles().contains(near(dx, dy)))));
            let tile = WallTile { style: scene.walls, walls, color: pen.rgb(scene.wall_color), floor };
            self.stamper.stamp(tile, at, |pen| tile.rasterize(pen))
        } else {
            let flat = |[r, g, b]: [u8; 3]| {
                move |pen: &Pen| {
                    Raster::from_fn(pen.cell_origin(), (pen.tile, pen.tile), |_, _| [r, g, b, 255])
                }
            };
            floor.and_then(|floor| self.stamper.stamp(floor, at, flat(floor)))
        };
        self.picture.ground.extend(stamp);
    }

    fn item(&mut self, cell: Pos) {
        let (cell_look, at, map) = (*self.cell_look(cell), self.anchor(cell), self.scene.maze.map());
        if cell_look.light == Light::Dark {
            return;
        }
        if map.terrain(cell) == Terrain::Door {
            let is_level = [Dir::Left, Dir::Right].iter().all(|&dir| !map.is_open(cell.ahead(dir, 1)));
            let reach = if self.scene.walls == Walls::Solid { 0.45 } else { 0.68 };
            let bar = || {
                Shape::line(&[(-reach, 0.0), (reach, 0.0)], 0.06).facing(if is_level {
                    Dir::Right
                } else {
                    Dir::Down
                })
            };
            let door = |pen: &Pen| pen.art(palette::DOOR, 100, |art| art.fill(bar(), art.color));
            self.picture.ground.extend(self.stamper.stamp((is_level, self.scene.walls), at, door));
        }
        self.picture.ground.extend(cell_look.item.and_then(|figure| self.stamper.figure(&figure, at)));
    }

    fn fog(&mut self) {
        let first = self.view.first;
        for (x, y) in (-1..self.view.cells.1).flat_map(|y| (-1..self.view.cells.0).map(move |x| (x, y))) {
            let corner = |dx, dy| Pos::new(first.x + x + dx, first.y + y + dy);
            let darkness = [corner(0, 0), corner(1, 0), corner(0, 1), corner(1, 1)].map(|cell| {
                match self.cell_look(cell).light {
                    Light::Lit => 0,
                    Light::Dim => 150,
                    Light::Dark => 255,
                }
            });
            if darkness != [0; 4] {
                let at = self.anchor(corner(0, 0));
                self.picture.ground.extend(self.stamper.stamp(darkness, at, |pen| fog(darkness, pen)));
            }
        }
    }

    fn actors(&mut self) {
        let (tile, clip) = (self.view.scale.tile as f32, self.stamper.clip);
        for actor in &self.scene.actors {
            let ((x, y), pixels) = (self.anchor(actor.cell), |cells: f32| (cells * tile).round() as i32);
            self.picture.actors.extend(
                self.stamper.figure(&actor.figure, (x + pixels(actor.offset.0), y + pixels(actor.offset.1))),
            );
        }
        for label in self.scene.labels.iter().filter(|label| self.view.shows(label.at)) {
            let (x, y) = self.anchor(label.at);
            let half = ((text_width(&label.text, 1.0) + 0.6) * tile) as i32 * i32::from(LABEL_SIZE) / 200;
            let x = x.min(clip.right - half).max(clip.left + half);
            self.picture.actors.extend(self.stamper.words(&label.text, label.color, LABEL_SIZE, (x, y)));
        }
    }
}
