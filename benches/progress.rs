//! Opening a profile with 100,000 attempts, which must take under 0.3 s.

mod inputs;

use chess_tutor::bench_support::count_refusals;
use criterion::Criterion;

const ATTEMPTS: usize = 100_000;

fn main() {
    let home = tempfile::tempdir().unwrap();
    inputs::write_log(home.path(), &inputs::lesson_log(ATTEMPTS));

    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    criterion.bench_function("open a profile with 100,000 attempts", |bencher| {
        bencher.iter(|| assert_eq!(count_refusals(home.path()), ATTEMPTS / 2));
    });
    criterion.final_summary();
}
