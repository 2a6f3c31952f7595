//! Drawing on the maze: the cursor, the brush, and what the status line says of them.

use grid_core::format::{Document, Format};
use grid_core::{Dir, Maze, Pos, Problem, Problems, Tile};
use ratatui::layout::Position;

use super::commands::Command;
use super::file::OpenMaze;
use super::model::{Brush, Mirror, Model, Tool};
use crate::draw::board::Viewport;
use crate::draw::with_commas;

/// On a larger maze, the problems wait for the end of a stroke.
const MOST_CELLS_CHECKED_LIVE: i32 = 1 << 19;
const CELLS_PER_NOTCH: i32 = 3;

pub(super) struct Canvas {
    pub(super) model: Model,
    pub(super) brush: Brush,
    pub(super) cursor: Pos,
    /// Whether the stroke in progress is the mouse's.
    pub(super) is_dragging: bool,
    /// What was last drawn where. The mouse needs it, and the camera starts from it.
    pub(super) view: Option<Viewport>,
    /// Whether the camera follows the cursor. Under the mouse, the maze must hold still.
    pub(super) is_following: bool,
    /// The answer to the last command, and whether it is a warning.
    pub(super) message: Option<(String, bool)>,
    check: fn(&Maze) -> Problems,
    tile_help: fn(Tile) -> &'static str,
    /// The problems, with the revision that they are of.
    checked: Option<(u64, Problems)>,
}

impl Canvas {
    pub(super) fn new(
        file: OpenMaze,
        brush: Brush,
        check: fn(&Maze) -> Problems,
        tile_help: fn(Tile) -> &'static str,
    ) -> Self {
        let (cursor, is_dragging, view, message, checked) = Default::default();
        Self {
            model: Model::new(file),
            brush,
            cursor,
            is_dragging,
            view,
            is_following: true,
            message,
            check,
            tile_help,
            checked,
        }
    }

    /// Opens another maze. With `can_undo`, undo leads back to this one.
    pub(super) fn open(&mut self, file: OpenMaze, can_undo: bool) {
        if can_undo {
            self.model.replace(file);
        } else {
            self.model = Model::new(file);
        }
        (self.view, self.checked) = (None, None);
        self.move_to(Pos::new(2, 2));
        self.say(match self.model.file().is_import() {
            true => "Imported: saving makes a copy, and leaves the file as it is",
            false => "Draw with the mouse, or with the arrows and space",
        });
    }

    /// What `check` would say of the maze on the screen.
    pub(super) fn problems(&mut self) -> &Problems {
        let (revision, maze) = (self.model.revision(), self.model.maze());
        let can_wait =
            self.model.anchor().is_some() && maze.width() * maze.height() > MOST_CELLS_CHECKED_LIVE;
        self.checked.take_if(|(of, _)| *of != revision && !can_wait);
        let check = || {
            let maze = self.model.shown().clone();
            // Only the file knows of its short rows.
            let kept = self.model.file().origin.kept.clone();
            let kept = kept.filter(|kept| kept.format() == Format::Toml && *kept.maze() == maze);
            (revision, kept.unwrap_or_else(|| Document::new(maze)).check(self.check))
        };
        &self.checked.get_or_insert_with(check).1
    }

    pub(super) fn say(&mut self, text: impl Into<String>) {
        self.message = Some((text.into(), false));
    }

    pub(super) fn warn(&mut self, text: impl Into<String>) {
        self.message = Some((text.into(), true));
    }

    /// Ends any stroke that `command` interrupts. Gives the command back if it is not about drawing.
    pub(super) fn execute(&mut self, command: Command) -> Option<Command> {
        self.message = None;
        let was_drawing = self.model.anchor().is_some();
        match command {
            Command::Move(_) | Command::MovePage(_) | Command::MoveAndDraw(_) if !self.is_dragging => {}
            // A shape that is not finished is dropped; what the pen has drawn stays.
            Command::Back if self.brush.tool != Tool::Pen => {
                self.is_dragging = false;
                self.model.cancel();
            }
            _ => self.end_stroke(),
        }
        match command {
            Command::Draw | Command::Hold | Command::Back if was_drawing => {}
            Command::Move(dir) => self.move_to(self.cursor.ahead(dir, 1)),
            Command::MovePage(dir) => self.move_to(self.cursor.ahead(dir, self.page(dir))),
            Command::MoveAndDraw(dir) if self.model.anchor().is_some() => {
                self.move_to(self.cursor.ahead(dir, 1))
            }
            Command::MoveAndDraw(dir) => {
                self.model.press(Brush { tool: Tool::Pen, ..self.brush }, self.cursor);
                self.move_to(self.cursor.ahead(dir, 1));
                self.end_stroke();
            }
            Command::Draw | Command::Hold => self.begin_stroke(command == Command::Hold),
            Command::Erase => {
                self.model.press(Brush { tile: Tile::Floor, tool: Tool::Pen, ..self.brush }, self.cursor);
                self.end_stroke();
            }
            Command::Tile(index) => self.select_tile(self.brush.palette[index]),
            Command::Pick => self.select_tile(self.model.maze().tile(self.cursor)),
            Command::Tool(tool) => self.brush.tool = tool,
            Command::Mirror => self.next_mirror(),
            Command::Undo if !self.model.undo() => self.say("There is nothing to undo"),
            Command::Redo if !self.model.redo() => self.say("There is nothing to redo"),
            Command::Undo | Command::Redo => self.cursor = self.model.within(self.cursor),
            Command::Dots => self.fill_with_dots(),
            Command::NextProblem => self.visit_next_problem(),
            _ => return Some(command),
        }
        None
    }

