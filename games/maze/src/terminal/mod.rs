//! The program.

mod commands;
mod observation;
mod search;
mod solve;

use std::process::ExitCode;

use grid_core::games::maze::{Escape, Ghost};
use grid_term::{Failure, Observation, TerminalGame};
use serde_json::json;

use crate::{MazeGame, SPEC};

impl TerminalGame for MazeGame {
    type Command = commands::Command;

    const EXAMPLES: &str = "\
Examples:
  maze                                     the menu
  maze campaign                            thirty puzzles, from where you have come to
  maze --level 2 --fog                     the second level, in the dark
  maze Maze1.txt                           a maze of your own, in any format
  maze generate | maze solve -             a new maze, and the way out
  maze solve level3 --watch --search bfs   see a search at work
  maze convert level3 out.svg --solution   a page to print";

    fn report(game: &Escape) -> serde_json::Value {
        let ghosts: Vec<_> = game.ghosts().iter().map(Ghost::cell).collect();
        json!({"steps": game.steps(), "par": game.par(), "ghosts": ghosts})
    }

    fn observation(game: &Escape, _: usize) -> Observation<'_> {
        observation::of(game)
    }

    fn run(command: commands::Command) -> Result<(), Failure> {
        command.run()
    }
}

/// Does what the command line says.
pub fn main() -> ExitCode {
    grid_term::main::<MazeGame>(&SPEC)
}
