//! `chess-tutor generate`.

use std::io::Write;
use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use clap::Args;
use indicatif::ProgressBar;

use super::CliError;
use super::output::Output;
use crate::content::generate::{Batch, BatchSpec, Drill, Grade, PuzzleSeed};
use crate::content::{Draft, Puzzle};
use crate::exercise::keys::closest;
use crate::search::Seed;

/// More would make a file too large to open.
const MAX_PUZZLES: u32 = 20_000;

/// After so many repeats in a row, the drill has no new position left to give.
const MAX_REPEATS: usize = 1_000;

#[derive(Debug, Args)]
pub(super) struct Generate {
    /// The kind of puzzle
    ///
    /// move-rook, move-bishop, move-queen, move-king, move-knight, move-pawn, give-check,
    /// spot, spot-mate, spot-stalemate, mate-in-1, mate-in-2, mate-in-3, avoid-stalemate,
    /// force-stalemate, escape-check, legal-or-not, can-castle, en-passant, promote, squares,
    /// hanging-piece, find-threat, save-piece, stop-mate, fork, pin, skewer, discovered-attack,
    /// pawn-ending; a mating pattern such as back-rank; or one rule, such as rule-pinned
    #[arg(value_parser = drill)]
    drill: Drill,
    /// How many puzzles
    #[arg(long, default_value_t = 12, value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_PUZZLES)))]
    count: u32,
    /// The same seed gives the same puzzles [default: a random one, which the set's id records]
    #[arg(long)]
    seed: Option<u64>,
    /// From 1, the easiest, to 5 [default: a mix]
    #[arg(long, value_name = "1-5", value_parser = grade)]
    level: Option<Grade>,
    #[command(flatten)]
    output: Output,
}

fn drill(name: &str) -> Result<Drill, String> {
    name.parse().map_err(|_| {
        let names: Vec<String> = Drill::all().map(|drill| drill.to_string()).collect();
        match closest(name, &names) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => format!("the drills are: {}", names.join(", ")),
        }
    })
}

fn grade(text: &str) -> Result<Grade, &'static str> {
    text.parse().ok().and_then(Grade::new).ok_or("a level is a number from 1 to 5")
}

pub(super) fn run(arguments: &Generate, out: &mut impl Write) -> Result<(), CliError> {
    arguments.output.check()?;
    let seed = Seed(arguments.seed.unwrap_or_else(|| fastrand::u32(..).into()));
    let spec = BatchSpec { drill: arguments.drill, grade: arguments.level, seed };
    let bar = ProgressBar::new(arguments.count.into());
    let puzzles = on_all_cores(spec, arguments.count as usize, &bar);
    bar.finish_and_clear();
    if puzzles.len() < arguments.count as usize {
        let found = puzzles.len();
        let cause = format!("this drill ran out of new positions after {found}; lower --count");
        return Err(CliError::Input(cause));
    }
    arguments.output.write(spec.set(puzzles).to_toml().as_bytes(), out)
}

/// `count` puzzles, or fewer if the drill runs out of positions.
pub(super) fn on_all_cores(spec: BatchSpec, count: usize, bar: &ProgressBar) -> Vec<Draft> {
    let mut batch = Batch::new(spec);
    let (mut drafts, mut repeats) = (Vec::new(), 0);
    while drafts.len() < count && repeats < MAX_REPEATS {
        let puzzle_seeds: Vec<PuzzleSeed> =
            (drafts.len()..count).map(|_| batch.puzzle_seed()).collect();
        for puzzle in make_all(&puzzle_seeds, bar) {
            if batch.accept(&puzzle) {
                drafts.push(puzzle.draft);
                repeats = 0;
            } else {
                bar.dec(1);
                repeats += 1;
            }
        }
    }
    drafts
}

/// The puzzles, in the order of their seeds.
fn make_all(puzzle_seeds: &[PuzzleSeed], bar: &ProgressBar) -> Vec<Puzzle> {
    let next = AtomicUsize::new(0);
    let work = || {
        let take = || {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let puzzle = puzzle_seeds.get(index)?.make();
            bar.inc(1);
            Some((index, puzzle))
        };
        std::iter::from_fn(take).collect::<Vec<_>>()
    };
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let mut made: Vec<(usize, Puzzle)> = thread::scope(|scope| {
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        workers.into_iter().flat_map(|it| it.join().expect("a worker does not panic")).collect()
    });
    made.sort_by_key(|&(index, _)| index);
    made.into_iter().map(|(_, puzzle)| puzzle).collect()
}
