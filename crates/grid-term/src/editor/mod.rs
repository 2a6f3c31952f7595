//! The maze editor: a small paint program that all three games share.
//!
//! Each part uses only those before it: `level`, `file`, `opening`, `pack_draft`, `model` (edits and undo), `verdict` (problems and the way
//! out), `canvas` (the cursor and the brush), `dialog`, `workspace` (opening and saving) and `draw`. This file sends each
//! key and click to one of them.

mod buttons;
mod canvas;
mod commands;
mod dialog;
mod draw;
mod file;
mod level;
mod model;
mod opening;
mod pack_draft;
mod palette;
mod recovery;
#[cfg(test)]
mod tests;
mod verdict;
mod workspace;

use std::time::{Duration, Instant};

use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use grid_core::{Dir, Maze, Pos, Tile};
use grid_play::PlayRequest;
use grid_play::draw::Frame;
use ratatui::layout::{Position, Rect};

pub(crate) use opening::Opening;

use crate::catalog::fresh_seed;
use crate::draw::Hint;
use crate::file_watch::FileWatch;
use crate::shell::{Context, Go, Halt, Help, Launcher, PlayOptions, Press, Screen};
use crate::store::Places;
use crate::terminal::Rescue;
use crate::{Key, Spec};
use buttons::{Buttons, Click, Surface, button_at};
use canvas::PaintArea;
use commands::Command;
use dialog::{Answer, Dialog, InputForm, Purpose, Reply};
use file::OpenMaze;
use model::{Brush, Mirror, Tool};
use verdict::Checker;
use workspace::{Departure, Workspace};

pub(crate) struct Editor {
    launcher: Launcher,
    workspace: Workspace,
    /// Those of the last frame.
    buttons: Buttons,
    /// A game may take long to start or to think, and Ctrl-C must not wait for it.
    trial_rescue: Option<Rescue>,
    watch: Option<FileWatch>,
}

/// Whether this game's editor has lost work to offer.
pub(crate) fn has_lost_work(spec: Spec) -> bool {
    Places::find().is_some_and(|places| !recovery::pending_files(&places, spec.name).is_empty())
}

impl Editor {
    /// Opens `file`, or else the list of what to start from. Lost work is offered first.
    pub(crate) fn new(
        launcher: Launcher,
        file: Option<Opening>,
        places: Option<Places>,
        context: &mut Context,
    ) -> Self {
        let spec = context.spec;
        let (palette, blank, players) =
            (spec.tiles, file::blank(spec.tiles, spec.schema), 1 + usize::from(spec.goal_for_two.is_some()));
        let brush = Brush { tile: Tile::Wall, tool: Tool::Pen, mirror: Mirror::Off, palette, players };
        let checker = Checker::new(spec.check, spec.way_out);
        let canvas = PaintArea::new(OpenMaze::new(blank), brush, checker, spec.tile_help);
        Self {
            launcher,
            workspace: Workspace::new(canvas, file, places, context),
            buttons: Buttons::new(),
            trial_rescue: None,
            watch: None,
        }
    }

    fn execute(&mut self, command: Command, context: &mut Context) -> Go {
        let workspace = &mut self.workspace;
        let Some(command) = workspace.canvas.execute(command) else { return Go::Stay };
        let maze = workspace.canvas.model.maze();
        match command {
            Command::Play | Command::PlayFromHere => {
                let rescue = workspace.rescue_from_long_work();
                let go = self.play(command == Command::PlayFromHere, context);
                self.trial_rescue = rescue.filter(|_| matches!(go, Go::Open(_)));
                return go;
            }
            Command::Save => return workspace.save(),
            Command::SaveAs => workspace.ask_for_name(),
            Command::Levels => return workspace.depart(Departure::Levels),
            Command::New => workspace.open_picker(),
            Command::Resize => workspace.dialog = Some(Dialog::Form(InputForm::size(maze), Purpose::Resize)),
            Command::Settings => {
                workspace.dialog =
                    Some(Dialog::Form(InputForm::settings(context.spec, maze), Purpose::Settings))
            }
            Command::Menu => {
                let shortcuts =
                    commands::actions(context.spec.tiles).chain(commands::tools(context.spec.tiles));
                let answers = shortcuts.map(|it| (it.key, it.description, Answer::Do(it.command)));
                let leave = (' ', "Leave the editor", Answer::Do(Command::Back));
                workspace.ask("COMMANDS", String::new(), answers.chain([leave]).collect());
            }
            Command::Help => return self.help(context).map_or(Go::Stay, Go::to),
            Command::Back => return workspace.depart(Departure::Back),
            Command::Quit => return workspace.depart(Departure::Quit),
            _ => {}
        }
        Go::Stay
    }

