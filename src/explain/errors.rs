//! The words for the errors of `rules` and `notation`, which know no words themselves.

use super::{Text, display_by_text, say};
use crate::notation::{FenError, FenField, MoveError, RecordError, UnreadableMove};
use crate::rules::{DroppedFlag, Flaw, NotASquare, Unplayable};

display_by_text!(NotASquare, Flaw, Unplayable, DroppedFlag);
display_by_text!(FenError, UnreadableMove, MoveError, RecordError);

impl NotASquare {
    pub(crate) fn text(&self) -> Text {
        say!("error-not-a-square", text = &self.0)
    }
}

impl Flaw {
    pub(crate) fn text(&self) -> Text {
        match *self {
            Self::SeveralKings(side) => say!("error-several-kings", side = side),
            Self::PawnOnBackRank(square) => say!("error-pawn-on-back-rank", square = square),
            Self::KingsTouch(one, other) => say!("error-kings-touch", one = one, other = other),
            Self::WaitingSideInCheck(side, square) => {
                say!("error-waiting-side-in-check", side = side, square = square, other = !side)
            }
        }
    }
}

impl Unplayable {
    pub(crate) fn text(&self) -> Text {
        say!("error-unplayable", flaws = Text::join("; ", self.flaws().iter().map(Flaw::text)))
    }
}

impl DroppedFlag {
    pub(crate) fn text(&self) -> Text {
        match *self {
            Self::Castling(side, wing) => say!(
                "error-dropped-castling",
                side = side,
                wing = wing,
                king = side.king_home(),
                rook = wing.corner(side)
            ),
            Self::EnPassant(square) => say!("error-dropped-en-passant", square = square),
        }
    }
}

impl FenError {
    pub(crate) fn text(&self) -> Text {
        match self {
            &Self::RankCount(count) => say!("error-fen-rank-count", count = count),
            &Self::RankLength(rank, count) => {
                say!("error-fen-rank-length", rank = rank, count = count)
            }
            &Self::NotAPiece(rank, letter) => {
                say!("error-fen-not-a-piece", rank = rank, letter = letter)
            }
            Self::Field { found, expected } => {
                let expected = FenField::from_name(expected).map(FenField::text);
                say!("error-fen-field", found = found, expected = expected.unwrap_or_default())
            }
            Self::Unplayable(why) => why.text(),
        }
    }
}

impl FenField {
    fn text(self) -> Text {
        match self {
            Self::Turn => say!("error-fen-field.turn"),
            Self::Castling => say!("error-fen-field.castling"),
            Self::EnPassant => say!("error-fen-field.en-passant"),
            Self::QuietPlies => say!("error-fen-field.quiet-plies"),
            Self::MoveNumber => say!("error-fen-field.move-number"),
            Self::Extra => say!("error-fen-field.extra"),
        }
    }
}

impl UnreadableMove {
    pub(crate) fn text(&self) -> Text {
        match self {
            Self::Syntax(text) => say!("error-move-syntax", text = Text::notation(text)),
            Self::PieceLetter(text, letter) => {
                say!("error-move-piece-letter", text = Text::notation(text), letter = *letter)
            }
            Self::BishopOrPawn(text, square) => {
                say!("error-move-bishop-or-pawn", text = text, square = *square)
            }
        }
    }
}

impl MoveError {
    pub(crate) fn text(&self) -> Text {
        match self {
            Self::Unreadable(why) => why.text(),
            Self::Refused(refusal) => say!("error-move-refused", reason = refusal.reason().name()),
        }
    }
}

impl RecordError {
    pub(crate) fn text(&self) -> Text {
        match self {
            Self::Variant(variant) => say!("error-game-variant", variant = variant),
            Self::Fen(why) => say!("error-game-fen", why = why.text()),
            &Self::Unclosed(bracket, line) => {
                say!("error-game-unclosed", bracket = bracket, line = line)
            }
            &Self::TooLong(limit) => say!("error-game-too-long", limit = limit),
            &Self::TooManyVariations(limit) => say!("error-game-variations", limit = limit),
        }
    }
}
