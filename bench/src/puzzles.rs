//! How long a puzzle takes to generate.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use grid_core::Game;
use grid_core::games::maze::{Difficulty, Escape, generate_puzzle};

use crate::table::{Table, Target};
use crate::timing::timed;

const SEEDS: u64 = 200;

pub fn run(table: &mut Table) -> Result<()> {
    for &difficulty in Difficulty::ALL {
        let (name, mut seen, mut times) = (difficulty.name(), HashSet::new(), Vec::new());
        for seed in 0..SEEDS {
            let (maze, seconds) = timed(|| generate_puzzle(seed, difficulty));
            let mut game = Escape::new(&maze, 0)?;
            game.hint(usize::MAX).into_iter().for_each(|dir| _ = game.tick(dir));
            ensure!(
                game.score() == Escape::PAR_SCORE && game.par().is_some(),
                "{name} {seed} is not won at par"
            );
            ensure!(seen.insert(maze.tiles().clone()), "{name} {seed} is a repeat");
            times.push(seconds * 1e3);
        }
        times.sort_by(f64::total_cmp);
        table.note(format!("A puzzle, {name}, median of {SEEDS}"), times[times.len() / 2], "ms");
        table.judge(
            format!("A puzzle, {name}, slowest"),
            times[times.len() - 1],
            "ms",
            Target::AtMost(1000.0),
        );
    }
    Ok(())
}
