//! Times are the thread's CPU time, which other work on the machine disturbs least.

use anyhow::Result;
use cpu_time::ThreadTime;

pub const ROUNDS: usize = 5;

/// The result of `work`, and its seconds.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = ThreadTime::now();
    let result = std::hint::black_box(work());
    (result, start.elapsed().as_secs_f64())
}

/// The least of each time that `round` takes, over a few rounds. Rivals share a round, so that they share its noise.
pub fn best_of<const N: usize>(mut round: impl FnMut() -> Result<[f64; N]>) -> Result<[f64; N]> {
    (0..ROUNDS).try_fold([f64::INFINITY; N], |best, _| {
        let times = round()?;
        Ok(std::array::from_fn(|rival| best[rival].min(times[rival])))
    })
}
