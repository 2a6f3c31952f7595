//! The pixels of one cell of wall, which follow from its eight neighbours; and those of fog.

use grid_core::Dir;

use super::Pen;
use super::art::{Raster, coverage, over};
use super::shape::{Point, corner};
use crate::draw::Walls;
use crate::draw::frame::mix;

/// Where the light falls on a cell of hedge.
const LEAVES: [Point; 5] = [(-0.3, -0.22), (0.08, -0.33), (0.33, 0.02), (-0.06, 0.1), (-0.33, 0.33)];

/// Which of a cell and its neighbours have some property: a bit for each, in reading order.
#[derive(Clone, Copy, Hash)]
pub(super) struct Around(u16);

impl Around {
    pub(super) fn new(has: impl Fn(i32, i32) -> bool) -> Self {
        Self((0..9).map(|bit| u16::from(has(bit % 3 - 1, bit / 3 - 1)) << bit).sum())
    }

    const fn has(self, dx: i32, dy: i32) -> bool {
        self.0 >> (dy * 3 + dx + 4) & 1 == 1
    }
}

#[derive(Clone, Copy, Hash)]
pub(super) struct WallTile {
    pub(super) style: Walls,
    pub(super) walls: Around,
    pub(super) color: [u8; 3],
    /// The colour that shows round its edges, and the neighbours that lie in the maze.
    pub(super) floor: Option<([u8; 3], Around)>,
}

impl WallTile {
    pub(super) fn rasterize(self, pen: &Pen) -> Raster {
        let pixel = 1.0 / pen.tile as f32;
        // How far it reaches from the line through the middles of its cells.
        let reach = match self.style {
            Walls::Outline => 0.24,
            // One that stands alone is a rock.
            Walls::Thin if !Dir::ALL.iter().any(|dir| self.walls.has(dir.delta().0, dir.delta().1)) => 0.38,
            Walls::Thin => 0.21,
            Walls::Solid => 0.47,
        };
        let shade = |percent: u16| mix(pen.background, self.color, (percent * 255 / 100) as u8);
        Raster::from_fn(pen.cell_origin(), (pen.tile, pen.tile), |x, y| {
            let [x, y] = [x, y].map(|at| ((at + pen.cell_origin().0) as f32 + 0.5 - pen.centre()) * pixel);
            let distance = self.distance((x, y), reach);
            let within = |margin: f32| coverage((distance + margin) / pixel);
            let (dx, dy) = (x.signum() as i32, y.signum() as i32);
            let floor = self.floor.filter(|(_, inside)| inside.has(dx, dy));
            let floor = floor.map_or([0; 4], |([r, g, b], _)| [r, g, b, 255]);
            let inside = |dy: f32| coverage(self.distance((x, (y + dy).clamp(-0.5, 0.5)), reach) / pixel);
            let layers: &[([u8; 3], f32)] = match self.style {
                Walls::Outline => {
                    let (line, glow) = ((0.9 * pixel).max(0.05), (1.0 - distance.abs() / 0.24).max(0.0));
                    let edge = coverage((distance.abs() - line) / pixel);
                    &[
                        (shade(16), within(0.0)),
                        (self.color, 0.4 * glow * glow),
                        (mix(self.color, [255; 3], 28), edge),
                    ]
                }
                // A hedge: lit from above, in shadow below, and dappled.
                Walls::Solid => {
                    let leaf =
                        LEAVES.iter().map(|&(cx, cy)| (x - cx).hypot(y - cy) - 0.13).fold(1.0, f32::min);
                    &[
                        (shade(30), within(0.0)),
                        (shade(68), within(0.0).min(inside(0.12))),
                        (shade(48), within(0.0).min(inside(0.12)).min(inside(-0.1))),
                        (shade(56), within(0.14).min(coverage(leaf / pixel))),
                    ]
                }
                Walls::Thin => &[(shade(36), inside(-0.14)), (shade(86), within(0.0))],
            };
            layers.iter().fold(floor, |under, &(color, alpha)| over(under, color, alpha))
        })
    }

    /// From a point of the cell to the edge of the wall, and negative inside it.
    fn distance(self, (x, y): Point, reach: f32) -> f32 {
        let (walls, hollow) = (self.walls, 0.5 - reach);
        let in_quarter = |dx: i32, dy: i32| {
            let (x, y) = (x.abs() - reach, y.abs() - reach);
            match (walls.has(dx, 0), walls.has(0, dy)) {
                (true, true) if walls.has(dx, dy) => -1.0,
                (true, true) => -corner((-x, -y), hollow),
                (true, false) => y,
                (false, true) => x,
                (false, false) => corner((x, y), reach.min(0.3)),
            }
        };
        // A point on a middle line lies in the quarters on both sides of it.
        let sides = |at: f32| [-1, 1].into_iter().filter(move |&side| at * side as f32 >= 0.0);
        let near =
            sides(x).flat_map(|dx| sides(y).map(move |dy| (dx, dy))).map(|(dx, dy)| in_quarter(dx, dy));
        // A bend has room for a wider curve than the end of a wall has.
        let is_bend = |&(dx, dy): &(i32, i32)| {
            walls.has(-dx, 0) && walls.has(0, -dy) && !walls.has(dx, 0) && !walls.has(0, dy)
        };
        let radius = if self.style == Walls::Outline { 0.62 } else { 0.42 };
        let bends = [(-1, -1), (-1, 1), (1, -1), (1, 1)].into_iter().filter(is_bend);
        near.chain(bends.map(|(dx, dy)| corner((x * dx as f32 - reach, y * dy as f32 - reach), radius)))
            .fold(f32::MIN, f32::max)
    }
}

/// The fog between the middles of four cells, given how dark each is, in reading order.
pub(super) fn fog(darkness: [u8; 4], pen: &Pen) -> Raster {
    let share = |at: i32| {
        let share = (at as f32 + 1.5 - pen.centre()) / pen.tile as f32;
        share * share * (3.0 - 2.0 * share)
    };
    let between = |one: f32, other: f32, share: f32| one + (other - one) * share;
    let ([r, g, b], dark) = (pen.background, darkness.map(f32::from));
    Raster::from_fn((1, 1), (pen.tile, pen.tile), |x, y| {
        [
            r,
            g,
            b,
            between(between(dark[0], dark[1], share(x)), between(dark[2], dark[3], share(x)), share(y))
                .round() as u8,
        ]
    })
}
