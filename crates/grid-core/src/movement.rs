//! Queued turns, speeds, and positions between cell centres.

use std::collections::VecDeque;
use std::ops::Range;

use crate::{Dir, Map, Pos};

/// Turns that were pressed faster than the game ticks, to be taken one a tick.
///
/// ```
/// use grid_core::{Dir, movement::TurnQueue};
///
/// let mut turns = TurnQueue::default();
/// for key in [Dir::Left, Dir::Down, Dir::Down, Dir::Left] {
///     turns.push(key, Dir::Right);
/// }
/// assert_eq!([turns.pop(), turns.pop(), turns.pop()], [Some(Dir::Down), Some(Dir::Left), None]);
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct TurnQueue(VecDeque<Dir>);

impl TurnQueue {
    const CAPACITY: usize = 3;

    /// Queues `turn` for one who now goes `heading`.
    ///
    /// It is dropped if it is no quarter turn from the last queued direction, or if three already wait.
    pub fn push(&mut self, turn: Dir, heading: Dir) {
        let last = self.0.back().copied().unwrap_or(heading);
        if turn.is_horizontal() != last.is_horizontal() && self.0.len() < Self::CAPACITY {
            self.0.push_back(turn);
        }
    }

    /// The turn for this tick.
    pub fn pop(&mut self) -> Option<Dir> {
        self.0.pop_front()
    }
}

/// Turns a speed into whole moves with no drift.
///
/// ```
/// use grid_core::movement::Stride;
///
/// let mut stride = Stride::default();
/// assert_eq!((0..100).filter(|_| stride.advance(3, 4)).count(), 75);
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct Stride(u32);

impl Stride {
    /// Whether one who makes `moves` moves in `rounds` rounds moves in this round. Nobody moves twice in one.
    ///
    /// The speed may change from call to call: less than one move is ever carried over.
    #[inline]
    pub fn advance(&mut self, moves: u32, rounds: u32) -> bool {
        let (carried, moves) = (self.0.min(rounds.saturating_sub(1)), moves.min(rounds));
        let due = carried >= rounds - moves;
        self.0 = if due { carried - (rounds - moves) } else { carried + moves };
        due
    }

    /// The part of a move that is carried into the next round.
    pub(crate) const fn carried(self) -> u32 {
        self.0
    }
}

/// A place in a cell, for smooth movement: a cell is [`Spot::STEPS`] sub-steps wide.
///
/// ```
/// use grid_core::{Dir, Map, Pos, Terrain, movement::Spot};
///
/// let map = Map::from_fn(2, 1, |_| Terrain::Floor);
/// let mut spot = Spot::centre(Pos::new(0, 0));
/// while spot.advance(&map, Dir::Right) {}
/// assert_eq!(spot, Spot::centre(Pos::new(1, 0)), "it stops in the middle of the last cell");
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Spot {
    cell: Pos,
    dx: i8,
    dy: i8,
}

/// The offsets that lie in a cell.
const WITHIN: Range<i32> = -Spot::STEPS / 2..Spot::STEPS / 2;

impl Spot {
    /// The sub-steps from one cell's centre to the next.
    pub const STEPS: i32 = 8;

    /// The middle of `cell`.
    #[must_use]
    pub const fn centre(cell: Pos) -> Self {
        Self { cell, dx: 0, dy: 0 }
    }

    /// The place at `offset` from the middle of `cell`, if that is in the cell.
    #[cfg(feature = "serde")]
    pub(crate) fn with_offset(cell: Pos, (dx, dy): (i32, i32)) -> Option<Self> {
        (WITHIN.contains(&dx) && WITHIN.contains(&dy)).then_some(Self { cell, dx: dx as i8, dy: dy as i8 })
    }

    /// The same place in another cell.
    pub(crate) const fn in_cell(self, cell: Pos) -> Self {
        Self { cell, ..self }
    }

    /// The cell that this is in.
    #[must_use]
    pub const fn cell(self) -> Pos {
        self.cell
    }

    /// The sub-steps right of and below the cell's centre, each from -4 to 3.
    #[must_use]
    pub const fn offset(self) -> (i32, i32) {
        (self.dx as i32, self.dy as i32)
    }

    /// Whether this is the middle of its cell.
    #[must_use]
    pub const fn is_centre(self) -> bool {
        self.dx == 0 && self.dy == 0
    }

    /// Moves one sub-step, and one sideways toward the corridor's centre line, which cuts corners.
    ///
    /// Before a wall it goes no further than the cell's centre. Returns whether it went forward.
    #[inline(always)]
    pub fn advance(&mut self, map: &Map, dir: Dir) -> bool {
        self.step(map, dir) != Progress::Blocked
    }

    /// As [`advance`](Self::advance), and tells how far it came.
    #[inline(always)]
    pub(crate) fn step(&mut self, map: &Map, dir: Dir) -> Progress {
        let ((x, y), (mut dx, mut dy)) = (dir.delta(), self.offset());
        let goes_forward = map.exits(self.cell).contains(dir) || dx * x + dy * y < 0;
        dx += x * i32::from(goes_forward) - dx.signum() * y.abs();
        dy += y * i32::from(goes_forward) - dy.signum() * x.abs();
        let mut progress = if goes_forward { Progress::Within } else { Progress::Blocked };
        if !WITHIN.contains(&dx) || !WITHIN.contains(&dy) {
            progress = Progress::Crossed;
            self.cell = map.step_or_stay(self.cell, dir);
            (dx, dy) = (dx - x * Self::STEPS, dy - y * Self::STEPS);
        }
        (self.dx, self.dy) = (dx as i8, dy as i8);
        progress
    }
}

/// What came of a sub-step.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Progress {
    Blocked,
    Within,
    /// It left its cell, if only to come back through a portal beside it.
    Crossed,
}
