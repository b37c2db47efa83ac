//! A board that is only a picture, for lists.

use egui::{Rect, Ui};

use super::geometry::Geometry;
use super::paint;
use crate::app::widgets::paint_piece;
use crate::exercise::Exercise;

pub(in crate::app) fn thumbnail(ui: &Ui, rect: Rect, exercise: &Exercise) {
    let geometry = Geometry { rect, bottom: exercise.view };
    paint::squares(ui.painter(), geometry, exercise.turned, 0.0);
    for (square, piece) in exercise.game.position().board().pieces() {
        // At this size, the margin that the art keeps round a piece is room wasted.
        paint_piece(ui, piece, geometry.square(square).expand(1.0), 1.0);
    }
}
