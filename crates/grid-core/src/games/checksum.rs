use crate::Pos;

/// A digest for [`Game::checksum`](crate::Game::checksum). It is FNV-1a, and never changes, as `std`'s hashers may.
///
/// ```
/// use grid_core::{Pos, games::Checksum};
///
/// let digest = |score: u32| Checksum::new().add(score).add_pos(Pos::new(3, 1)).finish();
/// assert_ne!(digest(10), digest(20));
/// ```
#[derive(Debug, Clone, Copy)]
pub struct Checksum(u64);

impl Checksum {
    /// The digest of nothing.
    #[must_use]
    pub const fn new() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }

    /// Takes in a number.
    pub fn add(&mut self, word: impl Into<u64>) -> &mut Self {
        self.add_bytes(word.into().to_le_bytes())
    }

    /// Takes in bytes.
    pub fn add_bytes(&mut self, bytes: impl IntoIterator<Item = u8>) -> &mut Self {
        for byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
        self
    }

    /// Takes in a cell.
    pub fn add_pos(&mut self, pos: Pos) -> &mut Self {
        self.add(pos.x as u32).add(pos.y as u32)
    }

    /// The digest so far.
    #[must_use]
    pub const fn finish(&self) -> u64 {
        self.0
    }
}

impl Default for Checksum {
    fn default() -> Self {
        Self::new()
    }
}
