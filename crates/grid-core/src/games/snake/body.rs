use std::collections::VecDeque;

use super::Death;
use super::field::{Field, Mark};
use crate::{Dir, Dirs, Pos};

/// One player's snake.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Body {
    player: u8,
    /// From the head: each cell, and the step that entered it.
    parts: VecDeque<(Pos, Dir)>,
    /// The head's serial number. Each part behind it has one less, wrapping, so no part is ever renumbered.
    serial: u32,
    pub(super) owed: usize,
    pub(super) heading: Dir,
    pub(super) score: u64,
    pub(super) death: Option<Death>,
}

impl Body {
    /// A head alone, which owes the rest of `length`.
    pub(super) fn new(player: usize, head: Pos, heading: Dir, length: u32, field: &mut Field) -> Self {
        let (player, owed) = (player as u8, length as usize - 1);
        let parts = VecDeque::from([(head, heading)]);
        let body = Self { player, parts, serial: 0, owed, heading, score: 0, death: None };
        field.enter(head, body.mark(0));
        body
    }

    /// The cells that it covers, from the head to the tail.
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Pos> + ExactSizeIterator + Clone + '_ {
        self.parts.iter().map(|&(cell, _)| cell)
    }

    /// Its first cell.
    #[must_use]
    #[inline]
    pub fn head(&self) -> Pos {
        self.parts[0].0
    }

    /// Its last cell.
    #[must_use]
    #[inline]
    pub fn tail(&self) -> Pos {
        self.parts[self.parts.len() - 1].0
    }

    /// The way that it goes if no key is pressed. After a crash, the way that it tried.
    #[must_use]
    pub const fn heading(&self) -> Dir {
        self.heading
    }

    /// Its [`cells`](Self::cells) and what it is [`owed`](Self::owed).
    #[must_use]
    pub fn length(&self) -> usize {
        self.parts.len() + self.owed
    }

    /// The growth still to come, from food or from a start with no room: its tail stays put for this many steps.
    #[must_use]
    pub const fn owed(&self) -> usize {
        self.owed
    }

    /// Its player's points, over all boards.
    #[must_use]
    pub const fn score(&self) -> u64 {
        self.score
    }

    /// What killed it.
    #[must_use]
    pub const fn death(&self) -> Option<Death> {
        self.death
    }

    /// Lays one owed cell straight behind the tail, before the first step.
    pub(super) fn uncoil(&mut self, cell: Pos, field: &mut Field) {
        field.enter(cell, self.mark(self.parts.len()));
        self.parts.push_back((cell, self.heading));
        self.owed -= 1;
    }

    /// The first half of a step: the tail leaves its cell, unless the snake grows.
    #[inline]
    pub(super) fn pull_tail(&mut self, field: &mut Field) {
        if self.owed > 0 {
            self.owed -= 1;
        } else if let Some((tail, _)) = self.parts.pop_back() {
            field.leave(tail, self.mark(self.parts.len()));
        }
    }

    /// The second half of a step.
    #[inline]
    pub(super) fn push_head(&mut self, cell: Pos, field: &mut Field) {
        self.serial = self.serial.wrapping_add(1);
        self.parts.push_front((cell, self.heading));
        field.enter(cell, self.mark(0));
    }

    #[inline]
    pub(super) fn segment(&self, mark: Mark) -> Segment {
        let index = self.serial.wrapping_sub(mark.serial) as usize;
        Segment {
            player: usize::from(mark.player),
            index,
            toward_head: index.checked_sub(1).map(|ahead| self.parts[ahead].1),
            toward_tail: (index + 1 < self.parts.len()).then(|| self.parts[index].1.opposite()),
        }
    }

    #[inline]
    fn mark(&self, index: usize) -> Mark {
        Mark { player: self.player, serial: self.serial.wrapping_sub(index as u32) }
    }
}

/// One cell of a snake.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Segment {
    player: usize,
    index: usize,
    toward_head: Option<Dir>,
    toward_tail: Option<Dir>,
}

impl Segment {
    /// Whose snake it is part of, counted from 0.
    #[must_use]
    pub const fn player(self) -> usize {
        self.player
    }

    /// Its distance from the head along the body: 0 for the head.
    #[must_use]
    pub const fn index(self) -> usize {
        self.index
    }

    /// The steps to its neighbours in the body: two, one at either end, and none for a lone head.
    #[must_use]
    pub fn links(self) -> Dirs {
        self.toward_head.into_iter().chain(self.toward_tail).collect()
    }

    /// The step to the next cell toward the head, or `None` for the head.
    #[must_use]
    pub const fn toward_head(self) -> Option<Dir> {
        self.toward_head
    }

    /// The step to the next cell toward the tail, or `None` for the tail.
    #[must_use]
    pub const fn toward_tail(self) -> Option<Dir> {
        self.toward_tail
    }
}
