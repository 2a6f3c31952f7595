//! Signals, hang-ups and job control.

use std::fs::File;
use std::io;
use std::thread;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags};
use rustix::io::Errno;
use rustix::process;
use rustix::termios::tcgetattr;
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;

use super::event::{Event, Signal};

/// How often to look for a hang-up, where the system does not announce one.
const HANG_UP_CHECK: Duration = Duration::from_millis(500);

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

/// A closed terminal need not send SIGHUP, and crossterm's reader then spins without a word.
pub(super) fn watch_hang_up(send: impl Fn(Event) + Send + 'static) -> io::Result<()> {
    thread::Builder::new().spawn(move || {
        // Only Linux is known to report a hang-up to a poll that asks for nothing. macOS does not, and one that
        // asks for input would return for every key.
        let sleeps_until_hang_up = cfg!(any(target_os = "linux", target_os = "android"));
        while !(sleeps_until_hang_up && is_hung_up(PollFlags::empty(), None)) {
            thread::sleep(HANG_UP_CHECK);
            if is_hung_up(PollFlags::IN, Some(&Timespec::default()))
                || tcgetattr(io::stdout()).is_err_and(|error| error != Errno::INTR)
            {
                break;
            }
        }
        send(Event::End(Signal::HangUp));
    })?;
    Ok(())
}

fn is_hung_up(wanted: PollFlags, timeout: Option<&Timespec>) -> bool {
    let stdout = io::stdout();
    let mut watched = [PollFd::new(&stdout, wanted)];
    while poll(&mut watched, timeout) == Err(Errno::INTR) {}
    watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR)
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
