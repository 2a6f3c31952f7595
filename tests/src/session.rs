use std::fmt;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, PtySize, native_pty_system};

use crate::wire::Wire;
use crate::{PATIENCE, Screen, eventually, key};

/// What stands before the selected row of a list.
const POINTERS: [&str; 2] = ["▶", ">"];

/// A program in a pseudo-terminal. Its output is taken in only while a test waits, frame by frame, so
/// that [`Self::screen`] holds still at the frame that was waited for. Dropping it kills the program.
pub struct Session {
    child: Box<dyn Child + Send + Sync>,
    wire: Option<Wire>,
    pieces: Receiver<Vec<u8>>,
    first_settings: Option<String>,
    screen: Screen,
    output: Vec<u8>,
}

impl Session {
    pub(crate) fn new(command: CommandBuilder, size: (u16, u16), replies: &'static str) -> Self {
        // A program that another test starts meanwhile would inherit the terminal, and keep it open.
        let _alone = crate::home::STARTING.lock();
        let pair = native_pty_system().openpty(pty_size(size)).expect("a pseudo-terminal");
        let (wire, pieces) = Wire::open(pair.master, replies);
        let first_settings = wire.line_settings();
        let child = pair.slave.spawn_command(command).expect("the program starts");
        Self {
            child,
            wire: Some(wire),
            pieces,
            first_settings,
            screen: Screen::new(size),
            output: Vec::new(),
        }
    }

    fn wire(&self) -> &Wire {
        self.wire.as_ref().expect("the terminal is open")
    }

    /// Types text, the keys and mouse reports of [`key`], or any bytes, in one write.
    pub fn send(&mut self, bytes: impl AsRef<[u8]>) -> &mut Self {
        // If the program has ended, the next wait says so.
        let _ = self.wire().input.send(bytes.as_ref().into());
        self
    }

