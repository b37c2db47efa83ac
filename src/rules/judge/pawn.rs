//! The ways a pawn move goes wrong, en passant among them.

use super::check_path;
use crate::rules::{Color, Game, Illegal, MoveNumber, Rank, Role, Square};

pub(super) fn check_shape_and_path(game: &Game, from: Square, to: Square) -> Result<(), Illegal> {
    let (board, us) = (game.position().board(), game.position().turn());
    let (files, ranks) = from.delta(to);
    match (files.abs(), ranks * us.forward()) {
        (_, ..=-1) => Err(Illegal::PawnBackward),
        (0, 2) if from.rank() != Rank::nth(2, us) => Err(Illegal::PawnDoubleStep),
        (0, 1 | 2) => {
            check_path(game, from, to)?;
            if board.side(!us).contains(to) {
                Err(Illegal::PawnCapturesStraight { by: to })
            } else {
                Ok(())
            }
        }
        (1, 1) if board.occupied().contains(to) => Ok(()),
        (1, 1) => check_en_passant(game, from, to),
        _ => Err(Illegal::WrongShape),
    }
}

fn check_en_passant(game: &Game, from: Square, to: Square) -> Result<(), Illegal> {
    let (position, us) = (game.position(), game.position().turn());
    let pawn = Square::new(to.file(), from.rank());
    if position.board().piece_at(pawn) != Some(Role::Pawn.of(!us)) {
        Err(Illegal::PawnNeedsCapture)
    } else if from.rank() != Rank::nth(5, us) {
        Err(Illegal::EnPassantWrongRank { pawn })
    } else if position.setup().en_passant == Some(to) {
        Ok(())
    } else {
        Err(why_the_right_is_gone(game, pawn, to))
    }
}

fn why_the_right_is_gone(game: &Game, pawn: Square, skipped: Square) -> Illegal {
    let start = game.start();
    match game.plies().iter().rfind(|ply| ply.mv.to() == pawn) {
        Some(ply) if ply.mv.is_double_step() => {
            Illegal::EnPassantExpired { pawn, arrived: ply.number() }
        }
        Some(ply) => Illegal::EnPassantNotDoubleStep { pawn, came_from: ply.mv.from() },
        // The first position itself records the double step that came just before it.
        None if start.setup().en_passant == Some(skipped) => {
            let moves_back = u32::from(start.turn() == Color::White);
            let arrived = MoveNumber(start.move_number().0.saturating_sub(moves_back));
            Illegal::EnPassantExpired { pawn, arrived }
        }
        None => Illegal::EnPassantNoRight { pawn },
    }
}
