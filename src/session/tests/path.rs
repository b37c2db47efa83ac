//! Going along the path: what comes next, badges, the daily practice and the certificate.

use jiff::civil::date;

use super::*;
use crate::classroom::Certificate;
use crate::content::Course;
use crate::explain::Locale;
use crate::progress::training::TrainingPlan;
use crate::progress::{ProfileName, StepRef};

fn lesson(id: &str) -> SessionPlan {
    SessionPlan::of(built_in(id))
}

/// A log in which every step of these lessons was done without a slip.
fn having_done<'a>(lessons: impl IntoIterator<Item = &'a str>) -> ScratchLog {
    let mut log = ScratchLog::default();
    for lesson in lessons.into_iter().map(built_in) {
        for step in &lesson.steps {
            let at = StepRef { lesson: lesson.id.clone(), step: step.id.clone() };
            log.record(Place::Step(at), Event::Read);
        }
    }
    log
}

fn next(log: &ScratchLog) -> Option<&str> {
    log.progress().next_lesson().map(|lesson| lesson.id.as_str())
}

fn ways(learner: &SimulatedLearner) -> Vec<String> {
    let result = learner.session.result(learner.log.progress()).unwrap();
    result.ways.iter().map(|(label, _)| label.english()).collect()
}

#[test]
fn the_next_lesson_is_the_first_open_one_after_the_last_that_was_done() {
    assert_eq!(next(&having_done([])), Some("welcome"));
    assert_eq!(next(&having_done(["meet-queen", "meet-bishop"])), Some("meet-king"));
    assert_eq!(next(&having_done(["badge-ready"])), Some("welcome"));
    // A side lesson leads back to the path in its own chapter.
    assert_eq!(next(&having_done(["pins"])), Some("meet-check"));
}

#[test]
fn the_released_lessons_count_for_those_of_the_path_that_they_cover() {
    let (course, name) = (Course::built_in(), ProfileName::new("<Ada>").unwrap());
    let log = having_done(course.side_lessons().map(|it| it.lesson.id.as_str()));
    assert_eq!(next(&log), Some("see-the-threat"));
    assert!(course.certificate_chapters().all(|chapter| log.progress().has_badge(chapter)));
    let page = Certificate::earned(&name, log.progress(), date(2027, 1, 8)).unwrap();
    let page = page.to_html(Locale::English);
    assert!(
        page.contains("&lt;Ada&gt;") && page.contains("2027-01-08") && page.contains("Checkmate")
    );
}

#[test]
fn the_certificate_waits_for_the_last_lesson() {
    let all_but_one = Course::built_in().certificate_path().skip(1).map(|it| it.lesson.id.as_str());
    let mut learner = SimulatedLearner::with_log(lesson("welcome"), having_done(all_but_one));
    let is_earned = |log: &ScratchLog| {
        Certificate::earned(&ProfileName::unnamed(), log.progress(), date(2027, 1, 8)).is_some()
    };
    assert!(!is_earned(&learner.log));
    learner.solve_the_rest();
    assert!(is_earned(&learner.log));
    assert_eq!(ways(&learner)[0], "Get your certificate");
}

#[test]
fn the_later_chapters_follow_the_certificate_and_neither_earn_nor_delay_it() {
    let course = Course::built_in();
    let ids = || course.path().map(|it| it.lesson.id.as_str());
    assert_eq!(course.certificate_path().count(), 27);
    assert_eq!(having_done(ids().skip(27)).progress().lessons_left(), 27);
    assert_eq!(next(&having_done(["see-the-threat"])), Some("save-the-piece"));
    assert_eq!(next(&having_done(ids())), None);

    let ways_after = |id, done: usize| {
        let mut learner = SimulatedLearner::with_log(lesson(id), having_done(ids().take(done)));
        learner.solve_the_rest();
        ways(&learner)
    };
    assert_eq!(
        ways_after("badge-ready", 26)[..2],
        ["Get your certificate", "Next: See the threat"]
    );
    assert_eq!(ways_after("badge-ready", 1)[0], "Next: Meet the rook");
    assert_eq!(ways_after("see-the-threat", 27)[0], "Next: Save the piece");
}

