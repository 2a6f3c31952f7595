//! The command line that the three games share.

mod add;
mod args;
mod check;
mod convert;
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
mod remove;
mod replay;
mod scores;
mod share;
mod sim;

use std::io::{self, BufWriter, IsTerminal, Write};
use std::process::ExitCode;

use clap::FromArgMatches;
use indicatif::{ProgressBar, ProgressStyle};

pub use crate::message::say;
pub use crate::shell::LookArgs;
pub use args::{GenerateArgs, level_parser};
pub use imports::{LegendArg, say_guesses, say_notes};

use crate::message::program_name;
use crate::shell::Launcher;
use crate::store::with_migrated_home;
use crate::terminal::Glyphs;
use crate::{Failure, GameSpec, TerminalGame};
use args::{Arguments, Command};

pub fn main<P: TerminalGame>(spec: &'static GameSpec) -> ExitCode {
    let definition = || args::definition::<P::Command>(spec, P::EXAMPLES);
    let matches = definition()
        .bin_name(program_name(spec.name))
        .try_get_matches()
        .unwrap_or_else(|error| exit_with(&error));
    let mut arguments = Arguments::from_arg_matches(&matches).unwrap_or_else(|error| exit_with(&error));
    match (&mut arguments.command, matches.subcommand()) {
        (Some(Command::Sim(sim)), Some((_, matches))) => sim.game.read_options(spec, matches),
        (Some(Command::Env(env)), Some((_, matches))) => env.game.read_options(spec, matches),
        _ => arguments.play.game.read_options(spec, &matches),
    }
    let done = with_migrated_home(|| match arguments.command {
        None => play::run(spec, Launcher::of::<P>(), &arguments.play),
        Some(Command::List { json }) => list::list(spec, json),
        Some(Command::Show { maze, level, toml, symbols }) => {
            list::show(spec, &maze, level, symbols.legend(), toml)
        }
        Some(Command::Add { file, update, symbols }) => add::run(spec, &file, symbols.legend(), update),
        Some(Command::Remove { name }) => remove::run(spec, &name),
        Some(Command::Check { files, solution, json, symbols }) => {
            check::run(spec, &files, symbols.legend(), check::Output { is_json: json, has_moves: solution })
        }
        Some(Command::Sim(sim)) => sim::run::<P>(spec, &sim),
        Some(Command::Env(env)) => env::run::<P>(spec, &env),
        Some(Command::Own(own)) => P::run(own),
        Some(Command::Convert(convert)) => convert::run(spec, &convert),
        Some(Command::Edit(edit)) => edit::run(spec, Launcher::of::<P>(), &edit),
        Some(Command::Replay(replay)) => replay::run::<P>(spec, &replay),
        Some(Command::Share(share)) => share::run::<P>(spec, &share),
        Some(Command::Scores { json }) => scores::run(spec, json),
        Some(Command::Paths) => paths::run(spec),
        Some(Command::Completions { shell }) => manual::completions(definition(), shell),
        Some(Command::Man) => manual::man_page(definition()),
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
