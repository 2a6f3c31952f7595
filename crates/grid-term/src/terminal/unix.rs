//! Reading the terminal, signals and job control.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::os::fd::{AsFd, OwnedFd};
use std::thread;
use std::time::Instant;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags};
use rustix::io::Errno;
use rustix::process;
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;

use super::event::{Event, Signal};
use super::sequences::Sequences;

pub(super) fn watch_signals(send: impl Fn(Event) + Send + 'static) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH])?;
    let to_event = |signal| match signal {
        SIGWINCH => Event::Resize,
        SIGTSTP => Event::Suspend,
        SIGHUP => Event::End(Signal::HangUp),
        SIGINT => Event::End(Signal::Interrupt),
        _ => Event::End(Signal::Terminate),
    };
    thread::Builder::new().spawn(move || signals.forever().map(to_event).for_each(send))?;
    Ok(())
}

/// Returns when the terminal has gone, which need not bring a SIGHUP.
///
/// crossterm's reader would drop the number pad's sequences and the terminal's replies, and spin on a closed terminal.
pub(super) fn read_terminal(send: impl Fn(Event)) -> io::Result<()> {
    let (keyboard, mut bytes) = (open_keyboard()?, [0; 4096]);
    let mut sequences = Sequences::new(std::env::var("ESCDELAY").ok().as_deref());
    loop {
        let left = sequences.deadline().map(|deadline| deadline.saturating_duration_since(Instant::now()));
        let left = left.and_then(|left| Timespec::try_from(left).ok());
        let read = poll(&mut [PollFd::new(&keyboard, PollFlags::IN)], left.as_ref())
            .and_then(|ready| (ready > 0).then(|| rustix::io::read(&keyboard, &mut bytes)).transpose());
        let events = match read {
            Ok(None) => sequences.time_out(),
            Ok(Some(0)) => return Ok(()),
            Ok(Some(count)) => sequences.feed(&bytes[..count], Instant::now()),
            Err(Errno::INTR | Errno::AGAIN) => continue,
            Err(error) => return Err(error.into()),
        };
        events.into_iter().for_each(&send);
    }
}

fn open_keyboard() -> io::Result<OwnedFd> {
    if io::stdin().is_terminal() {
        io::stdin().as_fd().try_clone_to_owned()
    } else if cfg!(target_os = "macos") {
        // It cannot poll /dev/tty.
        io::stdout().as_fd().try_clone_to_owned()
    } else {
        File::open("/dev/tty").map(OwnedFd::from)
    }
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
