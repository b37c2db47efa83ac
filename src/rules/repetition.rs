//! When two positions count as the same (FIDE 9.2.3).

use super::{Color, Game, Position, Square, Wing};

/// Why an earlier position with the same placement is not the same position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Difference {
    /// The other side was to move.
    Turn,
    /// This castling was still allowed then.
    Castling(Color, Wing),
    /// A pawn could capture en passant on this square then.
    EnPassant(Square),
}

impl Position {
    fn difference_from(&self, earlier: &Self) -> Option<Difference> {
        if earlier.turn() != self.turn() {
            return Some(Difference::Turn);
        }
        let mut lost =
            earlier.castling().iter().filter(|&(color, wing)| !self.castling().has(color, wing));
        if let Some((color, wing)) = lost.next() {
            return Some(Difference::Castling(color, wing));
        }
        earlier
            .legal_en_passant()
            .filter(|&square| self.legal_en_passant() != Some(square))
            .map(Difference::EnPassant)
    }
}

impl Game {
    /// Each time that the current position has stood on the board, oldest first, now included.
    pub(crate) fn occurrences(&self) -> impl Iterator<Item = &Position> {
        self.same_placements().filter(|earlier| self.position().difference_from(earlier).is_none())
    }

    /// The earlier positions that look like the current one, but do not count as it.
    pub(crate) fn lookalikes(&self) -> impl Iterator<Item = (&Position, Difference)> {
        self.same_placements()
            .filter_map(|earlier| Some((earlier, self.position().difference_from(earlier)?)))
    }

    fn same_placements(&self) -> impl Iterator<Item = &Position> {
        let now = self.position();
        // No placement comes back after a capture or a pawn move.
        let first = self.plies().len().saturating_sub(now.setup().quiet_plies as usize);
        let earlier = self.plies()[first..].iter().map(|ply| &ply.before);
        earlier.chain([now]).filter(|position| position.board() == now.board())
    }
}
