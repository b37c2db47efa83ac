//! Positions that can be played, but that no game could lead to.

use super::{Bitboard, Color, Position, Role};

/// Why a position cannot have come from a game. The list is not complete: that needs a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Oddity {
    NoKing(Color),
    TooManyPawns(Color),
    /// There are more extra pieces than missing pawns to have become them.
    TooManyPromotions(Color),
    /// No one move gives these checks together.
    ImpossibleChecks(Bitboard),
}

impl Position {
    pub(crate) fn oddities(&self) -> Vec<Oddity> {
        let board = self.board();
        let mut oddities = Vec::new();
        for &color in Color::ALL {
            let of = |role: Role| board.squares_of(role.of(color));
            let extra = |squares: Bitboard, usual| squares.len().saturating_sub(usual);
            let promoted = extra(of(Role::Queen), 1)
                + extra(of(Role::Rook), 2)
                + extra(of(Role::Knight), 2)
                + extra(of(Role::Bishop) & Bitboard::LIGHT, 1)
                + extra(of(Role::Bishop).without(Bitboard::LIGHT), 1);
            oddities.extend(of(Role::King).is_empty().then_some(Oddity::NoKing(color)));
            match of(Role::Pawn).len() {
                9.. => oddities.push(Oddity::TooManyPawns(color)),
                pawns if pawns + promoted > 8 => oddities.push(Oddity::TooManyPromotions(color)),
                _ => {}
            }
        }
        // One of two checks is always uncovered, and only a slider can be.
        let checkers = self.checkers();
        let steppers = checkers & (board.role(Role::Pawn) | board.role(Role::Knight));
        oddities.extend(
            (checkers.len() > 2 || steppers.has_several())
                .then_some(Oddity::ImpossibleChecks(checkers)),
        );
        oddities
    }
}
