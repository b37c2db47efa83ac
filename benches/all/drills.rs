//! How long each drill takes to make a puzzle, and how long a learner waits for the next one.
//!
//! An argument chooses drills by part of their name.

use std::time::Duration;

use chess_tutor::bench_support::{DRILLS_AHEAD, drill_makers, round_starters};

use crate::timing::timed;

const PUZZLES: usize = 24;
const STARTS: u64 = 20;
/// Nobody answers faster than this.
const THINKING: Duration = Duration::from_secs(1);

pub fn run(arguments: &[String]) {
    let wanted = arguments.first().map_or("", String::as_str);
    let starts = round_starters().flat_map(|(name, start)| {
        (0..STARTS).map(move |seed| (timed(|| start(seed)), name.clone()))
    });
    let (slowest, name) = starts.max().unwrap();
    println!("The slowest first puzzle of any round took {slowest:.1?} ({name}).\n");

    println!("{PUZZLES} puzzles each. Milliseconds to make one (mean, slowest),");
    println!("and the longest wait after Next, with one answered a second.");
    for (name, mut make) in drill_makers().filter(|(name, _)| name.contains(wanted)) {
        let times: Vec<Duration> = (0..PUZZLES).map(|_| timed(&mut make)).collect();
        let mean = times.iter().sum::<Duration>() / PUZZLES as u32;
        let figures = [Some(mean), times.iter().copied().max(), waits(&times).into_iter().max()];
        let [mean, slowest, waited] = figures.map(|it| it.unwrap().as_secs_f64() * 1000.0);
        println!("{name:36} {mean:8.1} {slowest:8.1} {waited:8.1}");
    }
}

/// Replays the app's queue, which one thread keeps a few puzzles ahead. The first is not a wait after Next.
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
