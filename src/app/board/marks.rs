//! Marks on the board. Each meaning has a shape of its own, so none depends on colour.
//!
//! A threat is a ring or a solid arrow, a block is a cross or a dashed line that ends at a bar, a
//! path is a diamond or a dashed arrow, a hint is a dot or a thin arrow from a dot, and a focus is
//! a frame or an arrow with an open head.

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::geometry::Geometry;
use crate::app::theme::BoardColours;
use crate::app::widgets::Icon;
use crate::exercise::Overlay;
use crate::explain::{Mark, Meaning, Scene};
use crate::rules::{Board, Square, attacks};

fn squares(scene: &Scene) -> impl Iterator<Item = &Mark> {
    scene.marks.iter().filter(|mark| mark.from.is_none())
}

pub(super) fn under_pieces(painter: &Painter, geometry: Geometry, scene: &Scene) {
    let (unit, colours) = (geometry.unit(), BoardColours::of(painter.ctx()));
    for mark in squares(scene) {
        let (rect, colour) = (geometry.square(mark.to), colours.mark(mark.meaning));
        let is_occupied = scene.board.piece_at(mark.to).is_some();
        let line = Stroke::new(unit * 0.06, colour);
        match mark.meaning {
            Meaning::Threat => {
                painter.circle(rect.center(), unit * 0.44, colour.gamma_multiply(0.3), line);
            }
            Meaning::Blocked => {
                painter.rect_filled(rect, 0, colour.gamma_multiply(0.2));
            }
            Meaning::Hint if is_occupied => {
                painter.rect_filled(rect, 0, colour.gamma_multiply(0.3));
                painter.circle(
                    rect.lerp_inside(vec2(0.86, 0.14)),
                    unit * 0.1,
                    colour,
                    (1.5, Color32::WHITE),
                );
            }
            Meaning::Hint => {
                painter.circle(rect.center(), unit * 0.14, colour, (1.5, Color32::WHITE));
            }
            Meaning::Path => {
                let corners = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT]
                    .map(|way| rect.center() + way * unit * 0.16);
                painter.rect_filled(rect, 0, colour.gamma_multiply(0.2));
                painter.add(Shape::convex_polygon(corners.into(), colour, Stroke::NONE));
            }
            Meaning::Focus => {
                painter.rect(
                    rect.shrink(unit * 0.03),
                    unit * 0.1,
                    colour.gamma_multiply(0.16),
                    line,
                    StrokeKind::Inside,
                );
            }
        }
    }
}

/// The arrows that cross a piece, which go under it, or else the others.
pub(super) fn arrows(
    painter: &Painter,
    geometry: Geometry,
    scene: &Scene,
    ghost: Option<Square>,
    crossing: bool,
) {
    let occupied = scene.board.occupied() | ghost;
    for mark in &scene.marks {
        if let Some(from) = mark.from.filter(|&from| from != mark.to)
            && (attacks::between(from, mark.to) & occupied).any() == crossing
        {
            arrow(
                painter,
                geometry.center(from),
                geometry.center(mark.to),
                geometry.unit(),
                mark.meaning,
                occupied.contains(mark.to),
            );
        }
    }
}

pub(super) fn crosses(painter: &Painter, geometry: Geometry, scene: &Scene, ghost: Option<Square>) {
    for mark in squares(scene).filter(|mark| mark.meaning == Meaning::Blocked) {
        let (rect, unit) = (geometry.square(mark.to), geometry.unit());
        let colour = BoardColours::of(painter.ctx()).mark(Meaning::Blocked);
        if scene.board.piece_at(mark.to).is_some() || ghost == Some(mark.to) {
            let center = rect.lerp_inside(vec2(0.8, 0.2));
            painter.circle(center, unit * 0.17, colour, (1.5, Color32::WHITE));
            cross(painter, center, unit * 0.075, Stroke::new(unit * 0.05, Color32::WHITE));
        } else {
            cross(painter, rect.center(), unit * 0.17, Stroke::new(unit * 0.085, colour));
        }
    }
}

fn cross(painter: &Painter, center: Pos2, reach: f32, stroke: Stroke) {
    for arm in [vec2(reach, reach), vec2(reach, -reach)] {
        painter.line_segment([center - arm, center + arm], stroke);
    }
}

/// An arrow stops short of the middle of a piece, so that the piece can still be seen.
fn arrow(painter: &Painter, from: Pos2, to: Pos2, unit: f32, meaning: Meaning, is_occupied: bool) {
    let colours = BoardColours::of(painter.ctx());
    let colour = colours.mark(meaning).gamma_multiply(colours.arrow_opacity);
    let along = (to - from).normalized();
    let (width, head) = if matches!(meaning, Meaning::Hint | Meaning::Focus) {
        (0.085 * unit, 0.27 * unit)
    } else {
        (0.13 * unit, 0.34 * unit)
    };
    // Between neighbours there is less room to leave.
    let inset = ((from.distance(to) - 0.64 * unit) / 2.0).min(0.32 * unit);
    let (tail, tip) = (from + along * inset, to - along * if is_occupied { inset } else { 0.0 });
    let (neck, side) = (tip - along * head, along.rot90() * head * 0.58);
    let stroke = Stroke::new(width, colour);
    let dashes = |end| Shape::dashed_line(&[end, tail], stroke, unit * 0.2, unit * 0.09);
    let solid_head =
        Shape::convex_polygon(vec![tip, neck - side, neck + side], colour, Stroke::NONE);
    let shaft = |end| Shape::line_segment([tail, end], stroke);
    let shapes = match meaning {
        Meaning::Threat | Meaning::Hint => vec![shaft(neck), solid_head],
        Meaning::Path => [dashes(neck), vec![solid_head]].concat(),
        Meaning::Blocked => {
            let bar = Shape::line_segment([tip - side, tip + side], stroke);
            [dashes(tip - along * width / 2.0), vec![bar]].concat()
        }
        Meaning::Focus => {
            let point = tip - along * width / 2.0;
            let barbs = vec![neck - side * 1.2, point, neck + side * 1.2];
            vec![shaft(point - along * width / 2.0), Shape::line(barbs, stroke)]
        }
    };
    painter.extend(shapes);
    if meaning == Meaning::Hint {
        painter.circle(tail, width, colours.mark(meaning), (1.5, Color32::WHITE));
    }
}

/// Stars still to be collected, and ticks on the squares that were found.
pub(super) fn collectables(ui: &Ui, geometry: Geometry, overlay: &Overlay, board: &Board) {
    let place = |square, size: f32| {
        let rect = geometry.square(square);
        let (center, size) = if board.piece_at(square).is_some() {
            (rect.lerp_inside(vec2(0.78, 0.22)), size * 0.66)
        } else {
            (rect.center(), size)
        };
        Rect::from_center_size(center, Vec2::splat(size * geometry.unit()))
    };
    let colours = BoardColours::of(ui.ctx());
    for square in overlay.stars {
        Icon::Star.paint(ui, place(square, 0.72), colours.star);
        Icon::StarOutline.paint(ui, place(square, 0.72), colours.star_edge);
    }
    for square in overlay.found {
        let rect = place(square, 0.56);
        ui.painter().circle(
            rect.center(),
            rect.width() / 2.0,
            colours.mark(Meaning::Hint),
            (1.5, Color32::WHITE),
        );
        Icon::Tick.paint(ui, rect.shrink(rect.width() * 0.14), Color32::WHITE);
    }
}
