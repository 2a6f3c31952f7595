//! What a game has built in.

use grid_arcade_mazes::BuiltIn;
use grid_core::Maze;

/// The maze for a seed and a level.
pub type Generator = fn(u64, u32) -> Maze;

/// Something to play that is part of the program.
#[derive(Debug, Clone, Copy)]
pub enum Entry {
    /// A maze file.
    Maze {
        /// What the player names it by.
        name: &'static str,
        text: &'static str,
        /// The name of the course that it is a level of, and its number there, if winning it leads on.
        level_of: Option<(&'static str, u32)>,
    },
    /// A pack file.
    Pack {
        /// What the player names it by.
        name: &'static str,
        text: &'static str,
    },
    /// Several mazes, or generated ones.
    Course {
        /// What the player names it by.
        name: &'static str,
        title: &'static str,
        /// What it is, in a line or two. `{seed}` stands for the seed.
        about: &'static str,
        /// The files of its first levels.
        files: &'static [BuiltIn],
        /// If generated levels follow them, their seed, given the game's.
        generator_seed: Option<fn(u64) -> u64>,
        /// What makes those, if not the game's own generator. Only for a game whose levels are separate.
        generator: Option<Generator>,
        /// The level that it starts on.
        first_level: u32,
    },
}

impl Entry {
    pub const fn name(&self) -> &'static str {
        let (Self::Maze { name, .. } | Self::Pack { name, .. } | Self::Course { name, .. }) = self;
        name
    }

    /// What people call it.
    pub fn title(&self) -> String {
        match *self {
            Self::Course { title, .. } => title,
            // Parsing the whole file would take far longer, and its first name is its own.
            Self::Maze { name, text, .. } | Self::Pack { name, text } => text
                .lines()
                .find_map(|line| line.strip_prefix("name = \"")?.strip_suffix('"'))
                .unwrap_or(name),
        }
        .to_owned()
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
        Self::Course { name, title, about, files, generator_seed: None, generator: None, first_level: 1 }
    }

    /// The course called `random`, generated from the game's seed.
    pub const fn random(title: &'static str, about: &'static str, first_level: u32) -> Self {
        Self::Course {
            name: "random",
            title,
            about,
            files: &[],
            generator_seed: Some(|seed| seed),
            generator: None,
            first_level,
        }
    }
}
