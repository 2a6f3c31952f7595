//! What a game crate supplies.

use std::time::Duration;

use grid_arcade_mazes::BuiltIn;
use grid_core::bots::Bot;
use grid_core::games::Setup;
use grid_core::settings::Value;
use grid_core::{Dir, Game, Maze, Tile};

use crate::draw::{Color, Figure, Hint, Look, Scene, Stat, Walls};
use crate::{Failure, Key, Percept};

/// One game as a program: its flags, its mazes and its commands. Its [`View`] says how it looks.
pub trait Cabinet: Sized + 'static {
    /// Its rules.
    type Game: Game;
    /// How it looks.
    type View: View<Self::Game>;
    /// Its own flags, for playing and for `sim`.
    type Flags: clap::Args + Clone + Default + PartialEq + Sync;
    /// Its own commands.
    type Command: clap::Subcommand;

    /// What never changes.
    const ABOUT: About;

    /// Its courses and built-in mazes, in the order of the menu. The first is the default.
    fn catalog() -> Vec<Entry>;

    /// The flags that the menu offers.
    fn options() -> Vec<MenuOption<Self::Flags>>;

    /// The game that `flags` make of a wish.
    fn plan(flags: &Self::Flags, wish: Wish) -> Result<Plan, Failure>;

    /// The game that follows a won one, if there is a next level.
    fn sequel(_won: &Plan) -> Option<Plan> {
        None
    }

    /// The steps taken, which rank a game that [is timed](About::is_timed).
    fn steps(game: &Self::Game) -> u64 {
        game.ticks()
    }

    /// The bot called `name`, one of [`About::bots`] other than `random`, to play as `player`.
    fn bot(name: &str, player: usize) -> Box<dyn Bot<Self::Game>>;

    /// The fields that `sim --json` adds for this game.
    fn report(game: &Self::Game) -> serde_json::Value;

    /// What `player` sees, for a bot that is another program.
    fn percept(game: &Self::Game, player: usize) -> Percept<'_>;

    /// Runs one of its own commands.
    fn run(command: Self::Command) -> Result<(), Failure>;
}

/// How a game's state looks, and its own keys. A value lasts for one game, and holds its effects.
pub trait View<G: Game>: Default {
    /// The style of its walls.
    const WALLS: Walls;

    /// What `tile` looks like before play, in a preview or the editor.
    fn marker(tile: Tile) -> Option<Figure>;

    /// The board now.
    fn scene<'a>(&'a self, game: &'a G, look: Look) -> Scene<'a>;

    /// The figures of the panel, the most important first.
    fn stats(&self, game: &G, played: Duration) -> Vec<Stat>;

    /// What to say of a game that is over.
    fn ending(&self, game: &G) -> Ending;

    /// Takes in the events of the last tick. Returns whether they are worth the bell.
    fn observe(&mut self, game: &G) -> bool;

    /// Its own keys.
    fn hints(_plan: &Plan) -> Vec<Hint> {
        Vec::new()
    }

    /// Answers a key that the shell has no use for.
    fn key(&mut self, _key: Key, _game: &G, _plan: &Plan) -> Option<Request> {
        None
    }

    /// The way that `player` is going, in a game whose turns are queued. Otherwise the last key counts.
    fn queues_turns_from(_game: &G, _player: usize) -> Option<Dir> {
        None
    }

    /// The seconds to count down before a level starts.
    fn countdown(_game: &G) -> u32 {
        0
    }

    /// `maze` as it looks before play.
    fn still(maze: &Maze) -> Scene<'_> {
        Scene::new(maze, Self::WALLS, |cell| Self::marker(maze.tile(cell)).into())
    }
}

