//! Every legal move of an exercise is tried, and Stockfish checks the mark that it gets.

mod pawn_endings;
mod review;
mod stockfish;
mod threats;

use std::sync::Arc;

use stockfish::{Opinion, Stockfish};

use super::generate::{Batch, BatchSpec, Drill, Grade};
use super::{Course, Draft, Library, placement};
use crate::exercise::{Exercise, Goal, Input, Marking, Run, Task, Verdict};
use crate::notation::fen;
use crate::search::Seed;
use crate::search::assess::MATE_HORIZON;
use crate::testing::{game, is_full_run};

const WON: Opinion = Opinion::Centipawns(200);
const LOST: Opinion = Opinion::Centipawns(-200);

struct Audit {
    judge: Stockfish,
    mark: fn(&mut Run, &Input) -> Verdict,
    exercises: usize,
    moves: usize,
    faults: Vec<String>,
    /// Turns in a drill at which a move that is marked wrong looks as good as those that pass.
    close_calls: Vec<String>,
}

impl Audit {
    fn new(mark: fn(&mut Run, &Input) -> Verdict) -> Self {
        let (exercises, moves, faults, close_calls) = Default::default();
        Self { judge: Stockfish::start(), mark, exercises, moves, faults, close_calls }
    }

    /// Stockfish has no opinion of solo play, or of a board without kings.
    fn exercise(&mut self, exercise: &Arc<Exercise>) {
        let is_by_moves =
            matches!(exercise.task, Task::Forced(_) | Task::Line(_) | Task::Refused(_));
        let run = Run::new(Arc::clone(exercise));
        let game = run.game();
        if game.is_solo() || game.position().is_teaching_board() {
            return;
        }
        match exercise.task {
            _ if is_by_moves => self.turn(&run),
            Task::Click(_) if run.traits().has_turns => self.threat(&run),
            Task::Play(_) if !exercise.for_teachers().needs_an_opponent() => self.pawn_ending(run),
            _ => return,
        }
        self.exercises += 1;
    }

    /// Tries every move here, and goes on from each that is accepted and is not the last.
    fn turn(&mut self, run: &Run) {
        let position = *run.game().position();
        let (mut missed, mut passed) = (Vec::new(), Vec::new());
        for mv in position.legal_moves() {
            let mut next = run.clone();
            self.moves += 1;
            match (self.mark)(&mut next, &Input::Move(mv.attempt())) {
                Verdict::Refused(_) => {}
                Verdict::Wrong => missed.push(mv),
                _ if position.after(mv).is_checkmate() => {}
                verdict => {
                    passed.push((mv, self.judge.best_of(&position, &[mv]).1));
                    if verdict == Verdict::Continue && next.game() != run.game() {
                        self.turn(&next);
                    }
                }
            }
        }
        let place = format!("{} at {}", run.exercise().id, fen(&position));
        let best_missed = (!missed.is_empty()).then(|| self.judge.best_of(&position, &missed));
        if let Some((mv, Opinion::MatesIn(moves @ ..=MATE_HORIZON))) = &best_missed {
            self.faults.push(format!("{place}: {mv} mates in {moves}, and is marked wrong"));
        }
        if let Some(((mv, other), Opinion::Centipawns(own))) =
            best_missed.as_ref().zip(passed.iter().map(|it| it.1).max())
            && run.exercise().rating.is_some()
            && *other >= Opinion::Centipawns(own - 50)
        {
            self.close_calls.push(format!("{place}: {mv} is worth {other:?}, against {own}"));
        }
        let best = passed.iter().map(|it| it.1).chain(best_missed.map(|it| it.1)).max();
        for (mv, opinion) in passed {
            if opinion == Opinion::Mated || (opinion <= LOST && best >= Some(WON)) {
                self.faults.push(format!("{place}: {mv} is accepted, and loses ({opinion:?})"));
            }
        }
    }
}

