//! A bot's process. Each of its pipes has a thread, so that nothing it does or fails to do can block us.

mod group;

use std::collections::VecDeque;
use std::fmt;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::str::FromStr;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError};
use std::thread;
use std::time::{Duration, Instant};

use grid_core::text;

use group::ProcessGroup;
pub(crate) use group::{end_all, end_all_on_signal};

/// The most bytes in an answer.
const LONGEST_LINE: usize = 4096;
/// How many lines of its standard error a message repeats.
const STDERR_LINES_KEPT: usize = 5;
/// How long a process's end may take to show, in its pipes or in its status.
const EXIT_DELAY: Duration = Duration::from_millis(200);

/// A program and its arguments, split as a shell would. Nothing in it is expanded.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct CommandLine {
    program: String,
    arguments: Vec<String>,
}

impl FromStr for CommandLine {
    type Err = &'static str;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        // On Windows a backslash separates folders, so it passes the splitting as NUL, which no argument can hold.
        let line = if cfg!(windows) { &line.replace('\\', "\0") } else { line };
        let words = shlex::split(line).ok_or("a quote is not closed")?;
        let mut words = words.into_iter().map(|word| word.replace('\0', "\\"));
        let program = words.next().ok_or("name a program, as in 'python3 bot.py'")?;
        Ok(Self { program, arguments: words.collect() })
    }
}

impl fmt::Display for CommandLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = [std::slice::from_ref(&self.program), &self.arguments].concat();
        f.write_str(&text::plain(&words.join(" "), 60))
    }
}

/// Where a bot's standard error goes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stderr {
    /// To ours.
    Shown,
    /// Nowhere, since it would garble the screen. Its end is kept for a failure's message.
    Kept,
}

/// Errors are the end of a sentence that starts "the bot".
pub(super) struct Process {
    group: ProcessGroup,
    stdin: Option<SyncSender<String>>,
    stdout: Receiver<Vec<u8>>,
    stderr_tail: Receiver<VecDeque<Vec<u8>>>,
}

impl Process {
    pub(super) fn start(line: &CommandLine, stderr: Stderr) -> Result<Self, String> {
        let mut command = Command::new(&line.program);
        command.args(&line.arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        command.stderr(if stderr == Stderr::Kept { Stdio::piped() } else { Stdio::inherit() });
        ProcessGroup::start(command)
            .and_then(Self::connect_pipes)
            .map_err(|error| format!("could not be started: {error}"))
    }

    fn connect_pipes(mut group: ProcessGroup) -> io::Result<Self> {
        let (stdin, to_write) = mpsc::sync_channel::<String>(1);
        let (line_sender, stdout) = mpsc::sync_channel(1);
        let (tail_sender, stderr_tail) = mpsc::channel();
        let child = group.leader();
        spawn_io(child.stdin.take(), move |mut stdin| {
            let _ = to_write.iter().try_for_each(|line| stdin.write_all(line.as_bytes()));
        })?;
        spawn_io(child.stdout.take(), move |stdout| {
            _ = lines(stdout).try_for_each(|line| line_sender.send(line))
        })?;
        spawn_io(child.stderr.take(), move |stderr| {
            let mut last = VecDeque::new();
            for line in lines(stderr).filter(|line| !line.trim_ascii().is_empty()) {
                last.push_back(line);
                last.drain(..last.len().saturating_sub(STDERR_LINES_KEPT));
            }
            let _ = tail_sender.send(last);
        })?;
        Ok(Self { group, stdin: Some(stdin), stdout, stderr_tail })
    }

    /// Sends a line, which must be answered before the next.
    pub(super) fn ask(&mut self, line: String) -> Result<(), String> {
        const OUT_OF_STEP: &str = "prints more lines than it reads";
        if let Ok(extra) = self.stdout.try_recv() {
            let extra = text::plain(String::from_utf8_lossy(&extra).trim(), 60);
            return Err(format!("{OUT_OF_STEP}: `{extra}` came unasked"));
        }
        match self.stdin.as_ref().map(|stdin| stdin.try_send(line)) {
            Some(Err(TrySendError::Full(_))) => Err(OUT_OF_STEP.to_owned()),
            // A closed pipe shows as an end or a stall, with a better message.
            _ => Ok(()),
        }
    }

    /// Its next line, if that comes within `timeout`.
    pub(super) fn answer(&mut self, timeout: Duration) -> Result<Option<String>, String> {
        let received = match self.stdout.recv_timeout(timeout) {
            // A child of its own may be holding the pipe open.
            Err(RecvTimeoutError::Timeout) if self.exit_status(Duration::ZERO).is_some() => {
                self.stdout.recv_timeout(EXIT_DELAY).ok()
            }
            Err(RecvTimeoutError::Timeout) => return Ok(None),
            other => other.ok(),
        };
        match received {
            Some(line) if line.len() > LONGEST_LINE => {
                Err(format!("printed a line of more than {LONGEST_LINE} bytes"))
            }
            Some(line) => Ok(Some(String::from_utf8_lossy(&line).into_owned())),
            None => Err(match self.exit_status(EXIT_DELAY) {
                Some(status) => format!("ended before the game did ({status})"),
                None => "closed its standard output".to_owned(),
            }),
        }
    }

    /// Sends a last line, and then the end of its input.
    pub(super) fn close_with(&mut self, line: String) {
        let _ = self.stdin.take().map(|stdin| stdin.try_send(line));
    }

    /// How it ended, if it does within `timeout`.
    pub(super) fn exit_status(&mut self, timeout: Duration) -> Option<ExitStatus> {
        let since = Instant::now();
        loop {
            match self.group.exit_status() {
                None if since.elapsed() < timeout => thread::sleep(Duration::from_millis(1)),
                status => return status,
            }
        }
    }

    /// Ends it, and returns the last lines of a standard error that was [kept](Stderr::Kept).
    pub(super) fn stderr_tail(self) -> Vec<String> {
        drop(self.group);
        let lines = self.stderr_tail.recv_timeout(EXIT_DELAY).unwrap_or_default();
        lines.iter().map(|line| text::plain(String::from_utf8_lossy(line).trim_end(), 200)).collect()
    }
}

/// Gives a pipe to a thread, which ends when the pipe does.
fn spawn_io<P: Send + 'static>(pipe: Option<P>, work: impl FnOnce(P) + Send + 'static) -> io::Result<()> {
    pipe.map_or(Ok(()), |pipe| thread::Builder::new().spawn(move || work(pipe)).map(drop))
}

/// The lines of `pipe`. One that is too long comes in pieces that are just too long.
fn lines(pipe: impl Read) -> impl Iterator<Item = Vec<u8>> {
    let mut pipe = BufReader::new(pipe);
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        let read = pipe.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line).ok()?;
        (read > 0).then_some(line)
    })
}
