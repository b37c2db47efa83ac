//! The simplest ways to win material.

use crate::rules::{Bitboard, Board, Color, Move, Position, Role, Square, attacks};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tactic {
    /// A piece lands safely on `by`, and threatens two or more pieces at once.
    Fork { by: Square, targets: Bitboard },
    /// The first move takes a piece that nothing protects, and the gain is kept.
    Hanging { square: Square },
}

/// The tactics in a solution, which starts with the solver's move. A fork counts only if the
/// line goes on after it, to show what it brings.
pub(crate) fn tactics(position: &Position, line: &[Move]) -> Vec<Tactic> {
    let mut found = Vec::from_iter(hanging(position, line));
    let mut now = *position;
    for &mv in &line[..line.len().saturating_sub(1)] {
        now = now.after(mv);
        if now.turn() != position.turn() {
            found.extend(fork(now.board(), mv.to()));
        }
    }
    found
}

fn hanging(position: &Position, line: &[Move]) -> Option<Tactic> {
    let (&capture, us) = (line.first()?, position.turn());
    position.captured_role(capture).filter(|&role| role != Role::Pawn)?;
    let lead_after = |plies| {
        let end = line.iter().take(plies).fold(*position, |now, &mv| now.after(mv));
        end.board().material_lead(us)
    };
    // To take back is not to win a piece. A position does not say what the last move was, so if
    // that may have been a capture, this one must do more than restore the balance.
    let may_take_back = position.setup().quiet_plies == 0 && lead_after(1) < 2;
    let is_free = !is_protected(position.board(), capture.to(), !us, capture.from());
    let is_kept = line.len() < 3 || lead_after(3) >= lead_after(1);
    (is_free && is_kept && !may_take_back).then_some(Tactic::Hanging { square: capture.to() })
}

fn fork(board: &Board, by: Square) -> Option<Tactic> {
    let piece = board.piece_at(by)?;
    let worth = |square| match board.role_at(square) {
        Some(Role::King) => i32::MAX,
        role => role.map_or(0, Role::value),
    };
    let takers = board.attackers(by, !piece.color);
    let is_safe_from =
        |taker| worth(taker) >= worth(by) && is_protected(board, by, piece.color, taker);
    // A piece that can trade itself for the forker is in no danger, however loose it is.
    let is_threatened = |&target: &Square| {
        worth(target) > worth(by)
            || !(takers.contains(target) || is_protected(board, target, !piece.color, by))
    };
    let attacked = attacks::of(piece, by, board.occupied()) & board.side(!piece.color);
    let targets: Bitboard =
        attacked.without(board.role(Role::Pawn)).into_iter().filter(is_threatened).collect();
    (targets.has_several() && takers.into_iter().all(is_safe_from))
        .then_some(Tactic::Fork { by, targets })
}

/// Whether `owner` could take back on `square`, once the piece on `taker` has captured there.
fn is_protected(board: &Board, square: Square, owner: Color, taker: Square) -> bool {
    board.attackers_through(square, owner, board.occupied().without(taker)).any()
}
