//! The verdict on an attempt.
//!
//! The checks run in the order in which a child would notice the fault: the piece, the shape of
//! the move, the path, the king's safety, and last the promotion. They share no logic with the
//! move generator, so the two can be tested against each other.

mod castle;
mod pawn;
mod safety;

use super::{
    Attempt, Bitboard, Game, Illegal, Move, Piece, Rank, Refusal, Role, Square, Wing, attacks,
};

impl Game {
    /// The legal move that `attempt` makes, or the first rule that it breaks.
    ///
    /// # Errors
    /// A [`Refusal`] with the evidence. In checkmate and stalemate every attempt gets its real
    /// reason rather than `game-over`: trying to escape is how mate is learnt.
    pub fn judge(&self, attempt: Attempt) -> Result<Move, Refusal> {
        self.judge_on_board(attempt).and_then(|mv| self.unless_over(mv))
    }

    /// Like [`judge`](Self::judge), but as if the game had not ended: real games run on past
    /// automatic draws.
    pub(crate) fn judge_on_board(&self, attempt: Attempt) -> Result<Move, Refusal> {
        verdict(self, attempt).map_err(|why| Refusal { attempt: Some(attempt), why })
    }

    /// The verdict on typed castling, which names no squares.
    pub(crate) fn judge_castling(&self, wing: Wing) -> Result<Move, Refusal> {
        let us = self.position().turn();
        let Some(king) = self.position().king() else {
            let why = Illegal::NoPiece { wanted: Some(Role::King.of(us)), within: Bitboard::ALL };
            return Err(Refusal { attempt: None, why });
        };
        let attempt = Some(Attempt::new(king, wing.king_target(us)));
        castle::verdict(self, wing).map_err(|why| Refusal { attempt, why })
    }

    /// Every rule that stops castling on `wing`, the most basic first.
    pub(crate) fn castling_faults(&self, wing: Wing) -> Vec<Illegal> {
        castle::faults(self, wing)
    }

    pub(crate) fn unless_over(&self, mv: Move) -> Result<Move, Refusal> {
        match self.ending() {
            Some(ending) => {
                Err(Refusal { attempt: Some(mv.attempt()), why: Illegal::GameOver(ending) })
            }
            None => Ok(mv),
        }
    }
}

fn verdict(game: &Game, attempt: Attempt) -> Result<Move, Illegal> {
    let Attempt { from, to, promotion } = attempt;
    let position = game.position();
    let piece = position
        .board()
        .piece_at(from)
        .ok_or(Illegal::NoPiece { wanted: None, within: from.into() })?;
    if piece.color != position.turn() {
        return Err(Illegal::NotYourTurn);
    }

    let mv = if let Some(wing) = castle::intended(position, piece, from, to) {
        castle::verdict(game, wing)?
    } else {
        match piece.role {
            Role::Pawn => pawn::check_shape_and_path(game, from, to)?,
            _ => check_shape_and_path(game, piece, from, to)?,
        }
        check_target(game, to)?;
        let mv = Move { role: piece.role, from, to, promotion: None };
        safety::check(position, mv)?;
        mv
    };

    let promotes = piece.role == Role::Pawn && to.rank() == Rank::nth(8, piece.color);
    match promotion {
        None if promotes => Err(Illegal::PromotionNeeded),
        Some(role) if !(promotes && Role::PROMOTIONS.contains(&role)) => {
            Err(Illegal::BadPromotion { to: role })
        }
        _ => Ok(Move { promotion, ..mv }),
    }
}

fn check_shape_and_path(
    game: &Game,
    piece: Piece,
    from: Square,
    to: Square,
) -> Result<(), Illegal> {
    if !attacks::of(piece, from, Bitboard::EMPTY).contains(to) {
        return Err(Illegal::WrongShape);
    }
    check_path(game, from, to)
}

fn check_path(game: &Game, from: Square, to: Square) -> Result<(), Illegal> {
    let in_the_way = attacks::between(from, to) & game.position().board().occupied();
    in_the_way.nearest(from).map_or(Ok(()), |by| Err(Illegal::Blocked { by }))
}

fn check_target(game: &Game, to: Square) -> Result<(), Illegal> {
    match game.position().board().piece_at(to) {
        Some(piece) if piece.color == game.position().turn() => Err(Illegal::OwnPiece { on: to }),
        Some(piece) if piece.role == Role::King => Err(Illegal::CapturesKing),
        _ => Ok(()),
    }
}
