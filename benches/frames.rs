//! The layout of one frame, which must take under 2 ms on every screen, even with a set of 10,000
//! puzzles, a class of 1,000 and a log of 100,000 attempts.
//!
//! Arguments choose screens by their names.

mod inputs;

use std::fmt::Write;
use std::fs;
use std::time::Duration;

use chess_tutor::bench_support::{FrameTimes, screen_names, time_frames};

const PUZZLES: usize = 10_000;
const PUPILS: usize = 1_000;
const ATTEMPTS: usize = 100_000;
const TARGET: Duration = Duration::from_millis(2);

/// Half of the large set is solved, and the rest is mixed practice. Every other puzzle is missed, and due.
fn long_log() -> String {
    let mut log = String::from(inputs::LOG_HEADER);
    for number in 0..ATTEMPTS {
        let (mode, round) = if number < PUZZLES { ("set", "large") } else { ("mix", "mix") };
        let place =
            format!(r#""place":"puzzle","mode":"{mode}","round":"{round}","puzzle":"p{number}""#);
        let events = [
            format!(
                r#""posed","rating":600,"themes":["mate-in-1"],"written":{:?}"#,
                inputs::puzzle(number)
            ),
            [r#""solved","answer":"a1a8""#, r#""missed","answer":"a1a7""#][number % 2].to_owned(),
        ];
        for (event, serial) in events.iter().zip(2 * number as u64..) {
            let at = 1_700_000_000_000 + 5_000 * serial;
            writeln!(log, r#"{{"id":"{:016x}-{serial}","at":{at},{place},"event":{event}}}"#, 1)
                .unwrap();
        }
    }
    log
}

fn home_with(log: Option<&str>) -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    if let Some(log) = log {
        inputs::write_log(home.path(), log);
    }
    home
}

fn main() {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    let ms = |time: Duration| time.as_secs_f64() * 1e3;
    let files = tempfile::tempdir().unwrap();

    // Before anything else, while the course and the messages are still to be read.
    let start = time_frames("course", home_with(None).path(), files.path()).start;
    println!("first frame of a new learner: {:.1} ms", ms(start));
    let log = long_log();
    let start = time_frames("course", home_with(Some(&log)).path(), files.path()).start;
    println!("first frame with the long log: {:.1} ms\n", ms(start));

    fs::write(files.path().join("set.toml"), inputs::set(PUZZLES)).unwrap();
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
