//! Pac-Man's figures as shapes. Each function draws the sprite of its name.

use std::f32::consts::TAU;

use grid_core::Dir;
use grid_play::draw::palette::{BLACK, BROWN, PEACH, RED, WHITE, YELLOW};
use grid_play::draw::{Art, Color, Figure, Point, Shape, lettering, polar};

const RADIUS: f32 = 0.7;
const PUPIL: Color = Color::Rgb(30, 50, 200);
const LEAF: Color = Color::Rgb(60, 190, 70);

/// The steps of one ripple of a ghost's skirt.
pub const RIPPLES: usize = 6;

fn heading(figure: &Figure) -> Dir {
    Dir::ALL[figure.frame % 4]
}

/// Its detail is how wide the mouth is, in percent of a turn.
pub fn player(art: &mut Art, figure: &Figure) {
    art.fill(Shape::pie(RADIUS, f32::from(figure.detail[0]) / 100.0).facing(heading(figure)), art.color);
}

/// Its detail is how far the death has come, in percent: the mouth opens all the way, and sparks fly.
pub fn dying(art: &mut Art, figure: &Figure) {
    let time = f32::from(figure.detail[0]) / 72.0;
    if time < 1.0 {
        return art.fill(Shape::pie(RADIUS, 0.1 + 0.9 * time).facing(Dir::Up), art.color);
    }
    let burst = (time - 1.0) / 0.39;
    for ray in 0..10 {
        let ends =
            [0.15 + 0.85 * burst * burst, 0.3 + 0.7 * burst].map(|reach| polar(ray as f32 / 10.0, reach));
        art.fill(Shape::line(&ends, 0.07 - 0.04 * burst), art.color);
    }
}

/// A dome over a skirt, whose ripple is the figure's detail.
fn sheet(art: &mut Art, figure: &Figure) {
    const HALF: f32 = 0.66;
    let phase = f32::from(figure.detail[0]) / RIPPLES as f32;
    let hem = (0..=30).map(|step| {
        let along = step as f32 / 30.0;
        (HALF * (2.0 * along - 1.0), 0.58 + 0.11 * (TAU * (3.0 * along + phase)).cos())
    });
    let skirt = Shape::polygon(&hem.chain([(HALF, -0.04), (-HALF, -0.04)]).collect::<Vec<_>>());
    let dome = Shape::circle((0.0, -0.04), HALF).minus(Shape::rect((0.0, 0.8), (1.0, 0.5), 0.0));
    art.fill(dome.or(skirt), art.color);
}

pub fn ghost(art: &mut Art, figure: &Figure) {
    sheet(art, figure);
    eyes(art, figure);
    if art.wants_letters {
        lettering(&figure.letter.to_string(), 0.3, 0.05)
            .for_each(|stroke| art.fill(stroke.moved(0.0, 0.3), BLACK));
    }
}

pub fn eyes(art: &mut Art, figure: &Figure) {
    let (dx, dy) = heading(figure).delta();
    let toward = |x: f32, reach: f32| (x + dx as f32 * reach, -0.16 + dy as f32 * reach);
    for x in [-0.26, 0.26] {
        let white = Shape::ellipse(toward(x, 0.07), (0.2, 0.25));
        // It shows against a light floor too.
        art.fill_translucent(white.clone().grow(0.03), BLACK, 0.35, 0.0);
        art.fill(white, WHITE);
        art.fill(Shape::circle(toward(x, 0.17), 0.115), PUPIL);
    }
}

fn scared_face(art: &mut Art, color: Color) {
    let mouth: Vec<Point> =
        (0..7).map(|step| (0.14 * (step - 3) as f32, if step % 2 == 0 { 0.28 } else { 0.15 })).collect();
    art.fill(Shape::line(&mouth, (0.6 * art.pixel).max(0.045)), color);
    art.fill(Shape::circle((-0.22, -0.18), 0.11).or(Shape::circle((0.22, -0.18), 0.11)), color);
}

pub fn frightened(art: &mut Art, figure: &Figure) {
    sheet(art, figure);
    scared_face(art, PEACH);
}

pub fn flashing(art: &mut Art, figure: &Figure) {
    sheet(art, figure);
    scared_face(art, RED);
}

pub fn dot(art: &mut Art, _: &Figure) {
    art.fill(Shape::circle((0.0, 0.0), (0.7 * art.pixel).max(0.125)), art.color);
}

pub fn pellet(art: &mut Art, figure: &Figure) {
    let ball = Shape::circle((0.0, 0.0), [0.4, 0.3][figure.frame % 2]);
    art.fill_translucent(ball.clone(), art.color, 0.45, 0.25);
    art.fill(ball, art.color);
}

/// A ball with a glint.
fn berry(art: &mut Art, (x, y): Point, radius: f32, color: Color) {
    art.fill_translucent(Shape::circle((x, y), radius + 0.04), BLACK, 0.6, 0.0);
    art.fill(Shape::circle((x, y), radius), color);
    art.fill_translucent(
        Shape::circle((x - 0.35 * radius, y - 0.35 * radius), 0.22 * radius),
        WHITE,
        0.8,
        0.0,
    );
}

fn leaf(art: &mut Art, (x, y): Point, turn: f32) {
    art.fill(Shape::ellipse((0.2, 0.0), (0.22, 0.1)).turned(turn).moved(x, y), LEAF);
}

