//! Drawing on the maze: the cursor, the brush, and what the status line says of them.

use std::time::{Duration, Instant};

use grid_core::{Dir, Pos, Problem, Problems, Tile};
use ratatui::layout::Position;

use super::commands::Command;
use super::file::OpenMaze;
use super::model::{Area, Brush, Clip, Mirror, Model, Tool};
use super::palette;
use super::verdict::{COMMAND_PATIENCE, Checker};
use crate::draw::board::Viewport;
use crate::draw::with_commas;
use grid_play::WayOut;

const CELLS_PER_NOTCH: i32 = 3;

pub(super) struct PaintArea {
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
    pub(super) shows_way_out: bool,
    pub(super) selection: Option<Area>,
    /// It outlasts the maze, so that a part can be taken to another.
    last_copy: Option<Clip>,
    checker: Checker,
    tile_help: fn(Tile) -> &'static str,
}

impl PaintArea {
    pub(super) fn new(
        file: OpenMaze,
        brush: Brush,
        checker: Checker,
        tile_help: fn(Tile) -> &'static str,
    ) -> Self {
        let (cursor, is_dragging, view, message, selection, last_copy) = Default::default();
        Self {
            model: Model::new(file),
            brush,
            cursor,
            is_dragging,
            view,
            is_following: true,
            message,
            shows_way_out: true,
            selection,
            last_copy,
            checker,
            tile_help,
        }
    }

    /// Opens another maze. With `can_undo`, undo leads back to this one.
    pub(super) fn open(&mut self, file: OpenMaze, can_undo: bool) {
        if can_undo {
            self.model.replace(file);
        } else {
            self.model.restart(file);
        }
        (self.view, self.selection) = (None, None);
        self.move_to(Pos::new(2, 2));
        let file = self.model.file();
        self.say(match file.origin.guesses.first() {
            Some(guess) => format!("Imported: {guess}"),
            None if file.is_import() => {
                "Imported: saving makes a copy, and leaves the file as it is".to_owned()
            }
            None => "Draw with the mouse, or with the arrows and space".to_owned(),
        });
    }

    /// What `check` would say of the maze on the screen, unless that has taken longer than `patience` so far.
    pub(super) fn problems(&mut self, patience: Duration) -> Option<&Problems> {
        self.checker.update(&mut self.model, patience);
        self.checker.last().map(|verdict| &verdict.problems)
    }

    /// When to ask for the problems again, while they are not known.
    pub(super) const fn check_deadline(&self) -> Option<Instant> {
        self.checker.deadline()
    }

    pub(super) const fn is_checked(&self) -> bool {
        self.checker.last().is_some()
    }

    /// The way out that was found with the [`problems`](Self::problems).
    pub(super) fn way_out(&self) -> Option<&WayOut> {
        self.checker.last()?.way_out.as_ref()
    }

    /// The rectangle that is being marked out, or carried, or has been selected.
    pub(super) fn marked_area(&self) -> Option<Area> {
        match (self.model.carried(), self.model.anchor()) {
            (Some(clip), _) => Some(clip.area_at(self.cursor, self.model.maze())),
            (_, Some(anchor)) => {
                (self.brush.tool == Tool::Select).then(|| Area::between(anchor, self.cursor))
            }
            _ => self.selection,
        }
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
        if self.execute_on_clip(command) {
            return None;
        }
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
        let is_step =
            matches!(command, Command::Move(_) | Command::MovePage(_) | Command::Menu | Command::Help);
        let ends_stroke = was_drawing && matches!(command, Command::Draw | Command::Hold | Command::Back);
        let selection = if is_step || ends_stroke { None } else { self.selection.take() };
        match command {
            _ if ends_stroke => {}
            Command::Back if selection.is_some() => {}
            Command::Draw | Command::Hold if selection.is_some_and(|area| area.contains(self.cursor)) => {
                self.lift(selection)
            }
            Command::Lift => self.lift(selection),
            Command::Copy => self.copy(selection),
            Command::House => self.model.carry(Clip::ghost_house(), self.cursor),
            Command::Guide => self.shows_way_out ^= true,
            Command::MoveAndDraw(dir) if self.brush.tool == Tool::Select && !was_drawing => {
                self.begin_stroke(false);
                self.move_to(self.cursor.ahead(dir, 1));
            }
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
                let [first, .., last] = selection.map_or([self.cursor; 4], Area::corners);
                self.model.press(Brush { tile: Tile::Floor, tool: Tool::Block, ..self.brush }, first);
                self.model.drag(last);
                self.end_stroke();
            }
            Command::Tile(row) => {
                let row = palette::rows(self.brush.palette).nth(row);
                self.select_tile(row.map_or(Tile::Floor, |row| row.after(self.brush.tile)));
            }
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

    /// Returns whether `command` was used up on what is carried. Any other than a move lets go of that.
    fn execute_on_clip(&mut self, command: Command) -> bool {
        match command {
            _ if self.model.carried().is_none() => return false,
            Command::Move(_) | Command::MovePage(_) => return false,
            Command::MoveAndDraw(dir) => self.move_to(self.cursor.ahead(dir, 1)),
            Command::Draw | Command::Hold => self.put_down(),
            _ => {
                self.is_dragging = false;
                self.model.cancel();
                return command == Command::Back;
            }
        }
        true
    }

    fn lift(&mut self, selection: Option<Area>) {
        match selection {
            Some(area) => self.model.carry(Clip::lifted(self.model.maze(), area, self.cursor), self.cursor),
            None => self.warn("Select a part first: press v"),
        }
    }

    fn copy(&mut self, selection: Option<Area>) {
        let copy = selection.map(|area| Clip::copied(self.model.maze(), area, self.cursor));
        self.last_copy = copy.or(self.last_copy.take());
        match self.last_copy.clone() {
            Some(clip) => self.model.carry(clip, self.cursor),
            None => self.lift(None),
        }
    }

    /// A part that was moved stays selected.
    fn put_down(&mut self) {
        self.selection =
            self.marked_area().filter(|_| self.model.carried().is_some_and(|clip| !clip.is_copy()));
        let done = self.model.put_down();
        self.report(done);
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
        let is_single = self.brush.tile == Tile::Player || self.brush.tile.is_portal();
        if self.brush.tool != Tool::Select && (!stays || is_single) {
            self.end_stroke();
        }
    }

    pub(super) fn end_stroke(&mut self) {
        if std::mem::take(&mut self.is_dragging) && self.model.carried().is_some() {
            self.put_down();
        } else if self.model.anchor().is_some() {
            self.selection = self.marked_area();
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
        if self.brush.tool == Tool::Select {
            self.brush.tool = Tool::Pen;
        }
        self.say(match self.brush.tile {
            tile if tile.is_portal() => {
                "Portal: place two, and each leads to the other. o again for another pair"
            }
            tile if tile.one_way().is_some() => "One-way: entered and left only this way. w again turns it",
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
        let Some(problems) = self.problems(COMMAND_PATIENCE) else { return };
        let mut cells: Vec<Pos> = problems.iter().filter_map(Problem::cell).collect();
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
        let selection = self.selection.take().filter(|area| area.contains(self.cursor));
        if selection.is_some() {
            self.lift(selection);
        } else if self.model.carried().is_none() {
            self.model.press(Brush { tile, ..self.brush }, self.cursor);
        }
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
