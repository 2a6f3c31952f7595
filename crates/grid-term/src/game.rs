//! What a game adds for the terminal.

use grid_core::Game;
use grid_play::Playable;

use crate::{Failure, Observation};

/// A game as a program: its own commands, and what it tells other programs.
pub trait TerminalGame: Playable<Game: Game<Event: serde::Serialize>> {
    type Command: clap::Subcommand;

    /// The end of `--help`.
    const EXAMPLES: &str;

    /// The fields that `sim --json` adds for this game.
    fn report(game: &Self::Game) -> serde_json::Value;

    /// What `player` sees, for a bot that is another program.
    fn observation(game: &Self::Game, player: usize) -> Observation<'_>;

    /// Runs one of its own commands.
    fn run(command: Self::Command) -> Result<(), Failure>;
}
