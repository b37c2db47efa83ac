//! Reporting on 1,000 hand-ins of 50 puzzles, from their files to the page, which must take under 2 s.

mod inputs;

use chess_tutor::bench_support::report_on;
use criterion::Criterion;

const PUPILS: usize = 1_000;

fn main() {
    let folder = tempfile::tempdir().unwrap();
    inputs::write_class(folder.path(), PUPILS);

    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    criterion.bench_function("report on 1,000 hand-ins of 50 puzzles", |bencher| {
        bencher.iter(|| {
            assert_eq!(report_on(folder.path()).unwrap().0, PUPILS * inputs::PUZZLES_A_PUPIL)
        });
    });
    criterion.final_summary();
}
