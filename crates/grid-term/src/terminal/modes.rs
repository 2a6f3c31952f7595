//! Switching the terminal to a game's modes, and back.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste, EnableFocusChange,
    EnableMouseCapture,
};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
    SetTitle,
};
use crossterm::{cursor, queue};

use super::output::Output;

/// Whether the terminal has yet to be restored. The panic hook and the watchdog need to know.
static IS_ENTERED: AtomicBool = AtomicBool::new(false);

/// A terminal that takes nothing for this long has stopped reading.
const STALLED_AFTER: Duration = Duration::from_millis(300);

pub(super) fn enter(title: &str, out: &mut Output) -> io::Result<()> {
    #[cfg(windows)]
    if !crossterm::ansi_support::supports_ansi() {
        return Err(io::Error::other("this console is too old: it takes no escape sequences"));
    }
    terminal::enable_raw_mode()?;
    IS_ENTERED.store(true, Ordering::SeqCst);
    write!(out, "\x1b[22;0t")?; // keeps the window's title, to be put back
    queue!(out, SetTitle(title), EnterAlternateScreen, cursor::Hide, DisableLineWrap)?;
    queue!(out, EnableBracketedPaste, EnableFocusChange)?;
    report_mouse(false, out)
}

/// The buttons are always reported, because a terminal that keeps the wheel to itself turns it into arrow keys.
pub(super) fn report_mouse(with_motion: bool, out: &mut Output) -> io::Result<()> {
    if with_motion || cfg!(windows) {
        return queue!(out, EnableMouseCapture);
    }
    write!(out, "\x1b[?1003l\x1b[?1002l\x1b[?1000h\x1b[?1006h")
}

/// Undoes [`enter`]. Where a stalled terminal has no room even for that, it waits up to `timeout`.
pub(super) fn restore(out: &mut Output, timeout: Duration) -> io::Result<()> {
    if !IS_ENTERED.swap(false, Ordering::SeqCst) {
        return Ok(());
    }
    // Out of raw mode first, so that the shell is usable however the wait ends.
    let queued = queue_restoring(out).and(terminal::disable_raw_mode());
    if !out.drain(STALLED_AFTER)? {
        out.discard();
        queue_restoring(out)?;
        out.drain(timeout)?;
    }
    queued
}

fn queue_restoring(out: &mut Output) -> io::Result<()> {
    super::graphics::write_ending(out)?;
    // On Windows this fails if the mouse was never on.
    let _ = queue!(out, DisableMouseCapture);
    queue!(out, DisableFocusChange, DisableBracketedPaste, SetAttribute(Attribute::Reset))?;
    // With no alternate screen, as in GNU screen, the board would stay under the prompt.
    queue!(out, cursor::MoveTo(0, 0), Clear(ClearType::FromCursorDown))?;
    queue!(out, EnableLineWrap, cursor::Show, LeaveAlternateScreen)?;
    write!(out, "\x1b[23;0t")
}