    pub(super) fn move_to(&mut self, cell: Pos) {
        (self.cursor, self.is_following) = (self.model.within(cell), true);
        self.model.drag(self.cursor);
    }

    /// The cells in view along `dir`, less one to keep one's bearings.
    fn page(&self, dir: Dir) -> i32 {
        let (across, down) = self.view.map_or((0, 0), |view| view.cells);
        (if dir.is_horizontal() { across } else { down } - 1).max(1)
    }

    fn begin_stroke(&mut self, holds_pen: bool) {
        self.is_following = true;
        self.model.press(self.brush, self.cursor);
        let has_two_ends = matches!(self.brush.tool, Tool::Line | Tool::Rectangle | Tool::Block);
        let stays = has_two_ends || (holds_pen && self.brush.tool == Tool::Pen);
        if !stays || self.brush.tile == Tile::Player {
            self.end_stroke();
        }
    }

    pub(super) fn end_stroke(&mut self) {
        self.is_dragging = false;
        if self.model.anchor().is_some() {
            let done = self.model.release();
            self.report(done);
        }
    }

    pub(super) fn report(&mut self, done: Result<(), Problems>) {
        if let Some(problem) = done.as_ref().err().and_then(|problems| problems.iter().next()) {
            let limit = problem.help().map(|help| format!(" ({help})")).unwrap_or_default();
            self.warn(format!("Not done: {}{limit}", problem.message()));
        }
    }

    fn select_tile(&mut self, tile: Tile) {
        self.brush.tile = if self.brush.palette.contains(&tile) { tile } else { Tile::Floor };
        self.say(match self.brush.tile {
            Tile::Wall => "Wall: nothing passes",
            Tile::Player if self.brush.players > 1 => {
                "Player: moves the start. With the mirror on, two players"
            }
            Tile::Player => "Player: moves the start",
            Tile::Floor => "Floor: draw with it to erase",
            other => (self.tile_help)(other),
        });
    }

    fn next_mirror(&mut self) {
        self.brush.mirror = self.brush.mirror.next();
        self.say(match self.brush.mirror {
            Mirror::Off => "Mirror off",
            Mirror::LeftRight => "Mirror: left and right",
            Mirror::TopBottom => "Mirror: top and bottom",
            Mirror::Both => "Mirror: all four quarters",
        });
    }

    fn fill_with_dots(&mut self) {
        match self.model.fill_with_dots() {
            Ok(0) if self.model.maze().start().is_none() => {
                self.warn("Place the player first: dots go where it can")
            }
            Ok(0) => self.say("There is no bare floor that the player can reach"),
            Ok(1) => self.say("Added 1 dot"),
            Ok(dots) => self.say(format!("Added {} dots", with_commas(dots as u64))),
            Err(problems) => self.report(Err(problems)),
        }
    }

    fn visit_next_problem(&mut self) {
        let mut cells: Vec<Pos> = self.problems().iter().filter_map(Problem::cell).collect();
        cells.sort_by_key(|cell| (cell.y, cell.x));
        let next = cells.iter().find(|cell| (cell.y, cell.x) > (self.cursor.y, self.cursor.x));
        if let Some(&cell) = next.or(cells.first()) {
            self.move_to(cell);
        }
    }

    /// Puts the cursor under the mouse.
    pub(super) fn point_at(&mut self, position: Position) {
        if let Some(view) = self.view {
            self.move_to(view.cell_at(position));
            self.is_following = false;
        }
    }

    /// A mouse button went down. It begins a stroke of `tile` or, with none, picks the tile that is there.
    pub(super) fn press(&mut self, tile: Option<Tile>, position: Position) {
        self.end_stroke();
        self.message = None;
        self.point_at(position);
        let Some(tile) = tile else { return self.select_tile(self.model.maze().tile(self.cursor)) };
        self.model.press(Brush { tile, ..self.brush }, self.cursor);
        self.is_dragging = true;
    }

    pub(super) fn scroll(&mut self, dir: Dir) {
        let (maze, Some(view)) = (self.model.maze(), &mut self.view) else { return };
        let wanted = view.first.ahead(dir, CELLS_PER_NOTCH);
        let last = Pos::new(maze.width() - view.cells.0, maze.height() - view.cells.1);
        let first = Pos::new(wanted.x.min(last.x).max(0), wanted.y.min(last.y).max(0));
        // The cursor keeps its place on the screen, under the pointer.
        let cursor = Pos::new(self.cursor.x + first.x - view.first.x, self.cursor.y + first.y - view.first.y);
        view.first = first;
        self.move_to(cursor);
        self.is_following = false;
    }
}