/// The fixed facts of a game.
#[derive(Debug)]
pub struct About {
    /// Its name for people.
    pub title: &'static str,
    /// That name as a picture in `#` and `.`, at most six rows high.
    pub logo: &'static str,
    /// One line for `--help`.
    pub summary: &'static str,
    /// The end of `--help`.
    pub examples: &'static str,
    /// The version of its package.
    pub version: &'static str,
    /// How to play, for the help screen.
    pub goal: &'static str,
    /// What it calls a maze, with a capital.
    pub maze_noun: &'static str,
    /// The colour of its menus.
    pub accent: Color,
    /// Its bots, other than `random`. `best` is one.
    pub bots: &'static [&'static str],
    /// Where a bot's `sim` stops without `--ticks`.
    pub tick_limit: u64,
    /// The tiles that it has a use for.
    pub tiles: &'static [Tile],
    /// Whether its results are steps and time, with a clock on the screen, rather than points.
    pub is_timed: bool,
}

/// Something to play that is part of the program.
#[derive(Debug, Clone, Copy)]
pub enum Entry {
    /// A maze file.
    Maze {
        /// What `--maze` takes.
        name: &'static str,
        /// The file.
        text: &'static str,
    },
    /// Several mazes, or generated ones.
    Course {
        /// What `--maze` takes.
        name: &'static str,
        /// Its name for people.
        title: &'static str,
        /// What it is, in a line or two. `{seed}` stands for the seed.
        about: &'static str,
        /// The game for a seed.
        setup: fn(u64) -> Result<Setup, Failure>,
    },
}

impl Entry {
    /// An entry for each of `files`.
    pub fn mazes(files: &'static [BuiltIn]) -> impl Iterator<Item = Self> {
        files.iter().map(|file| Self::Maze { name: file.name, text: file.text })
    }

    /// The game that runs through `files` in order.
    pub fn course_of(files: &[BuiltIn], seed: u64) -> Result<Setup, Failure> {
        let mazes = files.iter().map(|file| file.text.parse()).collect::<Result<Vec<Maze>, _>>()?;
        Ok(Setup::new(mazes, seed))
    }
}

/// A row of the menu that stands for a flag.
#[derive(Debug)]
pub struct MenuOption<F> {
    /// Its name.
    pub label: &'static str,
    /// What it does, in a sentence.
    pub about: &'static str,
    /// Its choices. The first leaves the flags as they are.
    pub values: Vec<String>,
    /// Sets the flags for the choice with this index, which is never 0.
    pub apply: fn(&mut F, usize),
}

/// What the player asked for, apart from a game's own flags.
#[derive(Debug)]
pub struct Wish {
    /// The maze or course that was named, if one was.
    pub chosen: Option<Plan>,
    /// The seed.
    pub seed: u64,
    /// Whether the player gave that seed.
    pub is_seed_given: bool,
    /// The most cells that fit in the window, across and down.
    pub room: (i32, i32),
}

/// A game to be played.
#[derive(Debug, Clone)]
pub struct Plan {
    /// The name of its maze or course.
    pub title: String,
    /// Its course, rules and seed.
    pub setup: Setup,
    /// Whether it can be rewound. It then earns no score.
    pub is_practice: bool,
    /// Whether the second player is the `best` bot.
    pub is_versus: bool,
    /// What to tell the player as it starts.
    pub notes: Vec<String>,
}

impl Plan {
    /// An ordinary game.
    pub fn new(title: impl Into<String>, setup: Setup) -> Self {
        Self { title: title.into(), setup, is_practice: false, is_versus: false, notes: Vec::new() }
    }

    /// Replaces the setting `key` of every maze, if a flag gave a `value`.
    pub fn set(&mut self, key: &str, value: Option<impl Into<Value>>) -> Result<(), Failure> {
        if let Some(value) = value {
            self.setup = self.setup.clone().with_rules(self.setup.rules().clone().with(key, value)?);
        }
        Ok(())
    }
}

/// What a game's own key asks of the shell.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Request {
    /// Play these steps in quick succession.
    Run(Vec<Dir>),
    /// Mark the game as helped.
    Helped,
}

/// What to say of a game that is over.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ending {
    /// A word or two, in capitals.
    pub title: &'static str,
    /// The cause, and the result.
    pub lines: Vec<String>,
}
