//! The real terminal: taking it, giving it back, reading its events and writing frames to it.

mod color;
mod event;
mod events;
mod glyphs;
mod graphics;
mod key;
mod modes;
mod output;
mod painter;
#[cfg_attr(not(any(unix, test)), expect(dead_code, reason = "a Windows console gives whole keys"))]
mod sequences;
#[cfg(any(windows, test))]
mod typed_reply;
#[cfg(unix)]
mod unix;
mod watchdog;
#[cfg(windows)]
mod windows;

use std::io::{self, IsTerminal};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use grid_play::draw::{Form, Frame};
use ratatui::layout::{Position, Rect, Size};

pub use color::Depth;
pub use event::{Event, Signal};
pub use glyphs::Glyphs;
pub use graphics::Graphics;
pub(crate) use graphics::{Bitmap, Palette, colors_by_use, distance};
pub use key::Key;
pub use painter::Ink;
pub(crate) use watchdog::Rescue;

use events::Events;
use graphics::{Pictures, Support};
use output::{Output, RETRY};
use painter::Painter;
use watchdog::{Phase, Watchdog};

/// Whether standard input was read as a file. Keys then come from the terminal itself.
static STDIN_WAS_A_FILE: AtomicBool = AtomicBool::new(false);

/// How long to wait for a terminal that has stopped reading, in order to restore it. Ctrl-C ends the wait.
const RESTORE_TIMEOUT: Duration = Duration::from_secs(60);

/// A quicker load leaves the terminal untouched, in case it ends in an error.
const SLOW_LOAD: Duration = Duration::from_millis(700);

/// How long the first frame waits for the terminal to say what it can show.
const REPLY_TIMEOUT: Duration = Duration::from_millis(150);

/// The terminal while a game has it. Dropping it gives the terminal back.
#[derive(Debug)]
pub struct Terminal {
    events: Events,
    output: Output,
    painter: Painter,
    pictures: Pictures,
    support: Support,
    has_asked: bool,
    area: Rect,
    title: String,
    has_mouse: bool,
    watchdog: Watchdog,
    restore_timeout: Duration,
}

impl Terminal {
    /// Allows play although standard input is no terminal, because the user gave `-` for a file.
    pub fn allow_piped_stdin() {
        STDIN_WAS_A_FILE.store(true, Ordering::SeqCst);
    }

    /// Why there can be no play here, if that is so.
    pub fn unusable_reason() -> Option<&'static str> {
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

