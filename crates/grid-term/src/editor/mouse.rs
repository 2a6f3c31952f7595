//! Drawing, scrolling and clicking with the mouse.

use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use grid_core::{Dir, Pos, Tile};
use ratatui::layout::{Position, Rect};

use super::Editor;
use super::commands::Command;
use super::model::Brush;
use crate::shell::{Context, Go, Screen};
use crate::{Cabinet, Key};

const CELLS_A_NOTCH: i32 = 3;

/// What a click stands for.
#[derive(Debug, Clone, Copy)]
pub(super) enum Click {
    Command(Command),
    Key(Key),
    /// A row of the open dialog.
    Row(usize),
}

/// The parts of the last frame that can be clicked.
#[derive(Debug, Default)]
pub(super) struct Buttons(Vec<(Rect, Click)>);

impl Buttons {
    pub(super) fn add(&mut self, area: Rect, click: Click) {
        self.0.push((area, click));
    }

    fn at(&self, position: Position) -> Option<Click> {
        self.0.iter().rev().find(|(area, _)| area.contains(position)).map(|&(_, click)| click)
    }
}

impl<C: Cabinet> Editor<C> {
    pub(super) fn follow_mouse(&mut self, event: MouseEvent, context: &mut Context) -> Go {
        let position = Position::new(event.column, event.row);
        let is_on_board = self.dialog.is_none() && self.view.is_some_and(|view| view.area.contains(position));
        let is_sideways =
            event.modifiers.intersects(KeyModifiers::SHIFT | KeyModifiers::CONTROL | KeyModifiers::ALT);
        match event.kind {
            MouseEventKind::Down(button) if is_on_board => return self.press(button, position, context),
            MouseEventKind::Down(MouseButton::Left) => return self.click(position, context),
            MouseEventKind::Drag(_) if self.is_dragging => self.point_at(position),
            MouseEventKind::Up(_) if self.is_dragging => {
                self.point_at(position);
                self.end_stroke();
            }
            // The button came up outside the window.
            MouseEventKind::Moved if self.is_dragging => self.end_stroke(),
            MouseEventKind::Moved if is_on_board && self.model.anchor().is_none() => self.point_at(position),
            MouseEventKind::ScrollUp if !is_sideways => return self.scroll(Dir::Up, context),
            MouseEventKind::ScrollDown if !is_sideways => return self.scroll(Dir::Down, context),
            MouseEventKind::ScrollUp | MouseEventKind::ScrollLeft => return self.scroll(Dir::Left, context),
            MouseEventKind::ScrollDown | MouseEventKind::ScrollRight => {
                return self.scroll(Dir::Right, context);
            }
            _ => {}
        }
        Go::Stay
    }

    fn point_at(&mut self, position: Position) {
        if let Some(view) = self.view {
            self.move_to(view.cell_at(position));
            self.is_following = false;
        }
    }

    fn press(&mut self, button: MouseButton, position: Position, context: &mut Context) -> Go {
        self.end_stroke();
        self.message = None;
        self.point_at(position);
        let tile = match button {
            MouseButton::Left => self.brush.tile,
            MouseButton::Right => Tile::Floor,
            MouseButton::Middle => return self.obey(Command::Pick, context),
        };
        self.model.press(Brush { tile, ..self.brush }, self.cursor);
        self.is_dragging = true;
        Go::Stay
    }

    fn click(&mut self, position: Position, context: &mut Context) -> Go {
        match (self.buttons.at(position), &mut self.dialog) {
            (Some(Click::Command(command)), None) => self.obey(command, context),
            (Some(Click::Key(key)), Some(_)) => self.key(key, context),
            (Some(Click::Row(row)), Some(dialog)) => {
                let reply = dialog.click::<C>(row);
                self.take_reply(reply, context)
            }
            _ => Go::Stay,
        }
    }

    fn scroll(&mut self, dir: Dir, context: &mut Context) -> Go {
        if self.dialog.is_some() {
            return self.key(Key::Arrow(dir), context);
        }
        let maze = self.model.maze();
        if let Some(view) = &mut self.view {
            let wanted = view.first.ahead(dir, CELLS_A_NOTCH);
            let last = Pos::new(maze.width() - view.cells.0, maze.height() - view.cells.1);
            let first = Pos::new(wanted.x.min(last.x).max(0), wanted.y.min(last.y).max(0));
            // The cursor keeps its place on the screen, under the pointer.
            let cursor =
                Pos::new(self.cursor.x + first.x - view.first.x, self.cursor.y + first.y - view.first.y);
            view.first = first;
            self.move_to(cursor);
            self.is_following = false;
        }
        Go::Stay
    }
}
