//! The program.

mod observation;

use std::process::ExitCode;

use grid_core::games::pacman::{Ghost, Pacman};
use grid_core::{Game, generate};
use grid_term::cli::{self, GenerateArgs};
use grid_term::{Failure, Observation, TerminalGame};
use serde_json::json;

use crate::{PacmanGame, SPEC};

/// This game's own commands.
#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Print a new maze file
    Generate(GenerateArgs),
}

impl TerminalGame for PacmanGame {
    type Command = Command;

    const EXAMPLES: &str = "\
Examples:
  pacman                             the menu
  pacman arcade --level 5            the eight arcade mazes, from the fifth level
  pacman classic --practice          with rewind, and the ghosts' plans on show
  pacman --clock                     three minutes, in a maze that refills
  pacman --players 2                 one steers a ghost, and then you swap
  pacman --daily                     today's challenge, the same for everybody
  pacman my-maze.toml                a maze of your own
  pacman random --seed 7 --bot best  watch the autopilot on generated mazes
  pacman sim --bot best --games 10   play with no terminal";

    fn report(game: &Pacman) -> serde_json::Value {
        let mut report = json!({
            "lives": game.lives(),
            "level": game.level(),
            "dots_left": game.dots_left(),
            "ghosts": game.ghosts().iter().map(Ghost::cell).collect::<Vec<_>>(),
            "frightened": game.ghosts().iter().filter(|ghost| ghost.is_frightened()).count(),
        });
        if game.players() > 1 {
            report["second"] = json!({"score": game.score_of(1)});
        }
        report
    }

    fn observation(game: &Pacman, player: usize) -> Observation<'_> {
        observation::of(game, player)
    }

    fn run(Command::Generate(args): Command) -> Result<(), Failure> {
        args.print(|size, seed| match size {
            Some((width, height)) => generate::pacman_sized(width, height, seed),
            None => Ok(generate::pacman(seed)),
        })
    }
}

/// Whether `argument` is one of the operations of Arch Linux's package manager, such as `-Syu`.
fn is_for_the_package_manager(argument: &str) -> bool {
    const LONG: [&str; 7] =
        ["--sync", "--query", "--remove", "--upgrade", "--files", "--database", "--deptest"];
    let is_short =
        |letters: &str| !letters.starts_with('-') && letters.contains(['S', 'Q', 'R', 'U', 'F', 'D', 'T']);
    LONG.contains(&argument) || argument.strip_prefix('-').is_some_and(is_short)
}

/// Does what the command line says.
pub fn main() -> ExitCode {
    if std::env::args_os().skip(1).any(|argument| is_for_the_package_manager(&argument.to_string_lossy())) {
        cli::say(
            "error: this is Pac-Man the game, not the package manager, which is usually /usr/bin/pacman",
        );
        return ExitCode::from(2);
    }
    grid_term::main::<PacmanGame>(&SPEC)
}
