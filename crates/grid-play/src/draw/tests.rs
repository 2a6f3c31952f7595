//! Scenes drawn into memory and compared as text.

use std::cell::Cell;

use grid_core::{Grid, Maze, Pos, Rng, Settings, Tile};
use ratatui::layout::Rect;

use super::board::{self, Scale, Viewport};
use super::panel::Panel;
use super::stage::Stage;
use super::*;

const MONO: Look = Look {
    theme: Theme::Monochrome,
    form: Form::Pixels,
    mosaic: Form::Quadrants,
    is_form_fixed: false,
    is_ascii: false,
    has_half_blocks: true,
    may_flash: true,
};

fn blank(width: u16, height: u16) -> Frame {
    let mut buffer = Frame::new(Rect::new(0, 0, width, height));
    widgets::blank(buffer.area, &mut buffer);
    buffer
}

fn rows(buffer: &Frame) -> Vec<String> {
    let row =
        |y| (0..buffer.area.width).map(|x| buffer[(x, y)].symbol()).collect::<String>().trim_end().to_owned();
    (0..buffer.area.height).map(row).collect()
}

fn bare(maze: &Maze, walls: Walls) -> Scene<'_> {
    Scene::new(maze, walls, |_| CellLook::default())
}

fn room(width: i32, height: i32) -> Maze {
    Maze::new(Grid::new(width, height, Tile::Floor), Settings::new()).unwrap()
}

fn staged(scene: &Scene, look: Look, width: u16, height: u16) -> (Viewport, Frame) {
    let mut buffer = blank(width, height);
    let panel =
        Panel { stats: vec![Stat::new("SCORE", 7)], hints: vec![Hint::new("q", "quit")], result: Vec::new() };
    (Stage::default().draw(scene, &panel, look, buffer.area, &mut buffer), buffer)
}

#[test]
fn an_outline_runs_round_each_block() {
    let maze = Maze::from_picture("########\n#      #\n# ## # #\n# ##   #\n#      #\n########").unwrap();
    let mut buffer = blank(17, 6);
    board::preview(&bare(&maze, Walls::Outline), buffer.area, MONO, &mut buffer);
    let expected = [
        " ╭─────────────╮",
        " │             │",
        " │   ╭─╮   □   │",
        " │   ╰─╯       │",
        " │             │",
        " ╰─────────────╯",
    ];
    assert_eq!(rows(&buffer), expected);
}

#[test]
fn kept_outlines_follow_the_maze_its_colour_and_the_window() {
    let mazes = ["###\n# #\n###", "###\n#  \n###"].map(|picture| Maze::from_picture(picture).unwrap());
    let (mut stage, panel) = (Stage::default(), Panel::default());
    for look in [Look { form: Form::Text, ..Look::default() }, MONO] {
        for (maze, color, width) in
            [(0, palette::RED, 40), (1, palette::RED, 40), (1, palette::WHITE, 40), (1, palette::WHITE, 50)]
        {
            let scene = Scene { wall_color: color, ..bare(&mazes[maze], Walls::Outline) };
            let (mut kept, mut fresh) = (blank(width, 12), blank(width, 12));
            stage.draw(&scene, &panel, look, kept.area, &mut kept);
            Stage::default().draw(&scene, &panel, look, fresh.area, &mut fresh);
            assert_eq!(kept.cells, fresh.cells);
        }
    }
}

