//! The editor as it looks: the maze, the panel beside it, and two lines below.

mod marks;
mod panel;
mod status;

use std::collections::HashSet;

use grid_core::{Maze, Pos, Problems, Tile};
use ratatui::layout::{Constraint, Layout, Rect, Size};

use super::buttons::{Click, Surface};
use super::canvas::PaintArea;
use super::commands::Command;
use super::model::Area;
use super::verdict::FRAME_PATIENCE;
use crate::draw::board::{self, Scale, Viewport};
use crate::draw::{CellLook, Form, Hint, Look, Scene, Walls, palette, widgets};
use crate::shell::Action;
use marks::Marks;

/// A narrower window has one row for the tile and the tool instead.
const LEAST_WIDTH_FOR_PANEL: u16 = 52;

pub(super) fn draw(canvas: &mut PaintArea, window: Rect, surface: &mut Surface) {
    let (problems, maze, look) = (
        canvas.problems(FRAME_PATIENCE).cloned().unwrap_or_default(),
        canvas.model.shown().clone(),
        surface.context.look(),
    );
    let has_panel = window.width >= LEAST_WIDTH_FOR_PANEL
        && window.height >= panel::least_height(surface.context.spec.tiles) + 2;
    let side = if has_panel { panel::WIDTH } else { 0 };
    let stage = Size::new(window.width - side, window.height - u16::from(!has_panel));
    let (scale, status_rows) = fit(
        &maze,
        surface.context.spec.walls,
        stage,
        has_panel && window.height >= 24,
        look,
        surface.frame.cell_size,
    );
    let [head, body, foot] =
        Layout::vertical([u16::from(!has_panel).into(), Constraint::Fill(1), status_rows.into()])
            .areas(window);
    let [panel, room] = Layout::horizontal([side.into(), Constraint::Fill(1)]).areas(body);

    let mut scene = (surface.context.spec.still)(&maze);
    scene.focus = canvas.cursor;
    let view = place_camera(canvas, &scene, scale, room);
    add_way_out(&mut scene, canvas, &view);
    scene = with_selection(scene, canvas.marked_area());
    let corners = canvas.marked_area().into_iter().flat_map(Area::corners);
    let reflections = canvas.brush.mirror.images(canvas.cursor, &maze).filter(|&cell| cell != canvas.cursor);
    let cursors: Vec<Pos> = reflections.chain(corners).chain([canvas.cursor]).collect();
    if scale.form != Form::Text {
        scene = marks::add_to(scene, &problems, &cursors, surface.context.has_shades());
    }
    board::draw(&scene, &view, look, surface.frame);
    draw_marks(&cursors, &maze, &problems, &view, surface);
    if has_panel {
        let free = panel::draw(canvas, panel, surface);
        if status_rows == 1 {
            let menu = (Hint::new("tab", "menu"), Click::Command(Command::Menu));
            let help = (surface.context.keys.hint(Action::Help, "help"), Click::Command(Command::Help));
            surface.button_row(&[menu, help], widgets::last_row(panel));
        }
        if view.scrolls(&scene) && status_rows == 2 && free.height >= 4 {
            scene.beacon = Some(canvas.cursor);
            board::overview(&scene, Some(&view), free, look, surface.frame);
        }
    } else {
        panel::draw_bar(canvas.brush, head, surface);
    }
    status::draw(canvas, &problems, foot, surface);
}

/// An arrow on each bare cell of the way out that is in view. Where the way comes twice, the first counts.
fn add_way_out(scene: &mut Scene, canvas: &PaintArea, view: &Viewport) {
    let Some(way) = canvas.way_out().filter(|_| canvas.shows_way_out) else { return };
    let (maze, mut marked) = (scene.maze, HashSet::new());
    for pair in way.cells.windows(2).filter(|pair| view.shows(pair[0])) {
        let onward = maze.map().twin(pair[1]).unwrap_or(pair[1]);
        let dir = maze.map().direction(pair[0], onward);
        if let Some(dir) =
            dir.filter(|_| matches!(maze.tile(pair[0]), Tile::Floor | Tile::Ice) && marked.insert(pair[0]))
        {
            scene.actors.push((way.arrow)(dir).at(pair[0]));
        }
    }
}

fn with_selection(scene: Scene, area: Option<Area>) -> Scene {
    let Some(area) = area else { return scene };
    let (cell_look, tint) = (scene.cell_look, palette::dim(palette::CYAN, 35));
    let tinted = move |cell| {
        if area.contains(cell) { CellLook { ground: Some(tint), ..cell_look(cell) } } else { cell_look(cell) }
    };
    Scene { cell_look: Box::new(tinted), ..scene }
}

fn place_camera(canvas: &mut PaintArea, scene: &Scene, scale: Scale, room: Rect) -> Viewport {
    let mut view = Viewport::new(scene, scale, room, &mut canvas.view.map(|old| old.first));
    if let Some(old) = canvas.view.filter(|old| !canvas.is_following && old.cells == view.cells) {
        let last = Pos::new(scene.maze.width() - view.cells.0, scene.maze.height() - view.cells.1);
        view.first = Pos::new(old.first.x.min(last.x), old.first.y.min(last.y));
    }
    *canvas.view.insert(view)
}

fn draw_marks(cursors: &[Pos], maze: &Maze, problems: &Problems, view: &Viewport, surface: &mut Surface) {
    let mut marks = Marks {
        view,
        walls: surface.context.spec.walls,
        look: surface.context.look(),
        buffer: surface.frame,
    };
    marks.edges(maze);
    if view.scale.form != Form::Text {
        return;
    }
    marks.grid(maze, surface.context.has_shades());
    for (cell, problem) in problems.iter().filter_map(|problem| Some((problem.cell()?, problem))) {
        marks.problem(cell, maze.tile(cell), problem.is_error());
    }
    for &cell in cursors {
        marks.cursor(
            cell,
            maze.tile(cell),
            (surface.context.spec.marker)(maze.tile(cell)).is_some(),
            Some(&cell) == cursors.last(),
        );
    }
}

/// The scale of `maze`, and the lines left under it: two or, if that makes it fit and `may_squeeze`, one.
/// Without pictures, small cells are text: half blocks are too small to point at, and a mosaic has no room for the cursor.
/// So is a maze in outlines, whose figures would hide the tiles beside them.
fn fit(
    maze: &Maze,
    walls: Walls,
    stage: Size,
    may_squeeze: bool,
    look: Look,
    cell: Option<Size>,
) -> (Scale, u16) {
    let fitting = |scale: Scale| {
        let size = scale.size((maze.width(), maze.height()), walls);
        let status_rows = stage.height.checked_sub(size.height)?.min(2);
        (size.width <= stage.width && status_rows >= 2 - u16::from(may_squeeze))
            .then_some((scale, status_rows))
    };
    let is_large = |scale: &Scale| scale.is_picture() || (scale.columns() >= 4 && walls != Walls::Outline);
    let least = Some(Scale::for_scrolling(look, cell)).filter(is_large).unwrap_or(Scale::TEXT);
    Scale::all(look, cell, 70)
        .into_iter()
        .filter(is_large)
        .chain([least])
        .find_map(fitting)
        .unwrap_or((least, 2))
}
