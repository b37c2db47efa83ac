//! Parts of sentences that many messages share.

use super::say;
use crate::rules::{Bitboard, Board, Piece, Square};

/// "the rook on e8", or just "e8" if the square is empty.
pub(crate) fn piece_on(board: &Board, square: Square) -> String {
    match board.piece_at(square) {
        Some(piece) => say!("piece-on", piece = piece.role, square = square),
        None => square.to_string(),
    }
}

/// "the rook on e8 and the knight on f3".
pub(crate) fn pieces_on(board: &Board, squares: Bitboard) -> String {
    all_of(squares.into_iter().map(|square| piece_on(board, square)))
}

/// "white knight".
pub(crate) fn coloured(piece: Piece) -> String {
    say!("coloured-piece", colour = piece.color.name(), piece = piece.role)
}

/// "a7, b7 and c7".
pub(crate) fn squares(squares: Bitboard) -> String {
    all_of(squares.into_iter().map(|square| square.to_string()))
}

/// "c3 or f3".
pub(crate) fn any_square(squares: Bitboard) -> String {
    any_of(squares.into_iter().map(|square| square.to_string()))
}

pub(crate) fn all_of(items: impl IntoIterator<Item = String>) -> String {
    list(items, "list-and")
}

pub(crate) fn any_of(items: impl IntoIterator<Item = String>) -> String {
    list(items, "list-or")
}

fn list(items: impl IntoIterator<Item = String>, joiner: &str) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { say!(joiner, others = items.join(", "), last = last) }
}

/// Starts `text` with a capital, unless it starts with a square or a move.
pub(crate) fn sentence(mut text: String) -> String {
    let first_word = text.split(' ').next().unwrap_or_default();
    if !first_word.contains(|c: char| c.is_ascii_digit())
        && let Some(first) = text.get_mut(..1)
    {
        first.make_ascii_uppercase();
    }
    text
}

/// The sentences that are not empty, one after another.
pub(crate) fn paragraph<'a>(sentences: impl IntoIterator<Item = &'a str>) -> String {
    sentences.into_iter().filter(|text| !text.is_empty()).collect::<Vec<_>>().join(" ")
}

/// An error's message, with quotation marks in place of a programmer's backticks.
pub(crate) fn quoted(error: &impl ToString) -> String {
    let mut marks = ['“', '”'].into_iter().cycle();
    error
        .to_string()
        .chars()
        .map(|c| if c == '`' { marks.next().unwrap_or(c) } else { c })
        .collect()
}
