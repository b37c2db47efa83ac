use std::fs;

use jiff::tz::TimeZone;

use crate::classroom::tests::{attempt, pupil};
use crate::classroom::{Assignment, AssignmentSpec, ClassList, ClassReport, Submissions};
use crate::content::{Draft, SetDraft};
use crate::exercise::{Goal, Id};
use crate::session::SimulatedLearner;
use crate::store::{Identified, Store, collect, identify, identify_text};
use crate::testing::game;

fn start(text: &str, name: &str) -> SimulatedLearner {
    let Identified::Assignment(assignment) = identify_text("pasted", text) else { panic!() };
    pupil(&assignment, name.bytes().map(u128::from).sum(), name)
}

/// Gives the pupil a profile, with all that they have done.
fn save(store: &Store, pupil: &SimulatedLearner) {
    store.keep_assignment(pupil.work().assignment());
    store.open_profile(&pupil.hand_in().name).adopt(pupil.hand_in().to_log_lines());
}

#[test]
fn a_set_goes_to_three_pupils_and_comes_back_as_a_report() {
    let (inputs, home) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let mate = |id: &str, fen| Draft::forced(&game(fen, ""), &[Goal::Mate], 1).with_id(&id.into());
    let puzzles = vec![
        mate("back-rank", "6k1/5ppp/8/8/8/8/8/R3K3 w - -"),
        mate("pinned-rook", "7k/4r1pp/8/8/8/8/4R3/R3K3 w - -").with("goal", "capture e7"),
    ];
    let set = inputs.path().join("set.toml");
    fs::write(&set, SetDraft::new(Id::from("rooks"), "Rooks", puzzles).to_toml()).unwrap();
    let Identified::Lesson(set) = identify("set.toml", &set) else { panic!() };
    let spec = AssignmentSpec {
        title: "Rooks".into(),
        parts: vec![SetDraft::of(&set)],
        ..AssignmentSpec::default()
    };
    let assignment = Assignment::new(spec).unwrap();
    fs::write(inputs.path().join(assignment.file_name()), assignment.to_toml()).unwrap();

    // Two pupils share a computer, and one of them stops halfway.
    let store = Store::open(home.path());
    let (mut ada, mut ben) =
        (start(&assignment.to_toml(), "Ada"), start(&assignment.to_code(), "../Ben"));
    attempt(&mut ada, 1, "Ra7 Ra8");
    save(&store, &ada);
    let mut mail = format!("So far:\n> {}\n", ada.hand_in().to_code());
    attempt(&mut ben, 2, "Rd2 Rxe7");
    save(&store, &ben);
    let mut at_school = Submissions::default();
    collect(&home.path().join("assignments"), &[], &mut at_school);
    assert!(
        at_school.hand_ins().any(|it| it == ada.hand_in()) && at_school.hand_ins().count() == 2
    );
    attempt(&mut ada, 2, "Rd2 Rxe7");
    let mut mina = start(&assignment.to_code(), "مينا");
    attempt(&mut mina, 1, "Ra8");
    attempt(&mut mina, 2, "Rxe7");
    mail += &format!("And from Mina: {}\nBye", mina.hand_in().to_code());
    fs::write(inputs.path().join("mail.txt"), mail).unwrap();
    for work in [ada, ben] {
        fs::write(inputs.path().join(work.hand_in().file_name()), work.hand_in().to_json())
            .unwrap();
    }

    assert!(matches!(identify("inputs", inputs.path()), Identified::HandIns));
    let mut submissions = Submissions::default();
    collect(inputs.path(), &[], &mut submissions);
    let class = ClassList::read("Ada\nBen\nمينا\nOmar").unwrap();
    let found = submissions.likeliest_assignment().unwrap();
    let report = ClassReport::new(found, &submissions, Some(&class), &TimeZone::UTC);
    let scores = report
        .pupils
        .iter()
        .map(|it| (&*it.label, it.score.solved.count, it.score.first_try.count));
    assert_eq!(scores.collect::<Vec<_>>(), [("Ada", 2, 0), ("../Ben", 1, 0), ("مينا", 2, 2)]);
    assert_eq!(report.missing, ["Omar"]);
    assert_eq!(report.notices.iter().map(|it| it.kind()).collect::<Vec<_>>(), ["merged"]);
    assert_eq!(report.rules[0].title(), "A pinned piece must keep shielding its king");
    assert_eq!(
        (&*report.mistakes[0].answer.english(), report.mistakes[0].pupils.len()),
        ("Re2-d2", 2)
    );
    let follow_up = report.follow_up().unwrap().lesson().unwrap();
    assert_eq!(follow_up.steps[0].id.as_str(), "pinned-rook");
}

#[test]
fn other_text_is_told_apart_and_a_damaged_code_is_named() {
    assert!(matches!(identify_text("pasted", "1. e4 e5"), Identified::Other));
    let cut = identify_text("pasted", "ChessTutor-assignment-1.AAAA");
    assert!(matches!(cut, Identified::Faulty(why) if why.contains("cut off")));
}
