//! Shapes, each as the distance to its edge. That gives smooth edges, outlines and glows at any size.
//!
//! Lengths are in cells of the maze, from the middle of the figure, with y growing downward.

use std::f32::consts::TAU;
use std::rc::Rc;

use grid_core::Dir;

pub type Point = (f32, f32);

#[derive(Clone)]
pub struct Shape {
    /// Negative inside.
    distance: Rc<dyn Fn(Point) -> f32>,
    /// Its top left and its bottom right.
    pub(super) corners: [Point; 2],
}

impl Shape {
    fn new(corners: [Point; 2], distance: impl Fn(Point) -> f32 + 'static) -> Self {
        Self { distance: Rc::new(distance), corners }
    }

    pub(super) fn distance(&self, point: Point) -> f32 {
        (self.distance)(point)
    }

    pub fn circle(centre: Point, radius: f32) -> Self {
        Self::ellipse(centre, (radius, radius))
    }

    pub fn ellipse((cx, cy): Point, (rx, ry): Point) -> Self {
        Self::new([(cx - rx, cy - ry), (cx + rx, cy + ry)], move |(x, y)| {
            (length(((x - cx) / rx, (y - cy) / ry)) - 1.0) * rx.min(ry)
        })
    }

    /// A rectangle that reaches `half` each way from its centre, with corners of `radius`.
    pub fn rect((cx, cy): Point, half: Point, radius: f32) -> Self {
        Self::new([(cx - half.0, cy - half.1), (cx + half.0, cy + half.1)], move |(x, y)| {
            corner(((x - cx).abs() - half.0, (y - cy).abs() - half.1), radius)
        })
    }

    /// A line with round ends, whose radius changes evenly along it.
    pub fn taper(ends: [Point; 2], radii: [f32; 2]) -> Self {
        let [one, other] = [0, 1].map(|end| Self::circle(ends[end], radii[end]));
        Self::new(one.or(other).corners, move |point| {
            let (distance, along) = to_line(point, ends);
            distance - (radii[0] + (radii[1] - radii[0]) * along)
        })
    }

    /// A line through `points`, with round ends and joints.
    pub fn line(points: &[Point], radius: f32) -> Self {
        let kept = points.to_vec();
        let nearest = move |point| {
            kept.windows(2).map(|pair| to_line(point, [pair[0], pair[1]]).0).fold(f32::MAX, f32::min)
        };
        Self::new(extent(points), nearest).grow(radius)
    }

    pub fn polygon(points: &[Point]) -> Self {
        let closed = [points, &points[..1]].concat();
        let edge = Self::line(&closed, 0.0);
        Self::new(edge.corners, move |(x, y)| {
            let crosses = |pair: &&[Point]| {
                let ((ax, ay), (bx, by)) = (pair[0], pair[1]);
                (ay > y) != (by > y) && x < ax + (y - ay) / (by - ay) * (bx - ax)
            };
            edge.distance((x, y))
                * if closed.windows(2).filter(crosses).count() % 2 == 1 { -1.0 } else { 1.0 }
        })
    }

    /// A star with a point upward, whose tips and notches lie on these two radii.
    pub fn star(points: u8, radii: [f32; 2]) -> Self {
        let corner =
            |index: u8| polar(f32::from(index) / f32::from(2 * points) - 0.25, radii[usize::from(index % 2)]);
        Self::polygon(&(0..2 * points).map(corner).collect::<Vec<_>>())
    }

    /// A circle without the wedge that opens to the right by `gap` of a turn.
    pub fn pie(radius: f32, gap: f32) -> Self {
        let lip = polar(gap / 2.0, radius);
        Self::new([(-radius, -radius), (radius, radius)], move |(x, y)| {
            let to_lip = to_line((x, y.abs()), [(0.0, 0.0), lip]).0;
            let is_in_gap = y.abs().atan2(x) < gap * TAU / 2.0;
            if is_in_gap {
                to_lip
            } else {
                (length((x, y)) - radius).max(if gap > 0.0 { -to_lip } else { f32::MIN })
            }
        })
    }

    pub fn or(self, other: Self) -> Self {
        let corners = extent(&[self.corners, other.corners].concat());
        Self::new(corners, move |point| self.distance(point).min(other.distance(point)))
    }

    pub fn and(self, other: Self) -> Self {
        Self::new(self.corners, move |point| self.distance(point).max(other.distance(point)))
    }

    pub fn minus(self, other: Self) -> Self {
        Self::new(self.corners, move |point| self.distance(point).max(-other.distance(point)))
    }

    /// Larger all round by `margin`, which rounds its corners.
    pub fn grow(self, margin: f32) -> Self {
        let [(left, top), (right, bottom)] = self.corners;
        Self::new([(left - margin, top - margin), (right + margin, bottom + margin)], move |point| {
            self.distance(point) - margin
        })
    }

    /// Its edge, as a line of `radius`.
    pub fn outline(self, radius: f32) -> Self {
        Self::new(self.corners, move |point| self.distance(point).abs()).grow(radius)
    }

    pub fn moved(self, dx: f32, dy: f32) -> Self {
        Self::new(self.corners.map(|(x, y)| (x + dx, y + dy)), move |(x, y)| self.distance((x - dx, y - dy)))
    }

    /// Turned clockwise about the origin by this share of a turn.
    pub fn turned(self, turn: f32) -> Self {
        let ((cos, sin), [(left, top), (right, bottom)]) = (polar(turn, 1.0), self.corners);
        let corners = [(left, top), (left, bottom), (right, top), (right, bottom)];
        let corners = extent(&corners.map(|(x, y)| (x * cos - y * sin, x * sin + y * cos)));
        Self::new(corners, move |(x, y)| self.distance((x * cos + y * sin, y * cos - x * sin)))
    }

    /// A shape that was drawn facing right, turned toward `dir`.
    pub fn facing(self, dir: Dir) -> Self {
        self.turned([0.75, 0.5, 0.25, 0.0][dir as usize])
    }
}

/// The point at `radius` from the origin, this share of a turn clockwise from the right.
pub fn polar(turn: f32, radius: f32) -> Point {
    let (sin, cos) = (turn * TAU).sin_cos();
    (cos * radius, sin * radius)
}

fn length((x, y): Point) -> f32 {
    (x * x + y * y).sqrt()
}

/// The distance to all that is left of and above the origin, with that corner rounded by `radius`.
pub(super) fn corner((x, y): Point, radius: f32) -> f32 {
    let (x, y) = (x + radius, y + radius);
    length((x.max(0.0), y.max(0.0))) + x.max(y).min(0.0) - radius
}

/// The distance to a line, and the share of the way along it at which it is nearest.
fn to_line((x, y): Point, [(ax, ay), (bx, by)]: [Point; 2]) -> (f32, f32) {
    let (dx, dy) = (bx - ax, by - ay);
    let along = (((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy).max(1e-9)).clamp(0.0, 1.0);
    (length((x - ax - dx * along, y - ay - dy * along)), along)
}

fn extent(points: &[Point]) -> [Point; 2] {
    points.iter().fold([(f32::MAX, f32::MAX), (f32::MIN, f32::MIN)], |[least, most], &(x, y)| {
        [(least.0.min(x), least.1.min(y)), (most.0.max(x), most.1.max(y))]
    })
}
