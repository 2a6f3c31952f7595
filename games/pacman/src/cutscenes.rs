//! The ghosts' roll call, and the three intermissions.

use std::sync::LazyLock;
use std::time::Duration;

use grid_core::chase::Kind;
use grid_core::games::pacman::Fruit;
use grid_core::{Dir, Grid, Maze, Pos, Settings, Tile};
use grid_play::draw::{Actor, CellLook, Color, Figure, Label, Scene, Walls, palette};
use grid_play::{Cue, Cutscene};

use crate::ghosts::{color_and_letter, name};
use crate::sounds::SOUNDS;
use crate::sprites::{self, SPRITES};

const GHOSTS: [Kind; 4] = [Kind::Blinky, Kind::Pinky, Kind::Inky, Kind::Clyde];
/// The row that they are played on.
const FLOOR: f32 = 12.0;

pub const ROLL_CALL: Cutscene = film(6500, roll_call, || SOUNDS.roll_call);

/// What is shown before `level`, if anything.
pub fn before(level: u32) -> Option<Cutscene> {
    let scene = match level {
        3 => the_bait,
        6 => the_pile_up,
        10.. if level % 4 == 2 => the_big_cherry,
        _ => return None,
    };
    Some(film(7000, scene, || SOUNDS.intermission))
}

const fn film(milliseconds: u64, scene: fn(f32) -> Scene<'static>, cue: fn() -> Cue) -> Cutscene {
    Cutscene { length: Duration::from_millis(milliseconds), scene, cue }
}

/// An empty stage of 25 x 15 cells, with a wall to run along.
fn stage(title: &str) -> Scene<'static> {
    static EMPTY: LazyLock<Maze> = LazyLock::new(|| {
        let tiles =
            Grid::from_fn(25, 15, |cell| if cell.y > FLOOR as i32 { Tile::Wall } else { Tile::Floor });
        Maze::new(tiles, Settings::new()).expect("any tiles are a maze")
    });
    let mut scene = Scene::new(&EMPTY, Walls::Outline, |_| CellLook::default());
    say(&mut scene, (12, 0), title, palette::WHITE);
    scene
}

fn say(scene: &mut Scene, at: (i32, i32), text: &str, color: Color) {
    scene.labels.push(Label { at: at.into(), text: text.into(), color });
}

/// The value at `time` of what goes evenly from one (time, value) to the next.
fn along(time: f32, keys: &[(f32, f32)]) -> f32 {
    let next = keys.iter().position(|key| key.0 > time).unwrap_or(keys.len());
    let ((from, start), (to, end)) = (keys[next.saturating_sub(1)], keys[next.min(keys.len() - 1)]);
    if to > from { start + (end - start) * (time - from) / (to - from) } else { start }
}

fn put(figure: Figure, x: f32, y: f32) -> Actor {
    figure.at(Pos::new(0, 0)).moved(x, y)
}

/// How far a figure at `x` has come, for its mouth or its skirt.
fn steps(x: f32) -> usize {
    ((x + 40.0) * 8.0) as usize
}

/// A hop of one cell that starts at `start`.
fn hop(time: f32, start: f32) -> f32 {
    let share = ((time - start) / 0.35).clamp(0.0, 1.0);
    4.0 * share * (1.0 - share)
}

fn roll_call(time: f32) -> Scene<'static> {
    let mut scene = stage("MEET THE GHOSTS");
    let habits = ["ON YOUR TAIL", "CUTS YOU OFF", "FLANKS YOU", "LOSES HIS NERVE"];
    for (index, (kind, habit)) in (0..).zip(GHOSTS.into_iter().zip(habits)) {
        let (start, row) = (0.9 * index as f32, 3 + 2 * index);
        let x = along(time, &[(start, -2.0), (start + 0.5, 3.0)]);
        scene.actors.push(put(sprites::ghost(kind, Dir::Right, steps(time * 4.0)), x, row as f32));
        for (delay, column, text) in [(0.5, 8, name(kind).to_uppercase()), (0.75, 18, habit.to_owned())] {
            if time > start + delay {
                say(&mut scene, (column, row), &text, color_and_letter(kind).0);
            }
        }
    }
    let x = along(time, &[(3.8, -2.0), (6.3, 27.0)]);
    let dots = (2..23).map(|dot| dot as f32).filter(|&dot| dot > x);
    scene.actors.extend(dots.map(|dot| put(SPRITES.dot.in_color(palette::PEACH), dot, FLOOR)));
    scene.actors.push(put(sprites::player(Dir::Right, steps(x)), x, FLOOR));
    scene
}

