//! A set, a log, a game and a class, each at a usual size, ten times that and a hundred times.
//! Time and memory must grow no faster than the size.
//!
//! Each measurement has a process of its own, so that its peak of memory is its own too.

use std::path::Path;
use std::process::{self, Command};
use std::time::Instant;
use std::{env, fs};

use chess_tutor::bench_support::{
    count_refusals, examine_game, peak_memory_of, prove_set, report_on,
};

use crate::inputs;

const RUNS: usize = 5;
const FILE: &str = "input";

struct Case {
    name: &'static str,
    usual: usize,
    write: fn(&Path, usize),
    /// Gives the size that it found.
    read: fn(&Path) -> usize,
}

const CASES: [Case; 4] = [
    Case {
        name: "puzzles in a set",
        usual: 200,
        write: |folder, size| fs::write(folder.join(FILE), inputs::set(size)).unwrap(),
        read: |folder| prove_set(&fs::read_to_string(folder.join(FILE)).unwrap()),
    },
    Case {
        name: "attempts in a log",
        usual: 10_000,
        write: |folder, size| inputs::write_log(folder, &inputs::lesson_log(size)),
        read: |folder| 2 * count_refusals(folder),
    },
    Case {
        name: "plies in a game",
        usual: 40,
        write: |folder, size| fs::write(folder.join(FILE), inputs::game(size)).unwrap(),
        read: |folder| examine_game(fs::read_to_string(folder.join(FILE)).unwrap()),
    },
    Case {
        name: "pupils in a class",
        usual: 25,
        write: inputs::write_class,
        read: |folder| report_on(folder).unwrap().0 / inputs::PUZZLES_A_PUPIL,
    },
];

/// The best of a few runs, and how much the first added to the peak of memory.
fn measure(case: &Case, size: usize, folder: &Path) {
    let run = || {
        let began = Instant::now();
        assert_eq!((case.read)(folder), size);
        began.elapsed()
    };
    let (before, first, after) =
        (peak_memory_of(process::id()), run(), peak_memory_of(process::id()));
    let megabytes =
        before.zip(after).map_or(f64::NAN, |(before, after)| (after - before) as f64 / 1e6);
    let best = (1..RUNS).map(|_| run()).fold(first, Ord::min);
    println!("{size:>9} {:<18}{best:>10.1?}{megabytes:>9.1} MB", case.name);
}

pub fn run(arguments: &[String]) {
    if let [name, size, folder] = arguments
        && let Some(case) = CASES.iter().find(|case| case.name == name)
    {
        return measure(case, size.parse().unwrap(), folder.as_ref());
    }
    for case in CASES {
        for size in [1, 10, 100].map(|times| times * case.usual) {
            let folder = tempfile::tempdir().unwrap();
            (case.write)(folder.path(), size);
            let mut child = Command::new(env::current_exe().unwrap());
            assert!(
                child
                    .args(["scale", case.name, &size.to_string()])
                    .arg(folder.path())
                    .status()
                    .unwrap()
                    .success()
            );
        }
    }
}