#[test]
fn a_lesson_ends_by_offering_the_next_and_its_practice() {
    let mut learner = SimulatedLearner::starting(lesson("meet-rook"));
    learner.solve_the_rest();
    let ways = ways(&learner);
    assert!(ways[0] == "Next: Meet the bishop" && ways[1].starts_with("Practise: "), "{ways:?}");
}

#[test]
fn a_check_up_that_is_done_by_hints_earns_no_badge_until_it_is_done_again() {
    let mut learner = SimulatedLearner::starting(lesson("badge-capturing"));
    while !learner.session.is_finished() {
        assert!(learner.apply(Command::Use(Tool::Hint), 0));
        learner.solve();
        learner.next();
    }
    let badge = |it: &SimulatedLearner| it.session.result(it.log.progress()).unwrap().badge;
    assert!(badge(&learner).is_none());
    learner.apply(Command::Again, 0);
    learner.solve_the_rest();
    assert_eq!(badge(&learner).unwrap().title, "Capturing");
}

#[test]
fn the_daily_practice_mixes_a_missed_puzzle_with_what_was_learnt_last_and_ends() {
    let log = having_done(["meet-rook", "meet-knight", "meet-bishop"]);
    let mut learner = SimulatedLearner::with_log(lesson("mate-in-1-1a"), log);
    let missed = learner.run().exercise().id.clone();
    learner.apply(Command::Use(Tool::Hint), 0);
    let mut learner = learner.turn_to(SessionPlan::Training(TrainingPlan::Daily));
    assert_eq!(learner.run().exercise().id, missed);
    let mut themes = Vec::new();
    while !learner.session.is_finished() {
        assert_eq!(learner.log.progress().training().last_daily(), None);
        themes.push(learner.run().exercise().themes[0].clone());
        learner.solve();
        learner.next();
    }
    let fresh = ["move-bishop", "move-knight", "move-bishop", "move-rook", "move-bishop"];
    assert_eq!(themes[1..], fresh);
    assert_eq!(learner.log.progress().training().last_daily(), Some(learner.log.now));
}

#[test]
fn a_daily_practice_waits_where_it_was_left_and_is_not_done_by_skipping() {
    let daily = || SessionPlan::Training(TrainingPlan::Daily);
    let mut learner = SimulatedLearner::with_log(daily(), having_done(["meet-king"]));
    learner.next();
    let second = learner.run().exercise().id.clone();
    let mut learner = learner.turn_to(lesson("welcome")).turn_to(daily());
    assert_eq!(learner.run().exercise().id, second);
    (0..4).for_each(|_| learner.next());
    assert!(learner.session.is_finished());
    assert_eq!(learner.log.progress().training().last_daily(), None);
}

#[test]
fn doing_the_one_step_that_was_skipped_ends_the_lesson() {
    let mut learner = SimulatedLearner::starting(lesson("take-turns"));
    learner.next();
    learner.solve_the_rest();
    learner.apply(Command::Open(0), 0);
    learner.solve();
    learner.next();
    assert!(learner.session.is_finished());
    learner.apply(Command::Again, 0);
    learner.next();
    assert_eq!(learner.session.index(), Some(1));
}

#[test]
fn a_hint_follows_the_arrow_that_is_on_the_board() {
    let mut learner = SimulatedLearner::starting(lesson("take-turns"));
    learner.next();
    (0..2).for_each(|_| assert!(learner.apply(Command::Use(Tool::Hint), 0)));
    let marks = &learner.run().feedback().unwrap().explanation.marks;
    assert_eq!(marks.last().unwrap().to_string(), "hint d2-d4");
}
