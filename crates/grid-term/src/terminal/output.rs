use std::io::{self, ErrorKind, Write};
use std::time::{Duration, Instant};

/// How soon to try again when the terminal has not taken all that was sent.
pub(super) const RETRY: Duration = Duration::from_millis(10);

/// Bytes on their way to the terminal. Where the system allows, sending never waits, so that a slow
/// terminal cannot hold up keys or ticks.
pub(super) struct Output {
    terminal: Box<dyn Write + Send>,
    unsent: Vec<u8>,
    is_behind: bool,
}

impl Output {
    pub(super) fn open() -> Self {
        #[cfg(unix)]
        if let Ok(terminal) = super::unix::open_without_blocking() {
            return Self::to(terminal);
        }
        Self::to(io::stdout())
    }

    fn to(terminal: impl Write + Send + 'static) -> Self {
        Self { terminal: Box::new(terminal), unsent: Vec::new(), is_behind: false }
    }

    pub(super) const fn unsent(&mut self) -> &mut Vec<u8> {
        &mut self.unsent
    }

    /// Whether the terminal refused some of what was last sent.
    pub(super) const fn is_behind(&self) -> bool {
        self.is_behind
    }

    /// Sends as much as the terminal takes now.
    pub(super) fn send(&mut self) -> io::Result<()> {
        while !self.unsent.is_empty() {
            match self.terminal.write(&self.unsent) {
                Ok(0) => return Err(ErrorKind::WriteZero.into()),
                Ok(taken) => drop(self.unsent.drain(..taken)),
                Err(error) if error.kind() == ErrorKind::WouldBlock => break,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        self.is_behind = !self.unsent.is_empty();
        self.terminal.flush()
    }

    /// Sends everything. Returns `false` if the terminal has taken nothing for `timeout`.
    pub(super) fn drain(&mut self, timeout: Duration) -> io::Result<bool> {
        let mut progress = (Instant::now(), self.unsent.len());
        loop {
            self.send()?;
            if self.unsent.len() < progress.1 {
                progress = (Instant::now(), self.unsent.len());
            }
            if !self.is_behind || progress.0.elapsed() > timeout {
                return Ok(!self.is_behind);
            }
            std::thread::sleep(RETRY);
        }
    }

    /// Throws away what the terminal has not read, which makes room in the system's buffer too.
    pub(super) fn discard(&mut self) {
        #[cfg(unix)]
        let _ = rustix::termios::tcflush(io::stdout(), rustix::termios::QueueSelector::OFlush);
        // These end an escape sequence, an image or a synchronized update that was cut short.
        self.unsent = b"\x18\x1b\\\x1b[?2026l".to_vec();
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.unsent.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.send()
    }
}

impl std::fmt::Debug for Output {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Output").field("unsent", &self.unsent.len()).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Takes four bytes, then refuses once.
    struct Slow(bool);

    impl Write for Slow {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0 = !self.0;
            if self.0 { Ok(bytes.len().min(4)) } else { Err(ErrorKind::WouldBlock.into()) }
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    #[test]
    fn what_a_slow_terminal_refuses_is_kept_for_later() {
        let mut output = Output::to(Slow(false));
        output.write_all(b"abcdef").unwrap();
        output.send().unwrap();
        assert!(output.is_behind());
        assert_eq!(output.unsent(), b"ef");
        output.send().unwrap();
        assert!(!output.is_behind());
    }
}
