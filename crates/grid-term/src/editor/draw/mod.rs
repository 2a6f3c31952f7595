//! The editor as it looks: the maze, the panel beside it, and two lines below.

mod marks;
mod panel;
mod status;

use grid_core::{Maze, Pos, Problems};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect, Size};

use super::Editor;
use super::commands::Command;
use super::mouse::{Buttons, Click};
use crate::draw::board::{self, Viewport};
use crate::draw::{Form, Hint, Look, Scene, Walls, widgets};
use crate::shell::{Action, Context};
use crate::{Cabinet, View};
use marks::Marks;

/// A narrower window has one row for the tile and the tool instead.
const LEAST_WIDTH_FOR_PANEL: u16 = 52;

impl<C: Cabinet> Editor<C> {
    pub(super) fn draw_editor(&mut self, window: Rect, buffer: &mut Buffer, context: &Context) {
        self.buttons = Buttons::default();
        if self.has_begun {
            self.draw_sheet(window, buffer, context);
        }
        if let Some(dialog) = &self.dialog {
            self.buttons = Buttons::default();
            dialog.draw::<C>(window, context.look, buffer, &mut self.buttons);
        }
    }

    fn draw_sheet(&mut self, window: Rect, buffer: &mut Buffer, context: &Context) {
        let (problems, maze) = (self.problems().clone(), self.model.shown().clone());
        let has_panel =
            window.width >= LEAST_WIDTH_FOR_PANEL && window.height >= panel::least_height(C::ABOUT.tiles) + 2;
        let side = if has_panel { panel::WIDTH } else { 0 };
        let stage = Size::new(window.width - side, window.height - u16::from(!has_panel));
        let (form, feet) = fit(&maze, C::View::WALLS, stage, has_panel && window.height >= 24, context.look);
        let [head, body, foot] =
            Layout::vertical([u16::from(!has_panel).into(), Constraint::Fill(1), feet.into()]).areas(window);
        let [panel, room] = Layout::horizontal([side.into(), Constraint::Fill(1)]).areas(body);

        let mut scene = C::View::still(&maze);
        scene.focus = self.cursor;
        let view = self.aim(&scene, form, room);
        board::draw(&scene, &view, context.look, buffer);
        self.mark(&maze, &problems, &view, buffer, context);
        if has_panel {
            let free = self.draw_panel(panel, context.look, buffer);
            if feet == 1 {
                let keys = [
                    (Hint::new("tab", "menu"), Click::Command(Command::Menu)),
                    (context.keys.hint(Action::Help, "help"), Click::Command(Command::Help)),
                ];
                button_row(&keys, widgets::last_row(panel), buffer, &mut self.buttons);
            }
            if view.scrolls(&scene) && feet == 2 && free.height >= 4 {
                scene.beacon = Some(self.cursor);
                board::overview(&scene, Some(&view), free, context.look, buffer);
            }
        } else {
            self.draw_bar(head, buffer);
        }
        self.draw_status(&maze, &problems, foot, buffer, context);
    }

    fn aim(&mut self, scene: &Scene, form: Form, room: Rect) -> Viewport {
        let cells = (scene.maze.width(), scene.maze.height());
        let mut view = Viewport::new(scene, form, room, &mut self.view.map(|old| old.first));
        if let Some(old) = self.view.filter(|old| !self.is_following && old.cells == view.cells) {
            view.first =
                Pos::new(old.first.x.min(cells.0 - view.cells.0), old.first.y.min(cells.1 - view.cells.1));
        }
        self.view = Some(view);
        view
    }

    fn mark(
        &self,
        maze: &Maze,
        problems: &Problems,
        view: &Viewport,
        buffer: &mut Buffer,
        context: &Context,
    ) {
        let mut marks = Marks { view, walls: C::View::WALLS, look: context.look, buffer };
        marks.grid(maze, context.has_shades());
        marks.edges(maze);
        for problem in problems.iter() {
            problem
                .cell()
                .into_iter()
                .for_each(|cell| marks.problem(cell, maze.tile(cell), problem.is_error()));
        }
        let has_figure = |cell| C::View::marker(maze.tile(cell)).is_some();
        let images = self.brush.mirror.images(self.cursor, maze).filter(|&image| image != self.cursor);
        images.for_each(|image| marks.cursor(image, maze.tile(image), has_figure(image), false));
        marks.cursor(self.cursor, maze.tile(self.cursor), has_figure(self.cursor), true);
    }
}

/// The form of `maze`, and the lines left under it: two or, if that makes it fit and `may_squeeze`, one.
/// What does not fit scrolls in text cells, because half blocks are too small to point at.
fn fit(maze: &Maze, walls: Walls, stage: Size, may_squeeze: bool, look: Look) -> (Form, u16) {
    let fitting = |form: Form| {
        let size = form.size((maze.width(), maze.height()), walls);
        let feet = stage.height.checked_sub(size.height)?.min(2);
        (size.width <= stage.width && feet >= 2 - u16::from(may_squeeze)).then_some((form, feet))
    };
    Form::allowed(look).filter(|&form| form != Form::HalfBlocks).find_map(fitting).unwrap_or((Form::Text, 2))
}

/// As many of `keys` as fit, centred in the row `area`. Each can be clicked.
pub(super) fn button_row(keys: &[(Hint, Click)], area: Rect, buffer: &mut Buffer, buttons: &mut Buttons) {
    const GAP: u16 = 2;
    let mut width = 0;
    let mut fitting = Vec::new();
    for (hint, click) in keys {
        let line = widgets::hint_line(std::slice::from_ref(hint), u16::MAX);
        let own = line.width() as u16;
        if width + own <= area.width {
            fitting.push((line, Rect { x: width, width: own, ..area }, *click));
            width += own + GAP;
        }
    }
    let left = area.x + (area.width - width.saturating_sub(GAP)) / 2;
    for (line, place, click) in fitting {
        let place = Rect { x: left + place.x, ..place };
        widgets::lines([line], place, buffer);
        buttons.add(place, click);
    }
}
