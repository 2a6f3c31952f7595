//! The flags and commands. Help, completions and the man page all come from here.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, RangedI64ValueParser};
use clap::{Args, CommandFactory, Parser, Subcommand};
use grid_core::games::Setup;
use grid_core::replay::Moves;
use grid_core::{Maze, Problem, format};
use grid_play::options::parse_size;

use super::convert::ConvertArgs;
use super::game_args::{GameArgs, option_flags};
use super::output::ForceArg;
use super::player_args::PlayerArgs;
use super::{LegendArg, LookArgs};
use crate::catalog::fresh_seed;
use crate::{Failure, Spec};

/// Reads `--level`.
pub fn level_parser() -> RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(1..=Setup::MAX_LEVEL.into())
}

/// `X` holds the game's own commands.
pub(super) fn definition<X: Subcommand>(spec: Spec, examples: &'static str) -> clap::Command {
    let bots =
        |arg: clap::Arg| arg.value_parser(PossibleValuesParser::new([spec.bots, &["random"]].concat()));
    let limit = format!("Stop after this many ticks. A bot's game stops at {} without it", spec.tick_limit);
    let solution = |command: clap::Command| command.mut_arg("solution", |arg| arg.hide(!spec.needs_exit()));
    Arguments::<X>::command()
        .name(spec.name)
        .version(env!("CARGO_PKG_VERSION"))
        .about(spec.summary)
        .long_about(None)
        .after_help(examples)
        .args(option_flags(spec))
        .mut_subcommand("env", |env| env.args(option_flags(spec)))
        .mut_arg("bot", bots)
        .mut_subcommand("convert", solution)
        .mut_subcommand("check", solution)
        .mut_subcommand("sim", |sim| {
            sim.args(option_flags(spec))
                .mut_arg("bot", bots)
                .mut_arg("ticks", |ticks| ticks.help(limit))
                .mut_arg("force", |force| force.requires("record"))
        })
        .mut_subcommand("replay", |replay| replay.mut_arg("force", |force| force.requires("gif")))
}

#[derive(Debug, Parser)]
#[command(args_conflicts_with_subcommands = true)]
pub(super) struct Arguments<X: Subcommand> {
    #[command(subcommand)]
    pub(super) command: Option<Command<X>>,
    #[command(flatten)]
    pub(super) play: PlayArgs,
}

#[derive(Debug, Subcommand)]
pub(super) enum Command<X: Subcommand> {
    /// List the built-in mazes and packs, and those in your maze folder
    List {
        /// Print one JSON object for each
        #[arg(long)]
        json: bool,
    },
    /// Print one maze as text
    Show {
        /// A built-in name, a name in your maze folder, a file, or - for standard input
        maze: PathBuf,
        /// Take this level of a pack
        #[arg(long, value_name = "N", value_parser = level_parser())]
        level: Option<u32>,
        /// Print a whole maze file, to copy and change
        #[arg(long)]
        toml: bool,
        #[command(flatten)]
        symbols: LegendArg,
    },
    /// Check a maze or pack, and store it in your maze folder
    Add {
        /// A file, a folder of mazes, or - for standard input
        file: PathBuf,
        /// Replace the version of it that is already there, and keep its wins
        #[arg(long)]
        update: bool,
        #[command(flatten)]
        symbols: LegendArg,
    },
    /// Take a maze or pack out of your maze folder. It is kept, and can be added again
    Remove {
        /// Its name, as `list` shows it
        name: String,
    },
    /// Say whether this game can play a maze or pack, and if not, where and why
    Check {
        /// Files, names of mazes, or - for standard input
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        #[command(flatten)]
        symbols: LegendArg,
        /// Print the moves that solve each puzzle
        #[arg(long)]
        solution: bool,
        /// Print one JSON object for each
        #[arg(long)]
        json: bool,
    },
    #[command(about = "Play with no terminal, from a list of moves or with a bot", long_about = None)]
    Sim(Box<SimArgs>),
    #[command(about = "Let a learner reset, step, snapshot and restore a game, by lines of JSON", long_about = None)]
    Env(Box<EnvArgs>),
    #[command(flatten)]
    Own(X),
    /// Write any maze or folder of mazes as one TOML file, or a maze as SVG or PNG
    Convert(ConvertArgs),
    /// Draw a maze, and play it with one key
    Edit(EditArgs),
    /// Watch a recorded game, or recompute its result
    Replay(ReplayArgs),
    /// Print a maze, a pack or a replay as a code or a link, to send to a friend
    Share(ShareArgs),
    /// Print the high scores
    Scores {
        /// Print one JSON object for each
        #[arg(long)]
        json: bool,
    },
    /// Print where settings, scores, replays and saved games are kept
    Paths,
    /// Print completions for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the man page
    Man,
}

