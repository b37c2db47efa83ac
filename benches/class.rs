//! 300 pupils at once on a class server over loopback. It is killed and restarted half-way.

use std::path::Path;
use std::time::{Duration, Instant};

use chess_tutor::bench_support::rush;

const PUPILS: usize = 300;
const PUZZLES: usize = 10;

fn main() {
    let program = Path::new(env!("CARGO_BIN_EXE_chess-tutor"));
    for thought in [Duration::from_secs(1), Duration::ZERO] {
        let (folder, began) = (tempfile::tempdir().unwrap(), Instant::now());
        let rush = rush(program, folder.path(), PUPILS, PUZZLES, thought);
        assert_eq!((rush.lost_at_kill, rush.files, rush.exact), (0, PUPILS, PUPILS));
        let at = |percent: usize| rush.latencies[(rush.latencies.len() - 1) * percent / 100];
        println!("{PUPILS} pupils with {thought:?} for a move, in {:.1?}:", began.elapsed());
        println!("  {} posts and {} retries", rush.latencies.len(), rush.retries);
        println!("  latency: median {:.1?}, 99% {:.1?}, worst {:.1?}", at(50), at(99), at(100));
        rush.peak_memory.inspect(|bytes| println!("  peak memory: {} MB", bytes / 1_000_000));
        println!(
            "  {} of {} actions acknowledged at the kill",
            rush.acknowledged_at_kill, rush.actions
        );
    }
}
