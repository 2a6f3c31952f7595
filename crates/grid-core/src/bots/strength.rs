/// How well an opponent plays.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Strength {
    /// It sees little, and its attention lapses.
    Easy,
    /// It plays soundly, and has no plan against its opponent.
    Normal,
    /// As well as it can.
    Hard,
}

impl Strength {
    /// Every strength, the weakest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Normal, Self::Hard];

    /// `easy`, `normal` or `hard`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        ["easy", "normal", "hard"][self as usize]
    }
}
