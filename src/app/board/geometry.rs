//! Where the squares are on the screen.

use egui::{Pos2, Rect, Vec2, vec2};

use crate::rules::{Color, Square};

#[derive(Clone, Copy)]
pub(super) struct Geometry {
    pub rect: Rect,
    pub bottom: Color,
}

impl Geometry {
    /// The side of one square.
    pub(super) fn unit(self) -> f32 {
        self.rect.width() / 8.0
    }

    /// The column and row of a square, counted from the top left of the screen.
    pub(super) fn cell(self, square: Square) -> (usize, usize) {
        let (file, rank) = (square.file().index(), square.rank().index());
        self.bottom.pick((file, 7 - rank), (7 - file, rank))
    }

    pub(super) fn square(self, square: Square) -> Rect {
        let (column, row) = self.cell(square);
        Rect::from_min_size(
            self.rect.min + vec2(column as f32, row as f32) * self.unit(),
            Vec2::splat(self.unit()),
        )
    }

    pub(super) fn center(self, square: Square) -> Pos2 {
        self.square(square).center()
    }

    /// A square's worth of room round `center`.
    pub(super) fn around(self, center: Pos2) -> Rect {
        Rect::from_center_size(center, Vec2::splat(self.unit()))
    }

    pub(super) fn square_at(self, position: Pos2) -> Option<Square> {
        Square::all().find(|&square| self.square(square).contains(position))
    }

    /// The neighbour that lies so far right and up on the screen.
    pub(super) fn step(self, square: Square, right: i8, up: i8) -> Option<Square> {
        let sign = self.bottom.forward();
        square.offset(right * sign, up * sign)
    }
}
