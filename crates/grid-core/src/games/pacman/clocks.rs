//! The timers of one life, in arcade ticks.

use super::level::LevelRules;

const FLASHING_TICKS: u32 = 128;
const FLASH_TICKS: u32 = 14;

/// Scatter and chase by turns.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Waves {
    pub(super) passed: u32,
    pub(super) ticks: u32,
}

impl Waves {
    pub(super) const fn is_scatter(self) -> bool {
        self.passed.is_multiple_of(2)
    }

    /// Whether a new wave begins.
    pub(super) fn advance(&mut self, ticks: u32, level: &LevelRules) -> bool {
        let Some(&length) = level.waves.get(self.passed as usize) else { return false };
        self.ticks += ticks;
        let is_due = self.ticks >= length;
        if is_due {
            *self = Self { passed: self.passed + 1, ticks: 0 };
        }
        is_due
    }
}

/// The effect of a pellet.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Fright {
    pub(super) ticks_left: u32,
    pub(super) ghosts_eaten: u32,
}

impl Fright {
    pub(super) const fn is_on(self) -> bool {
        self.ticks_left > 0
    }

    pub(super) fn is_white(self, level: &LevelRules) -> bool {
        let flashed_for = level.fright_ticks.min(FLASHING_TICKS).checked_sub(self.ticks_left);
        self.is_on() && flashed_for.is_some_and(|ticks| (ticks / FLASH_TICKS).is_multiple_of(2))
    }

    /// The arcade points of the next ghost.
    pub(super) fn next_prize(self) -> u32 {
        200 << self.ghosts_eaten.min(3)
    }
}
