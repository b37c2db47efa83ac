//! King and pawn against king: who wins, and the ideas by which people work that out.

use super::{forced_winner, has_bare_king};
use crate::rules::named::named_enum;
use crate::rules::{Bitboard, Color, Game, Move, Position, Rank, Role, Square};
use crate::search::pawns::advance;

/// After so many plies of king moves, a pawn that cannot win goes on regardless, to end the game.
const PATIENCE: u32 = 6;

named_enum! {
    /// What a move does in this ending.
    pub(crate) enum PawnIdea {
        /// The pawn goes where the other king cannot catch it.
        Run = "run",
        /// The pawn moves, with the other king near enough to catch it.
        Push = "push",
        /// The bare king steps into the pawn's square.
        Catch = "catch",
        /// The bare king takes the pawn.
        Capture = "capture",
        /// One king faces the other, with one square between them.
        Opposition = "opposition",
        /// Any other move of the pawn's king.
        Lead = "lead",
        /// Any other move of the bare king.
        Block = "block",
    }
}

/// A position with two kings and one pawn.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PawnEnding {
    position: Position,
    /// The side with the pawn.
    pub attacker: Color,
    pub pawn: Square,
    pub attacking_king: Square,
    pub bare_king: Square,
}

impl PawnEnding {
    pub(crate) fn of(position: &Position) -> Option<Self> {
        let board = position.board();
        let pawn = board.role(Role::Pawn).first().filter(|_| board.occupied().len() == 3)?;
        let attacker = board.piece_at(pawn)?.color;
        let (attacking_king, bare_king) = (board.king(attacker)?, board.king(!attacker)?);
        Some(Self { position: *position, attacker, pawn, attacking_king, bare_king })
    }

    /// Whether the pawn wins with best play. Otherwise it is a draw.
    pub(crate) fn is_won(&self) -> bool {
        is_won(&self.position)
    }

    /// How many moves the pawn needs to promote, if nothing is in its way.
    pub(crate) fn moves_to_promote(&self) -> u8 {
        7 - advance(self.pawn, self.attacker).max(2) as u8
    }

    /// The square of the pawn, drawn to both sides. From outside it, no king catches the pawn.
    pub(crate) fn square(&self) -> Bitboard {
        let goal = Square::new(self.pawn.file(), Rank::nth(8, self.attacker));
        Square::all().filter(|it| it.distance(goal) <= self.moves_to_promote()).collect()
    }

    fn is_out_of_reach(&self) -> bool {
        !self.square().contains(self.bare_king)
    }

    pub(crate) fn idea_of(&self, mv: Move) -> PawnIdea {
        let is_attacking = self.position.turn() == self.attacker;
        let other_king = if is_attacking { self.bare_king } else { self.attacking_king };
        let (files, ranks) = mv.to().delta(other_king);
        match mv.role() {
            Role::Pawn if self.is_out_of_reach() => PawnIdea::Run,
            Role::Pawn => PawnIdea::Push,
            _ if mv.to() == self.pawn => PawnIdea::Capture,
            _ if !is_attacking && self.is_out_of_reach() && self.square().contains(mv.to()) => {
                PawnIdea::Catch
            }
            _ if matches!((files.abs(), ranks.abs()), (0, 2) | (2, 0)) => PawnIdea::Opposition,
            _ if is_attacking => PawnIdea::Lead,
            _ => PawnIdea::Block,
        }
    }
}

/// Whether the side that has more than its king wins, by the tables.
fn is_won(position: &Position) -> bool {
    forced_winner(position).flatten().is_some()
}

/// Whether `mv` leaves its side the best that this ending offers: a win, or for a bare king a draw.
pub(crate) fn keeps_the_result(position: &Position, mv: Move) -> bool {
    is_won(&position.after(mv)) != has_bare_king(position.board(), position.turn())
}

pub(crate) fn moves_that_keep_the_result(position: &Position) -> Vec<Move> {
    let mut moves = position.legal_moves();
    moves.retain(|&mv| keeps_the_result(position, mv));
    moves
}

/// For a pawn that cannot win: the move that gives the bare king most chances to go wrong, and
/// brings the end nearer. None, in any other position.
pub(crate) fn hardest_try(game: &Game) -> Option<Move> {
    let position = game.position();
    PawnEnding::of(position).filter(|it| it.attacker == position.turn() && !it.is_won())?;
    let mut moves = position.legal_moves();
    moves.retain(|mv| mv.promotion().is_none_or(|role| role == Role::Queen));
    moves.into_iter().max_by_key(|&mv| {
        let (after, is_push) = (position.after(mv), mv.role() == Role::Pawn);
        let (replies, saving) = (after.legal_moves(), moves_that_keep_the_result(&after));
        let is_overdue = is_push && position.setup().quiet_plies >= PATIENCE;
        let keeps_the_pawn = replies.iter().all(|&reply| after.captured_role(reply).is_none());
        let is_a_test = saving.len() < replies.len();
        let nearness = PawnEnding::of(&after).map(|it| 7 - it.attacking_king.distance(it.pawn));
        (is_overdue, keeps_the_pawn, is_a_test, is_push, 8 - saving.len(), nearness)
    })
}
