//! Reporting on 1,000 hand-ins of 50 puzzles, from their files to the page, which must take under 2 s.

use std::fs;

use chess_tutor::bench_support::{hand_ins, report_on};
use criterion::Criterion;

const PUPILS: usize = 1_000;
const PUZZLES: usize = 50;

fn main() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in hand_ins(PUPILS, PUZZLES) {
        fs::write(folder.path().join(name), text).unwrap();
    }

    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    criterion.bench_function("report on 1,000 hand-ins of 50 puzzles", |bencher| {
        bencher.iter(|| assert_eq!(report_on(folder.path()).unwrap().0, PUPILS * PUZZLES));
    });
    criterion.final_summary();
}
