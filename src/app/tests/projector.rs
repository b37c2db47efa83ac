//! A teacher shows a set, or the class's mistakes, on the wall.

use egui::{Key, PointerButton, Role, Vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use super::driver::{Driver, PHONE, WIDE, square};
use super::set_editor::with_three;
use super::visit::visit;
use crate::app::screen_routes::screens;

fn projecting(size: Vec2) -> Driver {
    let mut app = with_three(size);
    app.press("Project");
    app
}

fn arrows(app: &Driver) -> usize {
    let board = app.harness.get_by_role(Role::Grid).accesskit_node().description().unwrap();
    board.matches("arrow from").count()
}

#[test]
fn the_board_has_the_whole_height_and_the_keys_step_through_the_slides() {
    let mut app = projecting(WIDE);
    assert!(app.place_of(square("a1")).height() * 8.0 > WIDE.y * 0.95);
    app.key(Key::ArrowRight);
    app.sees("2 of 3");
    app.key(Key::PageDown);
    app.key(Key::PageDown);
    app.sees("3 of 3");
    app.does_not_see("✓");
    app.key(Key::Enter);
    app.sees("Stalemate ✓");
    app.key(Key::A);
    app.does_not_see("✓");
    app.press("Leave this page");
    app.sees("Add puzzles");
}

#[test]
fn moves_are_tried_and_arrows_drawn_and_the_answer_waits_to_be_asked_for() {
    for size in [WIDE, PHONE] {
        let mut app = projecting(size);
        app.drag(square("a1"), square("b3"));
        app.sees("rook moves");
        app.drag(square("a1"), square("a7"));
        app.sees("a7, white rook");
        app.press("Undo");
        app.sees("a1, white rook");
        let [from, to] = ["c3", "d8"].map(|name| app.place_of(square(name)).center());
        app.drag_between(from, to, PointerButton::Secondary);
        app.press("Draw");
        app.drag(square("g1"), square("b2"));
        assert_eq!(arrows(&app), 2);
        app.press("Clear");
        assert_eq!(arrows(&app), 0);
        app.press("Flip");
        assert!(app.place_of(square("a1")).top() < app.place_of(square("a8")).top());
        app.does_not_see("Ra8#");
        app.press("Answer");
        app.sees("Ra8#");
    }
}

#[test]
fn a_mistake_is_projected_without_names_and_explained_on_request() {
    let mut app = visit(screens().find(|screen| screen.name == "mistakes").unwrap(), WIDE);
    app.does_not_see("Ada");
    app.press("Show names");
    app.sees("Ada");
    app.press("Project");
    app.sees("One answer was “Ne2-c3”");
    app.does_not_see("Your knight is pinned.");
    app.press("Why?");
    app.sees("Your knight is pinned.");
    app.press("Answer");
    app.sees("The solution");
    app.does_not_see("Ada");
}
