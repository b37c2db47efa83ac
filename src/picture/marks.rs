//! Marks on the board. Each meaning has a shape of its own, so none depends on colour.
//!
//! A threat is a ring or a solid arrow, a block is a cross or a dashed line that ends at a bar, a
//! path is a diamond or a dashed arrow, a hint is a dot or a thin arrow from a dot, and a focus is
//! a frame or an arrow with an open head.

use super::{Pen, Picture, Rgba, Shape, Spot};
use crate::explain::{Mark, Meaning};
use crate::rules::{Bitboard, Square, attacks};

const DASH: f32 = 0.2;
const DASH_GAP: f32 = 0.09;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Arrows {
    /// Those that cross a piece, and would hide it.
    UnderPieces,
    OverPieces,
}

impl Picture<'_> {
    fn square_marks(&self) -> impl Iterator<Item = &Mark> {
        self.scene.marks.iter().filter(|mark| mark.from.is_none())
    }

    pub(super) fn add_square_marks(&self, shapes: &mut Vec<Shape>) {
        for &Mark { meaning, to, .. } in self.square_marks() {
            let (center, colour) = (self.center(to), self.colours.mark(meaning));
            let tint = |opacity| self.colours.tint(meaning, opacity);
            let edge = Some(Pen { width: 0.06, colour });
            match meaning {
                Meaning::Threat => {
                    shapes.push(Shape::Circle { center, radius: 0.47, fill: tint(0.3), edge });
                }
                Meaning::Blocked => shapes.push(Shape::square(center, 1.0, tint(0.2))),
                Meaning::Hint if self.is_occupied(to) => shapes.extend([
                    Shape::square(center, 1.0, tint(0.3)),
                    Shape::badge(center + Spot(0.36, -0.36), 0.11, colour),
                ]),
                Meaning::Hint => shapes.push(Shape::badge(center, 0.15, colour)),
                Meaning::Path => {
                    let corners =
                        [0.0, 0.25, 0.5, 0.75].map(|it| center + Spot::on_circle(it) * 0.16);
                    shapes.extend([
                        Shape::square(center, 1.0, tint(0.2)),
                        Shape::polygon(corners, colour),
                    ]);
                }
                Meaning::Focus => {
                    shapes.push(Shape::Square {
                        center,
                        side: 0.88,
                        rounding: 0.07,
                        fill: tint(0.16),
                        edge,
                    });
                }
            }
        }
    }

    pub(super) fn add_crosses(&self, shapes: &mut Vec<Shape>, occupied: Bitboard) {
        let colour = self.colours.mark(Meaning::Blocked);
        let cross = |center: Spot, reach: f32, width, colour| {
            [Spot(reach, reach), Spot(reach, -reach)]
                .map(|arm| Shape::line([center - arm, center + arm], width, colour))
        };
        for mark in self.square_marks().filter(|mark| mark.meaning == Meaning::Blocked) {
            if occupied.contains(mark.to) {
                let center = self.center(mark.to) + Spot(0.3, -0.3);
                shapes.push(Shape::badge(center, 0.18, colour));
                shapes.extend(cross(center, 0.075, 0.05, Rgba::WHITE));
            } else {
                shapes.extend(cross(self.center(mark.to), 0.17, 0.085, colour));
            }
        }
    }

    pub(super) fn add_arrows(&self, shapes: &mut Vec<Shape>, occupied: Bitboard, which: Arrows) {
        for &Mark { meaning, from, to } in &self.scene.marks {
            let Some(from) = from.filter(|&from| from != to) else { continue };
            let is_under =
                self.colours.arrows_give_way || (attacks::between(from, to) & occupied).any();
            if is_under == (which == Arrows::UnderPieces) {
                let ends = (self.center(from), self.center(to));
                self.add_arrow(shapes, ends, meaning, occupied.contains(to));
            }
        }
    }

    /// An arrow stops short of the middle of a piece, so that the piece can still be seen.
    fn add_arrow(
        &self,
        shapes: &mut Vec<Shape>,
        (from, to): (Spot, Spot),
        meaning: Meaning,
        ends_at_a_piece: bool,
    ) {
        let colour = self.colours.mark(meaning).faded(self.colours.arrow_opacity);
        let distance = (to - from).length();
        let along = (to - from) * (1.0 / distance);
        let is_thin = matches!(meaning, Meaning::Hint | Meaning::Focus);
        let (width, head) = if is_thin { (0.085, 0.27) } else { (0.13, 0.34) };
        // Between neighbours there is less room to leave.
        let (shortest, clearance) =
            if self.colours.arrows_give_way { (0.4, 0.46) } else { (0.64, 0.32) };
        let inset = ((distance - shortest) / 2.0).min(clearance);
        let (tail, tip) =
            (from + along * inset, if ends_at_a_piece { to - along * inset } else { to });
        let (neck, side) = (tip - along * head, Spot(along.1, -along.0) * (head * 0.58));
        let point = tip - along * (width / 2.0);

        let line = |points: &[Spot]| Shape::line(points, width, colour);
        let dashes = |end: Spot| {
            let length = (end - tail).length();
            let starts = (0..).map(|nth| nth as f32 * (DASH + DASH_GAP));
            starts.take_while(move |&start| start < length).map(move |start| {
                line(&[end - along * start, end - along * length.min(start + DASH)])
            })
        };
        let solid_head = Shape::polygon([tip, neck - side, neck + side], colour);
        match meaning {
            Meaning::Threat => shapes.extend([line(&[tail, neck]), solid_head]),
            Meaning::Hint => {
                let dot = Shape::badge(tail, width + 0.01, self.colours.mark(meaning));
                shapes.extend([line(&[tail, neck]), solid_head, dot]);
            }
            Meaning::Path => shapes.extend(dashes(neck).chain([solid_head])),
            Meaning::Blocked => {
                shapes.extend(dashes(point).chain([line(&[tip - side, tip + side])]))
            }
            Meaning::Focus => shapes.extend([
                line(&[tail, point - along * (width / 2.0)]),
                line(&[neck - side * 1.2, point, neck + side * 1.2]),
            ]),
        }
    }

    /// Stars still to be collected, and ticks on the squares that were found.
    pub(super) fn add_collectables(&self, shapes: &mut Vec<Shape>) {
        // On a piece, they are smaller and stand in a corner.
        let place = |square: Square| match self.is_occupied(square) {
            true => (self.center(square) + Spot(0.28, -0.28), 0.66),
            false => (self.center(square), 1.0),
        };
        for (center, scale) in self.overlay.stars.into_iter().map(place) {
            let corner = |nth: u8| {
                let radius = if nth.is_multiple_of(2) { 0.31 } else { 0.155 };
                center + Spot::on_circle(f32::from(nth) / 10.0) * (radius * scale)
            };
            let edge = Some(Pen { width: 0.04 * scale, colour: self.colours.star_edge });
            let corners = (0..10).map(corner).collect();
            shapes.push(Shape::Polygon { corners, fill: self.colours.star, edge });
        }
        for (center, scale) in self.overlay.found.into_iter().map(place) {
            let tick = [Spot(-0.12, 0.01), Spot(-0.04, 0.09), Spot(0.12, -0.08)];
            shapes.extend([
                Shape::badge(center, 0.29 * scale, self.colours.mark(Meaning::Hint)),
                Shape::line(tick.map(|it| center + it * scale), 0.045 * scale, Rgba::WHITE),
            ]);
        }
    }
}
