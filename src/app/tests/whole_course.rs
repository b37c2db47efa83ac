//! Every built-in step, completed through the widgets.

use egui::PointerButton;

use super::driver::{Driver, PHONE, WIDE};
use crate::content::{Course, CourseLesson, Lesson, placement, reference};
use crate::exercise::{Controls, Input};
use crate::explain::Locale;
use crate::explain::phrase::coloured;
use crate::rules::{Attempt, Role};

/// Gives one answer, in the way that `turn` selects.
pub fn give(app: &mut Driver, input: &Input, turn: usize) {
    match (input, app.run().controls()) {
        (&Input::Move(attempt), _) => make_move(app, attempt, turn),
        (Input::Typed(text), _) => app.enter(text),
        (&Input::Pick(square), _) if turn.is_multiple_of(2) => app.click(square),
        (&Input::Pick(square), _) => app.key_to(square),
        (&Input::Put(piece, square), _) => {
            let spare = app.reach(&format!("Spare {}", coloured(piece))).center();
            app.drag_between(spare, app.place_of(square).center(), PointerButton::Primary);
        }
        (&Input::Remove(square), _) => {
            app.click(square);
            app.press("Take off");
        }
        (Input::TurnBoard, _) => app.press("Turn the board"),
        (&Input::Choose(index), Controls::Choices(choices)) => {
            app.press(&choices[index].label.english())
        }
        (Input::Choose(_), controls) => panic!("nothing to choose from in {controls:?}"),
    }
}

fn make_move(app: &mut Driver, attempt: Attempt, turn: usize) {
    let opens_picker = app.run().game().judge(attempt.promoting(Role::Queen)).is_ok();
    let can_type = app.text().contains("Type a move");
    match turn % 4 {
        _ if opens_picker && attempt.promotion.is_none() => return app.enter(&attempt.to_string()),
        0 if can_type => return app.enter(&attempt.to_string()),
        1 => [attempt.from, attempt.to].into_iter().for_each(|square| app.click(square)),
        2 => [attempt.from, attempt.to].into_iter().for_each(|square| app.key_to(square)),
        _ => app.drag(attempt.from, attempt.to),
    }
    if let Some(role) = attempt.promotion {
        app.press(&format!("Promote to {role}"));
    }
}

pub fn solve(app: &mut Driver, turn: &mut usize) {
    let id = app.run().exercise().id.clone();
    for _ in 0..200 {
        if app.run().is_solved() || app.run().is_reading() {
            return;
        }
        *turn += 1;
        give(app, &app.run().solution().unwrap_or_else(|| panic!("{id} has no solution")), *turn);
    }
    panic!("{id} was not solved:\n{}", app.text());
}

fn complete(app: &mut Driver, lesson: &Lesson, turn: &mut usize) {
    for step in &lesson.steps {
        assert_eq!(app.run().exercise().id, step.id, "in {}", lesson.id);
        solve(app, turn);
        app.press("Next");
    }
}

/// Goes through the lessons by the buttons that lead on.
fn complete_all<'a>(
    size: egui::Vec2,
    mut turn: usize,
    lessons: impl Iterator<Item = &'a CourseLesson>,
) -> Driver {
    let mut lessons = lessons.map(|it| &it.lesson).peekable();
    let mut app = Driver::in_lesson(size, lessons.peek().unwrap().id.as_str());
    while let Some(lesson) = lessons.next() {
        complete(&mut app, lesson, &mut turn);
        assert!(
            app.text().contains("3 of 3 stars"),
            "{} was not flawless:\n{}",
            lesson.id,
            app.text()
        );
        if let Some(next) = lessons.peek() {
            app.press(&format!("Next: {}", next.title));
        }
    }
    app
}

#[test]
fn the_path_is_completed_on_a_phone_and_ends_in_a_certificate() {
    let mut app = complete_all(PHONE, 0, Course::built_in().certificate_path());
    app.sees("You earned a badge!");
    app.press("Get your certificate");
    let file = app.home.path().join("certificate.html");
    app.fill("File", file.to_str().unwrap());
    assert!(std::fs::read_to_string(file).unwrap().contains("has finished the whole path"));
    app.follow("progress");
    app.sees("Move the knight");
    assert_eq!(app.text().matches("not earned yet").count(), 3, "only the later badges are left");
}

#[test]
fn the_chapters_after_the_certificate_are_completed_on_a_phone() {
    let course = Course::built_in();
    let app = complete_all(PHONE, 0, course.path().skip(course.certificate_path().count()));
    app.sees("You earned a badge!");
    app.does_not_see("Get your certificate");
}

#[test]
fn half_the_side_lessons_are_completed_in_a_wide_window() {
    let (course, half) = (Course::built_in(), Course::built_in().side_lessons().count() / 2);
    complete_all(WIDE, 1, course.side_lessons().take(half));
}

#[test]
fn the_other_half_are_completed_on_a_phone() {
    let (course, half) = (Course::built_in(), Course::built_in().side_lessons().count() / 2);
    complete_all(PHONE, 0, course.side_lessons().skip(half));
}

#[test]
fn a_flawless_placement_test_leads_to_the_last_chapter() {
    let mut app = Driver::new(WIDE);
    app.press("Know the moves?");
    complete(&mut app, &placement::test().unwrap(), &mut 0);
    app.sees("Start at “Your first game”");
}

#[test]
fn the_placement_test_leads_to_the_first_chapter_with_a_step_not_passed() {
    let mut app = Driver::new(WIDE);
    app.press("Know the moves?");
    for step in &placement::test().unwrap().steps {
        if step.themes == ["special-moves"] {
            app.press("Skip");
        } else {
            solve(&mut app, &mut 0);
            app.press("Next");
        }
    }
    app.sees("Start at “Special moves”");
    app.press("Start: ");
    assert_eq!(
        app.run().exercise().id,
        Course::built_in().lesson("meet-castling").unwrap().steps[0].id
    );
}

#[test]
fn every_reference_entry_opens_on_a_live_board() {
    let mut app = Driver::new(WIDE);
    app.press("Rules");
    for entry in reference::search("", Locale::English) {
        app.press(&format!("{}: ", entry.title()));
        assert_eq!(app.run().exercise().id, entry.exercise.id);
        if app.run().example().is_some() {
            app.press("Show me");
        }
        solve(&mut app, &mut 0);
        let said = app
            .run()
            .feedback()
            .map(|feedback| feedback.explanation.headline.clone())
            .unwrap_or_default();
        assert_ne!(said, "", "{} shows nothing", entry.title());
        app.sees(&said.english());
        app.press("Go back");
    }
}
