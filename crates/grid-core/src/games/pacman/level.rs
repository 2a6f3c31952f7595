//! What changes from level to level: speeds, times and counts.

use super::Fruit::{self, Apple, Bell, Cherry, Grapes, Key, Peach, Ship, Strawberry};
use super::Mode;
use crate::settings::choices::Difficulty;

/// For each level its fruit, the dots left when Elroy wakes, and the seconds of fright. The last row serves for ever.
const LEVELS: [(Fruit, u32, u32); 21] = [
    (Cherry, 20, 6),
    (Strawberry, 30, 5),
    (Peach, 40, 4),
    (Peach, 40, 3),
    (Apple, 40, 2),
    (Apple, 50, 5),
    (Grapes, 50, 2),
    (Grapes, 50, 2),
    (Ship, 60, 1),
    (Ship, 60, 5),
    (Bell, 60, 2),
    (Bell, 80, 1),
    (Key, 80, 1),
    (Key, 80, 3),
    (Key, 100, 1),
    (Key, 100, 1),
    (Key, 100, 0),
    (Key, 100, 1),
    (Key, 120, 0),
    (Key, 120, 0),
    (Key, 120, 0),
];

/// The dots of the arcade's maze, which its counts assume.
const ARCADE_DOTS: u64 = 244;

/// An arcade count of dots, for a maze that has `dots`.
pub(super) fn scale(count: u32, dots: u32) -> u32 {
    let scaled = (u64::from(count) * u64::from(dots) + ARCADE_DOTS / 2) / ARCADE_DOTS;
    if count == 0 { 0 } else { scaled.max(1) as u32 }
}

pub(super) fn fruit(level: u32) -> Fruit {
    row(level).0
}

fn row(level: u32) -> (Fruit, u32, u32) {
    LEVELS[(level as usize).clamp(1, LEVELS.len()) - 1]
}

/// In percent: see [`Mode::full_speed`].
#[derive(Debug, Clone, Copy)]
pub(super) struct Speeds {
    pub(super) player: u32,
    pub(super) player_in_fright: u32,
    /// A hunting ghost, then Elroy's two stages.
    pub(super) ghost: [u32; 3],
    pub(super) tunnel: u32,
    pub(super) frightened: u32,
    pub(super) house: u32,
    pub(super) eyes: u32,
}

impl Speeds {
    fn new(level: u32, mode: Mode, difficulty: Difficulty) -> Self {
        let [player, player_in_fright, ghost, tunnel, frightened] = match (mode, level) {
            (Mode::Turns, _) => [100, 100, 100, 50, 50],
            (_, ..=1) => [80, 90, 75, 40, 50],
            (_, 2..=4) => [90, 95, 85, 45, 55],
            (_, 5..=20) => [100, 100, 95, 50, 60],
            _ => [90, 100, 95, 50, 60],
        };
        let (elroy_gain, house) = if mode == Mode::Turns { (0, 100) } else { (5, 40) };
        let scaled = |speed: u32| speed * difficulty.ghost_speed / 100;
        Self {
            player,
            player_in_fright,
            ghost: [0, 1, 2].map(|stage| scaled(ghost + stage * elroy_gain)),
            tunnel: scaled(tunnel),
            frightened: scaled(frightened),
            house,
            eyes: mode.full_speed(),
        }
    }

    pub(super) fn scaled(self, percent: u32) -> Self {
        let scaled = |speed: u32| speed * percent / 100;
        Self {
            player: scaled(self.player),
            player_in_fright: scaled(self.player_in_fright),
            ghost: self.ghost.map(scaled),
            tunnel: scaled(self.tunnel),
            frightened: scaled(self.frightened),
            ..self
        }
    }
}

/// The figures of one level on one maze. Times are in arcade ticks, and counts are scaled to the maze.
#[derive(Debug, Clone)]
pub(super) struct LevelRules {
    pub(super) speeds: Speeds,
    pub(super) fright_ticks: u32,
    /// Scatter and chase by turns, scatter first. After the last, chase lasts for good.
    pub(super) waves: [u32; 7],
    /// The dots left at Elroy's two stages.
    pub(super) elroy_dots: [u32; 2],
    /// The dots eaten when fruit appears.
    pub(super) fruit_dots: [u32; 2],
    /// The dots that the first four ghosts wait for, and then each further ghost.
    pub(super) own_dots: [u32; 5],
    /// After a death: the dots that free the second and the third ghost, and those that end this count.
    pub(super) shared_dots: [u32; 3],
    pub(super) idle_ticks: u32,
}

impl LevelRules {
    pub(super) fn new(level: u32, dots: u32, mode: Mode, difficulty: Difficulty) -> Self {
        let (_, elroy_dots, fright_seconds) = row(level);
        let scaled = |count: u32| scale(count, dots);
        let [third, fourth] = match level {
            ..=1 => [30, 60],
            2 => [0, 50],
            _ => [0, 0],
        };
        Self {
            speeds: Speeds::new(level, mode, difficulty),
            fright_ticks: fright_seconds * 60 * difficulty.fright_time / 100,
            waves: match level {
                ..=1 => [420, 1200, 420, 1200, 300, 1200, 300],
                2..=4 => [420, 1200, 420, 1200, 300, 61_994, 1],
                _ => [300, 1200, 300, 1200, 300, 62_234, 1],
            },
            elroy_dots: [elroy_dots, elroy_dots / 2].map(scaled),
            fruit_dots: [70, 170].map(scaled),
            own_dots: [0, 0, third, fourth, 30].map(scaled),
            shared_dots: [7, 17, 32].map(scaled),
            idle_ticks: if level < 5 { 240 } else { 180 },
        }
    }
}
