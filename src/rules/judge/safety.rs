//! No move may leave one's own king attacked (FIDE 3.9.2).

use crate::rules::{Bitboard, Illegal, Move, Position, Role};

pub(super) fn check(position: &Position, mv: Move) -> Result<(), Illegal> {
    let (us, after) = (position.turn(), position.after(mv));
    let attackers = after.board().checkers_of(us);
    let (Some(attacker), Some(king)) = (attackers.first(), after.board().king(us)) else {
        return Ok(());
    };
    if mv.role() == Role::King {
        return Err(why_the_king_cannot_go(position, mv, attackers));
    }

    let checkers = position.checkers();
    if checkers.has_several() {
        return Err(Illegal::DoubleCheck { by: checkers, king });
    }
    if let Some(by) = (checkers & attackers).first() {
        return Err(Illegal::StillInCheck { by, king });
    }
    if let Some(pawn) = position.captured_square(mv).filter(|_| position.is_en_passant(mv)) {
        let if_pawn_stayed =
            after.board().attackers_through(king, !us, after.board().occupied() | pawn);
        if let Some(by) = attackers.without(if_pawn_stayed).first() {
            return Err(Illegal::EnPassantExposesKing { by, king, pawn });
        }
    }
    Err(Illegal::Pinned { by: attacker, king })
}

fn why_the_king_cannot_go(position: &Position, mv: Move, by: Bitboard) -> Illegal {
    if let Some(other) = (by & position.board().role(Role::King)).first() {
        Illegal::KingsTouch { other }
    } else if position.captured_square(mv).is_some() {
        Illegal::PieceDefended { by }
    } else {
        Illegal::IntoCheck { by }
    }
}
