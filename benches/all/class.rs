//! 300 pupils with a term of 40 assignments behind them: the term's view, the live report, and all
//! of them at once on a class server over loopback, which is killed and restarted half-way.

use std::path::Path;
use std::time::{Duration, Instant};

use chess_tutor::bench_support::{Load, TermTimes, load_test, make_term, time_term};

use crate::timing::spread;

const PUPILS: usize = 300;
const ASSIGNMENTS: usize = 40;
const PUZZLES: usize = 10;
/// So many of the teacher's pages are open, and each asks again as often as a real one.
const READERS: usize = 16;

pub fn run() {
    let (program, folder) =
        (Path::new(env!("CARGO_BIN_EXE_chess-tutor")), tempfile::tempdir().unwrap());
    make_term(folder.path(), PUPILS, ASSIGNMENTS, PUZZLES);
    let TermTimes { reading, first_term, next_term, live_reports, solved } =
        time_term(folder.path());
    assert_eq!(solved, PUPILS * ASSIGNMENTS * PUZZLES);
    println!("The term of {PUPILS} pupils and {ASSIGNMENTS} assignments:");
    println!(
        "  reading it {reading:.1?}, marking it {first_term:.1?}, and again after new work {next_term:.1?}"
    );
    println!("  from an action to the report: {}", spread(&live_reports));

    for (thought, puzzles) in [(Duration::from_secs(1), PUZZLES), (Duration::ZERO, PUZZLES - 1)] {
        let began = Instant::now();
        let test = load_test(
            program,
            folder.path(),
            Load { pupils: PUPILS, puzzles, thought, readers: READERS },
        );
        assert_eq!((test.lost_at_kill, test.files, test.exact), (0, PUPILS, PUPILS));
        println!("{PUPILS} pupils with {thought:?} for a move, in {:.1?}:", began.elapsed());
        println!(
            "  {} posts, {} retries and {} reports",
            test.latencies.len(),
            test.retries,
            test.reports
        );
        println!("  latency: {}", spread(&test.latencies));
        println!("  restart: {:.1?}", test.restart);
        test.peak_memory.inspect(|bytes| println!("  peak memory: {} MB", bytes / 1_000_000));
        test.idle_share
            .inspect(|share| println!("  idle afterwards: {:.2}% of a core", share * 100.0));
        println!(
            "  {} of {} actions acknowledged at the kill",
            test.acknowledged_at_kill, test.actions
        );
    }
}
