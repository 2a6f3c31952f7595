//! The flags and commands. Help, completions and the man page all come from here.

use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, RangedI64ValueParser};
use clap::{Args, CommandFactory, Parser, Subcommand};
use grid_core::games::{Course, Setup};
use grid_core::replay::{Moves, Replay};
use grid_core::settings::{Kind, Setting, Value};
use grid_core::{Game, Maze, Problem, Tile, format, text};

use super::convert::ConvertArgs;
use super::{LegendArg, LookArgs};
use crate::bots::{Autopilot, BotCommand, CommandLine, Stderr};
use crate::catalog::{CatalogItem, Offer, OfferKind, Standing, fresh_seed, start_at};
use crate::store::Progress;
use crate::{Cabinet, Failure, Launch, LaunchRequest, Source};

pub(super) fn definition<C: Cabinet>() -> clap::Command {
    let bots =
        |arg: clap::Arg| arg.value_parser(PossibleValuesParser::new([C::ABOUT.bots, &["random"]].concat()));
    let limit =
        format!("Stop after this many ticks. A bot's game stops at {} without it", C::ABOUT.tick_limit);
    Arguments::<C::Flags, C::Command>::command()
        .name(C::Game::NAME)
        .version(C::ABOUT.version)
        .about(C::ABOUT.summary)
        .long_about(None)
        .after_help(C::ABOUT.examples)
        .mut_arg("bot", bots)
        .mut_subcommand("convert", |convert| {
            convert.mut_arg("solution", |solution| solution.hide(!C::ABOUT.tiles.contains(&Tile::Exit)))
        })
        .mut_subcommand("sim", |sim| sim.mut_arg("bot", bots).mut_arg("ticks", |ticks| ticks.help(limit)))
}

#[derive(Debug, Parser)]
#[command(args_conflicts_with_subcommands = true)]
pub(super) struct Arguments<F: Args, X: Subcommand> {
    #[command(subcommand)]
    pub(super) command: Option<Command<F, X>>,
    #[command(flatten)]
    pub(super) play: PlayArgs<F>,
}

#[derive(Debug, Subcommand)]
pub(super) enum Command<F: Args, X: Subcommand> {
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
    /// Check a maze or pack, and copy it into your maze folder
    Add {
        /// A file, a folder of mazes, or - for standard input
        file: PathBuf,
        #[command(flatten)]
        symbols: LegendArg,
    },
    /// Say whether this game can play a maze or pack, and if not, where and why
    Check {
        /// Files, names of mazes, or - for standard input
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        #[command(flatten)]
        symbols: LegendArg,
        /// Print one JSON object for each
        #[arg(long)]
        json: bool,
    },
    /// Play with no terminal, from a list of moves or with a bot
    #[command(about = "Play with no terminal, from a list of moves or with a bot", long_about = None)]
    Sim(Box<SimArgs<F>>),
    /// Let a learner reset, step, snapshot and restore a game, by lines of JSON
    #[command(about = "Let a learner reset, step, snapshot and restore a game, by lines of JSON", long_about = None)]
    Env(Box<EnvArgs<F>>),
    #[command(flatten)]
    Own(X),
    /// Write any maze or folder of mazes as one TOML file, or a maze as SVG or PNG
    Convert(ConvertArgs),
    /// Draw a maze, and play it with one key
    Edit(EditArgs),
    /// Watch a recorded game, or recompute its result
    Replay(ReplayArgs),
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

// What playing, `sim` and `env` share.
#[derive(Debug, Args)]
pub(super) struct GameArgs<F: Args> {
    /// A built-in name, a name in your maze folder, a file, or - for standard input
    #[arg(value_name = "MAZE", conflicts_with = "maze")]
    bare_maze: Option<PathBuf>,
    /// MAZE, as a flag
    #[arg(long)]
    maze: Option<PathBuf>,
    #[command(flatten)]
    pub(super) symbols: LegendArg,
    /// Decides all that is left to chance: the same seed gives the same game
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub(super) seed: Option<u64>,
    /// Replace a setting of the maze file, such as wrap=false or pacman.mode=turns. It may be repeated
    #[arg(long = "set", value_name = "KEY=VALUE")]
    pub(super) settings: Vec<String>,
    #[command(flatten)]
    pub(super) flags: F,
}

impl<F: Args> GameArgs<F> {
    pub(super) fn maze(&self) -> Option<&PathBuf> {
        self.maze.as_ref().or(self.bare_maze.as_ref())
    }

