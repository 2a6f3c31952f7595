use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use serde::{Deserialize, Serialize, Serializer};

/// Tells one game from all others, however often it is saved and continued. It names the game's files.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct GameId(pub(super) u64);

impl GameId {
    pub(crate) fn fresh() -> Self {
        Self(RandomState::new().hash_one(0))
    }
}

impl TryFrom<String> for GameId {
    type Error = &'static str;

    fn try_from(digits: String) -> Result<Self, Self::Error> {
        from_hex(&digits).map(Self).ok_or("a game's id is 16 hexadecimal digits")
    }
}

impl Serialize for GameId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

fn from_hex(digits: &str) -> Option<u64> {
    u64::from_str_radix(digits, 16).ok().filter(|number| format!("{number:016x}") == digits)
}

/// The number that a save or a table is named after. Any other file in their folders is not ours.
pub(super) fn number_of(file: &Path) -> Option<u64> {
    from_hex(file.file_stem()?.to_str()?)
}
