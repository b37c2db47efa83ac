use super::*;
use crate::classroom::tests::{attempt, pupil, sample_with};
use crate::content::{Course, placement};
use crate::progress::Stars;

#[test]
fn a_placement_test_that_is_taken_again_gives_new_advice() {
    let test = || SessionPlan::of(placement::test().unwrap());
    let mut learner = SimulatedLearner::starting(test());
    while !learner.session.is_finished() {
        learner.next();
    }
    let advice = |learner: &SimulatedLearner| {
        let progress = learner.log.progress();
        let (placement, next) = (progress.placement().unwrap(), progress.next_lesson());
        assert_eq!(next.unwrap().id, placement.chapter.path[0].lesson.id);
        (placement.total - placement.right, placement.chapter.title.english())
    };
    assert_eq!(advice(&learner), (13, Course::built_in().chapters[0].title.english()));
    let mut learner = learner.turn_to(test());
    learner.solve_the_rest();
    assert_eq!(advice(&learner), (0, "Your first game".into()));
}

#[test]
fn a_glance_at_another_lesson_does_not_change_which_one_continues() {
    let mut learner = SimulatedLearner::starting(SessionPlan::of(built_in("pins")));
    learner.next();
    let learner = learner.turn_to(SessionPlan::of(built_in("castling")));
    assert_eq!(learner.log.progress().next_lesson().unwrap().id.as_str(), "pins");
}

#[test]
fn assigned_work_earns_stars_and_its_misses_come_back_in_review() {
    let mut ada = pupil(&sample_with(|_| {}), 1, "Ada");
    attempt(&mut ada, 3, "Rh2 Ra7 Rb8");
    attempt(&mut ada, 5, "stalemate");
    let mut stars: Vec<_> = ada.log.progress().all_stars().collect();
    stars.sort();
    assert_eq!(stars, [Stars::Two, Stars::Three]);
    assert_eq!(ada.log.progress().training().count_due(ada.log.now), 1);
}

#[test]
fn with_one_try_a_wrong_answer_is_marked_so_and_leaves_no_dead_end() {
    let mut ada = pupil(&sample_with(|spec| spec.rules.retries = false), 1, "Ada");
    attempt(&mut ada, 4, "allowed");
    let progress = ada.log.progress();
    assert_eq!(ada.session.steps(progress).unwrap().marks[3], StepMark::Wrong);
    assert_eq!(ada.session.next_button(progress), NextButton::Next);
    // It goes on to ask why, so the reasons must still be there to choose from.
    assert!(ada.run().asks_a_follow_up() && !ada.session.is_locked_by_miss());
    ada.solve();
    assert_eq!(ada.session.steps(ada.log.progress()).unwrap().marks[3], StepMark::Wrong);
}

#[test]
fn an_exercise_that_is_opened_again_after_its_answer_says_so_and_leads_on() {
    let mut ada = pupil(&sample_with(|_| {}), 1, "Ada");
    attempt(&mut ada, 3, "solution");
    attempt(&mut ada, 3, "");
    assert!(ada.run().was_revealed());
    assert_eq!(ada.session.next_button(ada.log.progress()), NextButton::Next);
}

#[test]
fn review_does_not_give_away_an_assigned_puzzle_that_is_still_open() {
    for (retries, due_at_once) in [(true, 0), (false, 1)] {
        let mut ada = pupil(&sample_with(|spec| spec.rules.retries = retries), 1, "Ada");
        attempt(&mut ada, 3, "Rh2");
        assert_eq!(ada.log.progress().training().count_due(ada.log.now), due_at_once);
    }
}

#[test]
fn a_placement_test_that_is_left_goes_on_where_it_stopped() {
    let test = || SessionPlan::of(placement::test().unwrap());
    let mut learner = SimulatedLearner::starting(test());
    learner.next();
    assert_eq!(learner.turn_to(test()).session.index(), Some(1));
}