#[test]
fn the_richest_form_that_fits_is_taken() {
    let maze = room(29, 23);
    let form = |look, width, height| staged(&bare(&maze, Walls::Outline), look, width, height).0.scale;
    let tile = |width, height| Some(form(Look::default(), width, height)).map(|it| (it.tile, it.tile_height));
    let sizes = [(200, 60), (140, 46), (120, 36), (120, 30), (80, 24), (80, 23), (76, 18), (76, 15)];
    let tiles = [(10, 10), (8, 8), (6, 6), (6, 5), (4, 4), (4, 4), (4, 4), (1, 1)];
    assert_eq!(
        sizes.map(|(width, height)| tile(width, height)),
        tiles.map(Some),
        "a little too tall, it scrolls"
    );
    let in_vte = Look { mosaic: Form::Sextants, ..Look::default() };
    assert_eq!((form(in_vte, 120, 30).form, form(in_vte, 120, 30).columns()), (Form::Sextants, 3));
    assert_eq!(form(Look { form: Form::Text, ..Look::default() }, 140, 46), Scale::TEXT);
    assert_eq!([form(MONO, 140, 46), form(MONO, 45, 12)], [Scale::TEXT; 2]);
    for fixed in [Form::Octants, Form::Sextants, Form::Quadrants, Form::Text, Form::HalfBlocks] {
        assert_eq!(form(Look { form: fixed, is_form_fixed: true, ..Look::default() }, 60, 15).form, fixed);
    }
}

#[test]
fn the_largest_classic_boards_show_whole_at_80_by_24_with_their_score() {
    for maze in [room(80, 25), room(64, 48)] {
        let scene = bare(&maze, Walls::Solid);
        let (view, buffer) = staged(&scene, Look::default(), 80, 24);
        assert!(!view.scrolls(&scene));
        assert!(rows(&buffer).concat().contains("SCORE"));
    }
}

#[test]
fn a_frame_asks_only_for_cells_in_view() {
    let (maze, asked) = (room(1000, 1000), Cell::new(0));
    let scene = Scene::new(&maze, Walls::Solid, |_| {
        asked.set(asked.get() + 1);
        CellLook::default()
    });
    staged(&scene, Look::default(), 80, 24);
    assert!((1..=80 * 24 * 2).contains(&asked.get()), "{}", asked.get());
}

#[test]
fn the_focus_is_in_view_in_any_window_and_nothing_panics() {
    let mut rng = Rng::new(1);
    for _ in 0..300 {
        let maze = room(1 + rng.below(150) as i32, 1 + rng.below(80) as i32);
        let mut scene = bare(&maze, *rng.pick(&[Walls::Outline, Walls::Solid]).unwrap());
        let mut cell =
            || Pos::new(rng.below(maze.width() as u32) as i32, rng.below(maze.height() as u32) as i32);
        (scene.focus, scene.beacon) = (cell(), Some(cell()));
        scene.wants_minimap = rng.chance(50);
        let look =
            *rng.pick(&[Look::default(), Look { form: Form::Sextants, ..Look::default() }, MONO]).unwrap();
        let (width, height) = (32 + rng.below(120) as u16, 12 + rng.below(40) as u16);
        let (view, _) = staged(&scene, look, width, height);
        assert!(view.locate(scene.focus).is_some(), "{view:?} in {width} x {height}");
    }
}

#[test]
fn a_preview_shows_all_four_corners_of_the_maze() {
    for (walls, (width, height)) in
        [(Walls::Outline, (29, 23)), (Walls::Solid, (30, 22)), (Walls::Thin, (41, 9))]
    {
        let maze = room(width, height);
        let corners = [(0, 0), (width - 1, 0), (0, height - 1), (width - 1, height - 1)];
        let colors = [palette::RED, palette::GREEN, palette::CYAN, palette::PINK];
        let mut scene = bare(&maze, walls);
        let mark =
            |(cell, color): ((i32, i32), Color)| marks::SPRITES.confetti.in_color(color).at(cell.into());
        scene.actors.extend(corners.into_iter().zip(colors).map(mark));
        for (columns, rows) in [(42, 13), (66, 19), (20, 7)] {
            let mut frame = blank(columns, rows);
            board::preview(&scene, frame.area, Look::default(), &mut frame);
            let shows = |color| frame.content.iter().any(|cell| cell.fg == color || cell.bg == color);
            assert_eq!(colors.map(shows), [true; 4], "{walls:?} in {columns} x {rows}");
        }
    }
}

#[test]
fn numbers_are_grouped_in_threes() {
    assert_eq!([0, 999, 1000, 12_040_005].map(with_commas), ["0", "999", "1,000", "12,040,005"]);
}