#[derive(Debug, Args)]
pub(super) struct PlayArgs {
    #[command(flatten)]
    pub(super) game: GameArgs,
    #[command(flatten)]
    pub(super) players: PlayerArgs,
    #[command(flatten)]
    pub(super) look: LookArgs,
}

#[derive(Debug, Args)]
#[command(group = clap::ArgGroup::new("player").args(["moves", "bot", "bot_command"]).required(true))]
pub(super) struct SimArgs {
    #[command(flatten)]
    pub(super) game: GameArgs,
    #[command(flatten)]
    pub(super) players: PlayerArgs,
    /// A letter for each tick: U, L, D, R, or . for no key. A number repeats the letter before it: R3.2U
    #[arg(long, value_name = "M")]
    pub(super) moves: Option<Moves>,
    /// Play this many games, on the seeds from --seed upward
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    pub(super) games: u64,
    #[arg(long, value_name = "N")]
    pub(super) ticks: Option<u64>,
    #[command(flatten)]
    pub(super) force: ForceArg,
    /// Play this many games at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1024))]
    pub(super) jobs: Option<u64>,
    /// Print one JSON object for each game
    #[arg(long)]
    pub(super) json: bool,
}

#[derive(Debug, Args)]
pub(super) struct EnvArgs {
    #[command(flatten)]
    pub(super) game: GameArgs,
    /// Cut a game short after this many ticks [default: as for a bot in sim]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub(super) ticks: Option<u64>,
}

#[derive(Debug, Args)]
pub(super) struct EditArgs {
    /// A file, which need not exist yet, a name in your maze folder, or a built-in name to copy
    pub(super) file: Option<PathBuf>,
    /// Open this level of a pack. The number after its last adds one
    #[arg(long, value_name = "N", value_parser = level_parser(), requires = "file")]
    pub(super) level: Option<u32>,
    #[command(flatten)]
    pub(super) symbols: LegendArg,
    #[command(flatten)]
    pub(super) look: LookArgs,
}

#[derive(Debug, Args)]
pub(super) struct ReplayArgs {
    /// The replay, its code or link, or - for standard input. --verify takes several
    #[arg(required = true, value_name = "FILE")]
    pub(super) files: Vec<PathBuf>,
    /// Rank the replays that were played on this maze by its own rules, and reject the others
    #[arg(long, requires = "verify")]
    pub(super) maze: Option<PathBuf>,
    /// The level of that pack
    #[arg(long, value_name = "N", value_parser = level_parser(), requires = "maze")]
    pub(super) level: Option<u32>,
    /// Recompute the result instead of watching, and exit with 1 if the file claims another
    #[arg(long)]
    pub(super) verify: bool,
    /// Print the verified result as JSON
    #[arg(long, requires = "verify")]
    pub(super) json: bool,
    #[command(flatten)]
    pub(super) gif: super::gif::GifArgs,
    #[command(flatten)]
    pub(super) force: ForceArg,
    #[command(flatten)]
    pub(super) look: LookArgs,
}

#[derive(Debug, Args)]
pub struct GenerateArgs {
    /// Its width and height in cells, walls included
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    size: Option<(i32, i32)>,
    /// The same seed gives the same maze [default: a new one each time]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
}

impl GenerateArgs {
    /// Prints the maze file that `generate` makes of the size, if one was given, and the seed.
    pub fn print(
        &self,
        generate: impl FnOnce(Option<(i32, i32)>, u64) -> Result<Maze, Problem>,
    ) -> Result<(), Failure> {
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let file = format::to_toml(&generate(self.size, seed)?);
        super::print(|out| Ok(write!(out, "# Generated from seed {seed}.\n{file}")?))
    }
}

#[derive(Debug, clap::Args)]
pub(super) struct ShareArgs {
    /// A maze or pack by its name or file, a replay, or - for standard input
    pub(super) file: PathBuf,
    /// Take only this level of a pack
    #[arg(long, value_name = "N", value_parser = level_parser())]
    pub(super) level: Option<u32>,
    /// Print a link to the page at this address [default: `site` in the settings]
    #[arg(long, value_name = "URL")]
    pub(super) site: Option<String>,
    /// Say who played a replay. Without it, no name is sent
    #[arg(long)]
    pub(super) name: Option<String>,
    #[command(flatten)]
    pub(super) symbols: LegendArg,
}
