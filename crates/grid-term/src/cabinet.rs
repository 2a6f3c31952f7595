//! What a game crate supplies.

use grid_arcade_mazes::BuiltIn;
use grid_core::bots::{Bot, Strength};
use grid_core::{Dir, Game, Maze, Pos, Problem, Tile};
use grid_play::draw::Figure;
use grid_play::{Launch, Playable};

use crate::draw::Color;
use crate::{Failure, Observation};

/// One game as a program: its flags, its mazes and its commands.
pub trait Cabinet: Playable<Game: Game<Event: serde::Serialize>> {
    /// Its own flags, for playing and for `sim`.
    type Flags: clap::Args + Clone + Default + PartialEq + Sync;
    type Command: clap::Subcommand;

    const ABOUT: About;

    /// What the help says in a game for two.
    const GOAL_FOR_TWO: &'static str = Self::ABOUT.goal;
    /// Whether a game goes on from the last of its mazes to the first, and so has a level for every number.
    const REPEATS_LEVELS: bool = false;

    /// Its courses, packs and built-in mazes, in the order of the menu, which starts with the first.
    fn catalog() -> Vec<Entry>;

    /// The flags that the menu offers.
    fn options() -> Vec<MenuOption<Self::Flags>>;

    /// Applies this game's flags to what was chosen.
    fn launch(flags: &Self::Flags, request: LaunchRequest) -> Result<Launch, Failure>;

    /// What the editor says of one of its [tiles](About::tiles), other than those that every game has.
    fn tile_help(tile: Tile) -> &'static str {
        tile.name()
    }

    /// The steps taken, which rank a game under [`Ranking::Steps`].
    fn steps(game: &Self::Game) -> u64 {
        game.ticks()
    }

    /// From one to three, for a win in a game that gives stars.
    fn stars(_game: &Self::Game) -> Option<u8> {
        None
    }

    /// Why a player would not get from `maze` to the level after it in a pack.
    fn holds_up_a_pack(_maze: &Maze) -> Option<&'static str> {
        None
    }

    /// A shortest way out, in a game that has exits.
    fn way_out(_maze: &Maze) -> Result<WayOut, Problem> {
        Err(Problem::error("this game has no exit to find a way to"))
    }

    /// The bot called `name`, one of [`About::bots`] other than `random`, to play as `player`.
    fn bot(name: &str, player: usize) -> Box<dyn Bot<Self::Game>>;

    /// The second player of a game against the bot.
    fn rival(_strength: Strength) -> Box<dyn Bot<Self::Game>> {
        Self::bot("best", 1)
    }

    /// The fields that `sim --json` adds for this game.
    fn report(game: &Self::Game) -> serde_json::Value;

    /// What `player` sees, for a bot that is another program.
    fn observation(game: &Self::Game, player: usize) -> Observation<'_>;

    /// Runs one of its own commands.
    fn run(command: Self::Command) -> Result<(), Failure>;
}

/// How a maze is won.
#[derive(Debug, Clone)]
pub struct WayOut {
    /// Every cell on the way, both ends included.
    pub cells: Vec<Pos>,
    pub moves: Vec<Dir>,
    /// What the editor says of it, such as "Par 43".
    pub summary: String,
    /// Why it may not be a shortest win.
    pub warning: Option<String>,
    /// What marks a cell of it, given the way on from there.
    pub arrow: fn(Dir) -> Figure,
}

/// The fixed facts of a game.
#[derive(Debug)]
pub struct About {
    pub title: &'static str,
    /// That name as a picture in `#` and `.`, at most six rows high.
    pub logo: &'static str,
    /// One line for `--help`.
    pub summary: &'static str,
    /// The end of `--help`.
    pub examples: &'static str,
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
    pub ranking: Ranking,
}

/// What makes one game better than another.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ranking {
    Points,
    /// Fewer steps to a win, and then less time.
    Steps,
}

/// Something to play that is part of the program.
#[derive(Debug, Clone, Copy)]
pub enum Entry {
    /// A maze file.
    Maze {
        /// What `--maze` takes.
        name: &'static str,
        text: &'static str,
        /// The name of the course that it is a level of, and its number there, if winning it leads on.
        level_of: Option<(&'static str, u32)>,
    },
    /// A pack file.
    Pack {
        /// What `--maze` takes.
        name: &'static str,
        text: &'static str,
    },
    /// Several mazes, or generated ones.
    Course {
        /// What `--maze` takes.
        name: &'static str,
        title: &'static str,
        /// What it is, in a line or two. `{seed}` stands for the seed.
        about: &'static str,
        /// The files of its first levels.
        files: &'static [BuiltIn],
        /// If generated levels follow them, their seed, given the game's.
        generator_seed: Option<fn(u64) -> u64>,
        /// The level that it starts on.
        first_level: u32,
    },
}

impl Entry {
    pub const fn name(&self) -> &'static str {
        let (Self::Maze { name, .. } | Self::Pack { name, .. } | Self::Course { name, .. }) = self;
        name
    }

    pub const fn pack(file: BuiltIn) -> Self {
        Self::Pack { name: file.name, text: file.text }
    }

    pub fn mazes(files: &'static [BuiltIn]) -> impl Iterator<Item = Self> {
        files.iter().map(|file| Self::Maze { name: file.name, text: file.text, level_of: None })
    }

    /// The course through `files`, in order.
    pub const fn course(
        name: &'static str,
        title: &'static str,
        about: &'static str,
        files: &'static [BuiltIn],
    ) -> Self {
        Self::Course { name, title, about, files, generator_seed: None, first_level: 1 }
    }

    /// The course called `random`, generated from the game's seed.
    pub const fn random(title: &'static str, about: &'static str, first_level: u32) -> Self {
        Self::Course {
            name: "random",
            title,
            about,
            files: &[],
            generator_seed: Some(|seed| seed),
            first_level,
        }
    }
}

/// A row of the menu that stands for a flag.
#[derive(Debug)]
pub struct MenuOption<F> {
    /// Its key in `menu.toml`, which never changes.
    pub id: &'static str,
    /// Its name on the screen.
    pub label: &'static str,
    /// What it does, in a sentence.
    pub about: &'static str,
    /// Its choices, as they are shown and stored. The first leaves the flags as they are.
    pub values: Vec<String>,
    /// Sets the flags for the choice with this index, which is never 0.
    pub apply: fn(&mut F, usize),
    /// Whether it does anything, with the flags of the rows above it. If not, it is disabled.
    pub applies: fn(&F, Chosen) -> bool,
}

/// What is chosen in the menu's list.
#[derive(Debug, Clone, Copy)]
pub struct Chosen<'a> {
    /// Its only maze, or its first.
    pub maze: &'a Maze,
    pub is_course: bool,
}

/// What the player asked for, apart from a game's own flags.
#[derive(Debug)]
pub struct LaunchRequest {
    /// The maze or course that was named, if one was.
    pub chosen: Option<Launch>,
    pub seed: u64,
    pub is_seed_given: bool,
    /// The most cells that fit in the window, across and down.
    pub room: (i32, i32),
}
