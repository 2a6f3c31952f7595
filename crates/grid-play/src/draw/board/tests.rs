//! Mosaics, read back from their characters to pixels.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use grid_core::{Dir, Grid, Maze, Pos, Rng, Settings, Tile};
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::{Scale, Viewport, block_glyphs};
use crate::draw::{
    Actor, CellLook, Form, Frame, Look, Scene, Shape, Sheet, Sprite, Theme, Walls, palette, widgets,
};

const MOSAICS: [Form; 3] = [Form::Octants, Form::Sextants, Form::Quadrants];

const SHEET: &str = r##"
ball = { text = ["o"], ascii = ["o"], span = 1.4 }
dot = { text = ["."], ascii = ["."], span = 0.19, pixels = "#" }

[face]
text = ["F"]
ascii = ["F"]
span = 1.4
spare = [0, 4, 2]
pixels = """
..###..
.#####.
##k#k##
##k#k##
#######
#######
#.#.#.#
"""
"##;

/// A ball, a dot and a face.
static SPRITES: LazyLock<[Sprite; 3]> = LazyLock::new(|| {
    let sheet = Sheet::parse(SHEET);
    ["ball", "dot", "face"]
        .map(|name| sheet.sprite(name, |art, _| art.fill(Shape::circle((0.0, 0.0), 0.7), art.color)))
});

/// The pattern of `symbol`, by the charts of Unicode 16.
fn pattern(symbol: char, form: Form) -> u8 {
    let quadrants = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█".chars().zip(0u8..).map(|(symbol, bits)| {
        (
            symbol,
            [0x05, 0x0a, 0x50, 0xa0].iter().enumerate().map(|(bit, pair)| (bits >> bit & 1) * pair).sum(),
        )
    });
    let others = "\u{1cea8}\u{1ceab}\u{1cea3}\u{1cea0}\u{1fb82}▂\u{1fb85}▆\u{1fbe6}\u{1fbe7}".chars();
    let older: Vec<(char, u8)> = match form {
        Form::Sextants => " ▌▐█".chars().zip([0, 21, 42, 63]).collect(),
        _ => quadrants
            .chain(others.zip([0x01, 0x02, 0x40, 0x80, 0x03, 0xc0, 0x3f, 0xfc, 0x14, 0x28]))
            .collect(),
    };
    assert!(form != Form::Quadrants || symbol <= '▟', "{symbol} is not in every font");
    let first = if form == Form::Sextants { '\u{1fb00}' } else { '\u{1cd00}' };
    let run = (first..).zip((0..=255).filter(|bits| older.iter().all(|old| old.1 != *bits)));
    older.iter().copied().chain(run).find(|known| known.0 == symbol).unwrap_or_else(|| panic!("{symbol}")).1
}

#[test]
fn every_pattern_has_its_character() {
    for (form, all) in [(Form::Octants, 255), (Form::Sextants, 63), (Form::Quadrants, 255)] {
        for wanted in 0..=all {
            let (symbol, is_opposite) = block_glyphs::of(wanted, form);
            let shown = pattern(symbol, form) ^ if is_opposite { all } else { 0 };
            let is_exact = form != Form::Quadrants || (wanted ^ wanted >> 2) & 0x33 == 0;
            assert!(if is_exact { shown == wanted } else { shown & wanted != 0 }, "{form:?} {wanted:#b}");
        }
    }
}

fn drawn(scene: &Scene, scale: Scale, look: Look) -> Frame {
    let mut frame = Frame::new(Rect::from((Default::default(), scale.size((7, 7), Walls::Solid))));
    widgets::blank(frame.area, &mut frame);
    let view = Viewport::new(scene, scale, frame.area, &mut None);
    super::draw(scene, &view, look, &mut frame);
    frame
}

fn decoded(scene: &Scene, scale: Scale) -> Grid<Color> {
    let (frame, rows) = (drawn(scene, scale, Look::default()), scale.form.rows());
    let symbols: BTreeSet<char> = frame.content.iter().flat_map(|cell| cell.symbol().chars()).collect();
    let patterns: Vec<(char, u8)> =
        symbols.into_iter().map(|symbol| (symbol, pattern(symbol, scale.form))).collect();
    Grid::from_fn(2 * i32::from(frame.area.width), rows * i32::from(frame.area.height), |at| {
        let cell = &frame[(at.x as u16 / 2, (at.y / rows) as u16)];
        let bits = patterns.iter().find(|known| cell.symbol().starts_with(known.0)).unwrap().1;
        if bits >> (at.y % rows * 2 + at.x % 2) & 1 == 1 { cell.fg } else { cell.bg }
    })
}

fn places_of(color: Color, pixels: &Grid<Color>) -> Vec<Pos> {
    pixels.positions().filter(|&at| pixels[at] == color).collect()
}

/// The pixels that `color` closes in on all four sides, within two steps: a face's eyes.
fn eyes(color: Color, pixels: &Grid<Color>) -> Vec<Pos> {
    let meets = |at: Pos, dir| (1..=2).any(|steps| pixels.get(at.ahead(dir, steps)) == Some(&color));
    pixels
        .positions()
        .filter(|&at| pixels[at] != color && Dir::ALL.iter().all(|&dir| meets(at, dir)))
        .collect()
}

