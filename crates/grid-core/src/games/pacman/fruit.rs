/// The bonus of a level.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Fruit {
    /// Level 1.
    Cherry,
    /// Level 2.
    Strawberry,
    /// Levels 3 and 4.
    Peach,
    /// Levels 5 and 6.
    Apple,
    /// Levels 7 and 8.
    Grapes,
    /// Levels 9 and 10.
    Ship,
    /// Levels 11 and 12.
    Bell,
    /// From level 13 on.
    Key,
}

impl Fruit {
    /// Every fruit, in the order of the levels.
    pub const ALL: &[Self] = &[
        Self::Cherry,
        Self::Strawberry,
        Self::Peach,
        Self::Apple,
        Self::Grapes,
        Self::Ship,
        Self::Bell,
        Self::Key,
    ];

    /// The fruit of `level`, counted from 1.
    #[must_use]
    pub fn of_level(level: u32) -> Self {
        super::level::fruit(level)
    }

    /// Its name in lower case.
    #[must_use]
    pub const fn name(self) -> &'static str {
        ["cherry", "strawberry", "peach", "apple", "grapes", "ship", "bell", "key"][self as usize]
    }

    /// Its points in arcade mode.
    #[must_use]
    pub const fn points(self) -> u32 {
        [100, 300, 500, 700, 1000, 2000, 3000, 5000][self as usize]
    }
}
