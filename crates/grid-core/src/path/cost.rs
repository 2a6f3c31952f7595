use std::fmt;

/// What a way costs. A straight step onto ordinary floor costs 1.
///
/// It is a fixed-point number, so it is the same on every platform. The root of two is right to eight places.
///
/// ```
/// use grid_core::path::Cost;
///
/// assert!(Cost::from(2) < Cost::from(3));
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

    /// As a float, for showing.
    #[must_use]
    pub const fn to_f64(self) -> f64 {
        self.0 as f64 / STRAIGHT as f64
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
