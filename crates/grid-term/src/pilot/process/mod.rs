//! A bot's process. Each of its pipes has a thread, so that nothing it does or fails to do can block us.

mod family;

use std::collections::VecDeque;
use std::fmt;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::str::FromStr;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError};
use std::thread;
use std::time::{Duration, Instant};

use grid_core::text;

use family::Family;
pub(crate) use family::{end_all, end_all_on_signal};

/// The most bytes in an answer.
const LONGEST_LINE: usize = 4096;
/// How many lines of its standard error a message repeats.
const LAST_WORDS: usize = 5;
/// How long a process's end may take to show, in its pipes or in its status.
const SETTLING: Duration = Duration::from_millis(200);

/// A program and its arguments, split as a shell would. Nothing in it is expanded.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct CommandLine {
    program: String,
    arguments: Vec<String>,
}

impl FromStr for CommandLine {
    type Err = &'static str;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        // There a backslash separates folders.
        let line = if cfg!(windows) { &line.replace('\\', r"\\") } else { line };
        let mut words = shlex::split(line).ok_or("a quote is not closed")?.into_iter();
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
    family: Family,
    questions: Option<SyncSender<String>>,
    answers: Receiver<Vec<u8>>,
    last_words: Receiver<VecDeque<Vec<u8>>>,
}

impl Process {
    pub(super) fn start(line: &CommandLine, stderr: Stderr) -> Result<Self, String> {
        let mut command = Command::new(&line.program);
        command.args(&line.arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        command.stderr(if stderr == Stderr::Kept { Stdio::piped() } else { Stdio::inherit() });
        Family::start(command)
            .and_then(Self::attend)
            .map_err(|error| format!("could not be started: {error}"))
    }

    fn attend(mut family: Family) -> io::Result<Self> {
        let (questions, to_write) = mpsc::sync_channel::<String>(1);
        let (answered, answers) = mpsc::sync_channel(1);
        let (ended, last_words) = mpsc::channel();
        let child = family.head();
        serve(child.stdin.take(), move |mut stdin| {
            let _ = to_write.iter().try_for_each(|line| stdin.write_all(line.as_bytes()));
        })?;
        serve(child.stdout.take(), move |stdout| _ = lines(stdout).try_for_each(|line| answered.send(line)))?;
        serve(child.stderr.take(), move |stderr| {
            let mut last = VecDeque::new();
            for line in lines(stderr).filter(|line| !line.trim_ascii().is_empty()) {
                last.push_back(line);
                last.drain(..last.len().saturating_sub(LAST_WORDS));
            }
            let _ = ended.send(last);
        })?;
        Ok(Self { family, questions: Some(questions), answers, last_words })
    }

    /// Sends a line, which must be answered before the next.
    pub(super) fn ask(&mut self, line: String) -> Result<(), String> {
        const OUT_OF_STEP: &str = "prints more lines than it reads";
        if let Ok(extra) = self.answers.try_recv() {
            let extra = text::plain(String::from_utf8_lossy(&extra).trim(), 60);
            return Err(format!("{OUT_OF_STEP}: `{extra}` came unasked"));
        }
        match self.questions.as_ref().map(|questions| questions.try_send(line)) {
            Some(Err(TrySendError::Full(_))) => Err(OUT_OF_STEP.to_owned()),
            // A closed pipe shows as an end or a stall, with a better message.
            _ => Ok(()),
        }
    }

    /// Its next line, if that comes within `patience`.
    pub(super) fn answer(&mut self, patience: Duration) -> Result<Option<String>, String> {
        let received = match self.answers.recv_timeout(patience) {
            // A child of its own may be holding the pipe open.
            Err(RecvTimeoutError::Timeout) if self.exit_status(Duration::ZERO).is_some() => {
                self.answers.recv_timeout(SETTLING).ok()
            }
            Err(RecvTimeoutError::Timeout) => return Ok(None),
            other => other.ok(),
        };
        match received {
            Some(line) if line.len() > LONGEST_LINE => {
                Err(format!("printed a line of more than {LONGEST_LINE} bytes"))
            }
            Some(line) => Ok(Some(String::from_utf8_lossy(&line).into_owned())),
            None => Err(match self.exit_status(SETTLING) {
                Some(status) => format!("ended before the game did ({status})"),
                None => "closed its standard output".to_owned(),
            }),
        }
    }

    /// Sends a last line, and then the end of its input.
    pub(super) fn close_with(&mut self, line: String) {
        let _ = self.questions.take().map(|questions| questions.try_send(line));
    }

    /// How it ended, if it does within `patience`.
    pub(super) fn exit_status(&mut self, patience: Duration) -> Option<ExitStatus> {
        let since = Instant::now();
        loop {
            match self.family.exit_status() {
                None if since.elapsed() < patience => thread::sleep(Duration::from_millis(1)),
                status => return status,
            }
        }
    }

    /// Ends it, and returns the last lines of a standard error that was [kept](Stderr::Kept).
    pub(super) fn last_words(self) -> Vec<String> {
        drop(self.family);
        let lines = self.last_words.recv_timeout(SETTLING).unwrap_or_default();
        lines.iter().map(|line| text::plain(String::from_utf8_lossy(line).trim_end(), 200)).collect()
    }
}

/// Gives a pipe to a thread, which ends when the pipe does.
fn serve<P: Send + 'static>(pipe: Option<P>, work: impl FnOnce(P) + Send + 'static) -> io::Result<()> {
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
