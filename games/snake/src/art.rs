//! Snake's figures as shapes. Each function draws the sprite of its name.

use grid_core::Dir;
use grid_play::draw::palette::{BLACK, BROWN, PINK, WHITE, YELLOW};
use grid_play::draw::{Art, Color, Figure, Point, Shape, polar};

const LEAF: Color = Color::Rgb(110, 214, 90);
const TONGUE: Color = Color::Rgb(255, 84, 110);
const PUPIL: Color = Color::Rgb(16, 20, 40);
/// The cells over which a tail narrows.
const TAPER: f32 = 5.0;

/// The part of a snake that lies in one cell.
#[derive(Debug, Clone, Copy)]
pub struct Piece {
    pub toward_tail: Option<Dir>,
    pub toward_head: Option<Dir>,
    /// How far it is from the middle of the cell to the tip of the tail, and to the middle of the head, in cells.
    pub to_tip: f32,
    pub to_head: f32,
}

impl Piece {
    /// Lengths go by sixteenths, and stop counting where they make no difference, so that few images are needed.
    pub fn to_detail(self) -> [u8; 4] {
        let [tail, head] = [self.toward_tail, self.toward_head].map(|dir| dir.map_or(4, |dir| dir as u8));
        [
            tail,
            head,
            (self.to_tip.min(TAPER + 1.0) * 16.0).round() as u8,
            ((self.to_head.min(0.5) + 1.0) * 16.0).round() as u8,
        ]
    }

    fn from_detail([tail, head, to_tip, to_head]: [u8; 4]) -> Self {
        let [toward_tail, toward_head] = [tail, head].map(|dir| Dir::ALL.get(usize::from(dir)).copied());
        Self {
            toward_tail,
            toward_head,
            to_tip: f32::from(to_tip) / 16.0,
            to_head: f32::from(to_head) / 16.0 - 1.0,
        }
    }

    /// The point on its spine that is `along` from the middle of the cell toward the head.
    fn point(self, along: f32) -> Point {
        let (dx, dy) =
            if along < 0.0 { self.toward_tail } else { self.toward_head }.map_or((0, 0), Dir::delta);
        (dx as f32 * along.abs(), dy as f32 * along.abs())
    }

    /// It with a `full` radius, cut off where the next pieces take over.
    fn shape(self, full: f32, shift: Point, is_last: bool) -> Option<Shape> {
        let radius = |along: f32| full * (0.36 + 0.64 * ((self.to_tip + along) / TAPER).min(1.0).sqrt());
        let (from, to) = ((-self.to_tip).max(-1.0), if self.to_head < 0.5 { self.to_head } else { 1.0 });
        let arm = |ends: [f32; 2]| Shape::taper(ends.map(|along| self.point(along)), ends.map(radius));
        let bend = 0f32.min(to).max(from);
        let mut shape = (from <= to).then(|| arm([from, bend]).or(arm([bend, to])))?.moved(shift.0, shift.1);
        for dir in [self.toward_tail.filter(|_| !is_last), self.toward_head].into_iter().flatten() {
            shape = shape.minus(Shape::rect((2.5, 0.0), (2.0, 2.0), 0.0).facing(dir));
        }
        Some(shape)
    }
}

/// Its frame is its links, plus 16 for the second player, plus 32 for the last piece.
pub fn body(art: &mut Art, figure: &Figure) {
    let (piece, is_last) = (Piece::from_detail(figure.detail), figure.frame >= 32);
    let layer = |radius, shift| piece.shape(radius, shift, is_last);
    let (Some(shadow), Some(skin), Some(back)) =
        (layer(0.39, (0.03, 0.08)), layer(0.39, (0.0, 0.0)), layer(0.3, (-0.02, -0.03)))
    else {
        return;
    };
    art.fill_translucent(shadow, BLACK, 0.35, 0.0);
    art.fill(skin, art.mixed(BLACK, 24));
    art.fill(back, art.color);
    if piece.to_head >= 0.0 && piece.to_tip >= 1.0 {
        let reach = 0.06 + 0.11 * (piece.to_tip / TAPER).min(1.0);
        art.fill(Shape::star(2, [reach, reach]).grow(0.02), art.mixed(WHITE, 38));
    }
}

fn skull(art: &mut Art, dir: Dir) {
    let skull = || Shape::taper([(-0.04, 0.0), (0.2, 0.0)], [0.47, 0.36]).facing(dir);
    art.fill_translucent(skull().moved(0.03, 0.08), BLACK, 0.35, 0.0);
    art.fill(skull(), art.mixed(BLACK, 24));
    art.fill(skull().grow(-0.07).moved(-0.02, -0.03), art.color);
    for side in [-1.0, 1.0] {
        art.fill(Shape::circle((-0.02, 0.25 * side), 0.22).facing(dir), WHITE);
        art.fill_translucent(Shape::circle((0.4, 0.1 * side), 0.035).facing(dir), BLACK, 0.6, 0.0);
    }
}

