//! Maze's figures as shapes. Each function draws the sprite of its name.

use grid_core::Dir;
use grid_play::draw::palette::{BLACK, CYAN, MINT, WHITE, YELLOW};
use grid_play::draw::{Art, Color, Figure, Shape, lettering};

const PUPIL: Color = Color::Rgb(16, 20, 40);

/// A pair of eyes that look toward the frame's direction.
fn eyes(art: &mut Art, figure: &Figure, white: Color) {
    let (dx, dy) = Dir::ALL[figure.frame % 4].delta();
    for x in [-0.2, 0.2] {
        let toward = |reach: f32| (x + dx as f32 * reach, -0.1 + dy as f32 * reach);
        art.fill(Shape::ellipse(toward(0.08), (0.17, 0.21)), white);
        art.fill(Shape::circle(toward(0.15), 0.1), PUPIL);
    }
}

/// The figure's letter, for a player who cannot tell its colour.
fn letter(art: &mut Art, figure: &Figure, (x, y): (f32, f32)) {
    if art.wants_letters {
        art.fill(Shape::circle((x, y), 0.27), BLACK);
        lettering(&figure.letter.to_string(), 0.3, 0.045)
            .for_each(|stroke| art.fill(stroke.moved(x, y), WHITE));
    }
}

pub fn player(art: &mut Art, figure: &Figure) {
    let ball = || Shape::circle((0.0, 0.0), 0.6);
    art.fill_translucent(ball(), MINT, 0.3, 0.22);
    art.fill(ball(), Color::Rgb(34, 160, 140));
    art.fill(ball().and(Shape::circle((-0.06, -0.1), 0.6)), MINT);
    eyes(art, figure, WHITE);
}

/// Open, and shut until the gems are taken.
pub fn goal(art: &mut Art, figure: &Figure) {
    let star = || Shape::star(5, [0.62, 0.28]).grow(0.05).moved(0.0, 0.04);
    if figure.frame == 1 {
        return art.fill(star().outline(0.045), art.color);
    }
    art.fill_translucent(star(), art.color, 0.5, 0.35);
    art.fill(star(), art.color);
    art.fill_translucent(Shape::star(5, [0.34, 0.15]).moved(0.0, 0.04), WHITE, 0.55, 0.0);
}

pub fn ghost(art: &mut Art, figure: &Figure) {
    art.fill(Shape::star(11, [0.7, 0.5]), art.color);
    eyes(art, figure, YELLOW);
    art.fill(
        Shape::polygon(&[(-0.42, -0.44), (0.42, -0.44), (0.0, -0.16)]).and(Shape::circle((0.0, 0.0), 0.5)),
        art.color,
    );
    art.fill(Shape::line(&[(-0.2, 0.3), (-0.07, 0.23), (0.07, 0.3), (0.2, 0.23)], 0.04), PUPIL);
    letter(art, figure, (0.42, 0.42));
}

/// Its frame has a bit for each direction in which it goes on.
pub fn trail(art: &mut Art, figure: &Figure) {
    let (radius, color) = ((0.55 * art.pixel).max(0.085), art.mixed(BLACK, 25));
    let links = Dir::ALL.into_iter().filter(|&dir| figure.frame >> dir as usize & 1 == 1);
    let arms = links.map(|dir| Shape::line(&[(0.0, 0.0), (1.0, 0.0)], radius).facing(dir));
    // Cut off at the cell's edge, two pieces join with no seam.
    let cell = Shape::rect((0.0, 0.0), (0.5, 0.5), 0.0);
    art.fill(cell.and(arms.fold(Shape::circle((0.0, 0.0), radius), Shape::or)), color);
}

pub fn step(art: &mut Art, figure: &Figure) {
    art.fill(
        Shape::polygon(&[(0.24, 0.0), (-0.16, 0.22), (-0.16, -0.22)])
            .grow(0.04)
            .facing(Dir::ALL[figure.frame % 4]),
        art.color,
    );
}

pub fn key(art: &mut Art, figure: &Figure) {
    let teeth = Shape::line(&[(-0.05, 0.0), (0.52, 0.0), (0.52, 0.24)], 0.08)
        .or(Shape::line(&[(0.27, 0.0), (0.27, 0.2)], 0.07));
    let key = Shape::circle((-0.3, 0.0), 0.22).outline(0.09).or(teeth).turned(0.94);
    art.fill_translucent(key.clone(), art.color, 0.3, 0.2);
    art.fill(key, art.color);
    letter(art, figure, (-0.3, 0.1));
}

pub fn lock(art: &mut Art, figure: &Figure) {
    art.fill(Shape::rect((0.0, 0.0), (0.56, 0.56), 0.16), art.mixed(BLACK, 35));
    art.fill(Shape::rect((0.0, -0.03), (0.48, 0.46), 0.11), art.color);
    art.fill(
        Shape::circle((0.0, -0.12), 0.15).or(Shape::polygon(&[(0.0, -0.2), (0.13, 0.27), (-0.13, 0.27)])),
        PUPIL,
    );
    letter(art, figure, (0.0, 0.0));
}

pub fn gem(art: &mut Art, _: &Figure) {
    let cut = Shape::polygon(&[(-0.22, -0.34), (0.22, -0.34), (0.44, -0.08), (0.0, 0.44), (-0.44, -0.08)]);
    art.fill_translucent(cut.clone(), art.color, 0.35, 0.22);
    art.fill(cut, art.color);
    art.fill_translucent(
        Shape::polygon(&[(-0.22, -0.34), (0.22, -0.34), (0.44, -0.08), (-0.44, -0.08)]),
        WHITE,
        0.5,
        0.0,
    );
    art.fill_translucent(Shape::polygon(&[(0.16, -0.08), (0.44, -0.08), (0.0, 0.44)]), BLACK, 0.25, 0.0);
}

/// The glints on it. The ice itself is the cell's ground.
pub fn ice(art: &mut Art, _: &Figure) {
    art.fill_translucent(Shape::rect((0.0, 0.0), (0.46, 0.46), 0.1), CYAN, 0.12, 0.0);
    art.fill_translucent(Shape::line(&[(-0.28, 0.02), (0.02, -0.28)], 0.03), WHITE, 0.4, 0.0);
    art.fill_translucent(Shape::line(&[(0.04, 0.24), (0.24, 0.04)], 0.025), WHITE, 0.28, 0.0);
}
