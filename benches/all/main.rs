//! The benchmarks. `cargo bench -- NAME` runs one, and `cargo bench` runs them all.
//!
//! They are one program, since each program takes minutes to link.

mod class;
mod drills;
#[cfg(feature = "gui")]
mod frames;
mod import;
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
mod inputs;
mod mates;
mod progress;
mod puzzles;
mod report;
mod review;
mod rules;
mod scale;
#[cfg(all(target_os = "linux", feature = "gui"))]
mod start;
mod timing;

use std::env;
use std::process::ExitCode;

/// It is given the arguments that follow its name.
type Benchmark = fn(&[String]);

const BENCHMARKS: &[(&str, Benchmark)] = &[
    ("class", |_| class::run()),
    ("drills", drills::run),
    #[cfg(feature = "gui")]
    ("frames", frames::run),
    ("import", |_| import::run()),
    ("mates", |_| mates::run()),
    ("progress", |_| progress::run()),
    ("puzzles", |_| puzzles::run()),
    ("report", |_| report::run()),
    ("review", |_| review::run()),
    ("rules", |_| rules::run()),
    ("scale", scale::run),
    #[cfg(all(target_os = "linux", feature = "gui"))]
    ("start", start::run),
];

fn main() -> ExitCode {
    // Cargo adds `--bench`.
    let words: Vec<String> = env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    let Some((wanted, arguments)) = words.split_first() else {
        for (name, run) in BENCHMARKS {
            println!("\n{name}");
            run(&[]);
        }
        return ExitCode::SUCCESS;
    };
    let Some((_, run)) = BENCHMARKS.iter().find(|(name, _)| name == wanted) else {
        let names: Vec<_> = BENCHMARKS.iter().map(|(name, _)| *name).collect();
        eprintln!("There is no benchmark called {wanted}. There are: {}.", names.join(", "));
        return ExitCode::FAILURE;
    };
    run(arguments);
    ExitCode::SUCCESS
}
