//! Sokoban: a whole game for the terminal, as a model. `docs/contributing/architecture.md` goes through it.
//!
//! `cargo run -p sokoban`

mod rules;
mod solver;
mod view;

use grid_core::bots::Bot;
use grid_core::format::{Legend, Pack};
use grid_core::{Dir, Game, Maze, Tile};
use grid_play::draw::palette;
use grid_play::options::GameOption;
use grid_play::{Action, Entry, GameSpec, LevelFlow, Playable, Ranking};
use grid_term::{Failure, Observation, TerminalGame};
use rules::{CRATE, CRATE_ON_GOAL, GOAL, Sokoban, is_goal};
use serde_json::json;

const LEVELS: &str = include_str!("../levels.toml");
const LOGO: &str = "\
.####..####..##..#..####..####...###..#...#
##....##..##.##.#..##..##.##.##.##.##.##..#
.###..##..##.###...##..##.####..#####.###.#
...##.##..##.##.#..##..##.##.##.##.##.#.###
####...####..##..#..####..####..##.##.#..##";

struct SokobanGame;

static SPEC: GameSpec = GameSpec {
    title: "Sokoban",
    logo: LOGO,
    summary: "Push the crates onto the goals",
    goal: "Push every crate onto a goal, in as few steps as you can.\nUndo is free.",
    maze_noun: "Room",
    accent: palette::ORANGE,
    ranking: Ranking::Steps,
    levels: LevelFlow::Separate,
    own_actions: |_| &[(Action::Undo, "undo")],
    tick_limit: 10_000,
    catalog: || vec![Entry::Pack { name: "warehouse", text: LEVELS }],
    options: &[GameOption::level("The level of the pack")],
    tiles: &[Tile::Wall, Tile::Floor, Tile::Player, CRATE, GOAL, CRATE_ON_GOAL],
    notes: |maze| {
        Vec::from_iter(
            Sokoban::new(maze, 0).ok().and_then(|game| solver::solve(&game).err()).map(String::from),
        )
    },
    ..GameSpec::of::<SokobanGame>()
};

fn levels() -> Vec<Maze> {
    let pack =
        Pack::read_with(LEVELS.as_bytes(), &Legend::for_schema(Sokoban::SCHEMA)).expect("it is built in");
    pack.levels().iter().map(|level| level.document().expect("it is built in").maze().clone()).collect()
}

impl Playable for SokobanGame {
    type Game = Sokoban;
    type View = view::SokobanView;

    fn bot(_: &str, _: usize) -> Box<dyn Bot<Sokoban>> {
        Box::new(solver::Best::default())
    }

    fn steps(game: &Sokoban) -> u64 {
        game.steps
    }
}

/// It adds none to those that every game has.
#[derive(clap::Subcommand)]
enum Command {}

impl TerminalGame for SokobanGame {
    type Command = Command;

    const EXAMPLES: &str = "Examples:\n  sokoban        the menu\n  sokoban edit   draw a room";

    fn report(game: &Sokoban) -> serde_json::Value {
        json!({"steps": game.steps, "crates": game.position.crates})
    }

    fn observation(game: &Sokoban, _: usize) -> Observation<'_> {
        let maze = game.maze();
        let symbol = move |cell| match (game.position.has_crate(cell), is_goal(maze, cell)) {
            (true, true) => CRATE_ON_GOAL,
            (true, false) => CRATE,
            (false, true) => GOAL,
            _ if maze.map().is_open(cell) => Tile::Floor,
            _ => Tile::Wall,
        };
        Observation {
            cell: game.player(),
            heading: game.heading,
            legal: Dir::ALL
                .into_iter()
                .filter(|&dir| game.position.clone().step(maze, dir).is_some())
                .collect(),
            symbol: Box::new(move |cell| symbol(cell).symbol()),
            reach: 1,
            elsewhere: game.position.crates.clone(),
            fields: json!({}),
        }
    }

    fn run(command: Command) -> Result<(), Failure> {
        match command {}
    }
}

fn main() -> std::process::ExitCode {
    grid_term::main::<SokobanGame>(&SPEC)
}
