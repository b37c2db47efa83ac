//! What the last page of a session says, and where it leads.

use std::sync::Arc;

use super::{Command, GameReview, Session, SessionPlan};
use crate::content::generate::Grade;
use crate::content::{Chapter, Course, Lesson, Library, Practice};
use crate::exercise::Id;
use crate::explain::{MessageId, Text, id, say};
use crate::play::Variant;
use crate::progress::{Mode, Progress, Stars};

#[derive(Default)]
pub(crate) struct SessionResult {
    pub stars: Option<usize>,
    /// The chapter whose check-up this was, if it is passed.
    pub badge: Option<&'static Chapter>,
    /// Whether the end was reached with something achieved.
    pub is_a_success: bool,
    pub score: Text,
    pub title: Text,
    pub words: Text,
    /// With their labels. The first is the one to take, and the last is the way out.
    pub ways: Vec<(Text, ResultChoice)>,
}

#[derive(Clone)]
pub(crate) enum ResultChoice {
    /// Another built-in lesson or set.
    Lesson(Id),
    /// The set of a drill, after which the learner comes back here.
    Drill(Id),
    Game(Variant),
    Certificate,
    /// The puzzles that are due.
    Review,
    Stay(Command),
    Course,
    Leave,
}

impl Session {
    /// None, for an assignment, whose last page is its hand-in, and where there is no last page.
    pub(crate) fn result(&self, progress: &Progress) -> Option<SessionResult> {
        let mut result = match &self.plan {
            SessionPlan::Lesson(lesson) => of_lesson(lesson, progress),
            SessionPlan::Test(_) => of_test(progress)?,
            SessionPlan::Set(set) => of_set(set, progress),
            SessionPlan::Training(plan) => self.of_round(plan.mode(), progress),
            SessionPlan::GameReview(review) => return Some(of_review(review)),
            _ => return None,
        };
        if self.plan.retry_keeps_slips() {
            result.ways.push((say!("round-leave"), ResultChoice::Leave));
        } else {
            result
                .ways
                .extend([again(id!("end-again")), (say!("end-course"), ResultChoice::Course)]);
        }
        Some(result)
    }

    fn of_round(&self, mode: Mode, progress: &Progress) -> SessionResult {
        let (tally, round) = (self.tally(progress), self.round_in(progress));
        let (score, title, words) = match (mode, round) {
            (Mode::Review, None) => {
                (Text::default(), say!("review-empty"), say!("review-empty.detail"))
            }
            (Mode::Daily, _) => {
                let words = say!("daily-end.detail", right = tally.right);
                (Text::default(), say!("daily-end"), words)
            }
            (Mode::Review, _) => {
                let score = format!("{} / {}", tally.right, tally.decided());
                (score.into(), say!("review-end"), say!("review-end.detail"))
            }
            _ => {
                let best = round.map_or(0, |round| round.best_before);
                let title =
                    say!("record-end", record = tally.right > best, sprint = mode == Mode::Sprint);
                (Text::verbatim(tally.right), title, say!("record-end.detail", best = best))
            }
        };
        let ways = Vec::from_iter(mode.is_for_a_record().then(|| again(id!("round-again"))));
        let is_a_success = tally.right > 0;
        SessionResult { is_a_success, score, title, words, ways, ..SessionResult::default() }
    }
}

fn again(label: MessageId) -> (Text, ResultChoice) {
    (say!(label), ResultChoice::Stay(Command::Again))
}

fn start(lesson: &Arc<Lesson>, label: MessageId) -> (Text, ResultChoice) {
    (say!(label, title = &lesson.title), ResultChoice::Lesson(lesson.id.clone()))
}

