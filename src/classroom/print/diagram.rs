//! Drawing the [`Picture`] of a board on paper.

use krilla::paint::{LineCap, Stroke};

use super::art::PrintedArt;
use super::canvas::Canvas;
use super::pen::{Ink, PagePoint, PenPath};
use super::typeset::TextStyle;
use crate::exercise::{Overlay, Run};
use crate::explain::Scene;
use crate::picture::{BoardColours, Coordinates, Pen, Picture, Rgba, Shape, Spot};
use crate::rules::Color;

/// The room for the coordinates, to the left of the board and below it.
pub(super) const RIM: f32 = 9.0;

#[derive(Clone, Debug)]
pub(super) struct Diagram {
    pub scene: Scene,
    overlay: Overlay,
    pub view: Color,
    has_coordinates: bool,
}

impl Diagram {
    pub(super) fn of(run: &Run) -> Self {
        Self {
            // Where the last move matters, the question tells it.
            scene: Scene { last_move: None, king_in_check: None, ..run.scene() },
            overlay: run.overlay(),
            view: run.exercise().view,
            has_coordinates: run.exercise().coordinates,
        }
    }

    /// Draws the squares with their top left at `corner`, and the coordinates around them.
    pub(super) fn draw(&self, canvas: &mut Canvas, corner: PagePoint, side: f32) {
        let (Self { scene, overlay, view, .. }, cell) = (self, side / 8.0);
        let height = (side / 28.0).clamp(6.5, 8.0);
        let coordinates = match self.has_coordinates {
            true => Coordinates::Outside(height / cell),
            false => Coordinates::Hidden,
        };
        let picture =
            Picture { scene, overlay, view: *view, coordinates, colours: &BoardColours::PAPER };
        let at = |Spot(x, y)| (corner.0 + x * cell, corner.1 + y * cell);
        for shape in picture.still() {
            let (outline, fill, edge) = match shape {
                Shape::Square { center, side, fill, edge, .. } => {
                    (PenPath::square(at(center), side * cell), grey(fill), edge)
                }
                Shape::Circle { center, radius, fill, edge } => {
                    (PenPath::circle(at(center), radius * cell), grey(fill), edge)
                }
                Shape::Polygon { corners, fill, edge } => {
                    (PenPath::polygon(corners.into_iter().map(at)), grey(fill), edge)
                }
                Shape::Line { points, pen } => {
                    (PenPath::line(points.into_iter().map(at)), None, Some(pen))
                }
                Shape::Glow { center, colour } => {
                    (PenPath::circle(at(center), cell / 2.0), grey(colour), None)
                }
                Shape::Piece { piece, center, side, .. } => {
                    canvas.art(PrintedArt::Piece(piece), at(center), side * cell * 1.04);
                    continue;
                }
                Shape::Label { center, text, height, .. } => {
                    let style = TextStyle::regular(height * cell);
                    canvas.text_around(
                        &[canvas.typesetter.line([(text.as_str(), style)])],
                        at(center),
                    );
                    continue;
                }
            };
            let stroke = |Pen { width, colour }| {
                Some(Stroke { line_cap: LineCap::Butt, ..grey(colour)?.stroke(width * cell) })
            };
            outline.draw(&mut canvas.surface, fill.map(Ink::fill), edge.and_then(stroke));
        }
        canvas.stroke(&PenPath::square(at(Spot(4.0, 4.0)), side), Ink::BLACK, 0.9);
    }
}

/// None, for what cannot be seen.
fn grey(Rgba([_, green, _, opacity]): Rgba) -> Option<Ink> {
    (opacity > 0).then_some(Ink::Grey(green))
}
