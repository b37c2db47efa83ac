//! Writing Standard Algebraic Notation (FIDE Appendix C).

use crate::rules::{Bitboard, Move, Position, Role, Wing};

/// Writes `mv`, a legal move in `position`, as it appears in books: `Nbd2`, `exd8=Q+`, `O-O`.
pub fn san(position: &Position, mv: Move) -> String {
    let mut text = match mv.castling() {
        Some(Wing::Short) => "O-O".to_owned(),
        Some(Wing::Long) => "O-O-O".to_owned(),
        None => {
            let captures = position.captured_square(mv).is_some();
            let mover = match mv.role() {
                Role::Pawn if captures => mv.from().file().to_string(),
                Role::Pawn => String::new(),
                role => format!("{}{}", role.letter(), origin(position, mv)),
            };
            format!("{mover}{}{}", if captures { "x" } else { "" }, mv.to())
        }
    };
    if let Some(role) = mv.promotion() {
        text.extend(['=', role.letter()]);
    }
    let after = position.after(mv);
    if after.is_check() {
        text.push(if after.has_legal_move() { '+' } else { '#' });
    }
    text
}

/// The move with its number, as it is quoted alone: `12. Nf3` or `12... Nf6`.
pub(crate) fn numbered_san(position: &Position, mv: Move) -> String {
    format!("{}{} {}", position.move_number(), position.turn().pick(".", "..."), san(position, mv))
}

/// As little of the starting square as tells this piece from others that may go to the same place.
fn origin(position: &Position, mv: Move) -> String {
    let from = mv.from();
    let mut rivals = Bitboard::EMPTY;
    position.for_each_move(|other| {
        if other.role() == mv.role() && other.to() == mv.to() && other.from() != from {
            rivals |= other.from();
        }
    });
    if rivals.is_empty() {
        String::new()
    } else if (rivals & from.file()).is_empty() {
        from.file().to_string()
    } else if (rivals & from.rank()).is_empty() {
        from.rank().to_string()
    } else {
        from.to_string()
    }
}
