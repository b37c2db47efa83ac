//! A teacher writes a whole lesson.

use super::driver::{Driver, PHONE, WIDE, square};
use super::set_editor::{in_editor, rows};
use crate::content::SetDraft;
use crate::store::Store;

fn kept(app: &Driver) -> SetDraft {
    Store::of(&app.platform).own_sets(|_, set| set).0.remove(0)
}

fn write_a_page(app: &mut Driver) {
    app.press("Write a page");
    app.write("What the pupil reads. Put **two stars** round words in bold.", "Knights jump.");
    app.press("Add to the set");
}

#[test]
fn a_page_a_quiz_and_a_pick_make_a_lesson_that_a_pupil_can_finish() {
    for size in [WIDE, PHONE] {
        let mut app = in_editor(size);
        write_a_page(&mut app);
        app.press("Add steps");
        app.press("Ask a question");
        app.write("What the pupil is asked", "Who jumps?");
        app.write("The answer that is right", "The knight");
        app.write("Words of wrong answer 1", "The rook");
        app.sees("Say why “The rook” is wrong.");
        app.write("Why answer 1 is wrong", "It slides.");
        for label in ["Add this step", "Add steps", "Have squares picked", "A piece's moves"] {
            app.press(label);
        }
        app.write("What the pupil is asked", "Where to?");
        app.click(square("a1"));
        app.sees("This does not work");
        app.click(square("g1"));
        app.sees("Answer: f3 and h3");
        app.press("Add this step");
        assert_eq!(rows(&app)[0], "1. Page to read");
        assert_eq!(kept(&app).steps.len(), 3);

        app.press("Try");
        app.sees("Knights jump.");
        app.press("Next");
        app.press("The rook");
        app.sees("It slides.");
        app.press("The knight");
        app.press("Next");
        app.click(square("f3"));
        app.click(square("h3"));
        assert!(app.run().is_solved());
    }
}

#[test]
fn marks_and_a_heading_outlive_a_change_and_are_undone() {
    let mut app = in_editor(WIDE);
    write_a_page(&mut app);
    app.write("A few words above the text", "The knight");
    app.press("Draw on the board");
    app.press("Path");
    app.reach("g1, ");
    app.drag(square("g1"), square("f3"));
    app.press("Threat");
    app.click(square("e5"));
    app.click(square("e5"));
    for label in ["Change", "Position", "Black to move", "Done", "Keep changes"] {
        app.press(label);
    }
    let marks = |app: &Driver| kept(app).steps[0].get("marks").map(ToString::to_string);
    assert_eq!(marks(&app).unwrap(), r#"["path g1-f3", "threat e5"]"#);
    let page = kept(&app).steps[0].exercise().unwrap();
    assert_eq!(
        (page.title.as_ref().map(|it| it.english()).as_deref(), page.text.english()),
        (Some("The knight"), "Knights jump.".into())
    );
    assert_eq!(page.game.position().turn().name(), "black");
    app.press("Clear marks");
    assert_eq!(marks(&app), None);
    (0..3).for_each(|_| app.press("Undo"));
    assert_eq!(marks(&app).unwrap(), r#"["path g1-f3"]"#);
    app.press("Puzzle set");
    assert_eq!(kept(&app).puzzles.len(), 1);
}
