//! What must hold on every screen, at every size.

use egui::{Color32, Role, vec2};
use egui_kittest::kittest::NodeT;

use super::driver::{Driver, PHONE, WIDE};
use super::report;
use crate::app::theme::{Palette, TOUCH, board};
use crate::explain::Tone;

/// The buttons that lead from the course map to each screen.
const ROUTES: &[&[&str]] = &[
    &[],
    &["Setting up"],
    &["Know the moves?"],
    &["Puzzles"],
    &["Puzzles", "Statistics"],
    &["Puzzles", "Sprint"],
    &["Puzzles", "Review"],
    &["Puzzles", "Mate or stalemate?"],
    &["Puzzles", "Mate or stalemate?", "Level 2, set A"],
    &["Assignments"],
    &["Teach", "Give an assignment", "Add a lesson or set", "Lessons"],
    &["Teach", "Give an assignment", "Add a lesson or set", "Lessons", "Castling"],
    &["Play"],
    &["Play", "Start the game"],
    &["Board"],
    &["Board", "Set up"],
    &["Board", "Paste"],
    &["Rules"],
    &["Progress", "Export"],
    &["Settings"],
    &["Teach"],
    &["Teach", "Open a set"],
    &["Teach", "Build a set"],
    &["Teach", "Build a set", "Set up a position"],
    &["Teach", "Build a set", "Set up a position", "Start", "Done"],
    &["Teach", "Build a set", "Paste a FEN"],
    &["Teach", "Build a set", "Make new puzzles"],
    &["Teach", "Build a set", "Lessons and ready sets"],
    &["Teach", "Build a set", "Lessons and ready sets", "Mate in one"],
    &["Teach", "Build a set", "Import a file"],
    &["Teach", "Class report"],
];

/// The same from a report that has just opened.
const REPORT_ROUTES: &[&[&str]] = &[
    &[],
    &["Add work"],
    &["Class list"],
    &["Export"],
    &["Puzzles"],
    &["Puzzles", "Ada, exercise 2"],
    &["Rules"],
    &["Mistakes"],
];

/// The way to a set of twelve in the editor, and the routes that go on from there.
const TO_A_SET: &[&str] =
    &["Teach", "Build a set", "Lessons and ready sets", "Mate in one", "Add 12"];
const FROM_A_SET: &[&[&str]] =
    &[&[], &["1. "], &["Try"], &["Save"], &["Print"], &["Leave this page", "Build a set"]];

#[test]
fn every_button_fits_the_window_and_is_large_enough_to_touch() {
    for size in [PHONE, vec2(640.0, 360.0), vec2(768.0, 1024.0), WIDE, vec2(2560.0, 1440.0)] {
        let in_a_set = FROM_A_SET.iter().map(|rest| [TO_A_SET, rest].concat());
        let from_start = ROUTES.iter().map(|route| route.to_vec()).chain(in_a_set);
        let from_start = from_start.map(|route| (Driver::new(size), route));
        let from_report = REPORT_ROUTES.iter().map(|it| (report::of_three(size), it.to_vec()));
        for (mut app, route) in from_start.chain(from_report) {
            route.iter().for_each(|label| app.press(label));
            let buttons = app
                .harness
                .root()
                .children_recursive()
                .filter(|node| node.accesskit_node().role() == Role::Button);
            for (label, rect) in
                buttons.map(|node| (node.accesskit_node().label().unwrap_or_default(), node.rect()))
            {
                let place = format!("{label:?} at {rect:?} after {route:?} in {size:?}");
                assert!(rect.left() >= 0.0 && rect.right() <= size.x, "{place} is cut off");
                let is_a_square = label.get(2..4) == Some(", ");
                assert!(
                    rect.size().min_elem() >= if is_a_square { 36.0 } else { TOUCH },
                    "{place} is too small"
                );
            }
        }
    }
}

/// The contrast ratio of WCAG 2.
fn contrast(a: Color32, b: Color32) -> f32 {
    let luminance = |colour| {
        let linear = egui::Rgba::from(colour);
        0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
    };
    (luminance(a) / luminance(b)).max(luminance(b) / luminance(a))
}

#[test]
fn all_text_has_the_contrast_of_wcag_aa() {
    let mut pairs = vec![(board::COORDINATES, board::LIGHT), (board::COORDINATES, board::DARK)];
    for palette in [Palette::LIGHT, Palette::DARK] {
        pairs.push((palette.on_accent, palette.accent));
        for paper in [palette.background, palette.surface, palette.accent_paper] {
            pairs.extend([palette.text, palette.muted, palette.accent].map(|ink| (ink, paper)));
        }
        for tint in
            [Tone::Refused, Tone::Missed, Tone::Success, Tone::Info].map(|tone| palette.tint(tone))
        {
            pairs.extend([tint.ink, palette.text, palette.accent].map(|ink| (ink, tint.paper)));
        }
    }
    for (ink, paper) in pairs {
        assert!(
            contrast(ink, paper) >= 4.5,
            "{ink:?} on {paper:?} is only {}",
            contrast(ink, paper)
        );
    }
}
