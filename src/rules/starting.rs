//! What can be wrong with the way the board is set up for a game (FIDE 2.1 to 2.3).

use super::named::named_enum;
use super::{Bitboard, Board, Piece, Rank, Role, Square};

named_enum! {
    /// The name of a setup mistake, the most basic first.
    pub(crate) enum SetupReason {
        BoardTurned = "board-turned",
        TooMany = "too-many",
        WrongSide = "wrong-side",
        PawnWrongRank = "pawn-wrong-rank",
        KingQueenSwapped = "king-queen-swapped",
        QueenWrongColour = "queen-wrong-colour",
        KnightBishopSwapped = "knight-bishop-swapped",
        WrongHome = "wrong-home",
        PieceMissing = "piece-missing",
    }
}

/// A setup mistake with its evidence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SetupFault {
    /// Each player has a dark square in the near right-hand corner.
    BoardTurned,
    /// The piece stands on the square or, for `PieceMissing`, ought to.
    Piece(SetupReason, Piece, Square),
}

impl SetupFault {
    pub(crate) fn reason(self) -> SetupReason {
        match self {
            Self::BoardTurned => SetupReason::BoardTurned,
            Self::Piece(reason, ..) => reason,
        }
    }
}

/// The squares on which `piece` starts a game.
pub(crate) fn homes(piece: Piece) -> Bitboard {
    Board::START.squares_of(piece)
}

/// The homes of `piece` that still wait for it.
pub(crate) fn free_homes(board: &Board, piece: Piece) -> Bitboard {
    homes(piece).without(board.squares_of(piece))
}

/// What is wrong with the piece that stands on `square`, if anything.
pub(crate) fn fault_at(board: &Board, square: Square) -> Option<SetupFault> {
    let piece = board.piece_at(square).filter(|&piece| !homes(piece).contains(square))?;
    let is_home_of = |role: Role| homes(role.of(piece.color)).contains(square);
    let far_ranks = Bitboard::from(Rank::nth(7, piece.color)) | Rank::nth(8, piece.color);
    let king_on_her_square = (board.squares_of(Role::King.of(piece.color)) & homes(piece)).any();
    let reason = match piece.role {
        role if board.squares_of(piece).len() > role.starting_count() => SetupReason::TooMany,
        _ if far_ranks.contains(square) => SetupReason::WrongSide,
        Role::Pawn => SetupReason::PawnWrongRank,
        Role::King if is_home_of(Role::Queen) => SetupReason::KingQueenSwapped,
        Role::Queen if is_home_of(Role::King) && king_on_her_square => {
            SetupReason::KingQueenSwapped
        }
        Role::Queen if is_home_of(Role::King) => SetupReason::QueenWrongColour,
        Role::Knight if is_home_of(Role::Bishop) => SetupReason::KnightBishopSwapped,
        Role::Bishop if is_home_of(Role::Knight) => SetupReason::KnightBishopSwapped,
        _ => SetupReason::WrongHome,
    };
    Some(SetupFault::Piece(reason, piece, square))
}

/// Everything that keeps `board` from being ready for a game, the most basic first.
pub(crate) fn faults(board: &Board, turned: bool) -> Vec<SetupFault> {
    let misplaced = board.occupied().into_iter().filter_map(|square| fault_at(board, square));
    let missing = Piece::all()
        .filter(|&piece| board.squares_of(piece).len() < piece.role.starting_count())
        .filter_map(|piece| {
            let home = free_homes(board, piece).first()?;
            Some(SetupFault::Piece(SetupReason::PieceMissing, piece, home))
        });
    let mut faults: Vec<SetupFault> = turned
        .then_some(SetupFault::BoardTurned)
        .into_iter()
        .chain(misplaced)
        .chain(missing)
        .collect();
    faults.sort_by_key(|fault| fault.reason());
    faults
}
