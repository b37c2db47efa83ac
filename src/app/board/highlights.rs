//! What the board shows of the game itself: the last move, check, the piece in hand and where it may
//! go. Each has a shape to go with its colour.

use std::f32::consts::TAU;

use egui::{Align2, Color32, Mesh, Painter, Rect, Shape, Stroke, Vec2, vec2};

use super::geometry::Geometry;
use crate::app::theme::BoardColours;
use crate::rules::{Bitboard, Board};

/// One corner is folded.
pub(super) fn last_move(painter: &Painter, square: Rect) {
    painter.rect_filled(square, 0, BoardColours::of(painter.ctx()).last_move);
    fold(painter, square, Align2::LEFT_BOTTOM);
}

/// The two corners that never hold a coordinate are folded, and a line joins them.
pub(super) fn selected(painter: &Painter, square: Rect) {
    let colours = BoardColours::of(painter.ctx());
    let outline = (square.width() * 0.025, colours.ink);
    painter.rect(square, 0, colours.selected, outline, egui::StrokeKind::Inside);
    fold(painter, square, Align2::LEFT_BOTTOM);
    fold(painter, square, Align2::RIGHT_TOP);
}

fn fold(painter: &Painter, square: Rect, corner: Align2) {
    let (tip, inwards) = (corner.pos_in_rect(&square), -corner.to_sign() * square.width() * 0.17);
    let points = vec![tip, tip + vec2(inwards.x, 0.0), tip + vec2(0.0, inwards.y)];
    painter.add(Shape::convex_polygon(points, BoardColours::of(painter.ctx()).ink, Stroke::NONE));
}

/// A red glow under a king in check, and an exclamation mark beside it.
pub(super) fn check(painter: &Painter, square: Rect) {
    const SIDES: u32 = 32;
    let (colours, unit) = (BoardColours::of(painter.ctx()), square.width());
    let mut mesh = Mesh::default();
    mesh.colored_vertex(square.center(), colours.check);
    for side in 0..SIDES {
        let outwards = Vec2::angled(TAU * side as f32 / SIDES as f32) * unit;
        mesh.colored_vertex(square.center() + outwards * 0.3, colours.check.gamma_multiply(0.9));
        mesh.colored_vertex(square.center() + outwards * 0.68, Color32::TRANSPARENT);
        let (this, next) = (1 + 2 * side, 1 + 2 * ((side + 1) % SIDES));
        mesh.indices.extend([0, this, next, this, this + 1, next, next, this + 1, next + 1]);
    }
    painter.with_clip_rect(square).add(mesh);

    let at = |y| square.lerp_inside(vec2(0.84, y));
    painter.circle(at(0.16), unit * 0.14, Color32::WHITE, (1.0, colours.ink));
    painter.line_segment([at(0.07), at(0.185)], (unit * 0.045, colours.ink));
    painter.circle_filled(at(0.235), unit * 0.028, colours.ink);
}

/// Where the piece in hand may go: a dot, or a ring of dots round a piece that it can take.
pub(super) fn dots(painter: &Painter, geometry: Geometry, squares: Bitboard, board: &Board) {
    const BEADS: u8 = 14;
    let (unit, colour) = (geometry.unit(), BoardColours::of(painter.ctx()).dot);
    for square in squares {
        let center = geometry.center(square);
        if board.piece_at(square).is_none() {
            painter.circle_filled(center, unit * 0.13, colour);
            continue;
        }
        for bead in 0..BEADS {
            let outwards = Vec2::angled(TAU * f32::from(bead) / f32::from(BEADS));
            painter.circle_filled(center + outwards * unit * 0.43, unit * 0.06, colour);
        }
    }
}
