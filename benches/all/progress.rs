//! Opening a profile with 100,000 attempts, which must take under 0.3 s.

use chess_tutor::bench_support::count_refusals;

use crate::{inputs, timing};

const ATTEMPTS: usize = 100_000;

pub fn run() {
    let home = tempfile::tempdir().unwrap();
    inputs::write_log(home.path(), &inputs::lesson_log(ATTEMPTS));

    let time = timing::median(|| assert_eq!(count_refusals(home.path()), ATTEMPTS / 2));
    println!("opening a profile with {ATTEMPTS} attempts: {time:.0?}");
}
