use std::time::{Duration, Instant};

use crossterm::event::MouseEvent;
use grid_play::LegendRow;
use grid_play::draw::Frame;
use ratatui::layout::Rect;

use super::{Context, Press};
use crate::draw::{Color, Hint};

/// The time between two frames of what moves between ticks.
pub(super) const ANIMATION_FRAME: Duration = Duration::from_micros(16_667);

/// Where to go after an event.
pub(crate) enum Go {
    Stay,
    /// Open this screen on top.
    Open(Box<dyn Screen>),
    /// Close this screen. Closing the last ends the program.
    Back,
    Quit,
}

impl Go {
    pub(crate) fn to(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }
}

/// Why a screen is asked to stand still.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Halt {
    /// The player has gone to another window, or lost a pad.
    FocusLost,
    /// Another screen, or the shell's prompt, is taking its place for now.
    Covered,
}

/// The keys of a screen, under a few lines on what it is for.
#[derive(Debug)]
pub(crate) struct Help {
    pub(crate) intro: String,
    pub(crate) hints: Vec<Hint>,
    /// What there is to see on a board.
    pub(crate) legend: Vec<LegendRow>,
    pub(crate) accent: Color,
}

impl Help {
    pub(crate) fn new(intro: &str, hints: Vec<Hint>, accent: Color) -> Self {
        Self { intro: intro.to_owned(), hints, legend: Vec::new(), accent }
    }
}

/// One page of the program. The loop deals with quitting, help, signals and the window's size.
pub(crate) trait Screen {
    /// Draws onto a blank `area`, which is never smaller than the least window.
    fn draw(&mut self, area: Rect, frame: &mut Frame, context: &Context);

    /// While [`Self::is_taking_text`], the key is as typed and stands for no action.
    fn press(&mut self, press: Press, context: &mut Context) -> Go;

    /// What `?` shows.
    fn help(&self, context: &Context) -> Option<Help>;

    /// When it next has to be woken. With `None` the program sleeps until an event.
    fn deadline(&self) -> Option<Instant> {
        None
    }

    /// Its deadline has come.
    fn wake(&mut self, _context: &mut Context) {}

    fn halt(&mut self, _why: Halt, _context: &mut Context) {}

    /// The screen on top of it has closed.
    fn uncover(&mut self, _context: &mut Context) {}

    /// It is being closed, perhaps by a signal: its last chance to save.
    fn close(&mut self, _context: &mut Context) {}

    /// The quit key was pressed. A screen that refuses must ask the player why.
    fn may_quit(&mut self) -> bool {
        true
    }

    /// How many people are steering a game on it.
    fn people_playing(&self) -> usize {
        0
    }

    /// Whether it holds work that only [`Self::close`] would keep.
    fn has_unsaved_work(&self) -> bool {
        false
    }

    /// Whether letters are text, and so neither quit nor open the help.
    fn is_taking_text(&self) -> bool {
        false
    }

    /// Whether the screen below shows round it.
    fn is_overlay(&self) -> bool {
        false
    }

    /// Whether it needs pictures although the player has chosen another form.
    fn shows_every_form(&self) -> bool {
        false
    }

    fn wants_mouse(&self) -> bool {
        false
    }

    fn mouse(&mut self, _event: MouseEvent, _context: &mut Context) -> Go {
        Go::Stay
    }
}
