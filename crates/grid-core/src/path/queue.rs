//! A priority queue for searches, whose keys never fall below the last one taken and seldom rise far above it.
//!
//! Near keys go unsorted into a ring of buckets, each sorted when its turn comes. Far keys wait in a heap.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The keys that share a bucket.
pub(super) const BUCKET_WIDTH: i64 = 1 << 11;
const BUCKETS: usize = u128::BITS as usize;
/// So far below every key that the first ones may come in any order.
const BEFORE_ALL: i64 = i64::MIN / BUCKET_WIDTH - 2 * BUCKETS as i64;

#[derive(Debug, Clone)]
pub(super) struct Queue<T> {
    /// The bucket whose turn it is, with the least key last. Of equal keys, the newest is taken first.
    current: Vec<(i64, T)>,
    number: i64,
    ring: Box<[Vec<(i64, T)>; BUCKETS]>,
    /// A bit for each bucket of the ring that holds something.
    filled: u128,
    far: BinaryHeap<Reverse<(i64, T)>>,
    len: usize,
}

impl<T: Copy + Ord> Queue<T> {
    pub(super) fn new() -> Self {
        let ring = Box::new(std::array::from_fn(|_| Vec::new()));
        Self { current: Vec::new(), number: BEFORE_ALL, ring, filled: 0, far: BinaryHeap::new(), len: 0 }
    }

    pub(super) const fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub(super) fn push(&mut self, key: i64, item: T) {
        let number = bucket(key);
        self.len += 1;
        if (1..BUCKETS as i64).contains(&(number - self.number)) {
            self.ring[slot(number)].push((key, item));
            self.filled |= 1 << slot(number);
        } else {
            self.push_outside_ring(key, item);
        }
    }

    fn push_outside_ring(&mut self, key: i64, item: T) {
        if bucket(key) != self.number {
            return self.far.push(Reverse((key, item)));
        }
        let place = self.current.iter().rposition(|&(other, _)| other >= key).map_or(0, |at| at + 1);
        self.current.insert(place, (key, item));
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<(i64, T)> {
        if self.current.is_empty() {
            self.open_next_bucket();
        }
        self.current.pop().inspect(|_| self.len -= 1)
    }

    /// Empties the queue for a new search, and gives `visit` what was left in it.
    pub(super) fn clear(&mut self, mut visit: impl FnMut(T)) {
        while self.filled != 0 {
            self.ring[self.filled.trailing_zeros() as usize].drain(..).for_each(|(_, item)| visit(item));
            self.filled &= self.filled - 1;
        }
        self.current.drain(..).for_each(|(_, item)| visit(item));
        self.far.drain().for_each(|Reverse((_, item))| visit(item));
        (self.number, self.len) = (BEFORE_ALL, 0);
    }

    fn open_next_bucket(&mut self) {
        let ahead = self.filled.rotate_right(slot(self.number) as u32).trailing_zeros();
        let near = (self.filled != 0).then_some(self.number + i64::from(ahead));
        let far = self.far.peek().map(|&Reverse((key, _))| bucket(key));
        let Some(number) = near.into_iter().chain(far).min() else { return };
        self.number = number;
        std::mem::swap(&mut self.current, &mut self.ring[slot(number)]);
        self.filled &= !(1 << slot(number));
        while let Some(&Reverse(entry)) = self.far.peek().filter(|Reverse((key, _))| bucket(*key) == number) {
            self.current.push(entry);
            self.far.pop();
        }
        // A stable sort breaks ties in the same way in every version of Rust.
        self.current.sort_by_key(|&(key, _)| Reverse(key));
    }
}

#[inline]
const fn bucket(key: i64) -> i64 {
    key >> BUCKET_WIDTH.trailing_zeros()
}

#[inline]
const fn slot(bucket: i64) -> usize {
    bucket as usize % BUCKETS
}
