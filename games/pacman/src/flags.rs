//! Pac-Man's own flags, on the command line and in the menu.

use clap::builder::PossibleValuesParser;
use grid_core::chase::Kind;
use grid_core::settings::Value;
use grid_core::{Maze, Settings, Tile, generate};
use grid_play::Launch;
use grid_term::cli::level_parser;
use grid_term::{DailyArgs, Failure, LaunchRequest, MatchArgs, MenuOption};

const DIFFICULTIES: [&str; 3] = ["arcade", "easy", "hard"];
/// Later levels are no faster.
const LEVELS_IN_THE_MENU: u32 = 21;
const CLOCK_SECONDS: u32 = 180;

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
    /// Play for no score: t shows what the ghosts plan, and Backspace rewinds
    #[arg(long)]
    practice: bool,
    /// Score what you can in three minutes: each cleared half refills, and the pace rises
    #[arg(long)]
    clock: bool,
    #[command(flatten)]
    players: MatchArgs,
    #[command(flatten)]
    daily: DailyArgs,
}

/// The daily challenge. A date's maze and rules never change, since people compare their scores on it.
fn daily_maze(date: u64) -> Result<Maze, Failure> {
    Ok(generate::pacman(date).with_settings(&Settings::new().with("pacman.seconds", 180)?))
}

fn suits_two(maze: &Maze) -> bool {
    maze.count(Tile::Ghost) > 0 && maze.settings().get("pacman.mode") != Some(&Value::from("turns"))
}

impl Flags {
    pub fn in_the_menu() -> Vec<MenuOption<Self>> {
        vec![
            MenuOption {
                id: "mode",
                label: "Mode",
                about: "A race, or today's challenge",
                values: ["classic", "clock", "daily"].map(String::from).into(),
                apply: |flags, index| match index {
                    1 => flags.clock = true,
                    _ => flags.daily = DailyArgs::today(),
                },
                applies: |_, _| true,
            },
            MenuOption {
                id: "players",
                label: "Players",
                about: "One steers a ghost, then swaps",
                values: MatchArgs::CHOICES.map(String::from).into(),
                apply: |flags, index| flags.players = MatchArgs::choice(index),
                applies: |flags, chosen| !flags.daily.is_given() && suits_two(chosen.maze),
            },
            MenuOption {
                id: "difficulty",
                label: "Difficulty",
                about: "How fast the ghosts are, and how long they stay blue",
                values: DIFFICULTIES.map(String::from).into(),
                apply: |flags, index| flags.difficulty = Some(DIFFICULTIES[index].into()),
                applies: |flags, _| !flags.daily.is_given(),
            },
            MenuOption {
                id: "level",
                label: "Level",
                about: "Start later, and faster",
                values: (1..=LEVELS_IN_THE_MENU).map(|level| level.to_string()).collect(),
                apply: |flags, index| flags.level = Some(index as u32 + 1),
                applies: |flags, _| !flags.daily.is_given(),
            },
            MenuOption {
                id: "practice",
                label: "Practice",
                about: "See what the ghosts plan, and rewind. Earns no score",
                values: ["off", "on"].map(String::from).into(),
                apply: |flags, _| flags.practice = true,
                applies: |flags, _| !flags.daily.is_given(),
            },
        ]
    }

    pub fn launch(&self, request: LaunchRequest) -> Result<Launch, Failure> {
        let has_other_flags = *self != Self { daily: self.daily, ..Self::default() };
        if let Some(daily) = self.daily.launch(has_other_flags, daily_maze)? {
            return Ok(daily);
        }
        let mut launch = request.or_entry::<crate::Program>("arcade")?;
        launch.set("pacman.seconds", self.clock.then_some(CLOCK_SECONDS))?;
        launch.set("pacman.difficulty", self.difficulty.clone())?;
        launch.set("pacman.ghosts", self.ghosts.clone())?;
        let launch = grid_term::start_at::<crate::Program>(launch, self.level)?;
        Ok(Launch { is_practice: self.practice, ..self.players.apply(launch, "pacman.players") })
    }
}
