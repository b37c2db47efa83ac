//! Drawing the [`Picture`] of a board in the window.

use std::f32::consts::TAU;

use egui::{
    Align2, Color32, LayerId, Mesh, Order, Pos2, Rect, Stroke, StrokeKind, Ui, UiBuilder, Vec2,
};

use super::BoardProps;
use super::geometry::Geometry;
use super::gesture::GestureState;
use super::motion::{AnimationFrame, Sprite};
use crate::app::theme::{self, Palette, board_colours};
use crate::app::widgets::{fan, paint_piece};
use crate::explain::{Ghost, Meaning, Scene};
use crate::picture::{Coordinates, Figure, Handling, Pen, Picture, Shape, Spot};
use crate::rules::{Bitboard, Piece, Square};

/// What the learner's own handling adds to a frame.
pub(super) struct InputMarks<'a> {
    pub in_hand: Option<Square>,
    pub dots: Bitboard,
    pub ghost: Option<Ghost>,
    pub gesture_state: &'a GestureState,
    pub is_a_mistake: bool,
}

pub(super) fn board(
    ui: &mut Ui,
    geometry: Geometry,
    props: &BoardProps,
    frame: &AnimationFrame,
    input: &InputMarks<'_>,
) {
    let (scene, gestures, view) = (&frame.scene, input.gesture_state, geometry.bottom);
    let dragged = input.in_hand.filter(|_| gestures.dragged_to.is_some());
    let figure = |sprite: &Sprite| {
        let (from, to) = (Spot::of(sprite.from, view), Spot::of(sprite.to, view));
        let opacity = match sprite.is_leaving {
            true => 1.0 - frame.progress,
            false if Some(sprite.to) == dragged => 0.3,
            false => 1.0,
        };
        Figure { piece: sprite.piece, center: from + (to - from) * frame.progress, opacity }
    };
    let handling = Handling {
        selected: input.in_hand.into_iter().chain(gestures.arrow_from).collect(),
        dots: input.dots,
        ghost: input.ghost.filter(|_| !frame.is_replay),
        figures: Some(frame.sprites.iter().map(figure).collect()),
        turn_left: frame.turn_left,
    };
    let coordinates =
        if props.coordinates { coordinates(geometry, props.rim) } else { Coordinates::Hidden };
    let usual = *board_colours(ui);
    let colours = &if input.is_a_mistake { usual } else { usual.without_red() };
    let sketched = gestures.sketch.map(|(from, to)| {
        let marks = scene.marks.iter().copied().chain([Meaning::Focus.arrow(from, to)]).collect();
        Scene { marks, ..scene.clone() }
    });
    let scene = sketched.as_ref().unwrap_or(scene);
    let picture = Picture { scene, overlay: &props.overlay, view, coordinates, colours };
    shapes(ui, geometry, picture.shapes(&handling));

    let under_pointer = gestures.dragged_to.and_then(|position| geometry.square_at(position));
    for square in gestures.cursor.into_iter().chain(under_pointer) {
        let outer = if gestures.cursor.is_some() { colours.ink.into() } else { Color32::WHITE };
        for stroke in [(6.0, Color32::WHITE), (3.5, outer)] {
            ui.painter().rect_stroke(geometry.square(square), 2, stroke, StrokeKind::Inside);
        }
    }
    if let Some((piece, position)) =
        dragged.and_then(|square| scene.board.piece_at(square)).zip(gestures.dragged_to)
    {
        lifted_piece(ui, piece, geometry.around(position));
    }
}

/// A piece in the air, above everything else in the window.
pub(super) fn lifted_piece(ui: &mut Ui, piece: Piece, rect: Rect) {
    let mut above = ui.new_child(
        UiBuilder::new().layer_id(LayerId::new(Order::Tooltip, ui.make_persistent_id("lifted"))),
    );
    above.set_clip_rect(Rect::EVERYTHING);
    paint_piece(&above, piece, rect, 1.0);
}

/// They stand round the board, where they cover no piece, and can be read however small it is.
pub(super) fn coordinates(geometry: Geometry, rim: f32) -> Coordinates {
    Coordinates::Outside((rim - 3.0) / geometry.unit())
}

pub(super) fn shapes(ui: &Ui, geometry: Geometry, shapes: Vec<Shape>) {
    let (painter, unit) = (ui.painter(), geometry.unit());
    let at = |spot| geometry.position(spot);
    let square = |center, side: f32| Rect::from_center_size(at(center), Vec2::splat(side * unit));
    let stroke = |pen: Pen| Stroke::new(pen.width * unit, pen.colour);
    let edge_of = |edge: Option<Pen>| edge.map_or(Stroke::NONE, stroke);
    for shape in shapes {
        match shape {
            Shape::Square { center, side, rounding, fill, edge } => {
                let rect = square(center, side);
                painter.rect(rect, rounding * unit, fill, edge_of(edge), StrokeKind::Middle);
            }
            Shape::Circle { center, radius, fill, edge } => {
                // egui puts the whole edge outside.
                let radius = radius * unit - edge_of(edge).width / 2.0;
                painter.circle(at(center), radius, fill, edge_of(edge));
            }
            Shape::Polygon { corners, fill, edge } => {
                let corners: Vec<Pos2> = corners.into_iter().map(at).collect();
                if let Some(pen) = edge {
                    painter.add(fan(&corners, fill.into()));
                    painter.add(egui::Shape::closed_line(corners, stroke(pen)));
                } else {
                    painter.add(egui::Shape::convex_polygon(corners, fill, Stroke::NONE));
                }
            }
            Shape::Line { points, pen } => {
                painter.line(points.into_iter().map(at).collect(), stroke(pen));
            }
            Shape::Glow { center, colour } => {
                painter.with_clip_rect(square(center, 1.0)).add(glow(
                    at(center),
                    unit,
                    colour.into(),
                ));
            }
            Shape::Piece { piece, center, side, opacity } => {
                paint_piece(ui, piece, square(center, side), opacity);
            }
            Shape::Label { center, text, height, .. } => {
                let font = theme::bold((height * unit).round());
                painter.text(at(center), Align2::CENTER_CENTER, text, font, Palette::of(ui).muted);
            }
        }
    }
}

fn glow(center: Pos2, unit: f32, colour: Color32) -> Mesh {
    const SIDES: u32 = 32;
    let mut mesh = Mesh::default();
    mesh.colored_vertex(center, colour);
    for side in 0..SIDES {
        let outwards = Vec2::angled(TAU * side as f32 / SIDES as f32) * unit;
        mesh.colored_vertex(center + outwards * 0.3, colour.gamma_multiply(0.9));
        mesh.colored_vertex(center + outwards * 0.68, Color32::TRANSPARENT);
        let (this, next) = (1 + 2 * side, 1 + 2 * ((side + 1) % SIDES));
        mesh.indices.extend([0, this, next, this, this + 1, next, next, this + 1, next + 1]);
    }
    mesh
}
