//! The command line that the three games share.

mod add;
mod args;
mod check;
mod convert;
mod daily;
mod edit;
mod env;
mod game_args;
mod gif;
mod imports;
mod list;
mod manual;
mod output;
mod paths;
mod play;
mod player_args;
mod replay;
mod scores;
mod sim;
mod values;
mod versus;

use std::io::{self, BufWriter, IsTerminal, Write};
use std::process::ExitCode;

use clap::FromArgMatches;
use grid_core::Game;
use indicatif::{ProgressBar, ProgressStyle};

pub use crate::message::say;
pub use crate::shell::LookArgs;
pub use args::GenerateArgs;
pub use daily::DailyArgs;
pub(crate) use imports::pack_with_markers;
pub use imports::{LegendArg, say_guesses, say_notes, with_markers};
pub use values::{InsteadOfMaze, level_parser, parse_size};
pub use versus::MatchArgs;

use crate::message::program_name;
use crate::store::with_migrated_home;
use crate::terminal::Glyphs;
use crate::{Cabinet, Failure};
use args::{Arguments, Command};

pub fn main<C: Cabinet>() -> ExitCode {
    let definition = args::definition::<C>().bin_name(program_name(C::Game::NAME));
    let matches = definition.try_get_matches().unwrap_or_else(|error| exit_with(&error));
    let arguments = Arguments::<C::Flags, C::Command>::from_arg_matches(&matches)
        .unwrap_or_else(|error| exit_with(&error));
    let done = with_migrated_home(|| match arguments.command {
        None => play::run::<C>(arguments.play),
        Some(Command::List { json }) => list::list::<C>(json),
        Some(Command::Show { maze, level, toml, symbols }) => {
            list::show::<C>(&maze, level, symbols.legend(), toml)
        }
        Some(Command::Add { file, symbols }) => add::run::<C>(&file, symbols.legend()),
        Some(Command::Check { files, json, symbols }) => check::run::<C>(&files, symbols.legend(), json),
        Some(Command::Sim(sim)) => sim::run::<C>(&sim),
        Some(Command::Env(env)) => env::run::<C>(&env),
        Some(Command::Own(own)) => C::run(own),
        Some(Command::Convert(convert)) => convert::run::<C>(&convert),
        Some(Command::Edit(edit)) => edit::run::<C>(&edit),
        Some(Command::Replay(replay)) => replay::run::<C>(&replay),
        Some(Command::Scores { json }) => scores::run::<C>(json),
        Some(Command::Paths) => paths::run::<C>(),
        Some(Command::Completions { shell }) => manual::completions::<C>(shell),
        Some(Command::Man) => manual::man_page::<C>(),
    });
    let (message, status) = done.map_or_else(Failure::conclude, |()| (None, 0));
    if let Some(message) = message {
        say(&message);
    }
    status.into()
}

/// clap repeats an argument as it was typed, escape codes and all.
fn exit_with(error: &clap::Error) -> ! {
    if !error.use_stderr() {
        error.exit();
    }
    for line in error.render().to_string().lines() {
        say(&grid_core::text::plain(line, 1000));
    }
    std::process::exit(error.exit_code())
}

/// Writes results to standard output through `write`, buffered.
pub fn print(write: impl FnOnce(&mut dyn Write) -> Result<(), Failure>) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    write(&mut out).and(out.flush().map_err(Failure::from))
}

fn progress_bar(count: u64, things: &str) -> ProgressBar {
    if count == 1 || !io::stderr().is_terminal() {
        return ProgressBar::hidden();
    }
    let style = ProgressStyle::with_template(&format!("{{wide_bar}} {{pos}}/{{len}} {things}, {{eta}} left"));
    let filling = if Glyphs::detect() == Glyphs::Ascii { "#-" } else { "█░" };
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars(filling);
    let bar = ProgressBar::new(count).with_style(style);
    bar.tick();
    bar
}
