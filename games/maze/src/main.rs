//! Mazes in the terminal: find the way out, or have one generated, solved or converted.

mod art;
mod commands;
mod observation;
mod playing;
mod search;
mod solve;
mod sounds;
mod view;
mod way_out;

use std::process::ExitCode;

use grid_arcade_mazes::BuiltIn;
use grid_arcade_mazes::maze::{CAMPAIGN, HUNTED, LEVELS};
use grid_core::bots::{self, Bot};
use grid_core::games::maze::{Escape, Ghost};
use grid_core::{Game, Maze, Problem, Settings, Tile};
use grid_play::Launch;
use grid_play::draw::palette;
use grid_term::cli::level_parser;
use grid_term::{
    About, Cabinet, DailyArgs, Entry, Failure, LaunchRequest, MenuOption, Observation, Ranking, WayOut,
};
use serde_json::json;

const FIRST_GENERATED: u32 = LEVELS.len() as u32 + 1;
/// Unless a seed is given, a level is the same maze for everybody, so that results can be compared.
const SHARED_SEED: u64 = 0;

const LOGO: &str = "\
##...##..######..########.########
###.###.##....##.....###..##......
#######.##....##...###....######..
##.#.##.########..###.....##......
##...##.##....##.###......##......
##...##.##....##.########.########";

const EXAMPLES: &str = "\
Examples:
  maze                                     the menu
  maze campaign                            thirty puzzles, from where you have come to
  maze --level 2 --fog                     the second level, in the dark
  maze Maze1.txt                           a maze of your own, in any format
  maze generate | maze solve -             a new maze, and the way out
  maze solve level3 --watch --search bfs   see a search at work
  maze convert level3 out.svg --solution   a page to print";

#[derive(Debug, Clone, Default, PartialEq, clap::Args)]
struct Flags {
    /// 1, 2 and 3 are the classic levels. Later ones are generated, and grow. With a pack, its level
    #[arg(long, value_name = "N", value_parser = level_parser())]
    level: Option<u32>,
    /// Show only what is in sight or remembered
    #[arg(long)]
    fog: bool,
    #[command(flatten)]
    daily: DailyArgs,
}

/// The daily challenge. A date's maze and rules never change, since people compare their results on it.
/// Without the fog, everybody would make par.
fn daily_maze(date: u64) -> Result<Maze, Failure> {
    Ok(Escape::generate(date, 4).with_settings(&Settings::new().with("maze.fog", true)?))
}

struct Program;

impl Cabinet for Program {
    type Flags = Flags;
    type Command = commands::Command;

    const ABOUT: About = About {
        title: "Maze",
        logo: LOGO,
        summary: "Mazes in the terminal: find the way out, or generate, solve and convert them",
        examples: EXAMPLES,
        version: env!("CARGO_PKG_VERSION"),
        goal: "Reach the star in as few steps as you can.\nGhosts, where there are any, move when you do.",
        maze_noun: "Maze",
        accent: palette::CYAN,
        bots: &["best"],
        tick_limit: grid_core::replay::Moves::MAX_TICKS,
        tiles: &[
            Tile::Wall,
            Tile::Floor,
            Tile::Player,
            Tile::Exit,
            Tile::Ghost,
            Tile::Door,
            Tile::KeyRed,
            Tile::KeyGreen,
            Tile::KeyBlue,
            Tile::KeyYellow,
            Tile::LockRed,
            Tile::LockGreen,
            Tile::LockBlue,
            Tile::LockYellow,
            Tile::Gem,
            Tile::Ice,
            Tile::Portal1,
            Tile::Portal2,
            Tile::Portal3,
            Tile::Portal4,
            Tile::OneWayRight,
            Tile::OneWayDown,
            Tile::OneWayLeft,
            Tile::OneWayUp,
        ],
        ranking: Ranking::Steps,
    };

    fn catalog() -> Vec<Entry> {
        let level = |(file, level): (&BuiltIn, u32)| Entry::Maze {
            name: file.name,
            text: file.text,
            level_of: Some(("endless", level)),
        };
        let courses = [
            Entry::Course {
                name: "endless",
                title: "Endless",
                about: "Level 4 and on: each is larger",
                files: LEVELS,
                generator_seed: Some(|_| SHARED_SEED),
                first_level: FIRST_GENERATED,
            },
            Entry::random("Random maze", "Seed {seed}: growing mazes, new to all", FIRST_GENERATED),
        ];
        let classics = LEVELS.iter().zip(1..).map(level);
        [Entry::pack(CAMPAIGN)]
            .into_iter()
            .chain(classics)
            .chain(courses)
            .chain(Entry::mazes(HUNTED))
            .collect()
    }

    fn options() -> Vec<MenuOption<Flags>> {
        vec![
            MenuOption {
                id: "mode",
                label: "Mode",
                about: "Today's challenge is the same maze for everybody",
                values: ["classic", "daily"].map(String::from).into(),
                apply: |flags, _| flags.daily = DailyArgs::today(),
                applies: |_, _| true,
            },
            MenuOption {
                id: "fog",
                label: "Fog",
                about: "See only what is in sight or remembered",
                values: ["off", "on"].map(String::from).into(),
                apply: |flags, _| flags.fog = true,
                applies: |flags, _| !flags.daily.is_given(),
            },
        ]
    }

    fn launch(flags: &Flags, request: LaunchRequest) -> Result<Launch, Failure> {
        let has_other_flags = *flags != Flags { daily: flags.daily, ..Flags::default() };
        if let Some(daily) = flags.daily.launch(has_other_flags, daily_maze)? {
            return Ok(daily);
        }
        let level = flags.level.unwrap_or(1);
        let course = if request.is_seed_given && level >= FIRST_GENERATED { "random" } else { "endless" };
        let mut launch = match request.chosen {
            Some(chosen) => grid_term::start_at::<Self>(chosen, flags.level)?,
            None => grid_term::choose::<Self>(course, request.seed)?.at_level::<Self>(level),
        };
        launch.set("maze.fog", flags.fog.then_some(true))?;
        Ok(launch)
    }

    fn tile_help(tile: Tile) -> &'static str {
        match tile {
            Tile::Exit => "Exit: the way out",
            Tile::Ghost => "Ghost: where a hunter starts",
            Tile::Door => "Door: only ghosts pass",
            Tile::Gem => "Gem: the exit opens when all are taken",
            Tile::Ice => "Ice: the player slides on until stopped",
            _ if tile.key().is_some() => "Key: opens the locks of its colour. 7 again for another colour",
            _ if tile.lock().is_some() => "Lock: a wall until its key is held. 8 again for another colour",
            _ => tile.name(),
        }
    }

    fn steps(game: &Escape) -> u64 {
        game.steps()
    }

    fn way_out(maze: &Maze) -> Result<WayOut, Problem> {
        way_out::find(maze)
    }

    fn stars(game: &Escape) -> Option<u8> {
        game.stars()
    }

    fn bot(_: &str, _: usize) -> Box<dyn Bot<Escape>> {
        Box::new(bots::maze::Best::new())
    }

    fn report(game: &Escape) -> serde_json::Value {
        let ghosts: Vec<_> = game.ghosts().iter().map(Ghost::cell).collect();
        json!({"steps": game.steps(), "par": game.par(), "ghosts": ghosts})
    }

    fn observation(game: &Escape, _: usize) -> Observation<'_> {
        observation::of(game)
    }

    fn run(command: commands::Command) -> Result<(), Failure> {
        command.run()
    }
}

fn main() -> ExitCode {
    grid_term::main::<Program>()
}