fn of_lesson(lesson: &Lesson, progress: &Progress) -> SessionResult {
    let (course, summary) = (Course::built_in(), progress.summary_of(lesson));
    let stars = summary.stars.map_or(0, Stars::count);
    let is_beyond = |lesson: &Lesson| course.is_after_certificate(&lesson.id);
    let has_certificate = progress.lessons_left() == 0;
    let is_path_done = course.is_on_the_path(&lesson.id) && !is_beyond(lesson) && has_certificate;
    // The last lesson before the certificate leads back to one that was left out, as the last of all does.
    let left_out = || {
        progress.next_lesson().filter(|it| it.id != lesson.id && course.is_on_the_path(&lesson.id))
    };
    let is_due = |next: &&Arc<Lesson>| has_certificate || is_beyond(lesson) || !is_beyond(next);
    let next = course
        .lesson_after(&lesson.id)
        .filter(is_due)
        .or_else(left_out)
        .map(|it| start(it, id!("end-next")));
    let certificate = is_path_done.then(|| (say!("certificate-open"), ResultChoice::Certificate));
    let practice = course.entry(lesson.id.as_str()).and_then(|it| offer(it.practice?, progress));
    let skipped = summary
        .first_unfinished
        .map(|index| (say!("end-finish"), ResultChoice::Stay(Command::Open(index))));

    let is_its_check_up = |it: &&Chapter| it.check_up().is_some_and(|it| it.lesson.id == lesson.id);
    let chapter = course.chapters.iter().find(is_its_check_up).filter(|_| stars > 0);
    let badge = chapter.filter(|chapter| progress.has_badge(chapter));
    let usual_title = say!("end-title", stars = stars);
    let (title, words) = match (chapter, badge) {
        (_, Some(chapter)) => (say!("end-badge"), say!("end-badge.text", title = &chapter.title)),
        (Some(_), None) => (usual_title, say!("end-badge.missed")),
        _ => (usual_title, say!("end-text", stars = stars, left = summary.total - summary.done)),
    };
    SessionResult {
        stars: Some(stars),
        badge,
        is_a_success: stars > 0,
        score: Text::default(),
        title,
        words,
        ways: skipped.into_iter().chain(certificate).chain(next).chain(practice).collect(),
    }
}

/// A drill is offered as its easiest set that is not finished.
fn offer(practice: Practice, progress: &Progress) -> Option<(Text, ResultChoice)> {
    Some(match practice {
        Practice::Game(variant) => {
            (say!("end-play", title = variant.title()), ResultChoice::Game(variant))
        }
        Practice::Drill(drill) => {
            let sets = || Grade::ALL.into_iter().flat_map(|grade| Library::sets_of(drill, grade));
            let open = sets().find(|set| progress.steps_done(&set.id) < Library::SET_SIZE);
            let set = open.or_else(|| sets().next())?;
            (say!("end-practise", title = drill.title()), ResultChoice::Drill(set.id.clone()))
        }
    })
}

fn of_review(review: &GameReview) -> SessionResult {
    let practise =
        (review.puzzles > 0).then(|| (say!("game-review-practise"), ResultChoice::Review));
    SessionResult {
        is_a_success: true,
        title: say!("game-review-done", shown = review.moments),
        words: say!("game-review-done-text", kept = review.puzzles),
        ways: practise.into_iter().chain([(say!("round-leave"), ResultChoice::Leave)]).collect(),
        ..SessionResult::default()
    }
}

fn of_test(progress: &Progress) -> Option<SessionResult> {
    let placement = progress.placement()?;
    let first = placement.chapter.lessons().next();
    Some(SessionResult {
        title: say!("placement-title", chapter = &placement.chapter.title),
        words: say!("placement-text", right = placement.right, total = placement.total),
        ways: Vec::from_iter(first.map(|lesson| start(lesson, id!("placement-start")))),
        ..SessionResult::default()
    })
}

fn of_set(set: &Lesson, progress: &Progress) -> SessionResult {
    let stars = progress.stars_in(set);
    let count = |wanted| stars.iter().filter(|&&it| it == wanted).count();
    let (clean, left) = (count(Some(Stars::Three)), count(None));
    let next = Library::set_after(&set.id).map(|next| {
        (say!("end-next", title = next.label()), ResultChoice::Lesson(next.id.clone()))
    });
    SessionResult {
        stars: None,
        badge: None,
        is_a_success: left == 0,
        score: format!("{} / {}", stars.len() - left, stars.len()).into(),
        title: say!("set-end", left = left),
        words: say!("set-end.detail", left = left, clean = clean),
        ways: match left {
            0 => next.into_iter().chain([again(id!("round-again"))]).collect(),
            _ => vec![again(id!("set-finish"))],
        },
    }
}
