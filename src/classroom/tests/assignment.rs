use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::content::Course;

fn fault_of(text: &str) -> String {
    only_document(text).unwrap_err().to_string()
}

fn numbers(hand: Vec<ItemNumber>) -> Vec<u16> {
    hand.into_iter().map(|item| item.0).collect()
}

/// The sample's step to read, and then its first puzzle thirty times.
fn dealing(deal: usize) -> Arc<Assignment> {
    sample_with(|spec| {
        spec.parts[1].puzzles = vec![spec.parts[1].puzzles[0].clone(); 30];
        spec.deal = Some(deal);
    })
}

#[test]
fn the_sample_file_and_its_code_are_one_assignment() {
    let file = assignment_in(SAMPLE);
    let code = assignment_in(include_str!("../../../tests/samples/assignment-code-1.txt"));
    assert_eq!(file.spec(), code.spec());
    assert_eq!([file.id(), code.id()].map(|id| id.to_string()), ["65585d9ac8092ac2"; 2]);
    assert_eq!((file.items().len(), file.faults()), (5, Vec::new()));
    assert_eq!(file.to_toml(), SAMPLE);
}

#[test]
fn the_identity_outlasts_a_new_note_and_date_and_no_other_change() {
    let id = assignment_in(SAMPLE).id();
    assert_eq!(sample_with(|spec| (spec.note, spec.due) = ("Later".into(), None)).id(), id);
    let changes: [fn(&mut AssignmentSpec); 6] = [
        |_| {},
        |spec| spec.title.push('!'),
        |spec| spec.rules.hints = false,
        |spec| spec.rules.retries = false,
        |spec| spec.deal = Some(2),
        |spec| spec.parts[1].puzzles.swap(0, 1),
    ];
    assert_eq!(HashSet::from(changes.map(|change| sample_with(change).id())).len(), 6);
}

#[test]
fn every_release_deals_these_hands() {
    let assignment = dealing(5);
    assert_eq!(numbers(assignment.dealt(LearnerId(1))), [1, 4, 16, 21, 30, 31]);
    assert_eq!(numbers(assignment.dealt(LearnerId(u128::MAX))), [1, 6, 7, 11, 12, 29]);
}

#[test]
fn hands_differ_and_every_puzzle_is_dealt_about_as_often() {
    let assignment = dealing(10);
    let hands: HashSet<_> = (0..600).map(|id| numbers(assignment.dealt(LearnerId(id)))).collect();
    assert_eq!(hands.len(), 600);
    assert!(hands.iter().all(|hand| hand.len() == 11 && hand[0] == 1));
    for puzzle in 2..=31 {
        let times = hands.iter().filter(|hand| hand.contains(&puzzle)).count();
        assert!((155..=245).contains(&times), "{puzzle} was dealt {times} times");
    }
}

#[test]
fn the_whole_course_survives_as_a_file_and_as_a_code() {
    let lessons = Course::built_in().lessons().map(|lesson| SetDraft::of(lesson));
    let assignment = sample_with(|spec| spec.parts = lessons.collect());
    for text in [assignment.to_toml(), assignment.to_code()] {
        assert_eq!(assignment_in(&text).spec(), assignment.spec());
    }
}

#[test]
fn a_faulty_file_is_refused_with_the_cause_and_the_place() {
    for (from, to, cause) in [
        (
            "format = 1",
            "format = 3\nnovelty = 1",
            "newer version of Chess Tutor wrote it (format 3)",
        ),
        ("hints = true", "hint = true", "line 6"),
        ("hints = true", "deal = 9", "9 cannot be dealt from 4 puzzles"),
        ("2026-10-02", "'02/10/26'", "“02/10/26” is not a date"),
        ("2026-10-02", "'26-10-02'", "“26-10-02” is not a date"),
        ("summary", "sumary", "Part 1: the key “sumary” is unknown"),
        ("\"mate\"", "\"mat\"", "Exercise 3, “ladder”: unknown goal `mat`"),
        ("\"Pins and mates\"", "' '", "The title must be"),
        ("[[part.step]]", "[[part.step", "line 15"),
    ] {
        let fault = fault_of(&SAMPLE.replacen(from, to, 1));
        assert!(fault.contains(cause), "{fault}");
    }
}

#[test]
fn a_file_name_is_safe_whatever_the_name() {
    let assignment = sample_with(|spec| spec.title = "../../etc: CON?".into());
    assert_eq!(assignment.file_name(), "etc-CON-assignment.toml");
    let file = |name: &str| pupil(&assignment, 0xbeef, name).hand_in().file_name();
    assert_eq!(file("../x"), "x-etc-CON-beef-handin.json");
    assert_eq!(file("अनु 王"), "अनु-王-etc-CON-beef-handin.json");
    assert!(file(&"𠀀".repeat(40)).len() < 200);
}

proptest! {
    #![proptest_config(crate::testing::seeded(64))]

    #[test]
    fn any_assignment_survives_as_a_file_and_as_a_code(
        title in "x\\PC{0,30}",
        note in "(?s).{0,80}",
        text in "(?s).{1,80}|[NBRQK]?[a-h]?x?[a-h][1-8]|\"(e4|:1500,)\"",
        due in proptest::option::of((1970..9999_i16, 1..=12_i8, 1..=28_i8)),
        (hints, retries) in any::<(bool, bool)>(),
        deal in proptest::option::of(1..=4_usize),
    ) {
        let assignment = sample_with(|spec| {
            let mut parts = spec.parts.clone();
            parts[0].steps[0] = parts[0].steps[0].clone().with("text", text);
            let due = due.map(|(year, month, day)| jiff::civil::date(year, month, day));
            *spec = AssignmentSpec { title, note, due, rules: AssignmentRules { hints, retries }, deal, parts };
        });
        for text in [assignment.to_toml(), assignment.to_code()] {
            let again = assignment_in(&text);
            prop_assert_eq!((again.spec(), again.id()), (assignment.spec(), assignment.id()));
        }
    }
}
