//! Work on several threads, with the results in order.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

/// Quick results travel in batches of about this much work: waking the consumer for each would cost more than they do.
const BATCH: Duration = Duration::from_millis(20);

/// Calls `work` for each of `0..count` on `jobs` threads, and `take` with the results in that order, up to its first error.
pub(super) fn map<T: Send, E>(
    count: u64,
    jobs: u64,
    work: impl Fn(u64) -> T + Sync,
    mut take: impl FnMut(T) -> Result<(), E>,
) -> Result<(), E> {
    if jobs.min(count) <= 1 {
        return (0..count).try_for_each(|index| take(work(index)));
    }
    let next = AtomicU64::new(0);
    thread::scope(|scope| {
        let (sender, batches) = mpsc::sync_channel(jobs as usize);
        for _ in 0..jobs.min(count) {
            let (sender, next, work) = (sender.clone(), &next, &work);
            scope.spawn(move || {
                let (mut batch, mut since) = (Vec::new(), Instant::now());
                for index in
                    std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|&i| i < count)
                {
                    batch.push((index, work(index)));
                    if since.elapsed() > BATCH {
                        sender.send(std::mem::take(&mut batch)).ok()?;
                        since = Instant::now();
                    }
                }
                sender.send(batch).ok()
            });
        }
        drop(sender);
        let (mut early, mut due) = (BTreeMap::new(), 0);
        for batch in batches {
            early.extend(batch);
            while let Some(result) = early.remove(&due) {
                take(result)?;
                due += 1;
            }
        }
        Ok(())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_come_in_order_even_when_the_first_is_slowest() {
        let slow_start = |index: u64| {
            thread::sleep(Duration::from_millis(if index == 0 { 60 } else { 1 }));
            index
        };
        let mut taken = Vec::new();
        let done = map(50, 3, slow_start, |index| {
            taken.push(index);
            Ok::<(), ()>(())
        });
        assert_eq!((done, taken), (Ok(()), (0..50).collect()));
    }

    #[test]
    fn an_error_stops_endless_work() {
        assert_eq!(
            map(u64::MAX, 2, |index| index, |index| if index < 9 { Ok(()) } else { Err(index) }),
            Err(9)
        );
    }
}
