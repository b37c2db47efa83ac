//! A large class for the benchmarks of the report and the server.

use std::path::Path;
use std::sync::Arc;

use fastrand::Rng;
use jiff::tz::TimeZone;

use crate::classroom::{Assignment, AssignmentSpec, ClassReport, HandIn, Submissions};
use crate::content::{Course, SetDraft};
use crate::exercise::{Id, Input, Run, Task};
use crate::explain::Locale;
use crate::progress::{LearnerId, ProfileName, Time};
use crate::rules::{Attempt, Square};
use crate::session::{Command, RunRequest, SessionPlan, SimulatedLearner};
use crate::store::collect;

/// The course's last puzzles with a goal to reach.
pub(crate) fn homework(puzzles: usize) -> Arc<Assignment> {
    homework_from(0, puzzles)
}

/// The same after so many, going round the course again if need be.
pub(super) fn homework_from(skipped: usize, puzzles: usize) -> Arc<Assignment> {
    let drafts = Course::built_in().lessons().flat_map(|it| SetDraft::of(it).steps);
    let has_goal = |task: &Task| matches!(task, Task::Forced(_));
    let pool: Vec<_> =
        drafts.filter(|it| it.exercise().is_ok_and(|it| has_goal(&it.task))).collect();
    let chosen = pool.into_iter().rev().cycle().skip(skipped).take(puzzles).enumerate();
    let chosen = chosen.map(|(index, draft)| draft.with("id", format!("puzzle-{index}")));
    let parts = vec![SetDraft::new(Id::from("set"), "Set", chosen.collect())];
    let spec = AssignmentSpec { title: "Homework".into(), parts, ..AssignmentSpec::default() };
    Arc::new(Assignment::new(spec).expect("the course is sound"))
}

/// Does all of an assignment, with a guess for every third move, and shows the work after each.
pub(crate) fn work_through(
    assignment: &Arc<Assignment>,
    (pupil, name): (LearnerId, ProfileName),
    rng: &mut Rng,
    mut watch: impl FnMut(&HandIn),
) -> HandIn {
    let plan = SessionPlan::Assignment(Arc::clone(assignment), pupil, name);
    let mut learner = SimulatedLearner::new(plan, Time(1_790_000_000_000));
    // Judging every guess in full would take most of a benchmark's time.
    learner.prepare = |request| {
        if let RunRequest::Answer(run, _) = request {
            run.mark_by_the_letter();
        }
    };
    while let Some(run) = learner.session.run() {
        if run.is_solved() {
            learner.apply(Command::Next, 0);
        } else {
            let mut run = run.clone();
            run.mark_by_the_letter();
            let input = if rng.u8(..3) == 0 { guess(&run, rng) } else { run.solution() };
            learner.apply(
                Command::Answer(input.expect("the puzzle is not over")),
                rng.u64(1_000..30_000),
            );
            watch(learner.hand_in());
        }
    }
    learner.hand_in().clone()
}

pub(super) fn pupil_name(number: usize) -> ProfileName {
    ProfileName::new(&format!("Pupil {number}")).expect("the name is short")
}

/// The names and texts of the files of an assignment, and of each pupil's hand-in for it.
pub fn hand_ins(pupils: usize, puzzles: usize) -> Vec<(String, String)> {
    let (assignment, mut rng) = (homework(puzzles), Rng::with_seed(1));
    let mut files = vec![(assignment.file_name(), assignment.to_toml())];
    for number in 1..=pupils {
        let pupil = (LearnerId(rng.u128(..)), pupil_name(number));
        let hand_in = work_through(&assignment, pupil, &mut rng, |_| {});
        files.push((hand_in.file_name(), hand_in.to_json()));
    }
    files
}

/// Any legal move or, one time in three, a move of the same piece to any square.
fn guess(run: &Run, rng: &mut Rng) -> Option<Input> {
    let mv = *rng.choice(run.game().position().legal_moves().iter())?;
    let anywhere = Attempt::new(mv.from(), Square::from_index(rng.usize(..64)));
    Some(Input::Move(if rng.u8(..3) == 0 { anywhere } else { mv.attempt() }))
}

/// Reads and marks a folder. Gives the number of puzzles solved, and the page.
pub fn report_on(folder: &Path) -> Option<(usize, String)> {
    let mut submissions = Submissions::default();
    collect(folder, &[], &mut submissions);
    let report =
        ClassReport::new(submissions.likeliest_assignment()?, &submissions, None, &TimeZone::UTC);
    Some((report.solved().count, report.to_html(Locale::English)))
}
