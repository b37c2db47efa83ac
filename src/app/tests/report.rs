//! A teacher collects hand-ins, and reads the report.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use egui::{Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, Role, TouchPhase, Vec2, vec2};
use egui_kittest::kittest::Queryable;

use super::driver::{Driver, PHONE, WIDE, square};
use crate::classroom::tests::{attempt, pupil, sample_with};
use crate::classroom::{Assignment, HandIn};
use crate::progress::LearnerId;
use crate::store::Store;

const PINNED: &str = "A pinned piece must keep shielding its king";

fn sample() -> Arc<Assignment> {
    sample_with(|_| {})
}

/// The pupil's `answers` to the sample's four puzzles, as far as they go.
fn hand_in(assignment: &Arc<Assignment>, id: u128, name: &str, answers: &[&str]) -> HandIn {
    let mut work = pupil(assignment, id, name);
    for (item, words) in (2..).zip(answers) {
        attempt(&mut work, item, words);
    }
    work.hand_in().clone()
}

/// Two of them move the pinned knight, and one does not finish.
fn three() -> [HandIn; 3] {
    [
        hand_in(&sample(), 1, "Ada", &["Nc3 Kd2", "Rb7 Ra8#"]),
        hand_in(&sample(), 2, "Мила", &["Kd2", "Rb7 Ra8#"]),
        hand_in(&sample(), 3, "**x**", &["Nc3 Nc3 hint"]),
    ]
}

fn folder(app: &Driver) -> PathBuf {
    app.home.path().join("class")
}

fn write(app: &Driver, name: &str, text: &str) -> PathBuf {
    fs::create_dir_all(folder(app)).unwrap();
    fs::write(folder(app).join(name), text).unwrap();
    folder(app).join(name)
}

fn write_all(app: &Driver, hand_ins: &[HandIn]) -> Vec<PathBuf> {
    hand_ins.iter().map(|it| write(app, &it.file_name(), &it.to_json())).collect()
}

fn with_kept_assignment(size: Vec2) -> Driver {
    let app = Driver::new(size);
    Store::open(app.home.path()).keep_assignment(&sample());
    app
}

pub fn write_class(app: &Driver) {
    write_all(app, &three());
    write(app, "assignment.toml", &sample().to_toml());
}

pub fn of_three(size: Vec2) -> Driver {
    let mut app = Driver::new(size);
    write_class(&app);
    app.drop_all([folder(&app)]);
    app
}

#[test]
fn a_dropped_folder_becomes_grids_a_replay_and_a_follow_up() {
    for (size, follow_up) in [(WIDE, "Make a follow-up set"), (PHONE, "Follow-up")] {
        let mut app = of_three(size);
        app.sees("0 of 3 pupils finished");
        app.sees("60% of first tries right");
        app.sees(&format!("{PINNED}: 2 pupils"));

        app.press("Puzzles");
        app.sees("Exercise 2: 1 of 3 were right first time.");
        app.sees("Мила, exercise 2: Right first time");
        app.sees("**x**, exercise 2: Unfinished, 2 illegal moves, 1 hint");
        app.sees("**x**, exercise 3: Not tried");
        app.press("Ada, exercise 2: Solved in the end, 1 illegal move");
        app.does_not_see("Your knight is pinned.");
        app.press("Next step");
        app.sees("Your knight is pinned.");
        app.sees("e1, white king");
        app.key(Key::ArrowRight);
        app.sees("d2, white king");
        app.press("Back to the report");

        app.press("Rules");
        app.press(&format!("**x**, {PINNED}: 2 wrong, 0 right"));
        app.sees("Exercise 2 · **x**");
        app.press("Leave this page");

        app.press("Mistakes");
        app.sees("Ne2-c3\nIllegal · 2 pupils\nYour knight is pinned.");

        app.press("Summary");
        app.press(follow_up);
        let title = app.harness.get_by_label("Title of the set").value();
        assert_eq!(title.as_deref(), Some("Follow-up: Pins and mates"));
        app.sees("1. Move the king on e1");
        app.sees("One puzzle");
        app.press("Leave this page");
        app.sees("0 of 3 pupils finished");
    }
}

#[test]
fn the_follow_up_leaves_the_set_that_was_being_built() {
    let mut app = Driver::new(WIDE);
    for label in ["Teach", "Build a set", "Set up a position", "Start", "Done", "Is it allowed?"] {
        app.press(label);
    }
    app.drag(square("f1"), square("c4"));
    app.press("Add to the set");
    Store::open(app.home.path()).keep_assignment(&sample());
    app.drop_all(write_all(&app, &three()));
    app.press("Make a follow-up set");
    for label in ["Leave this page"; 3].into_iter().chain(["Untitled set"]) {
        app.press(label);
    }
    app.sees("May the bishop on f1 go to c4?");
}

