//! Editing an assignment that is out.

use super::*;
use crate::classroom::report::Notice;

fn edited(from: &Arc<Assignment>, change: impl FnOnce(&mut AssignmentSpec)) -> Arc<Assignment> {
    let mut spec = from.spec().clone();
    change(&mut spec);
    Arc::new(from.revised(spec).unwrap())
}

/// Right at once at exercise 2, right after a wrong answer at 5, and nothing else.
fn work(assignment: &Arc<Assignment>) -> HandIn {
    let mut ada = pupil(assignment, 1, "Ada");
    attempt(&mut ada, 2, "Kd2");
    attempt(&mut ada, 5, "checkmate stalemate");
    ada.hand_in().clone()
}

fn outcomes(assignment: &Arc<Assignment>, work: &HandIn) -> String {
    let report = report_on(assignment, &[work.to_json()], None);
    assert_eq!(report.notices, []);
    let outcome = |item: &AssignedItem| report.pupils[0].tally(item.number).unwrap().outcome.name();
    assignment.items().iter().map(outcome).collect::<Vec<_>>().join(" ")
}

fn change_the_stalemate(spec: &mut AssignmentSpec) {
    let stalemate = &mut spec.parts[1].puzzles[3];
    *stalemate = stalemate.clone().with("board", "k7/2Q5/1K6/8/8/8/8/8 b");
}

#[test]
fn work_stands_through_mended_words_a_new_order_and_new_exercises() {
    let first = assignment_in(SAMPLE);
    let (work, mended) = (
        work(&first),
        edited(&first, |spec| {
            spec.title = "Pins, and mates".into();
            let puzzles = &mut spec.parts[1].puzzles;
            puzzles[0] =
                puzzles[0].clone().with("text", "Step aside.").with_list("hints", ["Look."]);
            puzzles.reverse();
            puzzles.insert(0, puzzles[2].clone().with("id", "new"));
            spec.parts.reverse();
        }),
    );
    assert_eq!((mended.id(), mended.revision()), (first.id(), 1));
    assert_eq!(first.work_voided_by(&mended, [&work]), None);
    for text in [mended.to_toml(), mended.to_code()] {
        assert_eq!(
            outcomes(&assignment_in(&text), &work),
            "not-tried solved not-tried not-tried first-try not-tried"
        );
    }
    let on_device = Work::new(mended, work);
    assert_eq!((on_device.finished(), on_device.entry()), (2, Some(2)));
}

#[test]
fn a_changed_exercise_voids_only_its_own_work_and_only_until_it_is_changed_back() {
    let first = assignment_in(SAMPLE);
    let (work, changed) = (work(&first), edited(&first, change_the_stalemate));
    assert_eq!(
        first.work_voided_by(&changed, [&work]),
        Some(VoidedWork { pupils: 1, exercises: 1 })
    );
    assert_eq!(outcomes(&changed, &work), "not-tried first-try not-tried not-tried not-tried");
    let restored = edited(&changed, |spec| *spec = first.spec().clone());
    assert_eq!(outcomes(&restored, &work), outcomes(&first, &work));
    assert!(restored.is_newer_than(&changed) && !first.is_newer_than(&restored));
}

#[test]
fn stricter_rules_void_the_marks_that_they_would_change() {
    let first = assignment_in(SAMPLE);
    let voided = |change: fn(&mut AssignmentSpec)| {
        first.work_voided_by(&edited(&first, change), [&work(&first)]).is_some()
    };
    assert!(voided(|spec| spec.rules.retries = false) && voided(|spec| spec.deal = Some(1)));
    assert!(!voided(|spec| spec.rules.hints = false));
}

#[test]
fn a_file_of_format_2_keeps_its_work_when_it_is_edited_by_hand() {
    let text = include_str!("../../../tests/samples/assignment-2.toml");
    let (second, work) = (assignment_in(text), work(&assignment_in(SAMPLE)));
    assert_eq!((second.id().to_string(), second.revision()), ("65585d9ac8092ac2".into(), 1));
    assert_eq!(outcomes(&second, &work), "first-try not-tried not-tried solved not-tried");
    let by_hand = assignment_in(&text.replace("id = \"step-aside\"", "id = \"another\""));
    assert_eq!(outcomes(&by_hand, &work), "not-tried not-tried not-tried solved not-tried");
}

#[test]
fn the_same_set_given_twice_is_two_assignments() {
    let spec = assignment_in(SAMPLE).spec().clone();
    let again = Arc::new(Assignment::with_id(spec, crate::progress::AssignmentId(7)).unwrap());
    for text in [again.to_toml(), again.to_code()] {
        assert_eq!(assignment_in(&text), again);
    }
    assert!(report_on(&again, &[work(&assignment_in(SAMPLE)).to_json()], None).pupils.is_empty());
}

#[test]
fn a_hand_in_that_makes_the_computer_think_is_cut_short_and_said_to_be() {
    let game = "id = 'odds'\ntitle = 'Odds'\n[[puzzle]]\nid = 'a'\nkind = 'play'\nboard = '4k3/8/8/8/8/8/8/R3K3 w'\ngoal = 'mate'";
    let assignment = sample_with(|spec| spec.parts = vec![toml::from_str(game).unwrap()]);
    let action = |at: usize| {
        format!(r#"{{"at":{at},"item":1,"did":"{}"}}"#, ["move a1a2", "restart"][at % 2])
    };
    let blank = pupil(&assignment, 1, "Slow").hand_in().to_json();
    let with = |count| {
        blank.replace(
            "[\n\n]",
            &format!("[{}]", (0..count).map(action).collect::<Vec<_>>().join(",")),
        )
    };
    let is_cut_short = |count| {
        report_on(&assignment, &[with(count)], None)
            .notices
            .contains(&Notice::CutShort { pupil: "Slow".into() })
    };
    assert!(is_cut_short(2_000) && !is_cut_short(4));
}
