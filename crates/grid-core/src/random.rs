use std::ops::{Bound, RangeBounds};

use rand::Rng as _;
use rand_pcg::Pcg32;

use crate::{Dir, Dirs};

/// The seeded generator: PCG32, with draws that are the same on every platform and in every release.
///
/// ```
/// use grid_core::Rng;
///
/// let (mut one, mut other) = (Rng::new(7), Rng::new(7));
/// assert_eq!(one.below(100), other.below(100));
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(transparent))]
pub struct Rng(Pcg32);

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Rng {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(serde::Deserialize)]
        struct Lcg64Xsh32 {
            state: u64,
            increment: u64,
        }
        let Lcg64Xsh32 { state, increment } = Lcg64Xsh32::deserialize(deserializer)?;
        // With an even one, the words could stay 0 and a bounded draw never end.
        if increment.is_multiple_of(2) {
            return Err(serde::de::Error::custom("the increment must be odd"));
        }
        Pcg32::deserialize(serde::de::value::SeqDeserializer::new([state, increment].into_iter())).map(Self)
    }
}

impl Rng {
    /// The generator for `seed`, on stream 0.
    #[must_use]
    pub fn new(seed: u64) -> Self {
        Self::with_stream(seed, 0)
    }

    /// One of many separate sequences for `seed`, so that a bot or an effect does not disturb the rules.
    #[must_use]
    pub fn with_stream(seed: u64, stream: u64) -> Self {
        Self(Pcg32::new(seed, stream))
    }

    /// The next raw word.
    #[inline]
    pub fn word(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// A number from 0 to `bound - 1`, each equally likely. A bound of 0 gives 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        // Multiply and keep the high half; the few low halves that would favour some results are drawn again.
        loop {
            let product = u64::from(self.word()) * u64::from(bound);
            let low = product as u32;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }

    /// A number in `range`, such as `1..=6` or `-3..3`, each equally likely. An empty range gives its start.
    pub fn range(&mut self, range: impl RangeBounds<i32>) -> i32 {
        let inclusive = |bound: Bound<&i32>, inward: i64, furthest: i32| match bound {
            Bound::Included(&end) => i64::from(end),
            Bound::Excluded(&end) => i64::from(end) + inward,
            Bound::Unbounded => furthest.into(),
        };
        let (first, last) =
            (inclusive(range.start_bound(), 1, i32::MIN), inclusive(range.end_bound(), -1, i32::MAX));
        let drawn = match u32::try_from((last - first + 1).max(0)) {
            Ok(count) => self.below(count),
            Err(_) => self.word(),
        };
        (first + i64::from(drawn)) as i32
    }

    /// True `percent` times in a hundred.
    pub fn chance(&mut self, percent: u32) -> bool {
        self.below(100) < percent
    }

    /// One of `items`, or `None` if there is none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len() as u32) as usize)
    }

    /// One of `dirs`, or `None` if there is none.
    pub fn pick_dir(&mut self, dirs: Dirs) -> Option<Dir> {
        dirs.iter().nth(self.below(dirs.len() as u32) as usize)
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What the PCG reference program prints for seed 42 on stream 54.
    const REFERENCE: [u32; 6] =
        [0xa15c_02b7, 0x7b47_f409, 0xba1d_3330, 0x83d2_f293, 0xbfa4_784b, 0xcbed_606e];

    #[test]
    fn raw_words_are_those_of_pcg32() {
        let mut rng = Rng::with_stream(42, 54);
        assert_eq!(REFERENCE.map(|_| rng.word()), REFERENCE);
    }

    #[test]
    fn a_bounded_draw_is_the_word_as_a_fraction_of_the_bound() {
        let mut rng = Rng::with_stream(42, 54);
        assert_eq!(REFERENCE.map(|_| rng.below(100)), [63, 48, 72, 51, 74, 79]);
        assert_eq!(rng.below(0), 0);
    }

    #[test]
    fn a_range_is_a_bounded_draw_from_its_start() {
        let mut rng = Rng::with_stream(42, 54);
        assert_eq!([rng.range(-50..50), rng.range(1..=100), rng.range(7..7)], [13, 49, 7]);
        assert_eq!(rng.range(..), i32::MIN.wrapping_add_unsigned(REFERENCE[3]));
    }

    #[test]
    fn a_shuffle_swaps_from_the_end() {
        // The fractions 0.63, 0.48 and 0.72 pick places 2 of 4, 1 of 3 and 1 of 2.
        let mut items = ['a', 'b', 'c', 'd'];
        Rng::with_stream(42, 54).shuffle(&mut items);
        assert_eq!(items, ['a', 'd', 'b', 'c']);
    }
}
