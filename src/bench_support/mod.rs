//! A way in for the benchmarks and the fuzzer. This is not part of the API, and may change in any release.

mod class;
pub mod fuzz;

use std::path::Path;

pub use class::{hand_ins, report_on};

#[cfg(feature = "gui")]
pub use crate::app::{FrameTimes, screen_names, time_frames};
use crate::content::Draft;
use crate::content::generate::{Batch, Drill, Grade, Order};
use crate::exercise::{Goal, Input, Run, Verdict};
use crate::rules::{Game, Move, Reason};
use crate::search::{self, Level, Seed};
use crate::store::Store;

/// Opens every profile in a folder, and counts the refusals that their progress holds.
pub fn count_refusals(folder: &Path) -> usize {
    let store = Store::open(folder);
    let refusals = |name| {
        let profile = store.open_profile(name);
        Reason::ALL.iter().map(|&rule| profile.progress().rule(rule).broken).sum::<usize>()
    };
    store.profiles().iter().map(refusals).sum()
}

/// A mate puzzle that is waiting for its first move.
#[derive(Clone)]
pub struct MatePuzzle(Run);

impl MatePuzzle {
    /// Asks for mate within `moves` from the end of `game`.
    pub fn new(game: &Game, moves: u32) -> Self {
        let exercise = Draft::forced(game, &[Goal::Mate], moves).exercise();
        Self(Run::new(exercise.expect("the draft is well formed")))
    }

    /// Judges a move as the app does, with the reply or the refutation.
    pub fn accepts(&mut self, mv: Move) -> bool {
        self.0.apply(&Input::Move(mv.attempt())) != Verdict::Missed
    }
}

/// The computer's move at its highest level.
pub fn strongest_reply(game: &Game) -> Option<Move> {
    search::reply(game, Level::Strong, Seed(1))
}

/// How many puzzles the app makes ahead.
pub const DRILLS_AHEAD: usize = crate::progress::training::PUZZLES_AHEAD;

/// The name of each drill at each level, with a function that makes its next puzzle.
pub fn drill_makers() -> impl Iterator<Item = (String, impl FnMut())> {
    let levels = Drill::MAIN.into_iter().flat_map(|drill| Grade::ALL.map(|grade| (drill, grade)));
    levels.map(|(drill, grade)| {
        let mut batch = Batch::new(Order { drill, grade: Some(grade), seed: Seed(1) });
        (format!("{drill} {grade}"), move || drop(std::hint::black_box(batch.ticket().make())))
    })
}