/// Its detail is how far the tongue is out, from 0 to 3.
pub fn head(art: &mut Art, figure: &Figure) {
    let (dir, reach) = (Dir::ALL[figure.frame % 4], 0.42 + 0.14 * f32::from(figure.detail[0]));
    for side in [-1.0, 1.0].into_iter().filter(|_| figure.detail[0] > 0) {
        art.fill(
            Shape::line(&[(0.3, 0.0), (reach, 0.0), (reach + 0.14, 0.1 * side)], 0.045).facing(dir),
            TONGUE,
        );
    }
    skull(art, dir);
    for side in [-1.0, 1.0] {
        art.fill(Shape::circle((0.06, 0.24 * side), 0.12).facing(dir), PUPIL);
    }
}

/// Its detail is how far the stars have flown, from 0 to 8.
pub fn crash(art: &mut Art, figure: &Figure) {
    let (dir, flown) = (Dir::ALL[figure.frame % 4], f32::from(figure.detail[0]) / 8.0);
    skull(art, dir);
    for (side, slant) in [(-0.25, 0.1), (-0.25, -0.1), (0.25, 0.1), (0.25, -0.1)] {
        art.fill(Shape::line(&[(-0.12, side - slant), (0.08, side + slant)], 0.04).facing(dir), PUPIL);
    }
    for turn in [-0.17, 0.0, 0.17] {
        let (x, y) = polar(turn, 0.5 + 0.5 * flown);
        art.fill(Shape::star(5, [0.2, 0.09]).turned(flown / 3.0).moved(x, y).facing(dir), YELLOW);
    }
}

pub fn food(art: &mut Art, _: &Figure) {
    let apple = || Shape::ellipse((-0.13, 0.06), (0.34, 0.41)).or(Shape::ellipse((0.13, 0.06), (0.34, 0.41)));
    art.fill_translucent(apple().moved(0.03, 0.08), BLACK, 0.35, 0.0);
    art.fill(Shape::line(&[(0.0, -0.2), (-0.04, -0.5)], 0.045), BROWN);
    art.fill(apple(), art.mixed(BLACK, 22));
    art.fill(apple().and(Shape::circle((-0.1, -0.06), 0.47)), art.color);
    art.fill_translucent(Shape::ellipse((-0.22, -0.08), (0.07, 0.12)), WHITE, 0.7, 0.0);
    art.fill(Shape::ellipse((0.2, 0.0), (0.2, 0.095)).turned(0.92).moved(0.0, -0.38), LEAF);
}

/// Whole, and about to go.
pub fn bonus(art: &mut Art, figure: &Figure) {
    let star = Shape::star(5, [[0.5, 0.22], [0.34, 0.15]][figure.frame % 2]).grow(0.04);
    art.fill_translucent(star.clone(), art.color, 0.45, 0.3);
    art.fill(star, art.color);
}

/// A toadstool.
pub fn poison(art: &mut Art, _: &Figure) {
    let cap = || {
        Shape::ellipse((0.0, 0.04), (0.47, 0.48)).and(Shape::rect((0.0, -0.3), (0.6, 0.34), 0.0)).grow(0.03)
    };
    let stalk = || Shape::taper([(0.0, 0.0), (0.0, 0.3)], [0.13, 0.17]);
    art.fill_translucent(cap().or(stalk()).moved(0.03, 0.08), BLACK, 0.35, 0.0);
    art.fill(stalk(), art.mixed(WHITE, 80));
    art.fill(cap(), art.color);
    for (centre, radius) in [((-0.24, -0.12), 0.085), ((0.02, -0.29), 0.075), ((0.23, -0.1), 0.095)] {
        art.fill(Shape::circle(centre, radius), WHITE);
    }
}

/// Most cells are bare. The first frames have a tuft of grass, or a flower.
pub fn floor(art: &mut Art, figure: &Figure) {
    let (x, y) = [(-0.15, 0.2), (0.18, -0.05), (0.1, 0.25), (-0.2, -0.15)][figure.frame % 4];
    match figure.frame {
        1..=3 => [-0.12, 0.0, 0.12].into_iter().for_each(|lean| {
            art.fill_translucent(
                Shape::line(&[(x + lean / 2.0, y), (x + lean, y - 0.18)], 0.022),
                LEAF,
                0.22,
                0.0,
            )
        }),
        4 => art.fill_translucent(Shape::star(5, [0.07, 0.02]).grow(0.025).moved(x, y), PINK, 0.3, 0.0),
        _ => {}
    }
}
