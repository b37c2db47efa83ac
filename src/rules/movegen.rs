//! Legal move generation.

use std::ops::ControlFlow;

use super::{Bitboard, File, Move, Position, Rank, Role, Square, Wing, attacks};

/// Several moves at once, so that counting them needs no loop.
#[derive(Clone, Copy)]
struct MoveSet {
    role: Role,
    origin: Origin,
    targets: Bitboard,
}

#[derive(Clone, Copy)]
enum Origin {
    /// One piece makes all the moves.
    At(Square),
    /// Each target is reached by the pawn this many square indices before it.
    Behind(i8),
}

impl MoveSet {
    fn promoting(self) -> Bitboard {
        if self.role == Role::Pawn { self.targets & Bitboard::BACK_RANKS } else { Bitboard::EMPTY }
    }

    fn len(self) -> usize {
        let promoting = self.promoting();
        self.targets.len() + if promoting.any() { 3 * promoting.len() } else { 0 }
    }

    #[inline]
    fn for_each(self, mut visit: impl FnMut(Move)) {
        let promoting = self.promoting();
        let move_to = |to: Square, promotion| {
            let from = match self.origin {
                Origin::At(square) => square,
                Origin::Behind(steps) => {
                    Square::from_index(to.index().wrapping_add_signed(-isize::from(steps)))
                }
            };
            Move { role: self.role, from, to, promotion }
        };
        for to in self.targets.without(promoting) {
            visit(move_to(to, None));
        }
        for to in promoting {
            for role in Role::PROMOTIONS {
                visit(move_to(to, Some(role)));
            }
        }
    }
}

/// What the safety of the king leaves to the other pieces.
struct Constraints {
    checkers: Bitboard,
    /// Where a piece other than the king may land.
    targets: Bitboard,
    /// The lines of pins along diagonals, each with its pinner.
    diagonal_pins: Bitboard,
    /// The same along ranks and files.
    straight_pins: Bitboard,
}

