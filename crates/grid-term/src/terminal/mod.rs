//! The real terminal: taking it, giving it back, reading its events and writing frames to it.

mod color;
mod event;
mod events;
mod glyphs;
mod key;
mod loading;
mod modes;
mod output;
mod painter;
mod split_arrows;
#[cfg(unix)]
mod unix;
mod watchdog;

use std::io::{self, IsTerminal};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

pub use color::Depth;
pub use event::{Event, Signal};
pub use glyphs::Glyphs;
pub use key::Key;
pub use loading::Loading;
pub use painter::Ink;

use events::Events;
use output::{Output, RETRY};
use painter::Painter;
use watchdog::{Phase, Watchdog};

/// Whether standard input was read as a file. crossterm then finds the keyboard by itself.
static STDIN_WAS_A_FILE: AtomicBool = AtomicBool::new(false);

/// How long to wait for a terminal that has stopped reading, in order to restore it. Ctrl-C ends the wait.
const RESTORE_TIMEOUT: Duration = Duration::from_secs(60);

/// The terminal while a game has it. Dropping it gives the terminal back.
#[derive(Debug)]
pub struct Terminal {
    events: Events,
    output: Output,
    painter: Painter,
    area: Rect,
    title: String,
    has_mouse: bool,
    watchdog: Watchdog,
    restore_timeout: Duration,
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
        // A serial line never has a size. A window that shrinks to nothing had one.
        static IS_UNKNOWN: OnceLock<bool> = OnceLock::new();
        let (columns, rows) = crossterm::terminal::size().unwrap_or((0, 0));
        let is_unknown = *IS_UNKNOWN.get_or_init(|| columns == 0 || rows == 0);
        let or_else = |length, variable, usual| match length {
            0 if is_unknown => std::env::var(variable)
                .ok()
                .and_then(|it| it.parse().ok())
                .filter(|&it| it > 0)
                .unwrap_or(usual),
            length => length,
        };
        Size::new(or_else(columns, "COLUMNS", 80).min(1000), or_else(rows, "LINES", 24).min(500))
    }

    /// Takes the terminal, and gives its window `title`. `before_exit` is called if long work has to be cut short.
    pub fn take(title: &str, before_exit: fn()) -> io::Result<Self> {
        loading::finish();
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            let _ = modes::restore(&mut Output::open(), Duration::ZERO);
            report_panic(panic);
        }));
        let watchdog = Watchdog::start(before_exit)?;
        let mut terminal = Self {
            events: Events::start(watchdog.clone())?,
            watchdog,
            output: Output::open(),
            painter: Painter::default(),
            area: Rect::ZERO,
            title: title.to_owned(),
            has_mouse: false,
            restore_timeout: RESTORE_TIMEOUT,
        };
        terminal.enter()?;
        Ok(terminal)
    }

    fn enter(&mut self) -> io::Result<()> {
        modes::enter(&self.title, &mut self.output)?;
        self.has_mouse = false;
        self.measure();
        self.output.send()
    }

    /// Lets Ctrl-C, a signal or one of `keys` end the program in the middle of long work. `None` forbids that.
    pub fn set_quit_keys(&self, keys: Option<Vec<char>>) {
        self.watchdog.set_quit_keys(keys);
    }

    /// The program is ending, and must not be cut short unless the player asks again.
    pub fn begin_closing(&self) {
        self.watchdog.set_phase(Phase::Closing);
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
        let deadline = deadline.into_iter().chain(retry).min();
        self.watchdog.set_phase(if deadline.is_some() { Phase::Awake } else { Phase::Asleep });
        let event =
            if self.watchdog.take_overwritten() { Some(Event::Resize) } else { self.events.next(deadline) };
        self.watchdog.begin_work(event.as_ref());
        if matches!(event, Some(Event::End(_))) {
            self.restore_timeout = Duration::ZERO;
        }
        event
    }

    /// Ends a [`wait`](Self::wait) from another thread.
    pub fn waker(&self) -> impl Fn() + Send + 'static {
        let events = self.events.sender.clone();
        move || events.send(Event::Wake)
    }

    /// Whether the terminal has taken all that was sent. Until it has, frames are dropped.
    pub fn is_ready(&mut self) -> io::Result<bool> {
        self.output.send()?;
        Ok(!self.output.is_behind())
    }

    /// Sends the cells that differ from the last frame, in one write. `frame` is left holding anything.
    pub fn show(&mut self, frame: &mut Buffer, ink: Ink) -> io::Result<()> {
        self.painter.paint(frame, ink, self.output.unsent())?;
        self.watchdog.set_phase(Phase::Awake);
        self.output.send()
    }

    /// Rings the bell with the next frame.
    pub fn ring(&mut self) {
        self.output.unsent().push(0x07);
    }

    /// Turns reports of the mouse's movements on or off.
    pub fn set_mouse(&mut self, wanted: bool) -> io::Result<()> {
        if std::mem::replace(&mut self.has_mouse, wanted) != wanted {
            modes::report_mouse(wanted, &mut self.output)?;
        }
        Ok(())
    }

    /// Hands the terminal to the shell and stops until `fg`. Without job control it does nothing.
    pub fn suspend(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        if unix::has_job_control() {
            self.watchdog.set_phase(Phase::Asleep);
            modes::restore(&mut self.output, self.restore_timeout)?;
            unix::stop()?;
            self.enter()?;
        }
        Ok(())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.begin_closing();
        // A terminal that has closed cannot be restored, and has nobody to tell.
        let _ = modes::restore(&mut self.output, self.restore_timeout);
    }
}
