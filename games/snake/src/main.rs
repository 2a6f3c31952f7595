//! Snake in the terminal.

mod flags;
mod percept;
mod view;

use std::process::ExitCode;

use grid_arcade_mazes::snake::{CAMPAIGN, CLASSIC, DEFAULT};
use grid_core::bots::{self, Bot};
use grid_core::games::snake::{Bonus, Snake};
use grid_core::games::{Course, Setup};
use grid_core::{Game, Tile, generate};
use grid_term::cli::GenerateArgs;
use grid_term::draw::palette;
use grid_term::{About, Cabinet, Entry, Failure, MenuOption, Percept, Plan, Wish};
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
    type Game = Snake;
    type View = view::SnakeView;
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
        tiles: &[Tile::Wall, Tile::Floor, Tile::Player],
        is_timed: false,
    };

    fn catalog() -> Vec<Entry> {
        let courses = [
            Entry::Course {
                name: "campaign",
                title: "Campaign",
                about: "Board after board, each with a goal",
                setup: |seed| Entry::course_of(CAMPAIGN, seed),
            },
            Entry::Course {
                name: "random",
                title: "Random board",
                about: "Seed {seed}: a new board at every goal",
                setup: |seed| Ok(Setup::new(Course::Generated(seed), seed)),
            },
        ];
        Entry::mazes(DEFAULT)
            .chain(courses)
            .chain(Entry::mazes(CLASSIC))
            .chain(Entry::mazes(CAMPAIGN))
            .collect()
    }

    fn options() -> Vec<MenuOption<Flags>> {
        Flags::in_the_menu()
    }

    fn plan(flags: &Flags, wish: Wish) -> Result<Plan, Failure> {
        flags.plan(wish)
    }

    fn bot(name: &str, player: usize) -> Box<dyn Bot<Snake>> {
        match name {
            "cycle" => Box::new(bots::snake::Cycle::new(player)),
            _ => Box::new(bots::snake::Best::new(player)),
        }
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

    fn percept(game: &Snake, player: usize) -> Percept<'_> {
        percept::of(game, player)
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
