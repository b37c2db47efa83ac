//! The layout of one frame, which must take under 2 ms on every screen, even with a set of 10,000
//! puzzles, a class of 1,000 and a log of 100,000 attempts.
//!
//! Arguments choose screens by their names.

use std::fs;
use std::time::Duration;

use chess_tutor::bench_support::{FrameTimes, screen_names, time_frames};

use crate::inputs::{self, home_with, long_log};

const PUPILS: usize = 1_000;
const TARGET: Duration = Duration::from_millis(2);

pub fn run(wanted: &[String]) {
    let ms = |time: Duration| time.as_secs_f64() * 1e3;
    let files = tempfile::tempdir().unwrap();

    // Before anything else, while the course and the messages are still to be read.
    let start = time_frames("course", home_with(None).path(), files.path()).start;
    println!("first frame of a new learner: {:.1} ms", ms(start));
    let log = long_log();
    let start = time_frames("course", home_with(Some(&log)).path(), files.path()).start;
    println!("first frame with the long log: {:.1} ms\n", ms(start));

    fs::write(files.path().join("set.toml"), inputs::set(inputs::LARGE_SET)).unwrap();
    inputs::write_class(&files.path().join("class"), PUPILS);
    println!("{:<22}{:>10}{:>10}{:>10}", "ms", "median", "worst", "arrival");
    for name in
        screen_names().filter(|name| wanted.is_empty() || wanted.iter().any(|it| it == name))
    {
        let FrameTimes { arrival, at_rest, .. } =
            time_frames(name, home_with(Some(&log)).path(), files.path());
        let (median, worst) = (at_rest[at_rest.len() / 2], at_rest[at_rest.len() - 1]);
        let verdict = if median > TARGET { "  too slow" } else { "" };
        println!("{name:<22}{:>10.2}{:>10.2}{:>10.2}{verdict}", ms(median), ms(worst), ms(arrival));
    }
}