fn scales(form: Form) -> Vec<Scale> {
    Scale::all(Look { form, is_form_fixed: true, ..Look::default() }, None, 0)
}

fn floor() -> Maze {
    Maze::new(Grid::new(5, 5, Tile::Floor), Settings::new()).unwrap()
}

#[test]
fn at_any_offset_a_figure_is_whole_and_only_another_in_front_hides_part_of_it() {
    let (mut rng, [ball, dot, face], empty, middle) = (Rng::new(1), &*SPRITES, floor(), Pos::new(2, 2));
    for scale in MOSAICS.into_iter().flat_map(|form| scales(form).into_iter().rev().take(4)) {
        for sprite in [ball, face] {
            let alone = |actor: Actor| {
                decoded(
                    &Scene {
                        actors: vec![actor],
                        ..Scene::new(&empty, Walls::Outline, |_| CellLook::default())
                    },
                    scale,
                )
            };
            let figure = sprite.in_color(palette::YELLOW);
            let at_rest = places_of(palette::YELLOW, &alone(figure.at(middle))).len();
            assert!(at_rest >= 20, "{scale:?}");
            for (dir, step) in Dir::ALL.into_iter().flat_map(|dir| (0..4).map(move |step| (dir, step))) {
                let is_way = |cell| [0, 1, -2, -1].iter().any(|&steps| middle.ahead(dir, steps) == cell);
                let tiles = Grid::from_fn(5, 5, |cell| {
                    if is_way(cell) || rng.chance(25) { Tile::Floor } else { Tile::Wall }
                });
                let maze = Maze::new(tiles, Settings::new()).unwrap();
                let dots = |cell| maze.map().is_open(cell).then(|| dot.in_color(palette::PEACH)).into();
                let ((dx, dy), along) = (dir.delta(), step as f32 / 4.0);
                let moved = |actor: Actor, cells: f32| actor.moved(dx as f32 * cells, dy as f32 * cells);
                let front = moved(figure.at(middle), along);
                let behind = moved(face.in_color(palette::RED).at(middle), along - 1.5);

                let reference = alone(front);
                let pixels = decoded(
                    &Scene { actors: vec![behind, front], ..Scene::new(&maze, Walls::Outline, dots) },
                    scale,
                );
                let case = format!("{scale:?} {dir:?} {step}");
                assert_eq!(places_of(palette::YELLOW, &reference).len(), at_rest, "{case}");
                assert_eq!(
                    places_of(palette::YELLOW, &pixels),
                    places_of(palette::YELLOW, &reference),
                    "{case}"
                );
                let is_wall =
                    |at: Pos| palette::rgb(pixels[at])[2] > 2 * palette::rgb(pixels[at])[0].min(127);
                let whole_behind = places_of(palette::RED, &alone(behind));
                assert!(
                    !eyes(palette::YELLOW, &reference).into_iter().chain(whole_behind.clone()).any(is_wall),
                    "{case}"
                );
                assert!(
                    2 * whole_behind.iter().filter(|&&at| pixels[at] == palette::RED).count()
                        > whole_behind.len(),
                    "{case}"
                );
            }
        }
    }
}

#[test]
fn a_drawing_keeps_two_eyes_of_one_size_and_its_symmetry_at_every_size() {
    let (maze, face) = (floor(), SPRITES[2].in_color(palette::RED).at(Pos::new(2, 2)));
    let scene = Scene { actors: vec![face], ..Scene::new(&maze, Walls::Outline, |_| CellLook::default()) };
    for scale in MOSAICS.into_iter().flat_map(scales) {
        let pixels = decoded(&scene, scale);
        let places = places_of(palette::RED, &pixels);
        let ends = [places.iter().map(|at| at.x).min().unwrap(), places.iter().map(|at| at.x).max().unwrap()];
        assert!(
            places.iter().all(|at| pixels[Pos::new(ends[0] + ends[1] - at.x, at.y)] == palette::RED),
            "{scale:?}"
        );
        let runs = |row: &[Color]| row.chunk_by(|a, b| a == b).filter(|run| run[0] == palette::RED).count();
        assert!(pixels.rows().any(|row| runs(row) == 3), "{scale:?}");
    }
}

#[test]
fn a_figure_that_is_too_small_to_read_is_its_glyph_and_colour_blindness_gets_letters() {
    let (maze, face) = (floor(), SPRITES[2].in_color(palette::RED).letter('B').at(Pos::new(2, 2)));
    let scene = Scene { actors: vec![face], ..Scene::new(&maze, Walls::Solid, |_| CellLook::default()) };
    let letters = |scale, theme| -> String {
        let frame = drawn(&scene, scale, Look { theme, ..Look::default() });
        frame
            .content
            .iter()
            .flat_map(|cell| cell.symbol().chars())
            .filter(char::is_ascii_alphabetic)
            .collect()
    };
    for all in MOSAICS.map(scales) {
        let (large, small) = (all[0], all[all.len() - 1]);
        assert_eq!([letters(small, Theme::Default), letters(large, Theme::Default)], ["F", ""]);
        assert_eq!(letters(large, Theme::ColorBlind), "B");
    }
}
