use crate::Pos;

/// FNV-1a over 64-bit words. Stored files hold its results, so it never changes, as `std`'s hashers may.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Checksum(u64);

impl Checksum {
    pub(crate) const fn new() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }

    pub(crate) fn add(&mut self, word: impl Into<u64>) -> &mut Self {
        self.add_bytes(word.into().to_le_bytes())
    }

    pub(crate) fn add_bytes(&mut self, bytes: impl IntoIterator<Item = u8>) -> &mut Self {
        for byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
        self
    }

    pub(crate) fn add_pos(&mut self, pos: Pos) -> &mut Self {
        self.add(pos.x as u32).add(pos.y as u32)
    }

    pub(crate) const fn finish(&self) -> u64 {
        self.0
    }
}
