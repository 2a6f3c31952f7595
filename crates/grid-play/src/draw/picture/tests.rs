//! Scenes drawn as pictures, and read back pixel by pixel.

use std::f32::consts::PI;

use grid_core::{Grid, Maze, Pos, Rng, Settings, Tile};
use ratatui::layout::{Position, Rect, Size};

use super::{Pen, Shape};
use crate::draw::board::Viewport;
use crate::draw::frame::Bounds;
use crate::draw::panel::Panel;
use crate::draw::stage::Stage;
use crate::draw::{CellLook, Frame, Light, Look, Scene, Theme, Walls, palette};

const CELL: Size = Size::new(9, 18);
const STYLES: [Walls; 3] = [Walls::Outline, Walls::Solid, Walls::Thin];

fn staged(scene: &Scene, width: u16, height: u16) -> (Viewport, Frame) {
    let mut frame = Frame { cell_size: Some(CELL), ..Frame::new(Rect::new(0, 0, width, height)) };
    (Stage::default().draw(scene, &Panel::default(), Look::default(), frame.area, &mut frame), frame)
}

fn pixels(scene: &Scene) -> (Viewport, Vec<[u8; 3]>) {
    let (view, frame) = staged(scene, 60, 20);
    (view, frame.picture.render(Bounds::of_cells(view.area, CELL), true))
}

fn random_maze(rng: &mut Rng, width: i32, height: i32) -> Maze {
    Maze::new(
        Grid::from_fn(width, height, |_| if rng.chance(45) { Tile::Wall } else { Tile::Floor }),
        Settings::new(),
    )
    .unwrap()
}

#[test]
fn a_shape_covers_the_area_that_geometry_gives() {
    let square = || Shape::rect((0.0, 0.0), (0.5, 0.5), 0.0);
    let shapes = [
        (Shape::circle((0.1, -0.2), 0.5), PI / 4.0),
        (Shape::pie(1.0, 0.25), 0.75 * PI),
        (Shape::polygon(&[(0.0, 0.0), (1.0, 0.0), (0.0, 1.0)]), 0.5),
        (Shape::line(&[(0.0, 0.0), (1.0, 0.0)], 0.2), 0.4 + 0.04 * PI),
        (square().turned(0.1).moved(2.0, 0.0), 1.0),
        (square().minus(Shape::circle((0.0, 0.0), 0.25)), 1.0 - PI / 16.0),
    ];
    for (index, (shape, area)) in shapes.into_iter().enumerate() {
        let raster = Pen::new(40, Look::default()).art(palette::WHITE, 100, |art| art.fill(shape, art.color));
        let covered = raster.pixels.iter().map(|pixel| f32::from(pixel[3]) / 255.0).sum::<f32>() / 1600.0;
        assert!((covered - area).abs() < 0.01 * area, "shape {index} covers {covered}, not {area}");
        assert!(
            raster.pixels.iter().any(|pixel| (1..255).contains(&pixel[3])),
            "shape {index} has no smooth edge"
        );
    }
}

#[test]
fn a_line_between_two_cells_is_all_wall_or_all_floor_as_they_are() {
    let mut rng = Rng::new(1);
    for walls in STYLES {
        let maze = random_maze(&mut rng, 14, 11);
        let (view, pixels) = pixels(&Scene::new(&maze, walls, |_| CellLook::default()));
        for (cell, (dx, dy)) in view.positions().flat_map(|cell| [(cell, (1, 0)), (cell, (0, 1))]) {
            let (next, (x, y)) = (Pos::new(cell.x + dx, cell.y + dy), view.anchor(cell));
            if view.shows(next) && maze.tile(cell) == maze.tile(next) {
                let is_black = |step: i32| {
                    pixels
                        [((y + dy * step) * i32::from(view.area.width * CELL.width) + x + dx * step) as usize]
                        == [0; 3]
                };
                let is_floor = maze.tile(cell) == Tile::Floor;
                assert!(
                    (0..view.scale.tile).all(|step| is_black(step) == is_floor),
                    "{walls:?} from {cell} to {next}"
                );
            }
        }
    }
}

#[test]
fn what_lies_in_the_dark_changes_no_pixel() {
    let mut rng = Rng::new(2);
    let (one, other) = (random_maze(&mut rng, 12, 10), random_maze(&mut rng, 12, 10));
    let is_dark = |cell: Pos| cell.x + cell.y > 9;
    let mixed = Grid::from_fn(12, 10, |cell| if is_dark(cell) { other.tile(cell) } else { one.tile(cell) });
    let mixed = Maze::new(mixed, Settings::new()).unwrap();
    let drawn = |maze, dark| {
        let cell_look =
            |cell| CellLook { light: if is_dark(cell) { dark } else { Light::Lit }, ..CellLook::default() };
        pixels(&Scene { floor_color: Some(palette::SLATE), ..Scene::new(maze, Walls::Thin, cell_look) }).1
    };
    assert!(drawn(&one, Light::Dark) == drawn(&mixed, Light::Dark));
    assert!(drawn(&one, Light::Dim) != drawn(&mixed, Light::Dim));
}

#[test]
fn a_board_fills_the_window_but_for_the_last_row() {
    let maze = random_maze(&mut Rng::new(3), 29, 23);
    for (width, height) in [(80, 24), (120, 30), (160, 42)] {
        let (view, frame) =
            staged(&Scene::new(&maze, Walls::Outline, |_| CellLook::default()), width, height);
        assert_eq!((view.cells, view.scale.tile), ((29, 23), i32::from((height - 1) * CELL.height) / 23));
        assert!(!(0..width).any(|x| Frame::shows_picture(&frame[(x, height - 1)])));
    }
}

#[test]
fn in_any_window_the_focus_is_in_view_and_a_click_on_it_finds_it() {
    let mut rng = Rng::new(4);
    for _ in 0..60 {
        let size = (1 + rng.below(150) as i32, 1 + rng.below(80) as i32);
        let maze = random_maze(&mut rng, size.0, size.1);
        let mut scene = Scene::new(&maze, *rng.pick(&STYLES).unwrap(), |_| CellLook::default());
        scene.focus = Pos::new(rng.below(size.0 as u32) as i32, rng.below(size.1 as u32) as i32);
        scene.wants_minimap = rng.chance(50);
        let (view, _) = staged(&scene, 32 + rng.below(100) as u16, 12 + rng.below(30) as u16);
        let place: Position = view.locate(scene.focus).unwrap_or_else(|| panic!("{view:?}"));
        // A smaller cell shares its character with others.
        assert!(view.scale.tile < CELL.height.into() || view.cell_at(place) == scene.focus, "{view:?}");
    }
}

#[test]
fn the_light_theme_keeps_warm_colours_apart() {
    let colors = [palette::YELLOW, palette::ORANGE, palette::RED, palette::PINK]
        .map(palette::rgb)
        .map(Theme::Light.recolor());
    for (index, one) in colors.iter().enumerate() {
        for other in &colors[..index] {
            assert!(
                (0..3).any(|channel| one[channel].abs_diff(other[channel]) > 64),
                "{one:?} and {other:?}"
            );
        }
    }
}