/// Cherry, strawberry, peach, apple, grapes, ship, bell and key.
pub fn fruit(art: &mut Art, figure: &Figure) {
    let color = art.color;
    match figure.frame % 8 {
        0 => {
            art.fill(
                Shape::line(&[(-0.3, 0.1), (-0.05, -0.35), (0.3, -0.58), (0.22, -0.2), (0.3, 0.2)], 0.045),
                BROWN,
            );
            leaf(art, (0.3, -0.56), 0.06);
            berry(art, (-0.32, 0.24), 0.31, color);
            berry(art, (0.28, 0.36), 0.31, color);
        }
        1 => {
            art.fill(Shape::polygon(&[(-0.26, -0.14), (0.26, -0.14), (0.0, 0.36)]).grow(0.29), color);
            for seed in [(-0.3, -0.05), (0.0, -0.08), (0.3, -0.05), (-0.15, 0.17), (0.15, 0.17), (0.0, 0.41)]
            {
                art.fill(Shape::ellipse(seed, (0.04, 0.06)), PEACH);
            }
            [0.05, 0.45, 0.75].into_iter().for_each(|turn| leaf(art, (0.0, -0.42), turn));
        }
        2 => {
            berry(art, (0.0, 0.1), 0.54, color);
            art.fill_translucent(
                Shape::circle((-0.3, 0.1), 0.56).outline(0.025).and(Shape::circle((0.0, 0.1), 0.54)),
                RED,
                0.6,
                0.0,
            );
            leaf(art, (0.0, -0.44), 0.92);
        }
        3 => {
            art.fill(Shape::line(&[(0.0, -0.2), (0.08, -0.6)], 0.05), BROWN);
            art.fill(
                Shape::ellipse((-0.17, 0.12), (0.4, 0.5)).or(Shape::ellipse((0.17, 0.12), (0.4, 0.5))),
                color,
            );
            art.fill_translucent(Shape::ellipse((-0.3, -0.05), (0.07, 0.15)), WHITE, 0.8, 0.0);
            leaf(art, (0.08, -0.5), 0.96);
        }
        4 => {
            leaf(art, (0.0, -0.45), 0.9);
            for grape in [(0.0, 0.45), (-0.19, 0.13), (0.19, 0.13), (-0.37, -0.2), (0.37, -0.2), (0.0, -0.2)]
            {
                berry(art, grape, 0.2, color);
            }
        }
        5 => {
            art.fill(Shape::taper([(0.0, 0.36), (0.0, 0.64)], [0.14, 0.02]), YELLOW);
            art.fill(
                Shape::polygon(&[(0.0, -0.2), (0.52, 0.45), (0.0, 0.26), (-0.52, 0.45)]).grow(0.03),
                RED,
            );
            art.fill(Shape::ellipse((0.0, -0.12), (0.24, 0.54)), color);
            berry(art, (0.0, -0.2), 0.12, PUPIL);
        }
        6 => {
            art.fill(Shape::circle((0.1, 0.48), 0.15), PEACH);
            let flare = Shape::polygon(&[
                (-0.3, -0.2),
                (0.3, -0.2),
                (0.38, 0.22),
                (0.54, 0.38),
                (-0.54, 0.38),
                (-0.38, 0.22),
            ]);
            art.fill(
                flare.grow(0.04).or(Shape::circle((0.0, -0.2), 0.34)).or(Shape::circle((0.0, -0.57), 0.09)),
                color,
            );
            art.fill_translucent(Shape::line(&[(-0.15, -0.3), (-0.22, 0.15)], 0.045), WHITE, 0.8, 0.0);
        }
        _ => {
            art.fill(
                Shape::line(&[(0.0, -0.1), (0.0, 0.56), (0.24, 0.56)], 0.07)
                    .or(Shape::line(&[(0.0, 0.32), (0.2, 0.32)], 0.07)),
                PEACH,
            );
            art.fill(
                Shape::rect((0.0, -0.34), (0.36, 0.28), 0.16).minus(Shape::rect(
                    (0.0, -0.42),
                    (0.16, 0.07),
                    0.07,
                )),
                color,
            );
        }
    }
}

pub fn route(art: &mut Art, _: &Figure) {
    art.fill(Shape::circle((0.0, 0.0), 0.22).outline(0.05), art.color);
}

pub fn target(art: &mut Art, _: &Figure) {
    art.fill(Shape::circle((0.0, 0.0), 0.42).outline(0.06), art.color);
    Dir::ALL
        .into_iter()
        .for_each(|dir| art.fill(Shape::line(&[(0.24, 0.0), (0.62, 0.0)], 0.06).facing(dir), art.color));
}

pub fn pointer(art: &mut Art, _: &Figure) {
    let arrow = || Shape::polygon(&[(-0.28, -0.32), (0.28, -0.32), (0.0, 0.06)]).grow(0.04);
    art.fill(arrow().grow(0.09), BLACK);
    art.fill(arrow(), art.color);
}

pub fn slow(art: &mut Art, _: &Figure) {
    art.fill(Shape::line(&[(-0.3, 0.06), (-0.1, -0.08), (0.1, 0.08), (0.3, -0.06)], 0.06), art.color);
}

pub fn no_up(art: &mut Art, _: &Figure) {
    art.fill(Shape::line(&[(-0.22, 0.16), (0.0, -0.06), (0.22, 0.16)], 0.06), art.color);
    art.fill(Shape::line(&[(-0.24, -0.22), (0.24, -0.22)], 0.06), art.color);
}
