//! The maze editor: a small paint program that all three games share.

mod commands;
mod dialog;
mod draw;
mod file;
mod flow;
mod model;
mod mouse;
mod obey;
mod recovery;
#[cfg(test)]
mod tests;

use crossterm::event::MouseEvent;
use grid_core::format::{Document, Format};
use grid_core::games::Setup;
use grid_core::{Game, Pos, Problems, Tile};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

pub(crate) use file::Sheet;

use crate::draw::Hint;
use crate::draw::board::Viewport;
use crate::shell::{Context, Go, Halt, Help, Screen};
use crate::store::Places;
use crate::{Cabinet, Key};
use dialog::Dialog;
use flow::Intent;
use model::{Brush, Mirror, Model, Tool};
use mouse::Buttons;

/// On a larger maze, the problems wait for the end of a stroke.
const MOST_CELLS_CHECKED_LIVE: i32 = 1 << 19;

pub(crate) struct Editor<C: Cabinet> {
    model: Model,
    brush: Brush,
    cursor: Pos,
    /// Whether the stroke in progress is the mouse's.
    is_dragging: bool,
    /// What was last drawn where. The mouse needs it, and the camera starts from it.
    view: Option<Viewport>,
    /// Whether the camera follows the cursor. Under the mouse, the maze must hold still.
    is_following: bool,
    buttons: Buttons,
    dialog: Option<Dialog>,
    /// What is waiting for the question of unsaved work to be settled.
    intent: Option<Intent>,
    /// The answer to the last command.
    message: Option<Message>,
    /// The problems, with the revision that they are of.
    checked: Option<(u64, Problems)>,
    /// Lost work that has yet to be offered, the next last.
    lost: Vec<Sheet>,
    /// Whether a maze has been chosen. Until then, the list of mazes is all there is.
    has_begun: bool,
    /// Whether the author has chosen to leave the changes behind.
    is_abandoned: bool,
    places: Option<Places>,
    cabinet: std::marker::PhantomData<C>,
}

#[derive(Debug)]
struct Message {
    text: String,
    is_bad: bool,
}

/// Whether the editor of `C` has lost work to offer.
pub(crate) fn has_lost_work<C: Cabinet>() -> bool {
    Places::find().is_some_and(|places| !recovery::waiting(&places, C::Game::NAME).is_empty())
}

impl<C: Cabinet> Editor<C> {
    /// On `sheet`, or else on the list of what to start from. Lost work is offered first.
    pub(crate) fn new(sheet: Option<Sheet>, places: Option<Places>, context: &mut Context) -> Self {
        let (palette, blank) = (C::ABOUT.tiles, model::blank(C::ABOUT.tiles));
        let takes_two = C::Game::start(&Setup::new(blank.clone(), 0).with_players(2)).is_ok();
        let players = 1 + usize::from(takes_two);
        let files = places.iter().flat_map(|places| recovery::waiting(places, C::Game::NAME)).rev();
        let lost = files.filter_map(|file| recovery::read(&file).map_err(|cause| context.tell(cause)).ok());
        let mut editor = Self {
            has_begun: sheet.is_some(),
            model: Model::new(sheet.unwrap_or_else(|| Sheet::new(blank))),
            brush: Brush { tile: Tile::Wall, tool: Tool::Pen, mirror: Mirror::Off, palette, players },
            cursor: Pos::default(),
            is_dragging: false,
            view: None,
            is_following: true,
            buttons: Buttons::default(),
            dialog: None,
            intent: None,
            message: None,
            checked: None,
            lost: lost.collect(),
            is_abandoned: false,
            places,
            cabinet: std::marker::PhantomData,
        };
        editor.welcome();
        editor.offer_lost_work();
        editor
    }

