use super::Fruit;
use crate::Pos;

/// Something that happened in a tick. A run's score is the sum of their [`points`](Self::points).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(tag = "event", rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Event {
    /// The player ate a dot.
    #[non_exhaustive]
    DotEaten {
        /// Where.
        cell: Pos,
        /// What it scored.
        points: u32,
    },
    /// The player ate a power pellet.
    #[non_exhaustive]
    PelletEaten {
        /// Where.
        cell: Pos,
        /// What it scored.
        points: u32,
    },
    /// The player ate a frightened ghost.
    #[non_exhaustive]
    GhostEaten {
        /// Its place in [`Pacman::ghosts`](super::Pacman::ghosts).
        ghost: usize,
        /// Where.
        cell: Pos,
        /// What it scored.
        points: u32,
    },
    /// A ghost set out from its seat in the house.
    #[non_exhaustive]
    GhostReleased {
        /// Its place in [`Pacman::ghosts`](super::Pacman::ghosts).
        ghost: usize,
    },
    /// Eyes became a ghost again.
    #[non_exhaustive]
    GhostRevived {
        /// Its place in [`Pacman::ghosts`](super::Pacman::ghosts).
        ghost: usize,
    },
    /// A fruit appeared.
    #[non_exhaustive]
    FruitAppeared {
        /// Which.
        fruit: Fruit,
        /// Where.
        cell: Pos,
    },
    /// The player ate the fruit.
    #[non_exhaustive]
    FruitEaten {
        /// Which.
        fruit: Fruit,
        /// Where.
        cell: Pos,
        /// What it scored.
        points: u32,
    },
    /// The score earned the one extra life.
    #[non_exhaustive]
    ExtraLife,
    /// A ghost caught the player, who loses a life.
    #[non_exhaustive]
    Caught {
        /// Its place in [`Pacman::ghosts`](super::Pacman::ghosts).
        ghost: usize,
        /// Where.
        cell: Pos,
    },
    /// The player ate the last dot.
    #[non_exhaustive]
    LevelCleared {
        /// Which, counted from 1.
        level: u32,
    },
    /// A further level began, perhaps on another maze.
    #[non_exhaustive]
    LevelStarted {
        /// Which, counted from 1.
        level: u32,
    },
    /// Against the clock, the player cleared a half of the maze, and its dots and pellets came back.
    #[non_exhaustive]
    HalfRefilled {
        /// Whether it is the left half.
        is_left: bool,
    },
    /// Against the clock, the score made everybody faster.
    #[non_exhaustive]
    PaceRose {
        /// The new [pace](super::Pacman::pace).
        pace: u32,
    },
    /// The clock ran out.
    #[non_exhaustive]
    TimeUp,
    /// The first of two players' runs ended, and the level began again with the second as Pac-Man.
    #[non_exhaustive]
    Swapped,
}

impl Event {
    /// What it added to the score.
    #[must_use]
    pub const fn points(self) -> u32 {
        match self {
            Self::DotEaten { points, .. }
            | Self::PelletEaten { points, .. }
            | Self::GhostEaten { points, .. }
            | Self::FruitEaten { points, .. } => points,
            _ => 0,
        }
    }
}

/// What Pac-Man has eaten, on all levels together.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Eaten {
    /// Pellets count too.
    pub dots: u32,
    /// Frightened ghosts.
    pub ghosts: u32,
    /// Fruit of any kind.
    pub fruit: u32,
}

impl Eaten {
    pub(super) const fn count(&mut self, event: Event) {
        match event {
            Event::DotEaten { .. } | Event::PelletEaten { .. } => self.dots += 1,
            Event::GhostEaten { .. } => self.ghosts += 1,
            Event::FruitEaten { .. } => self.fruit += 1,
            _ => {}
        }
    }
}
