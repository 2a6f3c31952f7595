//! Reading the terminal before crossterm does, which would drop its replies unseen.

use std::io::{self, IsTerminal};
use std::os::fd::AsFd;
use std::time::Instant;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;

use super::key::Key;

/// The next character as a key, unless `deadline` comes first. Nothing beyond it is taken from the terminal.
pub(super) fn next(deadline: Instant) -> Option<Key> {
    let mut bytes = Vec::new();
    let typed = loop {
        bytes.push(next_byte(deadline)?);
        match str::from_utf8(&bytes) {
            Ok(text) => break text.chars().next()?,
            Err(error) if error.error_len().is_some() => bytes.clear(),
            Err(_) => {}
        }
    };
    Some(match typed {
        '\x1b' => Key::Esc,
        '\r' | '\n' => Key::Enter,
        '\t' => Key::Tab,
        '\x08' | '\x7f' => Key::Backspace,
        '\0'..' ' => Key::Ctrl(char::from(typed as u8 + b'`')),
        _ => Key::Char(typed),
    })
}

fn next_byte(deadline: Instant) -> Option<u8> {
    // macOS cannot poll /dev/tty.
    let (stdin, stdout) = (io::stdin(), io::stdout());
    let terminal = if stdin.is_terminal() { stdin.as_fd() } else { stdout.as_fd() };
    loop {
        let left = Timespec::try_from(deadline.checked_duration_since(Instant::now())?).ok()?;
        let mut watched = [PollFd::new(&terminal, PollFlags::IN)];
        if poll(&mut watched, Some(&left)) != Err(Errno::INTR) {
            let mut byte = [0];
            let is_ready = watched[0].revents().contains(PollFlags::IN);
            return (is_ready && rustix::io::read(terminal, &mut byte) == Ok(1)).then_some(byte[0]);
        }
    }
}
