//! An assignment, from the teacher's form through a pupil's work to the report.

use std::sync::Arc;

use jiff::tz::TimeZone;

use super::driver::{Driver, PHONE, WIDE};
use crate::classroom::{
    Assignment, AssignmentRules, AssignmentSpec, ClassReport, ItemOutcome, Submissions,
};
use crate::content::{self, SetDraft};
use crate::progress::ItemNumber;

pub const SET: &str = "format = 1\nid = 'mates'\ntitle = 'Mates'
[[puzzle]]\nid = 'a'\nkind = 'move'\nboard = '6k1/5ppp/8/8/8/8/8/R3K3 w'\ngoal = 'mate'
[[puzzle]]\nid = 'b'\nkind = 'classify'\nboard = '7k/5Q2/6K1/8/8/8/8/8 b'\nanswer = 'stalemate'\n";

pub fn assignment(rules: AssignmentRules) -> Arc<Assignment> {
    let parts = vec![SetDraft::of(&content::check("set", SET).unwrap())];
    Arc::new(
        Assignment::new(AssignmentSpec {
            title: "Monday".into(),
            rules,
            parts,
            ..AssignmentSpec::default()
        })
        .unwrap(),
    )
}

fn start(app: &mut Driver, code: &str, name: &str) {
    app.press("Assignments");
    app.paste(&format!("Hello class,\n> {code}\nSee you!"));
    app.fill("Your name, as your teacher knows it", name);
}

#[test]
fn a_teacher_assigns_in_the_window_and_three_pupils_are_reported_on() {
    let mut teacher = Driver::new(WIDE);
    for label in ["Teach", "Give an assignment", "Add a lesson or set", "A file"] {
        teacher.press(label);
    }
    teacher.drop_file("mates.toml", SET.as_bytes());
    for label in ["In a week", "Make the assignment"] {
        teacher.press(label);
    }
    teacher.sees("2 exercises. Due on");
    let code = teacher.copy_with("Copy the code");

    let mut submissions = Submissions::default();
    for (name, moves) in [("Zoë", &["Ra8"][..]), ("=1+1", &["Rb2", "Ra7", "Ra8"]), ("<b>", &[])] {
        let mut pupil = Driver::new(PHONE);
        start(&mut pupil, &code, name);
        moves.iter().for_each(|text| pupil.enter(text));
        pupil.press(if moves.is_empty() { "Skip" } else { "Next" });
        pupil.press("Stalemate");
        pupil.press("Next");
        pupil.sees(if moves.is_empty() { "One exercise is still open" } else { "All done" });
        submissions.add_text("mail", &pupil.copy_with("Copy the code"));
    }

    let kept = Arc::clone(&teacher.tutor().class_folder().class().all_given()[0].assignment);
    let report = ClassReport::new(kept, &submissions, None, &TimeZone::UTC);
    let first_puzzle = |name| {
        let pupil = report.pupils.iter().find(|pupil| pupil.label == name).unwrap();
        pupil.tally(ItemNumber(1)).map(|tally| (tally.outcome, tally.illegal, tally.wrong))
    };
    assert_eq!(first_puzzle("Zoë"), Some((ItemOutcome::FirstTry, 0, 0)));
    assert_eq!(first_puzzle("=1+1"), Some((ItemOutcome::Solved, 1, 1)));
    assert_eq!(first_puzzle("<b>"), Some((ItemOutcome::NotTried, 0, 0)));
}

#[test]
fn two_pupils_share_a_computer_and_each_resumes_after_a_restart() {
    let code = assignment(AssignmentRules::default()).to_code();
    let mut app = Driver::new(WIDE);
    start(&mut app, &code, "Ada");
    app.enter("Ra8");
    let mut app = app.restart();
    start(&mut app, &code, "ada");
    app.sees("is here already");
    let mut app = app.restart();
    start(&mut app, &code, "Bo");
    app.sees("1 of 2");
    app.press("Leave");
    app.sees("Bo: 0 of 2");
    app.press("Ada");
    assert!(app.run().is_solved());
    for label in ["Leave", "Leave", "Progress"] {
        app.press(label);
    }
    app.sees("One exercise done in lessons, sets and assignments, for 3 stars");
}

#[test]
fn without_hints_or_retries_a_wrong_answer_is_final_but_an_illegal_move_is_not() {
    let strict = assignment(AssignmentRules { hints: false, retries: false });
    let mut app = Driver::new(WIDE);
    app.drop_file("monday.toml", strict.to_toml().as_bytes());
    app.sees("There are no hints. Only your first answer counts.");
    app.press("Start");
    app.sees("Type your name first");
    app.fill("Your name, as your teacher knows it", "Ada");
    for label in ["Hint", "Answer"] {
        app.press(label);
    }
    assert!(app.run().feedback().is_none());
    app.enter("Rb2");
    app.does_not_see("Only the first answer counts");
    app.enter("Ra7");
    app.sees("Only the first answer counts");
    app.drag("a1".parse().unwrap(), "a8".parse().unwrap());
    assert!(!app.run().is_solved());
}

#[test]
fn a_cut_off_code_is_named_as_such() {
    let code = assignment(AssignmentRules::default()).to_code();
    let mut app = Driver::new(WIDE);
    app.press("Assignments");
    app.paste(&code[..code.len() - 30]);
    app.sees("cut off");
}
