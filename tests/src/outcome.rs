use std::fmt;
use std::io::Read;
use std::process::Child;
use std::sync::mpsc;
use std::thread::{self, JoinHandle};

use serde_json::Value;

use crate::{PATIENCE, eventually};

/// How a program that ran with no terminal ended.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Outcome {
    /// The exit status, or `None` if a signal killed it.
    pub status: Option<i32>,
    /// All of standard output.
    pub stdout: String,
    /// All of standard error.
    pub stderr: String,
}

impl Outcome {
    /// Waits for the end of `child`, and reads the pipes that it still has.
    pub fn of(mut child: Child) -> Self {
        let (still_open, closed) = mpsc::channel();
        let pipes = [drain(child.stdout.take(), still_open.clone()), drain(child.stderr.take(), still_open)];
        if closed.recv_timeout(PATIENCE) == Err(mpsc::RecvTimeoutError::Timeout) {
            let _ = child.kill();
            panic!("the program did not end");
        }
        let status = eventually("the program to end", || child.try_wait().expect("a child")).code();
        let [stdout, stderr] = pipes.map(|pipe| pipe.join().expect("the output is UTF-8"));
        Self { status, stdout, stderr }
    }

    /// Asserts that the exit status is 0.
    #[track_caller]
    pub fn succeeds(self) -> Self {
        self.exits(0)
    }

    /// Asserts the exit status.
    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert!(self.status == Some(status), "expected status {status}, but got {self}");
        self
    }

    /// Asserts that standard output holds `text`.
    #[track_caller]
    pub fn prints(self, text: &str) -> Self {
        assert!(self.stdout.contains(text), "expected {text:?} on stdout, but got {self}");
        self
    }

    /// Asserts that standard error holds `text`.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(self.stderr.contains(text), "expected {text:?} on stderr, but got {self}");
        self
    }

    /// Each line of standard output as JSON.
    #[track_caller]
    pub fn json_lines(&self) -> Vec<Value> {
        let lines: Result<_, _> = self.stdout.lines().map(serde_json::from_str).collect();
        lines.unwrap_or_else(|error| panic!("expected lines of JSON ({error}), but got {self}"))
    }

    /// The JSON of `replay --verify`, less what `sim` does not tell.
    #[track_caller]
    pub fn verified_result(&self) -> Value {
        let mut json = self.json();
        for field in ["maze", "claimed_player", "helped", "file", "rank"] {
            assert!(
                json.as_object_mut().and_then(|json| json.remove(field)).is_some(),
                "no {field} in {self}"
            );
        }
        json
    }

    /// The only line of standard output as JSON.
    #[track_caller]
    pub fn json(&self) -> Value {
        let mut lines = self.json_lines();
        assert!(lines.len() == 1, "expected one line of JSON, but got {self}");
        lines.remove(0)
    }
}

fn drain(pipe: Option<impl Read + Send + 'static>, still_open: mpsc::Sender<()>) -> JoinHandle<String> {
    thread::spawn(move || {
        let text = pipe.map(|pipe| std::io::read_to_string(pipe).expect("the output is UTF-8"));
        drop(still_open);
        text.unwrap_or_default()
    })
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "status {:?}\n--- stdout\n{:.4000}\n--- stderr\n{:.4000}",
            self.status, self.stdout, self.stderr
        )
    }
}