    pub(super) fn has_legend(&self) -> bool {
        !self.symbols.legend().is_empty()
    }

    /// With the player's `progress`, a pack goes on from where they have come to.
    pub(super) fn launch<C: Cabinet<Flags = F>>(
        &self,
        seed: u64,
        room: (i32, i32),
        progress: Option<&Progress>,
    ) -> Result<Launch, Failure> {
        let choose = |name: &PathBuf| -> Result<Launch, Failure> {
            let offer = Offer::with_legend::<C>(&CatalogItem::find::<C>(name)?, seed, self.symbols.legend())?;
            let progress = progress.filter(|_| offer.kind == OfferKind::Pack);
            let start = progress.map(|progress| Standing::of::<C>(&offer, progress).start);
            start_at::<C>(offer.launch::<C>(seed), start)
        };
        if self.maze().is_none() && self.has_legend() {
            return Err(Failure::Usage("--legend needs a maze file".into()));
        }
        let chosen = self.maze().map(choose).transpose()?;
        let mut launch =
            C::launch(&self.flags, LaunchRequest { chosen, seed, is_seed_given: self.seed.is_some(), room })?;
        if launch.is_daily && !self.settings.is_empty() {
            return Err(crate::daily::refusal());
        }
        for assignment in &self.settings {
            let refuse = |cause| Failure::Usage(format!("--set {}: {cause}", text::plain(assignment, 60)));
            let (key, value) = read_assignment(assignment, C::Game::NAME).map_err(refuse)?;
            launch.set(key, Some(value)).map_err(refuse)?;
            if let Some(&Value::Number(players)) =
                launch.setup.rules().get(key).filter(|_| key.ends_with(".players"))
            {
                launch.setup = launch.setup.with_players(players as usize);
            }
        }
        Ok(launch)
    }

    /// The first of a series of games with no terminal. Its notes go to standard error.
    pub(super) fn first_of_series<C: Cabinet<Flags = F>>(&self) -> Result<Launch, Failure> {
        let first = self.launch::<C>(self.seed.unwrap_or(0), super::play::room(), None)?;
        first.notes.iter().for_each(|note| super::say(&format!("note: {note}")));
        Ok(first)
    }

    /// The game of that series with `seed`. A generated course follows the seed, and a file is read only once.
    pub(super) fn in_series<C: Cabinet<Flags = F>>(
        &self,
        first: &Launch,
        seed: u64,
    ) -> Result<Launch, Failure> {
        match first.setup.course() {
            Course::Generated(_) if seed != first.setup.seed() => {
                self.launch::<C>(seed, super::play::room(), None)
            }
            _ => Ok(Launch { setup: first.setup.clone().with_seed(seed), ..first.clone() }),
        }
    }
}

/// Reads `KEY=VALUE`. A key of `game`'s own section needs no section, and a value no quotes or brackets.
fn read_assignment(assignment: &str, game: &str) -> Result<(&'static str, Value), Problem> {
    let (key, value) = assignment.split_once('=').ok_or_else(|| Problem::error("write KEY=VALUE"))?;
    let setting = Setting::find(&format!("{game}.{}", key.trim())).or_else(|_| Setting::find(key.trim()))?;
    let word = |word: &str| word.trim().trim_matches(['"', '\'']).to_owned();
    let typed = match setting.kind() {
        Kind::Flag { .. } => word(value).to_lowercase().parse().ok().map(Value::Flag),
        Kind::Number { .. } => word(value).parse().ok().map(Value::Number),
        Kind::List { .. } => {
            Some(Value::List(value.trim().trim_matches(['[', ']']).split(',').map(word).collect()))
        }
        _ => None,
    };
    Ok((setting.key(), typed.unwrap_or_else(|| Value::Text(word(value)))))
}

// What playing and `sim` share.
#[derive(Debug, Args)]
pub(super) struct PlayerArgs {
    /// Let a built-in bot play
    #[arg(long, value_name = "NAME")]
    bot: Option<String>,
    /// Let a program play: it reads the game as lines of JSON, and prints a direction for each. Give two for a duel
    #[arg(long, value_name = "CMD", conflicts_with = "bot")]
    bot_command: Vec<CommandLine>,
    /// How long that program may take over one answer
    #[arg(long, value_name = "SECONDS", default_value = "10", requires = "bot_command", value_parser = parse_seconds)]
    bot_timeout: Duration,
    /// Keep the game's replay in this file
    #[arg(long, value_name = "FILE")]
    pub(super) record: Option<PathBuf>,
}

impl PlayerArgs {
    /// Replays and mazes are both TOML, so one slip of `--record` could cost a maze.
    pub(super) fn check_record_file(&self) -> Result<(), Failure> {
        if let Some(path) = self.record.as_ref().filter(|path| path.as_os_str() != "-") {
            crate::store::check_writable(path).map_err(|error| {
                Failure::Input(format!("cannot write {}: {error}", crate::message::shown_path(path)))
            })?;
        }
        let is_filled =
            |path: &&PathBuf| path.metadata().is_ok_and(|found| found.is_file() && found.len() > 0);
        let Some(path) = self.record.as_ref().filter(is_filled) else { return Ok(()) };
        let old = Source::read(path)?;
        Replay::read(old.bytes()).map(drop).map_err(|_| {
            Failure::Input(format!("{} is not a replay, so --record will not overwrite it", old.name()))
        })
    }

