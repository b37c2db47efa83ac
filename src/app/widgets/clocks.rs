//! The two faces of a chess clock.

use egui::{Color32, Rect, Role, Sense, Stroke, StrokeKind, Ui, pos2};

use super::text;
use crate::app::language::Describe;
use crate::app::theme::{GAP, Palette, RADIUS, SMALL_GAP, TextScale};
use crate::explain::say;
use crate::play::GameClock;
use crate::rules::Color;

pub(in crate::app) const CLOCKS_HEIGHT: f32 = 34.0;

/// The clock that is `running` is framed and tinted.
pub(in crate::app) fn clocks(ui: &Ui, row: Rect, clock: &GameClock, running: Option<Color>) {
    let palette = Palette::of(ui);
    let (left, right) = row.split_left_right_at_fraction(0.5);
    let faces =
        [left.with_max_x(left.right() - SMALL_GAP), right.with_min_x(right.left() + SMALL_GAP)];
    for (&side, face) in Color::ALL.iter().zip(faces) {
        let time = clock.left(side).to_string();
        ui.interact(face, ui.scope_id().with(("clock", side)), Sense::hover())
            .describe(Role::Label, || say!("clock-face", side = side, time = &time));
        let (fill, frame) = if running == Some(side) {
            (palette.accent_paper, Stroke::new(2.5, palette.accent))
        } else {
            (palette.surface, Stroke::new(1.0, palette.border))
        };
        ui.painter().rect(face, RADIUS, fill, frame, StrokeKind::Inside);
        let (disc, ink) = (pos2(face.left() + GAP + 8.0, face.center().y), palette.text);
        ui.painter().circle(
            disc,
            8.0,
            side.pick(Color32::WHITE, Color32::BLACK),
            (1.5, palette.muted),
        );
        let digits = text::fitted(ui, &time, TextScale::Heading, ink, face.width() - 4.0 * GAP, 1);
        let corner =
            pos2(face.right() - GAP - digits.size().x, face.center().y - digits.size().y / 2.0);
        ui.painter().galley(corner, digits, ink);
    }
}
