//! The shapes that a voice can have.

use std::f32::consts::{PI, TAU};
use std::sync::OnceLock;

use grid_core::Rng;
use serde::Deserialize;

const TABLE: usize = 1024;
/// With so few, a wave has no sharp edge to sound harsh, or to alias below 1.5 kHz.
const HARMONICS: u8 = 15;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Wave {
    Sine,
    Triangle,
    Square,
    /// High for a quarter of the time, and so thinner than a square.
    Pulse,
    Saw,
    Chime,
    /// Its pitch is about where its hiss falls off.
    Noise,
}

/// One turn of a wave, from -1 to 1.
pub(super) struct Table([f32; TABLE]);

impl Table {
    /// The value after `phase` turns.
    pub(super) fn at(&self, phase: f32) -> f32 {
        let place = phase * TABLE as f32;
        let index = place as usize;
        let (before, after) = (self.0[index % TABLE], self.0[(index + 1) % TABLE]);
        before + (after - before) * (place - index as f32)
    }
}

impl Wave {
    pub(super) fn table(self) -> &'static Table {
        static TABLES: [OnceLock<Box<Table>>; 7] = [const { OnceLock::new() }; 7];
        TABLES[self as usize].get_or_init(|| {
            let mut rng = Rng::new(1);
            let values: [f32; TABLE] = std::array::from_fn(|index| match self {
                Self::Noise => rng.below(2001) as f32 - 1000.0,
                _ => (1..=HARMONICS).map(|it| self.harmonic(it, index as f32 / TABLE as f32)).sum(),
            });
            let peak = values.iter().fold(0.0, |peak, value| value.abs().max(peak));
            Box::new(Table(values.map(|value| value / peak)))
        })
    }

    /// The turns of its table in one cycle of its pitch.
    pub(super) fn turns_a_cycle(self) -> f32 {
        if self == Self::Noise { 2.0 / TABLE as f32 } else { 1.0 }
    }

    fn harmonic(self, number: u8, phase: f32) -> f32 {
        let n = f32::from(number);
        let (sine, cosine) = (TAU * n * phase).sin_cos();
        let taper = (PI / 2.0 * (n - 1.0) / f32::from(HARMONICS)).cos();
        taper
            * match (self, number) {
                (Self::Sine | Self::Chime, 1) => sine,
                (Self::Chime, 2 | 4) => sine / (n + 1.0),
                (Self::Triangle, _) if number % 2 == 1 => cosine / (n * n),
                (Self::Square, _) if number % 2 == 1 => sine / n,
                (Self::Pulse, _) => cosine * (PI * n / 4.0).sin() / n,
                (Self::Saw, _) => sine / n,
                _ => 0.0,
            }
    }
}
