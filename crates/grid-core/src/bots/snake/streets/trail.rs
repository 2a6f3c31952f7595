//! The rule of the streets, applied to one walk.

use super::{Node, SIDES, Streets};

/// What taking a street would do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Step {
    /// It breaks the rule.
    Barred,
    /// It is the only street left at this junction.
    Forced,
    /// It enters a ring that the walk has not touched.
    Opens,
}

/// A walk on the streets: its head, and a bit for each cell and each ring that it touches.
#[derive(Clone)]
pub(super) struct Trail<'a> {
    streets: &'a Streets,
    head: Node,
    bits: Vec<u64>,
}

impl<'a> Trail<'a> {
    pub(super) fn of(streets: &'a Streets, cells: &[Node]) -> Self {
        let bits = vec![0; (streets.junctions.len() + streets.ring_count).div_ceil(64)];
        let mut trail = Self { streets, head: 0, bits };
        for &node in cells {
            trail.push(node);
        }
        trail
    }

    pub(super) const fn head(&self) -> Node {
        self.head
    }

    /// Becomes a copy of `other` without allocating.
    pub(super) fn copy_from(&mut self, other: &Self) {
        self.head = other.head;
        self.bits.copy_from_slice(&other.bits);
    }

    #[inline]
    pub(super) fn judge(&self, side: usize) -> Step {
        let junctions = &self.streets.junctions;
        let here = &junctions[self.head];
        let next = here.next[side];
        if self.has(next) {
            Step::Barred
        } else if here.partner.is_none_or(|partner| self.has(partner)) {
            Step::Forced
        } else if self.has(junctions.len() + junctions[next].rings[side]) {
            Step::Barred
        } else {
            Step::Opens
        }
    }

    #[inline]
    pub(super) fn push(&mut self, node: Node) {
        let junctions = &self.streets.junctions;
        let [face, block] = junctions[node].rings;
        for bit in [node, junctions.len() + face, junctions.len() + block] {
            self.bits[bit / 64] |= 1 << (bit % 64);
        }
        self.head = node;
    }

    /// Steps to `node` if a street leads there and the rule allows it.
    pub(super) fn try_step(&mut self, node: Node) -> bool {
        let next = self.streets.junctions[self.head].next;
        let is_allowed = SIDES.into_iter().any(|side| next[side] == node && self.judge(side) != Step::Barred);
        if is_allowed {
            self.push(node);
        }
        is_allowed
    }

    /// The rest of a tour, which takes the `preferred` street wherever the rule allows.
    pub(super) fn onward(mut self, preferred: usize) -> impl Iterator<Item = Node> + 'a {
        std::iter::from_fn(move || {
            let side =
                [preferred, 1 - preferred].into_iter().find(|&side| self.judge(side) != Step::Barred)?;
            self.push(self.streets.junctions[self.head].next[side]);
            Some(self.head)
        })
    }

    #[inline]
    fn has(&self, bit: usize) -> bool {
        self.bits[bit / 64] >> (bit % 64) & 1 == 1
    }
}