    /// What `check` would say of the maze on the screen.
    fn problems(&mut self) -> &Problems {
        let (revision, maze) = (self.model.revision(), self.model.maze());
        let can_wait =
            self.model.anchor().is_some() && maze.width() * maze.height() > MOST_CELLS_CHECKED_LIVE;
        self.checked.take_if(|(of, _)| *of != revision && !can_wait);
        let check = || {
            let maze = self.model.shown().clone();
            // Only the file knows of its short rows.
            let kept = self.model.sheet().origin.kept.clone();
            let kept = kept.filter(|kept| kept.format() == Format::Toml && *kept.maze() == maze);
            (revision, kept.unwrap_or_else(|| Document::new(maze)).check(C::Game::check))
        };
        &self.checked.get_or_insert_with(check).1
    }

    fn say(&mut self, text: impl Into<String>) {
        self.message = Some(Message { text: text.into(), is_bad: false });
    }

    fn warn(&mut self, text: impl Into<String>) {
        self.message = Some(Message { text: text.into(), is_bad: true });
    }

    /// Puts unsaved work in a recovery file, and returns what to say of that.
    fn rescue(&mut self) -> Option<String> {
        self.end_stroke();
        let is_at_risk = !std::mem::replace(&mut self.is_abandoned, true) && self.model.sheet().is_changed();
        is_at_risk.then(|| recovery::keep(self.model.sheet(), self.places.as_ref(), C::Game::NAME))
    }
}

/// Even a bug must not cost the work.
impl<C: Cabinet> Drop for Editor<C> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.model.cancel();
            self.rescue().iter().for_each(|notice| crate::message::say(&format!("note: {notice}")));
        }
    }
}

impl<C: Cabinet> Screen for Editor<C> {
    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        self.draw_editor(area, buffer, context);
    }

    fn key(&mut self, key: Key, context: &mut Context) -> Go {
        if let Some(dialog) = &mut self.dialog {
            let reply = dialog.key::<C>(key);
            return self.take_reply(reply, context);
        }
        commands::of_key(key, C::ABOUT.tiles).map_or(Go::Stay, |command| self.obey(command, context))
    }

    fn help(&self, _: &Context) -> Option<Help> {
        let hints = vec![
            Hint::new("←↑↓→", "move; with shift, draw on the way"),
            Hint::new("space", "draw; begin or end a shape"),
            Hint::new("enter", "hold the pen down, or lift it"),
            Hint::new("bksp", "erase"),
            Hint::new("mouse", "left draws, right erases, wheel scrolls"),
            Hint::new("1 2 3 ...", "choose a tile"),
            Hint::new("tab", "all the commands, with their keys"),
            Hint::new("p", "play it; esc comes back"),
            Hint::new("u y", "undo, redo"),
            Hint::new("pgup pgdn", "a page up or down"),
            Hint::new("home end", "a page left or right"),
            Hint::new("esc", "drop the shape, or leave"),
        ];
        let intro = "Choose a tile and a tool, and draw.\nWhat stops the maze from being played gets a !";
        Some(Help { intro, hints, accent: C::ABOUT.accent })
    }

    /// The release of the button may never arrive.
    fn halt(&mut self, _: Halt, _: &mut Context) {
        if self.is_dragging {
            self.end_stroke();
        }
    }

    fn close(&mut self, context: &mut Context) {
        self.rescue().into_iter().for_each(|notice| context.tell(notice));
    }

    /// Asked twice, it gives way, and the work goes to a recovery file: a tiny window cannot show the question.
    fn may_quit(&mut self) -> bool {
        self.end_stroke();
        let may = !self.model.sheet().is_changed() || matches!(self.intent, Some(Intent::Quit));
        if !may {
            self.intend(Intent::Quit);
        }
        may
    }

    fn is_taking_text(&self) -> bool {
        matches!(self.dialog, Some(Dialog::Form(..)))
    }

    fn wants_mouse(&self) -> bool {
        true
    }

    fn mouse(&mut self, event: MouseEvent, context: &mut Context) -> Go {
        self.follow_mouse(event, context)
    }
}
