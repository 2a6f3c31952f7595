//! Pac-Man in the terminal.

mod art;
mod cutscenes;
mod flags;
mod ghosts;
mod modes;
mod observation;
mod playing;
mod practice;
mod sounds;
mod sprites;
mod view;

use std::process::ExitCode;

use grid_arcade_mazes::pacman::{ARCADE, PASSAGES, TURNS};
use grid_core::bots::{self, Bot, Strength};
use grid_core::games::pacman::{Ghost, Pacman};
use grid_core::{Game, Tile, generate};
use grid_play::Launch;
use grid_play::draw::palette;
use grid_term::cli::{self, GenerateArgs};
use grid_term::{About, Cabinet, Entry, Failure, LaunchRequest, MenuOption, Observation, Ranking};
use serde_json::json;

use flags::Flags;

const LOGO: &str = "\
######...######...######......##...##..######..##...##
##...##.##....##.##...........###.###.##....##.###..##
##...##.##....##.##.......###.#######.##....##.####.##
######..########.##...........##.#.##.########.##.####
##......##....##.##...........##...##.##....##.##..###
##......##....##..######......##...##.##....##.##...##";

const EXAMPLES: &str = "\
Examples:
  pacman                             the menu
  pacman arcade --level 5            the eight arcade mazes, from the fifth level
  pacman classic --practice          with rewind, and the ghosts' plans on show
  pacman --clock                     three minutes, in a maze that refills
  pacman --players 2                 one steers a ghost, and then you swap
  pacman --daily                     today's challenge, the same for everybody
  pacman my-maze.toml                a maze of your own
  pacman random --seed 7 --bot best  watch the autopilot on generated mazes
  pacman sim --bot best --games 10   play with no terminal";

#[derive(Debug, clap::Subcommand)]
enum Command {
    /// Print a new maze file
    Generate(GenerateArgs),
}

struct Program;

impl Cabinet for Program {
    type Flags = Flags;
    type Command = Command;

    const ABOUT: About = About {
        title: "Pac-Man",
        logo: LOGO,
        summary: "Pac-Man in the terminal: eat every dot, and keep away from the ghosts",
        examples: EXAMPLES,
        version: env!("CARGO_PKG_VERSION"),
        goal: "Eat every dot. A big pellet lets you eat ghosts.\nPress a turn early: it is taken at the corner.",
        maze_noun: "Maze",
        accent: palette::YELLOW,
        bots: &["best"],
        // An hour of play.
        tick_limit: 216_000,
        tiles: &[
            Tile::Wall,
            Tile::Floor,
            Tile::Dot,
            Tile::Pellet,
            Tile::Player,
            Tile::Ghost,
            Tile::Door,
            Tile::Fruit,
            Tile::Slow,
            Tile::NoUp,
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

    const GOAL_FOR_TWO: &'static str = "One is Pac-Man and one steers a ghost; then you swap.\nThe higher score wins, and three wins take the match.";

    const REPEATS_LEVELS: bool = true;

    fn catalog() -> Vec<Entry> {
        let courses = [
            Entry::course("arcade", "Arcade", "Eight mazes, faster at every level", ARCADE),
            Entry::random("Random maze", "Seed {seed}: a new maze at every level", 1),
        ];
        courses
            .into_iter()
            .chain(Entry::mazes(ARCADE))
            .chain(Entry::mazes(TURNS))
            .chain(Entry::mazes(PASSAGES))
            .collect()
    }

    fn options() -> Vec<MenuOption<Flags>> {
        Flags::in_the_menu()
    }

    fn launch(flags: &Flags, request: LaunchRequest) -> Result<Launch, Failure> {
        flags.launch(request)
    }

    fn tile_help(tile: Tile) -> &'static str {
        match tile {
            Tile::Dot => "Dot: to be eaten. The . key fills all the corridors",
            Tile::Pellet => "Pellet: frightens the ghosts",
            Tile::Ghost => "Ghost: where one starts, in the open or behind a door",
            Tile::Door => "Door: only ghosts pass",
            Tile::Fruit => "Fruit: where it appears",
            Tile::Slow => "Slow: ghosts crawl here, as in a tunnel",
            Tile::NoUp => "No-up: a hunting ghost may not turn up here",
            _ => tile.name(),
        }
    }

    fn bot(_: &str, player: usize) -> Box<dyn Bot<Pacman>> {
        Box::new(bots::pacman::Rival::new(player, Strength::Hard))
    }

    fn rival(strength: Strength) -> Box<dyn Bot<Pacman>> {
        Box::new(bots::pacman::Rival::new(1, strength))
    }

    fn report(game: &Pacman) -> serde_json::Value {
        let mut report = json!({
            "lives": game.lives(),
            "level": game.level(),
            "dots_left": game.dots_left(),
            "ghosts": game.ghosts().iter().map(Ghost::cell).collect::<Vec<_>>(),
            "frightened": game.ghosts().iter().filter(|ghost| ghost.is_frightened()).count(),
        });
        if game.players() > 1 {
            report["second"] = json!({"score": game.score_of(1)});
        }
        report
    }

    fn observation(game: &Pacman, player: usize) -> Observation<'_> {
        observation::of(game, player)
    }

    fn run(Command::Generate(args): Command) -> Result<(), Failure> {
        args.print(|size, seed| match size {
            Some((width, height)) => generate::pacman_sized(width, height, seed),
            None => Ok(generate::pacman(seed)),
        })
    }
}

/// Whether `argument` is one of the operations of Arch Linux's package manager, such as `-Syu`.
fn is_for_the_package_manager(argument: &str) -> bool {
    const LONG: [&str; 7] =
        ["--sync", "--query", "--remove", "--upgrade", "--files", "--database", "--deptest"];
    let is_short =
        |letters: &str| !letters.starts_with('-') && letters.contains(['S', 'Q', 'R', 'U', 'F', 'D', 'T']);
    LONG.contains(&argument) || argument.strip_prefix('-').is_some_and(is_short)
}

fn main() -> ExitCode {
    if std::env::args_os().skip(1).any(|argument| is_for_the_package_manager(&argument.to_string_lossy())) {
        cli::say(
            "error: this is Pac-Man the game, not the package manager, which is usually /usr/bin/pacman",
        );
        return ExitCode::from(2);
    }
    grid_term::main::<Program>()
}