    fn play(&mut self, is_from_cursor: bool, context: &mut Context) -> Go {
        let canvas = &mut self.workspace.canvas;
        let error =
            canvas.problems(Duration::MAX).and_then(|all| all.iter().find(|it| it.is_error())).cloned();
        if let Some(problem) = error.filter(|_| !is_from_cursor) {
            canvas.move_to(problem.cell().unwrap_or(canvas.cursor));
            canvas.warn(format!("Not playable yet: {}", problem.message()));
            return Go::Stay;
        }
        let (title, maze) = (canvas.model.file().title(), canvas.model.maze().clone());
        let Some(maze) = (if is_from_cursor { started_at(&maze, canvas.cursor) } else { Some(maze) }) else {
            canvas.warn("To play from here, put the cursor on floor, a dot or ice");
            return Go::Stay;
        };
        let request = PlayRequest {
            players: Some(1),
            ..PlayRequest::of_maze(context.spec, &title, maze, fresh_seed())
        };
        let Ok(launch) = request.resolve() else { return Go::Stay };
        match (self.launcher.start)(launch, PlayOptions { is_trial: true, ..PlayOptions::default() }, context)
        {
            Ok(play) => return Go::Open(play),
            Err(problems) => canvas.report(Err(problems)),
        }
        Go::Stay
    }

    fn take_reply(&mut self, reply: Reply, context: &mut Context) -> Go {
        let command = if let Reply::Answer(Answer::Do(command)) = reply { Some(command) } else { None };
        let go = self.workspace.take_reply(reply);
        command.map_or(go, |command| self.execute(command, context))
    }

    fn click(&mut self, position: Position, context: &mut Context) -> Go {
        match (button_at(&self.buttons, position), &mut self.workspace.dialog) {
            (Some(Click::Command(command)), None) => self.execute(command, context),
            (Some(Click::Key(key)), Some(_)) => self.press(Press::text(key), context),
            (Some(Click::Row(row)), Some(dialog)) => {
                let reply = dialog.click(row);
                self.take_reply(reply, context)
            }
            _ => Go::Stay,
        }
    }
}

/// `maze` with its start on `cell`, unless that would take the place of something that matters.
fn started_at(maze: &Maze, cell: Pos) -> Option<Maze> {
    let mut tiles = maze.tiles().clone();
    maze.find(Tile::Player).for_each(|start| tiles[start] = Tile::Floor);
    let under = std::mem::replace(&mut tiles[cell], Tile::Player);
    let is_free = matches!(under, Tile::Floor | Tile::Dot | Tile::Ice | Tile::Slow | Tile::NoUp);
    Maze::new(tiles, maze.settings().clone()).ok().filter(|_| is_free)
}

/// The way that the wheel turned. A modifier makes it sideways.
fn wheel(event: MouseEvent) -> Option<Dir> {
    let is_sideways =
        event.modifiers.intersects(KeyModifiers::SHIFT | KeyModifiers::CONTROL | KeyModifiers::ALT);
    match event.kind {
        MouseEventKind::ScrollUp if !is_sideways => Some(Dir::Up),
        MouseEventKind::ScrollDown if !is_sideways => Some(Dir::Down),
        MouseEventKind::ScrollUp | MouseEventKind::ScrollLeft => Some(Dir::Left),
        MouseEventKind::ScrollDown | MouseEventKind::ScrollRight => Some(Dir::Right),
        _ => None,
    }
}

impl Screen for Editor {
    fn draw(&mut self, area: Rect, frame: &mut Frame, context: &Context) {
        let path = self.workspace.watched_file();
        if self.watch.as_ref().map(|watch| watch.path.as_path()) != path {
            self.watch = path.map(|path| FileWatch::new(path, &context.waker));
        }
        let mut surface = Surface { frame, context, buttons: Buttons::new() };
        if self.workspace.has_maze {
            draw::draw(&mut self.workspace.canvas, area, &mut surface);
        }
        if let Some(dialog) = &self.workspace.dialog {
            surface.buttons.clear();
            dialog.draw(area, &mut surface);
        }
        self.buttons = surface.buttons;
    }

