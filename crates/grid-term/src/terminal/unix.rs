//! Signals, hang-ups and job control.

use std::fs::File;
use std::io;
use std::sync::mpsc::SyncSender;
use std::thread;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::fs::{Mode, OFlags};
use rustix::process;
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;

use super::{Event, Signal};

pub(super) fn watch_signals(events: SyncSender<Event>) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH])?;
    let to_event = |signal| match signal {
        SIGWINCH => Event::Resize,
        SIGTSTP => Event::Suspend,
        SIGHUP => Event::End(Signal::HangUp),
        SIGINT => Event::End(Signal::Interrupt),
        _ => Event::End(Signal::Terminate),
    };
    thread::Builder::new()
        .spawn(move || signals.forever().try_for_each(|signal| events.send(to_event(signal))))?;
    Ok(())
}

/// A closed terminal need not send SIGHUP, and crossterm's reader then spins without a word.
pub(super) fn watch_hang_up(events: SyncSender<Event>) -> io::Result<()> {
    thread::Builder::new().spawn(move || {
        let stdout = io::stdout();
        let mut watched = [PollFd::new(&stdout, PollFlags::empty())];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
            let _ = events.send(Event::End(Signal::HangUp));
        }
    })?;
    Ok(())
}

/// Opens the terminal anew: making standard output itself non-blocking would change it for the shell too.
pub(super) fn open_without_blocking() -> io::Result<File> {
    let flags = OFlags::WRONLY | OFlags::NONBLOCK | OFlags::CLOEXEC;
    Ok(rustix::fs::open("/dev/tty", flags, Mode::empty())?.into())
}

/// Whether a shell is there to continue us. A job of a shell is never the group that leads the session.
pub(super) fn has_job_control() -> bool {
    process::getsid(None).is_ok_and(|session| session != process::getpgrp())
}

/// Stops the whole job, as Ctrl-Z does outside raw mode, and returns once it is continued.
pub(super) fn stop() -> io::Result<()> {
    Ok(process::kill_current_process_group(process::Signal::STOP)?)
}
