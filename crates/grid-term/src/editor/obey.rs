//! Carrying out a command.

use grid_core::games::Setup;
use grid_core::{Dir, Pos, Problem, Problems, Tile};

use super::Editor;
use super::commands::{self, Command};
use super::dialog::{Answer, Dialog, Form, Picker, Purpose, Question};
use super::flow::Intent;
use super::model::{Brush, Mirror, Tool};
use crate::catalog::fresh_seed;
use crate::draw::with_commas;
use crate::shell::{Context, Go, Play, Screen, Terms};
use crate::{Cabinet, Plan};

impl<C: Cabinet> Editor<C> {
    pub(super) fn obey(&mut self, command: Command, context: &mut Context) -> Go {
        self.message = None;
        let was_drawing = self.model.anchor().is_some();
        match command {
            Command::Move(_) | Command::Leap(_) | Command::Trail(_) if !self.is_dragging => {}
            // A shape that is not finished is dropped; what the pen has drawn stays.
            Command::Back if self.brush.tool != Tool::Pen => self.drop_stroke(),
            _ => self.end_stroke(),
        }
        match command {
            Command::Draw | Command::Hold | Command::Back if was_drawing => {}
            Command::Move(dir) => self.move_to(self.cursor.ahead(dir, 1)),
            Command::Leap(dir) => self.move_to(self.cursor.ahead(dir, self.page(dir))),
            Command::Trail(dir) if self.model.anchor().is_some() => self.move_to(self.cursor.ahead(dir, 1)),
            Command::Trail(dir) => {
                self.model.press(Brush { tool: Tool::Pen, ..self.brush }, self.cursor);
                self.move_to(self.cursor.ahead(dir, 1));
                self.end_stroke();
            }
            Command::Draw | Command::Hold => self.begin_stroke(command == Command::Hold),
            Command::Erase => {
                self.model.press(Brush { tile: Tile::Floor, tool: Tool::Pen, ..self.brush }, self.cursor);
                self.end_stroke();
            }
            Command::Tile(index) => self.take_tile(C::ABOUT.tiles[index]),
            Command::Pick => self.take_tile(self.model.maze().tile(self.cursor)),
            Command::Tool(tool) => self.brush.tool = tool,
            Command::Mirror => self.turn_mirror(),
            Command::Undo if !self.model.undo() => self.say("There is nothing to undo"),
            Command::Redo if !self.model.redo() => self.say("There is nothing to redo"),
            Command::Undo | Command::Redo => self.cursor = self.model.within(self.cursor),
            Command::Dots => self.fill_with_dots(),
            Command::NextProblem => self.visit_next_problem(),
            Command::Play => return self.play(context),
            Command::Save => return self.save(),
            Command::SaveAs => self.ask_for_name(),
            Command::New => {
                self.dialog = Some(Dialog::Picker(Box::new(Picker::new::<C>(self.places.as_ref()))))
            }
            Command::Resize => {
                self.dialog = Some(Dialog::Form(Form::size(self.model.maze()), Purpose::Resize))
            }
            Command::Settings => {
                self.dialog = Some(Dialog::Form(Form::settings::<C>(self.model.maze()), Purpose::Settings));
            }
            Command::Menu => self.open_menu(),
            Command::Help => return self.help(context).map_or(Go::Stay, Go::to),
            Command::Back => return self.intend(Intent::Leave),
            Command::Quit => return self.intend(Intent::Quit),
        }
        Go::Stay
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

    fn drop_stroke(&mut self) {
        self.is_dragging = false;
        self.model.cancel();
    }

    pub(super) fn report(&mut self, done: Result<(), Problems>) {
        if let Some(problem) = done.as_ref().err().and_then(|problems| problems.iter().next()) {
            let limit = problem.help().map(|help| format!(" ({help})")).unwrap_or_default();
            self.warn(format!("Not done: {}{limit}", problem.message()));
        }
    }

    fn take_tile(&mut self, tile: Tile) {
        self.brush.tile = if C::ABOUT.tiles.contains(&tile) { tile } else { Tile::Floor };
        self.say(match self.brush.tile {
            Tile::Wall => "Wall: nothing passes",
            Tile::Dot => "Dot: to be eaten. The . key fills all the corridors",
            Tile::Pellet => "Pellet: frightens the ghosts",
            Tile::Player if self.brush.players > 1 => {
                "Player: moves the start. With the mirror on, two players"
            }
            Tile::Player => "Player: moves the start",
            Tile::Ghost => "Ghost: where one starts, in the open or behind a door",
            Tile::Door => "Door: only ghosts pass",
            Tile::Fruit => "Fruit: where it appears",
            Tile::Exit => "Exit: the way out",
            Tile::Slow => "Slow: ghosts crawl here, as in a tunnel",
            Tile::NoUp => "No-up: a hunting ghost may not turn up here",
            _ => "Floor: draw with it to erase",
        });
    }

    fn turn_mirror(&mut self) {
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
        next.or(cells.first()).into_iter().for_each(|&cell| self.move_to(cell));
    }

    fn play(&mut self, context: &mut Context) -> Go {
        let error = self.problems().iter().find(|problem| problem.is_error()).cloned();
        if let Some(problem) = error {
            self.move_to(problem.cell().unwrap_or(self.cursor));
            self.warn(format!("Not playable yet: {}", problem.message()));
            return Go::Stay;
        }
        let plan = Plan::new(self.model.sheet().title(), Setup::new(self.model.maze().clone(), fresh_seed()));
        match Play::<C>::start(plan, Terms { is_trial: true, ..Terms::default() }, context) {
            Ok(play) => return Go::to(play),
            Err(problems) => self.report(Err(problems)),
        }
        Go::Stay
    }

    fn open_menu(&mut self) {
        let entries = commands::actions(C::ABOUT.tiles).chain(commands::TOOLS);
        let mut answers: Vec<_> =
            entries.map(|entry| (entry.key, entry.words, Answer::Do(entry.command))).collect();
        answers.push((' ', "Leave the editor", Answer::Do(Command::Back)));
        self.dialog = Some(Dialog::Question(Question::new("COMMANDS", String::new(), answers)));
    }
}