fn audit(name: &str, exercises: impl Iterator<Item = Arc<Exercise>>) {
    let mut audit = Audit::new(Run::apply);
    exercises.for_each(|exercise| audit.exercise(&exercise));
    let Audit { exercises, moves, faults, close_calls, .. } = &audit;
    println!("{name}: {exercises} exercises, {moves} moves, {} wrong marks", faults.len());
    println!("{} close calls\n{}", close_calls.len(), close_calls.join("\n"));
    assert!(*exercises > 0 && faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
#[ignore = "needs Stockfish"]
fn stockfish_agrees_with_the_marks_in_the_lessons() {
    let course = Course::built_in();
    let lessons = course.lessons().filter(|it| !course.is_after_certificate(&it.id));
    let lessons = lessons.cloned().chain(placement::test());
    let steps = lessons.flat_map(|lesson| lesson.steps.clone());
    audit("lessons", steps.step_by(if is_full_run() { 1 } else { 7 }));
}

#[test]
#[ignore = "needs Stockfish"]
fn stockfish_agrees_with_the_marks_in_the_sets() {
    let sets = Library::sets().iter().filter(|set| !LATER_DRILLS.contains(&set.drill));
    let puzzles = sets.flat_map(|set| set.open().unwrap().steps.clone());
    audit("sets", puzzles.step_by(if is_full_run() { 1 } else { 17 }));
}

/// The drills of the chapters after the certificate, but for the fork.
const LATER_DRILLS: [Drill; 7] = [
    Drill::FindThreat,
    Drill::SavePiece,
    Drill::StopMate,
    Drill::Pin,
    Drill::Skewer,
    Drill::DiscoveredAttack,
    Drill::PawnEnding,
];

#[test]
#[ignore = "needs Stockfish"]
fn stockfish_agrees_with_every_mark_after_the_certificate() {
    let course = Course::built_in();
    let lessons = course.lessons().filter(|it| course.is_after_certificate(&it.id));
    audit("later lessons", lessons.flat_map(|lesson| lesson.steps.clone()));
}

#[test]
#[ignore = "needs Stockfish"]
fn stockfish_agrees_with_the_marks_in_the_later_drills() {
    for drill in LATER_DRILLS {
        let sets = Library::sets().iter().filter(|set| set.drill == drill);
        let built_in = sets.flat_map(|set| set.open().unwrap().steps.clone());
        let (step, count) = if is_full_run() { (1, 12) } else { (30, 1) };
        audit(&drill.to_string(), built_in.step_by(step).chain(fresh([drill].into_iter(), count)));
    }
}

fn fresh(drills: impl Iterator<Item = Drill>, count: usize) -> impl Iterator<Item = Arc<Exercise>> {
    let levels = drills.flat_map(|drill| Grade::ALL.map(|grade| (drill, grade)));
    levels.flat_map(move |(drill, grade)| {
        let mut batch = Batch::new(BatchSpec { drill, grade: Some(grade), seed: Seed(11) });
        (0..count).map(move |_| batch.puzzle_seed().make().exercise)
    })
}

#[test]
#[ignore = "needs Stockfish"]
fn stockfish_agrees_with_the_marks_in_fresh_puzzles() {
    let drills = Drill::MAIN.into_iter().filter(|drill| drill.is_solved_by_moves());
    let drills = drills.filter(|drill| !LATER_DRILLS.contains(drill));
    audit("fresh puzzles", fresh(drills, if is_full_run() { 48 } else { 1 }));
}

#[test]
#[ignore = "needs Stockfish"]
fn stockfish_agrees_with_the_marks_in_fresh_named_mates() {
    let drills = Drill::all().filter(|drill| matches!(drill, Drill::Pattern(_)));
    let (step, count) = if is_full_run() { (1, 10) } else { (3, 1) };
    audit("fresh named mates", fresh(drills.step_by(step), count));
}

#[test]
#[ignore = "needs Stockfish"]
fn stockfish_catches_marks_that_are_given_by_the_letter() {
    for (board, fault) in [
        ("6k1/7p/pr6/3Rb3/P3n3/8/5PPP/Q5K1 w", "a1e5 is accepted, and loses"),
        ("1r4k1/5ppp/8/n7/8/2B5/4R3/4R1K1 w", "e2e8 mates in 2, and is marked wrong"),
    ] {
        let draft = Draft::forced(&game(board, ""), &[Goal::Capture(None), Goal::Win(3)], 1);
        let mut audit = Audit::new(|run, input| run.apply_marking(input, Marking::ByTheLetter));
        audit.exercise(&draft.proved().unwrap());
        assert!(audit.faults.iter().any(|it| it.contains(fault)), "{:?}", audit.faults);
    }
}
