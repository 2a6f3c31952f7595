//! Mazes in the terminal: find the way out, or have one generated, solved or converted.

mod commands;
mod levels;
mod percept;
mod search;
mod solve;
mod view;

use std::process::ExitCode;

use grid_arcade_mazes::maze::{HUNTED, LEVELS};
use grid_core::Tile;
use grid_core::bots::{self, Bot};
use grid_core::games::maze::{Escape, Ghost};
use grid_term::cli::level_parser;
use grid_term::draw::palette;
use grid_term::{About, Cabinet, Entry, Failure, MenuOption, Percept, Plan, Wish};
use serde_json::json;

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
  maze --level 2 --fog                     the second level, in the dark
  maze Maze1.txt                           a maze of your own, in any format
  maze generate | maze solve -             a new maze, and the way out
  maze solve level3 --watch --search bfs   see a search at work
  maze convert level3 out.svg --solution   a page to print";

#[derive(Debug, Clone, Default, PartialEq, clap::Args)]
struct Flags {
    /// 1, 2 and 3 are the classic levels. Later ones are generated, and grow
    #[arg(long, value_name = "N", value_parser = level_parser(), conflicts_with_all = ["maze", "bare_maze"])]
    level: Option<u32>,
    /// Show only what is in sight or remembered
    #[arg(long)]
    fog: bool,
}

struct Program;

impl Cabinet for Program {
    type Game = Escape;
    type View = view::MazeView;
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
        tiles: &[Tile::Wall, Tile::Floor, Tile::Player, Tile::Exit, Tile::Ghost, Tile::Door],
        is_timed: true,
    };

    fn catalog() -> Vec<Entry> {
        let courses = [
            Entry::Course {
                name: "endless",
                title: "Endless",
                about: "Level 4 and on: each is larger",
                setup: |seed| Ok(levels::generated(levels::FIRST_GENERATED, levels::SHARED_SEED, seed)),
            },
            Entry::Course {
                name: "random",
                title: "Random maze",
                about: "Seed {seed}: growing mazes, new to all",
                setup: |seed| Ok(levels::generated(levels::FIRST_GENERATED, seed, seed)),
            },
        ];
        Entry::mazes(LEVELS).chain(courses).chain(Entry::mazes(HUNTED)).collect()
    }

    fn options() -> Vec<MenuOption<Flags>> {
        vec![MenuOption {
            label: "Fog",
            about: "See only what is in sight or remembered",
            values: ["off", "on"].map(String::from).into(),
            apply: |flags, _| flags.fog = true,
        }]
    }

    fn plan(flags: &Flags, wish: Wish) -> Result<Plan, Failure> {
        let course_seed = if wish.is_seed_given { wish.seed } else { levels::SHARED_SEED };
        let mut plan =
            wish.chosen.map_or_else(|| levels::plan(flags.level.unwrap_or(1), course_seed, wish.seed), Ok)?;
        plan.set("maze.fog", flags.fog.then_some(true))?;
        Ok(plan)
    }

    fn sequel(won: &Plan) -> Option<Plan> {
        levels::after(&won.setup)
    }

    fn steps(game: &Escape) -> u64 {
        game.steps()
    }

    fn bot(_: &str, _: usize) -> Box<dyn Bot<Escape>> {
        Box::new(bots::maze::Best::new())
    }

    fn report(game: &Escape) -> serde_json::Value {
        let ghosts: Vec<_> = game.ghosts().iter().map(Ghost::cell).collect();
        json!({"steps": game.steps(), "par": game.par(), "ghosts": ghosts})
    }

    fn percept(game: &Escape, _: usize) -> Percept<'_> {
        percept::of(game)
    }

    fn run(command: commands::Command) -> Result<(), Failure> {
        command.run()
    }
}

fn main() -> ExitCode {
    grid_term::main::<Program>()
}
