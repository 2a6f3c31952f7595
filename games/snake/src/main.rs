//! Snake in the terminal.

mod art;
mod daily;
mod flags;
mod observation;
mod playing;
mod sounds;
mod view;

use std::process::ExitCode;

use grid_arcade_mazes::snake::{CAMPAIGN, CLASSIC, DEFAULT, PASSAGES};
use grid_core::bots::{self, Bot, Strength};
use grid_core::games::snake::{Bonus, Snake};
use grid_core::{Game, Maze, Tile, generate};
use grid_play::Launch;
use grid_play::draw::palette;
use grid_term::cli::GenerateArgs;
use grid_term::{About, Cabinet, Entry, Failure, LaunchRequest, MenuOption, Observation, Ranking};
use serde_json::json;

use flags::Flags;

const LOGO: &str = "\
.#######.##...##..######..##...##.########
##.......###..##.##....##.##..##..##......
.######..####.##.##....##.#####...######..
......##.##.####.########.##.##...##......
......##.##..###.##....##.##..##..##......
#######..##...##.##....##.##...##.########";

const EXAMPLES: &str = "\
Examples:
  snake                           the menu
  snake campaign                  board after board, each with a goal
  snake --fit --wrap --speed 7    an empty board as large as the window
  snake --players 2               two on one keyboard: WASD and the arrows
  snake --sprint --foods 5        one minute, with five foods at once
  snake --daily                   today's challenge, the same for everybody
  snake --size 20x20 --bot best   watch the autopilot fill the board
  snake my-board.toml             a board of your own";

/// The largest board that fits 80 x 24 with room to spare.
const GENERATED_SIZE: (i32, i32) = (30, 22);

#[derive(Debug, clap::Subcommand)]
enum Command {
    /// Print a new board file, with obstacles
    Generate(GenerateArgs),
}

struct Program;

impl Cabinet for Program {
    type Flags = Flags;
    type Command = Command;

    const ABOUT: About = About {
        title: "Snake",
        logo: LOGO,
        summary: "Snake in the terminal: eat, grow, and do not run into anything",
        examples: EXAMPLES,
        version: env!("CARGO_PKG_VERSION"),
        goal: "Eat to grow, and keep off the walls and yourself.\nA star is a bonus: it does not stay long.",
        maze_noun: "Board",
        accent: palette::GREEN,
        bots: &["best", "cycle"],
        tick_limit: grid_core::replay::Moves::MAX_TICKS,
        tiles: &[
            Tile::Wall,
            Tile::Floor,
            Tile::Player,
            Tile::Portal1,
            Tile::Portal2,
            Tile::Portal3,
            Tile::Portal4,
            Tile::OneWayRight,
            Tile::OneWayDown,
            Tile::OneWayLeft,
            Tile::OneWayUp,
        ],
        ranking: Ranking::Points,
    };

    const GOAL_FOR_TWO: &'static str =
        "Make the other snake crash, and do not crash yourself.\nThree wins take the match.";

    fn catalog() -> Vec<Entry> {
        let courses = [
            Entry::course("campaign", "Campaign", "Board after board, each with a goal", CAMPAIGN),
            Entry::random("Random board", "Seed {seed}: a new board at every goal", 1),
        ];
        Entry::mazes(DEFAULT)
            .chain(courses)
            .chain(Entry::mazes(CLASSIC))
            .chain(Entry::mazes(CAMPAIGN))
            .chain(Entry::mazes(PASSAGES))
            .collect()
    }

    fn options() -> Vec<MenuOption<Flags>> {
        Flags::in_the_menu()
    }

    fn launch(flags: &Flags, request: LaunchRequest) -> Result<Launch, Failure> {
        flags.launch(request)
    }

    fn holds_up_a_pack(board: &Maze) -> Option<&'static str> {
        let has_goal = board.settings().get("snake.goal").is_some();
        (!has_goal).then_some("only filling this board leads to the next: set `goal` under [snake]")
    }

    fn bot(name: &str, player: usize) -> Box<dyn Bot<Snake>> {
        match name {
            "cycle" => Box::new(bots::snake::Cycle::new(player)),
            _ => Box::new(bots::snake::Best::new(player)),
        }
    }

    fn rival(strength: Strength) -> Box<dyn Bot<Snake>> {
        Box::new(bots::snake::Rival::new(1, strength))
    }

    fn report(game: &Snake) -> serde_json::Value {
        let second = game.snakes().get(1).map(|snake| {
            json!({"player": snake.head(), "score": snake.score(), "length": snake.length(), "death": snake.death()})
        });
        json!({
            "length": game.snake().length(),
            "food": game.food(),
            "bonus": game.bonus().map(Bonus::cell),
            "level": game.level(),
            "death": game.snake().death(),
            "second": second,
        })
    }

    fn observation(game: &Snake, player: usize) -> Observation<'_> {
        observation::of(game, player)
    }

    fn run(Command::Generate(args): Command) -> Result<(), Failure> {
        args.print(|size, seed| {
            let (width, height) = size.unwrap_or(GENERATED_SIZE);
            generate::snake(width, height, seed)
        })
    }
}

fn main() -> ExitCode {
    grid_term::main::<Program>()
}
