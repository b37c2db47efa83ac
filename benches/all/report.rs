//! Reporting on 1,000 hand-ins of 50 puzzles, from their files to the page, which must take under 2 s.

use chess_tutor::bench_support::report_on;

use crate::{inputs, timing};

const PUPILS: usize = 1_000;

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    inputs::write_class(folder.path(), PUPILS);

    let solved = PUPILS * inputs::PUZZLES_A_PUPIL;
    let time = timing::median(|| assert_eq!(report_on(folder.path()).unwrap().0, solved));
    println!("a report on {PUPILS} hand-ins: {time:.0?}");
}
