//! A large class's whole term, for the benchmark of the term's view and of the server under it.

use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use fastrand::Rng;

use super::class::{homework_from, pupil_name, work_through};
use crate::classroom::class::Audience;
use crate::classroom::{Assignment, MAX_BYTES};
use crate::explain::Locale;
use crate::platform::{Platform, in_parallel, unguessable};
use crate::progress::AssignmentId;
use crate::store::{Access, ClassFolder};

pub(super) fn open(folder: &Path) -> Arc<ClassFolder> {
    ClassFolder::open(&Platform::in_folder(""), folder.into(), Access::Write).expect("a class")
}

/// Makes a class with a list, in which every pupil has done every assignment.
pub fn make_term(folder: &Path, pupils: usize, assignments: usize, puzzles: usize) {
    let (class, names) =
        (open(folder), Vec::from_iter((0..pupils).map(|it| pupil_name(it).to_string())));
    class.change_roster(|roster| roster.add_all(&names, unguessable)).expect("a list");
    let roster = class.class().roster().clone();
    in_parallel(&Vec::from_iter(1..=assignments), |&week| {
        let spec = homework_from(week * puzzles, puzzles).spec().clone();
        let assignment =
            Arc::new(Assignment::with_id(spec, AssignmentId(week as u64)).expect("it is sound"));
        class.give(&assignment, Audience::Class).expect("a folder");
        let rng = &mut Rng::with_seed(week as u64);
        for pupil in roster.pupils() {
            let hand_in = work_through(&assignment, (pupil.id, pupil.name.clone()), rng, |_| {});
            fs::write(folder.join(format!("{week}-{}.json", pupil.id)), hand_in.to_json())
                .expect("a folder");
        }
    });
}

/// How long a teacher waits.
#[derive(Debug)]
pub struct TermTimes {
    /// To read every file, with nothing in memory.
    pub reading: Duration,
    /// To mark all that, and make the term's page.
    pub first_term: Duration,
    /// To make the page again after an action.
    pub next_term: Duration,
    /// From each action's arrival to its assignment's page, the fastest first.
    pub live_reports: Vec<Duration>,
    /// The exercises that were solved.
    pub solved: usize,
}

/// Opens the class of [`make_term`], and has some of its pupils do the latest assignment once more.
pub fn time_term(folder: &Path) -> TermTimes {
    fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
        let began = Instant::now();
        (work(), began.elapsed())
    }
    let (folder, reading) = timed(|| open(folder));
    let page = || Some(folder.term()).filter(|term| !term.to_html(Locale::English).0.is_empty());
    let (term, first_term) = timed(page);
    let solved = term.iter().flat_map(|it| &it.pupils).map(|it| it.solved().count).sum();

    let class = folder.class();
    let given = class.all_given().last().expect("an assignment");
    let report = || folder.report(&folder.class(), given).to_html(Locale::English);
    let (mut live_reports, rng) = (Vec::new(), &mut Rng::with_seed(0));
    report();
    for number in 0..5 {
        let latecomer = (crate::progress::LearnerId(rng.u128(..)), pupil_name(10_000 + number));
        work_through(&given.assignment, latecomer, rng, |so_far| {
            let (is_saved, time) =
                timed(|| folder.save(so_far.clone(), MAX_BYTES).is_ok() && !report().is_empty());
            live_reports.extend(is_saved.then_some(time));
        });
    }
    live_reports.sort();
    TermTimes { reading, first_term, next_term: timed(page).1, live_reports, solved }
}
