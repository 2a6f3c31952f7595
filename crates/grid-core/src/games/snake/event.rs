use crate::Pos;

/// Something that happened in a tick of Snake. Players are counted from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(tag = "event", rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Event {
    /// A snake ate the food.
    #[non_exhaustive]
    FoodEaten {
        /// Whose snake.
        player: usize,
        /// Where.
        cell: Pos,
    },
    /// A bonus appeared.
    #[non_exhaustive]
    BonusAppeared {
        /// Where.
        cell: Pos,
    },
    /// A snake ate the bonus.
    #[non_exhaustive]
    BonusEaten {
        /// Whose snake.
        player: usize,
        /// Where.
        cell: Pos,
        /// What it scored.
        points: u32,
    },
    /// The bonus went uneaten.
    #[non_exhaustive]
    BonusGone {
        /// Where it lay.
        cell: Pos,
    },
    /// A snake crashed, which ends the game.
    #[non_exhaustive]
    Died {
        /// Whose snake.
        player: usize,
        /// The cell that it ran into, which may lie just outside the board.
        cell: Pos,
        /// What it hit.
        cause: Death,
    },
    /// The board's goal was reached or, if it has none, it is full or its time is up.
    #[non_exhaustive]
    BoardFinished {
        /// Its level.
        level: u32,
    },
    /// The next board replaced the finished one. Its snakes have not moved yet.
    #[non_exhaustive]
    BoardStarted {
        /// Its level.
        level: u32,
    },
    /// A cell of the [maze](crate::Game::maze) became a wall.
    #[non_exhaustive]
    WallAppeared {
        /// Which.
        cell: Pos,
    },
    /// A snake ate poison, and shrank.
    #[non_exhaustive]
    PoisonEaten {
        /// Whose snake.
        player: usize,
        /// Where.
        cell: Pos,
        /// What it took off the score.
        points_lost: u32,
    },
    /// The board's time ran out.
    #[non_exhaustive]
    TimeUp,
}

/// What a snake ran into.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Death {
    /// A wall, or the edge of a board that does not wrap.
    Wall,
    /// Its own body.
    Itself,
    /// The body of the other snake.
    OtherSnake,
    /// The other snake's head: both went for one cell, or each for the other's.
    HeadOn,
    /// Poison, when it was too short to shrink.
    Poison,
}
