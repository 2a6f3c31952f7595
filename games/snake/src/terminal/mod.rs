//! The program.

mod observation;

use std::process::ExitCode;

use grid_core::games::snake::{Bonus, Snake};
use grid_core::{Game, generate};
use grid_term::cli::GenerateArgs;
use grid_term::{Failure, Observation, TerminalGame};
use serde_json::json;

use crate::{SPEC, SnakeGame};

/// The largest board that fits 80 x 24 with room to spare.
const GENERATED_SIZE: (i32, i32) = (30, 22);

/// This game's own commands.
#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Print a new board file, with obstacles
    Generate(GenerateArgs),
}

impl TerminalGame for SnakeGame {
    type Command = Command;

    const EXAMPLES: &str = "\
Examples:
  snake                           the menu
  snake campaign                  board after board, each with a goal
  snake --fit --wrap --speed 7    an empty board as large as the window
  snake --players 2               two on one keyboard: WASD and the arrows
  snake --sprint --foods 5        one minute, with five foods at once
  snake --daily                   today's challenge, the same for everybody
  snake --size 20x20 --bot best   watch the autopilot fill the board
  snake my-board.toml             a board of your own";

    fn report(game: &Snake) -> serde_json::Value {
        let second = game.snakes().get(1).map(|snake| {
            json!({"player": snake.head(), "score": snake.score(), "length": snake.length(), "death": snake.death()})
        });
        json!({
            "length": game.snake().length(),
            "food": game.food(),
            "bonus": game.bonus().map(Bonus::cell),
            "level": game.level(),
            "death": game.snake().death(),
            "second": second,
        })
    }

    fn observation(game: &Snake, player: usize) -> Observation<'_> {
        observation::of(game, player)
    }

    fn run(Command::Generate(args): Command) -> Result<(), Failure> {
        args.print(|size, seed| {
            let (width, height) = size.unwrap_or(GENERATED_SIZE);
            generate::snake(width, height, seed)
        })
    }
}

/// Does what the command line says.
pub fn main() -> ExitCode {
    grid_term::main::<SnakeGame>(&SPEC)
}