    /// Whether the player sits at another machine, away from this one's speaker and pads.
    pub fn is_remote() -> bool {
        ["SSH_CONNECTION", "SSH_TTY"]
            .into_iter()
            .any(|name| std::env::var_os(name).is_some_and(|value| !value.is_empty()))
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
    /// If `may_ask`, it finds out what the terminal can show.
    pub fn take(title: &str, may_ask: bool, before_exit: fn()) -> io::Result<Self> {
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            let _ = modes::restore(&mut Output::open(), Duration::ZERO);
            report_panic(panic);
        }));
        let watchdog = Watchdog::start(before_exit)?;
        let variable = |name: &str| std::env::var(name).unwrap_or_default();
        let mut terminal = Self {
            events: Events::start(watchdog.clone())?,
            watchdog,
            output: Output::open(),
            painter: Painter::default(),
            pictures: Pictures::new(Self::is_remote()),
            support: Support::from_variables(variable),
            has_asked: false,
            area: Rect::ZERO,
            title: title.to_owned(),
            has_mouse: false,
            restore_timeout: RESTORE_TIMEOUT,
        };
        terminal.enter()?;
        if may_ask {
            terminal.ask();
            terminal.output.send()?;
        }
        terminal.events.start_reading(if terminal.has_asked { REPLY_TIMEOUT } else { Duration::ZERO })?;
        Ok(terminal)
    }

    /// Runs `load`. If that is slow, the terminal is taken meanwhile, so that the watchdog shows the work and can end it.
    pub fn take_if_slow<T>(title: &str, before_exit: fn(), load: impl FnOnce() -> T) -> (T, Option<Self>) {
        let (began, (done, wait)) = (Instant::now(), mpsc::channel::<()>());
        let watcher = move || {
            wait.recv_timeout(SLOW_LOAD).err().filter(|&end| end == RecvTimeoutError::Timeout)?;
            // Somebody may be typing the maze itself.
            drop(io::stdin().lock());
            let terminal =
                Self::unusable_reason().is_none().then(|| Self::take(title, false, before_exit))?.ok()?;
            terminal.set_quit_keys(Some(vec!['q']));
            terminal.watchdog.set_phase(Phase::Busy(began));
            Some(terminal)
        };
        thread::scope(|scope| {
            let watcher = thread::Builder::new().spawn_scoped(scope, watcher);
            let loaded = (load(), drop(done)).0;
            (loaded, watcher.ok().and_then(|watcher| watcher.join().ok()?))
        })
    }

    /// Asks once what the terminal can show.
    fn ask(&mut self) {
        if let Some(queries) = self.support.queries().filter(|_| !self.has_asked) {
            self.has_asked = true;
            #[cfg(windows)]
            windows::expect_reply();
            self.output.unsent().extend(queries.bytes());
        }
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
        if let Ok(window) = crossterm::terminal::window_size()
            && self
                .support
                .measure(Size::new(window.columns, window.rows), Size::new(window.width, window.height))
        {
            self.output.unsent().extend(graphics::ASK_CELL_SIZE.bytes());
        }
        self.painter.forget();
        self.pictures.clear(self.output.unsent());
    }

    /// Gets ready to send pictures as `wanted`. Gives the pixels of a cell, if pictures can be shown.
    pub fn prepare_pictures(&mut self, wanted: Graphics) -> Option<Size> {
        if wanted != Graphics::Off {
            self.ask();
        }
        let chosen = self.support.choose(wanted);
        if self.pictures.switch(chosen, self.output.unsent()) {
            self.painter.forget();
        }
        chosen.map(|(_, cell)| cell)
    }

    /// The finest mosaic that it is known to draw.
    pub fn mosaic(&self) -> Form {
        self.support.mosaic()
    }

    pub const fn area(&self) -> Rect {
        self.area
    }

    /// The next event, or `None` once `deadline` has come.
    pub fn wait(&mut self, deadline: Option<Instant>) -> Option<Event> {
        let retry = self.output.is_behind().then(|| Instant::now() + RETRY);
        let deadline = deadline.into_iter().chain(retry).chain(self.pictures.resting_until).min();
        self.watchdog.set_phase(if deadline.is_some() { Phase::Awake } else { Phase::Asleep });
        let event =
            if self.watchdog.take_overwritten() { Some(Event::Resize) } else { self.events.next(deadline) };
        self.watchdog.begin_work(event.as_ref());
        match &event {
            Some(Event::End(_)) => self.restore_timeout = Duration::ZERO,
            Some(Event::Reply(reply)) => self.support.apply_reply(reply.clone()),
            Some(Event::FocusGained) => self.pictures.uncover(),
            Some(Event::Key(_)) => self.pictures.resting_until = None,
            _ => {}
        }
        event
    }

    /// Ends a [`wait`](Self::wait) from another thread.
    pub fn waker(&self) -> impl Fn() + Send + Sync + 'static {
        let events = self.events.sender.clone();
        move || events.send(Event::Wake)
    }

    /// Whether the terminal has taken all that was sent. Until it has, frames are dropped.
    pub fn is_ready(&mut self) -> io::Result<bool> {
        self.output.send()?;
        self.pictures.resting_until.take_if(|until| *until <= Instant::now());
        Ok(!self.output.is_behind() && self.pictures.resting_until.is_none())
    }

    /// Sends what differs from the last frame, in one write. The cells of `frame` are left holding anything.
    /// `is_still` says that no other frame follows until the player acts.
    pub fn show(&mut self, frame: &mut Frame, ink: Ink, is_still: bool) -> io::Result<()> {
        let images = self.pictures.paint(frame, is_still)?;
        self.painter.paint(frame, &images, ink, self.output.unsent())?;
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
            self.pictures.clear(self.output.unsent());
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
        self.pictures.clear(self.output.unsent());
        // A terminal that has closed cannot be restored, and has nobody to tell.
        let _ = modes::restore(&mut self.output, self.restore_timeout);
    }
}
