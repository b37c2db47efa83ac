//! The layout of one frame, which must take under 2 ms on every screen, even with a set of 10,000
//! puzzles, a class of 1,000 and a log of 100,000 attempts.
//!
//! Arguments choose screens by their names. `SHRINK=10` makes all the data ten times smaller.

use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::time::Duration;

use chess_tutor::bench_support::{FrameTimes, hand_ins, screen_names, time_frames};

const PUZZLES: usize = 10_000;
const PUPILS: usize = 1_000;
const PUZZLES_A_PUPIL: usize = 50;
const ATTEMPTS: usize = 100_000;
const TARGET: Duration = Duration::from_millis(2);

fn puzzle(number: usize) -> String {
    format!("id = 'p{number}'\nkind = 'move'\nboard = '6k1/5ppp/8/8/8/8/8/R3K3 w'\ngoal = 'mate'\n")
}

fn write_files(folder: &Path, shrink: usize) {
    let puzzles: String =
        (0..PUZZLES / shrink).map(|it| format!("[[puzzle]]\n{}", puzzle(it))).collect();
    let set = format!("format = 1\nid = 'large'\ntitle = 'Large'\n{puzzles}");
    fs::write(folder.join("set.toml"), set).unwrap();

    let class = folder.join("class");
    fs::create_dir(&class).unwrap();
    let mut files = hand_ins(PUPILS / shrink, PUZZLES_A_PUPIL);
    files[0].0 = "assignment.toml".into();
    for (name, text) in files {
        fs::write(class.join(name), text).unwrap();
    }
}

/// Half of the large set is solved, and the rest is mixed practice. Every other puzzle is missed, and due.
fn long_log(shrink: usize) -> String {
    let mut log = String::from("{\"chess-tutor\":\"progress\",\"format\":1,\"name\":\"Pupil\"}\n");
    for number in 0..ATTEMPTS / shrink {
        let (mode, round) =
            if number < PUZZLES / shrink { ("set", "large") } else { ("mix", "mix") };
        let place =
            format!(r#""place":"puzzle","mode":"{mode}","round":"{round}","puzzle":"p{number}""#);
        let events = [
            format!(
                r#""posed","rating":600,"themes":["mate-in-1"],"written":{:?}"#,
                puzzle(number)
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
        fs::create_dir(home.path().join("profiles")).unwrap();
        fs::write(home.path().join("profiles/pupil.jsonl"), log).unwrap();
    }
    home
}

fn main() {
    let shrink = std::env::var("SHRINK").map_or(1, |it| it.parse().expect("SHRINK is a number"));
    let wanted: Vec<_> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    let ms = |time: Duration| time.as_secs_f64() * 1e3;
    let files = tempfile::tempdir().unwrap();

    // Before anything else, while the course and the messages are still to be read.
    let start = time_frames("course", home_with(None).path(), files.path()).start;
    println!("first frame of a new learner: {:.1} ms", ms(start));
    let log = long_log(shrink);
    let start = time_frames("course", home_with(Some(&log)).path(), files.path()).start;
    println!("first frame with the long log: {:.1} ms\n", ms(start));

    write_files(files.path(), shrink);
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
