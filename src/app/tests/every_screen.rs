//! What must hold on every screen, at every size.

use std::collections::HashSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use egui::accesskit::Action;
use egui::{Modifiers, Role, Vec2, ViewportId, vec2};
use egui_kittest::kittest::NodeT;

use super::driver::{Driver, PHONE, WIDE, is_a_square, name};
use super::keys::Keys;
use super::visit::visit;
use crate::app::appearance::MIN_ROOMS;
use crate::app::screen_routes::{ScreenRoute, screens};
use crate::app::theme::TOUCH;

/// Makes `check` on every screen, and names all those on which it fails.
fn everywhere(size: Vec2, check: impl Fn(Driver)) {
    let fails =
        |it: &&ScreenRoute| catch_unwind(AssertUnwindSafe(|| check(visit(it, size)))).is_err();
    let failed: Vec<_> = screens().filter(fails).map(|screen| screen.name).collect();
    assert!(failed.is_empty(), "{failed:?} in {size:?}");
}

pub fn buttons_fit(app: &Driver, least_square: f32) {
    for node in app.nodes().filter(|node| node.accesskit_node().role() == Role::Button) {
        let (label, rect) = (name(&node), node.rect());
        assert!(
            rect.left() >= 0.0 && rect.right() <= app.window.x,
            "{label:?} at {rect:?} is cut off"
        );
        let least = if is_a_square(&label) { least_square } else { TOUCH };
        assert!(rect.size().min_elem() >= least, "{label:?} at {rect:?} is too small");
    }
}

fn can_be_heard(app: &Driver) {
    // A scroll bar's role says all there is to say.
    for node in app.nodes().filter(|node| node.accesskit_node().role() != Role::ScrollBar) {
        let (node, place) = (node.accesskit_node(), node.accesskit_node().bounding_box());
        let is_control = [Action::Focus, Action::Click].map(|it| node.data().supports_action(it));
        let has_name = node.label().is_some_and(|label| !label.trim().is_empty());
        assert!(
            has_name || is_control == [false; 2],
            "a {:?} at {place:?} has no name",
            node.role()
        );
    }
    let has_board = app.text().contains("Chessboard. ");
    assert!(has_board || app.nodes().any(|node| node.accesskit_node().role() == Role::Heading));
}

fn comes_to_rest(app: &mut Driver) {
    let delay =
        |app: &Driver| app.harness.output().viewport_output[&ViewportId::ROOT].repaint_delay;
    let is_timed = app.text().contains("\nSprint\n");
    // A pupil in a class asks the server for news now and then.
    let least_rest =
        app.platform.class_server.as_ref().map_or(Duration::MAX, |_| Duration::from_secs(1));
    // Work in the background may take any time, and is over once the frames stop.
    for wait in 0..500 {
        if delay(app) >= least_rest || (is_timed && !delay(app).is_zero()) {
            return;
        }
        std::thread::sleep(Duration::from_millis(wait / 10));
        app.harness.step();
    }
    panic!("frames are still asked for: {:?}", app.harness.ctx.repaint_causes());
}

/// Tab goes round all the controls, brings each into view, and comes back to where it began.
fn tab_goes_round(app: Driver) {
    let can_focus =
        |node: &egui_kittest::Node<'_>| node.accesskit_node().data().supports_action(Action::Focus);
    let mut unvisited: HashSet<_> = app.nodes().filter(can_focus).map(|node| name(&node)).collect();
    let (mut app, mut visited) = (Keys(app), Vec::new());
    loop {
        app.tab(Modifiers::NONE);
        unvisited.remove(&app.focus());
        let id = app.0.harness.ctx.memory(|memory| memory.focused());
        if visited.contains(&id) {
            assert_eq!(visited[0], id, "Tab is trapped at {}", app.focus());
            break;
        }
        visited.push(id);
    }
    assert!(unvisited.is_empty(), "Tab never reaches {unvisited:?}");
}

#[test]
fn every_button_fits_the_window_and_is_large_enough_to_touch() {
    for size in [PHONE, vec2(640.0, 360.0), vec2(768.0, 1024.0), vec2(2560.0, 1440.0)] {
        everywhere(size, |app| buttons_fit(&app, 36.0));
    }
}

#[test]
fn in_the_usual_window_every_screen_fits_has_names_and_draws_nothing_when_idle() {
    everywhere(WIDE, |mut app| {
        buttons_fit(&app, 36.0);
        can_be_heard(&app);
        comes_to_rest(&mut app);
    });
}

/// However large the text is made, the window is left at least this room. Squares are then of
/// fewer points, but each point is larger.
fn everything_is_in_reach(room: Vec2) {
    everywhere(room, |app| {
        buttons_fit(&app, 20.0);
        can_be_heard(&app);
        tab_goes_round(app);
    });
}

#[test]
fn with_the_largest_text_every_control_is_in_reach_in_a_wide_window() {
    everything_is_in_reach(MIN_ROOMS[0]);
}

#[test]
fn with_the_largest_text_every_control_is_in_reach_in_a_tall_window() {
    everything_is_in_reach(MIN_ROOMS[1]);
}
