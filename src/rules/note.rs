//! Legal moves that beginners take for mistakes.

use super::named::named_enum;
use super::{Bitboard, File, Game, Move, MoveNumber, Position, Role, Square, Wing, attacks};

named_enum! {
    /// The name of a [`Note`], without its evidence.
    #[non_exhaustive]
    pub enum NoteKind {
        /// A pawn captures a pawn that is not on the square where it lands.
        EnPassant = "en-passant",
        /// Castling with a rook that is attacked.
        CastleRookAttacked = "castle-rook-attacked",
        /// Castling long while `b1` or `b8` is attacked.
        CastleRookCrossesAttack = "castle-rook-crosses-attack",
        /// Castling with a king that was in check earlier, but has not moved.
        CastleAfterCheck = "castle-after-check",
        /// A pinned piece moves along the line of the pin.
        AlongThePin = "along-the-pin",
        /// A pinned piece gives check.
        PinnedPieceChecks = "pinned-piece-checks",
        /// A knight passes over other pieces.
        KnightJumps = "knight-jumps",
        /// Promotion gives more of a piece than a side starts with.
        ExtraPiece = "extra-piece",
        /// Promotion to something other than a queen.
        Underpromotion = "underpromotion",
    }
}

/// Why a surprising move is allowed. Each variant is described at its [`NoteKind`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the variants mirror `NoteKind`, which documents them")]
pub enum Note {
    EnPassant { captured: Square },
    CastleRookAttacked { rook: Square, by: Bitboard },
    CastleRookCrossesAttack { square: Square, by: Bitboard },
    CastleAfterCheck { on: MoveNumber },
    AlongThePin { by: Square },
    PinnedPieceChecks { checker: Square, by: Square },
    KnightJumps { over: Bitboard },
    ExtraPiece { role: Role },
    Underpromotion { role: Role },
}

impl Note {
    /// The note's name.
    pub fn kind(&self) -> NoteKind {
        match self {
            Self::EnPassant { .. } => NoteKind::EnPassant,
            Self::CastleRookAttacked { .. } => NoteKind::CastleRookAttacked,
            Self::CastleRookCrossesAttack { .. } => NoteKind::CastleRookCrossesAttack,
            Self::CastleAfterCheck { .. } => NoteKind::CastleAfterCheck,
            Self::AlongThePin { .. } => NoteKind::AlongThePin,
            Self::PinnedPieceChecks { .. } => NoteKind::PinnedPieceChecks,
            Self::KnightJumps { .. } => NoteKind::KnightJumps,
            Self::ExtraPiece { .. } => NoteKind::ExtraPiece,
            Self::Underpromotion { .. } => NoteKind::Underpromotion,
        }
    }
}

impl Game {
    /// What might surprise a beginner about `mv`, a legal move in the current position.
    pub fn notes(&self, mv: Move) -> Vec<Note> {
        let (position, board) = (self.position(), self.position().board());
        let mut notes = Vec::new();
        if let Some(captured) = position.captured_square(mv).filter(|_| position.is_en_passant(mv))
        {
            notes.push(Note::EnPassant { captured });
        }
        if let Some(wing) = mv.castling() {
            self.add_castling_notes(wing, &mut notes);
        }
        notes.extend(board.pinner_of(mv.from()).map(|by| Note::AlongThePin { by }));
        let after = position.after(mv);
        notes.extend(after.checkers().into_iter().find_map(|checker| {
            Some(Note::PinnedPieceChecks { checker, by: after.board().pinner_of(checker)? })
        }));
        notes.extend(jumped_over(position, mv).map(|over| Note::KnightJumps { over }));
        if let Some(role) = mv.promotion() {
            let is_extra =
                board.squares_of(role.of(position.turn())).len() >= role.starting_count();
            notes.extend(is_extra.then_some(Note::ExtraPiece { role }));
            notes.extend((role != Role::Queen).then_some(Note::Underpromotion { role }));
        }
        notes
    }

    fn add_castling_notes(&self, wing: Wing, notes: &mut Vec<Note>) {
        let (board, us) = (self.position().board(), self.position().turn());
        let rook = wing.corner(us);
        let by = board.attackers(rook, !us);
        notes.extend(by.any().then_some(Note::CastleRookAttacked { rook, by }));
        if wing == Wing::Long {
            let square = Square::new(File::B, rook.rank());
            let by = board.attackers(square, !us);
            notes.extend(by.any().then_some(Note::CastleRookCrossesAttack { square, by }));
        }
        let checked = self.plies_of(us).rfind(|ply| ply.before.is_check());
        notes.extend(checked.map(|ply| Note::CastleAfterCheck { on: ply.number() }));
    }
}

/// The pieces in a knight's way, if neither way of walking its L is free.
fn jumped_over(position: &Position, mv: Move) -> Option<Bitboard> {
    let (from, to) = (mv.from(), mv.to());
    let [one_way, other_way] =
        [Square::new(from.file(), to.rank()), Square::new(to.file(), from.rank())].map(|bend| {
            (attacks::between(from, bend) | bend | attacks::between(bend, to))
                & position.board().occupied()
        });
    (mv.role() == Role::Knight && one_way.any() && other_way.any()).then_some(one_way | other_way)
}
