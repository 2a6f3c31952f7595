//! The real terminal: taking it, giving it back, reading its events and writing frames to it.

mod color;
mod events;
mod key;
mod output;
mod painter;
mod split_arrows;
#[cfg(unix)]
mod unix;

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste, EnableFocusChange,
    EnableMouseCapture,
};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, queue};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

pub use color::Depth;
pub use events::{Event, Signal};
pub use key::Key;
pub use painter::Ink;

use events::Events;
use output::Output;
use painter::Painter;

/// Whether the terminal still has to be given back. The panic hook needs to know.
static NEEDS_RESTORING: AtomicBool = AtomicBool::new(false);

/// Whether standard input was read as a file. crossterm then finds the keyboard by itself.
static STDIN_WAS_A_FILE: AtomicBool = AtomicBool::new(false);

/// How soon to try again when the terminal has not taken all of a frame.
const RETRY: Duration = Duration::from_millis(10);

/// The terminal while a game has it. Dropping it gives the terminal back.
#[derive(Debug)]
pub struct Terminal {
    events: Events,
    output: Output,
    painter: Painter,
    area: Rect,
    title: String,
    has_mouse: bool,
}

impl Terminal {
    /// Allows play although standard input is no terminal, because the user gave `-` for a file.
    pub fn excuse_stdin() {
        STDIN_WAS_A_FILE.store(true, Ordering::SeqCst);
    }

    /// Why there can be no play here, if that is so.
    pub fn refusal() -> Option<&'static str> {
        if !io::stdin().is_terminal() && !STDIN_WAS_A_FILE.load(Ordering::SeqCst) {
            Some("standard input is not a terminal")
        } else if !io::stdout().is_terminal() {
            Some("standard output is not a terminal")
        } else if std::env::var_os("TERM").is_some_and(|term| term == "dumb") {
            Some("this terminal cannot move its cursor (TERM=dumb)")
        } else {
            None
        }
    }

    /// The window's size, within reason.
    pub fn window() -> Size {
        let (columns, rows) = terminal::size().unwrap_or((80, 24));
        Size::new(columns.min(1000), rows.min(500))
    }

    /// Takes the terminal, and gives its window `title`.
    pub fn take(title: &str) -> io::Result<Self> {
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            let _ = restore(&mut io::stdout());
            report_panic(panic);
        }));
        let mut terminal = Self {
            events: Events::start()?,
            output: Output::open(),
            painter: Painter::default(),
            area: Rect::ZERO,
            title: title.to_owned(),
            has_mouse: false,
        };
        terminal.enter()?;
        Ok(terminal)
    }

    fn enter(&mut self) -> io::Result<()> {
        #[cfg(windows)]
        if !crossterm::ansi_support::supports_ansi() {
            return Err(io::Error::other("this console is too old: it takes no escape sequences"));
        }
        terminal::enable_raw_mode()?;
        NEEDS_RESTORING.store(true, Ordering::SeqCst);
        self.has_mouse = false;
        write!(self.output, "\x1b[22;0t")?; // keeps the window's title, to be put back
        queue!(
            self.output,
            terminal::SetTitle(&self.title),
            EnterAlternateScreen,
            cursor::Hide,
            DisableLineWrap
        )?;
        queue!(self.output, EnableBracketedPaste, EnableFocusChange)?;
        self.measure();
        Ok(())
    }

    /// Asks for the window's size again, and forgets what is on the screen.
    pub fn measure(&mut self) {
        self.area = Rect::from((Position::ORIGIN, Self::window()));
        self.painter.forget();
    }

    pub const fn area(&self) -> Rect {
        self.area
    }

    /// The next event, or `None` once `deadline` has come.
    pub fn wait(&mut self, deadline: Option<Instant>) -> Option<Event> {
        let retry = self.output.is_behind().then(|| Instant::now() + RETRY);
        self.events.next(deadline.into_iter().chain(retry).min())
    }

    /// Ends a [`wait`](Self::wait) from another thread.
    pub fn waker(&self) -> impl Fn() + Send + 'static {
        let events = self.events.sender.clone();
        move || drop(events.try_send(Event::Wake))
    }

    /// Whether the terminal has taken all that was sent. Until it has, frames are dropped.
    pub fn is_ready(&mut self) -> io::Result<bool> {
        self.output.send()?;
        Ok(!self.output.is_behind())
    }

    /// Sends the cells that differ from the last frame, in one write. `frame` is left holding anything.
    pub fn show(&mut self, frame: &mut Buffer, ink: Ink) -> io::Result<()> {
        self.painter.paint(frame, ink, self.output.unsent())?;
        self.output.send()
    }

    /// Rings the bell with the next frame.
    pub fn ring(&mut self) {
        self.output.unsent().push(0x07);
    }

    /// Turns mouse reports on or off. While they are on, the player cannot select text.
    pub fn set_mouse(&mut self, wanted: bool) -> io::Result<()> {
        match (std::mem::replace(&mut self.has_mouse, wanted), wanted) {
            (false, true) => queue!(self.output, EnableMouseCapture),
            (true, false) => queue!(self.output, DisableMouseCapture),
            _ => Ok(()),
        }
    }

    /// Hands the terminal to the shell and stops until `fg`. Without job control it does nothing.
    pub fn suspend(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        if unix::has_job_control() {
            restore(&mut self.output)?;
            unix::stop()?;
            self.enter()?;
        }
        Ok(())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        // A terminal that has closed cannot be restored, and has nobody to tell.
        let _ = restore(&mut self.output);
    }
}

fn restore(out: &mut impl Write) -> io::Result<()> {
    if !NEEDS_RESTORING.swap(false, Ordering::SeqCst) {
        return Ok(());
    }
    // On Windows this fails if the mouse was never on.
    let _ = queue!(out, DisableMouseCapture);
    let written = queue!(out, DisableFocusChange, DisableBracketedPaste, SetAttribute(Attribute::Reset))
        .and_then(|()| queue!(out, EnableLineWrap, cursor::Show, LeaveAlternateScreen))
        .and_then(|()| write!(out, "\x1b[23;0t"))
        .and_then(|()| out.flush());
    terminal::disable_raw_mode().and(written)
}
