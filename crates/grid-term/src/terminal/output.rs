use std::io::{self, ErrorKind, Write};
use std::time::{Duration, Instant};

/// How long [`Write::flush`] waits for a terminal that takes nothing.
const FLUSH_TIMEOUT: Duration = Duration::from_millis(800);

/// Bytes on their way to the terminal. Where the system allows, sending never waits, so that a slow
/// terminal cannot hold up keys or ticks.
pub(super) struct Output {
    terminal: Box<dyn Write>,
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

    fn to(terminal: impl Write + 'static) -> Self {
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
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.unsent.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let mut progress = (Instant::now(), self.unsent.len());
        loop {
            self.send()?;
            if !self.is_behind {
                return Ok(());
            } else if self.unsent.len() < progress.1 {
                progress = (Instant::now(), self.unsent.len());
            } else if progress.0.elapsed() > FLUSH_TIMEOUT {
                return Err(ErrorKind::TimedOut.into());
            }
            std::thread::sleep(super::RETRY);
        }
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
