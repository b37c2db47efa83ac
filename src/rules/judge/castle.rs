//! The conditions of castling (FIDE 3.8.2).

use crate::rules::{
    Game, Illegal, Move, MoveNumber, Piece, Position, Rank, Role, RookFate, Square, Wing, attacks,
};

/// The wing, if moving `piece` like this means "castle": a king on its back rank goes two squares
/// sideways, or further onto its own corner rook.
pub(super) fn intended(
    position: &Position,
    piece: Piece,
    from: Square,
    to: Square,
) -> Option<Wing> {
    let back_rank = Rank::nth(1, piece.color);
    if piece.role != Role::King || from.rank() != back_rank || to.rank() != back_rank {
        return None;
    }
    let wing = Wing::towards(from, to);
    let onto_rook = to == wing.corner(piece.color)
        && position.board().piece_at(to) == Some(Role::Rook.of(piece.color));
    (from.distance(to) == 2 || (from.distance(to) > 2 && onto_rook)).then_some(wing)
}

pub(super) fn verdict(game: &Game, wing: Wing) -> Result<Move, Illegal> {
    let us = game.position().turn();
    match faults(game, wing).first() {
        Some(&fault) => Err(fault),
        None => Ok(Move {
            role: Role::King,
            from: us.king_home(),
            to: wing.king_target(us),
            promotion: None,
        }),
    }
}

pub(super) fn faults(game: &Game, wing: Wing) -> Vec<Illegal> {
    let (position, board, us) = (game.position(), game.position().board(), game.position().turn());
    let mut faults =
        if position.castling().has(us, wing) { Vec::new() } else { lasting_faults(game, wing) };

    let by = attacks::between(us.king_home(), wing.corner(us)) & board.occupied();
    faults.extend(by.any().then_some(Illegal::CastleBlocked { wing, by }));
    let by = position.checkers();
    faults.extend(by.any().then_some(Illegal::CastleInCheck { wing, by }));
    // A check along the back rank reaches these squares too, once the king has left.
    let attackers =
        |of| board.attackers_through(of, !us, board.occupied().without(position.king()));
    let by = attackers(wing.crossing(us));
    faults.extend(by.any().then_some(Illegal::CastleThroughCheck { wing, by }));
    let by = attackers(wing.king_target(us));
    faults.extend(by.any().then_some(Illegal::CastleIntoCheck { wing, by }));
    faults
}

/// How a right that is gone was lost, as far as the history says. Never empty.
fn lasting_faults(game: &Game, wing: Wing) -> Vec<Illegal> {
    let (position, us) = (game.position(), game.position().turn());
    let mut faults = Vec::new();
    let king_move = game.plies_of(us).find(|ply| ply.mv.role() == Role::King);
    if let Some(ply) = king_move {
        faults.push(Illegal::CastleKingMoved { wing, on: ply.number() });
    } else if position.king() != Some(us.king_home()) {
        faults.push(Illegal::CastleNoRight { wing });
    }

    let corner = wing.corner(us);
    let fate = fate_of_first_rook(game, corner);
    if matches!(fate, RookFate::Captured(_))
        || position.board().piece_at(corner) != Some(Role::Rook.of(us))
    {
        faults.push(Illegal::CastleNoRook { wing, fate });
    } else if let Some(on) = first_move_of_rook_on(game, corner) {
        faults.push(Illegal::CastleRookMoved { wing, on });
    }

    if faults.is_empty() {
        faults.push(Illegal::CastleNoRight { wing });
    }
    faults
}

fn fate_of_first_rook(game: &Game, corner: Square) -> RookFate {
    let rook = Role::Rook.of(game.position().turn());
    if game.start().board().piece_at(corner) != Some(rook) {
        return RookFate::Unknown;
    }
    match game.plies().iter().find(|ply| ply.mv.from() == corner || ply.mv.to() == corner) {
        Some(ply) if ply.mv.from() == corner => RookFate::Left(ply.number()),
        Some(ply) if ply.before.turn() != rook.color => RookFate::Captured(ply.number()),
        _ => RookFate::Unknown,
    }
}

/// Follows the rook that stands in the corner now back through the game.
fn first_move_of_rook_on(game: &Game, corner: Square) -> Option<MoveNumber> {
    let (mut square, mut first) = (corner, None);
    for ply in game.plies_of(game.position().turn()).rev() {
        if ply.mv.to() == square {
            (square, first) = (ply.mv.from(), Some(ply.number()));
            if ply.mv.promotion().is_some() {
                break;
            }
        }
    }
    first
}
