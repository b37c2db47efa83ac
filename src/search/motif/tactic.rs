//! The simplest ways to win material.

use super::lines::SolverMove;
use crate::rules::{Bitboard, Board, Color, Move, Position, Role, Square, attacks};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tactic {
    /// A piece lands safely on `by`, and threatens two or more pieces at once.
    Fork { by: Square, targets: Bitboard },
    /// The first move takes a piece that nothing protects, and the gain is kept.
    Hanging { square: Square },
    /// The piece on `pinned` cannot leave its line, since `by` would then take the one `behind`.
    Pin { by: Square, pinned: Square, behind: Square },
    /// `by` attacks the dearer piece in `front`, and takes the one `behind` when that steps aside.
    Skewer { by: Square, front: Square, behind: Square },
    /// The piece that landed on `moved` has opened the line from `by` to `target`.
    Discovered { by: Square, moved: Square, target: Square },
}

/// The tactics in a solution, which starts with the solver's move. One that only threatens counts
/// if the line goes on after it, to show what it brings.
pub(crate) fn tactics(position: &Position, line: &[Move]) -> Vec<Tactic> {
    tactics_with_boards(position, line).into_iter().map(|(tactic, _)| tactic).collect()
}

/// The same, each with the board on which it stands: the first for a hanging piece, and otherwise
/// the one after the solver's move.
pub(crate) fn tactics_with_boards(position: &Position, line: &[Move]) -> Vec<(Tactic, Board)> {
    let mut found = Vec::from_iter(hanging(position, line).map(|it| (it, *position.board())));
    let mut before = *position;
    for (index, &mv) in line.iter().enumerate() {
        let after = before.after(mv);
        if before.turn() == position.turn() {
            let turn = SolverMove { before, mv, after, rest: &line[index + 1..] };
            let fork = fork(after.board(), mv.to()).filter(|_| !turn.rest.is_empty());
            for tactic in [fork, turn.discovered(), turn.skewer(), turn.pin()].into_iter().flatten()
            {
                // A pin may last for several moves.
                if found.iter().all(|&(earlier, _)| earlier != tactic) {
                    found.push((tactic, *after.board()));
                }
            }
        }
        before = after;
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
    let worth = |square| worth(board, square);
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

/// What the piece on `square` is worth, where the king is dearer than any.
pub(super) fn worth(board: &Board, square: Square) -> i32 {
    match board.role_at(square) {
        Some(Role::King) => i32::MAX,
        role => role.map_or(0, Role::value),
    }
}

/// Whether `owner` could take back on `square`, once the piece on `taker` has captured there.
pub(super) fn is_protected(board: &Board, square: Square, owner: Color, taker: Square) -> bool {
    board.attackers_through(square, owner, board.occupied().without(taker)).any()
}
