//! Timing a piece of work, and summing many times up.

use std::hint::black_box;
use std::time::{Duration, Instant};

const SAMPLES: usize = 15;
/// Quick work is repeated for about so long in each sample, so that reading the clock costs nothing.
const MIN_SAMPLE: Duration = Duration::from_millis(50);

pub fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

/// How long the work takes once caches are warm.
pub fn median<T>(mut work: impl FnMut() -> T) -> Duration {
    let mut sample = |repeats: u32| timed(|| (0..repeats).for_each(|_| _ = black_box(work())));
    let mut repeats = 1;
    while sample(repeats) < MIN_SAMPLE {
        repeats *= 2;
    }
    percentile(&[(); SAMPLES].map(|()| sample(repeats) / repeats), 50)
}

fn percentile(times: &[Duration], percent: usize) -> Duration {
    *times.to_vec().select_nth_unstable((times.len() - 1) * percent / 100).1
}

pub fn spread(times: &[Duration]) -> String {
    let [median, rare, worst] = [50, 99, 100].map(|percent| percentile(times, percent));
    format!("median {median:.2?}, 99% {rare:.2?}, worst {worst:.2?}")
}
