//! What Pac-Man costs at 80 x 24 in each kind of picture and mosaic. Linux only. It takes the program to measure:
//!
//! `cargo run -p grid-arcade-tests --example picture_cost -- target/release/pacman`

use std::error::Error;
use std::fs;
use std::time::{Duration, Instant};

use grid_arcade_tests::{Command, Home, Session};

const TERMINALS: [(&str, &str); 5] = [
    ("kitty", "\x1bP>|kitty(0.41.1)\x1b\\\x1b[6;18;9t\x1b[?62;c"),
    ("sixel", "\x1b[6;18;9t\x1b[?62;4c"),
    ("octants", "\x1b[>61;8001;1c\x1b[?61c"),
    ("sextants", "\x1b[>65;7006;1c\x1b[?65c"),
    ("no reply, quadrants", ""),
];
const STARTS: usize = 9;
const SECONDS: usize = 30;
const SECOND: Duration = Duration::from_secs(1);

fn cpu_time(game: &Session) -> Result<Duration, Box<dyn Error>> {
    let mut nanoseconds = 0;
    for thread in fs::read_dir(format!("/proc/{}/task", game.process_id()))? {
        let figures = fs::read_to_string(thread?.path().join("schedstat"))?;
        nanoseconds += figures.split(' ').next().unwrap_or_default().parse::<u64>()?;
    }
    Ok(Duration::from_nanos(nanoseconds))
}

fn main() -> Result<(), Box<dyn Error>> {
    let program = fs::canonicalize(std::env::args_os().nth(1).ok_or("name the pacman to measure")?)?;
    let home = Home::new();
    for (name, replies) in TERMINALS {
        let words = ["classic", "--bot", "best", "--seed", "1"];
        let command = words.into_iter().fold(home.built_program(&program), Command::arg).replies(replies);
        let mut starts = [(); STARTS].map(|()| {
            let began = Instant::now();
            let _game = command.clone().start();
            began.elapsed()
        });
        starts.sort();

        let mut game = command.start();
        // The figures stand still until "READY!" has gone.
        let (cpu_before, began) = (cpu_time(game.watch(2 * SECOND))?, Instant::now());
        let rates = [(); SECONDS].map(|()| {
            let before = game.output().len();
            (game.watch(SECOND).output().len() - before) / 1000
        });
        let share = 100.0 * (cpu_time(&game)? - cpu_before).div_duration_f64(began.elapsed());
        let (mean, most) = (rates.iter().sum::<usize>() / SECONDS, rates.into_iter().max().unwrap_or(0));
        let first = starts[STARTS / 2].as_millis();
        println!(
            "{name}: first frame {first} ms, {mean} KB a second (at most {most}), {share:.1}% of a core"
        );
    }
    Ok(())
}
