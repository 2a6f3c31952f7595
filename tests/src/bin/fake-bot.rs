//! A bot for the tests of `--bot-command`. Its first argument says how it behaves.
//!
//! It and its child hold a shared lock on the file `alive`, so that a test can tell when both have gone.

use std::fs::File;
use std::io::{self, Write};
use std::process::{Command, ExitCode};
use std::time::Duration;
use std::{env, thread};

/// Longer than a test waits, and short enough that a failed test leaves nothing for long.
const A_LONG_TIME: Duration = Duration::from_secs(120);

fn main() -> io::Result<ExitCode> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let (behaviour, answers) = arguments.split_first().expect("a behaviour");
    let alive = File::options().create(true).append(true).read(true).open("alive")?;
    alive.lock_shared()?;
    if behaviour == "child" {
        File::create("started")?;
        thread::sleep(A_LONG_TIME);
        return Ok(ExitCode::SUCCESS);
    }
    #[expect(clippy::zombie_processes, reason = "the game under test has to end it")]
    let _child = Command::new(env::current_exe()?).arg("child").spawn().expect("a child");
    while !std::fs::exists("started")? {
        thread::sleep(Duration::from_millis(1));
    }

    let (mut states, mut out) = (io::stdin().lines(), io::stdout());
    match behaviour.as_str() {
        // Gives these answers, the last again and again, and keeps what it was told.
        "says" => {
            let mut heard = File::create("heard")?;
            for (count, state) in states.enumerate() {
                writeln!(heard, "{}", state?)?;
                writeln!(out, "{}", answers[count.min(answers.len() - 1)])?;
            }
        }
        "crashes" => {
            states.next();
            (1..=2000).for_each(|line| eprintln!("\x1b[2Jtrouble {line}"));
            return Ok(ExitCode::from(3));
        }
        "stalls" => thread::sleep(A_LONG_TIME),
        "floods" => loop {
            out.write_all(answers.concat().replace('/', "\n").as_bytes())?;
        },
        other => panic!("no behaviour called {other}"),
    }
    Ok(ExitCode::SUCCESS)
}
