//! A playable position, and how a move changes it.

use borsh::{BorshDeserialize, BorshSerialize};

use super::{Bitboard, Board, CastlingRights, Color, Move, MoveNumber, Rank, Role, Setup, Square};

/// A position that can be played. Get one from [`Setup::validate`], or take the default: the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Position(Setup);

impl Default for Position {
    fn default() -> Self {
        Self(Setup::new(Board::START))
    }
}

impl Position {
    pub(super) const fn from_valid(setup: Setup) -> Self {
        Self(setup)
    }

    /// The parts of the position, to read or to change and validate again.
    pub const fn setup(&self) -> &Setup {
        &self.0
    }

    /// Where the pieces stand.
    pub const fn board(&self) -> &Board {
        &self.0.board
    }

    /// Whose move it is.
    pub const fn turn(&self) -> Color {
        self.0.turn
    }

    /// The pieces that give check to the side to move.
    pub fn checkers(&self) -> Bitboard {
        self.board().checkers_of(self.turn())
    }

    /// Whether the side to move is in check.
    pub fn is_check(&self) -> bool {
        self.checkers().any()
    }

    /// Whether the side to move is in check and has no legal move.
    pub fn is_checkmate(&self) -> bool {
        self.is_check() && !self.has_legal_move()
    }

    /// Whether the side to move has a king that is not in check, and no legal move.
    pub fn is_stalemate(&self) -> bool {
        self.king().is_some() && !self.is_check() && !self.has_legal_move()
    }

    /// Whether a king is missing, so that this is a board for practice and not a game.
    pub fn is_teaching_board(&self) -> bool {
        !self.board().role(Role::King).has_several()
    }

    /// The square of the piece that `mv` captures. En passant, it is not where the pawn lands.
    #[inline(always)]
    pub fn captured_square(&self, mv: Move) -> Option<Square> {
        if self.is_en_passant(mv) {
            Some(Square::new(mv.to.file(), mv.from.rank()))
        } else {
            self.board().side(!self.turn()).contains(mv.to).then_some(mv.to)
        }
    }

    /// Whether `mv` captures en passant.
    pub fn is_en_passant(&self, mv: Move) -> bool {
        mv.role == Role::Pawn && Some(mv.to) == self.0.en_passant
    }

    /// The position after `mv`, which must have come from this position.
    #[must_use]
    #[inline]
    pub fn after(&self, mv: Move) -> Self {
        // Apart, since a build for size copies anything larger than a board with a slow instruction.
        let Setup { mut board, mut castling, turn: us, quiet_plies, .. } = self.0;
        let captured = self.captured_square(mv);
        if let Some(square) = captured {
            board.clear(square.into());
        }
        board.toggle(mv.role.of(us), mv.from.into());
        board.toggle(mv.promotion.unwrap_or(mv.role).of(us), mv.to.into());
        castling.disturb(Bitboard::from(mv.from) | mv.to);
        if mv.role == Role::King {
            castling.disturb(Rank::nth(1, us).into());
            if let Some(wing) = mv.castling() {
                let rook_move = Bitboard::from(wing.corner(us)) | wing.crossing(us);
                board.toggle(Role::Rook.of(us), rook_move);
            }
        }
        let resets_count = mv.role == Role::Pawn || captured.is_some();
        Self(Setup {
            board,
            castling,
            turn: !us,
            en_passant: mv.is_double_step().then(|| Square::new(mv.to.file(), Rank::nth(3, us))),
            quiet_plies: if resets_count { 0 } else { quiet_plies.saturating_add(1) },
            move_number: self.next_move_number(),
        })
    }

    /// The position at the end of `line`, which must start from this one.
    #[must_use]
    pub(crate) fn after_all(&self, line: &[Move]) -> Self {
        line.iter().fold(*self, |position, &mv| position.after(mv))
    }

    /// The same board with the other side to move, for solo play and for "what if?".
    #[must_use]
    pub(crate) fn passed(&self) -> Self {
        let (turn, move_number) = (!self.turn(), self.next_move_number());
        Self(Setup { en_passant: None, turn, move_number, ..self.0 })
    }

    fn next_move_number(&self) -> MoveNumber {
        MoveNumber(self.0.move_number.0.saturating_add(self.turn().pick(0, 1)))
    }

    /// The king of the side to move.
    pub(crate) fn king(&self) -> Option<Square> {
        self.board().king(self.turn())
    }

    pub(crate) const fn castling(&self) -> CastlingRights {
        self.0.castling
    }

    pub(crate) const fn move_number(&self) -> MoveNumber {
        self.0.move_number
    }

    /// The kind of piece that `mv` captures.
    pub(crate) fn captured_role(&self, mv: Move) -> Option<Role> {
        self.board().role_at(self.captured_square(mv)?)
    }

    /// The en passant square, if a pawn may really capture there.
    pub(crate) fn legal_en_passant(&self) -> Option<Square> {
        self.0.en_passant.filter(|_| self.en_passant_capturers().any())
    }

    /// Whether the pieces that are left could never make a mate, wherever they stood.
    pub(crate) fn lacks_mating_material(&self) -> bool {
        let board = self.board();
        let others = board.occupied().without(board.role(Role::King));
        let bishops = board.role(Role::Bishop);
        let lone_knight = others == board.role(Role::Knight) && !others.has_several();
        let one_colour =
            (bishops & Bitboard::LIGHT).is_empty() || bishops.without(Bitboard::LIGHT).is_empty();
        !self.is_teaching_board() && (lone_knight || (others == bishops && one_colour))
    }
}