/// Clyde keeps pulling a pellet away, until Pac-Man takes the tunnel and comes at it from behind.
fn the_bait(time: f32) -> Scene<'static> {
    let mut scene = stage("THE BAIT");
    let pellet = along(time, &[(1.0, 8.0), (1.25, 12.0), (2.0, 12.0), (2.25, 16.0)]);
    let there = [(0.0, -2.0), (1.1, 6.5), (1.5, 6.5), (2.1, 10.5), (2.9, 10.5), (3.8, -2.0)];
    let (x, heading) = match time {
        ..2.9 => (along(time, &there), Dir::Right),
        ..3.9 => (along(time, &there), Dir::Left),
        _ => (along(time, &[(4.0, 27.0), (4.8, 16.0), (6.9, -3.0)]), Dir::Left),
    };
    if time < 4.8 {
        let clyde =
            sprites::ghost(Kind::Clyde, if time < 4.3 { Dir::Left } else { Dir::Down }, steps(time * 3.0));
        let laughs = hop(time, 1.3) + hop(time, 2.3) + hop(time, 2.7);
        let string =
            (1..4).map(|knot| put(SPRITES.dot.in_color(palette::GRAY).size(60), pellet, FLOOR - knot as f32));
        scene.actors.extend(string.chain([put(SPRITES.pellet.in_color(palette::PEACH), pellet, FLOOR)]));
        scene.actors.push(put(clyde, pellet, FLOOR - 4.0 - 0.6 * laughs));
    } else {
        let (x, y) = (
            along(time, &[(4.8, 16.0), (5.1, 10.5), (6.6, -3.0)]),
            along(time, &[(4.8, FLOOR - 4.0), (5.1, FLOOR)]),
        );
        scene.actors.push(put(sprites::frightened(false, steps(x)), x, y));
    }
    scene.actors.push(put(sprites::player(heading, steps(x)), x, FLOOR));
    scene
}

/// Pac-Man steps aside. Blinky stops to look, and the others do not.
fn the_pile_up(time: f32) -> Scene<'static> {
    let mut scene = stage("THE PILE-UP");
    for (index, kind) in (0u8..).zip(GHOSTS) {
        let (place, start) = (f32::from(index), 0.5 + 0.45 * f32::from(index));
        let (bump, rest) = (start + 2.0, 17.0 - 1.2 * place);
        let x = along(
            time,
            &[(start, -2.0), (bump, rest), (4.9 + 0.15 * place, rest), (6.4 + 0.15 * place, -3.0)],
        );
        let (figure, y) = match time {
            _ if time < bump => (sprites::ghost(kind, Dir::Right, steps(x)), FLOOR),
            ..3.85 => (sprites::ghost(kind, Dir::Up, 0), FLOOR - 0.5 * (hop(time, 2.95) + hop(time, 3.4))),
            // The last bump shakes them out of their sheets.
            ..4.8 => (sprites::eyes(Dir::ALL[(time * 8.0) as usize % 4]), FLOOR - 2.0 * hop(time, 3.85)),
            _ => (sprites::eyes(Dir::Left), FLOOR),
        };
        scene.actors.push(put(figure, x, y));
    }
    let (x, y) = (
        along(time, &[(0.0, -2.0), (2.0, 17.0), (5.4, 17.0), (6.6, 27.0)]),
        along(time, &[(2.0, FLOOR), (2.3, FLOOR - 4.0)]),
    );
    let heading = if (2.0..2.3).contains(&time) {
        Dir::Up
    } else if (2.3..5.3).contains(&time) {
        Dir::Down
    } else {
        Dir::Right
    };
    scene.actors.push(put(sprites::player(heading, steps(x + y)), x, y - hop(time, 4.4) - hop(time, 4.8)));
    scene
}

/// Pac-Man and Inky both want a cherry, which has other plans.
fn the_big_cherry(time: f32) -> Scene<'static> {
    let mut scene = stage("THE BIG CHERRY");
    let size =
        along(time, &[(2.0, 100.0), (2.2, 200.0), (2.7, 200.0), (2.9, 300.0), (3.4, 300.0), (3.6, 420.0)]);
    let cherry = along(time, &[(4.6, 12.0), (6.9, 30.0)]);
    let bounce = if time > 4.6 { 1.5 * hop((time - 4.6) % 0.35, 0.0) } else { 0.0 };
    let figure = sprites::fruit(Fruit::Cherry).size(size as u16 / 20 * 20);
    scene.actors.push(put(figure, cherry, FLOOR + 0.6 - size / 160.0 - bounce));
    let gap = 1.0 + size / 100.0;
    let pacman = if time < 4.0 {
        along(time, &[(0.0, -2.0), (1.7, 12.0 - gap)])
    } else {
        along(time, &[(4.0, 6.8), (4.6, -2.0)])
    };
    let inky = if time < 4.3 {
        along(time, &[(0.0, 26.0), (1.7, 12.0 + gap)])
    } else {
        along(time, &[(4.3, 17.2), (4.6, 17.2), (5.8, 27.0)])
    };
    scene.actors.push(put(
        sprites::player(if time < 3.9 { Dir::Right } else { Dir::Left }, steps(pacman)),
        pacman,
        FLOOR,
    ));
    let figure = if time < 3.6 {
        sprites::ghost(Kind::Inky, Dir::Left, steps(time * 3.0))
    } else {
        sprites::frightened(false, steps(time * 9.0))
    };
    scene.actors.push(put(figure, inky, FLOOR));
    scene
}
