//! The format: what is read, and what is refused.

use proptest::prelude::*;

use super::TermPlan;
use super::file::MAX_WEEKS;
use crate::classroom::Assignment;
use crate::classroom::print::PageFormat;
use crate::explain::Locale;
use crate::play::Variant;
use crate::testing::seeded;

const SAMPLE: &str = include_str!("../../../tests/samples/plan-1.toml");

fn changed(old: &str, new: &str) -> String {
    assert!(SAMPLE.contains(old), "{old}");
    SAMPLE.replacen(old, new, 1)
}

#[test]
fn the_frozen_sample_is_read() {
    assert!(TermPlan::is_in(SAMPLE));
    let (plan, proved) = TermPlan::check("plan.toml", SAMPLE).unwrap_or_else(|it| panic!("{it}"));
    assert_eq!((&*plan.title.english(), plan.weeks.len(), proved), ("Chess club", 2, 45));
    let week = plan.week(1).unwrap();
    assert_eq!(week.teach, ["Rooks go **straight**.", "They never jump."]);
    assert_eq!(week.mistakes, ["Turning a corner."]);
    assert_eq!(plan.week(2).unwrap().game, Variant::Chess);
    assert!(plan.week(0).is_none() && plan.week(3).is_none());

    let [easier, harder] = week.assignments(Locale::English);
    assert_eq!([&easier.title, &harder.title], ["Week 1: Rooks", "Week 1: Rooks (harder)"]);
    let parts = harder.parts.iter().map(|it| (it.id.as_str(), it.steps.len(), it.puzzles.len()));
    assert!(parts.eq([("move-rook-3a", 0, 4), ("week-1", 1, 0), ("meet-rook", 2, 0)]));
    let harder = Assignment::new(harder).unwrap();
    let ids = harder.items()[4..].iter().map(|it| it.exercise.id.as_str());
    assert!(ids.eq(["corner", "spiral", "way-around"]));
}

#[test]
fn steps_of_one_name_from_two_lessons_share_a_worksheet() {
    let plan = TermPlan::read("plan.toml", SAMPLE).unwrap();
    let sheet = plan.weeks[0].print(PageFormat::default(), Locale::English).unwrap();
    assert!(sheet.summary().english().contains("3 exercises"));
}

#[test]
fn an_exercise_of_the_week_comes_before_a_built_in_lesson_of_its_name() {
    let plan = TermPlan::read("plan.toml", &SAMPLE.replace("\"corner\"", "\"castling\"")).unwrap();
    assert_eq!(plan.weeks[0].project.exercises().len(), 2);
}

#[test]
fn a_fault_is_told_once_with_its_week_and_its_line() {
    let long_list = format!("homework = \"meet-rook: {}\"", "1-8 ".repeat(13));
    let long_notes = format!("teach = [{}]", "'a',".repeat(21));
    let lost_exercise = "[[week.exercise]]\nid = 'lost'\nkind = 'read'\n[[week]]\ntitle = \"Check";
    for (old, new, line, words) in [
        ("aim = \"Give", "aims = \"Give", 31, "week 2: unknown key `aims`"),
        ("game = \"chess\"\n", "", 29, "week 2: the key `game` is missing"),
        ("\"pawn-wars\"", "\"pawn-war\"", 15, "did you mean `pawn-wars`?"),
        ("\"meet-rook\"", "\"meet-rok\"", 19, "did you mean `meet-rook`?"),
        ("spiral 7", "spirl", 20, "did you mean `spiral`?"),
        ("1a: 1-6", "1a: 1-13", 35, "numbered 1-12"),
        ("1a: 1-6", "1a: 0", 35, "week 2: `mate-in-1-1a` has no exercise `0`"),
        ("1a: 1-6", "1a: 6-1", 35, "has no exercise `6-1`"),
        ("spiral 7", "spiral 8", 20, "`spiral` is in `harder_homework` twice"),
        ("\"mate-in-1-1b\"", "[]", 36, "`homework` names no exercise"),
        ("\"mate-in-1-1b\"", "7", 36, "week 2: `homework`"),
        ("\"mate-in-1-1a: 1-6\"", "\"start-a-game: win\"", 35, "can be done on paper"),
        ("\"Rooks\"", "\" \"", 8, "one line of 1 to 100"),
        ("goal = \"capture a8\"", "goal = \"capture a8\"\nfoo = 1", 28, "week 1: unknown key"),
        ("/R7 w", "/1R6 w", 27, "week 1: `corner`: "),
        ("[[week]]\ntitle = \"Check", lost_exercise, 30, "`lost` is not used"),
        ("homework = \"meet-rook\"", &long_list, 19, "the limit is 100"),
        ("teach = \"Check, and no way out.\"", &long_notes, 32, "the limit is 20"),
        ("format = 1", "format = 2", 3, "update Chess Tutor"),
        ("\"plan\"", "\"assignment\"", 2, "this is not a plan"),
        ("summary", "sumary", 5, "did you mean `summary`?"),
    ] {
        let report = TermPlan::check("plan.toml", &changed(old, new)).unwrap_err();
        let (text, place) = (report.to_string(), format!("plan.toml:{line}:"));
        assert!(
            report.count == 1 && text.contains(words) && text.contains(&place),
            "{line} {text}"
        );
    }
}

#[test]
fn a_plan_has_from_one_week_to_the_limit_and_at_most_a_megabyte() {
    let fault = |text: &str| TermPlan::read("plan.toml", text).err().map(|it| it.to_string());
    let heading = &SAMPLE[..SAMPLE.find("[[week]]").unwrap()];
    let week = &SAMPLE[SAMPLE.rfind("[[week]]").unwrap()..];
    let with_weeks = |count| fault(&(heading.to_owned() + &week.repeat(count)));
    assert!(with_weeks(0).unwrap().contains("there is no week"));
    assert_eq!(with_weeks(MAX_WEEKS), None);
    assert!(with_weeks(MAX_WEEKS + 1).unwrap().contains("the limit is 60"));
    assert!(fault(&format!("{SAMPLE}#{}", "a".repeat(1_000_000))).unwrap().contains("1 MB"));
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_damaged_plan_is_refused_with_a_fault_or_can_be_assigned(
        at in 0..SAMPLE.len(),
        cut in 0..12_usize,
        put in r#"(\[|\]|"|:|-|=|\n|é|0|99999999999999999999|\[\[week\]\]| ){0,3}"#,
    ) {
        let text = [&SAMPLE[..at], &put, SAMPLE.get(at + cut..).unwrap_or_default()].concat();
        match TermPlan::read("plan.toml", &text) {
            Ok(plan) => {
                let mut homework = plan.weeks.iter().flat_map(|it| it.assignments(Locale::English));
                prop_assert!(homework.all(|spec| Assignment::new(spec).is_ok()));
            }
            Err(report) => prop_assert!(report.count > 0),
        }
    }
}