    fn press(&mut self, Press { key, .. }: Press, context: &mut Context) -> Go {
        if let Some(dialog) = &mut self.workspace.dialog {
            let reply = dialog.key(key);
            return self.take_reply(reply, context);
        }
        commands::of_key(key, context.spec.tiles).map_or(Go::Stay, |command| self.execute(command, context))
    }

    fn help(&self, context: &Context) -> Option<Help> {
        let hints = vec![
            Hint::new("←↑↓→", "move; with shift, draw on the way"),
            Hint::new("space", "draw; begin or end a shape"),
            Hint::new("enter", "hold the pen down, or lift it"),
            Hint::new("bksp", "erase"),
            Hint::new("mouse", "left draws, right erases, wheel scrolls"),
            Hint::new("1 2 ... o w", "choose a tile; again for the next of its kind"),
            Hint::new("v x c", "select a part; move it, copy it"),
            Hint::new("tab", "all the commands, with their keys"),
            Hint::new("p j", "play it, or from the cursor; esc comes back"),
            Hint::new("k", "add, move and name levels"),
            Hint::new("u y", "undo, redo"),
            Hint::new("pgup pgdn", "a page up or down"),
            Hint::new("home end", "a page left or right"),
            Hint::new("esc", "drop the shape, or leave"),
        ];
        let intro = "Choose a tile and a tool, and draw.\nWhat stops the maze from being played gets a !";
        Some(Help::new(intro, hints, context.spec.accent))
    }

    fn deadline(&self) -> Option<Instant> {
        self.workspace
            .canvas
            .check_deadline()
            .into_iter()
            .chain(self.watch.as_ref().and_then(FileWatch::deadline))
            .min()
    }

    fn wake(&mut self, context: &mut Context) {
        if self.watch.as_ref().is_some_and(|watch| watch.take_change(context.now)) {
            self.workspace.follow_file();
        }
        self.workspace.canvas.problems(Duration::ZERO);
    }

    fn uncover(&mut self, _: &mut Context) {
        self.trial_rescue = None;
    }

    /// The release of the button may never arrive.
    fn halt(&mut self, _: Halt, _: &mut Context) {
        if self.workspace.canvas.is_dragging {
            self.workspace.canvas.end_stroke();
        }
    }

    fn close(&mut self, context: &mut Context) {
        self.trial_rescue = None;
        self.workspace.rescue().into_iter().for_each(|notice| context.tell(notice));
    }

    fn may_quit(&mut self) -> bool {
        self.workspace.may_quit()
    }

    fn has_unsaved_work(&self) -> bool {
        self.workspace.canvas.model.file().is_changed() || self.workspace.unsaved_pack().is_some()
    }

    fn is_taking_text(&self) -> bool {
        self.workspace.dialog.as_ref().is_some_and(Dialog::is_taking_text)
    }

    fn wants_mouse(&self) -> bool {
        true
    }

    fn mouse(&mut self, event: MouseEvent, context: &mut Context) -> Go {
        use MouseEventKind::{Down, Drag, Moved, Up};
        let (position, has_dialog) =
            (Position::new(event.column, event.row), self.workspace.dialog.is_some());
        let canvas = &mut self.workspace.canvas;
        let is_on_board = !has_dialog && canvas.view.is_some_and(|view| view.area.contains(position));
        match (event.kind, wheel(event)) {
            (_, Some(dir)) if has_dialog => return self.press(Press::text(Key::Arrow(dir)), context),
            (_, Some(dir)) => canvas.scroll(dir),
            (Down(MouseButton::Left), _) if !is_on_board => return self.click(position, context),
            (Down(MouseButton::Left), _) => canvas.press(Some(canvas.brush.tile), position),
            (Down(MouseButton::Right), _) if is_on_board && canvas.model.carried().is_some() => {
                return self.execute(Command::Back, context);
            }
            (Down(MouseButton::Right), _) if is_on_board => canvas.press(Some(Tile::Floor), position),
            (Down(MouseButton::Middle), _) if is_on_board => canvas.press(None, position),
            (Drag(_), _) if canvas.is_dragging => canvas.point_at(position),
            (Up(_), _) if canvas.is_dragging => {
                canvas.point_at(position);
                canvas.end_stroke();
            }
            // The button came up outside the window.
            (Moved, _) if canvas.is_dragging => canvas.end_stroke(),
            (Moved, _) if is_on_board && canvas.model.anchor().is_none() => canvas.point_at(position),
            _ => {}
        }
        Go::Stay
    }
}