#[test]
fn every_dropped_file_counts_and_reading_them_again_makes_no_copies() {
    let mut app = with_kept_assignment(WIDE);
    let files = write_all(&app, &three());
    app.drop_all(files[..2].to_vec());
    app.sees("0 of 2 pupils finished");
    app.drop_all([folder(&app)]);
    app.sees("One hand-in was saved.");
    app.sees("0 of 3 pupils finished");
    app.does_not_see("copies");
}

#[test]
fn an_assignment_that_is_nowhere_is_asked_for() {
    let mut app = Driver::new(WIDE);
    app.drop_all(write_all(&app, &three()));
    app.sees("3 hand-ins are for “Pins and mates”");
    app.paste(&sample_with(|spec| spec.rules.hints = false).to_code());
    app.press("Leave this page");
    app.sees("3 hand-ins are for “Pins and mates”");
    app.paste(&sample().to_code());
    app.sees("0 of 3 pupils finished");
}

#[test]
fn the_teacher_chooses_between_assignments_and_hears_what_was_left_out() {
    let mut app = of_three(WIDE);
    let other = sample_with(|spec| (spec.title, spec.rules.hints) = ("Week two".into(), false));
    write(&app, "other.toml", &other.to_toml());
    write(&app, "cut.json", &three()[0].to_json()[..150]);
    write_all(&app, &[hand_in(&other, 4, "Ben", &["Kd2"]), hand_in(&sample(), 5, "ada", &["Kd2"])]);
    app.drop_all([folder(&app)]);
    app.sees("cut.json was left out. It is cut off.");
    app.sees("Pins and mates: Closed · Whole class · 0 of 4 finished");
    app.press("Pupils");
    app.sees("ada #0005");
    app.press("Assignments");
    app.press("Week two");
    app.sees("0 of 1 pupils finished");
}

#[test]
fn a_class_list_shows_who_is_missing() {
    let mut app = of_three(WIDE);
    app.press("Add a class list");
    app.write("One name to a line", "Ada\nМила\n<b>x</b>\nZoë");
    app.press("Add these names");
    app.sees("Not begun\n<b>x</b>\nZoë\n");
    app.drop_file("class.csv", b"Name;Class\nAda;4b\nBen;4b\n");
    app.press("Pins and mates");
    app.sees("Not begun\nBen\n<b>x</b>\nZoë\n");
}

#[test]
fn pasted_codes_are_saved_at_once() {
    let mut app = with_kept_assignment(WIDE);
    let [ada, ming, _] = three();
    app.paste(&format!("Here is mine: {}\n> and mine {}", ada.to_code(), ming.to_code()));
    app.sees("2 hand-ins were saved.");
    app.paste("Good morning");
    app.sees("There is no code");
    let mut app = app.restart();
    app.press("Teach");
    app.press("Pins and mates");
    app.sees("0 of 2 pupils finished");
}

#[test]
fn the_report_is_exported_as_a_page_and_as_a_spreadsheet() {
    let mut app = of_three(WIDE);
    let path = app.home.path().join("monday");
    app.press("Export");
    for (format, extension, sample) in
        [("Web page", "html", "<bdi>Мила</bdi>"), ("Spreadsheet", "csv", "\nМила,handed in,")]
    {
        app.press(format);
        app.fill("File", &path.display().to_string());
        app.sees("The file is saved.");
        assert!(fs::read_to_string(path.with_extension(extension)).unwrap().contains(sample));
    }
}

#[test]
fn only_the_rows_in_view_are_drawn_under_headings_that_stay() {
    let (mut app, sample) = (with_kept_assignment(PHONE), sample());
    let work = hand_in(&sample, 0, "Pupil", &["Kd2"]);
    let code = |id| {
        let mut copy = work.clone();
        (copy.pupil, copy.name) = (LearnerId(id), format!("Pupil {id:04}").try_into().unwrap());
        copy.to_code()
    };
    app.paste(&(0..1000).map(code).collect::<Vec<_>>().join("\n"));
    app.press("Puzzles");
    let rows = |app: &Driver| app.text().matches("1/4 solved").count();
    assert!((5..20).contains(&rows(&app)));
    app.harness.event(Event::PointerMoved((PHONE * 0.7).to_pos2()));
    app.harness.event(Event::MouseWheel {
        unit: MouseWheelUnit::Point,
        delta: vec2(0.0, -1e6),
        phase: TouchPhase::Move,
        modifiers: Modifiers::NONE,
        source: MouseWheelSource::Wheel,
    });
    app.harness.run_steps(10);
    app.sees("Pupil 0999, exercise 2: Right first time");
    app.sees("Exercise 2: 1000 of 1000");
    assert!((5..20).contains(&rows(&app)));

    // The keyboard reaches rows that are not drawn, and brings them into view.
    app.harness.get_by_role(Role::Grid).focus();
    app.settle();
    [Key::PageDown, Key::PageDown, Key::ArrowDown].into_iter().for_each(|key| app.key(key));
    app.harness.run_steps(5);
    app.sees("Pupil 0021: 1/4 solved");
    app.key(Key::Enter);
    app.sees("Exercise 2 · Pupil 0021");
}