    pub(super) fn autopilot(&self, stderr: Stderr) -> Option<Autopilot> {
        let command =
            |line: &CommandLine| BotCommand { line: line.clone(), timeout: self.bot_timeout, stderr };
        let commands: Vec<_> = self.bot_command.iter().map(command).collect();
        self.bot
            .clone()
            .map(Autopilot::BuiltIn)
            .or((!commands.is_empty()).then_some(Autopilot::Commands(commands)))
    }

    /// Makes room for each of several bot commands.
    pub(super) fn seat(&self, launch: Launch) -> Result<Launch, Failure> {
        match self.bot_command.len() {
            0 | 1 => Ok(launch),
            _ if launch.versus.is_some() => {
                Err(Failure::Usage("--versus leaves room for one --bot-command".into()))
            }
            players => Ok(Launch { setup: launch.setup.with_players(players), ..launch }),
        }
    }
}

#[derive(Debug, Args)]
pub(super) struct PlayArgs<F: Args> {
    #[command(flatten)]
    pub(super) game: GameArgs<F>,
    #[command(flatten)]
    pub(super) players: PlayerArgs,
    #[command(flatten)]
    pub(super) look: LookArgs,
}

#[derive(Debug, Args)]
#[command(group = clap::ArgGroup::new("player").args(["moves", "bot", "bot_command"]).required(true))]
pub(super) struct SimArgs<F: Args> {
    #[command(flatten)]
    pub(super) game: GameArgs<F>,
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
    /// Play this many games at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1024))]
    pub(super) jobs: Option<u64>,
    /// Print one JSON object for each game
    #[arg(long)]
    pub(super) json: bool,
}

#[derive(Debug, Args)]
pub(super) struct EnvArgs<F: Args> {
    #[command(flatten)]
    pub(super) game: GameArgs<F>,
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
    /// The replay, or - for standard input
    pub(super) file: PathBuf,
    /// Recompute the result instead of watching, and exit with 1 if the file claims another
    #[arg(long)]
    pub(super) verify: bool,
    /// Print the verified result as JSON
    #[arg(long, requires = "verify")]
    pub(super) json: bool,
    #[command(flatten)]
    pub(super) gif: super::gif::GifArgs,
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

/// For a game's flag that picks the maze by itself.
pub trait InsteadOfMaze {
    /// Refuses the flag together with a named maze.
    fn instead_of_maze(self) -> Self;
}

impl InsteadOfMaze for clap::Arg {
    fn instead_of_maze(self) -> Self {
        self.conflicts_with_all(["maze", "bare_maze"])
    }
}

/// Reads `WxH`.
pub fn parse_size(text: &str) -> Result<(i32, i32), String> {
    let side = |side: &str| side.trim().parse().ok().filter(|side| (1..=Maze::MAX_SIDE).contains(side));
    text.split_once(['x', 'X', '×'])
        .and_then(|(width, height)| side(width).zip(side(height)))
        .ok_or_else(|| format!("write a size such as 30x20, with each side from 1 to {}", Maze::MAX_SIDE))
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("write a number of seconds above 0, such as 0.5 or 60")
}

/// Reads `--level`.
pub fn level_parser() -> RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(1..=Setup::MAX_LEVEL.into())
}
