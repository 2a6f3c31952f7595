use std::io::{BufRead, BufReader, Write};
use std::thread;

use grid_arcade_tests::{Home, Outcome};

use crate::HALL;

#[test]
fn a_dash_reads_standard_input() {
    for line in ["pacman check -", "snake show -", "maze solve -", "maze sim - --moves R --games 3"] {
        assert_ne!(Home::new().command(line).stdin(HALL).run().succeeds().stdout, "", "{line}");
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    // Each has far more to say than a pipe holds, and the first would go on for years.
    for line in ["maze sim level1 --moves R --games 999999999999", "maze generate --size 601x601"] {
        let home = Home::new();
        let mut child = home.command(line).piped();
        assert!(BufReader::new(child.stdout.take().unwrap()).lines().next().is_some());
        assert_eq!(Outcome::of(child).succeeds().stderr, "", "{line}");
    }
}

#[test]
fn an_endless_pipe_is_refused() {
    for (line, limit) in [("maze check -", "64 MiB"), ("snake replay - --verify", "256 MiB")] {
        let home = Home::new();
        let mut child = home.command(line).piped();
        let (mut stdin, rows) = (child.stdin.take().unwrap(), "#.#.#.#\n".repeat(8192));
        thread::spawn(move || while stdin.write_all(rows.as_bytes()).is_ok() {});
        Outcome::of(child).exits(1).says(limit);
    }
}

#[test]
#[cfg(unix)]
fn generate_pipes_into_solve() {
    Home::new().shell().arg("-c").arg("maze generate | maze solve -").run().succeeds().prints("moves from");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    Home::new().shell().arg("-c").arg("maze generate > /dev/full").run().exits(1).says("cannot write");
}
