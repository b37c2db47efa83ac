//! A way in for the benchmarks and the fuzzer. It is no part of the API, and may change at any time.

pub(crate) mod class;
pub mod fuzz;
pub(crate) mod http;
mod load_test;
#[cfg(feature = "gui")]
pub(crate) mod loopback_class;
mod term;

use std::path::Path;

pub use class::{hand_ins, report_on};
pub use load_test::{Load, LoadTest, load_test};
pub use term::{TermTimes, make_term, time_term};

#[cfg(feature = "gui")]
pub use crate::app::{FrameTimes, screen_names};
use crate::content::generate::{Batch, BatchSpec, Drill, Grade};
use crate::content::{self, Draft, Library};
use crate::exercise::{Goal, Input, Run, Verdict};
use crate::notation;
use crate::play::{BoardRequest, FreeBoard, GameRecord};
use crate::progress::training::TrainingPlan;
use crate::progress::{Recorder, ScratchLog};
use crate::rules::{Color, Game, Move, Position, Reason};
use crate::search::mate::Solver;
use crate::search::mistake::Review;
use crate::search::{self, Level, Seed};
use crate::session::{Arrival, Session, SessionPlan};
use crate::store::{ProfileListing, Store};

/// Starts the tutor on the data folder `home`, and goes to a screen. `files` must hold a puzzle set
/// `set.toml`, and a folder `class` with hand-ins and their `assignment.toml`.
#[cfg(feature = "gui")]
pub fn time_frames(name: &str, home: &Path, files: &Path) -> FrameTimes {
    crate::app::time_frames(name, home, files, loopback_class::LoopbackClass::on_the_way)
}

/// Opens every profile in a folder, and counts the refusals that their progress holds.
pub fn count_refusals(folder: &Path) -> usize {
    let store = Store::open(folder);
    let refusals = |listing: &ProfileListing| {
        let profile = store.open_profile(&listing.name);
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
        self.0.apply(&Input::Move(mv.attempt())) != Verdict::Wrong
    }
}

/// The number of moves in the shortest mate, if that is no more than `most`.
pub fn shortest_mate(position: &Position, most: u32) -> Option<u32> {
    Some(Solver::default().shortest(position, most).ok()??.moves)
}

/// Whether there is a mate within so many moves. This stops at the first that it finds.
pub fn has_mate(position: &Position, moves: u32) -> bool {
    Solver::default().any_key(position, moves).is_ok_and(|key| key.is_some())
}

/// Reads and proves a set, as opening it does. Gives the number of its puzzles.
pub fn prove_set(text: &str) -> usize {
    content::check("set", text).map_or(0, |set| set.steps.len())
}

/// Pastes a game on the free board and asks about its last move. Gives the number of its plies.
pub fn examine_game(text: String) -> usize {
    let mut board = FreeBoard::default();
    board.apply(BoardRequest::Paste(text));
    board.apply(BoardRequest::AskLastMove);
    board.whole_game().plies().len()
}

/// The games of a PGN that can be reviewed.
pub fn games_in(pgn: &str) -> Vec<Game> {
    notation::records(pgn, 1).filter_map(|it| Some(GameRecord::read(&it).ok()?.game)).collect()
}

/// Reviews both sides' moves, and counts the mistakes.
pub fn review(game: &Game) -> usize {
    Color::ALL.iter().map(|&side| Review::of(game, side).moments.len()).sum()
}

/// The computer's move at its highest level.
pub fn strongest_reply(game: &Game) -> Option<Move> {
    search::reply(game, Level::Strong, Seed(1))
}

/// How many puzzles the app makes ahead.
pub const DRILLS_AHEAD: usize = crate::session::PUZZLES_AHEAD as usize;

/// The name of each drill at each level, with a function that makes its next puzzle.
pub fn drill_makers() -> impl Iterator<Item = (String, impl FnMut())> {
    let levels = Drill::all().flat_map(|drill| Grade::ALL.map(|grade| (drill, grade)));
    levels.map(|(drill, grade)| {
        let mut batch = Batch::new(BatchSpec { drill, grade: Some(grade), seed: Seed(1) });
        (format!("{drill} {grade}"), move || drop(std::hint::black_box(batch.puzzle_seed().make())))
    })
}

/// The name of each round that the app offers without a set, with a function that starts it from
/// a seed and gets its first puzzle ready to be drawn.
pub fn round_starters() -> impl Iterator<Item = (String, impl Fn(u64))> {
    let drills = Drill::MAIN.into_iter().chain(Library::PATTERNS.map(Drill::Pattern));
    let practice =
        drills.flat_map(|drill| Grade::ALL.map(|grade| TrainingPlan::Practice(drill, grade)));
    practice.chain([TrainingPlan::Mix, TrainingPlan::Sprint, TrainingPlan::Streak]).map(|plan| {
        (plan.title().english(), move |seed| {
            let mut log = ScratchLog::default();
            let mut session =
                Session::open(SessionPlan::Training(plan), Arrival::Chosen, Seed(seed), &mut log);
            session.settle(&mut log, |_| {});
            std::hint::black_box(session.run().expect("the round has no end"));
        })
    })
}

/// The most memory that a process has had so far, in bytes. Only Linux tells.
pub fn peak_memory_of(process: u32) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(1024 * line.trim_end_matches("kB").trim().parse::<u64>().ok()?)
}
