//! Wrong reasons to offer beside the right one.
//!
//! A move can break several rules at once, and the judge names only the first. A reason is
//! offered as wrong only when it is certainly false of the move.

use crate::rules::Reason::{self, *};
use crate::rules::{Attempt, Bitboard, Game, Rank, Refusal, Role, attacks};

const WANTED: usize = 3;

/// Up to three reasons that are plausible for this move, and untrue.
pub(super) fn for_refusal(game: &Game, refusal: &Refusal) -> Vec<Reason> {
    let actual = refusal.reason();
    let mut reasons = match (refusal.why.castling(), refusal.attempt) {
        (Some(wing), _) => {
            let faults: Vec<Reason> =
                game.castling_faults(wing).iter().map(|fault| fault.reason()).collect();
            let has_right = game.position().castling().has(game.position().turn(), wing);
            let for_now =
                [CastleThroughCheck, CastleInCheck, CastleIntoCheck, CastleBlocked].into_iter();
            let for_good = has_right.then_some(CastleKingMoved);
            for_good.into_iter().chain(for_now).filter(|reason| !faults.contains(reason)).collect()
        }
        (None, Some(attempt)) if actual != NoPiece => untrue_of(game, attempt, actual),
        _ => [Ambiguous, NoPiece]
            .into_iter()
            .chain((!game.position().is_check()).then_some(StillInCheck))
            .collect(),
    };
    reasons.retain(|&reason| reason != actual);
    reasons.truncate(WANTED);
    reasons
}

fn untrue_of(game: &Game, Attempt { from, to, .. }: Attempt, actual: Reason) -> Vec<Reason> {
    let (position, board) = (game.position(), game.position().board());
    let Some(piece) = board.piece_at(from) else { return Vec::new() };
    let us = piece.color;
    let (is_pawn, is_king) = (piece.role == Role::Pawn, piece.role == Role::King);
    let has_king = board.king(us).is_some();
    let (files, ranks) = from.delta(to);
    let advance = ranks * us.forward();
    let is_double_step_from_home = advance == 2 && from.rank() == Rank::nth(2, us);
    let is_in_passing = is_pawn
        && matches!(
            actual,
            EnPassantWrongRank
                | EnPassantExpired
                | EnPassantNotDoubleStep
                | EnPassantNoRight
                | EnPassantExposesKing
        );
    let was_double_step = matches!(actual, EnPassantExpired | EnPassantExposesKing);
    let is_target_safe =
        board.attackers_through(to, !us, board.occupied().without(from)).is_empty();

    let candidates = [
        (EnPassantWrongRank, is_in_passing && from.rank() == Rank::nth(5, us)),
        (EnPassantNotDoubleStep, was_double_step),
        (EnPassantExpired, actual == EnPassantExposesKing),
        (PawnBackward, is_pawn && advance > 0),
        (PawnDoubleStep, is_pawn && files == 0 && (ranks.abs() < 2 || is_double_step_from_home)),
        (
            PawnCapturesStraight,
            is_pawn
                && (files != 0
                    || (board.occupied() & (attacks::between(from, to) | to)).is_empty()),
        ),
        (IntoCheck, is_king && is_target_safe),
        (KingsTouch, is_king && board.king(!us).is_some_and(|other| other.distance(to) > 1)),
        (
            Pinned,
            has_king
                && !is_king
                && board.pinner_of(from).is_none()
                && actual != EnPassantExposesKing,
        ),
        (
            StillInCheck,
            has_king
                && board.checkers_of(us).is_empty()
                && (!is_king || is_target_safe)
                && !matches!(actual, Pinned | EnPassantExposesKing),
        ),
        (WrongShape, !is_pawn && attacks::of(piece, from, Bitboard::EMPTY).contains(to)),
        (
            Blocked,
            !is_king
                && (board.occupied() & (attacks::between(from, to) | to)).is_empty()
                && actual != WrongShape,
        ),
        (OwnPiece, !board.side(us).contains(to)),
        (NotYourTurn, us == position.turn()),
    ];
    candidates.into_iter().filter_map(|(reason, is_untrue)| is_untrue.then_some(reason)).collect()
}
