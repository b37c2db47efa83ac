//! Everything by keyboard alone, with a focus that is always somewhere and always in view.

use egui::{Key, Modifiers, Role};
use egui_kittest::kittest::{NodeT, Queryable};

use super::driver::{Driver, PHONE, WIDE, name, square};
use super::keys::Keys;
use crate::content::{Course, CourseLesson, Lesson};
use crate::exercise::{Controls, Input};
use crate::explain::phrase::coloured;
use crate::rules::{self, Attempt};

const PROMOTION: &str = "kind = 'move'\nboard = '8/P7/7k/8/8/8/8/K7 w'\ngoal = 'promote'";

fn give(app: &mut Keys, input: &Input) {
    match (input, app.0.run().controls()) {
        (&Input::Move(attempt), _) => make_move(app, attempt),
        (Input::Typed(text), _) => app.enter(text),
        (&Input::Pick(square), _) => app.on_square(square, Key::Space),
        (&Input::Put(piece, square), _) => {
            let spare = format!("Spare {}", coloured(piece));
            let toggled = app.0.harness.get_by_label(&spare).accesskit_node().toggled();
            if toggled != Some(true.into()) {
                app.press(&spare);
            }
            app.on_square(square, Key::Enter);
        }
        (&Input::Remove(square), _) => app.on_square(square, Key::Delete),
        (Input::TurnBoard, _) => app.press("Turn the board"),
        (&Input::Choose(index), Controls::Choices(choices)) => {
            app.press(&choices[index].label.english())
        }
        (Input::Choose(_), controls) => panic!("nothing to choose from in {controls:?}"),
    }
}

fn make_move(app: &mut Keys, attempt: Attempt) {
    let opens_picker = app.0.run().game().judge(attempt.promoting(rules::Role::Queen)).is_ok();
    if opens_picker && attempt.promotion.is_none() {
        return app.enter(&attempt.to_string());
    }
    app.on_square(attempt.from, Key::Enter);
    app.on_square(attempt.to, Key::Enter);
    if let Some(role) = attempt.promotion {
        app.press(&format!("Promote to {role}"));
    }
}

fn complete(app: &mut Keys, lesson: &Lesson) {
    for step in &lesson.steps {
        assert_eq!(app.0.run().exercise().id, step.id, "in {}", lesson.id);
        for _ in 0..200 {
            if app.0.run().is_solved() || app.0.run().is_reading() {
                break;
            }
            give(app, &app.0.run().solution().unwrap());
        }
        assert_eq!(app.focus(), "Next", "after {} of {}", step.id, lesson.id);
        app.hit(Key::Enter);
    }
    app.0.sees("3 of 3 stars");
}

/// Every other chapter from the first of them, each started from the course map.
fn complete_chapters(size: egui::Vec2, first: usize) {
    let mut app = Keys(Driver::new(size));
    for chapter in Course::built_in().chapters.iter().skip(first).step_by(2) {
        for (is_side, lessons) in [(false, &chapter.path), (true, &chapter.side)] {
            for (index, CourseLesson { lesson, .. }) in lessons.iter().enumerate() {
                let title = &lesson.title;
                match (index, is_side) {
                    (0, false) => app.press(&title.english()),
                    (0, true) => {
                        let more = if chapter.path.is_empty() { "" } else { "More on: " };
                        app.press(&format!("{more}{}", chapter.title));
                        app.press(&format!("{title}: "));
                    }
                    _ => app.press(&format!("Next: {title}")),
                }
                complete(&mut app, lesson);
            }
            if !lessons.is_empty() {
                app.press("Back to the path");
            }
        }
    }
}

#[test]
fn half_the_chapters_are_completed_by_keys_in_a_wide_window() {
    complete_chapters(WIDE, 0);
}

#[test]
fn the_other_half_are_completed_by_keys_in_a_narrow_one() {
    complete_chapters(PHONE, 1);
}

#[test]
fn the_focus_returns_to_the_tile_that_opened_a_page() {
    let mut app = Keys(Driver::new(PHONE));
    app.press("Meet the king");
    app.press("Leave this page");
    assert!(app.focus().starts_with("Meet the king"), "{}", app.focus());
    app.press("More");
    app.press("Settings");
    assert_eq!(app.focus(), "English");
}

#[test]
fn the_promotion_picker_takes_the_focus_and_gives_it_back() {
    let mut app = Keys(Driver::in_step(WIDE, PROMOTION));
    app.on_square(square("a7"), Key::Enter);
    app.on_square(square("a8"), Key::Enter);
    assert_eq!(app.focus(), "Promote to queen");
    app.hit(Key::ArrowRight);
    assert_eq!(app.focus(), "Promote to rook");
    app.hit(Key::Escape);
    assert_eq!(app.focus(), "Chessboard. a8, empty");
    app.0.sees("a7, white pawn");
}

#[test]
fn a_wrong_answer_leaves_the_other_answers_in_view_under_its_card() {
    let step = "kind = 'classify'\nboard = '7k/5Q2/6K1/8/8/8/8/8 b'\nanswer = 'stalemate'";
    let mut app = Keys(Driver::in_step(PHONE, step));
    app.press("Checkmate");
    let Controls::Choices(choices) = app.0.run().controls() else { panic!("it is still open") };
    let top_of = |label: &str| app.0.harness.get_by_role_and_label(Role::Button, label).rect();
    let open: Vec<_> = choices.iter().filter(|choice| !choice.is_ruled_out).collect();
    assert_eq!(app.focus(), open[0].label.english());
    for choice in open {
        let place = top_of(&choice.label.english());
        assert!(place.top() > app.0.place_of(square("a8")).bottom());
        assert!(place.bottom() <= top_of("Retry").top(), "{} is out of view", choice.label);
    }
}

#[test]
fn page_down_and_page_up_scroll_a_text_that_has_nothing_to_focus() {
    let text = format!("text = '{}'\n{PROMOTION}", "Words and more words. ".repeat(30));
    let mut app = Keys(Driver::in_step(PHONE, &text));
    let has_more = |app: &Keys| app.0.nodes().any(|node| name(&node) == "Show more");
    assert!(has_more(&app));
    (0..5).for_each(|_| app.hit(Key::PageDown));
    assert!(!has_more(&app));
    app.hit(Key::PageUp);
    assert!(has_more(&app));
}

#[test]
fn shift_and_tab_go_round_the_other_way() {
    let mut app = Keys(Driver::in_step(WIDE, PROMOTION));
    app.tab_to("Leave this page");
    app.tab(Modifiers::SHIFT);
    assert_eq!(app.focus(), "Skip");
}

#[test]
fn the_digit_of_a_typed_move_does_not_press_an_answer() {
    let keys = "kind = 'classify'\nboard = 'k7/2Q5/1K6/8/8/8/8/8 b'\nanswer = 'stalemate'";
    let mut app = Driver::in_step(WIDE, keys);
    app.write_on("Kb");
    app.key(Key::Num2);
    assert!(app.run().feedback().is_none());
    app.harness.run_steps(25);
    app.key(Key::Num2);
    assert!(app.run().is_solved());
}
