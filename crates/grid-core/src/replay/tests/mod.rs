#[cfg(feature = "formats")]
mod file;
mod moves;
mod recording;

use super::*;
use crate::games::snake::Snake;
use crate::{Dir, Rng, Settings, generate};

/// A game of Snake that no key can lose.
fn endless_setup(side: i32) -> Setup {
    let rules = Settings::new().with("snake.self_collision", false).unwrap();
    Setup::new(generate::empty_board(side, side, false).unwrap(), u64::MAX).with_rules(rules)
}

/// Plays `ticks` random keys, and returns the checksum after each.
fn wander(recorder: &mut Recorder<Snake>, ticks: u64) -> Vec<u64> {
    let mut rng = Rng::new(ticks);
    let step = |_| {
        recorder.tick(Dir::ALL.get(rng.below(8) as usize).copied());
        recorder.game().checksum()
    };
    (0..ticks).map(step).collect()
}

fn recorded(ticks: u64) -> Replay {
    let mut recorder = Recorder::start(&endless_setup(12)).unwrap();
    wander(&mut recorder, ticks);
    recorder.replay()
}
