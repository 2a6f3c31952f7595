//! The maze program's own commands.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use grid_core::games::maze::{Difficulty, generate_puzzle};
use grid_core::generate::{self, Algorithm, MazeOptions};
use grid_term::Failure;
use grid_term::cli::GenerateArgs;

use super::solve::{self, SolveArgs};

/// The largest maze with an odd side that fits 80 x 24.
const GENERATED_SIZE: (i32, i32) = (29, 23);

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Print a new maze file
    Generate {
        #[command(flatten)]
        common: GenerateArgs,
        /// How it is carved, which decides how it looks
        #[arg(long, value_name = "NAME", default_value = "backtracker", ignore_case = true, value_parser = algorithm_parser())]
        algorithm: Algorithm,
        /// Open this share of the dead ends into loops: a percentage, or a fraction such as 0.5
        #[arg(long, value_name = "PERCENT", num_args = 0..=1, default_missing_value = "100", value_parser = parse_percent)]
        braid: Option<u32>,
        /// Put this many locks across the way out, each with its key somewhere before it
        #[arg(long, value_name = "N", default_value = "0", value_parser = clap::value_parser!(u8).range(..=4))]
        keys: u8,
        /// Make a small puzzle of ice, keys, arrows and portals, which is medium unless you say otherwise
        #[arg(long, value_name = "DIFFICULTY", num_args = 0..=1, default_missing_value = "medium", ignore_case = true,
            value_parser = difficulty_parser(), conflicts_with_all = ["size", "algorithm", "braid", "keys"])]
        puzzle: Option<Difficulty>,
    },
    /// Find a shortest way out, or one for each query of a scenario file
    Solve(SolveArgs),
}

impl Command {
    pub fn run(self) -> Result<(), Failure> {
        match self {
            Self::Generate { common, puzzle: Some(difficulty), .. } => {
                common.print(|_, seed| Ok(generate_puzzle(seed, difficulty)))
            }
            Self::Generate { common, algorithm, braid, keys, .. } => common.print(|size, seed| {
                let (width, height) = size.unwrap_or(GENERATED_SIZE);
                let options = MazeOptions::default().with_algorithm(algorithm).with_braid(braid.unwrap_or(0));
                generate::maze(width, height, seed, &options.with_keys(keys.into()))
            }),
            Self::Solve(args) => solve::run(&args),
        }
    }
}

fn algorithm_parser() -> impl TypedValueParser<Value = Algorithm> {
    let names = Algorithm::ALL.iter().map(|algorithm| algorithm.name());
    PossibleValuesParser::new(names)
        .try_map(|name| Algorithm::from_name(&name.to_lowercase()).ok_or("unknown algorithm"))
}

fn difficulty_parser() -> impl TypedValueParser<Value = Difficulty> {
    PossibleValuesParser::new(Difficulty::ALL.iter().map(|difficulty| difficulty.name())).try_map(|name| {
        Difficulty::ALL
            .iter()
            .copied()
            .find(|it| it.name().eq_ignore_ascii_case(&name))
            .ok_or("unknown difficulty")
    })
}

fn parse_percent(text: &str) -> Result<u32, &'static str> {
    let number = text.trim_end_matches('%');
    let is_fraction = number == text && text.contains('.');
    let percent = number.parse::<f64>().ok().map(|number| if is_fraction { number * 100.0 } else { number });
    let percent = percent.filter(|percent| (0.0..=100.0).contains(percent));
    percent
        .map(|percent| percent.round() as u32)
        .ok_or("write a percentage from 0 to 100, or a fraction from 0.0 to 1.0")
}
