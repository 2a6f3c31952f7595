//! Pac-Man's own flags, on the command line and in the menu.

use clap::builder::PossibleValuesParser;
use grid_core::chase::Kind;
use grid_play::Launch;
use grid_term::cli::level_parser;
use grid_term::{Failure, MenuOption};

const DIFFICULTIES: [&str; 3] = ["arcade", "easy", "hard"];
/// Later levels are no faster.
const LEVELS_IN_THE_MENU: u32 = 21;

#[derive(Debug, Clone, Default, PartialEq, clap::Args)]
pub struct Flags {
    /// Start at this level
    #[arg(long, value_name = "N", value_parser = level_parser())]
    level: Option<u32>,
    /// Scale the ghosts' speed and the length of their fright
    #[arg(long, value_parser = DIFFICULTIES, ignore_case = true)]
    difficulty: Option<String>,
    /// Who hunts, with commas between. A short list repeats
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(Kind::ALL.iter().map(|kind| kind.name())))]
    ghosts: Option<Vec<String>>,
    /// Play for no score: t shows what the ghosts launch, and Backspace rewinds
    #[arg(long)]
    practice: bool,
}

impl Flags {
    pub fn in_the_menu() -> Vec<MenuOption<Self>> {
        vec![
            MenuOption {
                id: "difficulty",
                label: "Difficulty",
                about: "How fast the ghosts are, and how long they stay blue",
                values: DIFFICULTIES.map(String::from).into(),
                apply: |flags, index| flags.difficulty = Some(DIFFICULTIES[index].into()),
            },
            MenuOption {
                id: "level",
                label: "Level",
                about: "Start later, and faster",
                values: (1..=LEVELS_IN_THE_MENU).map(|level| level.to_string()).collect(),
                apply: |flags, index| flags.level = Some(index as u32 + 1),
            },
            MenuOption {
                id: "practice",
                label: "Practice",
                about: "See what the ghosts launch, and rewind. Earns no score",
                values: ["off", "on"].map(String::from).into(),
                apply: |flags, _| flags.practice = true,
            },
        ]
    }

    pub fn apply(&self, mut launch: Launch) -> Result<Launch, Failure> {
        launch.set("pacman.difficulty", self.difficulty.clone())?;
        launch.set("pacman.ghosts", self.ghosts.clone())?;
        Ok(Launch {
            is_practice: self.practice,
            ..grid_term::start_at::<crate::Program>(launch, self.level)?
        })
    }
}