    /// Changes the size of the window.
    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        while self.take_in(Instant::now()).is_ok() {}
        self.screen.resize((columns, rows));
        self.wire().master.resize(pty_size((columns, rows))).expect("the terminal resizes");
        self
    }

    /// Changes the size of the window, and of its cells in pixels.
    pub fn zoom(&mut self, (columns, rows): (u16, u16), (width, height): (u16, u16)) -> &mut Self {
        self.screen.resize((columns, rows));
        let size = PtySize { rows, cols: columns, pixel_width: columns * width, pixel_height: rows * height };
        self.wire().master.resize(size).expect("the terminal resizes");
        self
    }

    /// Sends the program a signal.
    #[cfg(unix)]
    pub fn signal(&mut self, signal: crate::Signal) -> &mut Self {
        let id = rustix::process::Pid::from_raw(self.process_id() as i32);
        rustix::process::kill_process(id.expect("a process id"), signal).expect("the program is running");
        self
    }

    /// Closes the terminal, as closing its window does.
    pub fn hang_up(&mut self) -> &mut Self {
        (self.wire, self.pieces) = (None, mpsc::channel().1);
        self
    }

    /// The screen as it was at the end of the last wait.
    pub const fn screen(&self) -> &Screen {
        &self.screen
    }

    /// The program's number in the system.
    pub fn process_id(&self) -> u32 {
        self.child.process_id().expect("the program runs")
    }

    /// Every byte that led to [`Self::screen`].
    pub fn output(&self) -> &[u8] {
        &self.output
    }

    fn take_in(&mut self, deadline: Instant) -> Result<(), RecvTimeoutError> {
        loop {
            let piece = self.pieces.recv_timeout(deadline.saturating_duration_since(Instant::now()))?;
            if !piece.is_empty() {
                self.screen.take_in(&piece);
                self.output.extend(piece);
                return Ok(());
            }
        }
    }

    /// Waits for a whole frame of which `holds` is true. `what` names it if none comes.
    #[track_caller]
    pub fn wait_until(&mut self, what: &str, mut holds: impl FnMut(&Screen) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while self.screen.is_mid_frame() || !holds(&self.screen) {
            let taken = self.take_in(deadline);
            assert!(taken != Err(RecvTimeoutError::Disconnected), "the program ended before {what}:{self:?}");
            assert!(Instant::now() < deadline, "gave up waiting for {what}:{self:?}");
        }
        self
    }

    /// Waits until `text` is on the screen.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(&format!("{text:?}"), |screen| screen.contains(text))
    }

    /// Waits until `text` is not on the screen.
    #[track_caller]
    pub fn wait_for_no(&mut self, text: &str) -> &mut Self {
        self.wait_until(&format!("the end of {text:?}"), |screen| !screen.contains(text))
    }

    /// Waits until the screen's text differs from what it is now.
    #[track_caller]
    pub fn wait_for_change(&mut self) -> &mut Self {
        let before = self.screen.text();
        self.wait_until("a change", |screen| screen.text() != before)
    }

    /// Takes in all that comes for `time`. It is for showing that something does *not* happen.
    pub fn watch(&mut self, time: Duration) -> &mut Self {
        let deadline = Instant::now() + time;
        while self.take_in(deadline).is_ok() && Instant::now() < deadline {}
        self.wait_until("a whole frame", |_| true)
    }

    /// Moves down a menu or a list until the row whose first words are `label` is selected.
    #[track_caller]
    pub fn select(&mut self, label: &str) -> &mut Self {
        // A key that is sent before the list is drawn would be taken for the next one's effect.
        self.wait_until("a list", |screen| selected_row(screen).is_some());
        for _ in 0..100 {
            let before = selected_row(&self.screen);
            let rest = before.as_ref().and_then(|(_, words)| words.strip_prefix(label));
            if rest.is_some_and(|rest| !rest.starts_with(char::is_alphanumeric)) {
                return self;
            }
            // A value may change meanwhile, through an earlier key.
            let place =
                |(row, words): (usize, String)| (row, words.split(['‹', '<']).next().map(str::to_owned));
            let before = before.map(place);
            self.send(key::DOWN)
                .wait_until("another row", |screen| selected_row(screen).map(place) != before);
        }
        panic!("no row is called {label:?}:{self:?}");
    }

    /// Selects the row whose first words are `label`, presses Enter, and waits for that to show.
    #[track_caller]
    pub fn choose(&mut self, label: &str) -> &mut Self {
        self.select(label).send(key::ENTER).wait_for_change()
    }

    /// Waits for the program to end, takes in the last of its output, and gives its exit status.
    #[track_caller]
    pub fn wait_for_exit(&mut self) -> u32 {
        let deadline = Instant::now() + PATIENCE;
        if cfg!(not(unix)) {
            // A console's output ends only when the console is closed.
            eventually("the program to end", || self.child.try_wait().expect("a child"));
            self.wire = None;
        }
        while self.take_in(deadline) != Err(RecvTimeoutError::Disconnected) {
            assert!(Instant::now() < deadline, "the program did not end:{self:?}");
        }
        let status = eventually("the program to end", || self.child.try_wait().expect("a child"));
        assert!(status.signal().is_none(), "the program was killed ({status}):{self:?}");
        status.exit_code()
    }

    /// What is not as the program found it: modes, colours, the title, echo. Empty once it is restored.
    pub fn leftovers(&self) -> Vec<&'static str> {
        let is_raw = self.wire.as_ref().is_some_and(|wire| wire.line_settings() != self.first_settings);
        self.screen.leftovers().into_iter().chain(is_raw.then_some("raw mode")).collect()
    }

    /// Asserts that the program ends with `status`, and gives the terminal back as it found it.
    #[track_caller]
    pub fn ends_with(&mut self, status: u32) -> &mut Self {
        assert_eq!(self.wait_for_exit(), status, "the exit status:{self:?}");
        // A Windows console draws for the program, with modes and a title of its own.
        assert!(cfg!(windows) || self.leftovers().is_empty(), "left behind: {:?}", self.leftovers());
        self
    }

    /// Presses `q`, and asserts that the program ends well.
    #[track_caller]
    pub fn quit(&mut self) -> &mut Self {
        self.send("q").ends_with(0)
    }
}

/// The row that has the pointer of a list, and its words from there on.
fn selected_row(screen: &Screen) -> Option<(usize, String)> {
    screen.text().lines().enumerate().find_map(|(row, line)| {
        let after = POINTERS.iter().find_map(|pointer| line.split_once(&format!("{pointer} ")));
        Some((row, after?.1.trim_start().to_owned()))
    })
}

const fn pty_size((cols, rows): (u16, u16)) -> PtySize {
    PtySize { rows, cols, pixel_width: 0, pixel_height: 0 }
}

impl Drop for Session {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}

impl fmt::Debug for Session {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.screen.fmt(f)
    }
}
