use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Sub, SubAssign};

/// What a way costs. A straight step onto ordinary floor costs 1.
///
/// It is a fixed-point number, so it is the same on every platform. The root of two is right to eight places.
///
/// ```
/// use grid_core::path::Cost;
///
/// assert_eq!(Cost::from(2) + Cost::from(3) - Cost::from(1), Cost::from(4));
/// assert_eq!(format!("{:.1}", Cost::from(3)), "3.0");
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cost(pub(super) i64);

/// A straight step and a diagonal one. No fraction with a smaller denominator is nearer to the root of two.
pub(super) const STRAIGHT: i64 = 13_860;
pub(super) const DIAGONAL: i64 = 19_601;
/// Sums saturate here, so a way that is too dear to count is no way.
pub(super) const UNREACHED: i64 = i64::MAX;

impl Cost {
    /// The nearest whole number. A half goes up.
    #[must_use]
    pub const fn rounded(self) -> i64 {
        self.0.saturating_add(STRAIGHT / 2).div_euclid(STRAIGHT)
    }

    /// The length of a straight line.
    pub(crate) fn of_line(from: crate::Pos, to: crate::Pos) -> Self {
        Self((u128::from(from.distance_squared(to)) * (STRAIGHT * STRAIGHT) as u128).isqrt() as i64)
    }

    /// As a float, for showing.
    #[must_use]
    pub const fn to_f64(self) -> f64 {
        self.0 as f64 / STRAIGHT as f64
    }
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Cost {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl AddAssign for Cost {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Cost {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Sum for Cost {
    fn sum<I: Iterator<Item = Self>>(costs: I) -> Self {
        costs.fold(Self::default(), Add::add)
    }
}

impl From<i32> for Cost {
    fn from(whole: i32) -> Self {
        Self(i64::from(whole) * STRAIGHT)
    }
}

impl From<u32> for Cost {
    fn from(whole: u32) -> Self {
        Self(i64::from(whole) * STRAIGHT)
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_f64().fmt(f)
    }
}

impl fmt::Debug for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Cost({self})")
    }
}
