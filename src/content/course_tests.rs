//! The built-in course: proved, complete, and tied to the rules that it must teach.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use super::{Course, check_any, placement, reference};
use crate::exercise::{Exercise, Input, Run, Task};
use crate::explain::Topic;
use crate::notation::MoveError;
use crate::rules::{Color, NoteKind, Reason};

fn steps() -> impl Iterator<Item = &'static Arc<Exercise>> {
    Course::built_in().lessons().flat_map(|lesson| &lesson.steps)
}

/// The kind as a file names it.
pub(super) fn kind(step: &Exercise) -> &'static str {
    match step.task {
        Task::Read(_) => "read",
        Task::Click(_) => "click",
        Task::PlacePieces(_) => "place",
        Task::CollectStars(_) => "stars",
        Task::Forced(_) | Task::Line(_) | Task::Refused(_) => "move",
        Task::Legal(_) => "legal",
        Task::Classify(_) => "classify",
        Task::Quiz(_) => "quiz",
        Task::Write(_) => "write",
        Task::Play(_) => "play",
        Task::Better(_) => "better",
    }
}

/// The reasons that a step has the learner meet on purpose, and the notes on the moves that solve it.
fn taught_by(step: &Arc<Exercise>) -> Vec<Topic> {
    if !matches!(kind(step), "move" | "legal") {
        return Vec::new();
    }
    let mut run = Run::new(Arc::clone(step));
    let is_about_a_refusal = run.asks_for_a_refusal() || kind(step) == "legal";
    let mut topics: Vec<Topic> =
        run.rules_tested().into_iter().filter(|_| is_about_a_refusal).map(Topic::Refusal).collect();
    while !run.is_solved() {
        run.apply(&run.solution().unwrap());
    }
    let mut game = step.game.clone();
    for ply in &run.game().plies()[game.plies().len()..] {
        topics.extend(game.notes(ply.mv).iter().map(|note| Topic::Note(note.kind())));
        game.play(ply.mv);
    }
    topics
}

#[test]
fn every_built_in_file_is_proved() {
    let reports: Vec<String> = Course::files()
        .filter_map(|(path, text)| check_any(&path, text).err())
        .map(|it| it.to_string())
        .collect();
    assert!(reports.is_empty(), "{}", reports.join("\n\n"));
}

#[test]
fn the_outline_lists_every_lesson_file_once_under_its_own_id() {
    let mut listed: Vec<String> = Course::built_in()
        .lessons()
        .map(|lesson| lesson.id.as_str())
        .chain(["course", "placement", "reference"])
        .map(|id| format!("lessons/{id}.toml"))
        .collect();
    let mut files: Vec<String> = Course::files().map(|(path, _)| path).collect();
    listed.sort();
    files.sort();
    assert_eq!(listed, files);
    let outline = Course::files().find(|(path, _)| path == "lessons/course.toml").unwrap().1;
    let chapters = super::outline::Outline::parse(outline).unwrap().chapters;
    let named: usize = chapters.iter().map(|it| it.path.len() + it.side.len()).sum();
    assert_eq!(named, Course::built_in().lessons().count());
}

#[test]
fn the_course_is_large_and_varied_and_the_learner_often_plays_black() {
    let active = steps().filter(|step| kind(step) != "read").count();
    // The path has a test of its own.
    let sided: Vec<_> = (Course::built_in().side_lessons().flat_map(|it| &it.lesson.steps))
        .filter(|step| matches!(kind(step), "move" | "legal" | "classify" | "play"))
        .collect();
    let as_black = sided
        .iter()
        .filter(|step| step.game.position().turn() == Color::Black && step.view == Color::Black)
        .count();
    println!(
        "{} lessons, {} steps, {active} active, {as_black} of {} as Black",
        Course::built_in().lessons().count(),
        steps().count(),
        sided.len()
    );
    assert!(Course::built_in().lessons().count() >= 30);
    assert!(active >= 250);
    assert!(as_black * 100 >= sided.len() * 30);
    assert_eq!(steps().map(|step| kind(step)).collect::<BTreeSet<_>>().len(), 10);
}

#[test]
fn no_two_steps_set_the_same_task_on_the_same_board() {
    let mut seen = HashSet::new();
    for step in steps().filter(|step| kind(step) != "read") {
        assert!(
            seen.insert(format!("{:?}{:?}{}", step.game, step.task, step.view)),
            "{} repeats an earlier step",
            step.id
        );
    }
}

#[test]
fn every_reason_and_note_is_taught_by_the_lesson_that_its_explanation_links_to() {
    let topics = Reason::ALL
        .iter()
        .map(|&it| Topic::Refusal(it))
        .chain(NoteKind::ALL.iter().map(|&it| Topic::Note(it)));
    let is_taught = |topic: &Topic| {
        let lesson = Course::built_in().lesson(topic.lesson());
        lesson.is_some_and(|lesson| lesson.steps.iter().any(|step| taught_by(step).contains(topic)))
    };
    assert_eq!(topics.filter(|topic| !is_taught(topic)).collect::<Vec<_>>(), []);
}

#[test]
fn each_special_move_lesson_has_the_learner_try_the_forbidden_move() {
    for id in ["castling-rules", "en-passant", "promotion"] {
        let lesson = Course::built_in().lesson(id).unwrap();
        assert!(lesson.steps.iter().any(|step| matches!(step.task, Task::Refused(_))), "{id}");
    }
}

#[test]
fn each_chapter_ends_in_a_mixed_check_up() {
    for chapter in Course::built_in().chapters_on_the_path() {
        let last = &chapter.check_up().unwrap().lesson;
        let kinds: BTreeSet<_> = last.steps.iter().map(|step| kind(step)).collect();
        assert!(
            last.id.as_str().starts_with("badge-") && kinds.len() >= 2 && !kinds.contains("read"),
            "{}: {kinds:?}",
            last.id
        );
    }
}

#[test]
fn the_placement_test_probes_every_chapter_that_can_be_skipped() {
    let probed: BTreeSet<String> =
        placement::test().unwrap().steps.iter().flat_map(|step| step.themes.clone()).collect();
    let on_the_path = Course::built_in().certificate_chapters().map(|it| it.id.to_string());
    assert_eq!(probed, on_the_path.chain(["endings".to_owned()]).collect());
}

#[test]
fn every_topic_has_a_lesson_and_a_reference_entry_that_shows_it() {
    for topic in Topic::all() {
        assert!(
            Course::built_in().lesson(topic.lesson()).is_some(),
            "{topic:?} links to no lesson"
        );
        let run = Run::new(Arc::clone(
            &reference::entry(topic).unwrap_or_else(|| panic!("{topic:?} has no entry")).exercise,
        ));
        let verdict = run.example().and_then(|input: Input| input.as_move(run.game()));
        match (topic, verdict) {
            (Topic::Refusal(reason), Some(Err(MoveError::Refused(refusal)))) => {
                assert_eq!(refusal.reason(), reason)
            }
            (Topic::Note(note), Some(Ok(mv))) => {
                assert!(run.game().notes(mv).iter().any(|it| it.kind() == note), "{note}")
            }
            (Topic::Refusal(_) | Topic::Note(_), other) => {
                panic!("the entry for {topic:?} shows {other:?}")
            }
            _ => {}
        }
    }
}