impl Position {
    /// Every legal move.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(48);
        self.for_each_move(|mv| moves.push(mv));
        moves
    }

    /// Whether the side to move has any legal move.
    pub fn has_legal_move(&self) -> bool {
        self.generate(&mut |_| ControlFlow::Break(())).is_break()
    }

    /// The legal moves of the piece on `from`, one for each target: pawns become queens.
    pub(crate) fn moves_from(&self, from: Square) -> Vec<Move> {
        let mut moves = self.legal_moves();
        moves.retain(|mv| mv.from == from && matches!(mv.promotion, None | Some(Role::Queen)));
        moves
    }

    #[inline]
    pub(crate) fn for_each_move(&self, mut visit: impl FnMut(Move)) {
        let _ = self.generate(&mut |set| {
            set.for_each(&mut visit);
            ControlFlow::Continue(())
        });
    }

    pub(crate) fn count_moves(&self) -> usize {
        let mut count = 0;
        let _ = self.generate(&mut |set| {
            count += set.len();
            ControlFlow::Continue(())
        });
        count
    }

    /// Hands every non-empty set of moves to `visit`, until it breaks.
    #[inline]
    fn generate(&self, visit: &mut impl FnMut(MoveSet) -> ControlFlow<()>) -> ControlFlow<()> {
        let mut emit = |role, origin, targets: Bitboard| {
            if targets.any() {
                visit(MoveSet { role, origin, targets })
            } else {
                ControlFlow::Continue(())
            }
        };
        let limits = self.constraints();
        if !limits.checkers.has_several() {
            self.pawn_moves(&limits, &mut emit)?;
            self.piece_moves(&limits, &mut emit)?;
        }
        match self.king() {
            Some(king) => {
                emit(Role::King, Origin::At(king), self.king_targets(king, limits.checkers))
            }
            None => ControlFlow::Continue(()),
        }
    }

    /// Everything but one's own pieces and the other king, which is never captured.
    fn landing_squares(&self) -> Bitboard {
        !(self.board().side(self.turn()) | self.board().role(Role::King))
    }

    #[inline]
    fn constraints(&self) -> Constraints {
        let (board, us) = (self.board(), self.turn());
        let mut limits = Constraints {
            checkers: Bitboard::EMPTY,
            targets: self.landing_squares(),
            diagonal_pins: Bitboard::EMPTY,
            straight_pins: Bitboard::EMPTY,
        };
        let Some(king) = self.king() else { return limits };
        let theirs = board.side(!us);
        let mut checkers = theirs
            & ((attacks::pawn(us, king) & board.role(Role::Pawn))
                | (attacks::knight(king) & board.role(Role::Knight)));
        let mut pins_by = |sliders: Bitboard| {
            let mut pins = Bitboard::EMPTY;
            for slider in sliders & theirs {
                let line = attacks::between(king, slider);
                let shields = line & board.occupied();
                if shields.is_empty() {
                    checkers |= slider;
                } else if !shields.has_several() && (shields & theirs).is_empty() {
                    pins |= line | slider;
                }
            }
            pins
        };
        limits.diagonal_pins = pins_by(attacks::diagonals(king) & board.diagonal_sliders());
        limits.straight_pins = pins_by(attacks::straights(king) & board.straight_sliders());
        if let Some(checker) = checkers.first() {
            limits.targets &= attacks::between(king, checker) | checker;
        }
        limits.checkers = checkers;
        limits
    }

    #[inline]
    fn pawn_moves(
        &self,
        limits: &Constraints,
        emit: &mut impl FnMut(Role, Origin, Bitboard) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let (board, us) = (self.board(), self.turn());
        let pawns = board.squares_of(Role::Pawn.of(us));
        let ahead = 8 * us.forward();
        // One step cannot carry a pinned pawn from its own pin line onto another of the same kind.
        let step = |pawns: Bitboard, steps: i8, pins: Bitboard| {
            pawns.without(pins).shift(steps) | ((pawns & pins).shift(steps) & pins)
        };

        let empty = !board.occupied();
        let single = step(pawns.without(limits.diagonal_pins), ahead, limits.straight_pins) & empty;
        let double = (single & Rank::nth(3, us)).shift(ahead) & empty;
        emit(Role::Pawn, Origin::Behind(ahead), single & limits.targets)?;
        emit(Role::Pawn, Origin::Behind(2 * ahead), double & limits.targets)?;

        let capturers = pawns.without(limits.straight_pins);
        let mut capture = |edge: File, steps: i8| {
            let reached = step(capturers.without(edge), steps, limits.diagonal_pins);
            emit(Role::Pawn, Origin::Behind(steps), reached & board.side(!us) & limits.targets)
        };
        capture(File::A, ahead - 1)?;
        capture(File::H, ahead + 1)?;
        if let Some(skipped) = self.setup().en_passant {
            for from in self.en_passant_capturers() {
                emit(Role::Pawn, Origin::At(from), skipped.into())?;
            }
        }
        ControlFlow::Continue(())
    }

    #[inline]
    fn piece_moves(
        &self,
        limits: &Constraints,
        emit: &mut impl FnMut(Role, Origin, Bitboard) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let (board, occupied) = (self.board(), self.board().occupied());
        let ours = board.side(self.turn());
        let allowed = |from, pins: Bitboard| {
            limits.targets & if pins.contains(from) { pins } else { Bitboard::ALL }
        };
        let role_at =
            |from, other| if board.role(Role::Queen).contains(from) { Role::Queen } else { other };

        for from in
            (board.role(Role::Knight) & ours).without(limits.diagonal_pins | limits.straight_pins)
        {
            emit(Role::Knight, Origin::At(from), attacks::knight(from) & limits.targets)?;
        }
        for from in (board.diagonal_sliders() & ours).without(limits.straight_pins) {
            let targets = attacks::bishop(from, occupied) & allowed(from, limits.diagonal_pins);
            emit(role_at(from, Role::Bishop), Origin::At(from), targets)?;
        }
        for from in (board.straight_sliders() & ours).without(limits.diagonal_pins) {
            let targets = attacks::rook(from, occupied) & allowed(from, limits.straight_pins);
            emit(role_at(from, Role::Rook), Origin::At(from), targets)?;
        }
        ControlFlow::Continue(())
    }

    #[inline]
    fn king_targets(&self, king: Square, checkers: Bitboard) -> Bitboard {
        let (board, us) = (self.board(), self.turn());
        // Without the king, so that it cannot hide behind itself on a checking line.
        let occupied = board.occupied().without(king);
        let mut targets = Bitboard::EMPTY;
        for square in attacks::king(king) & self.landing_squares() {
            if board.attackers_through(square, !us, occupied).is_empty() {
                targets |= square;
            }
        }
        if targets.any() && checkers.is_empty() {
            targets |= self.castling_target(king, Wing::Short, targets)
                | self.castling_target(king, Wing::Long, targets);
        }
        targets
    }

    /// Where a king that is not in check lands, if it may castle. It may step to `safe_steps`.
    #[inline(always)]
    fn castling_target(&self, king: Square, wing: Wing, safe_steps: Bitboard) -> Bitboard {
        let (board, us) = (self.board(), self.turn());
        let may_castle = self.castling().has(us, wing)
            && safe_steps.contains(wing.crossing(us))
            && (attacks::between(king, wing.corner(us)) & board.occupied()).is_empty()
            && board.attackers(wing.king_target(us), !us).is_empty();
        may_castle.then(|| wing.king_target(us)).into()
    }

    /// The pawns that may capture en passant. Two pawns leave the board's lines at once, so each
    /// capture is tried out rather than read off the pins.
    pub(super) fn en_passant_capturers(&self) -> Bitboard {
        let Some(to) = self.setup().en_passant else { return Bitboard::EMPTY };
        let us = self.turn();
        (attacks::pawn(!us, to) & self.board().squares_of(Role::Pawn.of(us)))
            .into_iter()
            .filter(|&from| {
                let capture = Move { role: Role::Pawn, from, to, promotion: None };
                self.after(capture).board().checkers_of(us).is_empty()
            })
            .collect()
    }
}

/// Counts the sequences of `depth` legal moves, the standard test of a move generator.
///
/// ```
/// use chess_tutor::rules::{Position, perft};
///
/// assert_eq!(perft(&Position::default(), 3), 8902);
/// ```
pub fn perft(position: &Position, depth: u8) -> u64 {
    match depth {
        0 => 1,
        1 => position.count_moves() as u64,
        _ => {
            let mut nodes = 0;
            position.for_each_move(|mv| nodes += perft(&position.after(mv), depth - 1));
            nodes
        }
    }
}
