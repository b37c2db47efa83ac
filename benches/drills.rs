//! How long each drill takes to make a puzzle, and how long a learner waits for the next one.

use std::time::{Duration, Instant};

use chess_tutor::bench_support::{DRILLS_AHEAD, drill_makers};

const PUZZLES: usize = 200;
/// Nobody answers faster than this.
const THINKING: Duration = Duration::from_secs(1);

fn main() {
    println!("{PUZZLES} puzzles each. Milliseconds to make one (median, 99th percentile),");
    println!("and the 99th percentile of the wait after Next, with one answered a second.");
    for (name, mut make) in drill_makers() {
        let time = |_| {
            let start = Instant::now();
            make();
            start.elapsed()
        };
        let times: Vec<Duration> = (0..PUZZLES).map(time).collect();
        let waited = percentile(waits(&times), 99);
        let (median, slow) = (percentile(times.clone(), 50), percentile(times, 99));
        println!("{name:22} {median:8.1} {slow:8.1} {waited:8.1}");
    }
}

/// Replays the app's supply, which one thread keeps a few puzzles ahead. The first is not a wait after Next.
fn waits(times: &[Duration]) -> Vec<Duration> {
    let (mut ready, mut shown) = (Duration::ZERO, Vec::<Duration>::new());
    let mut waits = Vec::new();
    for (index, &time) in times.iter().enumerate() {
        let has_room = index.checked_sub(DRILLS_AHEAD).map_or(Duration::ZERO, |it| shown[it]);
        ready = ready.max(has_room) + time;
        let wanted = shown.last().map_or(ready, |&last| last + THINKING);
        waits.push(ready.saturating_sub(wanted));
        shown.push(ready.max(wanted));
    }
    waits
}

fn percentile(mut times: Vec<Duration>, percent: usize) -> f64 {
    times.sort();
    times[(times.len() * percent).div_ceil(100) - 1].as_secs_f64() * 1000.0
}
